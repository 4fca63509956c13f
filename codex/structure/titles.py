"""Titles for what has none, taken from its first words."""

import re

from codex.structure.lines import DANGLING
from french.wording import upper_first

_LONGEST = 60

# Frequent conjugated verbs, with their accents: "a" is one, "à" is not.
_VERBS = """a ont est sont était sera seront peut peuvent peux pouvez doit doivent dois devez faut fait font va vont
vaut valent reste restent commence commencent gagne gagnent perd perdent joue jouent sert servent utilise utilisent
possède possèdent dispose reçoit reçoivent comprend contient consiste existe voici voilà devient arrive arrivent"""
_PRONOUNS = "il ils elle elles on tu je j nous vous ne n se s c"
_VERBAL = frozenset(f"{_VERBS} {_PRONOUNS}".split())
_DETERMINERS = ("le", "la", "les", "l", "un", "une", "chaque")
_WORD = re.compile(r"[^\W\d_]+")
_CLAUSE_END = re.compile(r"[.!?;:,]+ |[.!?;:]+$| \(| [=—–] ")
_ASIDE = re.compile(r" ?\([^()]*\)|(?<= )[0-9]+\) ")
_ENUMERATOR = re.compile(r"^(?:[0-9]+|[a-z])[.)°] +")


def has_verb(text: str) -> bool:
    """Whether the text reads as a sentence rather than a name. The first word may be a capital "A" for "À"."""
    found = _WORD.findall(text.lower())
    return any(word in _VERBAL for word in (found[1:] if found[:1] == ["a"] else found))


def heading_title(text: str) -> str:
    return text.rstrip(" :.") or text


def derive_title(paragraph: str) -> str:
    """The paragraph's subject if it starts with one, or else its first clause."""
    text = _ASIDE.sub("", _ENUMERATOR.sub("", paragraph[:300])) or paragraph[:300]
    ends = (end.start() for end in _CLAUSE_END.finditer(text) if _is_telling(text[: end.start()]))
    clause = text[: next(ends, len(text))].strip()
    found = list(_WORD.finditer(clause))
    verb = next((word for word in found if word[0].lower() in _VERBAL), None)
    if verb and found[0][0].lower() in _DETERMINERS and _is_telling(clause[: verb.start()]):
        clause = clause[: verb.start()].strip()
    if len(clause) > _LONGEST:
        kept = clause[:_LONGEST].split()[:-1] or [clause[:_LONGEST]]
        while len(kept) > 1 and kept[-1].lower() in DANGLING:
            kept.pop()
        clause = " ".join(kept).rstrip(",") + "…"
    return upper_first(clause) or "Sans titre"


def _is_telling(text: str) -> bool:
    return sum(len(word) > 2 and word.lower() not in DANGLING for word in _WORD.findall(text)) >= 2
