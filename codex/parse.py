"""Read the book format of docs/books.md. An error names the file and the line."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from codex.header import OFFICIAL, ORIGINAL_OF, SETTING, parse_header
from codex.model import BOX_LABELS, DIAGRAMS, KINDS, OFFICIAL_KINDS, Block, Book, Chapter, Entry, full_id
from codex.names import SLUG, Slugs, is_reserved
from codex.plain import plain_text
from french.errors import ArbitreError
from french.tokens import fold
from french.wording import listing, quoted

AUTHOR_LINES = "<!-- Lignes de l'auteur : ne pas modifier ce qui suit. -->"

_HEADING = re.compile(r"(#{1,2})[ \t]+(\S.*)")
_ANCHOR = re.compile(r"(?<!\\)\{#([^{}]*)\}$")
_BOX = re.compile(r'!!! +([\w-]+)(?: +"(.*)")?')
_LINES = re.compile(r"([0-9]{1,5})(?:-([0-9]{1,5}))?")
_ENTRY_KEYS = (
    "regles",
    "lignes",
    "voir",
    "alias",
    "niveau",
    "genre",
    "herite",
    "ambiguites",
    "schema",
    "position",
    "coup",
)


@dataclass
class _Section:
    """A heading and the lines below it. Level 0 is what stands between the header and the first heading."""

    level: int
    title: str
    slug: str
    place: str
    lines: list[str] = field(default_factory=list)

    @property
    def markdown(self) -> str:
        return "\n".join(self.lines).strip("\n")

    def error(self, message: str) -> ArbitreError:
        return ArbitreError(f"{self.place} : {message}")


def parse_book(book_id: str, files: Iterable[tuple[str, str]]) -> Book:
    """Build a book from the names and texts of its files. The first file starts with the header."""
    (name, text), *others = files
    header, start = parse_header(name, text)
    text, _, author_lines = (
        text.rpartition(AUTHOR_LINES) if ORIGINAL_OF in header and AUTHOR_LINES in text else (text, "", "")
    )
    opening = _Section(0, "", "", name)
    sections = [opening, *_sections(name, text, start, opening)]
    for name, text in others:
        sections.extend(_sections(name, text, 0, sections[-1]))

    game, title = fold(header.get("jeu") or book_id), header.get("titre") or book_id
    groups = _group(sections[1:])
    _name_entries([section for _, members in groups for section in members])
    entries = {
        section.slug: (section, _entry(section, book_id, game, (title, head.title) if head.title else (title,)))
        for head, members in groups
        for section in members
    }
    anchors = Slugs()
    chapters = tuple(
        Chapter(
            anchors.take(head.slug or head.title, "chapitre"),
            head.title,
            head.markdown,
            tuple(_with_inherited(section.slug, entries) for section in members),
        )
        for head, members in groups
    )
    edition, credit, rules_edition = (header.get(key, "") for key in ("edition", "credit", "regles-officielles"))
    return Book(
        book_id,
        game,
        title,
        edition,
        credit,
        rules_edition,
        opening.markdown,
        chapters,
        OFFICIAL in header,
        fold(header.get(ORIGINAL_OF, "")),
        author_lines.strip(),
    )


def _sections(name: str, text: str, start: int, current: _Section) -> list[_Section]:
    found = []
    for number, line in enumerate(text.split("\n")[start:], start + 1):
        line = line.rstrip()
        if heading := _HEADING.fullmatch(line):
            anchor = _ANCHOR.search(heading[2])
            title = plain_text(heading[2][: anchor.start()] if anchor else heading[2])
            slug = anchor[1].strip().lower() if anchor else ""
            current = _Section(len(heading[1]), title or slug, slug, f"{name}, ligne {number}")
            found.append(current)
        else:
            current.lines.append(line)
    return found


def _group(sections: list[_Section]) -> list[tuple[_Section, list[_Section]]]:
    """Each chapter heading with its entries. A chapter that has text and no entry is its own entry."""
    groups: list[tuple[_Section, list[_Section]]] = []
    for section in sections:
        if section.level == 1:
            groups.append((section, []))
        elif groups:
            groups[-1][1].append(section)
        else:
            groups.append((_Section(1, "", "", section.place), [section]))
    return [
        (head, members) if members or not head.markdown else (replace(head, lines=[]), [head])
        for head, members in groups
    ]


def _name_entries(sections: list[_Section]) -> None:
    """Written ids come first, so that a new heading never takes the id of an existing entry."""
    slugs = Slugs()
    for section in sections:
        if not section.slug:
            continue
        if not SLUG.fullmatch(section.slug) or is_reserved(section.slug):
            raise section.error(
                f"l'identifiant {quoted(section.slug)} est réservé ou mal formé "
                "(minuscules sans accent, chiffres et traits d'union)."
            )
        if section.slug in slugs:
            raise section.error(f"l'identifiant {quoted(section.slug)} est déjà pris par une autre entrée.")
        slugs.add(section.slug)
    for section in sections:
        section.slug = section.slug or slugs.take(section.title, "entree")


def _entry(section: _Section, book_id: str, game: str, path: tuple[str, ...]) -> Entry:
    settings: dict[str, str] = {}
    for line in section.lines:
        setting = SETTING.fullmatch(line)
        if not setting or fold(setting[1]) not in _ENTRY_KEYS or fold(setting[1]) in settings:
            break
        settings[fold(setting[1])] = setting[2].strip()

    def items(key: str) -> tuple[str, ...]:
        return tuple(item.strip() for item in settings.get(key, "").split(",") if item.strip())

    def choice(key: str, allowed: Iterable[str], default: str = "") -> str:
        value = fold(settings.get(key, ""))
        if value and value not in allowed:
            raise section.error(f"« {key} » vaut {listing(allowed, 'ou')}, pas {quoted(value)}.")
        return value or default

    fields: dict[str, Any] = {
        "kind": choice("genre", (*KINDS, *OFFICIAL_KINDS), "regle"),
        "advanced": bool(choice("niveau", ["avance"])),
        "diagram": choice("schema", DIAGRAMS),
        "position": settings.get("position", ""),
        "move": settings.get("coup", ""),
        "rules": items("regles"),
        "source_lines": tuple(_source_lines(section, items("lignes"))),
        "related": tuple(full_id(book_id, target) for target in items("voir")),
        "aliases": items("alias"),
        "inherits": full_id(book_id, settings["herite"]) if settings.get("herite") else "",
        "ambiguities": items("ambiguites"),
    }
    blocks = tuple(_blocks(section, section.lines[len(settings) :]))
    return Entry(f"{book_id}/{section.slug}", game, section.title, path, blocks, **fields)


def _source_lines(section: _Section, items: tuple[str, ...]) -> Iterator[int]:
    for item in items:
        span = _LINES.fullmatch(item)
        if not span:
            raise section.error(f"« lignes » attend des numéros comme « 12, 40-43 », pas {quoted(item)}.")
        yield from range(int(span[1]), int(span[2] or span[1]) + 1)


def _blocks(section: _Section, lines: list[str]) -> Iterator[Block]:
    runs: list[tuple[str, str, list[str]]] = [("", "", [])]
    for line in lines:
        if opening := _BOX.fullmatch(line):
            box = fold(opening[1])
            if box not in BOX_LABELS:
                raise section.error(f"encadré {quoted(box)} inconnu ; au choix : {listing(BOX_LABELS, 'ou')}.")
            runs.append((box, opening[2] or "", []))
        elif not runs[-1][0]:
            runs[-1][2].append(line)
        elif not line or line.startswith(("    ", "\t")):
            runs[-1][2].append(line[1:] if line.startswith("\t") else line[4:])
        else:
            runs.append(("", "", [line]))
    for box, title, content in runs:
        if (markdown := "\n".join(content).strip("\n")) or title:
            yield Block(markdown, box, title)


def _with_inherited(slug: str, entries: dict[str, tuple[_Section, Entry]]) -> Entry:
    """The entry, with the rules that it inherits placed before its first box."""
    section, entry = entries[slug]
    inherited: list[Block] = []
    heir, seen = entry, {entry.id}
    while heir.inherits:
        parent_slug = heir.inherits.removeprefix(f"{entry.book_id}/")
        if parent_slug not in entries or heir.inherits in seen:
            raise section.error(f"« herite » doit mener à une autre entrée du livre, pas à {quoted(heir.inherits)}.")
        heir = entries[parent_slug][1]
        seen.add(heir.id)
        rule = "\n\n".join(block.markdown for block in heir.blocks if not block.box)
        inherited.append(Block(rule, "reprise", heir.title, heir.id))
    if not inherited:
        return entry
    return replace(entry, blocks=(*entry.blocks[:1], *inherited, *entry.blocks[1:]))
