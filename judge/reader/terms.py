"""What a question is made of once read: terms, the things that they speak of, and clauses."""

from enum import StrEnum


class Kind(StrEnum):
    """The sections of a word list."""

    HARMLESS = "harmless"  # Dropped: politeness and chatter.
    FREE = "free"  # Grammar. Cues may name it, and nothing needs to account for it.
    GRAMMAR = "grammar"  # Negations, modals, question words, comparatives. It must be accounted for.
    THING = "things"  # What a pronoun can stand for, and a quality describe.
    QUALITY = "qualities"
    ACTION = "actions"
    DEED = "deeds"  # An action that only a player takes, so that its "il" is a player.
    NOUN = "nouns"
    LABEL = "labels"  # A noun whose number may follow it: "Acte 2", "prise de 3".
    OTHER = "others"  # Never counted: adverbs, adjectives, set phrases.
    OUTSIDE = "outside"  # What the books do not cover.
    NUMBER = "number"
    STOP = "stop"
    UNKNOWN = "unknown"


ME, THEM = "moi", "lui"


class Thing:
    """A player, or something in play. Each mention of it is a term."""

    def __init__(self, owner: str | None = None, *kinds: str) -> None:
        self.owner = owner  # ME, THEM, or None if the question does not say. A player is its own owner.
        self.kinds = set(kinds)
        self.mentions: list[Term] = []
        self.qualities: list[Term] = []
        self.count: int | None = 1  # None for a plural with no number.
        self.gender = ""
        self.listed_with: Thing | None = None  # The thing before it in "une 2/2, une 1/1 et une 3/3".

    @property
    def is_player(self) -> bool:
        return "joueur" in self.kinds

    @property
    def first_of_list(self) -> "Thing":
        return self.listed_with.first_of_list if self.listed_with else self

    @property
    def stats(self) -> "Term | None":
        return next((term for term in self.mentions if term.concept == "stats"), None)


class Clause:
    def __init__(self, sentence: int, *, subordinate: bool = False) -> None:
        self.sentence, self.subordinate = sentence, subordinate
        self.terms: list[Term] = []
        self.antecedent: Term | None = None  # For a relative clause.
        self.interrogative = False
        self.is_aside = False  # It follows a comma, a colon or a bracket.
        self.subject: Thing | None = None

    def has(self, *concepts: str) -> bool:
        return any(term.concept in concepts for term in self.terms)

    @property
    def has_verb(self) -> bool:
        return any(term.is_verb for term in self.terms)


class Term:
    """A word or set phrase, as a concept of the lexicon, with what the grammar says about it.

    `flags` may hold: passe, passif, nom (an action used as a noun), pluriel, article (its count is only "un"),
    local (negated by "sans" or "non", not by the verb), question (in the clause that asks), inconnu ("je ne sais
    plus"), cite (between quotes), signe ("+1", "-3"), elide (only implied: "il en a 3"), majuscule.
    """

    clause: Clause

    def __init__(self, concept: str, kind: Kind, word: str, start: int, end: int) -> None:
        self.concept, self.kind, self.word, self.start, self.end = concept, kind, word, start, end
        self.index = 0
        self.flags: set[str] = set()
        self.negated = False
        self.count: int | None = None
        self.rank: int | None = None
        self.of: Thing | None = None  # The thing named or described, a noun's holder, or an action's agent.
        self.to: Thing | None = None  # Who or what undergoes it.
        self.means: Thing | None = None  # "Avec ma 2/2".

    @property
    def is_action(self) -> bool:
        return self.kind in (Kind.ACTION, Kind.DEED)

    @property
    def is_modal(self) -> bool:
        return self.concept in ("peut", "doit", "interdit", "facultatif")

    @property
    def is_auxiliary(self) -> bool:
        return self.concept in ("etre", "avoir", "faire", "aller", "vouloir", "venir-de")

    @property
    def is_verb(self) -> bool:
        return self.is_modal or self.is_auxiliary or (self.is_action and not self.flags & {"nom", "epithete"})

    @property
    def is_counted(self) -> bool:
        """Whether it bears a number that a reading must account for."""
        counted = self.count is not None and "article" not in self.flags and not (self.negated and self.count == 0)
        return counted or self.rank is not None

    @property
    def who(self) -> str | None:
        return self.of.owner if self.of else None

    @property
    def stats(self) -> tuple[int, int]:
        """The two numbers of "3/3" or "+1/-1"."""
        power, toughness = self.word.split("/")
        sign = -1 if power[0] == "-" and toughness[0].isdigit() else 1
        return int(power), sign * int(toughness)

    def around(self, step: int) -> list["Term"]:
        """The terms of its clause that follow it (1) or precede it (-1), nearest first."""
        terms = self.clause.terms
        at = terms.index(self)
        return terms[at + 1 :] if step > 0 else terms[:at][::-1]

    def next(self, step: int = 1, *skipping: str) -> "Term | None":
        return next((term for term in self.around(step) if term.concept not in skipping), None)

    def beside(self, step: int = 1, *skipping: str) -> str:
        """The concept of `next`, or ""."""
        term = self.next(step, *skipping)
        return term.concept if term else ""
