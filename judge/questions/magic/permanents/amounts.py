"""The damage, counters and bonuses that one permanent receives."""

from typing import NamedTuple

from judge.questions.magic.permanents.victims import Victim, clause_verb, is_generic, is_source
from judge.reader import Parse, Term, Thing

_SUFFERING = ("subir", "prendre", "recevoir", "recuperer", "absorber")
_DEALING = ("infliger", "mettre", "envoyer", "pinger", "toucher", "ajouter", "donner")
RECEIVING = "|".join((*_SUFFERING, *_DEALING, "marquer", "porter", "gagner", "booster", "jouer", "obtenir")) + ","
_EARLIER, _LATER = "tour-precedent", "tour-suivant"


class Hit(NamedTuple):
    amount: int | None
    is_healed: bool  # It was dealt in an earlier turn.


class Change(NamedTuple):
    term: Term
    counters: int | None  # How many counters, or 0 for a plain bonus.


def _is_damage(term: Term) -> bool:
    if term.concept == "blessure":
        return not term.negated
    verb = clause_verb(term)
    if "elide" in term.flags:
        return is_source(term.of) and verb is not None and verb.concept in (*_SUFFERING, *_DEALING)
    if term.concept != "nombre" or term.flags & {"signe", "defini"} or term.beside(-1) in ("a", "de", "parade"):
        return False
    if verb is None:
        return term.beside(-1, "lui", "en", "encore") == "faire"
    return verb.concept in (*_SUFFERING, *_DEALING) and term.beside(1) not in ("modif", "de")


def _goes_elsewhere(term: Term, victims: list[Thing]) -> bool:
    verb = clause_verb(term)
    if verb and verb.negated:
        return True
    if verb and verb.concept in _SUFFERING:
        is_a_player = term.clause.has("je", "adversaire", "joueur") and verb.of is not None and verb.of.is_player
        return is_a_player or bool(verb.of and verb.of.stats and verb.of not in victims)
    if verb and verb.of in victims and "passif" not in verb.flags and verb.concept in _DEALING:
        return not (verb.word.endswith("t") and term.clause.has("il"))
    to = term.to or (verb.to if verb else None)
    if to is None or to in victims or is_source(to):
        return False
    if to.is_player:
        is_named = any(each.of in victims for each in term.clause.terms)
        return not is_named and (to.owner == "moi" or not term.clause.has("lui"))
    return not is_generic(to)


def _times(parse: Parse, term: Term) -> int:
    """ "Deux sorts à 3 blessures", "deux fois 3 blessures", "trois sorts lui en mettent chacun 1"."""
    for each in term.clause.terms:
        is_repeated = each.concept == "fois" or (is_source(each.of) and each in (each.of.mentions if each.of else ()))
        if is_repeated and each.is_counted and each.count and each is not term and "elide" not in each.flags:
            is_each = each.concept == "fois" or each.next(1, "a", "de") is term or term.clause.has("chaque")
            if not is_each or term.clause.has("total"):
                parse.refuse()
            parse.use(each)
            return each.count
    return 1


def hits(parse: Parse, victims: list[Thing]) -> list[Hit]:
    """In the order told. One that gives no number has no amount."""
    terms = [term for term in parse.scene.terms if _is_damage(term)]
    counted = [term for term in terms if term.count is not None and (term.is_counted or term.word[-1] != "s")]
    vague = [term for term in terms if term not in counted and "question" not in term.flags]
    if vague and counted and not any("inconnu" in term.flags or clause_verb(term) for term in vague):
        parse.use(*vague)  # "Un sort de dégâts lui en inflige 3."
        vague = []
    marks = [match.head for match in parse.find(f"{_EARLIER}|{_LATER}")]
    turns = _two_turns(parse)
    found = []
    for term in sorted([*counted, *vague], key=lambda term: term.index):
        if _goes_elsewhere(term, victims):
            parse.refuse()
        amount = term.count * _times(parse, term) if term in counted and term.count is not None else None
        is_earlier = bool(turns) and term.clause is turns[0].clause
        found.append(Hit(amount, is_earlier or any(_is_healed(parse, term, mark) for mark in marks)))
        parse.use(term, clause_verb(term) if clause_verb(term) is not parse.head else None)
    parse.use(*(marks + turns if found else ()))
    return found


def _is_healed(parse: Parse, damage: Term, mark: Term) -> bool:
    same = mark.clause is damage.clause
    if mark.concept == _LATER:
        return not same and damage.index < mark.index
    if same or any(_is_damage(term) for term in mark.clause.terms):
        return same
    following = [term for term in parse.scene.terms if term.index > mark.index and _is_damage(term)]
    if mark.clause.has_verb or not following:
        parse.refuse()
    return damage is following[0]  # "Au tour précédent, elle a pris 3 blessures."


def changes(victim: Victim) -> list[Change]:
    """Each "+1/+1" or "-2/-2" that it receives."""
    parse, found = victim.parse, []
    for term in parse.scene.by_concept.get("modif", ()):
        noun, verb = term.next(-1, "de"), clause_verb(term)
        counter = noun if noun and (noun.concept == "marqueur" or "elide" in noun.flags) else None
        if noun and noun.concept in ("nombre", "un") and parse.find("marqueur") and noun.beside(-1) != "faire":
            counter = noun if noun.concept == "nombre" or not verb else None
            if counter is None and term.stats in ((1, 1), (-1, -1)):
                counter = noun
        is_asked = "question" in term.flags and parse.asked.ask.form == "number"
        if is_asked and (not counter.is_counted if counter else parse.find("combien >> modif")):
            continue
        if term.negated or term.of in victim.strikers or (verb and verb.negated) or (counter and counter.negated):
            parse.refuse()
        if verb and verb.concept in ("perdre", "enlever", "annuler"):
            parse.refuse()
        if counter and counter.concept != "un" and term.stats not in ((1, 1), (-1, -1)):
            parse.refuse()
        count = 0 if counter is None else 1 if counter.concept == "un" else counter.count
        times = _times(parse, term) if counter is None else 1
        found += [Change(term, None if "inconnu" in term.flags else count)] * times
        parse.use(term, counter)
    return found


def written(pairs: list[tuple[int, int]]) -> str:
    return ", ".join(f"{power:+}/{toughness:+}" for power, toughness in pairs)


def _two_turns(parse: Parse) -> list[Term]:
    """ "…pendant mon tour. Au tour de l'adversaire, …": the first has damage in its clause, and is over."""
    turns = [match.terms[-1] for match in parse.find("tour:possede, pendant > sien")]
    if len(turns) != 2 or not any(map(_is_damage, turns[0].clause.terms)) or turns[0].clause is turns[1].clause:
        return []
    sides = [{"mon": "moi", "son": "lui"}.get(term.beside(-1), term.who) for term in turns]
    return turns if sides[0] != sides[1] or turns[1].concept == "sien" else []
