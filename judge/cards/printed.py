"""Questions about what is printed on one card. Each must match whole, once its small words are dropped."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from french.wording import listing, quoted
from judge.cards.abilities import KEYWORDS, abilities
from judge.cards.card import LEGAL, RESTRICTED, Named, name_key
from judge.cards.shown import dated
from judge.cards.traits import BASIC_TYPES, COLOURS, TYPES, colour_names, face_facts, is_meld_result
from judge.engine import Cite

_SMALL = re.compile(
    r"\b(?:quel(?:le)?s?|est|sont|ce|c|que|qu|quoi|combien|vaut|la|le|les|l|de|du|d|a|t|il|elle|un|une|mon|ma|sa|son|"
    r"carte|bien|bonjour|salut|svp|stp|merci|deja|exact(?:ement)?|plan|pour|en|au|dans|format|imprimee?s?|possede)\b"
)
_SUPERTYPES = {"legendaire": "Legendary", "terrain": "Land"} | {french: english for english, french in TYPES.items()}
_KEYWORDS = {
    name_key(said).replace(" de ", " "): english
    for english, (_, french) in KEYWORDS.items()
    for said in (english, french)
}
_COLOURS = {name: name for name in COLOURS.values()} | {
    "blanche": "blanc",
    "bleue": "bleu",
    "noire": "noir",
    "verte": "vert",
}
_STATUSES = {
    "legal": "est légale",
    "restricted": "est limitée à 1 exemplaire",
    "banned": "est bannie",
    "not_legal": "n'est pas admise",
}
_FORMATS = {"commander duel": "duel", "moderne": "modern", "edh": "commander", "duel commander": "duel"}

SIZE = Cite("magic/force-et-endurance", ("208.1",))
LOYALTY = Cite("magic/force-et-endurance", ("209.1",))
TYPE_LINE = Cite("magic/ligne-de-type", ("205.1",))
ORACLE = Cite("magic/texte-oracle")
COLOUR = Cite("magic/couleur-d-une-carte", ("202.2",))
POOL = Cite("magic/construire-son-deck", ("100.6",))


class Stated(NamedTuple):
    """An answer read off the card. Without `text`, the card itself is the answer."""

    answer: bool | int | None
    text: str
    cite: Cite
    outcome: dict[str, Any] = {}  # noqa: RUF012 - never changed


SHOW = Stated(None, "", ORACLE)


def _size(named: Named, said: str) -> Stated:
    value = face_facts(named.face).get(said)
    if value is None:
        return SHOW
    subject = "La force" if said == "force" else "L'endurance"
    return Stated(value, f"{subject} imprimée de {quoted(named.face.name)} est {value}.", SIZE)


def _loyalty(named: Named, _: str) -> Stated:
    face = named.face
    if not re.fullmatch("[0-9]{1,3}", face.loyalty) or re.search("enters|Compleated", face.text):
        return SHOW
    return Stated(int(face.loyalty), f"La loyauté imprimée de {quoted(face.name)} est {face.loyalty}.", LOYALTY)


def _keyword(named: Named, said: str) -> Stated:
    english, own = _KEYWORDS[said], abilities(named.face)
    fact, french = KEYWORDS[english]
    if any(english in line.lower() or "loses all" in line for line in own.other_lines) or len(named.card.faces) > 1:
        return SHOW
    has = fact in own.facts
    verb = "a" if has else "n'a pas"
    return Stated(
        has, f"{quoted(named.face.name)} {verb} le mot-clé « {french} » dans son texte.", Cite(f"magic/{fact}")
    )


def _type(named: Named, said: str) -> Stated:
    if len(named.card.faces) > 1 or re.search(r"isn't an? |becomes an? |it's an? |is an? |Crew", named.face.text):
        return SHOW
    text = f"La ligne de type de {quoted(named.name)} est « {named.face.type_line} »."
    return Stated(named.face.is_a(_SUPERTYPES[said]), text, TYPE_LINE)


def _colour(named: Named, said: str) -> Stated:
    if len(named.card.faces) > 1 or is_meld_result(named.card):
        return SHOW
    colours = colour_names(named.face.colours)
    answer = not colours if said == "incolore" else _COLOURS[said] in colours if said in _COLOURS else None
    text = f"Couleur de {quoted(named.name)} : {listing(colours) or 'aucune, la carte est incolore'}."
    return Stated(answer, text, COLOUR, {"colours": colours})


def _legality(named: Named, said: str) -> Stated:
    asked, _, typed = said.partition(" ")
    pool = _FORMATS.get(typed, typed)
    status = (named.card.legalities or {}).get(pool)
    if status not in _STATUSES or (status == RESTRICTED and pool != "vintage"):
        return SHOW
    answer = status == "banned" if asked.startswith(("ban", "interdit")) else status in (LEGAL, RESTRICTED)
    if asked.startswith("interdit") and status == "not_legal":
        answer = True
    return Stated(answer, _status_in(named, pool, status), POOL)


def barred(named: Named, pool: str, copies: int) -> Stated | None:
    """Why the format does not allow that many copies, if it does not."""
    status = (named.card.legalities or {}).get(pool, LEGAL)
    if pool == "brawl" or status == LEGAL or (status == RESTRICTED and (pool != "vintage" or copies < 2)):
        return None
    return Stated(False, _status_in(named, pool, status), POOL)


def _status_in(named: Named, pool: str, status: str) -> str:
    return f"D'après {dated(named.card)}, la carte {quoted(named.name)} {_STATUSES.get(status, status)} en {pool}."


_STATED: dict[str, Callable[[Named, str], Stated]] = {
    "force|endurance": _size,
    "(?:arrive avec )?(?:marqueurs )?loyaute(?: depart)?": _loyalty,
    "|".join(_KEYWORDS): _keyword,
    "|".join(_SUPERTYPES): _type,
    "|".join(["couleurs?", "incolore", *_COLOURS]): _colour,
    r"(?:legale?|autorisee?|jouable|bannie?|ban|interdite?) (?:duel commander|commander duel|\w+)": _legality,
    "|fait|faire|texte(?: oracle)?|effet|comment (?:marche|fonctionne)|explique(?: moi)?|types?|ligne type|"
    "cout(?: mana)?|coute(?: mana)?|force et endurance|mots cles|capacites?": lambda *_: SHOW,
}
_CHECKED = {
    "valeur mana|cout converti(?: mana)?|ccm|cmc|mv|mana value": "magic/valeur-de-mana",
    "identite(?: couleur)?|color identity": "magic/identite-couleur",
    "(?:peut etre|(?:(?:je|on) peu[xt]|(?:peux|puis) je|peut on) (?:jouer|prendre|choisir|utiliser|mettre) comme) "
    "(?:commandant|general|commander)": "magic/peut-etre-commandant",
}


def printed_question(rest: str, named: Named) -> Stated | str | None:
    """`rest` is the question without the card's name. Gives an answer, or the check that has it."""
    said = " ".join(_SMALL.sub(" ", name_key(rest)).split())
    said = re.sub(r"^(?:(?:je|on) peu[xt]|puis je|peut on) jouer (?=\w+$)", "jouable ", said)
    for pattern, check_id in _CHECKED.items():
        if re.fullmatch(pattern, said):
            is_typed_land = check_id.endswith("couleur") and any(face.is_a(*BASIC_TYPES) for face in named.card.faces)
            return SHOW if is_typed_land else check_id
    stated = next((read(named, said) for pattern, read in _STATED.items() if re.fullmatch(pattern, said)), None)
    return None if stated and isinstance(stated.answer, bool) and "combien" in name_key(rest) else stated
