"""Invented cards, in the layouts of MTGJSON and Scryfall. Real ones may not be committed."""

import json
import re

LEGAL = {"modern": "Legal", "vintage": "Legal", "commander": "Legal", "duel": "Legal"}


def face(name, french, cost, kind, text="", size="", **others):
    colours = [letter for letter in "WUBRG" if letter in cost]
    value = sum(int(symbol) if symbol.isdigit() else symbol != "X" for symbol in re.findall(r"\{(.*?)\}", cost))
    return {
        "name": name,
        "layout": "normal",
        "manaCost": cost,
        "manaValue": value,
        "type": kind,
        "text": text,
        "colors": colours,
        "colorIdentity": [letter for letter in "WUBRG" if letter in colours or f"{{{letter}}}" in text],
        "foreignData": [{"language": "German", "name": "Etwas"}, {"language": "French", "name": french}],
        "legalities": LEGAL,
        "printings": ["ONE"],
        **dict(zip(("power", "toughness"), size.split("/") if size else (), strict=False)),
        **others,
    }


def half(own, french, cost, text):
    whole = face("Salt // Pepper", "Sel // Poivre", cost, "Instant", text, layout="split", faceName=own)
    whole["foreignData"][1]["faceName"] = french
    return whole | {"manaValue": 3, "colorIdentity": ["W", "R"]}


HERO, RULING = "Legendary Creature — Human", [{"date": "2030-01-02", "text": "It flies."}]
FACES = [
    face("Gorse Mammoth", "Mammouth des ajoncs", "{4}{G}{G}", "Creature — Elephant", "Trample (Spills.)", "6/6"),
    face("Quince Badger", "Blaireau des coings", "{1}{G}", "Creature — Badger", "", "2/2"),
    face("Tin Heron", "Héron d'étain", "{2}", "Artifact Creature — Bird", "Flying", "2/2"),
    face("Belfry Seraph", "Séraphin du beffroi", "{3}{W}{W}", "Creature", "Flying, vigilance", "4/4", rulings=RULING),
    face("Chalk Rider", "Chevalier blanc", "{W}{W}", "Creature", "First strike\nProtection from black", "2/2"),
    face("Sly Newt", "Triton rusé", "{B}", "Creature", "Deathtouch\n{U}: Sly Newt gains flying.", "1/1"),
    face("Mire Ooze", "Limon du bourbier", "{2}{B}", "Creature", "Mire Ooze is as big as your hand.", "*/*"),
    face("Spark Jab", "Étincelle vive", "{R}", "Instant", "Spark Jab deals 3 damage to any target."),
    face("Spark Stab", "Étincelle vive", "{1}{R}", "Instant", "Spark Stab deals 4 damage.", printings=["TWO"]),
    face("Mole Swarm", "Nuée de taupes", "{B}", "Creature", "A deck can have any number of cards named X.", "1/1"),
    face("Six Bakers", "Six boulangers", "{R}", "Creature", "A deck can have up to six cards named X.", "1/1"),
    face(
        "Cursed Abacus",
        "Boulier maudit",
        "{1}",
        "Artifact",
        "Win.",
        legalities={"modern": "Banned", "vintage": "Restricted"},
    ),
    face("Odrana, Moss Queen", "Odrana, reine des mousses", "{B}{G}", HERO, "Partner (Two.)", "3/3"),
    face("Pelk, Ash Cook", "Pelk, cuisinier des cendres", "{R}", HERO, "Partner", "1/1"),
    face("Vumi, the Loner", "Vumi, la solitaire", "{G}", HERO, "Choose a Background", "1/1"),
    face("Raised by Geese", "Élevé par les oies", "{W}", "Legendary Enchantment — Background", "Honk."),
    face("Zeth, Far Walker", "Zeth, marcheur lointain", "{G}", "Legendary Planeswalker", "+1: Rest.", loyalty="3"),
    face("Opal Lancer", "Croisé d'opale", "{W}", "Creature", "Protection from black and from green", "2/2"),
    face("Amber Spider", "Araignée d'ambre", "{G}", "Creature", "Reach", "1/3"),
    face("Dune Jackals", "Chacals des dunes", "{R}", "Creature", "", "2/1"),
    face("Slow Pupil", "Élève lent", "{U}", "Creature", "Level up {1}\nLEVEL 2+\n3/3\nFlying", "1/1"),
    face(
        "Noru, the Guest", "Noru, l'invité", "{G}", HERO, "Companion — Have twenty cards more than the minimum.", "4/5"
    ),
    half("Salt", "Sel", "{W}", "Gain 1 life."),
    half("Pepper", "Poivre", "{1}{R}", "Sneeze."),
    *(face(f"Vale {letter}", f"Val {letter}", "", "Plane — Here", layout="planar") for letter in "ABCDEFGHIJ"),
    *(face(f"Squall {letter}", f"Grain {letter}", "", "Phenomenon", layout="planar") for letter in "ABC"),
]
NAMES = list(dict.fromkeys(each["name"] for each in FACES))


def atomic(faces=FACES, date="2030-05-06"):
    data = {name: [each for each in faces if each["name"] == name] for name in dict.fromkeys(f["name"] for f in faces)}
    return {"meta": {"date": date}, "data": data}


def one_set(faces=FACES):
    return {"booster": {"default": {"sheets": {"common": {"cards": {"a": 1}}}}}, "cards": faces, "code": "ONE"}


def scryfall():
    """An English and a French printing of each."""
    keys = {"mana_cost": "manaCost", "type_line": "type", "oracle_text": "text", "power": "power"}
    keys |= {"toughness": "toughness", "loyalty": "loyalty", "colors": "colors"}
    for name, faces in atomic()["data"].items():
        for language in ("fr", "en"):
            parts = [
                {ours: each[theirs] for ours, theirs in keys.items() if theirs in each}
                | {"name": each.get("faceName", name)}
                | ({"printed_name": french.get("faceName", french["name"])} if language == "fr" else {})
                for each in faces
                for french in each["foreignData"][1:]
            ]
            yield {
                "object": "card",
                "oracle_id": name,
                "lang": language,
                "layout": faces[0]["layout"],
                "cmc": faces[0]["manaValue"],
                "color_identity": faces[0]["colorIdentity"],
                "released_at": "2020-02-03",
                "legalities": dict.fromkeys(LEGAL, "not_legal")
                | {k: v.lower() for k, v in faces[0]["legalities"].items()},
                **(parts[0] if len(parts) == 1 else {"name": name, "card_faces": parts}),
            }


def encoded(data):
    return json.dumps(data, ensure_ascii=False).encode()
