"""For an answer, the texts that the user has imported: the official rules, the authors' own lines, cards."""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from codex.header import ORIGINAL_OF
from codex.locations import home, imported_with, store_path
from codex.official.cited import latest
from french.errors import ArbitreError

if TYPE_CHECKING:
    from judge.cards.card import Named

Json = dict[str, Any]


def official_rules(numbers: Iterable[str]) -> list[Json]:
    cited = list(dict.fromkeys(numbers))
    edition = latest(home()) if cited else None
    return [edition.rule(number) for number in cited] if edition else []


def author_lines(entry_id: str) -> list[Json]:
    game = entry_id.partition("/")[0]
    for book_id, header in reversed(imported_with(home(), ORIGINAL_OF).items()):
        if header[ORIGINAL_OF] == game:
            from codex.bundled import bundled_book
            from codex.library import Library
            from codex.originals import Originals

            with suppress(ArbitreError, KeyError):  # `books` and search say why a book does not open.
                return Originals([Library(home()).book(book_id)]).of(bundled_book(game).entries[entry_id])
    return []


def look_up_cards(keys: Sequence[str]) -> "dict[str, list[Named]]":
    if not os.path.exists(store_path(home())):  # noqa: PTH110 - unlike Path's, it never raises
        return {}
    from cards.store import opened_store

    with opened_store(home()) as store:
        return store.lookup(keys) if store else {}


def with_sources(ruling: Json) -> Json:
    """The author is quoted where the text is disputed, or was settled by the head judge."""
    numbers = (rule["number"] for step in ruling["steps"] for rule in step["rules"])
    points = list(dict.fromkeys(each["ambiguity"] for each in (*ruling["readings"], *ruling["house"])))
    lines: dict[int, Json] = {}
    if points and imported_with(home(), ORIGINAL_OF):
        from judge.catalogue import all_ambiguities

        lines = {each["line"]: each for point in points for each in author_lines(all_ambiguities()[point].entry)}
    return ruling | {"official_rules": official_rules(numbers), "author_lines": list(lines.values())}
