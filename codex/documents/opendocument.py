"""LibreOffice text documents."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from codex.documents.document import MOST_SPANNED, Builder, Look, Paragraph
from codex.documents.numbering import Counters, integer, written
from codex.documents.office import Archive, Element, attribute, tag

_LEFT_OUT = {"annotation": "comment", "image": "picture", "object": "object", "object-ole": "object"}
_UNSEEN = ("note-citation", "title", "desc", "table-of-content-source", "sequence-decls", "forms", "number")


def read_opendocument(archive: Archive, builder: Builder) -> None:
    content, styles = archive.xml("content.xml"), archive.xml("styles.xml")
    if tag(content) == "absent":
        raise ValueError("content.xml is missing")
    margins = [each for page in styles.iter("{*}master-page") for each in page]
    builder.left_out["margin"] = sum(bool("".join(each.itertext()).strip()) for each in margins)
    for body in content.iterfind("{*}body/{*}text"):
        _Body(builder, [styles, content]).blocks(body, 0)


class _Body:
    def __init__(self, builder: Builder, sheets: list[Element]) -> None:
        self._builder = builder
        self._styles = {
            attribute(each, "name"): each for sheet in sheets for each in sheet.iter("{*}style", "{*}list-style")
        }
        self._outline = next((each for sheet in sheets for each in sheet.iter("{*}outline-style")), None)
        self._counters: dict[str | None, Counters] = defaultdict(Counters)
        self._looks: dict[str | None, dict[str, str]] = {}
        self._list_style: str | None = None
        self._list_depth = 0
        self._opens_item = self._in_contents = False

    def blocks(self, parent: Element, depth: int) -> None:
        self._builder.check_depth(depth)
        for child in parent:
            name = tag(child)
            if name in ("p", "h"):
                self._paragraph(child, depth)
            elif name == "list":
                self._list(child, depth + 1)
            elif name == "table":
                self._table(child, depth + 1)
            elif name == "tracked-changes":
                self._builder.left_out["deletion"] += len(list(child.iter("{*}deletion")))
            elif name in _LEFT_OUT:
                self._builder.left_out[_LEFT_OUT[name]] += 1
            elif name not in _UNSEEN:
                was, self._in_contents = self._in_contents, self._in_contents or name == "table-of-content"
                self.blocks(child, depth)
                self._in_contents = was

    def _list(self, element: Element, depth: int) -> None:
        outer = self._list_style
        self._list_style = attribute(element, "style-name") or outer
        goes_on = attribute(element, "continue-numbering") == "true" or attribute(element, "continue-list")
        if not self._list_depth and not goes_on:
            self._counters.pop(self._list_style, None)
        self._list_depth += 1
        for item in element:
            if start := attribute(item, "start-value"):
                self._counters[self._list_style][self._list_depth] = integer(start, 1) - 1
            self._opens_item = tag(item) == "list-item"
            self.blocks(item, depth)
        self._list_depth -= 1
        self._list_style, self._opens_item = outer, False

    def _table(self, table: Element, depth: int) -> None:
        def rows(parent: Element) -> Iterator[Element]:
            for child in parent:
                yield from [child] if tag(child) == "table-row" else rows(child)

        read = [[self._builder.cell(partial(self.blocks, cell, depth)) for cell in row] for row in rows(table)]
        for at, row in enumerate(rows(table)):
            for column, cell in enumerate(row):
                for below in read[at + 1 : at + min(integer(attribute(cell, "number-rows-spanned"), 1), MOST_SPANNED)]:
                    below[column : column + 1] = [own or read[at][column] for own in below[column : column + 1]]
        self._builder.table(read, is_headed=table.find("{*}table-header-rows") is not None or None)

    def _marker(self, style: Element | None, counters: Counters, level: int) -> str:
        levels = {integer(attribute(each, "level"), 1): each for each in ([] if style is None else style)}
        own = levels.get(level)
        counters.advance(level, integer(attribute(own, "start-value"), 1))
        if not attribute(own, "num-format"):
            return ""
        shown = range(max(1, level - integer(attribute(own, "display-levels"), 1) + 1), level + 1)
        numbers = (written(counters.get(at, 1), attribute(levels.get(at), "num-format") or "1") for at in shown)
        return f"{attribute(own, 'num-prefix') or ''}{'.'.join(numbers)}{attribute(own, 'num-suffix') or ''}".strip()

    def _paragraph(self, element: Element, depth: int) -> None:
        style = self._settings(attribute(element, "style-name"))
        named = re.search(r"\b(?:Heading|Titre)_20_([1-9])\b", style["names"])
        level = (
            integer(attribute(element, "outline-level"), 1) if tag(element) == "h" else int(named[1]) if named else 0
        )
        paragraph = Paragraph(-1 if "Title" in style["names"].split() else level, linked=self._in_contents)
        if self._opens_item:
            list_style, counters = self._styles.get(self._list_style), self._counters[self._list_style]
            paragraph.depth, paragraph.marker = self._list_depth, self._marker(list_style, counters, self._list_depth)
        elif tag(element) == "h" and attribute(element, "is-list-header") != "true":
            paragraph.marker = self._marker(self._outline, self._counters["outline"], level)
        self._opens_item = False
        self._builder.start(paragraph)
        attached: list[Element] = []
        self._inline(element, _look(style, Look()), attached)
        for content in attached:
            first = len(self._builder.paragraphs)
            self.blocks(content, depth + 1)
            for each in self._builder.paragraphs[first : first + 1] if tag(content) == "note-body" else ():
                each.marker = "Note :"

    def _inline(self, parent: Element, look: Look, attached: list[Element]) -> None:
        """Notes, frames and shapes are `attached`, to be read after their paragraph."""
        builder = self._builder
        builder.paragraphs[-1].add(parent.text, look)
        for child in parent:
            name, paragraph = tag(child), builder.paragraphs[-1]
            if name == "line-break" and not (paragraph.level or paragraph.depth):
                builder.start(Paragraph(after_blank=not paragraph.runs))
            elif name in ("s", "tab", "line-break"):
                paragraph.add(" ", look)
            elif name in _LEFT_OUT:
                builder.left_out[_LEFT_OUT[name]] += 1
            elif name in ("note-body", "text-box") or child.find("{*}p") is not None:
                attached.append(child)
            elif name not in _UNSEEN[:1] and "svg" not in str(child.tag):
                href = attribute(child, "href") or "" if name == "a" else ""
                paragraph.linked |= href.startswith("#") and not paragraph.runs
                builder.left_out["link"] += href.startswith("http")
                self._inline(
                    child,
                    look if name == "a" else _look(self._settings(attribute(child, "style-name")), look),
                    attached,
                )
            builder.paragraphs[-1].add(child.tail, look)

    def _settings(self, name: str | None) -> dict[str, str]:
        """A style's text properties, with those that it inherits, and the `names` of its ancestors."""
        if name not in self._looks:
            settings, names, current = dict[str, str](), list[str](), name
            while current and current not in names and len(names) < 20:
                names.append(current)
                style = self._styles.get(current)
                for properties in [] if style is None else style.findall("{*}text-properties"):
                    settings = {
                        str(key).rpartition("}")[2]: str(value) for key, value in properties.attrib.items()
                    } | settings
                current = attribute(style, "parent-style-name")
            self._looks[name] = settings | {"names": " ".join(names)}
        return self._looks[name]


def _look(settings: dict[str, str], around: Look) -> Look:
    weight, underline = settings.get("font-weight"), settings.get("text-underline-style", "none")
    size = re.fullmatch(r"([0-9]{1,3}(?:\.[0-9]+)?)pt", settings.get("font-size", ""))
    return Look(
        underline != "none" or (around.stressed if weight is None else weight in ("bold", "600", "700", "800", "900")),
        around.struck or settings.get("text-line-through-style", "none") != "none",
        float(size[1]) if size else around.size,
        bool(re.match("super|[1-9]", settings["text-position"])) if "text-position" in settings else around.raised,
    )
