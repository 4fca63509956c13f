"""Read a document into lines, whatever its format. Formats are told by content; Markdown, also by its extension."""

import re
from pathlib import Path

from codex.decoding import decode, decode_pages
from codex.documents.document import NEEDS_RECOGNITION, Document, Progress
from codex.documents.running import without_running_lines
from codex.storage import read_bytes
from codex.structure.lines import read_lines
from french.errors import ArbitreError

MEGABYTES = 50

_HTML = re.compile(
    r"\s*(?:<\?xml[^>]*>\s*)?(?:<!--.{0,2000}?-->\s*)*"
    r"<(?:!doctype html|html|head|body|meta|h[1-6]|div|p|article|section)[ >\n]",
    re.IGNORECASE | re.DOTALL,
)
_MARKDOWN = re.compile(r"^#{1,3} \S.*\n(?s:.*)(?:\*\*\S|^\|.*\|$|\]\(\S)", re.MULTILINE)
_SAVE_AS = "Enregistrez-le en DOCX, en ODT ou en PDF, puis importez-le."
_REFUSED = {
    rb"\{\\rtf": f"est un document RTF. {_SAVE_AS}",
    rb"\x89PNG|\xff\xd8\xff|GIF8|II\*\0|MM\0\*": f"est une image, sans texte à lire. {NEEDS_RECOGNITION}",
}


def read_document(path: Path, progress: Progress) -> Document:
    content, name = read_bytes(path, MEGABYTES), str(path)
    for signature, why in _REFUSED.items():
        if re.match(signature, content):
            raise ArbitreError(f"{name} {why}")
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        is_locked = "EncryptedPackage".encode("utf-16-le") in content
        why = (
            "est protégé par un mot de passe. Enregistrez-le sans."
            if is_locked
            else f"est un ancien document Word (.doc), ou est abîmé. {_SAVE_AS}"
        )
        raise ArbitreError(f"{name} {why}")
    if re.match(rb"\s{0,100}%PDF-", content):
        from codex.documents.pdf import read_pdf

        return read_pdf(content, name, progress)
    if content.startswith(b"PK\x03\x04"):
        from codex.documents.office import read_office

        return read_office(content, name)
    if content and path.suffix.lower() in (".pdf", ".docx", ".odt"):
        decode(content, f"{name} est abîmé : ce n'est pas un {path.suffix[1:].upper()}, et il")
    return _read_text(decode_pages(content, name), path)


def _read_text(pages: list[str], path: Path) -> Document:
    text, suffix = "\n".join(pages), path.suffix.lower()
    if re.match(r"\s*---\s*\nformat\s*:", text):
        return Document([], text, is_book=True)
    if _HTML.match(text[:5000]) or (suffix in (".html", ".htm", ".xhtml") and "</" in text):
        from codex.documents.html import read_html

        return read_html(text, str(path))
    if suffix in (".md", ".markdown") or (_MARKDOWN.search(text[:5000]) and "<" not in text):
        from codex.documents.html import read_markdown

        return read_markdown(text, str(path))
    kept, warnings = without_running_lines([page.split("\n") for page in pages], str)
    text = "\n".join("\n".join(page).strip("\n") if warnings else "\n".join(page) for page in kept)
    return Document(read_lines(text), text, warnings, is_formatted=False)
