import pytest

import arbitre
from arbitre._checks import digest
from codex.games import GAMES
from judge.engine.readings import House
from judge.training import situation


@pytest.mark.parametrize("game", GAMES)
def test_situations_vary_and_get_the_checks_own_ruling(game):
    books = digest()
    examples = {check["id"]: check["example"] for check in arbitre.checks()["checks"]}
    drawn = [situation(books, [game], seed, House()) for seed in range(60)]
    for each in drawn:
        assert each == arbitre.check(each["check"], each["facts"]) | {"title": each["title"]}
        assert (each["game"], each["status"]) == (game, "ruled")
    assert len({each["check"] for each in drawn}) > 20
    assert sum(each["facts"] != examples[each["check"]] for each in drawn) > 20
    assert situation(books, [game], 7, House()) == drawn[7]
