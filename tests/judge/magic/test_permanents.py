from itertools import product

import pytest

import arbitre
from french.errors import ArbitreError
from judge.magic.permanents.departures import CAUSES
from judge.magic.permanents.protection import INTERACTIONS
from judge.magic.permanents.targeting import WORDINGS

BOTH = (False, True)


def rule(name, facts):
    return arbitre.check(f"magic/{name}", facts)


def sweep(name, space, formula, fixed=None):
    """The check answers as the formula does, on every combination."""
    for values in product(*space.values()):
        facts = dict(zip(space, values, strict=True)) | (fixed or {})
        assert rule(name, facts)["answer"] == formula(*values), facts


def yes_for(name, fact, values, fixed=None):
    return {value for value in values if rule(name, {fact: value, **(fixed or {})})["answer"] is True}


def test_size_is_set_then_modified_then_switched():
    for setter, plus, minus, switches in product(("aucun", "4/4, 0/1"), (0, 2), (0, 3), range(3)):
        facts = {"force": 2, "endurance": 5, "base-fixee": setter, "bonus": "+2/+0 et -1/-2", "echanges": switches}
        facts |= {"marqueurs-plus": plus, "marqueurs-moins": minus, "blessures": 1}
        power, toughness = (2, 5) if setter == "aucun" else (0, 1)
        expected = [power + 1 + plus - minus, toughness - 2 + plus - minus][:: -1 if switches == 1 else 1]
        assert [rule(side, facts)["answer"] for side in ("force", "endurance")] == expected


def test_death_by_damage_and_shrinking():
    def dies(toughness, damage, marked, bonus, deathtouch, indestructible, infect):
        left = toughness + int(bonus[:2]) - damage * infect
        destroyed = marked + damage * (not infect) >= left or (deathtouch and damage > 0)
        return left <= 0 or (destroyed and not indestructible)

    space = {"endurance": (2, 3), "blessures": range(4), "blessures-ce-tour": (0, 1)}
    space |= {"bonus": ("-2/-2", "-1/-1", "+0/+0", "+1/+1")}
    sweep("creature-meurt", space | dict.fromkeys(("contact-mortel", "indestructible", "infection"), BOTH), dies)


@pytest.mark.parametrize(
    ("facts", "dies"),
    [
        ({"blessures": 9, "regeneration": True}, False),
        ({"bonus": "-3/-3", "regeneration": True}, True),
        ({"blessures": 9, "contact-mortel": True, "marqueur-bouclier": True}, False),
        ({"blessures": 0, "blessures-ce-tour": 2, "bonus": "-1/-1", "marqueur-bouclier": True}, True),
        ({"blessures": 9, "infection": True, "protection": "tout"}, False),
        ({"bonus": "-3/-3", "protection": "tout"}, True),
        ({"blessures": 10**9}, True),
        ({"blessures": 3, "protection": "tout", "prevention-interdite": True}, True),
        ({"blessures": 3, "marqueur-bouclier": True, "prevention-interdite": True}, True),
        ({"blessures": 2, "marqueur-bouclier": True, "prevention-interdite": True}, False),
    ],
)
def test_what_saves_a_creature(facts, dies):
    assert rule("creature-meurt", {"endurance": 3, **facts})["answer"] is dies


def test_targeting():
    def legal(opponent, hexproof, shroud, _ward, protection, hexproof_from, colours):
        barred = protection + hexproof_from * opponent
        return not (shroud or (hexproof and opponent) or any(colour in barred for colour in colours))

    space = dict.fromkeys(("par-adversaire", "defense-talismanique", "linceul", "parade"), BOTH)
    space |= {"protection": ([], ["noir"]), "defense-talismanique-contre": ([], ["rouge"])}
    sweep("peut-cibler", space | {"couleurs-source": ([], ["noir", "vert"], ["rouge"])}, legal)
    assert yes_for("est-ce-cibler", "formulation", WORDINGS) == {"mot-cible", "aura-lancee", "equipement"}


def test_ward():
    space = dict.fromkeys(("par-adversaire", "parade-payee", "incontrecarrable", "parade-en-reponse"), BOTH)
    space["ciblage"] = ("permanent", "joueur", "aucun")
    sweep("parade", space, lambda *facts: facts == (True, False, False, False, "permanent"))


def test_protection_stops_five_things():
    red = {"protection": "rouge", "couleurs-source": "rouge, vert"}
    stopped = {"ciblage", "blessures", "aura", "equipement", "blocage"}
    assert yes_for("protection", "interaction", INTERACTIONS, red) == stopped
    assert yes_for("protection", "interaction", INTERACTIONS, red | {"couleurs-source": "vert"}) == set()
    assert yes_for("protection", "interaction", INTERACTIONS, {"protection": "artefacts"}) == {"equipement"}


def test_removal():
    def works(effect, aim, hexproof, ward, paid, *sturdy):
        stopped = aim == "permanent" and (hexproof or (ward and not paid))
        return not stopped and not (effect == "destruction" and any(sturdy))

    space = {"effet": ("destruction", "sacrifice", "exil"), "ciblage": ("permanent", "aucun")}
    names = ("defense-talismanique", "parade", "parade-payee", "indestructible", "marqueur-bouclier", "regeneration")
    sweep("retrait", space | dict.fromkeys(names, BOTH), works, {"par-adversaire": True})
    space = dict.fromkeys(("demande", "sous-son-controle", "deja-sacrifie"), BOTH)
    sweep("peut-sacrifier", space, lambda *facts: facts == (True, True, False))


def test_what_a_departure_counts_as():
    destroyed = {"destruction", "blessures", "contact-mortel"}
    otherwise = {"sacrifice", "endurance-nulle", "loyaute-nulle", "regle-de-legende"}
    assert yes_for("est-ce-detruire", "cause", CAUSES) == destroyed
    assert yes_for("est-ce-sacrifier", "cause", CAUSES) == {"sacrifice"}
    assert yes_for("est-ce-mourir", "cause", CAUSES, {"jeton": True}) == destroyed | otherwise
    assert yes_for("est-ce-mourir", "cause", CAUSES, {"exil-a-la-place": True}) == set()


def test_legend_rule():
    space = dict.fromkeys(("meme-nom", "meme-controleur", "legendaires", "indestructible"), BOTH)
    sweep("regle-de-legende", space, lambda *facts: not all(facts[:3]))


def test_what_a_permanent_keeps():
    states = {"marqueurs", "blessures", "bonus", "attachements"}
    kept = {"exil-et-retour": set(), "transformation": states, "fin-du-tour": {"marqueurs", "attachements"}}
    for event, expected in kept.items():
        assert yes_for("garde-ses-marqueurs", "element", states, {"evenement": event}) == expected


def test_auras_fall_and_equipment_stays():
    harmless = {"linceul", "changement-de-controle"}
    for event in (*harmless, "mort", "depart", "exil-et-retour", "protection", "plus-une-creature"):
        for kind in ("aura", "equipement"):
            facts = {"attachement": kind, "evenement": event, "enchanter-creature": True}
            ruling = rule("aura-ou-equipement-reste", facts)
            assert ruling["answer"] is (kind == "equipement" or event in harmless)
            assert ruling["outcome"]["attached"] is (event in harmless)


def test_an_aura_for_a_creature_you_control_falls_when_it_is_stolen():
    stolen = {"evenement": "changement-de-controle", "enchanter-selon-le-controleur": True}
    assert yes_for("aura-ou-equipement-reste", "attachement", ("aura", "equipement"), stolen) == {"equipement"}
    for event in ("changement-de-controle", "transformation"):
        assert "sauf ceux" in rule("garde-ses-marqueurs", {"evenement": event, "element": "attachements"})["verdict"]


def test_zones():
    space = {"depart-de-la-source": ("aucun", "en-reponse", "plus-tard"), "jeton": BOTH}
    sweep("exil-jusqu-a", space, lambda left, token: left == "en-reponse" or (left == "plus-tard" and not token))
    sweep("ne-rien-trouver", {"carte-decrite": BOTH, "bibliotheque-vide": BOTH}, max)
    sweep("defausse-forcee", {"a-defausser": (1, 2), "main": range(4)}, min)
    zones = ("cimetiere", "exil", "exil-face-cachee", "bibliotheque", "main-adverse")
    assert yes_for("regarder-une-zone", "zone", zones) == {"cimetiere", "exil"}


def test_counters_and_sagas():
    space = {"marqueurs-plus": range(3), "marqueurs-moins": range(3)}
    sweep("marqueurs-opposes", space, lambda plus, minus: max(0, plus - minus))
    sweep("etourdissement", {"marqueurs": range(3)}, lambda stun: stun == 0)

    def triggered(lore, added, ahead):
        return sum(lore < n <= lore + added and (not ahead or n == lore + added) for n in (1, 2, 3))

    three = {"dernier-chapitre": 3}
    sweep(
        "chapitres-de-saga",
        {"marqueurs": range(5), "ajoutes": (0, 1, 2, 10**9), "lecture-rapide": BOTH},
        triggered,
        three,
    )
    space = {"marqueurs": (2, 3, 4), "chapitre-sur-la-pile": BOTH}
    sweep("fin-de-saga", space, lambda lore, pending: lore > 2 and not pending, three)


def test_damage_to_planeswalkers_battles_and_players():
    damage = {"blessures": range(5)}
    sweep("loyaute-restante", damage, lambda dealt: max(0, 3 - dealt), {"loyaute": 3, "contact-mortel": True})
    sweep("planeswalker-meurt", damage, lambda dealt: dealt > 2, {"loyaute": 3, "indestructible": True})
    sweep("siege-vaincu", damage | {"detruit": BOTH}, lambda dealt, gone: dealt > 2 and not gone, {"defense": 3})
    space = {"nature": ("blessures", "perte", "paiement"), "prevention": BOTH, "infection": BOTH}
    sweep(
        "pv-restants", space, lambda kind, *spared: 3 * (kind == "blessures" and any(spared)), {"pv": 3, "quantite": 3}
    )
    assert yes_for("est-ce-des-blessures", "nature", space["nature"]) == {"blessures"}


def test_copies_and_lost_abilities():
    assert yes_for("copie-de-permanent", "element", ("nom", "types", "marqueurs", "engagement")) == {"nom", "types"}
    sweep("copie-lancee", {"copie-de-carte": BOTH}, bool)
    sweep("cibles-de-la-copie", {"permis-par-l-effet": BOTH}, bool)
    space = {"origine": ("imprimee", "donnee-avant", "donnee-apres"), "ne-peut-pas-l-avoir": BOTH}
    sweep("capacite-perdue", space, lambda *facts: facts == ("donnee-apres", False))


@pytest.mark.parametrize(
    ("name", "facts", "missing"),
    [
        ("creature-meurt", {"blessures": 3}, ["endurance"]),
        ("creature-meurt", {"endurance": 3}, ["blessures"]),
        ("creature-meurt", {"blessures": 1, "contact-mortel": True}, []),
        ("creature-meurt", {"indestructible": True}, []),
        ("force", {"base-fixee": "0/1"}, []),
        ("force", {"force": 2, "echanges": 1}, ["endurance"]),
        ("peut-cibler", {"linceul": True}, []),
        ("peut-cibler", {"defense-talismanique": True}, ["par-adversaire"]),
        ("peut-cibler", {"protection": "noir"}, ["couleurs-source"]),
        ("peut-cibler", {"protection": "creatures"}, ["types-source"]),
        ("retrait", {"effet": "exil", "linceul": True}, ["ciblage"]),
        ("retrait", {"indestructible": True}, ["effet"]),
        ("regle-de-legende", {"meme-nom": False}, []),
    ],
)
def test_what_is_asked(name, facts, missing):
    assert [fact["name"] for fact in rule(name, facts)["missing"]] == missing


@pytest.mark.parametrize(
    ("name", "facts"),
    [
        ("force", {"bonus": "2/2"}),
        ("force", {"bonus": "+2/+2 vol"}),
        ("force", {"bonus": "+1/+12345678901"}),
        ("force", {"base-fixee": "+1/+1"}),
        ("creature-meurt", {"endurance": 0}),
        ("pv-restants", {"nature": "paiement", "pv": 2, "quantite": 3}),
    ],
)
def test_impossible_facts(name, facts):
    with pytest.raises(ArbitreError):
        rule(name, facts)
