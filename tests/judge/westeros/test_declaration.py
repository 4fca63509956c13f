from itertools import product

import pytest

from tests.judge.westeros.campaign_rulings import asked, is_base_game, rule

BOTH = (False, True)


def test_launching():
    for kind, creatures, turn, used, able in product(("militaire", "intrigue", "pouvoir"), (0, 1), BOTH, BOTH, BOTH):
        ruling = rule(
            "attaquer-le-coeur",
            type=kind,
            nombre_de_creatures=creatures,
            son_tour=turn,
            militaire_deja_utilise=used,
            personnage_disponible=able,
        )
        assert ruling["answer"] is ((kind, creatures, turn, used, able) == ("militaire", 1, True, False, True))
    assert asked(rule("attaquer-le-coeur", type="militaire")) == ["nombre-de-creatures"]


def test_supporting():
    for declined, used, able in product(BOTH, repeat=3):
        ruling = rule("soutenir-un-defi", a_refuse=declined, militaire_deja_utilise=used, personnage_disponible=able)
        assert ruling["answer"] is (able and not declined and not used)
        assert is_base_game(ruling) == (able and used and not declined)


@pytest.mark.parametrize(("one", "other"), list(product(BOTH, BOTH)))
def test_broken_promise_and_late_attackers(one, other):
    assert rule("soutien-sans-personnage", participant=one, pouvoir_sur_la_maison=other)["answer"] == (
        other and not one
    )
    assert rule("ajouter-un-attaquant", tous_ont_passe=one, a_refuse=other)["answer"] is not (one or other)
