"""Which player a term is about. A player may be "je", "l'adversaire", a colour, or the owner of a piece."""

from judge.reader import ME, THEM, Kind, Parse, Term

COLOURS = ("jaune", "rouge")
PIECES = ("pion", "pile", "shadow")
ANYONE = "on"
_ADJECTIVES = ("seul", "dernier", "autre", "nouveau", "propre", "grand", "plus-grand", "meme", "tous")
_AFTER_A_PIECE = ("de", "le", "son", "seul", "vide", "isole", "en-jeu", "nombre", "disponible")


def other_colour(colour: str) -> str:
    return COLOURS[colour == COLOURS[0]]


def determiner(term: Term) -> str:
    return term.beside(-1, *_ADJECTIVES)


def names_a_player(term: Term) -> bool:
    """ "Rouge" or "les rouges", but neither "un rouge" nor "un pion rouge"."""
    if term.concept not in COLOURS or term.count is not None:
        return term.concept == "adversaire"
    return term.beside(-1) not in (*PIECES, "sommet", "encore", "un", "des")


def _stands_alone(other: Term) -> bool:
    """ "L'autre a tout posé", where nothing before offers another meaning."""
    return other.beside(1, "ne") in ("", "a", "avoir", "venir-de") and other.index < 2 + other.clause.terms[0].index


def owner(piece: Term) -> str | None:
    """By "ma pile", "le pion rouge" or "la pile de Jaune". "Son" is left to the caller."""
    if determiner(piece) == "mon":
        return ME
    after = piece.next(1, *_AFTER_A_PIECE, "mon", "pion")
    if after and after.concept in (*COLOURS, "adverse", "adversaire"):
        return after.concept if after.concept in COLOURS else THEM
    return None


class Sides:
    """`hero` is the player whom the question is about."""

    def __init__(self, parse: Parse) -> None:
        self._terms, self._clauses = parse.scene.terms, parse.scene.clauses
        stated = parse.find(
            "je > etre > jaune|rouge, moi > jaune|rouge, je > jouer > jaune|rouge, je > avoir > le > jaune|rouge,"
            "je > capturer:passe > jaune|rouge:pluriel, je > capturer:passe > le > pion > jaune|rouge:pluriel,"
            "je > avoir > le > pion > jaune|rouge, je > jouer > le > pion > jaune|rouge"
        )
        self.introduction = [term for match in stated[:1] for term in match.terms]
        self.my_colour = self.introduction[-1].concept if stated else None
        if not stated and (theirs := parse.find("adversaire > etre|jouer > jaune|rouge")):
            self.introduction, self.my_colour = theirs[0].terms, other_colour(theirs[0].terms[-1].concept)
        self._speaks = any(self._is_me(term) for term in self._terms)
        named = next((term.concept for term in self._terms if term.concept in COLOURS and names_a_player(term)), None)
        self.hero = self.actor(parse.head) or (ME if self._speaks else named or ANYONE)

    @staticmethod
    def _is_me(term: Term) -> bool:
        return term.concept in ("je", "moi", "me", "mien") or (term.concept == "mon" and term.beside() != "adversaire")

    @property
    def colour(self) -> str | None:
        """The hero's, if it is known."""
        if self.hero in COLOURS:
            return self.hero
        if self.my_colour and self.hero in (ME, THEM):
            return self.my_colour if self.hero == ME else other_colour(self.my_colour)
        return None

    def is_hero(self, party: str | None) -> bool:
        return party in (None, ANYONE) or self._canonical(party) == self._canonical(self.hero)

    def _canonical(self, party: str | None) -> str | None:
        if party in COLOURS and self._speaks and not self._both_colours_play():
            return ME if party == self.my_colour else THEM
        return party

    def _both_colours_play(self) -> bool:
        return not self.my_colour and len({t.concept for t in self._terms if names_a_player(t)} & {*COLOURS}) > 1

    def actor(self, term: Term, *, human: bool = False) -> str | None:
        """The subject of its clause, or the subject's owner. With `human`, "il" is not a piece."""
        clause = term.clause
        before = term.around(-1)[::-1]
        for each in before:
            if party := self._party(each, human=human):
                return party
            if each.is_verb and not clause.has("ca"):
                break
        if term.concept in (*PIECES, "main", "prise", "rafle", *COLOURS) and (party := self._party(term, human=human)):
            return party
        for each in term.around(1):
            is_subject = each.concept in ("je", "il", "elle", "on") and each.beside(-1) != "que"
            if (
                is_subject
                or each.beside(-1, "le", "mon") in ("pour", "chez", "a")
                or each.concept in ("shadow", "main")
            ) and (party := self._party(each, human=human)):
                return party
        at = self._clauses.index(clause)
        previous = self._clauses[at - 1] if at else None
        if previous is None or previous.sentence != clause.sentence or clause.has("ca"):
            return None
        has_subject = any(each.kind is Kind.NOUN for each in before) or term.kind is Kind.NOUN
        goes_on = clause.has_verb and (not has_subject or any(each.is_verb for each in before))
        return self.actor(previous.terms[-1], human=human) if goes_on or not previous.has_verb else None

    def _party(self, term: Term, *, human: bool) -> str | None:
        concept = term.concept
        if concept in ("je", "moi", "mien"):
            return ME
        if concept == "on":
            return ANYONE
        if names_a_player(term):
            return concept if concept in COLOURS else THEM
        if concept in ("joueur", "sien") or (concept == "autre" and term.beside(-1) == "le" and _stands_alone(term)):
            return THEM
        if concept in ("il", "elle", "lui", "qui"):
            return self._antecedent(term, human=human or concept == "lui" or term.beside(1, "ne", "peut") == "me")
        if term.kind is Kind.NOUN:
            return self._antecedent(term, human=True) if determiner(term) == "son" else self._owner(term)
        return None

    @staticmethod
    def _owner(noun: Term) -> str | None:
        return owner(noun) if noun.concept in (*PIECES, "main") or determiner(noun) == "mon" else None

    def whose(self, piece: Term) -> str | None:
        return self._party(piece, human=True)

    def _antecedent(self, word: Term, *, human: bool) -> str | None:
        for term in self._terms[: self._terms.index(word)][::-1]:
            if names_a_player(term) and term not in self.introduction:
                return term.concept if term.concept in COLOURS else THEM
            agrees = word.concept == "qui" or (term.concept == "pion") == (word.concept == "il")
            if term.concept in PIECES and not human and agrees:
                return self.whose(term) or (self.actor(term) if term.beside(-1, "un", "seulement") == "avoir" else None)
        return THEM if self._speaks or word.concept != "elle" else None
