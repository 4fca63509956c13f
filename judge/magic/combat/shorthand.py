"""A creature as players write it: "5/5 vert piétinement contact mortel, 2 marqueurs +1/+1"."""

import re
from collections.abc import Callable, Collection, Mapping

from french.errors import ArbitreError
from french.numbers import CARDINALS
from french.tokens import fold
from french.wording import quoted
from judge.magic.colours import COLOURS, QUALITIES, SPELLINGS

# Longer names first: "double initiative" is not "initiative".
_FLAGS = {
    "double-initiative": "double.initiative|double.init|double.strike",
    "initiative": "initiative|init|first.strike",
    "contact-mortel": "contact.mortel|touche.mortelle|toucher.mortel|deathtouch",
    "pietinement": "pietinement|pietine|trample",
    "lien-de-vie": "lien.de.vie|lifelink",
    "indestructible": "indestructible",
    "infection": "infection|infect",
    "vol": "vol|volante?|flying",
    "portee": "portee|reach",
    "menace": "menace",
    "imblocable": "imblocable|unblockable",
    "defenseur": "defenseur|defender",
    "vigilance": "vigilance",
    "celerite": "celerite|haste",
    "defense-talismanique": "defense.talismanique|hexproof",
    "linceul": "linceul|shroud",
    "parade": r"(?:parade|ward)(?: [0-9]+\b(?! ?[/a-z]))?",
    "flash": "flash",
    "jeton": "jeton|token",
    "artefact": "artefact|artifact",
    "commandant": "commandant|general|commander",
    "engagee-ensuite": "engagee?.ensuite|engagee? apres (?:le )?blocage",
    "engagee": "engagee?|tapped",
    "bloque": "bloquee?",
}
_COUNT = "[0-9]{1,10}|" + "|".join(CARDINALS)
_CHANGE = "([-+][0-9]{1,10})/([-+][0-9]{1,10})"
_FILLER = re.compile(r"\b(?:avec|et|le|la|une?|creature)\b|\bl'|,")

Found = Mapping[str, object]


def _names(values: Collection[str]) -> str:
    return "|".join(word for value in values for word in (value, *SPELLINGS[value].split()) if len(word) > 1)


def _number(word: str | None) -> int:
    return 1 if word is None else CARDINALS[word] if word in CARDINALS else int(word)


_QUALITY, _COLOUR = rf"(?:{_names(QUALITIES)})\b", rf"(?:{_names(COLOURS)})\b"
_AGAINST = "(?:contre les? |contre |les? )"
# "le rouge, le noir et le vert", "rouge et noir". Any other colour that follows could be the creature's own.
_PROTECTION = (
    rf"\b(?:protection|prot|pro)[ -]({_AGAINST}?{_QUALITY}"
    rf"(?:(?:,| et|, et) {_AGAINST}{_QUALITY}| et (?:{'|'.join(COLOURS)})\b)*)"
)
_NOT = "(?:sans|non|ni|pas)[ -](?:le |la |l'|de |d')?"
_KEYWORD = rf"(?:{'|'.join(_FLAGS.values())})\b"

# Phrases whose every word is known, but that can be read in two ways; and what to write instead.
_DOUBTS = [
    (
        rf"\b(?:(?>{_PROTECTION})|protection(?=,))(?:[ ,]|et |creature )+(?:{_COLOUR}|artefact)",
        "Dites ses couleurs et son type avant sa protection : « vert, protection contre le rouge et le noir ».",
    ),
    (rf"\b{_NOT}{_KEYWORD} et (?:le |la |l')?{_KEYWORD}", "Écrivez « sans … ni … », ou « sans …, avec … »."),
    (
        rf"\bcreature\b.*\bcreature\b|(?:\bet|,|\bbloquee?) (?:une? |l[ae] )(?:creature|volante?|[-?0-9]+/)"
        rf"|(?:\bet|,) (?:une? |la ){_COLOUR}|\bet creature\b|;",
        "Décrivez une seule créature à la fois.",
    ),
]

# Each pattern, and the facts that it states. In order: what one has read, the next does not see.
_CLAUSES: list[tuple[str, Callable[[re.Match[str]], Found]]] = [
    (
        rf"(?:(?<![\w/])(?<!/ )({_COUNT}) (?:marqueurs?|compteurs?)|\b(?:marqueur|compteur)) ([-+])1/\2?1\b",
        lambda m: {"marqueurs": _number(m[1]) * int(f"{m[2]}1")},
    ),
    (_CHANGE, lambda m: {"bonus": m[0]}),
    (r"(?<![\w/])(-?[0-9]+|\?) ?/ ?(-?[0-9]+|\?)", lambda m: {"force": m[1], "endurance": m[2]}),
    (
        rf"\b({_COUNT}) (?:blessures?|degats?) de (?:commandant|general)\b",
        lambda m: {"commandant": True, "blessures-de-commandant": _number(m[1])},
    ),
    (rf"\b({_COUNT}) (?:blessures?|degats?)(?: marquee?s?)?\b", lambda m: {"blessures": _number(m[1])}),
    (rf"\btoxi(?:que|c) ({_COUNT})\b", lambda m: {"toxique": _number(m[1])}),
    (rf"\brecoit ({_COUNT})\b", lambda m: {"recoit": _number(m[1])}),
    (r"\b(?:bloque|contre) (?:l'attaquant )?([0-9]+)\b", lambda m: {"contre": m[1]}),
    (r"\battaque (?:une? |le |la )?(joueur|planeswalker|bataille)\b", lambda m: {"attaque": m[1]}),
    (
        _PROTECTION,
        lambda m: {"protection": re.findall(rf"\b{_QUALITY}", m[1])},
    ),
    (r"\bprotection\b", lambda m: {"protection": None}),  # From what is not said: the rule asks, if it decides.
    (rf"\b{_COLOUR}", lambda m: {"couleurs": [m[0]]}),
    (r"\bincolore\b", lambda m: {"couleurs": []}),
    (r"\b(?:non|pas)[ -]bloquee?\b", lambda m: {"non-bloque": True}),
    *((rf"\b({_NOT})?(?:{spellings})\b", lambda m, name=name: {name: not m[1]}) for name, spellings in _FLAGS.items()),
]


def read_creature(text: str, known: Collection[str]) -> Found:
    """Every word must be understood: one that is skipped could be the one that decides."""
    rest = " ".join(fold(text[:2001]).split())
    for pattern, advice in _DOUBTS:
        if doubt := re.search(pattern, rest):
            raise ArbitreError(f"Dans {quoted(text)}, {quoted(doubt[0])} est ambigu. {advice}")
    facts: dict[str, object] = {}
    for pattern, read in _CLAUSES:
        for match in re.finditer(pattern, rest):
            for name, value in read(match).items():
                if name not in known:
                    raise ArbitreError(f"Dans {quoted(text)}, {quoted(match[0])} n'a pas de sens pour cette créature.")
                facts[name] = _merged(name, facts[name], value, text) if name in facts else value
        rest = re.sub(pattern, " , ", rest)
    unread = " ".join(_FILLER.sub(" ", rest).split())
    if unread or len(text) > 2000 or not text.strip():
        raise ArbitreError(
            f"Dans {quoted(text)}, je ne sais pas lire {quoted(unread)}. Décrivez une créature par sa force et son "
            "endurance, puis ses couleurs, mots-clés, marqueurs, bonus et blessures : "
            "« 3/3 vert, vol, protection contre le rouge, 2 marqueurs +1/+1, +2/+0, 1 blessure »."
        )
    return facts


def _merged(name: str, earlier: object, later: object, text: str) -> object:
    if name == "bonus":
        return f"{earlier} {later}"
    if isinstance(earlier, list) and isinstance(later, list) and earlier and later:
        return earlier + later
    if name in ("marqueurs", "toxique") and isinstance(earlier, int) and isinstance(later, int):
        return earlier + later
    if earlier is True and later is True:
        return True
    raise ArbitreError(f"Dans {quoted(text)}, « {name} » est dit deux fois. Décrivez une seule créature à la fois.")
