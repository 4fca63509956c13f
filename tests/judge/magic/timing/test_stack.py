"""Priority, responses, resolution, triggers and loops."""

from itertools import product

import pytest

import arbitre
from french.errors import ArbitreError
from judge.magic.timing.responses import ACTIONS

BOTH = (False, True)


def answer(check, facts):
    ruling = arbitre.check(f"magic/{check}", facts)
    return ruling["answer"] if ruling["status"] == "ruled" else [fact["name"] for fact in ruling["missing"]]


@pytest.mark.parametrize(
    ("facts", "holder"),
    [
        ({"evenement": "action"}, "same"),
        ({"evenement": "passe"}, "next"),
        ({"evenement": "resolution"}, "active"),
        ({"evenement": "resolution-en-cours"}, "nobody"),
        ({"evenement": "debut-d-etape", "etape": "pioche"}, "active"),
        ({"evenement": "debut-d-etape", "etape": "degagement"}, "nobody"),
        ({"evenement": "debut-d-etape", "etape": "nettoyage"}, "nobody"),
        ({"evenement": "debut-d-etape", "etape": "nettoyage", "declenchement-au-nettoyage": True}, "active"),
    ],
)
def test_priority_holder(facts, holder):
    assert arbitre.check("magic/qui-a-la-priorite", facts)["outcome"] == {"holder": holder}


def test_only_what_uses_the_stack_is_answered_or_countered():
    abilities = {"capacite-activee", "capacite-declenchee"}
    reached = {"sort": {"sort"}, "capacite": abilities, "les-deux": {"sort", *abilities}}
    for action in ACTIONS:
        for triggers in BOTH:
            assert answer("repondre", {"action": action, "declenche": triggers}) is (action in reached["les-deux"])
        for reach, actions in reached.items():
            assert answer("contrecarrer", {"action": action, "contre": reach}) is (action in actions)


def test_one_legal_target_is_enough():
    for chosen in range(4):
        for illegal in range(chosen + 1):
            fizzles = 0 < chosen == illegal
            assert answer("cible-illegale", {"cibles": chosen, "cibles-illegales": illegal}) is not fizzles


@pytest.mark.parametrize(
    ("check", "names"),
    [
        ("fin-d-etape", ("tous-ont-passe", "pile-vide")),
        ("declenchement-avec-si", ("vrai-au-declenchement", "vrai-a-la-resolution")),
    ],
)
def test_both_conditions_are_needed(check, names):
    for values in product(BOTH, BOTH):
        assert answer(check, dict(zip(names, values, strict=True))) is all(values)


def test_beginning_of_step_triggers():
    turns = {"votre": {True}, "chaque": {True, False}, "adversaire": {False}}
    for own, whose, late in product(BOTH, turns, BOTH):
        facts = {"son-tour": own, "etape-visee": whose, "arrive-trop-tard": late}
        assert answer("declenchement-en-debut-d-etape", facts) is (not late and own in turns[whose])


@pytest.mark.parametrize(
    ("check", "facts", "expected"),
    [
        ("priorite-a-cette-etape", {"etape": "fin"}, True),
        ("priorite-a-cette-etape", {"etape": "nettoyage"}, False),
        ("garder-la-priorite", {"type": "capacite"}, True),
        ("garder-la-priorite", {"type": "terrain"}, False),
        ("garder-la-priorite", {"type": "creature", "flash": True}, True),
        ("garder-la-priorite", {"a-passe": True}, False),
        ("contrecarrer", {"action": "sort", "deja-resolu": True}, False),
        ("contrecarrer", {"action": "sort", "incontrecarrable": True}, False),
        ("capacite-de-mana", {"ajoute-du-mana": True, "nature": "activee"}, True),
        ("capacite-de-mana", {"ajoute-du-mana": True, "nature": "declenchee-par-mana"}, True),
        ("capacite-de-mana", {"ajoute-du-mana": True, "cible": True}, False),
        ("capacite-de-mana", {"ajoute-du-mana": False}, False),
        *(("capacite-de-mana", {"nature": kind}, False) for kind in ("loyaute", "declenchee", "sort")),
        ("ordre-de-resolution", {"objets": 3, "rang": 3}, 1),
        ("ordre-de-resolution", {"objets": 3, "rang": 1}, 3),
        ("ordre-des-declenchements", {}, ["son-tour"]),
        ("ordre-des-declenchements", {"tour-d-un-tiers": True}, ["joue-avant"]),
        ("ordre-des-declenchements", {"tour-d-un-tiers": True, "joue-avant": True}, False),
        ("ordre-des-declenchements", {"tour-d-un-tiers": True, "joue-avant": False}, True),
        ("assez-de-cibles", {"cibles-legales": 0}, False),
        ("assez-de-cibles", {"cibles": 2, "cibles-legales": 1}, False),
        ("assez-de-cibles", {"cibles": 2, "cibles-legales": 2}, True),
        ("assez-de-cibles", {"jusqu-a": True}, True),
        ("meme-cible-deux-fois", {"plusieurs-mentions": True}, True),
        ("meme-cible-deux-fois", {"plusieurs-mentions": False}, False),
        ("meme-cible-deux-fois", {"une-autre": True}, False),
        ("cible-illegale", {"cibles": 0}, True),
        ("cible-illegale", {"cibles": 1, "cibles-illegales": 1, "grace-ou-mutation": True}, True),
        ("cible-illegale", {"cibles-illegales": 1}, ["cibles"]),
        ("cible-encore-legale", {"changement": "revenue"}, False),
        ("cible-encore-legale", {"changement": "linceul", "sort-adverse": False}, False),
        ("cible-encore-legale", {"changement": "parade"}, True),
        ("cible-encore-legale", {"changement": "defense-talismanique"}, ["sort-adverse"]),
        ("cible-encore-legale", {"changement": "defense-talismanique", "sort-adverse": True}, False),
        ("cible-encore-legale", {"changement": "defense-talismanique", "sort-adverse": False}, True),
        ("source-disparue", {"effet": "information"}, True),
        *(("source-disparue", {"effet": kind}, False) for kind in ("sur-la-source", "se-battre", "duree")),
        ("nombre-de-declenchements", {"occurrences": 3}, 3),
        ("nombre-de-declenchements", {"occurrences": 3, "au-moins-un": True}, 1),
        ("nombre-de-declenchements", {"occurrences": 0, "au-moins-un": True}, 0),
        ("declenchement-obligatoire", {"vous-pouvez": False}, True),
        ("declenchement-obligatoire", {"vous-pouvez": True}, False),
        ("bonus-aux-nouvelles-creatures", {"origine": "statique"}, True),
        ("bonus-aux-nouvelles-creatures", {"origine": "resolution"}, False),
        ("boucle-infinie", {"boucle": "obligatoire"}, True),
        ("boucle-infinie", {"boucle": "obligatoire", "s-arrete": True}, False),
        ("boucle-infinie", {"boucle": "facultative"}, False),
        ("boucle-infinie", {"boucle": "partagee"}, False),
        ("annuler-une-action", {"illegale": True, "bibliotheque": True}, True),
        ("annuler-une-action", {"illegale": False}, False),
    ],
)
def test_rulings(check, facts, expected):
    assert answer(check, facts) == expected


@pytest.mark.parametrize(
    ("check", "facts"),
    [
        ("ordre-de-resolution", {"objets": 2, "rang": 3}),
        ("ordre-des-declenchements", {"son-tour": True, "tour-d-un-tiers": True}),
        ("ordre-des-declenchements", {"son-tour": False, "joue-avant": True}),
        ("cible-illegale", {"cibles": 1, "cibles-illegales": 2}),
        ("garder-la-priorite", {"type": "terrain", "flash": True}),
        ("qui-a-la-priorite", {"evenement": "resolution", "etape": "degagement"}),
        ("activer-une-capacite", {"cout-engager": True, "cout-degager": True, "engage": True}),
        ("contrecarrer", {"action": "equipement"}),  # The spell, or its ability?
    ],
)
def test_impossible_facts(check, facts):
    with pytest.raises(ArbitreError):
        answer(check, facts)
