"""The whole site, in memory."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import french
import judge
from codex.model import Book
from indexer.export import export_index
from judge.digest import Digest
from site_templates import FOLDER
from sitegen import symbols
from sitegen.links import check_links
from sitegen.pages import Pages

# Each file of the site, and its parts. Scripts are classic, not modules: browsers refuse modules from file://.
_STYLE = ["base", "layout", "entry", "diagrams", "search", "judge", "print"]
_SCRIPTS = {
    "site": ["dom", "theme", "search-box", "passage"],
    "recherche": [
        f"search/{name}" for name in ("analyser", "lexicon", "collection", "query", "ranking", "snippets", "search")
    ],
    "juge": [f"judge/{name}" for name in ("worker", "runtime", "form", "ruling", "chooser", "question", "page")],
}


def build(books: list[Book], checks: list[dict[str, Any]], digest: Digest, runtime: bytes | None) -> dict[str, bytes]:
    """Each file by its path. Without a runtime, the site reads and searches but gives no ruling."""
    judge_data = {
        "checks": checks,
        "digest": digest,
        "sources": _browser_sources(),
        "symbols": [symbols.PATTERN, {symbol: symbols.picture_path(symbol) for symbol in symbols.PICTURES}],
    }
    texts = dict(Pages(books, checks, has_runtime=runtime is not None)) | {
        "assets/style.css": _joined(f"style/{name}.css" for name in _STYLE),
        "assets/icone.svg": _joined(["icon.svg"]),
        "assets/site.js": _script("site", {}),
        "assets/recherche.js": _script("recherche", export_index(books)),
        "assets/juge.js": _script("juge", judge_data),
    }
    files = {path: text.encode() for path, text in texts.items()}
    if runtime:
        files["assets/pyodide.js"] = runtime
    check_links(files)
    return files


def _joined(names: Iterable[str]) -> str:
    return "\n".join((FOLDER / "assets" / name).read_text(encoding="utf-8") for name in names)


def _script(name: str, data: dict[str, Any]) -> str:
    """The parts share one private scope, with `DATA` in it. Scripts meet only through the global `Arbitre`."""
    encoded = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    code = _joined(f"{part}.js" for part in _SCRIPTS[name])
    return f'"use strict";\n((Arbitre, DATA) => {{\n{code}}})(globalThis.Arbitre ??= {{}}, {encoded});\n'


def _browser_sources() -> dict[str, str]:
    """The very files that the terminal runs."""
    packages = [Path(package.__path__[0]) for package in (french, judge)]
    return {
        file.relative_to(package.parent).as_posix(): file.read_text(encoding="utf-8")
        for package in packages
        for file in sorted(package.rglob("*.py"))
    }
