from itertools import product

import pytest

from arbitre import ArbitreError
from judge.engine import Impossible
from judge.magic.formats.commander_choice import PAIRINGS
from tests.judge.magic.asking import ask, outcome


def test_cost():
    for casts, zone, free, more, less in product(range(3), ("cz", "main"), (False, True), (0, 1), (0, 1, 3, 9)):
        tax = {"cz": casts + casts, "main": 0}[zone]
        generic, coloured = (0, 0) if free else (2, 2)
        facts = {"deja-lance": casts, "depuis": zone}
        assert ask("taxe-de-commandant", facts) == tax
        facts |= {"cout": 4, "manas-non-generiques": 2, "gratuit": free, "augmentation": more, "reduction": less}
        assert ask("cout-du-commandant", facts) == coloured + max(0, generic + tax + more - less)


@pytest.mark.parametrize(
    ("check", "facts", "expected"),
    [
        ("taxe-de-commandant", {"morts": 2}, ["deja-lance"]),
        ("taxe-de-commandant", {"deja-lance": 1, "morts": 3, "lance-d-ailleurs": 2, "partenaire-lance": 4}, 2),
        ("taxe-de-commandant", {"numero-du-lancement": 1}, 0),
        ("taxe-de-commandant", {"depuis": "main"}, 0),
        ("cout-du-commandant", {"deja-lance": 1}, ["cout"]),
        ("cout-du-commandant", {"deja-lance": 1, "gratuit": True}, 2),
        ("cout-du-commandant", {"deja-lance": 1, "cout": "2GG"}, 6),
        ("cout-du-commandant", {"deja-lance": 1, "cout": "{1}{W/U}{B}"}, 5),
        ("cout-du-commandant", {"deja-lance": 1, "cout": "quatre"}, 6),
        ("cout-du-commandant", {"deja-lance": 1, "cout": 3, "reduction": 2}, 3),
        ("cout-du-commandant", {"deja-lance": 1, "cout": 3, "reduction": 3}, ["manas-non-generiques"]),
        ("blessures-de-commandant", {}, ["commandants"]),
        ("blessures-de-commandant", {"commandants": "20; 20"}, False),
        ("blessures-de-commandant", {"commandants": "3; 21"}, True),
        ("blessures-de-commandant", {"commandants": "20, hors combat 4"}, False),
        ("blessures-de-commandant", {"commandants": "21, copie"}, False),
        ("blessures-de-commandant", {"format": "brawl"}, False),
        ("blessures-de-commandant-restantes", {"combat": 20}, 1),
        ("blessures-de-commandant-restantes", {"combat": 22}, 0),
        ("retour-en-zone-de-commandement", {}, ["evenement"]),
        ("retour-en-zone-de-commandement", {"evenement": "exile", "retour-immediat": True}, False),
        ("retour-en-zone-de-commandement", {"evenement": "detruit", "laisse-sur-place": True}, False),
        ("retour-en-zone-de-commandement", {"choix-du-proprietaire": False}, False),
        ("mort-du-commandant", {"evenement": "detruit", "exile-a-la-place": True}, False),
        ("capacite-en-zone-de-commandement", {}, ["capacite"]),
        ("capacite-en-zone-de-commandement", {"capacite": "ordinaire"}, False),
        ("capacite-en-zone-de-commandement", {"capacite": "eminence"}, True),
        ("capacite-en-zone-de-commandement", {"capacite": "reduction"}, True),
        ("capacite-en-zone-de-commandement", {"capacite": "changelin"}, True),
        ("peut-etre-commandant", {"type": "creature"}, ["legendaire"]),
        ("peut-etre-commandant", {"legendaire": False}, False),
        ("peut-etre-commandant", {"type": "planeswalker"}, False),
        ("peut-etre-commandant", {"type": "planeswalker", "texte-l-autorise": True}, True),
        ("peut-etre-commandant", {"type": "planeswalker", "legendaire": True, "format": "brawl"}, True),
        ("peut-etre-commandant", {"type": "vaisseau", "legendaire": True}, ["force-imprimee"]),
        ("peut-etre-commandant", {"type": "passe", "legendaire": True}, ["avec-choisir-un-passe"]),
        ("deux-commandants", {"premier": "aucune"}, False),
        ("deux-commandants", {"premier": "partenariat-avec", "second": "partenariat-avec"}, ["se-nomment"]),
        ("reste-un-commandant", {"situation": "copie"}, False),
        ("reste-un-commandant", {"situation": "devenu-copie"}, True),
    ],
)
def test_traps_and_questions(check, facts, expected):
    assert ask(check, facts) == expected


@pytest.mark.parametrize(
    ("event", "how", "dies"),
    [
        ("detruit", "state_based_action", True),
        ("sacrifie", "state_based_action", True),
        ("contrecarre", "state_based_action", False),
        ("defausse", "state_based_action", False),
        ("exile", "state_based_action", False),
        ("main", "replacement", False),
        ("bibliotheque", "replacement", False),
        ("vole", None, False),
        ("neutralise", None, False),
    ],
)
def test_zone(event, how, dies):
    facts = {"evenement": event}
    assert ask("retour-en-zone-de-commandement", facts) is bool(how)
    assert outcome("retour-en-zone-de-commandement", facts).get("how") == how
    assert ask("mort-du-commandant", facts) is dies


def test_every_pair():
    mates = {"choisir-un-passe": "passe", "compagnon-du-docteur": "docteur"}
    for first, second, matching in product(PAIRINGS, PAIRINGS, (False, True)):
        alike = first == second and (first == "partenariat" or (first.startswith("partenariat-") and matching))
        facts = {"premier": first, "second": second, "se-nomment": matching, "meme-mention": matching}
        assert ask("deux-commandants", facts) is (alike or mates.get(first) == second or mates.get(second) == first)


@pytest.mark.parametrize(
    ("check", "facts"),
    [
        ("taxe-de-commandant", {"deja-lance": 2, "numero-du-lancement": 2}),
        ("cout-du-commandant", {"deja-lance": 0, "cout": 2, "reduction": 1, "manas-non-generiques": 3}),
        ("blessures-de-commandant", {"commandants": "21", "format": "construit"}),
        ("blessures-de-commandant-restantes", {"combat": 3, "format": "brawl"}),
    ],
)
def test_impossible(check, facts):
    with pytest.raises(Impossible):
        ask(check, facts)


@pytest.mark.parametrize("cost", ["XGG", "{2/W}{U}", "{1}{G/P}"])
def test_a_cost_that_depends_on_a_choice_must_be_given_as_a_number(cost):
    with pytest.raises(ArbitreError, match="dépend d'un choix"):
        ask("cout-du-commandant", {"deja-lance": 1, "cout": cost})
