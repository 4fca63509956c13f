"""Word documents. Their headings, numbers and bold type are spread over styles that inherit from each other."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from codex.documents.document import Builder, Look, Paragraph
from codex.documents.numbering import Counters, integer, written
from codex.documents.office import Archive, Element, attribute, tag

_FORMATS = {"lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I"}
_CHARACTERS = {"tab": " ", "ptab": " ", "noBreakHyphen": "-", "sym": "\ufffd"}
_SKIPPED = ("pPr", "rPr", "instrText", "Fallback", "moveFrom", "sdtPr", "tblPr", "tblGrid", "trPr", "tcPr", "sectPr")
_NOTES = {"footnoteReference": "footnote", "endnoteReference": "endnote"}


def read_word(archive: Archive, builder: Builder) -> bool:
    """False if the archive is no Word document."""
    main = next((name for name in archive.names if re.fullmatch(r"word/document[0-9]*\.xml", name)), None)
    if main is None:
        return False
    margins = (archive.xml(name) for name in archive.names if re.fullmatch(r"word/(?:header|footer)[0-9]*\.xml", name))
    builder.left_out["margin"] = sum(any((each.text or "").strip() for each in part.iter("{*}t")) for part in margins)
    _Body(archive, builder).blocks(archive.xml(main), 0)
    return True


def _value(parent: Element | None, path: str) -> str | None:
    """That of a property. One that is present without a value is "1"."""
    found = None if parent is None else parent.find("/".join(f"{{*}}{step}" for step in path.split("/")))
    return None if found is None else attribute(found, "val") or "1"


class _Styles:
    def __init__(self, archive: Archive) -> None:
        root = archive.xml("word/styles.xml")
        self._by_id = {attribute(style, "styleId"): style for style in root.iter("{*}style")}
        self.usual_size = _value(root, "docDefaults/rPrDefault/rPr/sz")
        self._found: dict[tuple[str | None, str], str | None] = {}

    def chain(self, style_id: str | None) -> Iterator[Element]:
        for _ in range(20):  # Styles may be based on each other in a ring.
            if (style := self._by_id.get(style_id)) is None:
                return
            yield style
            style_id = _value(style, "basedOn")

    def get(self, style_id: str | None, path: str) -> str | None:
        if (style_id, path) not in self._found:
            self._found[style_id, path] = next(
                filter(None, (_value(style, path) for style in self.chain(style_id))), None
            )
        return self._found[style_id, path]


class _Numbering:
    def __init__(self, archive: Archive) -> None:
        root = archive.xml("word/numbering.xml")
        self._lists = {attribute(each, "numId"): each for each in root.findall("{*}num")}
        self._models = {attribute(each, "abstractNumId"): each for each in root.findall("{*}abstractNum")}
        self._counters: dict[str | None, Counters] = defaultdict(Counters)
        self._met: set[str] = set()

    def marker(self, list_id: str, level: int) -> str:
        """Empty for a bullet. Lists of one model count on from each other, unless one says where it starts."""
        own = self._lists.get(list_id)
        model_id = _value(own, "abstractNumId")
        sources = [each for each in (self._models.get(model_id), own) if each is not None]
        levels = {integer(attribute(each, "ilvl"), 0): each for source in sources for each in source.iter("{*}lvl")}
        counters = self._counters[model_id]
        for override in own.findall("{*}lvlOverride") if own is not None and list_id not in self._met else ():
            if start := _value(override, "startOverride"):
                counters[integer(attribute(override, "ilvl"), 0)] = integer(start, 1) - 1
        self._met.add(list_id)

        def start_of(at: int) -> int:
            return integer(_value(levels.get(at), "start"), 1)

        def number(place: re.Match[str]) -> str:
            at = int(place[1]) - 1
            return written(counters.get(at, start_of(at)), _FORMATS.get(_value(levels.get(at), "numFmt") or "", "1"))

        counters.advance(level, start_of(level))
        if _value(levels.get(level), "numFmt") in (None, "bullet", "none"):
            return ""
        return re.sub("%([1-9])", number, (_value(levels.get(level), "lvlText") or "")[:100])


class _Body:
    def __init__(self, archive: Archive, builder: Builder) -> None:
        self._builder, self._styles, self._numbering = builder, _Styles(archive), _Numbering(archive)
        self._notes = {
            (kind, attribute(note, "id")): note
            for kind in _NOTES.values()
            for note in archive.xml(f"word/{kind}s.xml").iter(f"{{*}}{kind}")
        }

    def blocks(self, parent: Element, depth: int) -> None:
        self._builder.check_depth(depth)
        for child in parent:
            if tag(child) == "p":
                self._paragraph(child, depth)
            elif tag(child) == "tbl":
                self._table(child, depth + 1)
            elif tag(child) == "altChunk":
                self._builder.left_out["object"] += 1
            elif tag(child) not in _SKIPPED:
                self.blocks(child, depth)

    def _table(self, table: Element, depth: int) -> None:
        rows = list(_own(table, "tr"))
        read: list[list[list[Paragraph]]] = []
        for row in rows:
            cells: list[list[Paragraph]] = []
            for cell in _own(row, "tc"):
                is_merged = read and _value(cell, "tcPr/vMerge") in ("1", "continue") and len(cells) < len(read[-1])
                own = self._builder.cell(partial(self.blocks, cell, depth))
                cells.append(own or (read[-1][len(cells)] if is_merged else []))
                cells += [[]] * (min(integer(_value(cell, "tcPr/gridSpan"), 1), 20) - 1)
            read.append(cells)
        self._builder.table(read, is_headed=bool(rows and _value(rows[0], "trPr/tblHeader")) or None)

    def _paragraph(self, element: Element, depth: int) -> None:
        style = _value(element, "pPr/pStyle")

        def setting(path: str) -> str | None:
            return _value(element, f"pPr/{path}") or self._styles.get(style, f"pPr/{path}")

        name = (self._styles.get(style, "name") or style or "").lower()
        named = re.fullmatch("(?:heading|titre) ?([1-9])", name)
        outline = int(named[1]) if named else integer(setting("outlineLvl"), 9) + 1
        paragraph = Paragraph(
            -1 if name in ("title", "titre") else outline % 10, linked=bool(re.match("toc ?[1-9]|tm ?[1-9]", name))
        )
        if (list_id := setting("numPr/numId")) not in (None, "0") and any(each.text for each in element.iter("{*}t")):
            level = integer(setting("numPr/ilvl"), 0)
            self._builder.check_depth(level)
            listed = re.fullmatch("list (?:bullet|number) ([2-5])", name)
            paragraph.depth, paragraph.marker = (
                level + (int(listed[1]) if listed else 1),
                self._numbering.marker(list_id, level),
            )
        self._builder.start(paragraph)
        attached: list[tuple[str, Element]] = []
        self._inline(element, style, Look(), attached)
        for label, content in attached:
            first = len(self._builder.paragraphs)
            self.blocks(content, depth + 1)
            for each in self._builder.paragraphs[first : first + 1] if label else ():
                each.marker, each.level = label, 0

    def _inline(self, parent: Element, style: str | None, look: Look, attached: list[tuple[str, Element]]) -> None:
        """Notes and text boxes are `attached`, to be read after their paragraph."""
        builder = self._builder
        for child in parent:
            name, paragraph = tag(child), builder.paragraphs[-1]
            if name == "t" or name in _CHARACTERS:
                paragraph.add(_CHARACTERS.get(name, child.text), look)
            elif name in ("br", "cr") and (paragraph.level or paragraph.depth):
                paragraph.add(" ", look)
            elif name in ("br", "cr"):
                builder.start(Paragraph(after_blank=not paragraph.runs))
            elif name in _NOTES:
                note = self._notes.pop((_NOTES[name], attribute(child, "id")), None)
                attached += [] if note is None else [("Note :", note)]
            elif name == "txbxContent":
                attached.append(("", child))
            elif kind := {
                "del": "deletion",
                "commentReference": "comment",
                "blip": "picture",
                "imagedata": "picture",
                "OLEObject": "object",
                "chart": "object",
                "relIds": "object",
            }.get(name):
                builder.left_out[kind] += 1
            elif name not in _SKIPPED:
                if name == "hyperlink":
                    paragraph.linked |= not paragraph.runs and attribute(child, "anchor") is not None
                    builder.left_out["link"] += attribute(child, "id") is not None
                self._inline(child, style, self._look(child, style) if name == "r" else look, attached)

    def _look(self, run: Element, paragraph_style: str | None) -> Look:
        properties = run.find("{*}rPr")
        own = {} if properties is None else {tag(each): attribute(each, "val") or "1" for each in properties}

        def setting(name: str) -> str | None:
            inherited = (
                self._styles.get(style, f"rPr/{name}") for style in (own.get("rStyle"), paragraph_style or "Normal")
            )
            return own.get(name) or next(filter(None, inherited), None)

        def is_on(*names: str) -> bool:
            return any(setting(name) not in (None, "0", "false", "off", "none") for name in names)

        is_link = own.get("rStyle", "").lower() in ("hyperlink", "lienhypertexte")
        return Look(
            is_on("b") or (is_on("u") and not is_link),
            is_on("strike", "dstrike"),
            integer(setting("sz") or self._styles.usual_size, 0) / 2,
            setting("vertAlign") == "superscript",
        )


def _own(parent: Element, name: str) -> Iterator[Element]:
    """The rows of a table or the cells of a row, through any wrapper."""
    for child in parent:
        yield from [child] if tag(child) == name else _own(child, name)
