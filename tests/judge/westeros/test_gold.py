from itertools import product

import pytest

from tests.judge.westeros.campaign_rulings import answers, asked, disputes, is_base_game, is_interpreted, rule


@pytest.mark.parametrize(("act", "row"), [(1, "5645"), (2, "4534"), (3, "4534"), (4, "5645")])
def test_setup_gold(act, row):
    for (victim, warden), gold in zip(product((False, True), repeat=2), row, strict=True):
        ruling = rule("or-de-mise-en-place", acte=act, gardien=warden, victime=victim)
        assert (ruling["answer"], is_interpreted(ruling), is_base_game(ruling)) == (int(gold), act == 4, False)


def test_what_a_game_starts_with():
    assert [rule("hiver-de-depart", gardien=warden)["answer"] for warden in (False, True)] == [0, 2]
    assert [rule("creatures-de-depart", percee=level)["answer"] for level in (0, 1, 6)] == [0, 1, 6]
    assert asked(rule("or-de-mise-en-place")) == ["acte"]


def test_plot_gold_is_disputed_only_below_zero_with_other_income():
    for act, printed, other in product((1, 2, 3, 4), range(4), range(3)):
        ruling = rule("or-du-complot", acte=act, or_du_complot=printed, autres_revenus=other)
        gold = printed + other - (act in (2, 3) and printed > 0)
        if act == 3 and printed == 0 and other:
            assert (disputes(ruling), answers(ruling)) == ({"O9"}, [gold, gold - 1])
        else:
            assert ruling["answer"] == gold
            assert is_interpreted(ruling) == (printed >= {3: 2, 4: 1}.get(act, 99))
