"""A French rules reference and judge assistant. This package is the whole public API; see docs/commands.md.

Functions return the objects that the commands print with `--json`, and raise `ArbitreError` on bad input.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from french.errors import ArbitreError

if TYPE_CHECKING:
    from arbitre._ask import ask
    from arbitre._books import books, export, remove_book, show
    from arbitre._campaign import (
        campaign_add,
        campaign_dates,
        campaign_new,
        campaign_override,
        campaign_remove,
        campaign_report,
        campaign_status,
        campaign_template,
        campaign_undo,
    )
    from arbitre._cards import card, cards_download, cards_import, deck
    from arbitre._checks import check, checks
    from arbitre._emergo import emergo_moves, emergo_perft, emergo_replay, emergo_show
    from arbitre._house import house, house_clear, house_note, house_set
    from arbitre._import import diff, import_book
    from arbitre._search import search
    from arbitre._site import build_site, serve

__version__ = "0.1.0"

__all__ = [
    "ArbitreError",
    "ask",
    "books",
    "build_site",
    "campaign_add",
    "campaign_dates",
    "campaign_new",
    "campaign_override",
    "campaign_remove",
    "campaign_report",
    "campaign_status",
    "campaign_template",
    "campaign_undo",
    "card",
    "cards_download",
    "cards_import",
    "check",
    "checks",
    "deck",
    "diff",
    "emergo_moves",
    "emergo_perft",
    "emergo_replay",
    "emergo_show",
    "export",
    "house",
    "house_clear",
    "house_note",
    "house_set",
    "import_book",
    "remove_book",
    "search",
    "serve",
    "show",
]

# Each part loads on first use: a search must not wait for Jinja, nor a ruling for Whoosh.
_PARTS = {
    "_ask": ("ask",),
    "_books": ("books", "export", "remove_book", "show"),
    "_import": ("diff", "import_book"),
    "_campaign": (
        "campaign_add",
        "campaign_dates",
        "campaign_new",
        "campaign_override",
        "campaign_remove",
        "campaign_report",
        "campaign_status",
        "campaign_template",
        "campaign_undo",
    ),
    "_cards": ("card", "cards_download", "cards_import", "deck"),
    "_checks": ("check", "checks"),
    "_emergo": ("emergo_moves", "emergo_perft", "emergo_replay", "emergo_show"),
    "_house": ("house", "house_clear", "house_note", "house_set"),
    "_search": ("search",),
    "_site": ("build_site", "serve"),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for part, names in _PARTS.items():
            if name in names:
                return getattr(import_module(f"arbitre.{part}"), name)
        raise AttributeError(f"module 'arbitre' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
