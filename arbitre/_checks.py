from collections.abc import Mapping
from copy import deepcopy
from functools import cache
from typing import Any

from arbitre._house import read_house
from arbitre._sources import look_up_cards, with_sources
from codex.bundled import bundled_books, vocabulary
from codex.games import GAMES, family
from french.errors import ArbitreError
from french.tokens import fold
from french.wording import listing, quoted
from judge.cards.filling import rule_with_cards
from judge.catalogue import all_ambiguities, all_checks, describe, find_check, located
from judge.digest import Digest, Listed
from judge.engine import Check
from judge.engine.readings import House
from judge.engine.ruling import References


def checks(*, game: str | None = None) -> dict[str, Any]:
    """The checks, each with its facts and an example: `{checks: [{id, game, title, entry, facts, example}]}`."""
    if game and fold(game) not in GAMES:
        raise ArbitreError(f"Jeu {quoted(game)} inconnu. Au choix : {listing(GAMES, 'ou')}.")
    games = family(fold(game)) if game else GAMES
    return {"checks": [deepcopy(describe(each)) for each in in_book_order() if each.game in games]}


def check(check_id: str, facts: Mapping[str, Any] | None = None) -> dict[str, Any]:
    """A ruling, as docs/rulings.md describes it. A fact left out is unstated; None says that nobody knows."""
    house = House(house_readings(), read_house().notes)
    given = {} if facts is None else facts
    return with_sources(rule_with_cards(find_check(check_id), given, references(), house, look_up_cards))


def house_readings() -> dict[str, str]:
    """The stored choices, checked: the file may have been edited."""
    chosen = read_house().readings
    return {name: each.reading(chosen[name]) for name, each in all_ambiguities().items() if name in chosen}


def in_book_order() -> list[Check]:
    positions = {entry: position for position, entry in enumerate(references().titles)}
    return sorted(all_checks().values(), key=lambda each: (list(GAMES).index(each.game), positions[each.entry]))


def digest() -> Digest:
    listed = {each.id: Listed(each.title, each.entry, module) for each, module in located(Check)}
    return Digest(references(), {game: vocabulary(game) for game in GAMES}, listed)


@cache
def references() -> References:
    books = bundled_books()
    return References(
        {book.game: book.edition for book in books},
        {book.game: book.rules_edition for book in books},
        {entry.id: entry.title for book in books for entry in book},
    )
