"""Drop running headers, footers and page numbers: what comes back at the top or bottom of most pages."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from typing import TypeVar

from french.wording import listing, quoted

T = TypeVar("T")

_EDGE = 6
_PAGE_NUMBER = re.compile(r"[-–— ]*(?:page|p\.)? ?#(?: ?(?:/|sur|de|of) ?#)?[-–— ]*")
_NAMED_PAGE = re.compile(r"\s*(?:page [0-9]{1,4}(?: ?(?:/|sur) ?[0-9]{1,4})?|- [0-9]{1,4} -)\s*", re.IGNORECASE)


def without_running_lines(pages: Sequence[Sequence[T]], text_of: Callable[[T], str]) -> tuple[list[list[T]], list[str]]:
    """Each page's lines go from top to bottom. With a warning that quotes what was dropped."""
    edges = [_edges([text_of(line) for line in page]) for page in pages]
    seen = Counter(key for page in edges for key in {key for side in page for _, key in side})
    often = max(2, sum(any(page) for page in edges) * 0.4)
    kept, dropped = [], dict[str, str]()
    for page, sides in zip(pages, edges, strict=True):
        gone = {at for at, line in enumerate(page) if _NAMED_PAGE.fullmatch(text_of(line))}
        for side in sides if len(pages) > 1 else ():
            for at, key in side:
                if seen[key] < often and not _PAGE_NUMBER.fullmatch(key):
                    break
                gone.add(at)
        dropped |= {_key(text_of(page[at])): text_of(page[at]).strip() for at in sorted(gone)}
        kept.append([line for at, line in enumerate(page) if at not in gone])
    quotes = listing(
        quoted(text) for text in list({re.sub("[0-9]+", "", text): text for text in dropped.values()}.values())[:4]
    )
    return kept, [f"Les en-têtes, pieds et numéros de page ne sont pas repris : {quotes}."] * bool(dropped)


def _edges(texts: list[str]) -> list[list[tuple[int, str]]]:
    """The first lines and the last, each from the edge inwards."""
    filled = [at for at, text in enumerate(texts) if text.strip()]
    sides = filled[: min(_EDGE, len(filled) // 2)], filled[: -min(_EDGE, len(filled) // 2) - 1 : -1]
    return [[(at, _key(texts[at])) for at in side] for side in sides]


def _key(text: str) -> str:
    """A page's number varies, but « Article 3 » and « Article 7 » are two headings."""
    plain = " ".join(text.lower().split())
    masked = re.sub(r"(?<![\w.])[0-9]{1,4}(?![\w.])", "#", plain)
    has_page = _PAGE_NUMBER.fullmatch(masked) or re.search(r"(?:page|p\.) ?#|# ?/ ?#|[-–—|] #$|^# [-–—|]", masked)
    return masked if has_page or (len(masked.split()) > 2 and masked.endswith(" #")) else plain
