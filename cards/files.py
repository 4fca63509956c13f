"""Tell a card file's layout by its content, and stream its cards."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any

import ijson

from cards.records import Record, from_mtgjson, from_scryfall
from cards.stream import CHUNK, Stream, opened
from french.errors import ArbitreError

Event = tuple[str, str, Any]

ATOMIC, PRINTINGS, SET = "MTGJSON AtomicCards", "MTGJSON AllPrintings", "MTGJSON Set"
ARRAY, LINES, PAGE = "Scryfall JSON", "Scryfall JSON Lines", "Scryfall List"
_OPTIONS = {"use_float": True, "buf_size": CHUNK, "multiple_values": True}
_PREFIXES = {ARRAY: "item", LINES: "", PAGE: "data.item", SET: "data.cards.item"}
_MOST_EVENTS = 2_000_000  # A set's boosters and decks may come before its cards.


class CardFile:
    """The counts, `formats` and `date` are complete once `records` has been read to its end."""

    def __init__(self, path: Path) -> None:
        self.path, self.date, self.is_dated = path, "", False
        self.skipped_count = self.first_skipped = 0  # Unreadable objects, and the rank of the first.
        self.formats: set[str] = set()
        self.kind = self._kind()

    def _kind(self) -> str:
        with opened(self.path) as stream:
            for _, (prefix, event, value) in zip(range(_MOST_EVENTS), ijson.parse(stream, **_OPTIONS), strict=False):
                if prefix == "meta.date":
                    self._date(value)
                elif event == "start_array" and prefix in ("", "data", "data.cards"):
                    return {"": ARRAY, "data": PAGE, "data.cards": SET}[prefix]
                elif prefix in ("oracle_id", "type_line", "card_faces"):
                    return LINES
                elif event == "start_array" and re.fullmatch(r"data\.[^.]+\.cards", prefix):
                    return PRINTINGS
                elif re.fullmatch(r"data\.(?!(?:decks|sealedProduct|tokens)\.).+\.item\.(?:layout|types)", prefix):
                    return ATOMIC
        raise ArbitreError(f"{self.path} n'est un fichier de cartes ni de MTGJSON ni de Scryfall.")

    def _date(self, text: object) -> None:
        with suppress(ValueError):
            self.date, self.is_dated = date.fromisoformat(str(text)[:10]).isoformat(), True

    def records(self, on_progress: Callable[[int], object]) -> Iterator[Record]:
        read, newest = from_mtgjson if self.kind.startswith("MTGJSON") else from_scryfall, ""
        today = date.today().isoformat()
        with opened(self.path, on_progress) as stream:
            for rank, data in enumerate(self._objects(stream), 1):
                stream.rest()
                try:
                    record = read(data)
                except (AttributeError, KeyError, TypeError, ValueError, OverflowError):
                    self.skipped_count += 1
                    self.first_skipped = self.first_skipped or rank
                    continue
                if record:
                    self.formats.update(record.card.legalities or ())
                    newest = max(newest, record.released) if record.released <= today else newest
                    yield record
        if not self.is_dated:
            self._date_otherwise(newest)

    def _objects(self, stream: Stream) -> Iterator[Any]:
        if self.kind == ATOMIC:
            for _, faces in ijson.kvitems(stream, "data", **_OPTIONS):
                yield from faces if isinstance(faces, list) else [faces]
        elif self.kind == PRINTINGS:
            yield from ijson.items(_as_one_set(ijson.parse(stream, **_OPTIONS), stream), "cards.item")
        else:
            yield from ijson.items(stream, _PREFIXES[self.kind], **_OPTIONS)

    def _date_otherwise(self, newest: str) -> None:
        """MTGJSON's `meta` may follow the cards. Scryfall dates only the file's name."""
        if self.kind.startswith("MTGJSON"):
            with opened(self.path) as stream:
                for prefix, _, value in ijson.parse(stream, **_OPTIONS):
                    stream.rest()
                    if prefix == "meta.date":
                        self._date(value)
        elif stamp := re.search("-(20[0-9]{6})[0-9]{6}", self.path.name):
            self._date(stamp[1])
        if not self.is_dated:
            self._date(newest)
            self.is_dated = False


def _as_one_set(events: Iterator[Event], stream: Stream) -> Iterator[Event]:
    """The events of every set's cards, without the set's code in their prefix."""
    start = ""
    for prefix, event, value in events:
        if start and prefix.startswith(start):
            yield prefix[len(start) - len("cards.item") :], event, value
            continue
        stream.rest()
        if prefix == "data" and event == "map_key":
            start = f"data.{value}.cards.item"
