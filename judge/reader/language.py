"""A game's words and readings, put to work on a question."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from judge.engine.lazy import lazy
from judge.reader import cues, rephrasing
from judge.reader.asks import Question
from judge.reader.cues import Matcher, heads
from judge.reader.lexicon import Lexicon
from judge.reader.readings import Parse, Reading
from judge.reader.rephrasing import Rephrasing, Wording
from judge.reader.scene import MOST_TERMS, Scene, scenes
from judge.reader.spelling import Word, cut
from judge.reader.terms import ME, Kind, Term

_MOST_REPHRASINGS = 5
_A_TYPO = "joueurr"


class Obsolete(NamedTuple):
    """A rule that no longer exists. A question in which the cue is found is told so."""

    cue: str
    text: str
    entry: str


class Language:
    """`declared` is only called once a question is found to be in this language: importing readings is slow."""

    def __init__(self, game: str, lexicon: Lexicon, declared: Callable[[str], list[Any]]) -> None:
        self.game, self.lexicon, self._declared = game, lexicon, declared

    @lazy
    def readings(self) -> list[Reading]:
        return self._declared("READINGS")

    @lazy
    def obsolete(self) -> list[Obsolete]:
        return self._declared("OBSOLETE")

    @lazy
    def rephrasings(self) -> list[Rephrasing]:
        return self._declared("REPHRASINGS")

    @lazy
    def snares(self) -> list[str]:
        return self._declared("SNARES")

    @lazy
    def _aside(self) -> str:
        return ",".join(self._declared("ASIDE"))

    @lazy
    def _by_head(self) -> dict[str, list[int]]:
        found: dict[str, list[int]] = {}
        for at, reading in enumerate(self.readings):
            for concept in heads(",".join(cue for ask in reading.asks for cue in (ask.cue, ask.opposite))):
                found.setdefault(concept, []).append(at)
        return found

    def prepare(self) -> Iterator[None]:
        """Do now, a little at a time, the work that questions would do on first use."""
        for reading in self.readings:
            asked = [cue for ask in reading.asks for cue in (ask.cue, ask.opposite)]
            for cue in (*asked, reading.about, reading.unless, reading.context, self._aside):
                cues.compiled(cue)
            yield
        for pattern in [*self.snares, *(part for rule in self.rephrasings for part in (rule.said, rule.only))]:
            rephrasing.compiled(pattern)
        yield
        self.lexicon.read(cut(_A_TYPO), _A_TYPO, mend=True)
        list(self._by_head)

    def parses(self, scene: Scene) -> Iterator[Parse]:
        if scene.focus:
            question = Question(scene, self._aside)
            for at in sorted({at for concept in scene.by_concept for at in self._by_head.get(concept, ())}):
                yield from self.readings[at].parses(question)


class Hearing:
    """One question in one game's language. `named` is the game that the user chose, which cues may look for."""

    def __init__(self, language: Language, words: Sequence[Word], text: str, named: str | None) -> None:
        self.language, self.text, self._named = language, text, named
        self._words = words
        self.terms, self.slips = language.lexicon.read(words, text, mend=False)

    def mend(self) -> None:
        """Correct what looks like typos. It is slow, so only worth it when no language knows every word."""
        self.terms, self.slips = self.language.lexicon.read(self._words, self.text, mend=True)

    def rephrased(self) -> Iterator["Hearing"]:
        """The same question, each time a little plainer."""
        hearing, left = self, _MOST_REPHRASINGS if len(self.terms) <= MOST_TERMS else 0
        for rule in self.language.rephrasings:
            while left and (text := hearing._wording.rephrased(rule)):
                hearing, left = Hearing(self.language, cut(text), text, self._named), left - 1
                if self.slips:
                    hearing.mend()
                yield hearing

    @lazy
    def _wording(self) -> Wording:
        return Wording(self.terms, self.text)

    @lazy
    def snared(self) -> list[Term]:
        """The words of a construction that the readings would pass over."""
        return [term for pattern in self.language.snares for term in self._wording.found(pattern)]

    @property
    def unknown(self) -> list[Term]:
        return [term for term in self.terms if term.kind is Kind.UNKNOWN]

    @property
    def faults(self) -> tuple[int, int]:
        return len(self.unknown), len(self.slips)

    @lazy
    def scenes(self) -> list[Scene]:
        if len(self.terms) > MOST_TERMS:
            return []
        chosen = [Term(self._named, Kind.FREE, "", 0, 0), Term(".", Kind.STOP, "", 0, 0)] if self._named else []
        return list(scenes([*chosen, *self.terms], self.text))

    @lazy
    def parses(self) -> list[Parse]:
        """With an unknown word none can be whole, so the likeliest scene is enough to suggest checks."""
        considered = self.scenes[:1] if self.unknown else self.scenes
        return [parse for scene in considered for parse in self.language.parses(scene)]

    @property
    def whole(self) -> list[Parse]:
        return [] if self.unknown or self.snared else [parse for parse in self.parses if parse.is_whole]

    @property
    def whole_once_rephrased(self) -> list[Parse]:
        """Those of the plainest wording that has any."""
        return next(filter(None, (hearing.whole for hearing in reversed(list(self.rephrased())))), [])

    @lazy
    def obsolete(self) -> list[Obsolete]:
        matchers = [Matcher(scene, ME, lambda _: True) for scene in self.scenes[:1]]
        return [rule for matcher in matchers for rule in self.language.obsolete if any(matcher.matches(rule.cue))]
