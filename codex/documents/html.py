"""Web pages, and Markdown through the page that it makes. Only text is kept: no tag, script or address."""

import re
from functools import partial

from lxml import etree, html

from codex.documents.document import DEEPEST, MOST_SPANNED, Builder, Document, Look, Paragraph
from codex.documents.numbering import integer, written
from french.errors import ArbitreError


def _tags(names: str) -> frozenset[str]:
    return frozenset(names.split())


_UNSEEN = frozenset(["script", "style", "template", "head", "title", "noscript", "select", "button", "meta", "link"])
_PICTURES = frozenset(["img", "svg", "canvas"])
_OBJECTS = frozenset(["video", "audio", "iframe", "object", "embed"])
_BLOCKS = _tags(
    "p div section article main aside header footer blockquote pre address figure figcaption caption details "
    "summary dl dt dd hr form fieldset legend center body li tr td th"
)
_INLINE = _tags(
    "a abbr b br cite code del em font i ins kbd label mark q s small span strike strong sub sup time tt u var wbr "
    "html input picture source tbody thead tfoot colgroup col nobr big dfn samp"
)
_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_STRESS = re.compile(r"font-weight: ?(?:bold|[6-9]00)|text-decoration: ?underline")
_CLASS_RULE = re.compile(r"(?<![\w.#-])\.([\w-]{1,80}) ?\{([^{}]{0,2000})\}")
_ONLY_A_NUMBER = re.compile(r"(?:[0-9]{1,3}\.?){1,9}|[a-z][.)]")


def read_markdown(text: str, name: str) -> Document:
    from markdown_it import MarkdownIt

    if re.search(rf"^(?: ?[>*+-] ?){{{DEEPEST + 1}}} ?\w|^ {{{4 * DEEPEST}}} *[-*+] ", text, re.MULTILINE):
        Builder(name).check_depth(DEEPEST + 1)
    settings = re.match(r"---\n((?:[\w-]+:.*\n)+)---\n", text)  # As site generators put on top.
    title = settings and re.search(r"^(?:title|titre): *[\"']?(.*?)[\"']? *$", settings[1], re.MULTILINE)
    body = text[settings.end() :] if settings else text
    body = f"# {title[1]}\n\n{body}" if title and not body.lstrip().startswith("# ") else body
    body = re.sub("(?m)^( *(?:#{1,6}|[-*+]|[0-9]{1,3}[.)]))[\u00a0\u202f]", r"\1 ", body)
    # Past its own limit on nesting, the parser would drop text without a word. Ours is met first.
    parser = MarkdownIt("commonmark", {"maxNesting": 4 * DEEPEST}).enable(["table", "strikethrough"]).disable("code")
    return read_html(
        parser.render(re.sub(r"^(#{1,6})(?=[^\W\d])", r"\1 ", body, flags=re.MULTILINE)), name, is_markdown=True
    )


def read_html(text: str, name: str, *, is_markdown: bool = False) -> Document:
    parser = html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True)
    builder = Builder(name)
    try:
        # What follows a stray end of page is still shown by browsers.
        root = html.document_fromstring(re.sub("(?i)</(?:body|html)>", "", text).encode(errors="replace"), parser)
    except (etree.LxmlError, ValueError):
        return builder.document()
    for error in parser.error_log:
        if "depth" in error.message.lower():
            builder.check_depth(DEEPEST + 1)
        if error.level_name == "FATAL":
            raise ArbitreError(f"{name}, ligne {error.line} : cette page ne peut pas être lue en entier.")
    _Page(builder, root, shows_unknown_tags=is_markdown).read(root, Look())
    return builder.document()


class _Page:
    def __init__(self, builder: Builder, root: html.HtmlElement, *, shows_unknown_tags: bool) -> None:
        self._builder, self._shows_unknown_tags = builder, shows_unknown_tags
        self._classes = dict(_CLASS_RULE.findall(" ".join(each.text or "" for each in root.iter("style"))))
        self._current = builder.start(Paragraph())
        self._lists: list[tuple[str, list[int]]] = []  # How each open list numbers its items, and its next number.
        self._depth = 0
        self._in_pre = False

    def _break(self, **settings: int | bool | str) -> None:
        """A block that opens an item, or follows a rule's number alone, goes on with it."""
        current = self._current
        if settings or (current.text != current.marker and not _ONLY_A_NUMBER.fullmatch(current.text)):
            self._current = self._builder.start(Paragraph(**settings))  # type: ignore[arg-type]
        else:
            current.add(" ", Look(stressed=True))

    def _add(self, text: str | None, look: Look) -> None:
        first, *others = (text or "").split("\n") if self._in_pre else [text or ""]
        self._current.add(first if self._current.runs or first.strip() else "", look)
        for line in others:
            self._break(after_blank=not self._current.runs)
            self._current.add(line, look)

    def read(self, element: html.HtmlElement, look: Look) -> None:
        tag, builder = str(element.tag).lower(), self._builder
        if tag in _PICTURES or tag in _OBJECTS:
            builder.left_out["picture" if tag in _PICTURES else "object"] += 1
            self._add(f"[{alt}]" if (alt := element.get("alt", "").strip()) else "", look)
        elif tag == "nav" or element.get("role") == "navigation":
            builder.left_out["menu"] += 1
        elif tag == "br" and (self._current.level or self._current.depth):
            self._add(" ", look)
        elif tag == "br":
            self._break(after_blank=not self._current.runs)
        elif tag == "table":
            self._nested(partial(self._table, element, look))
        elif tag in ("ul", "ol", "menu"):
            self._lists.append((element.get("type", "1") if tag == "ol" else "", [integer(element.get("start"), 1)]))
            self._nested(partial(self._children, element, look))
            self._lists.pop()
            self._break(depth=0)
        elif tag not in _UNSEEN:
            self._text_element(element, tag, self._look(element, tag, look))

    def _nested(self, read: "partial[None]") -> None:
        self._depth += 1
        self._builder.check_depth(self._depth)
        read()
        self._depth -= 1

    def _text_element(self, element: html.HtmlElement, tag: str, look: Look) -> None:
        href = element.get("href", "") if tag == "a" else ""
        if tag in _HEADINGS:
            is_new = self._current.text != self._current.marker
            self._break(level=_HEADINGS[tag], marker="" if is_new else self._current.marker)
        elif tag == "li":
            self._break(depth=max(1, len(self._lists)), marker=self._next_marker(element))
        elif tag in _BLOCKS:
            self._break()
        elif tag not in _INLINE and self._shows_unknown_tags:
            self._add(f"<{' '.join([tag, *map(str, element.attrib)])}>", look)  # « <nom du joueur> » is text.
        self._current.linked |= href.startswith("#") and self._current.text == self._current.marker
        self._builder.left_out["link"] += href.startswith("http") and href.rstrip("/") not in element.text_content()
        was_in_pre, self._in_pre = self._in_pre, self._in_pre or tag == "pre"
        if tag == "blockquote":
            self._nested(partial(self._children, element, look))
        else:
            self._children(element, look)
        self._in_pre = was_in_pre
        if tag in _HEADINGS:
            self._break(level=0)
        elif tag in _BLOCKS:
            self._break()

    def _children(self, element: html.HtmlElement, look: Look) -> None:
        self._add(element.text, look)
        for child in element:
            self.read(child, look)
            self._add(child.tail, look)

    def _next_marker(self, item: html.HtmlElement) -> str:
        kind, counter = self._lists[-1] if self._lists else ("", [1])
        number = integer(item.get("value"), counter[0])
        counter[0] = number + 1
        has_its_own = re.match(r"\s*[0-9]+\.", next(iter(item.itertext()), ""))
        return f"{written(number, kind)}{')' if kind in ('a', 'i') else '.'}" if kind and not has_its_own else ""

    def _look(self, element: html.HtmlElement, tag: str, look: Look) -> Look:
        style = ";".join(
            [*(self._classes.get(name, "") for name in element.get("class", "").split()), element.get("style", "")]
        )
        sizes = re.findall(r"font-size: ?([0-9]{1,3}(?:\.[0-9]+)?)(pt|px)", style)
        is_stressed = tag in ("b", "strong", "u", "th", "dt") or bool(_STRESS.search(style))
        return Look(
            (look.stressed or is_stressed) and not re.search("font-weight: ?normal", element.get("style", "")),
            look.struck or tag in ("s", "del", "strike") or "line-through" in style,
            float(sizes[-1][0]) * (0.75 if sizes[-1][1] == "px" else 1) if sizes else look.size,
            look.raised or tag == "sup" or bool(re.search("vertical-align: ?super", style)),
        )

    def _table(self, table: html.HtmlElement, look: Look) -> None:
        def read_cell(cell: html.HtmlElement) -> None:
            self._break(level=0)
            self.read(cell, look)

        rows: list[list[list[Paragraph]]] = []
        spanning: dict[tuple[int, int], list[Paragraph]] = {}  # By row and column.
        strays = [table.text]
        parts = [each for child in table for each in (child if child.tag in ("thead", "tbody", "tfoot") else [child])]
        for part in parts:
            strays.append(part.tail)
            if part.tag != "tr":
                read_cell(part)
                continue
            strays += [part.text, *(cell.tail for cell in part)]
            row: list[list[Paragraph]] = []
            for cell in [*part, None]:
                while (len(rows), len(row)) in spanning:
                    row.append(spanning[len(rows), len(row)])
                if cell is not None:
                    width = max(1, min(integer(cell.get("colspan"), 1), 20))
                    cells = [self._builder.cell(partial(read_cell, cell)), *[[]] * (width - 1)]
                    below = range(1, min(integer(cell.get("rowspan"), 1), MOST_SPANNED))
                    spanning |= {(len(rows) + n, at): each for n in below for at, each in enumerate(cells, len(row))}
                    row += cells
            rows.append(row)
        self._builder.table(rows)
        self._break(level=0)
        self._add(" ".join(filter(None, strays)), look)
        self._break()
