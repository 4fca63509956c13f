import threading
from functools import lru_cache
from typing import Any

from codex.locations import home
from french.errors import ArbitreError
from french.tokens import fold
from indexer.search import Searcher
from indexer.tuning import LONGEST_QUERY

_searcher = lru_cache(maxsize=1)(Searcher)
_one_at_a_time = threading.Lock()  # An open index shares its file positions.


def search(query: str, *, game: str | None = None, limit: int = 10) -> dict[str, Any]:
    """The entries that best answer some words or a question: `{query, suggestion, results, warnings}`."""
    return found(query, game, limit, with_rules=True)


def found(query: str, game: str | None, limit: int, *, with_rules: bool) -> dict[str, Any]:
    if len(query) > LONGEST_QUERY:
        raise ArbitreError(f"La recherche fait {len(query)} caractères ; la limite est de 2 000.")
    if not query.strip():
        raise ArbitreError("La recherche est vide : donnez au moins un mot.")
    if limit < 1:
        raise ArbitreError("Le nombre de résultats demandé doit valoir au moins 1.")
    with _one_at_a_time:
        searcher = _searcher(home())
        suggestion, hits = searcher.search(query, fold(game).strip() if game else None, limit, with_rules=with_rules)
        results = [hit._asdict() | {"highlights": [list(span) for span in hit.highlights]} for hit in hits]
        return {"query": query, "suggestion": suggestion, "results": results, "warnings": searcher.warnings}
