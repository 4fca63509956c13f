"""What the index holds for each official rule: its English terms, and the French ones that lead to it."""

from collections import Counter, defaultdict

from codex.bundled import bundled_book, vocabulary
from codex.citations import parents
from codex.games import family
from codex.model import Book, Entry
from codex.official.cited import Cited
from indexer.analyser import analyse, terms
from indexer.documents import Document
from indexer.lexicon import word_list
from indexer.tables import Card, Tables
from indexer.tuning import ENGLISH_STOPWORDS

_IN_TEXT, _IN_TITLE, _IN_HEADING, _CITED, _OWN_NUMBER = 50, 45, 20, 35, 100
_USUAL_LENGTH = 30
_IN_EXAMPLE = 0.2
_MOST_RULES = 150  # A commoner term is kept only where it weighs most: it tells little, and would slow every search.

Names = dict[str, list[tuple[list[str], list[str]]]]  # By first term: an English name's terms, and the French ones.


def prepare_official(book: Book) -> tuple[list[Document], Tables]:
    names, citing = _english_names(), _citing_titles(book)
    weights = [_weights(entry, names, citing.get(entry.number, set())) for entry in book]
    holders: dict[str, list[tuple[int, int]]] = defaultdict(list)
    for number, own in enumerate(weights):
        for term, weight in own.items():
            holders[term].append((-weight, number))
    for term, found in holders.items():
        for _, number in sorted(found)[_MOST_RULES:]:
            del weights[number][term]
    card = Card(book.game, [], "")
    return [Document(entry, own, card) for entry, own in zip(book, weights, strict=True)], Tables([], {}, word_list([]))


def _english_names() -> Names:
    names: Names = defaultdict(list)
    for game in family("magic"):
        for french, english in vocabulary(game, english_only=True).items():
            for spoken in filter(None, ([word.term for word in analyse(name)] for name in english)):
                names[spoken[0]].append((spoken, terms(french)))
    return names


def _citing_titles(book: Book) -> dict[str, set[str]]:
    """« Mal d'invocation » leads to the rule that its entry cites first."""
    cited, titles = Cited.of(book), defaultdict(set)
    for entry in (entry for game in family("magic") for entry in bundled_book(game) if entry.kind == "regle"):
        for number in entry.rules[:2]:
            titles[cited.rule(number)["number"] or "none"].update(terms(entry.title))
    return titles


def _terms(text: str, names: Names) -> list[str]:
    words = analyse(text)
    spoken = [word.term for word in words]
    french = [
        term
        for at, first in enumerate(spoken)
        for name, meaning in names.get(first, ())
        if spoken[at : at + len(name)] == name
        for term in meaning
        if term not in name
    ]
    return [*(word.term for word in words if not word.stop and word.folded not in ENGLISH_STOPWORDS), *french]


def _weights(entry: Entry, names: Names, citing: set[str]) -> dict[str, int]:
    rule, _, examples = entry.text.partition("\n\nExample:")
    counts: dict[str, float] = dict(Counter(_terms(rule, names)))
    saturation = 0.5 + 0.5 * sum(counts.values()) / _USUAL_LENGTH
    for term in _terms(examples, names):
        counts.setdefault(term, _IN_EXAMPLE)
    weights: dict[str, float] = defaultdict(
        float, {term: _IN_TEXT * n / (n + saturation) for term, n in counts.items()}
    )
    title = entry.title.removeprefix(entry.number).strip()
    is_its_own = entry.kind == "glossary" or title == entry.text
    for term in (named := set(_terms(title, names))):
        weights[term] += _IN_TITLE / max(1, len(named) / 2) if is_its_own else _IN_HEADING
    for term in citing:
        weights[term] += _CITED
    if entry.number:
        weights |= dict.fromkeys(parents(entry.number)[:1], 0.8 * _OWN_NUMBER) | {entry.number: _OWN_NUMBER}
    return {term: max(1, min(100, round(weight))) for term, weight in weights.items()}
