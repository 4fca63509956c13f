"""Words and set phrases, as the concepts that they stand for.

A word list has `[sections]`, named by `Kind`, of lines `concept: phrase, phrase…`. A phrase stands for all its
inflections, and the longest phrase wins. `one+other: phrase` makes two terms of one phrase. A line without a concept,
in `[harmless]`, lists words to drop.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from french.lemmas import lemmas
from french.tokens import fold
from judge.engine.lazy import lazy
from judge.reader.spelling import ELISIONS, NUMERALS, Word
from judge.reader.terms import Kind, Term
from judge.reader.typos import Speller

_NORMAL = NUMERALS | ELISIONS
_GLUED = re.compile(r"(?<=[0-9])(?=[a-z]{2})")
_SEPARATORS = str.maketrans("'-", "  ")
_LITERALS = {
    "cost": ("symboles", Kind.NOUN),
    "modifier": ("modif", Kind.QUALITY),
    "stats": ("stats", Kind.THING),
    "signed": ("nombre", Kind.NUMBER),
    "odd": ("illisible", Kind.UNKNOWN),
}

# Concepts joined by "+", or the words of the book's term that a search vocabulary's variant stands for.
Meaning = str | tuple[str, ...]


def entries(word_list: str) -> Iterator[tuple[Kind, str, list[str]]]:
    """Each line's section, concept and phrases."""
    kind, concept = Kind.OTHER, ""
    for line in fold(word_list).splitlines():
        if line.startswith("["):
            kind, concept = Kind(line.strip("[]")), ""
        elif line.strip() and not line.startswith("#"):
            if not line.startswith(" ") and kind is not Kind.HARMLESS:
                concept, _, line = line.partition(":")
            yield kind, concept, line.translate(_SEPARATORS).split(",")


def phrase_words(phrase: str) -> tuple[str, ...]:
    return tuple([_NORMAL.get(word, word) for word in phrase.split()])


class Lexicon:
    """Of two word lists that have the same phrase, the later wins. The search vocabulary only fills gaps."""

    def __init__(self, word_lists: Iterable[str], vocabulary: Mapping[str, Sequence[str]]) -> None:
        self.kinds: dict[str, Kind] = {"": Kind.HARMLESS, **dict(_LITERALS.values()), "rang": Kind.NUMBER}
        self.phrases: dict[tuple[str, ...], Meaning] = {}
        for term, variants in vocabulary.items():
            meant, *others = map(phrase_words, _plain(",".join([term, *variants])).split(","))
            self.phrases |= dict.fromkeys(others, meant)
        for word_list in word_lists:
            for kind, concept, phrases in entries(word_list):
                self.kinds.setdefault(concept, kind)
                for phrase in phrases:
                    self.phrases[phrase_words(phrase)] = concept
        self.phrases.pop((), None)
        self._starts = {phrase[:size] for phrase in self.phrases if len(phrase) > 1 for size in range(1, len(phrase))}

    def read(self, words: Sequence[Word], text: str, *, mend: bool) -> tuple[list[Term], list[tuple[str, str]]]:
        """The terms, harmless words left out, and each slip that was corrected."""
        words, slips, terms, at = list(words), [], [], 0
        while at < len(words):
            size, concepts = self._longest(words, at)
            if mend and size < 2 and (mended := self._mended(words, at, text, known=bool(size))):
                slips.append((text[mended.start : mended.end], mended.word))
                continue
            first, last = words[at], words[at + max(size, 1) - 1]
            made = [Term(concept, self.kinds[concept], first.word, first.start, last.end) for concept in concepts]
            terms += [term for term in made if term.concept] if size else [_literal(first)]
            at += max(size, 1)
        return terms, slips

    def _longest(self, words: Sequence[Word], at: int, depth: int = 0) -> tuple[int, list[str]]:
        """Among phrases of one length, the one nearest to the words as typed."""
        found: tuple[int, list[str]] = (0, [])
        starts: list[tuple[str, ...]] = [()]
        for size, word in enumerate(words[at : at + 12], 1):
            forms = lemmas(word.word) if word.kind != "stop" else ()
            phrases = [(*start, form) for start in starts for form in forms]
            meanings = (self._concepts(self.phrases[phrase], depth) for phrase in phrases if phrase in self.phrases)
            if concepts := next(filter(None, meanings), None):
                found = size, concepts
            if not (starts := [phrase for phrase in phrases if phrase in self._starts]):
                break
        return found

    def _concepts(self, meaning: Meaning, depth: int) -> list[str]:
        """A vocabulary's variant means what its term means, if that can be read whole."""
        if isinstance(meaning, str):
            return meaning.split("+")
        words, at = [Word("word", word, 0, 0) for word in meaning], 0
        concepts: list[str] = []
        while at < len(words):
            size, found = self._longest(words, at, depth + 1) if depth < 2 else (0, [])
            if not size:
                return []
            concepts, at = concepts + found, at + size
        return concepts

    def _mended(self, words: list[Word], at: int, text: str, *, known: bool) -> Word | None:
        """Correct, in place, an unknown word here or one that would go on a phrase that starts here."""
        for place in range(at + known, min(at + 3, len(words))):
            word = words[place]
            if place > at and not any((form,) in self._starts for form in lemmas(words[at].word)):
                break
            if word.kind != "word" or not word.word.isalpha() or self._is_known(word.word) or _is_name(word, text):
                continue
            near = self._speller.corrections(word.word)
            options = [[*words[:place], word._replace(word=each), *words[place + 1 :]] for each in near]
            readings = [(self._longest(option, at), option) for option in options]
            readings = [(found, option) for found, option in readings if found[0] > place - at]
            if len({tuple(concepts) for (_, concepts), _ in readings}) == 1:
                words[:] = readings[0][1]
                return words[place]
        return None

    def _is_known(self, word: str) -> bool:
        return any(form in self._words for form in lemmas(word))

    @lazy
    def _speller(self) -> Speller:
        return Speller(self._words)

    @lazy
    def _words(self) -> frozenset[str]:
        return frozenset([word for phrase in self.phrases for word in phrase])


def _plain(phrases: str) -> str:
    return _GLUED.sub(" ", fold(phrases).translate(_SEPARATORS))


def _is_name(word: Word, text: str) -> bool:
    """A capital inside a sentence may be a card's name, which must not be mistaken for a word near it."""
    return text[word.start : word.end].istitle() and text[: word.start].rstrip()[-1:] not in ("", ".", "!", "?")


def _literal(word: Word) -> Term:
    concept, kind = _LITERALS.get(word.kind, _LITERALS["odd"])
    if word.kind == "stop":
        concept, kind = word.word, Kind.STOP
    elif word.kind == "word" and re.fullmatch("[0-9]+e?", word.word):
        concept, kind = "rang" if word.word.endswith("e") else "nombre", Kind.NUMBER
    term = Term(concept, kind, word.word, word.start, word.end)
    if concept == "rang":
        term.rank = int(word.word[:-1])
    elif concept == "nombre":
        term.count = int(word.word)
        term.flags |= {"signe"} if word.kind == "signed" else set()
    return term
