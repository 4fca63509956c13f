"""What the index holds for each entry: how strongly it is about each term, and the names that it goes by."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from codex.bundled import vocabulary
from codex.citations import parents
from codex.games import GAMES
from codex.model import Book, Entry
from french.stems import singular
from french.tokens import fold
from indexer.analyser import DIE, analyse, spellings, terms
from indexer.lexicon import Spelling, word_list
from indexer.tables import Card, Synonym, Tables

# A term's weight in an entry, out of 100, adds up where it stands.
_IN_TITLE, _IN_ALIAS, _IN_SUMMARY, _IN_TEXT = 22, 16, 14, 48

# What one occurrence counts for, by the box that holds it. Examples mention many things in passing.
_OCCURRENCE = {"": 1.0, "exemple": 0.3, "reprise": 0.25, "erratum": 0.4}
_OTHER_OCCURRENCE = 0.6
_USUAL_LENGTH = 90

# Pages that touch on everything must not hide the entry that states the rule.
_PRIOR = {"guide": 0.6, "aide": 0.4, "glossaire": 0.4}
_HEIR_PRIOR = 0.85
_ORIGINAL_PRIOR = 0.4  # Our entry quotes the original, and says where it is wrong.


class Document(NamedTuple):
    entry: Entry
    weights: dict[str, int]
    card: Card


def prepare(books: list[Book]) -> tuple[list[Document], Tables]:
    if books[0].is_official:
        from indexer.official_documents import prepare_official

        return prepare_official(books[0])
    documents = list(_documents(books))
    vocabularies = {book.id: vocabulary(book.id) for book in books if book.id in GAMES}
    names = [name for concepts in vocabularies.values() for variants in concepts.values() for name in variants]
    words = _spellings(documents, [*names, *(_surroundings(book) for book in books)])
    return documents, Tables([document.card for document in documents], _synonyms(vocabularies), word_list(words))


def _documents(books: Iterable[Book]) -> Iterator[Document]:
    for book in books:
        context = f"{book.introduction} {book.title}"
        for chapter in book.chapters:
            context += f" {chapter.introduction}"
            for entry in chapter.entries:
                yield _document(entry, context, _ORIGINAL_PRIOR if book.original_of else 1)
                context = ""  # An introduction is found through the entry that follows it.


def _document(entry: Entry, context: str, book_prior: float) -> Document:
    names = [list(dict.fromkeys(terms(name))) for name in (entry.title, *entry.aliases)]
    counts = _occurrences(entry)
    length = sum(counts.values())
    for term in [*terms(f"{context} {' '.join(entry.path)}"), *(term for name in names for term in name)]:
        counts[term] = max(counts.get(term, 0), 0.3)

    saturation = 0.5 + 0.5 * length / _USUAL_LENGTH
    weights = {term: _IN_TEXT * count / (count + saturation) for term, count in counts.items()}
    prior = book_prior * _PRIOR.get(entry.kind, _HEIR_PRIOR if entry.inherits else 1)
    for term in terms(entry.summary):
        weights[term] = _IN_TEXT * counts[term] / (counts[term] + saturation) + _IN_SUMMARY
    for term in {term for name in names[1:] for term in name}:
        weights[term] += _IN_ALIAS
    for term in names[0]:
        weights[term] += _IN_TITLE
    for term, weight in _citations(entry):
        weights[term] = max(weights.get(term, 0), weight)

    title_words = " ".join(singular(word.folded) for word in analyse(entry.title) if not word.stop)
    card = Card(entry.game, list(dict.fromkeys(" ".join(name) for name in names)), title_words)
    return Document(entry, {term: max(1, round(weight * prior)) for term, weight in weights.items()}, card)


def _occurrences(entry: Entry) -> dict[str, float]:
    counts: dict[str, float] = {}
    for block in entry.blocks:
        worth = _OCCURRENCE.get(block.box, _OTHER_OCCURRENCE)
        for term, times in Counter(terms(f"{block.title}\n{block.text}")).items():
            counts[term] = counts.get(term, 0) + worth * times
        for term in terms(block.label):
            counts.setdefault(term, 0.1)
    return counts


def _citations(entry: Entry) -> Iterator[tuple[str, float]]:
    """An entry's first numbers are its subject; later ones are side remarks."""
    for rank, number in enumerate(entry.rules):
        weight = 60 + 40 / (rank + 1) - min(len(entry.rules), 10)
        yield number, weight
        for parent in parents(number):
            yield parent, weight * 0.8


def _surroundings(book: Book) -> str:
    chapters = (f"{chapter.title}\n{chapter.introduction}" for chapter in book.chapters)
    return "\n".join([book.title, book.introduction, *chapters])


def _synonyms(vocabularies: dict[str, dict[str, list[str]]]) -> dict[str, list[Synonym]]:
    synonyms: dict[str, list[Synonym]] = defaultdict(list)
    for game, concepts in vocabularies.items():
        for concept, variants in concepts.items():
            meaning = terms(concept)
            for variant in variants:
                spoken = [word.term for word in analyse(variant)]
                synonym = (" ".join(spoken), game, " ".join(meaning))
                if meaning and terms(variant) not in ([], meaning) and synonym not in synonyms[spoken[0]]:
                    synonyms[spoken[0]].append(synonym)
    return dict(synonyms)


def _spellings(documents: list[Document], other_texts: list[str]) -> Iterator[Spelling]:
    """Each word in its most frequent written form."""
    prominence: dict[str, int] = {}
    for document in documents:
        for term, weight in document.weights.items():
            prominence[term] = max(weight, prominence.get(term, 0))
    entries = (document.entry for document in documents)
    forms: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    texts = [*(text for entry in entries for text in (entry.title, entry.text, *entry.aliases)), *other_texts]
    for (word, term), times in Counter(chain.from_iterable(map(spellings, texts))).items():
        if term and fold(word).isalpha():
            forms[fold(word), term][word.lower()] += times
    for (folded, term), written in forms.items():
        yield Spelling(folded, DIE if term == DIE else written.most_common(1)[0][0], prominence.get(term, _IN_TEXT))
