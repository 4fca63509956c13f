"""Whose each term is. The Cœur is a side like the players, and lists of numbers name their owner only once.

Each term gets the flag of its side: `moi`, `lui`, `nous`, `chacun`, `coeur`, `soutien`, `perso` or `pile`. It is
`herite` if an earlier clause named it. A verb also gets `vers-` and the side that undergoes it.
"""

from judge.questions.westeros.senses import CHARACTERS
from judge.reader import Kind, Term
from judge.reader.classes import ADJECTIVES
from judge.reader.scene import Scene

SIDES = ("moi", "lui", "nous", "chacun", "coeur", "soutien", "perso", "pile")

_NAMED = {
    **dict.fromkeys(("je", "moi", "me", "mien"), "moi"),
    **dict.fromkeys(("adversaire", "joueur", "prenom", "sien", "lui"), "lui"),
    **dict.fromkeys(("coeur", "creature", "marcheur"), "coeur"),
    **dict.fromkeys(CHARACTERS, "perso"),
    **dict.fromkeys(("on", "tout-le-monde"), "nous"),
    **{side: side for side in ("chacun", "soutien", "pile")},
}
_PREPOSITIONS = ("de", "du", "a", "dans", "sur", "pour", "par", "avec", "chez", "contre", "en", "comme")
_ARTICLES = ("le", "un", "des", "mon", "son", "ce", "rang", "ancien", "tous", "chaque", *ADJECTIVES)


def side(term: Term) -> str:
    return next((each for each in SIDES if each in term.flags), "")


def preposition(term: Term) -> str:
    before = term.beside(-1, *_ARTICLES)
    return {"du": "de"}.get(before, before) if before in _PREPOSITIONS else ""


def assign(scene: Scene) -> None:
    walk = _Walk()
    for clause in scene.clauses:
        walk.read(clause.terms)
    for term in scene.terms:
        if term.is_action or term.concept in ("defi", "en-attaque", "militaire", "defense"):
            _cast(term)
    _mark_direction(scene)


def named(term: Term) -> str:
    """The side that this term names, if it does."""
    if term.concept == "maison" and term.beside(-1, "un") == "avoir":
        return ""
    if term.concept in ("maison", "complot", "defenseur") or (term.concept == "perso" and "pluriel" in term.flags):
        owner = {"mon": "moi", "son": "lui"}.get(term.beside(-1, "seul", "autre"), "")
        if owner or term.concept == "maison":
            return owner or "moi"
    return (
        "" if term.negated and term.kind is not Kind.FREE and term.concept != "coeur" else _NAMED.get(term.concept, "")
    )


class _Walk:
    def __init__(self) -> None:
        self.holder, self.sentence = "", -1
        self.third = ""  # What "il" stands for.
        self.several = ""  # What "ils" stands for.
        self.last: Term | None = None

    def _antecedent(self, relative: Term) -> str:
        noun = relative.clause.antecedent or self.last
        return named(noun) if noun and noun.concept in ("coeur", "creature", "marcheur", "pile") else ""

    def read(self, terms: list[Term]) -> None:
        if terms and terms[0].clause.sentence != self.sentence:
            self.holder, self.sentence = "", terms[0].clause.sentence
        if terms and terms[0].concept in ("qui", "que") and (antecedent := self._antecedent(terms[0])):
            self.holder = antecedent
            terms[0].flags.add("relatif")
        self.last = terms[-1] if terms else self.last
        start = 0
        for end in [*(at for at, term in enumerate(terms) if at and self._opens(term)), len(terms)]:
            self._phrase(terms[start:end], is_first=start == 0)
            start = end

    def _opens(self, term: Term) -> bool:
        after = term.next(1, "le", "mon", "son", "un")
        if term.concept not in ("et", "contre") or after is None or not named(after) or after.is_counted:
            return False
        is_player = named(after) != "perso" and (term.concept == "et" or after.concept == "adversaire")
        return is_player and (after.count is None or term.concept == "contre")

    def _phrase(self, terms: list[Term], *, is_first: bool) -> None:
        subject = self._subject(terms)
        stated = self._side_of(subject) if subject else self.holder if terms and "relatif" in terms[0].flags else ""
        closing = next(filter(None, (self._postposed(term) for term in terms)), "")
        self.holder = stated or self.holder
        for term in terms:
            own = self._own(term, terms) or (closing if not stated else "")
            term.flags |= {own or self.holder} - {""}
            term.flags |= set() if own or stated or not is_first else {"herite"}
        if subject:
            subject.flags.add("sujet")
        plurals = [named(term) for term in terms if "pluriel" in term.flags and term.kind is Kind.NOUN]
        self.several = next(filter(None, plurals), self.several)
        if stated in ("lui", "coeur", "perso", "soutien"):
            self.third = stated
        elif not self.third or stated:
            mentioned = [named(term) for term in terms if term.concept in ("coeur", "adversaire", *CHARACTERS[:4])]
            self.third = "coeur" if "coeur" in mentioned else self.third or next(iter(mentioned), "")

    def _subject(self, terms: list[Term]) -> Term | None:
        for term in terms:
            if term.is_verb and term.beside(-1, "ne") not in ("ca", "est-ce") and not term.flags & {"nom"}:
                return next((each for each in terms if "inverse" in each.flags), None)
            is_object = term.concept == "me" or "objet" in term.flags or (term.concept == "lui" and _is_clitic(term))
            is_object |= term.concept == "lui" and term.beside(-1) in ("avant", "sans")
            introduced = preposition(term) not in ("", "contre") or (preposition(term) and term.concept != "adversaire")
            if (named(term) or term.concept in ("il", "elle", "ils")) and not is_object and not introduced:
                if term.concept == "joueur" and term.is_counted:
                    continue
                return term
        return None

    def _side_of(self, subject: Term) -> str:
        if subject.concept == "ils" and self.several:
            return self.several
        if subject.concept in ("il", "elle") and not self.third and _has_a_score(subject):
            return "lui"
        if subject.concept in ("il", "elle", "ils") or (subject.concept == "lui" and "sujet" in subject.flags):
            return self.third
        if subject.concept == "adversaire" and subject.beside(1) == "et" and subject.beside(1, "et") == "moi":
            return "nous"
        return named(subject)

    def _postposed(self, term: Term) -> str:
        if term.concept in ("tous-deux", "partout") or (term.concept == "chaque" and term.word == "chacun"):
            return "chacun"
        is_player = term.concept in ("moi", "lui", "adversaire", "soutien", "prenom")
        return named(term) if is_player and preposition(term) in ("pour", "chez") else ""

    def _own(self, term: Term, terms: list[Term]) -> str:
        """From the words next to it: "ma prise", "la prise du Cœur", "3 pour moi", "4 dans le Cœur"."""
        if named(term) and term.concept != "soutien":
            return named(term)
        if term.concept == "vide" and (noun := term.next(-1)) and named(noun):
            return named(noun)
        if term.kind is Kind.FREE or term.is_verb:
            return ""
        article = term.beside(-1, "seul", "rang", "propre")
        if article == "mon":
            return "moi"
        for after in terms[terms.index(term) + 1 :]:
            if closing := self._postposed(after):
                return "" if after.word == "nulle" else closing
            if after.concept == "adverse":
                return "lui"
            if named(after) and after.concept not in ("je", "me", "on"):
                link = preposition(after)
                holds = link in ("dans", "en", "chez", "pour") or (link == "de" and after.kind is not Kind.FREE)
                holds |= link == "sur" and after.concept == "maison" and after.beside(-1) == "mon"
                return named(after) if holds and named(after) != "perso" else ""
            if after.concept == "et" or after.is_verb or after.kind in (Kind.NOUN, Kind.LABEL, Kind.NUMBER):
                break
        return self.third if article == "son" and self.third else ""


def _is_clitic(term: Term) -> bool:
    after = term.next(1, "en")
    return after is not None and after.is_verb and term.next(-1) is not None and term.beside(-1) not in ("et", "mais")


def _cast(verb: Term) -> None:
    """Who undergoes it, and who does it in the passive."""
    subject = side(verb)
    targets = [term for term in verb.around(1) if named(term) and term.concept not in ("je", "on")]
    if agent := next((term for term in targets if preposition(term) == "par"), None):
        verb.flags = (verb.flags - set(SIDES)) | {named(agent), f"vers-{subject}"}
        return
    helper = verb.beside(-1, "deja", "aussi", "quand-meme", "je", "il", "encore")
    if verb.is_action and helper in ("etre", "faire") and verb.concept in ("attaquer", "viser", "battre"):
        verb.flags = (verb.flags - set(SIDES)) | {f"vers-{subject}"}
        return
    before = [term for term in verb.around(-1) if term.concept == "me" or "objet" in term.flags]
    after = [
        term for term in targets if preposition(term) in ("", "a", "sur", "contre", "chez") and side(term) != subject
    ]
    if before:
        verb.flags.add(f"vers-{named(before[0]) or 'lui'}")
    elif after:
        verb.flags.add(f"vers-{named(after[0])}")
    elif verb.beside(-1, "avoir") == "on" and subject == "coeur":
        verb.flags.add("vers-nous")
    elif verb.beside(-1, "avoir") in ("cela", "le", "lui") and verb.is_verb:
        verb.flags.add("vers-cela")


def _mark_direction(scene: Scene) -> None:
    """Every term is flagged `assaut` if the players attack the Cœur, and `siege` if it attacks them."""
    found = set()
    has_heart = any(term.concept in ("coeur", "creature", "marcheur") for term in scene.terms)
    for term in scene.terms:
        by_heart = "coeur" in term.flags and "vers-coeur" not in term.flags
        if term.concept in ("attaquer", "en-attaque", "lancer") and has_heart:
            is_theirs = term.concept == "en-attaque" and term.beside(-1) == "passer"
            is_theirs |= term.word == "assaut" and term.beside(1) == "du"
            if by_heart and not is_theirs and not ("herite" in term.flags and "nom" in term.flags):
                found.add("siege")
            elif "nom" in term.flags and term.beside(-1) != "mon" and "vers-coeur" not in term.flags and not is_theirs:
                found |= {"siege"} if term.beside(-1) == "son" or term.beside(1) == "sans-opposition" else set()
            elif ("vers-lui" not in term.flags and "lui" not in term.flags) or "vers-coeur" in term.flags:
                found.add("assaut")
        elif term.concept in ("defendre", "defense", "defenseur") and has_heart and "assaut" not in found:
            found.add("assaut" if by_heart and term.concept == "defendre" else "siege")
        elif term.concept in ("soutenir", "soutien") and not found:
            found.add("assaut")
    if not found and any("effectif" in term.flags and term.beside(1) == "contre" for term in scene.terms):
        found.add("assaut")  # "À trois contre le Cœur."
    if not found and any(term.concept == "sans-opposition" for term in scene.terms) and has_heart:
        found.add("siege")  # The Cœur always defends.
    for term in scene.terms:
        term.flags |= found if len(found) == 1 else {"mele"} if found else set()


def _has_a_score(pronoun: Term) -> bool:
    """ "…, elle 6 pouvoirs" is a rival, unless a character was spoken of."""
    after = pronoun.next(1, "avoir", "a", "etre", "seulement")
    return after is not None and after.concept == "pouvoirs" and after.is_counted and not pronoun.clause.subordinate
