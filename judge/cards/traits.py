"""What is printed on a card, as the facts of our checks."""

import re
from typing import Any

from judge.cards.abilities import abilities, without_reminders
from judge.cards.card import Card, Face, Named

Facts = dict[str, Any]

COLOURS = {"W": "blanc", "U": "bleu", "B": "noir", "R": "rouge", "G": "vert"}
BASIC_TYPES = {"Plains": "plaine", "Island": "ile", "Swamp": "marais", "Mountain": "montagne", "Forest": "foret"}
# The first that a card has is the one that says when it can be cast.
TYPES = {
    "Instant": "ephemere",
    "Sorcery": "rituel",
    "Creature": "creature",
    "Planeswalker": "planeswalker",
    "Battle": "bataille",
    "Artifact": "artefact",
    "Enchantment": "enchantement",
}
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_ANY_NUMBER = 10**9
_COLOURED_SYMBOL = re.compile(r"\{(?:[2C]/)?[WUBRG](?:/[WUBRG])?(?:/P)?\}")

_PROTECTED = "protection defense-talismanique linceul parade"
_ATTACKING = "creature celerite defenseur vigilance"
# The checks that are about one card, with the facts that are that card's. Others have a like-named fact for its foe.
_ABOUT_ONE_CARD = {
    "magic/attaquer": _ATTACKING,
    "magic/obligation-d-attaquer": _ATTACKING,
    "magic/vigilance": "vigilance",
    "magic/mal-d-invocation": "creature celerite",
    "magic/a-le-mal-d-invocation": "creature celerite",
    "magic/force": "force endurance",
    "magic/endurance": "force endurance",
    "magic/creature-meurt": "endurance protection indestructible",
    "magic/peut-cibler": _PROTECTED,
    "magic/retrait": f"{_PROTECTED} indestructible",
    "magic/protection": "protection",
    "magic/moment-du-sort": "type flash",
    "magic/payer-un-cout": "cout",
    "magic/x-maximal": "cout",
    "magic/cout-total": "cout",
    "magic/cout-du-commandant": "cout",
}
# These read nothing but what is printed, so the rest of the card's text cannot change their answer.
PRINTED = (
    "magic/valeur-de-mana",
    "magic/valeur-de-mana-carte-double",
    "magic/valeur-de-mana-recto-verso",
    "magic/identite-couleur",
    "magic/carte-permise-par-le-commandant",
    "magic/peut-etre-commandant",
)
TAKING_A_CARD = (*PRINTED, *_ABOUT_ONE_CARD)


def colour_names(letters: str) -> list[str]:
    return [name for letter, name in COLOURS.items() if letter in letters]


def face_facts(face: Face) -> Facts:
    """A power such as "*" is left unstated."""
    numbers = {"force": face.power, "endurance": face.toughness}
    kind = next((french for english, french in TYPES.items() if face.is_a(english)), None)
    return {
        **{name: int(value) for name, value in numbers.items() if re.fullmatch("-?[0-9]{1,6}", value)},
        **({"type": kind} if kind else {}),
        **({"artefact": True} if face.is_a("Artifact") else {}),
        "creature": face.is_a("Creature"),
        "cout": face.cost or "aucun",
        "couleurs": colour_names(face.colours),
        **abilities(face).facts,
    }


def check_facts(check_id: str, named: Named, zone: object = None) -> Facts | None:
    """For one of `TAKING_A_CARD`. None if that check does not suit this card, or this face of it."""
    card, faces = named.card, named.card.faces
    if check_id in _ABOUT_ONE_CARD:
        wanted = _ABOUT_ONE_CARD[check_id].split()
        is_cast = not {"cout", "type"}.isdisjoint(wanted)
        if (is_cast and named.face.is_a("Land")) or ("endurance" in wanted and not named.face.toughness):
            return None
        return {name: value for name, value in face_facts(named.face).items() if name in wanted}
    costs = [face.cost or "aucun" for face in faces]
    match check_id.removeprefix("magic/"):
        case "valeur-de-mana" if len(faces) == 1 or not (named.side or zone in ("pile", "champ-de-bataille")):
            return None if is_meld_result(card) else {"cout": whole_cost(card)}
        case "valeur-de-mana-carte-double" if is_split(card) and len(faces) == 2:
            return {"cout": costs[0], "cout-seconde-moitie": costs[1]}
        case "valeur-de-mana-recto-verso" if card.layout in ("transform", "modal_dfc") and len(faces) == 2:
            return {"modale": card.layout == "modal_dfc", "cout": costs[0], "cout-verso": costs[1]}
        case "identite-couleur":
            return identity_facts(card)
        case "carte-permise-par-le-commandant":
            types = [name for kind, name in BASIC_TYPES.items() if any(face.is_a(kind) for face in faces)]
            return identity_facts(card) | ({"types-de-terrain": types} if types else {})
        case "peut-etre-commandant" if not is_meld_result(card):
            return commander_facts(card)
    return None


def is_split(card: Card) -> bool:
    return card.layout in ("split", "aftermath")


def names_both_halves(typed: str, card: Card) -> bool:
    """Such a card is cast by one half, and the name does not say which."""
    return is_split(card) and "/" in typed


def is_meld_result(card: Card) -> bool:
    """The data lists as a card what two cards form together."""
    return card.layout == "meld" and not card.front.cost and not card.front.is_a("Land")


def own_limit(card: Card) -> int | None:
    """How many copies a deck may hold, if the card itself says so."""
    if card.front.is_a("Basic"):
        return _ANY_NUMBER
    found = re.search(r"A deck can have (?:(any number of)|(?:up to|only) (\w+)) cards? named", card.front.text)
    if not found:
        return None
    return _NUMBERS.index(found[2]) if found[2] in _NUMBERS else _ANY_NUMBER


def whole_cost(card: Card) -> str:
    """Anywhere but on the stack and the battlefield."""
    return "".join(face.cost for face in (card.faces if is_split(card) else card.faces[:1])) or "aucun"


def _symbols(text: str) -> str:
    return "".join(dict.fromkeys(_COLOURED_SYMBOL.findall(without_reminders(text))))


def identity_facts(card: Card) -> Facts:
    front, *others = card.faces
    facts: Facts = {"cout": front.cost or "aucun", "couleurs": colour_names(front.colours)}
    elsewhere = "".join(face.colours + face.cost + _symbols(face.text) for face in others)
    optional = {
        "carence": not set(colour_names(front.cost)) <= set(facts["couleurs"]),
        "texte": _symbols(front.text),
        "verso": colour_names(elsewhere),
    }
    return facts | {name: value for name, value in optional.items() if value}


def commander_facts(card: Card) -> Facts:
    face = card.front
    kinds = {"Creature": "creature", "Vehicle": "vehicule", "Spacecraft": "vaisseau", "Planeswalker": "planeswalker"}
    kind = next((name for english, name in (kinds | {"Background": "passe"}).items() if face.is_a(english)), "autre")
    if re.search("isn't on the battlefield, it's a [^.]*creature", face.text):
        kind = "creature"
    return {
        "type": kind,
        "legendaire": face.is_a("Legendary"),
        "texte-l-autorise": "can be your commander" in face.text,
        **({"force-imprimee": bool(face.power)} if kind == "vaisseau" else {}),
    }
