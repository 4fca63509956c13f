from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from arbitre._digest import cached_digest
from arbitre._house import read_house
from arbitre._sources import look_up_cards, with_sources
from codex.games import GAMES
from codex.header import OFFICIAL
from codex.locations import home, imported_ids, imported_with
from french.errors import ArbitreError
from judge.asking import front
from judge.asking.asker import Asker
from judge.cards.card import Named
from judge.engine.readings import House


def ask(question: str, *, game: str | None = None, facts: Mapping[str, Any] | None = None) -> dict[str, Any]:
    """A ruling on a question in French. `facts` answer what `missing` asked for, or correct what was read."""
    notices = []
    hits = cache(_hits)  # The reader may already have searched for the question.

    def entries(words: str, game: str | None) -> list[str]:
        return [hit["id"] for hit in hits(words, game)]

    def look_up(keys: Sequence[str]) -> Mapping[str, Sequence[Named]]:
        try:
            return look_up_cards(keys)
        except ArbitreError as error:  # Most questions name no card, and must still be answered.
            notices.append(str(error))
            return {}

    ruling = front.ask(_asker(home()), question, game, {} if facts is None else facts, _house(), entries, look_up)
    if game is None and ruling["status"] in ("not_understood", "not_covered") and _has_club_books():
        # The reader knows the bundled books alone, but the answer may be in one that the user imported.
        best = (hit for hit in hits(question, None)[:1] if hit["id"].partition("/")[0] not in GAMES)
        links = [{"kind": "entry", "id": hit["id"], "title": hit["title"]} for hit in best]
        ruling["related"] = [*links, *ruling["related"]]
    return with_sources(ruling) | {"notices": [*ruling["notices"], *notices]}


def _house() -> House:
    stored = read_house()
    if not stored.readings:
        return House({}, stored.notes)
    from arbitre._checks import house_readings

    return House(house_readings(), stored.notes)


def _hits(words: str, game: str | None) -> list[dict[str, Any]]:
    from arbitre._search import found

    return list(found(words[: front.LONGEST_QUESTION], game, 5, with_rules=False)["results"])


def _has_club_books() -> bool:
    return bool(set(imported_ids(home())) - set(imported_with(home(), OFFICIAL)))


@lru_cache(maxsize=1)
def _asker(home: Path) -> Asker:
    return Asker(cached_digest(home))
