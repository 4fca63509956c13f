"""The players and things that a question speaks of: which mentions are the same one, and whose it is."""

from collections.abc import Callable, Sequence

from judge.reader.classes import ADJECTIVES, ADVERBS, CLITICS, DETERMINERS, PREPOSITIONS
from judge.reader.terms import ME, THEM, Kind, Term, Thing

# Which of several things a word stands for. The scene is built again for each.
Choose = Callable[[Term, Sequence[Thing]], Thing]

_OWNERS = {"mon": ME, "mien": ME, "son": THEM, "sien": THEM}
_THE_LATTER = ("ce", "celui", "cette", "celle")  # As in « ce dernier » and « celle-ci ».
_FEMININE = ("la", "une", "ma", "sa", "cette", "elle", "elles", "celle")
_MASCULINE = ("le", "un", "ce", "il", "celui", "au", "du")
_UNDERGONE = ("mourir", "partir", "quitter", "disparaitre", "perdre", "gagner", "recevoir", "subir", "prendre")
_HELPING = ("booster", "proteger", "regenerer", "equiper")  # What a player does to their own things.
_ABILITIES = ("capacite", "trigger", "effet", "capacite-activee")
_BEFORE_A_NOUN = (*ADJECTIVES, "rang", "tous")


def determiner(term: Term) -> Term | None:
    before = term.next(-1, *_BEFORE_A_NOUN)
    if before and before.kind is Kind.QUALITY and before.of is None:
        before = before.next(-1)
    return before if before and (before.concept in DETERMINERS or before.word in ("au", "aux")) else None


def preposition(term: Term) -> str:
    before = term.beside(-1, *(each for each in DETERMINERS if each != "du"), *_BEFORE_A_NOUN, "seulement")
    return {"du": "de"}.get(before, before) if before in PREPOSITIONS else ""


def possessor(term: Term) -> str | None:
    """By "ma…", "… adverse", "… de l'adversaire", "… à moi"."""
    for after in term.around(1):
        if after.concept == "adverse" or (after.concept == "adversaire" and preposition(after) == "de"):
            return THEM
        if after.concept in (ME, THEM) and preposition(after) in ("a", "de") and after.next(1) is None:
            return after.concept
        if after.concept not in ("de", "du", "a", "stats", *DETERMINERS, "autre") and after.kind is not Kind.QUALITY:
            break
    article = determiner(term)
    return _OWNERS.get(article.concept if article else term.concept)


class Cast:
    def __init__(self, choose: Choose) -> None:
        self.players = {ME: Thing(ME, "joueur"), THEM: Thing(THEM, "joueur")}
        self.things: list[Thing] = []
        self.topics: list[Thing] = []  # What has been a subject, or been called by a pronoun, the latest last.
        self._choose, self._has_met_them = choose, False
        self._player_named_at = -1

    def meet(self, term: Term) -> None:
        """Set `term.of`, if the term names or stands for a player or a thing."""
        if term.concept in ("je", "moi", "me"):
            term.of = self.players[ME]
        elif term.concept in ("adversaire", "joueur"):
            term.of, self._player_named_at = self.players[THEM], term.start
        elif term.concept in ("il", "elle", "ils", "cela", "lui"):
            term.of = self._stands_for(term)
        elif term.kind is Kind.THING or term.concept in ("mien", "sien", "celui") or self._is_nominalised(term):
            term.of = self._named(term)
            term.of.mentions.append(term)
            is_denied = term.negated and len(term.of.mentions) > 1  # "Ce n'est pas une créature."
            term.of.kinds |= {term.concept} if term.kind is Kind.THING and not is_denied else set()
        self._has_met_them |= term.who == THEM

    def _is_nominalised(self, term: Term) -> bool:
        """ "Sa volante", "deux deathtouch"; not "le vol"."""
        if (
            term.kind is not Kind.QUALITY
            or term.concept == "modif"
            or ((after := term.next(1)) and after.kind is Kind.THING)
        ):
            return False
        article = term.next(-1, *_BEFORE_A_NOUN)
        is_counted = term.count is not None and not ("article" in term.flags and term.beside(-1, "un") == "avoir")
        return is_counted or (article is not None and _owns_a_thing(article, term))

    def _named(self, term: Term) -> Thing:
        before = term.next(-1)
        if before and before.concept == "de" and term.kind is Kind.THING and not term.negated:
            before = before.next(-1) if "pluriel" not in term.flags else None  # "Un sort de créature."
        if before and before.of and not before.of.is_player and before.kind in (Kind.THING, Kind.QUALITY):
            thing = before.of  # "Une créature 3/3", unless both are sizes.
            if not (term.concept == "stats" and thing.stats) and term.count is None:
                return thing
        if described := self._predicated(term):
            return described
        owner, article = self._owner(term), determiner(term)
        is_new = article is None or article.concept in ("un", "des") or term.beside(-1) in ("autre", "nouveau")
        is_new |= term.beside(-1, "le") == "tous" or term.beside(-1) == "chaque"
        if (term.kind is Kind.FREE or not is_new) and (known := self._known(term, owner)):
            thing = self._choose(term, known)
            thing.owner = thing.owner or owner
            return thing
        thing = Thing(owner or _wielder(term))
        thing.count = term.count if term.count is not None else None if _is_plural(term, article) else 1
        thing.gender = _gender(article or term, term)
        thing.listed_with = self._listed_with(term)
        self.things.append(thing)
        return thing

    def _owner(self, term: Term) -> str | None:
        """ "Sa capacité" is that of the permanent just spoken of, unless an opponent has been."""
        bearers = [thing for thing in self.things if thing.kinds.isdisjoint(_ABILITIES)]
        is_borne = term.concept in _ABILITIES and term.beside(-1) == "son" and bearers and not self._has_met_them
        return bearers[-1].owner if is_borne and len(bearers) == len(self.things) else possessor(term)

    def _listed_with(self, term: Term) -> Thing | None:
        """The thing just before "et", or before the comma that opens a clause without a verb."""
        before = term.next(-1, *DETERMINERS, *_BEFORE_A_NOUN, "avec", "par")
        last = self.things[-1].mentions[-1] if self.things and self.things[-1].mentions else None
        if last is None or last.clause.sentence != term.clause.sentence or term.negated:
            return None
        if before is None or (before.concept == "et" and before is term.clause.terms[0]):
            return last.of if (term.clause.is_aside or before) and not term.clause.has_verb else None
        between = [each for each in term.around(-1) if each.index > last.index]
        return last.of if before.concept == "et" and not any(each.is_verb for each in between) else None

    def _predicated(self, term: Term) -> Thing | None:
        """The thing that this mention only says more about: "c'est un artefact", "son bloqueur, une 2/2"."""
        article, clause = determiner(term), term.clause
        if term.kind is not Kind.THING or not self.things or term.is_counted or (article and article.concept != "un"):
            return None
        before = term.next(-1, "un", "de", *ADVERBS, *_BEFORE_A_NOUN)
        if before and before.concept in ("etre", "devenir"):
            thing = clause.subject or (self.things[-1] if clause.has("ca") else None)
        elif before is None and clause.is_aside and not clause.has_verb:
            thing = self.things[-1]
            is_more_precise = (term.concept == "stats") != (thing.stats is not None) and thing.count == 1
            thing = thing if (is_more_precise and term.concept == "stats") or clause.subordinate else None
        else:
            return None
        return thing if thing and not thing.is_player and not (term.concept == "stats" and thing.stats) else None

    def _known(self, term: Term, owner: str | None) -> list[Thing]:
        if term.concept == "celui":
            return []
        fitting = [thing for thing in self.things if owner in (None, thing.owner) and _fits(term, thing)]
        if not fitting and term.concept == "stats":
            fitting = [thing for thing in self.things if thing.owner is None and _fits(term, thing)]
        if len(fitting) > 1:
            fitting = [thing for thing in fitting if term.concept in thing.kinds] or fitting
            fitting = [thing for thing in fitting if any(each.word == term.word for each in thing.mentions)] or fitting
        # "Une 3/3 bloque ma 3/3": one clause does not name a thing twice.
        return [thing for thing in fitting if thing is not term.clause.subject][::-1]

    def _stands_for(self, pronoun: Term) -> Thing | None:
        verb = pronoun.next(-1) if "inverse" in pronoun.flags else _verb_after(pronoun)
        if pronoun.concept == "lui" and (verb is None or preposition(pronoun) or "sujet" in pronoun.flags):
            return self.players[THEM]
        others = [thing for thing in self.things if thing is not pronoun.clause.subject]
        fitting = [thing for thing in others if _agrees(pronoun, thing)]
        if pronoun.word in _THE_LATTER and fitting:
            latter = max(fitting, key=lambda thing: thing.mentions[-1].start)
            is_a_player = pronoun.concept != "elle" and self._player_named_at > latter.mentions[-1].start
            return self.players[THEM] if is_a_player else latter
        is_a_thing = pronoun.concept == "elle" and any(thing.gender == "f" for thing in fitting)
        is_subject = pronoun.concept in ("il", "elle", "ils") and not preposition(pronoun)
        if is_subject and _needs_a_player(verb, by_its_means=not is_a_thing):
            return self.players[THEM]
        if pronoun.concept in ("il", "lui") and fitting and _befalls_a_thing(pronoun, verb):
            return self._choose(pronoun, fitting[::-1])
        topics = [thing for thing in self.topics if thing in fitting or thing is self.players[THEM]]
        if pronoun.concept == "il" and (not fitting or (topics and topics[-1].is_player)):
            return self.players[THEM]
        if pronoun.concept == "lui" and others and any(term.kind is Kind.QUALITY for term in pronoun.around(1)):
            return self._choose(pronoun, others[::-1])  # "Je lui donne le vol."
        if pronoun.concept == "lui" and not (topics and not topics[-1].is_player):
            return self.players[THEM]
        fitting = fitting or (others if pronoun.concept != "ils" else [])
        if pronoun.concept == "cela" and len(fitting) > 1 and (subject := pronoun.clause.subject):
            helps = verb is not None and verb.concept in _HELPING
            fitting = [thing for thing in fitting if (thing.owner == subject.owner) == helps] or fitting
        if pronoun.beside(-1) == "que" and topics and topics[-1].is_player:
            topics = []  # « Il soutient qu'elle a le vol »: it may as well be his.
        likely = [thing for thing in topics[::-1] if not thing.is_player and thing in fitting] or fitting[::-1]
        are_players = pronoun.concept == "ils" and not (others and verb and verb.concept in ("mourir", "survivre"))
        return self._choose(pronoun, likely) if likely else self.players[THEM] if are_players else None

    def speak_of(self, thing: Thing) -> None:
        self.topics = [*(topic for topic in self.topics if topic is not thing), thing]


def _owns_a_thing(article: Term, quality: Term) -> bool:
    """ "Son piétineur", not "son piétinement"."""
    is_an_agent = quality.word.endswith(("eur", "ant", "er")) and article.concept in ("mon", "son")
    is_an_agent |= article.concept in ("mon", "son") and quality.beside(-1, "mon", "son") in ("bloquer", "tuer")
    return is_an_agent or article.word in ("ma", "sa", "mes", "ses")


def _verb_after(pronoun: Term) -> Term | None:
    """The last verb of "il veut pouvoir lancer"."""
    verb = None
    for term in pronoun.around(1):
        if term.is_verb:
            verb = term
            if term.is_action:
                break
        elif term.concept not in (*CLITICS, *ADVERBS, "le", "de", "tous"):
            break
    return verb


def _befalls_a_thing(pronoun: Term, verb: Term | None) -> bool:
    """ "Que devient-il ?", "que lui arrive-t-il ?", "il revient ?"."""
    return pronoun.clause.has("quoi") or (verb is not None and verb.concept in ("devenir", "revenir", "disparaitre"))


def _needs_a_player(verb: Term | None, *, by_its_means: bool) -> bool:
    if verb is None or verb.beside(-1, *ADVERBS) in ("etre", "se"):
        return False
    wields = verb.is_action and verb.clause.has("avec") and verb.beside(1, *ADVERBS) == "avec"
    responds = verb.is_action and verb.clause.has("en-reponse") and verb.concept not in _UNDERGONE
    return verb.kind is Kind.DEED or verb.concept == "vouloir" or (by_its_means and (wields or responds))


def _is_plural(term: Term, article: Term | None) -> bool:
    return "pluriel" in term.flags or (article is not None and "pluriel" in article.flags)


def _gender(article: Term, noun: Term) -> str:
    if article.word in ("mon", "son"):
        return "" if noun.word[0] in "aeiou" else "m"
    return "f" if article.word in _FEMININE else "m" if article.word in _MASCULINE else ""


def _agrees(pronoun: Term, thing: Thing) -> bool:
    plural = pronoun.word.endswith("s")
    return plural == (thing.count != 1) and _gender(pronoun, pronoun) in ("", thing.gender or _gender(pronoun, pronoun))


def _fits(term: Term, thing: Thing) -> bool:
    """Whether a definite mention may be that earlier thing."""
    if term.count is not None and term.count != thing.count:
        return False
    if term.concept == "stats":
        return thing.stats is not None and thing.stats.word == term.word
    if term.kind is Kind.QUALITY:
        return any(quality.concept == term.concept and not quality.negated for quality in thing.qualities)
    sized = term.concept == "creature" and thing.stats is not None
    return term.kind is Kind.FREE or term.concept in thing.kinds or sized


def _wielder(mention: Term) -> str | None:
    """ "J'attaque avec une 4/2": it is mine, and "ma créature" may name it again."""
    subject = mention.clause.subject
    fights = mention.beside(-1, "un", "avec") in ("attaquer", "bloquer") and preposition(mention) == "avec"
    return subject.owner if fights and subject and subject.is_player else None
