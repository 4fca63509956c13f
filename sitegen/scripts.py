"""The site's scripts and style sheet: which parts make each, and the data that it is given.

Scripts are classic, not modules: browsers refuse modules from file://.
"""

import json
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import french
import judge
from codex.games import GAMES
from indexer.export import export_index
from judge.catalogue import all_ambiguities
from judge.emergo.referee.board import BOARDS
from site_templates import FOLDER
from sitegen import boards, symbols
from sitegen.contents import Contents
from sitegen.files import versioned
from sitegen.runtime import packed, zipped
from sitegen.sources import Sources


def _within(folder: str, names: str) -> list[str]:
    return [f"{folder}/{name}" for name in names.split()]


_STYLE = _within("style", "base layout entry diagrams search controls forms ruling tools board westeros print")
_SITE = _within("site", "dom symbols theme menu preview search-box passage worker engine offline")
_SEARCH = _within("search", "analyser packing lexicon collection query ranking snippets official search")
_SHARED = _within("tools", "common storage house sheet card")

CARDS = "assets/cartes.js"

# Each tool is a page, with a script of the same name.
TOOLS = {
    "juge": ["tools/log", *_within("judge", "cards calls form prompt facts sharing chooser page")],
    "entrainement": ["tools/training"],
    "decisions": ["tools/decisions"],
    "journal": ["tools/log", "tools/journal"],
    "emergo": _within("emergo", "board setup page"),
    "table": ["tools/fields", *_within("table", "store question counts setup page")],
    "campagne": ["tools/fields", *_within("season", "store files chart evening settings page")],
}


def on_demand(contents: Contents) -> dict[str, bytes]:
    """The large scripts, which a page loads only when it needs them."""
    files = {"assets/recherche.js": script(_SEARCH, export_index(contents.books))}
    if contents.runtime:
        rules = {"rules.zip": zipped(_python_sources()), "digest.json": json.dumps(contents.digest).encode()}
        encoded = json.dumps({name: packed(content) for name, content in rules.items()})
        files["assets/regles.js"] = f"Arbitre.ruleFiles = {encoded};\n".encode()
        files["assets/pyodide.js"] = contents.runtime
    if contents.cards:
        # Browsers read a large text of JSON much faster than the same data as code.
        text = json.dumps(contents.cards, ensure_ascii=False, separators=(",", ":"))
        quoted = text.replace("\\", "\\\\").replace("'", "\\'")
        files[CARDS] = f"Arbitre.cards = JSON.parse('{quoted}');\n".encode(errors="replace")
    return files


def linked(contents: Contents, sources: Sources, large: Mapping[str, bytes]) -> dict[str, bytes]:
    """What pages link to."""
    site = {
        "scripts": {path.removeprefix("assets/"): versioned(path, content) for path, content in large.items()},
        "symbols": [symbols.PATTERN, {symbol: symbols.picture_path(symbol) for symbol in symbols.PICTURES}],
    }
    shared = {
        "titles": contents.digest.references.titles,
        "games": GAMES,
        "ambiguities": [each._asdict() for each in all_ambiguities().values()],
        "house": contents.house._asdict(),
        "official": sources.for_cards(),
        "authorLines": {id: sources.author_lines(each.entry) for id, each in all_ambiguities().items()},
    }
    own: dict[str, dict[str, Any]] = {
        "juge": {"checks": contents.checks, "hasCards": CARDS in large},
        "emergo": {
            "boards": {name: {cell: boards.centre(each, cell) for cell in each.cells} for name, each in BOARDS.items()}
        },
    }
    return {
        "assets/style.css": _joined(f"{name}.css" for name in _STYLE).encode(),
        "assets/site.js": script(_SITE, site),
        **{
            f"assets/{name}.js": script([*_SHARED, *parts], shared | own.get(name, {})) for name, parts in TOOLS.items()
        },
    }


def script(parts: Iterable[str], data: Mapping[str, Any]) -> bytes:
    """The parts share one private scope, with `DATA` in it. Scripts meet only through the global `Arbitre`."""
    encoded = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    code = _joined(f"{part}.js" for part in parts)
    return f'"use strict";\n((Arbitre, DATA) => {{\n{code}}})(globalThis.Arbitre ??= {{}}, {encoded});\n'.encode()


def _joined(names: Iterable[str]) -> str:
    """Without indentation, or comments that have their lines to themselves."""
    code = "\n".join((FOLDER / "assets" / name).read_text(encoding="utf-8") for name in names)
    return re.sub(r"(?m)^\s*(?://.*\n\s*|/\*(?:[^*]|\*(?!/))*\*/\n\s*)*", "", code)


def _python_sources() -> dict[str, bytes]:
    """The very files that the terminal runs."""
    packages = [Path(package.__path__[0]) for package in (french, judge)]
    return {
        file.relative_to(package.parent).as_posix(): file.read_bytes()
        for package in packages
        for file in sorted(package.rglob("*.py"))
    }
