"""A search from end to end, over every book at hand."""

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from codex.games import GAMES, family
from codex.header import OFFICIAL
from codex.locations import BUNDLED, imported_ids, imported_path, imported_with
from french.errors import ArbitreError
from french.wording import listing, quoted
from indexer import official
from indexer.cache import Source, fingerprint, open_shelf
from indexer.collection import Collection
from indexer.query import Query, read_in, read_query
from indexer.ranking import Ranked, rank
from indexer.shelf import Progress, Shelf
from indexer.snippets import snippet
from indexer.tuning import TUNING
from indexer.wanted import Wanted

if TYPE_CHECKING:
    from codex.model import Book


class Hit(NamedTuple):
    id: str
    game: str
    title: str
    path: list[str]
    snippet: str
    highlights: list[tuple[int, int]]
    text: str
    score: float


class Found(NamedTuple):
    suggestion: str | None
    hits: list[Hit]


def search(collection: Collection, text: str, game: str | None, limit: int, rules: Shelf | None = None) -> Found:
    games = dict.fromkeys([*GAMES, *(card.game for card in collection.cards)]) if game and game not in GAMES else GAMES
    if game and game not in games:
        raise ArbitreError(f"Jeu {quoted(game)} inconnu. Au choix : {listing(games, 'ou')}.")
    query = read_query(text, collection)
    hits = [_hit(ranked, query, collection) for ranked in rank(query, collection, game, limit)]
    if rules is None or (game and "magic" not in family(game)):
        return Found(query.suggestion, hits)
    is_english = official.is_english(text, collection.lexicon, rules.postings)
    if is_english or not hits or "magic" in family(hits[0].game):
        found = _rules(text, query, rules, limit if is_english or not hits else int(TUNING["most_rules"]))
        hits = official.interleaved(hits, found, rules_first=is_english)[:limit]
    return Found(None if is_english else query.suggestion, hits)


def _rules(text: str, query: Query, shelf: Shelf, limit: int) -> list[Hit]:
    terms = official.wanted_terms(text, query)
    within = set.intersection(*map(shelf.with_phrase, query.phrases)) if query.phrases else None
    wanted: Wanted = [(1, [[({term: 1}, 1)]]) for term in terms]
    hits = []
    for number, score in official.rank_rules(terms, shelf.postings, shelf.size, within, limit):
        entry = shelf.stored(number)
        passage, highlights = snippet(entry.title, entry.text, entry.passages, wanted, query.phrases)
        hits.append(Hit(entry.id, "magic", entry.title, entry.path, passage, highlights, entry.text, score))
    return hits


def _hit(ranked: Ranked, query: Query, collection: Collection) -> Hit:
    entry, game = collection.stored(ranked.number), collection.cards[ranked.number].game
    passage, highlights = snippet(entry.title, entry.text, entry.passages, read_in(game, query.ideas), query.phrases)
    return Hit(entry.id, game, entry.title, entry.path, passage, highlights, entry.text, ranked.score)


class Searcher:
    """Keeps the indexes of one user folder open, and follows the edits made to its books."""

    def __init__(self, home: Path) -> None:
        self._home = home
        self._shelves: dict[str, tuple[str, Shelf]] = {}
        self.warnings: list[str] = []

    def search(self, text: str, game: str | None, limit: int, *, with_rules: bool = True) -> Found:
        def attempt(*, rebuild: bool) -> Found:
            collection, rules = self._open(rebuild=rebuild, with_rules=with_rules)
            return search(collection, text, game, limit, rules)

        try:
            return attempt(rebuild=False)
        except ArbitreError:
            raise
        except Exception:  # A damaged index can fail in any way. A real fault fails again, and is seen.
            return attempt(rebuild=True)

    def index(self, book_id: str, progress: Progress) -> None:
        source = self._imported(book_id)._replace(progress=progress)
        open_shelf(self._home / "cache" / "index", source, fingerprint(source))

    def _open(self, *, rebuild: bool, with_rules: bool) -> tuple[Collection, Shelf | None]:
        """With the latest Comprehensive Rules only. A book that no longer opens is left out, with a warning."""
        bundled = Source("_bundled", [BUNDLED / game for game in GAMES], lambda: self._load(list(GAMES)))
        editions = list(imported_with(self._home, OFFICIAL))
        searched = [each for each in imported_ids(self._home) if each not in editions] + editions[-1:] * with_rules
        shelves, self.warnings = {}, []
        for source in (bundled, *map(self._imported, searched)):
            stamp, shelf = self._shelves.get(source.name, ("", None))
            # The bundled books and the code cannot change under a running program.
            current = stamp if source is bundled and stamp else fingerprint(source)
            try:
                if rebuild or shelf is None or stamp != current:
                    shelf = open_shelf(self._home / "cache" / "index", source, current, rebuild=rebuild)
                shelves[source.name] = (current, shelf)
            except ArbitreError as error:
                if source is bundled:
                    raise
                self.warnings.append(str(error))
        self._shelves = shelves
        rules = next((shelves[name][1] for name in editions if name in shelves), None)
        return Collection([shelf for _, shelf in shelves.values() if shelf is not rules]), rules

    def _imported(self, book_id: str) -> Source:
        return Source(book_id, [imported_path(self._home, book_id)], lambda: self._load([book_id]))

    def _load(self, book_ids: list[str]) -> list["Book"]:
        from codex.library import Library  # Only a rebuild reads the books: a search starts sooner without it.

        return [Library(self._home).book(book_id) for book_id in book_ids]
