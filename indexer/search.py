"""A search from end to end, over every book at hand."""

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from codex.games import GAMES
from codex.locations import BUNDLED, imported_ids, imported_path
from french.errors import ArbitreError
from french.wording import listing, quoted
from indexer.cache import Source, fingerprint, open_shelf
from indexer.collection import Collection
from indexer.query import Query, read_in, read_query
from indexer.ranking import Ranked, rank
from indexer.shelf import Shelf
from indexer.snippets import snippet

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


def search(collection: Collection, text: str, game: str | None, limit: int) -> Found:
    games = dict.fromkeys([*GAMES, *(card.game for card in collection.cards)]) if game and game not in GAMES else GAMES
    if game and game not in games:
        raise ArbitreError(f"Jeu {quoted(game)} inconnu. Au choix : {listing(games, 'ou')}.")
    query = read_query(text, collection)
    return Found(query.suggestion, [_hit(ranked, query, collection) for ranked in rank(query, collection, game, limit)])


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

    def search(self, text: str, game: str | None, limit: int) -> Found:
        try:
            return search(self.collection(), text, game, limit)
        except ArbitreError:
            raise
        except Exception:  # A damaged index can fail in any way. A real fault fails again, and is seen.
            return search(self.collection(rebuild=True), text, game, limit)

    def collection(self, *, rebuild: bool = False) -> Collection:
        """A book that no longer opens is left out, with a warning."""
        bundled = Source("_bundled", [BUNDLED / game for game in GAMES], lambda: self._load(list(GAMES)))
        sources = [bundled, *map(self._imported, imported_ids(self._home))]
        shelves, self.warnings = {}, []
        for source in sources:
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
        return Collection([shelf for _, shelf in shelves.values()])

    def _imported(self, book_id: str) -> Source:
        return Source(book_id, [imported_path(self._home, book_id)], lambda: self._load([book_id]))

    def _load(self, book_ids: list[str]) -> list["Book"]:
        from codex.library import Library  # Only a rebuild reads the books: a search starts sooner without it.

        return [Library(self._home).book(book_id) for book_id in book_ids]
