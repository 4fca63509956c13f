"""Each player's life and poison, from the totals and the changes that a question tells."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from judge.reader import ME, THEM, Kind, Parse, Term

BOTH = "tous"
_NOBODY = "chose"  # A creature or a planeswalker.
OTHER = {ME: THEM, THEM: ME}

_REACHING = ["tomber", "mettre", "amener", "laisser", "passer", "finir", "retrouver", "arriver", "monter", "baisser"]
_REACHING += ["envoyer", "ramener", "reduire", "atteindre", "toucher"]
_HOLDING = ("", "etre", "avoir", "rester", "commencer", "jouer", "survivre", "mourir", "eliminer", "compter")
_SUFFERING = ("prendre", "subir", "perdre", "payer", "recevoir")
_DEALING = ("infliger", "mettre", "envoyer", "enlever", "faire", "couter", "donner", "attaquer", "toucher", "ajouter")
_GAINING = ("gagner", "recuperer", "soigner", "rendre", "rapporter", "monter")
_EVERYONE = ("tout-le-monde", "tous-les-deux", "chaque", "partout")
_RECEIVING = ("recuperer", "gagner", "obtenir")


class Entry(NamedTuple):
    unit: str  # pv or poison.
    sign: int  # 0 for a total, else the direction of a change.
    amount: int | None
    who: str | None
    term: Term
    verb: Term | None


class Account(NamedTuple):
    """`start` is None when the question does not give it."""

    start: int | None
    changes: list[Entry]
    entries: list[Entry]

    def moved(self, sign: int) -> int | None:
        amounts = [entry.amount for entry in self.changes if entry.sign == sign]
        return None if None in amounts else sum(filter(None, amounts))

    @property
    def end(self) -> int | None:
        lost, gained = self.moved(-1), self.moved(1)
        return None if self.start is None or lost is None or gained is None else self.start - lost + gained


def verb_of(parse: Parse, term: Term) -> Term | None:
    """The verb before it, or that of the clause which it continues: "je prends 5, puis encore 3"."""
    for before in term.around(-1):
        if (before.is_action and "epithete" not in before.flags) or before.is_auxiliary:
            return before
    first = term.clause.terms[0]
    if (first.concept in ("et", "puis") or term.beside(-1) == "autre") and not term.clause.has_verb:
        earlier = [each for each in parse.scene.terms if each.index < first.index and each.is_verb]
        return earlier[-1] if earlier and earlier[-1].clause.sentence == term.clause.sentence else None
    return None


def concerned(term: Term, verb: Term | None) -> str | None:
    """The player whose count it is, or None if the clause names nobody."""
    clause, before = term.clause, term.around(-1)
    concepts = [each.concept for each in clause.terms]
    has_own_verb = verb is not None and verb.clause is clause
    target = term.next(1, "a", "sur", "de", "combat", "mon", "son", "le", "un", "chaque", "tous", "supplementaire")
    if target and target.kind is Kind.THING and term.beside(1, "de", "combat", "supplementaire") in ("a", "sur"):
        return _NOBODY
    by_a_thing = clause.subject and not clause.subject.is_player and not clause.has("me", "lui", "cela", *_EVERYONE)
    if verb and verb.concept in _SUFFERING and by_a_thing:
        return _NOBODY
    if term.concept == "blessure" and term.beside(-1) == "a" and not clause.has("me", "lui", *_EVERYONE):
        return OTHER.get(term.who or "", _NOBODY)  # "Son sort à 3 blessures".
    everyone = clause.has(*_EVERYONE) and not clause.has("tour")
    everyone |= any("defini" in each.flags and each.count == 2 for each in clause.terms)
    if everyone or (clause.has("on") and not clause.has("me", "lui", "je", "moi")):
        return BOTH
    if any(each.concept == "joueur" and (each.count or 0) > 1 for each in clause.terms):
        return BOTH
    if verb and not has_own_verb and term.beside(-1) == "autre":
        return concerned(verb, verb)
    if verb and verb.concept in _DEALING and term.beside(-1) != "a":
        target = term.next(1, "a", "sur", "le", "mon", "supplementaire", "de", "combat")
        if target and target.concept in ("adversaire", "moi"):
            return target.who
    for each in before:
        if each.concept in ("me", "moi", "je"):
            dealt = each.concept == "je" and verb and verb.concept in _DEALING
            return THEM if dealt else ME
        if each.concept in ("lui", "adversaire", "joueur", "il", "elle", "cela"):
            if each.concept in ("il", "elle", "cela") and each.of and not each.of.is_player:
                return THEM if verb is None or verb.concept in (*_HOLDING, "tomber") else _NOBODY
            is_agent = each.concept != "lui" and verb and each.index < verb.index and verb.concept in _DEALING
            return ME if is_agent and each.concept != "cela" and has_own_verb else THEM
        if each.concept == "pv" and "possede" in each.flags:
            return each.who
    if "possede" in term.flags:
        return term.who
    if verb and not has_own_verb:
        return concerned(verb, verb)
    return clause.subject.owner if clause.subject and clause.subject.is_player and "ca" not in concepts else None


def _unit(term: Term) -> str:
    if term.concept == "poison":
        return "poison"
    named = [each.concept for each in term.around(-1) if each.concept in ("pv", "poison", "carte", "mana", "tour")]
    return "pv" if term.concept != "nombre" or named[:1] in ([], ["pv"]) else named[0]


def _entry(parse: Parse, term: Term, unit: str) -> Entry | None:
    verb = verb_of(parse, term)
    concept, after_a = verb.concept if verb else "", term.beside(-1, "seulement", "encore", "deja") in ("a", "jusqu-a")
    after_a |= term.concept == "nombre" and term.beside(-1, "de", "etre") == "pv" and term.beside(-1) != "pv"
    after_a |= term.beside(-1) == "avoir" and term.around(-1)[0].word == "a"
    after_a |= term.beside(-1) == "seulement" and concept in _REACHING and concept != "mettre"
    amount = None if "inconnu" in term.flags else term.rank or term.count or 0
    who = concerned(term, verb)
    is_bare = term.concept == "nombre"
    if term.rank or (term.concept != "blessure" and after_a and (not is_bare or concept in (*_HOLDING, *_REACHING))):
        if is_bare and (who is None or term.beside(-1, "a") == "jouer"):
            return None
        sign, verb = 0, verb if concept in (*_HOLDING, *_REACHING) or term.rank else None
    elif verb and (verb.negated or verb is parse.head) and concept not in _HOLDING:
        return None
    elif unit == "poison":
        adds = concept in (*_SUFFERING, *_DEALING, *_RECEIVING) and concept not in ("perdre", "enlever", "payer")
        if not adds and concept not in _HOLDING:
            return None
        sign = int(adds or term.beside(1) == "supplementaire")
    elif term.concept == "blessure" or concept in (*_SUFFERING, *_DEALING):
        gives = term.concept != "blessure" and concept in ("donner", "ajouter", "recevoir")
        if concept not in (*_SUFFERING, *_DEALING, *_HOLDING, "lancer", "repondre", "cibler") or "signe" in term.flags:
            return None
        sign = 1 if gives else -1
    elif concept in _GAINING:
        sign = 1
    elif concept in _HOLDING and not is_bare and term.beside(1) not in ("supplementaire", "en-moins"):
        sign = 0
    else:
        return None
    return Entry(unit, sign, amount, who, term, verb)


@lru_cache(maxsize=1)
def entries(parse: Parse) -> list[Entry]:
    """The numbers that nothing had accounted for when first asked: one may then serve both players."""
    return list(_entries(parse))


def _entries(parse: Parse) -> Iterator[Entry]:
    unit = "pv"
    for term in parse.scene.terms:
        is_one_more = term.beside(1) == "supplementaire" and "elide" in term.flags and unit == "poison"
        if (term.concept not in ("pv", "blessure", "poison", "nombre") and not is_one_more) or "defini" in term.flags:
            continue
        has_number = term.count is not None or term.negated or (term.rank and term.concept == "poison")
        if not (has_number or "inconnu" in term.flags) or (term.negated and term.concept == "blessure"):
            continue
        continues = unit == "poison" and (term.concept == "nombre" or is_one_more) and not term.clause.has("pv")
        unit = "poison" if continues else _unit(term)
        if unit in ("pv", "poison") and term not in parse.used and (entry := _entry(parse, term, unit)):
            yield entry


def account(parse: Parse, who: str, unit: str) -> Account:
    """A number that is nobody's belongs to the player asked about. Refuses a story that can be read in two ways."""
    every = entries(parse)
    named = {entry.who for entry in every} - {None, BOTH}
    unnamed = who if named <= {who} and (named or who == parse.player or len(every) == 1) else parse.player
    own = [entry for entry in every if entry.unit == unit and (entry.who or unnamed) in (who, BOTH)]
    totals, changes = [entry for entry in own if not entry.sign], [entry for entry in own if entry.sign]
    if not totals:
        return Account(None, changes, own)
    last = totals[-1]
    is_result = bool(last.term.rank) or (last.verb is not None and last.verb.concept in _REACHING)
    if len({entry.amount for entry in totals}) > 1 and not is_result and not _was(parse, totals[-2]):
        parse.refuse()
    kept = []
    for change in changes:
        is_past = change.verb is not None and "passe" in change.verb.flags
        if change.term.index > last.term.index:
            if is_past and not is_result and not _was(parse, last):
                parse.refuse()
        elif is_result or (is_past and not _was(parse, last)) or len(totals) > 1:
            continue
        elif not (_was(parse, last) or last.term.clause.subordinate or last.term.clause.has("seulement")):
            parse.refuse()
        kept.append(change)
    return Account(last.amount, kept, own)


def _was(parse: Parse, total: Entry) -> bool:
    """Whether the total is plainly the one before the changes."""
    if total.verb is None or total.term.clause.has("alors-que", "deja"):
        return True
    return parse.scene.said(total.verb).endswith(("ais", "ait", "aient", "ions"))


def use(parse: Parse, *accounts: Account) -> None:
    for entry in (entry for each in accounts for entry in each.entries):
        verb = entry.verb if entry.verb and not entry.verb.negated else None
        parse.use(entry.term, verb)
        parse.use(*(term for term in entry.term.clause.terms if term.concept in _EVERYONE))
        parse.use(*(term for term in entry.term.clause.terms if "defini" in term.flags and term.count == 2))
        if entry.sign and entry.term.beside(1) == "supplementaire":
            parse.use(entry.term.next(1))
        if not entry.sign and (entry.amount or 0) <= 0 and entry.term.beside(1, "ou") == "moins":
            parse.use(*entry.term.around(1)[:2])
        parse.use(*(term for term in entry.term.around(-1) if term.concept == entry.unit and term.count is None))
