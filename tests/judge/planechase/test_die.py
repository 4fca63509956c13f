import pytest

import arbitre


@pytest.mark.parametrize(
    ("facts", "cost"),
    [
        ({"lancers": 0}, 0),
        ({"lancers": 1}, 1),
        ({"lancers": 1, "lancers-par-effet": 2}, 1),
        ({"lancers": 0, "nouveaux-lancers": 4}, 6),
        ({"lancers": 2, "nouveaux-lancers": 10}, 65),
        ({"lancers-par-effet": 2}, None),
    ],
)
def test_roll_cost(facts, cost):
    assert arbitre.check("planechase/cout-du-de", facts)["answer"] == cost
