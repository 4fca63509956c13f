import itertools
import random

import pytest

import arbitre
from judge.catalogue import find_check


def ruling(check, facts):
    return arbitre.check(f"magic/{check}", facts)


def space(check):
    """Every combination of a check's facts, with small numbers."""
    facts = find_check(f"magic/{check}").facts.declared
    domains = [fact.values() or range(fact.least, 4) for fact in facts.values()]
    return [dict(zip(facts, values, strict=True)) for values in itertools.product(*domains)]


def triggered(f):
    return f["lance"] and f["contrecarre"] != "capacite"


def has_priority(f):
    closed = f["etape"] == "degagement" or (f["etape"] == "nettoyage" and not f["declenchement-au-nettoyage"])
    return f["priorite"] and not closed


def preventable(f):
    return f["a-temps"] and not f["prevention-interdite"]


FORMULAS = {
    "prouesse-declenchement": lambda f: (
        f["action"] == "sort" and "creature" not in f["type"] and f["deja-en-jeu"] and not f["par-un-adversaire"]
    ),
    "prouesse-bonus": lambda f: f["sorts"] * f["prouesses"],
    "deluge-copies": lambda f: f["sorts-avant"] * triggered(f),
    "deluge-ce-qui-compte": lambda f: (f["action"], f["moment"]) == ("sort", "avant"),
    "cascade-a-lieu": triggered,
    "cascade-carte": lambda f: (
        not f["terrain"] and max(f["valeur-de-la-carte"], f["valeur-de-la-face"]) < f["valeur-du-sort"]
    ),
    "flashback-moment": lambda f: (
        f["au-cimetiere"]
        and has_priority(f)
        and (f["flash"] or f["type"] == "ephemere" or (f["son-tour"] and f["pile-vide"] and f["etape"] == "principale"))
    ),
    "flashback-exil": lambda f: f["flashback-paye"] or f["issue"] == "exile",
    "mue-retourner": lambda f: has_priority(f) and f["controleur"] and f["mue"] and f["cout-paye"],
    "mue-reveler": lambda f: f["evenement"] != "reste-en-jeu",
    "megamue-marqueur": lambda f: f["cout-paye"],
    "recyclage-moment": lambda f: has_priority(f) and f["en-main"],
    "recyclage-contrecarrer": lambda f: f["contre-les-capacites"],
    "kick-payer": lambda f: f["moment"].startswith("lancement") and (f["fois"] == 1 or f["multikick"]),
    "vehicule-attaquer": lambda f: (
        f["pilote"] == "avant-attaquants" and not f["engage"] and (f["celerite"] or not f["arrive-ce-tour"])
    ),
    "vehicule-bloquer": lambda f: f["pilote"].startswith("avant") and not f["engage"],
    "regeneration-sauve": lambda f: (
        f["cause"] in ("destruction", "blessures", "contact-mortel")
        and f["bouclier"] == "avant"
        and not f["regeneration-interdite"]
    ),
    "regeneration-combat": lambda f: f["bouclier-utilise"] != "avant-de-frapper",
    "dephasage-retour": lambda f: (
        not f["retenu"]
        and {"revient": True, "reste": False, "aucun": f["moment"] in ("son-degagement", "fin-de-l-effet")}[
            f["porteur"]
        ]
    ),
    "regard-ou-surveiller": lambda f: (
        f["destination"] in ("dessus", {"regard": "dessous", "surveiller": "cimetiere"}[f["action"]])
    ),
    "meuler-combien": lambda f: (
        f["cartes"] if f["cartes"] <= f["bibliotheque"] else f["bibliotheque"] * (f["nature"] == "effet")
    ),
    "proliferer-combien": lambda f: (
        f["marqueurs"] + f["fois"] * (f["marqueurs"] > 0 and f["choisi"] and f["porteur"] != "carte")
    ),
    "prevention-s-applique": lambda f: (
        preventable(f)
        and f["source-et-victime-couvertes"]
        and f["cause"] in (["combat"] if f["combat-seulement"] else ["combat", "hors-combat"])
    ),
    "prevention-bouclier": lambda f: max(0, f["blessures"] - f["bouclier"] * preventable(f)),
    "mot-cle-en-double": lambda f: f["mot-cle"] in ("parade", "prouesse", "deluge", "cascade", "toxique"),
}


@pytest.mark.parametrize("check", FORMULAS)
def test_the_whole_space_agrees_with_a_formula(check):
    for facts in space(check):
        assert ruling(check, facts)["answer"] == FORMULAS[check](facts), facts


def test_crew_agrees_with_trying_every_team():
    chance = random.Random(122)
    for _ in range(200):
        pilots = [
            {
                "force": chance.randint(-2, 3),
                "engagee": chance.random() < 0.3,
                "mal-d-invocation": chance.random() < 0.5,
            }
            for _ in range(chance.randint(0, 4))
        ]
        needed = chance.randint(0, 5)
        powers = [pilot["force"] for pilot in pilots if not pilot["engagee"]]
        teams = (team for size in range(5) for team in itertools.combinations(powers, size))
        expected = any(sum(team) >= needed for team in teams)
        assert ruling("pilotage-suffisant", {"pilotage": needed, "pilotes": pilots})["answer"] == expected


@pytest.mark.parametrize(
    ("check", "facts", "answer"),
    [
        ("prouesse-declenchement", {"type": "creature-artefact"}, False),
        ("prouesse-declenchement", {"action": "copie"}, False),
        ("prouesse-bonus", {"sorts": 10**9, "prouesses": 10**9}, 10**18),
        ("deluge-copies", {"contrecarre": "capacite"}, 0),
        ("cascade-carte", {"terrain": True}, False),
        ("cascade-carte", {"valeur-du-sort": 0}, False),
        ("cascade-carte", {"valeur-du-sort": 3, "valeur-de-la-carte": 2, "valeur-de-la-face": 7}, False),
        ("flashback-exil", {"flashback-paye": True, "issue": None}, True),
        ("flashback-moment", {"type": "rituel", "son-tour": False}, False),
        ("recyclage-moment", {"etape": "degagement"}, False),
        ("mue-retourner", {"etape": "degagement"}, False),
        ("regeneration-sauve", {"cause": "infection", "bouclier": "avant"}, False),
        ("dephasage-retour", {"moment": "fin-de-l-effet"}, True),
        ("pilotage-suffisant", {"pilotage": 3, "pilotes": ["?/1", "3/1 mal d'invocation"]}, True),
        ("pilotage-suffisant", {"pilotage": 3, "pilotes": ["2/5", "?/1, engagée"]}, False),
        ("vehicule-attaquer", {"arrive-ce-tour": True}, False),
        ("regeneration-sauve", {"cause": "sacrifice"}, False),
        ("regeneration-sauve", {"bouclier": "apres"}, False),
        ("dephasage-retour", {"moment": "son-degagement", "porteur": "reste"}, False),
        ("regard-ou-surveiller", {"destination": "dessus"}, True),
        ("meuler-combien", {"bibliotheque": 0}, 0),
        ("prevention-bouclier", {"blessures": 5, "prevention-interdite": True}, 5),
    ],
)
def test_what_is_ruled_on_few_facts(check, facts, answer):
    assert ruling(check, facts)["answer"] == answer


@pytest.mark.parametrize(
    ("check", "facts", "asked"),
    [
        ("prouesse-declenchement", {"action": "sort"}, ["type"]),
        ("prouesse-bonus", {}, ["sorts"]),
        ("deluge-copies", {"contrecarre": "sort"}, ["sorts-avant"]),
        ("cascade-carte", {"valeur-du-sort": 4}, ["valeur-de-la-carte"]),
        (
            "cascade-carte",
            {"valeur-du-sort": 4, "valeur-de-la-carte": 2, "valeur-de-la-face": None},
            ["valeur-de-la-face"],
        ),
        ("flashback-exil", {"issue": "contrecarre"}, ["flashback-paye"]),
        ("flashback-moment", {"son-tour": False}, ["type"]),
        ("kick-payer", {"moment": "lancement", "fois": 2}, ["multikick"]),
        ("pilotage-suffisant", {"pilotage": 3, "pilotes": ["2/2", "?/2"]}, ["pilotes.1.force"]),
        ("vehicule-attaquer", {"pilote": "avant-attaquants"}, ["arrive-ce-tour"]),
        ("regeneration-sauve", {"cause": "blessures"}, ["bouclier"]),
        ("dephasage-retour", {"moment": "son-degagement", "porteur": None}, ["porteur"]),
        ("meuler-combien", {"cartes": 5}, ["bibliotheque"]),
        ("proliferer-combien", {}, ["marqueurs"]),
        ("prevention-s-applique", {"cause": "hors-combat"}, ["combat-seulement"]),
        ("prevention-bouclier", {"blessures": 5}, ["bouclier"]),
    ],
)
def test_what_is_asked(check, facts, asked):
    assert [fact["name"] for fact in ruling(check, facts)["missing"]] == asked


@pytest.mark.parametrize(
    ("check", "facts", "message"),
    [
        ("prouesse-bonus", {"sorts": -1}, "positif ou nul"),
        ("kick-payer", {"fois": 0}, "au moins 1"),
        ("pilotage-suffisant", {"pilotes": ["2/2 +1/+1"]}, "séparés par des virgules"),
        ("pilotage-suffisant", {"pilotes": ["1/1"] * 51}, "limite"),
    ],
)
def test_impossible_or_unread_facts_are_refused(check, facts, message):
    with pytest.raises(arbitre.ArbitreError, match=message):
        ruling(check, facts)


def test_cascade_lists_the_face_that_it_assumes():
    assumed = ruling("cascade-carte", {"valeur-du-sort": 3, "valeur-de-la-carte": 2})["assumed"]
    assert ("valeur-de-la-face", 2) in [(each["fact"], each["value"]) for each in assumed]
