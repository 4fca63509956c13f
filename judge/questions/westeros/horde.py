"""The Créatures that a question describes: "cinq Créatures inclinées, quatre avec un Repoussé et une sans"."""

from dataclasses import dataclass, field
from typing import Any

from judge.questions.shared import terms
from judge.questions.westeros.reading import is_number, stated
from judge.questions.westeros.senses import STATES
from judge.questions.westeros.table import act, is_arrival, plots
from judge.reader import UNSAID, Parse, Term

Creature = dict[str, Any]

_MOST = 40
_STATES = ("inclinee", "repousse")
_NOUNS = ("creature", "marcheur")


@dataclass
class _Group:
    head: Term
    size: int | None
    traits: Creature = field(default_factory=dict)

    @property
    def is_part(self) -> bool:
        """Named by a number or a pronoun alone."""
        return self.head.concept not in _NOUNS


def creatures(parse: Parse) -> Any:
    """A description of each, if the question says how many there are."""
    if parse.take("vide:coeur") or parse.take("creature=0:-question"):
        if not terms(parse, "marcheur#:-question") and not parse.find("!creature marquee|repousse"):
            return []
        parse.refuse()
    if (listed := terms(parse, "repousse#:liste")) and parse.take(f"creature={len(listed)} incliner"):
        parse.use(*listed)
        return [{"inclinee": True, "repousse": term.count or 0} for term in listed]
    found: list[Creature] = []
    groups = _groups(parse)
    while groups:
        whole, parts = groups.pop(0), []
        while groups and groups[0].is_part:
            parts.append(groups.pop(0))
        if whole.size is None:
            return parse.refuse() if found or groups or parts else UNSAID
        found += _shared_out(parse, whole, parts)
    return parse.refuse() if len(found) > _MOST else found or UNSAID


def one_creature(parse: Parse) -> Creature:
    groups = _groups(parse)
    return groups[0].traits if len(groups) == 1 and groups[0].size in (1, None) else parse.refuse()


def base_strength(found: list[Creature]) -> Any:
    """Without the Autres."""
    ordinary = [each for each in found if each.get("origine") != "autre"]
    bases = [1 if each.get("origine") == "mise-en-place" else each.get("force") for each in ordinary]
    return UNSAID if None in bases else sum(filter(None, bases))


def _groups(parse: Parse) -> list[_Group]:
    groups: list[_Group] = []
    for term in parse.scene.terms:
        if term in parse.used and term.clause.subordinate and term.clause.has("autre", "adversaire"):
            continue
        if term.concept == "ancien" and groups:
            parse.use(term)
        elif (size := _opens(term, groups)) is not UNSAID:
            groups.append(_Group(term, size, {"origine": "autre"} if term.concept == "marcheur" else {}))
            parse.use(term)
        elif groups and (trait := _trait(parse, term, groups[-1])):
            if any(groups[-1].traits.setdefault(name, value) != value for name, value in trait.items()):
                parse.refuse()
            parse.use(term)
    if len(groups) > 1 and (bare := parse.find("!repousse")) and not bare[-1].head.clause.terms[1:]:
        for group in groups:  # A closing "aucun Repoussé" is said of all.
            group.traits.setdefault("repousse", 0)
    for group in groups:
        if "force" in group.traits:
            group.traits.setdefault("origine", "revenant")
    return groups


def _opens(term: Term, groups: list[_Group]) -> Any:
    """The size of the group that starts here."""
    if term.negated:
        return UNSAID
    if term.concept in _NOUNS:
        is_again = any(group.head.concept == term.concept and group.size for group in groups)
        is_asked = term.beside(-1, "de") == "combien"
        is_again &= term.beside(-1) != "ancien"
        if is_asked or (is_again and (term.count is None or term.beside(-1) in ("le", "son"))):
            return UNSAID
        if groups and groups[-1].size is None and not groups[-1].traits:
            groups.pop()
        return term.count or (None if "pluriel" in term.flags else 1)
    if not groups or "question" in term.flags or (term.flags & {"moi", "lui", "pile"} and "herite" not in term.flags):
        return UNSAID
    if term.concept == "nombre" and groups[-1].head.concept == "rang" and groups[-1].head.clause is term.clause:
        return UNSAID
    if term.concept == "nombre" or (term.concept == "autre" and term.is_counted):
        return term.count if _is_described(term) else UNSAID
    if term.concept == "un" and term.beside(1) in ("sans", "avec", "ne", "avoir", "etre", *STATES):
        return 1
    if term.concept == "rang" and (term.rank or 0) <= (groups[0].size or 0):
        return 1
    if term.concept == "un" and (after := term.next(1)) and after.negated and after.concept in ("repousse", "rien"):
        return 1
    if term.concept in ("dernier", "autre") and _is_described(term):
        return 0 if "pluriel" in term.flags else 1  # 0 is all the rest.
    return UNSAID


def _is_described(term: Term) -> bool:
    return any(each.concept in (*STATES, "repousse", "sans", "pas", "rien", "aucun") for each in term.around(1))


def _trait(parse: Parse, term: Term, group: _Group) -> Creature:
    concept = term.concept
    is_asked = "question" in term.flags and term.is_verb and "passif" not in term.flags
    if is_asked and term.clause is not group.head.clause:
        return {}
    if term.flags & {"moi", "lui"} and "herite" not in term.flags and term.beside(-1) == "force":
        return {}  # "J'ai 3 de FOR redressée."
    if concept in ("incliner", "redresser", "debout") and term is not parse.head:
        return {"inclinee": (concept == "incliner") != term.negated}
    if concept == "marquee" or (concept == "repousse" and (term.count is not None or term.negated)):
        is_loose = group.size != 1 and term.beside(-1, "un") == "et" and not term.clause.has("chaque")
        if is_loose and not term.negated:
            parse.refuse()
        return {"repousse": 0 if term.negated else term.count or 1}
    if concept in ("sans", "pas", "rien", "aucun") and group.is_part and term.clause is group.head.clause:
        return {"repousse": 0} if parse.find("repousse|marquee") else {}
    if concept == "nombre" and group.head.concept == "rang" and term.clause is group.head.clause:
        return {"repousse": term.count} if parse.find("repousse#") else {}
    if (
        concept == "force"
        and term.count is not None
        and ("chacune" in term.flags or (group.size == 1 and term.beside(-1) == "de"))
    ):
        return {"force": term.count}
    if concept == "mise-en-place" and term.clause is group.head.clause:
        return {"origine": "mise-en-place"}
    if concept == "tour" and is_arrival(term) and term.is_counted:
        return {"tour-d-arrivee": term.rank or term.count}
    return {}


def _shared_out(parse: Parse, whole: _Group, parts: list[_Group]) -> list[Creature]:
    size = whole.size or 0
    if parts and parts[0].head.beside(-1) == "et" and parts[0].head.clause is whole.head.clause:
        # "Deux Créatures redressées et deux inclinées."
        return [_kind(whole) | part.traits for part in [whole, *parts] for _ in range(part.size or parse.refuse())]
    clashes = any(whole.traits.get(name, value) != value for part in parts for name, value in part.traits.items())
    if clashes or (parts and parts[0].head.concept == "autre" and parts[0].head.is_counted):
        if not all(part.size for part in parts) or parts[0].head.beside(-1) == "que":
            parse.refuse()
        return [whole.traits] * size + [_kind(whole) | part.traits for part in parts for _ in range(part.size or 0)]
    if parts and parts[0].head.beside(-1) == "et" and not parts[0].head.clause.has("d-entre", "seul"):
        parse.refuse()
    rest = size - _sum(parts)
    found = [whole.traits | part.traits for part in parts for _ in range(part.size or rest)]
    if rest < 0 or any(not part.traits for part in parts):
        parse.refuse()
    # "Dont deux repoussées" says that the others are not.
    states = [(name, value) for part in parts for name, value in part.traits.items() if name in _STATES]
    contrary = {name: type(value)(not value) for name, value in states}
    if len(found) < size and len(parts) == 1 and len(contrary) > 1:
        contrary = {}  # "Dont deux inclinées avec un Repoussé": the others may be either.
    if len(found) < size and len(parts) > 1:
        parse.refuse()
    return found + [contrary | whole.traits] * (size - len(found))


def _kind(group: _Group) -> Creature:
    return {name: value for name, value in group.traits.items() if name not in _STATES}


def _sum(groups: list[_Group]) -> int:
    return sum(group.size or 0 for group in groups)


def strength_in_challenge(parse: Parse) -> Any:
    """Their total as stated, or as their list and the plots give it outside Act III."""
    total = stated(parse, "force#:coeur:-chacune")
    if total is not UNSAID:
        is_raw = parse.find("force:coeur:base, plot") and not parse.find("compris")
        return parse.refuse() if is_raw else total
    revealed = plots(parse)
    if parse.take("!bonus") and isinstance(listed := creatures(parse), list):
        return base_strength(listed)
    if not is_number(revealed) or act(parse) not in (1, 2, 4) or not isinstance(listed := creatures(parse), list):
        return UNSAID
    base = base_strength(listed)
    return base + revealed * len(listed) if is_number(base) else UNSAID
