from itertools import product

import pytest

from tests.judge.magic.asking import ask, outcome


@pytest.mark.parametrize(
    ("facts", "expected"),
    [
        ({"proprietaire": "partant"}, {"fate": "leaves"}),
        ({"controleur": "partant", "obtention": "pret"}, {"fate": "returns"}),
        ({"controleur": "partant", "obtention": "reanimation"}, {"fate": "exiled"}),
        ({"controleur": "autre"}, {"fate": "stays", "exiled_later": False}),
        ({"controleur": "autre", "obtention": "mise-en-jeu"}, {"fate": "stays", "exiled_later": True}),
        ({"controleur": "autre", "aura-sur-le-partant": True}, {"fate": "graveyard"}),
    ],
)
def test_fate_of_a_permanent(facts, expected):
    assert outcome("quitter-la-partie", {"proprietaire": "autre"} | facts) == expected


def test_how_control_arose_is_asked():
    assert ask("quitter-la-partie", {"proprietaire": "autre", "controleur": "partant"}) == ["obtention"]


def test_what_the_leaver_had_under_way():
    fates = {"sort": "leaves", "carte-d-un-autre": "exiled", "copie": "ceases", "capacite": "ceases"}
    for kind, fate in (fates | {"sort-vole": "returns"}).items():
        assert outcome("sort-d-un-joueur-parti", {"objet": kind}) == {"fate": fate}
        assert ask("sort-d-un-joueur-parti", {"objet": kind}) is (fate == "returns")
    for effect in ("statique", "controle", "declenchement", "lie-a-un-permanent", "prochain-tour", "resolu"):
        assert ask("effet-d-un-joueur-parti", {"effet": effect}) is (effect in ("prochain-tour", "resolu"))


def test_monarch():
    for combat, victim in product((False, True), ("monarque", "planeswalker", "creature", "personne")):
        facts = {"blessures-de-combat": combat, "blesse": victim}
        assert ask("devenir-le-monarque", facts) is ((combat, victim) == (True, "monarque"))
    for own_turn, other in product((False, True), repeat=2):
        facts = {"son-tour": own_turn}
        assert ask("pioche-du-monarque", facts | {"monarque-avant-l-etape-de-fin": other}) is (own_turn and other)
        heir = "active" if not own_turn and not other else "next"
        assert outcome("monarque-elimine", facts | {"joueur-actif-parti": other}) == {"monarch": heir}


def test_two_headed_giant():
    resources = ("pv", "poison", "mana", "cartes", "permanents")
    assert [each for each in resources if ask("partage-en-troll", {"ressource": each})] == ["pv", "poison"]
    for reach, lost in {"chaque-adversaire": 6, "chaque-joueur": 6, "un-joueur": 3}.items():
        assert ask("perte-de-vie-en-troll", {"pv-perdus": 3, "touche": reach}) == lost
    assert ask("perte-de-vie-en-troll", {"pv-perdus": 3}) == ["touche"]
