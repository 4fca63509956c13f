"""The whole site, in memory."""

from collections.abc import Mapping

from site_templates import FOLDER
from sitegen import scripts
from sitegen.contents import Contents
from sitegen.files import versioned
from sitegen.links import check_links
from sitegen.offline import offline_files
from sitegen.pages import Pages
from sitegen.sources import Sources

_TEXTS = {"assets/icone.svg": "icon.svg", "manifest.webmanifest": "manifest.webmanifest"}
_PICTURES = {"assets/icone-192.png": "icon-192.png", "assets/icone-512.png": "icon-512.png"}


def build(contents: Contents) -> dict[str, bytes]:
    """Each file by its path."""
    large = scripts.on_demand(contents)
    sources = Sources(contents.books)
    linked = scripts.linked(contents, sources, large)
    addresses = {path.removeprefix("assets/"): versioned(path, content) for path, content in linked.items()}
    texts = {path: text.encode() for path, text in Pages(contents, sources, addresses)} | _copied(_TEXTS)
    pictures = _copied(_PICTURES)
    files = texts | linked | large | pictures
    check_links(files)
    later = _by_address({path: large.pop(path) for path in [scripts.CARDS] if path in large})
    return files | offline_files(texts | _by_address(linked), pictures | _by_address(large), later)


def _copied(sources: Mapping[str, str]) -> dict[str, bytes]:
    return {path: (FOLDER / "assets" / name).read_bytes() for path, name in sources.items()}


def _by_address(files: Mapping[str, bytes]) -> dict[str, bytes]:
    return {versioned(path, content): content for path, content in files.items()}
