"""From a book's Markdown to HTML. A book is the user's text: it cannot bring its own tags, scripts or pictures."""

import re
from xml.etree.ElementTree import Element, SubElement

from markdown import Markdown
from markdown.inlinepatterns import InlineProcessor
from markdown.treeprocessors import Treeprocessor
from markupsafe import Markup

from codex.games import family
from codex.model import Book, full_id
from sitegen import symbols

_UNSAFE_PATTERNS = (
    "html",
    "image_link",
    "image_reference",
    "short_image_ref",
    "reference",
    "short_reference",
    "autolink",
    "automail",
)
_LOOSE_SPACE = re.compile(r" (?=[:;?!»])|(?<=«) ")


def french_spaces(text: str) -> str:
    """Keep a line from starting with "?" or ending with "«"."""
    return _LOOSE_SPACE.sub("\u00a0", text)


class Renderer:
    """Renders one book's text, for pages in that book's folder."""

    def __init__(self, book: Book) -> None:
        self._markdown = Markdown(extensions=["tables", "sane_lists"])
        self._markdown.preprocessors.deregister("html_block")
        self._markdown.parser.blockprocessors.deregister("reference")
        for name in _UNSAFE_PATTERNS:
            self._markdown.inlinePatterns.deregister(name, strict=False)
        if "magic" in family(book.game):
            self._markdown.inlinePatterns.register(_Symbols(symbols.PATTERN), "symbols", 5)
        self._markdown.treeprocessors.register(_Finish(book.id), "finish", -10)

    def __call__(self, text: str) -> Markup:
        return Markup(self._markdown.reset().convert(text.replace("&", "&amp;")))


class _Symbols(InlineProcessor):
    def handleMatch(self, m: re.Match[str], data: str) -> tuple[Element, int, int]:  # type: ignore[override]
        if m[1]:
            element = Element("span", {"class": "generic"})
            element.text = m[1]
        else:
            source, name = f"../{symbols.picture_path(m[2])}", symbols.PICTURES[m[2]]
            element = Element("img", {"class": "symbol", "src": source, "alt": m[0], "title": name})
        return element, m.start(), m.end()


class _Finish(Treeprocessor):
    def __init__(self, book_id: str) -> None:
        super().__init__()
        self._book_id = book_id

    def run(self, root: Element) -> None:
        for element in root.iter():
            element.text = element.text and french_spaces(element.text)
            element.tail = element.tail and french_spaces(element.tail)
            if element.tag == "a":
                self._link(element)
            elif element.tag in ("h1", "h3"):
                element.tag = "h2"  # The entry's title is the page's only h1.
        for table in list(root.iter("table")):
            rows = [part for part in table if "".join(part.itertext()).strip()]  # A header may be empty.
            table.clear()
            table.tag, table.attrib = "div", {"class": "scroll", "tabindex": "0"}
            SubElement(table, "table").extend(rows)

    def _link(self, link: Element) -> None:
        target = link.get("href", "")
        if re.match("https?://", target):
            link.set("rel", "noreferrer")
        else:  # Whatever it holds, it stays a relative address, which the link check then judges.
            link.set("href", f"../{full_id(self._book_id, target)}.html")
