"""Which construction rules and which list of legal cards a format's name stands for."""

from collections.abc import Sequence
from typing import NamedTuple

from french.errors import ArbitreError
from french.tokens import slugify
from french.wording import listing, quoted


class Format(NamedTuple):
    name: str
    rules: str  # As the judge's checks name them.
    pool: str = ""  # As the card data names it.

    @property
    def has_commander(self) -> bool:
        return self.rules in ("commander", "brawl")

    @property
    def least(self) -> int:
        return {"limite": 40, "commander": 100, "planaire": 10}.get(self.rules, 60)


_CONSTRUCTED = "standard pioneer modern legacy vintage pauper premodern oldschool historic explorer timeless alchemy"
_CONSTRUCTED += " future penny frontier"
_FORMATS = [
    Format("constructed", "construit"),
    Format("limited", "limite"),
    Format("commander", "commander", "commander"),
    Format("brawl", "brawl"),  # In recent data, "brawl" is the online game of 100 cards.
    Format("planar", "planaire"),
    *(Format(name, "construit", name) for name in _CONSTRUCTED.split()),
    Format("duel", "commander", "duel"),
    Format("predh", "commander", "predh"),
    Format("standardbrawl", "brawl", "standardbrawl"),
]
_OTHER_NAMES = {
    "constructed": "construit",
    "limited": "limite draft scelle sealed",
    "commander": "edh",
    "planar": "planaire planechase",
    "modern": "moderne",
    "historic": "historique",
    "duel": "duelcommander dc",
}
NAMES = [each.name for each in _FORMATS]


def find_format(typed: str, in_data: Sequence[str] = ()) -> Format:
    name = slugify(typed).replace("-", "")
    for each in _FORMATS:
        if name in (each.name, *_OTHER_NAMES.get(each.name, "").split()):
            return each
    fault = "a des règles de construction que je ne connais pas" if name in in_data else "est inconnu"
    raise ArbitreError(f"Le format {quoted(typed)} {fault}. Au choix : {listing(NAMES, 'ou')}.")
