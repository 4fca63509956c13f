"""Every check of every game. A module of a game's package declares checks; nothing else registers them."""

import pkgutil
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from typing import Any, TypeVar

from french.errors import ArbitreError
from french.tokens import slugify
from french.wording import listing, quoted
from judge import emergo, magic, planechase, westeros
from judge.cards.filling import named_facts
from judge.engine import Ambiguity, Check

T = TypeVar("T")

_GAMES = (magic, planechase, emergo, westeros)


def located(kind: type[T]) -> Iterator[tuple[T, str]]:
    """What the games' modules hold of this kind, by name or in a list, with the module's name."""
    for game in _GAMES:
        for module in pkgutil.walk_packages(game.__path__, f"{game.__name__}."):
            for member in vars(import_module(module.name)).values():
                items = member if isinstance(member, list) else [member]
                yield from ((item, module.name) for item in items if isinstance(item, kind))


def declared(kind: type[T]) -> list[T]:
    return [item for item, _ in located(kind)]


@cache
def all_checks() -> dict[str, Check]:
    return {check.id: check for check in declared(Check)}


@cache
def all_ambiguities() -> dict[str, Ambiguity]:
    ordered = sorted(declared(Ambiguity), key=lambda each: (each.entry.partition("/")[0], len(each.id), each.id))
    return {ambiguity.id: ambiguity for ambiguity in ordered}


def find_ambiguity(ambiguity_id: str) -> Ambiguity:
    for ambiguity in all_ambiguities().values():
        if slugify(ambiguity.id) == slugify(ambiguity_id):
            return ambiguity
    raise ArbitreError(f"Point {quoted(ambiguity_id)} inconnu. Points ouverts : {listing(all_ambiguities())}.")


def find_check(check_id: str) -> Check:
    if check_id not in all_checks():
        from difflib import get_close_matches

        nearest = [known for known in all_checks() if known.endswith(f"/{check_id}")]
        nearest = nearest or get_close_matches(check_id[:100], all_checks(), 1)
        hint = f" Vouliez-vous dire « {nearest[0]} » ?" if nearest else ""
        raise ArbitreError(f"Vérification {quoted(check_id)} inconnue.{hint}")
    return all_checks()[check_id]


def describe(check: Check) -> dict[str, Any]:
    return {
        "id": check.id,
        "game": check.game,
        "title": check.title,
        "entry": check.entry,
        "facts": check.facts.schema(),
        "example": dict(check.example),
        "card_names": named_facts(check),
    }
