"""Count the rolls of the planar die: those already made this turn, and those to pay for."""

from typing import Any

from judge.questions.planechase.context import ROLL, SOURCES
from judge.reader import ME, THEM, Parse, Term
from judge.reader.terms import Clause

_SOURCES = SOURCES.split("|")
_CAUSING = ("faire", "donner", "offrir", "provoquer", "dire", "demander", "peut", "doit")
_NEXT = "prochain|de-nouveau|supplementaire|autre|encore"
_NEW_TURN = "tour-suivant, nouveau > tour, tour > supplementaire|revenir"


def is_about_the_die(parse: Parse) -> bool:
    """« Mon deuxième lancer » is enough, unless it may be a commander's or a spell's."""
    if parse.find("~de-planaire|jet|face-vide|chaos"):
        return True
    rolls = [match.head for match in parse.find("~lancer")]
    if any(term.to and not term.to.is_player and term.is_verb and not is_caused(term) for term in rolls):
        return False
    if parse.find("commandant|commander|taxe|zone-de-commandement|deluge|symbole-t, lancer:nom > de|du > sort"):
        return False
    named = any("nom" in term.flags and term.word.startswith(("lancer", "relance")) for term in rolls)
    return named or bool(rolls and parse.find("planechase|plan|transplaner"))


def die(parse: Parse) -> dict[str, Any]:
    return {} if is_about_the_die(parse) else parse.refuse()


def is_caused(roll: Term) -> bool:
    """« Un sort me fait lancer le dé », « deux lancers offerts par un artefact »."""
    clause = roll.clause
    before = [*roll.around(-1), *filter(None, [clause.antecedent])]
    source = next((term for term in before if term.concept in _SOURCES), None)
    if source and any(term.concept in _CAUSING and term.index > source.index for term in before):
        return not any(term.concept == "je" and term.index > source.index for term in before)
    for term in roll.around(1):
        if term.concept == "et" or (term.is_verb and term.concept not in (*_CAUSING, "lancer")):
            break
        by = term.beside(-1, "un", "le", "mon", "son", "ce", "des")
        if term.concept in ("offrir", "provoquer") or (term.concept in _SOURCES and by in ("par", "avec", "a-cause")):
            return True
    return False


def amount(term: Term) -> int | None:
    """Of generic mana: « 2 », « 2 manas », « {2} »."""
    if term.concept == "symboles":
        return int(term.word[1:-1]) if term.word[1:-1].isdigit() else None
    return term.count if term.concept in ("nombre", "mana", "terrain") else None


def _is_past(clause: Clause) -> bool:
    told = clause.has("deja", "venir-de") or any("passe" in term.flags for term in clause.terms)
    done = clause.has("avoir") and any(term.concept in ("faire", "etre") for term in clause.terms)
    return told or done or (clause.has("en") and clause.has("etre")) or clause.terms[0].concept == "apres"


def _is_wished(clause: Clause) -> bool:
    return clause.has("vouloir", "aller", "compter", "prevoir", "peut") or clause.terms[0].concept == "pour"


def _is_a_roll(term: Term) -> bool:
    if term.concept == "fois":
        return term.clause.has("lancer", "tenter", "jet") or term.rank is not None or "elide" in term.flags
    if term.concept == "nombre":
        is_more = term.beside(1) in ("supplementaire", "autre") and not term.clause.has("payer", "couter")
        return is_more or (term.beside(-1, "avoir", "deja") == "faire" and term.clause.has("en", "je"))
    return term.concept in (*ROLL.split("|"), "rang")


class Rolls:
    """What the question says of one player's rolls. Whatever could be read in two ways is refused."""

    def __init__(self, parse: Parse) -> None:
        self._parse = parse
        self._focus = parse.scene.focus[0]
        self._goes_on = bool(parse.find(f"{_NEXT}:question, si >> {_NEXT}, vouloir >> {_NEXT}, prochain"))
        self._counts: list[int] = []  # Rolls made, to be added up.
        self._ranks: list[int] = []  # Rolls made, each counting those before it.
        self._asked: set[int] = set()  # Rolls made, by the rank of the one that is asked about.
        self._wanted: list[int] = []
        self._free = self._vague = False
        for term in self._this_turn():
            self._note(term)

    def _this_turn(self) -> list[Term]:
        """Earlier turns, other players' rolls and those of effects are set aside."""
        parse, kept, is_old = self._parse, [], False
        fresh = max((match.head.clause.terms[0].index for match in parse.take(_NEW_TURN)), default=None)
        mine = any(term.concept in ("je", "me", "mon") for term in self._focus.terms)
        for clause in parse.scene.clauses:
            is_now = clause is self._focus or clause.has("ce-tour", "maintenant")
            if is_now and clause.has("tour-precedent"):
                parse.refuse()
            is_old = clause.has("tour-precedent") or (is_old and not is_now)
            anothers = clause.has("equipier") or (clause.subject is not None and clause.subject.owner == THEM)
            anothers &= mine and clause is not self._focus and not clause.has("me") and _is_past(clause)
            is_over = fresh is not None and clause.terms[-1].index < fresh
            mate = next((term for term in clause.terms if term.concept == "equipier"), None)
            if mate and clause.has("je") and clause.terms.index(mate) > 2:  # « J'ai lancé 1 fois et mon équipier 2. »
                parse.use(mate, *filter(_is_a_roll, mate.around(1)))
                kept += mate.around(-1)[::-1]
                continue
            if clause.has("moi") and (never := [each for each in clause.terms if each.concept in ("jamais", "pas")]):
                parse.use(*never)
                self._asked |= {0} if len(clause.terms) < 4 else parse.refuse()
            anothers |= mate is not None and clause is not self._focus
            for term in clause.terms:
                is_roll = _is_a_roll(term)
                if is_roll and is_caused(term):
                    parse.use(term, *(each for each in clause.terms if each.concept in (*_SOURCES, *_CAUSING)))
                    parse.use(*(each for each in term.around(1)[:1] if each.concept == "supplementaire"))
                elif is_old or is_over or (anothers and (term.who != ME or mate)):
                    parse.use(term if is_roll or term.concept in ("tour-precedent", "equipier", "plusieurs") else None)
                else:
                    kept.append(term)
        self._is_fresh = fresh is not None
        return kept

    def _note(self, term: Term) -> None:
        clause, asks = term.clause, term.clause is self._focus
        is_past = _is_past(clause) and not (asks and term.beside(-1, "le", "mon", "son") != "apres")
        if term.concept == "plusieurs" or (term.concept == "des" and term.word == "quelques"):
            self._vague = True
        elif (paid := amount(term)) is not None and is_past and term.beside(-1) in ("payer", "couter"):
            self._ranks.append(self._parse.refuse() if clause.has("total") else paid + 1)
        elif term.concept == "gratuit" and is_past and not term.negated:
            self._free = True
        elif term.concept == "face-vide" and term.is_counted and sum(self._counts) in (0, term.count):
            self._ranks.append(term.count or 0)
        elif not _is_a_roll(term) and not (term.concept == "de-planaire" and term.negated):
            return
        elif term.negated and not asks:
            self._asked.add(self._parse.refuse() if clause.has("de-nouveau", "peut") else 0)
        elif term.rank is not None:
            self._note_rank(term, term.rank, is_past=is_past)
        elif term.count is not None and (term.is_counted or is_past):
            self._note_count(term, term.count, is_past=is_past)
        else:
            self._vague |= is_past and clause.has("de-nouveau", "encore") and not any(t.count for t in clause.terms)
            return
        self._parse.use(term)

    def _note_rank(self, term: Term, rank: int, *, is_past: bool) -> None:
        if term.word.startswith("re") or term.beside(1) in ("payant", "supplementaire"):
            self._parse.refuse()
        if term.is_counted and (term.count or 1) > 1 and "article" not in term.flags:
            self._note_count(term, term.count or 0, is_past=is_past)
            self._asked |= set() if is_past else {0}
        elif term.clause is not self._focus and self._parse.find("prochain:question"):
            self._ranks.append(rank)
        elif is_past and not _is_wished(term.clause):
            is_under_way = term.clause.has("en") and term.clause.has("etre")  # « J'en suis au troisième. »
            if is_under_way and not self._asks_for_another() and self._parse.find("il|cela:question"):
                self._asked.add(rank - 1)
            else:
                self._ranks.append(self._parse.refuse() if is_under_way or not self._asks_for_another() else rank)
        elif term.clause.sentence < self._focus.sentence and self._goes_on and not _is_wished(term.clause):
            self._parse.refuse()
        else:
            self._asked.add(rank - 1)

    def _asks_for_another(self) -> bool:
        return self._goes_on or any(term.rank for term in self._focus.terms)

    def _note_count(self, term: Term, count: int, *, is_past: bool) -> None:
        clause = term.clause
        is_more = term.beside(1) in ("supplementaire", "autre", "payant") or term.beside(-1) in ("autre", "encore")
        if is_more and not is_past and self._parse.find("couter|payer:question:passe"):
            is_past = True  # « Trois lancers, deux autres. J'ai dépensé combien ? »
        if not is_past and (clause is self._focus or _is_wished(clause) or is_more or clause.has("si")):
            self._wanted.append(count)
        elif is_more or clause.has("de-nouveau"):
            self._counts += [1, count] if self._free and not self._counts else [count] if self._counts else []
            self._vague |= not self._counts
        elif self._free and count > 1 and not self._parse.take("compris, que > gratuit"):
            self._parse.refuse()
        else:
            self._counts.append(count)
        self._parse.use(*(each for each in (term.next(1), term.next(-1)) if each and is_more))

    def facts(self) -> dict[str, int]:
        parse = self._parse
        if len(set(self._wanted)) > 1 or 0 in self._wanted:
            parse.refuse()
        if self._counts and not self._wanted and not self._asked and not self._asks_for_the_next():
            return {"lancers": 0, "nouveaux-lancers": sum(self._counts)}
        told = {sum(self._counts)} if self._counts else set()
        told |= {max(self._ranks)} if self._ranks else set()
        made = self._asked | told or ({1} if self._free else set())
        if len(made) > 1 or (not self._wanted and made - {0} and parse.find("total:question")):
            parse.refuse()
        if self._vague and not self._asked:
            made = set()
        elif not made and (self._is_fresh or (self._wanted and not self._goes_on and not self._has_rolled())):
            made = {0}
        facts = {"lancers": made.pop()} if made else {}
        return facts | ({"nouveaux-lancers": self._wanted[0]} if self._wanted else {})

    def _has_rolled(self) -> bool:
        return bool(self._parse.find("lancer:passe:-question, face-vide|chaos|symbole"))

    def _asks_for_the_next(self) -> bool:
        """Or for what the rolls just told cost in all."""
        parse = self._parse
        if self._goes_on or parse.find("maintenant:question"):
            return True
        if parse.find("total:question, couter|payer:question:passe"):
            return False
        if parse.find(f"deja, {ROLL}|suffire|de-quoi:question"):
            return True
        return parse.refuse() if any(_is_past(clause) for clause in parse.scene.clauses) else False
