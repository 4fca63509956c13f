"""Everything that the site's search script needs: the same weights and analyser tables as the terminal's."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise
from typing import Any

from codex.games import COMPANIONS, GAMES
from codex.model import Book, latest_edition
from french import spelling, stems, tokens
from french.stopwords import STOPWORDS
from indexer import analyser, snippets, tuning
from indexer.documents import Document, prepare


def export_index(books: list[Book]) -> dict[str, Any]:
    documents, tables = prepare([book for book in books if not book.is_official])
    edition = latest_edition(books)
    rules = edition and _packed(prepare([edition])[0]) | {"stopwords": sorted(tuning.ENGLISH_STOPWORDS)}
    return {
        "language": {
            "token": tokens.TOKEN_PATTERN,
            "foldings": tokens.FOLDINGS,
            "stopwords": sorted(STOPWORDS),
            "pluralRules": stems.PLURAL_RULES,
            "suffixRules": stems.SUFFIX_RULES,
            "fixed": list(stems.FIXED.items()),
            "merged": list(stems.MERGED.items()),
            "soundRules": spelling.SOUND_RULES,
            "die": [analyser.DIE, analyser.DIE_SPELLINGS, analyser.BEFORE_DIE, analyser.AFTER_DIE],
            "phrase": analyser.PHRASE_PATTERN,
            "stats": [analyser.STATS_PATTERN, analyser.STATS_MEANING],
            "passage": snippets.PASSAGE_PATTERN,
        },
        "tuning": tuning.TUNING,
        "longestQuery": tuning.LONGEST_QUERY,
        "games": list(GAMES),
        "companions": list(COMPANIONS.items()),
        "cards": [[card.game, "|".join(card.names), card.title_words] for card in tables.cards],
        "synonyms": [synonym for each in tables.synonyms.values() for synonym in each],
        "words": [
            _front_coded(_spelt(each.folded, each.written) for each in tables.words),
            _characters(each.prominence for each in tables.words),
        ],
        "official": rules,
        **_packed(documents),
    }


def _packed(documents: list[Document]) -> dict[str, Any]:
    """Like values stand together, and entry numbers become gaps: both compress better."""
    postings: dict[str, list[tuple[int, int]]] = defaultdict(list)
    for number, document in enumerate(documents):
        for term, weight in document.weights.items():
            postings[term].append((number, weight))
    terms = sorted(postings)
    lists = [postings[term] for term in terms]
    gaps = ([after - before for (before, _), (after, _) in pairwise([(0, 0), *each])] for each in lists)
    entries = [(entry.id, entry.title, entry.path, entry.text) for entry, _, _ in documents]
    return {
        "postings": [
            _front_coded(terms),
            " ".join(map(_characters, gaps)),
            _characters(weight for each in lists for _, weight in each),
        ],
        "entries": list(zip(*entries, strict=True)),
    }


def _characters(numbers: Iterable[int]) -> str:
    """One for each, from "#" on, leaving out the surrogates. assets/search/packing.js undoes this."""
    return "".join(chr(code if code < 0xD800 else code + 0x800) for code in (number + 35 for number in numbers))


def _front_coded(words: Iterable[str]) -> str:
    """Each starts with a digit: how many characters it shares with the one before."""
    pairs = pairwise(["", *words])
    shared = ((max(n for n in range(min(9, len(word)) + 1) if last.startswith(word[:n])), word) for last, word in pairs)
    return " ".join(f"{size}{word[size:]}" for size, word in shared)


def _spelt(folded: str, written: str) -> str:
    return written if tokens.fold(written) == folded else f"{written}|{folded}"
