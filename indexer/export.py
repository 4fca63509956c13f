"""Everything that the site's search script needs: the same weights and analyser tables as the terminal's."""

from collections import defaultdict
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
        "cards": tables.cards,
        "synonyms": list(tables.synonyms.items()),
        "words": [tables.words.folded, tables.words.written, tables.words.prominence],
        "official": rules,
        **_packed(documents),
    }


def _packed(documents: list[Document]) -> dict[str, Any]:
    postings: dict[str, list[int]] = defaultdict(list)
    last: dict[str, int] = {}
    for number, document in enumerate(documents):
        for term, weight in document.weights.items():
            postings[term] += [number - last.get(term, 0), weight]  # Gaps compress better than numbers.
            last[term] = number
    return {
        "postings": list(postings.items()),
        "entries": [[entry.id, entry.title, entry.path, entry.text] for entry, _, _ in documents],
    }
