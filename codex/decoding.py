"""From the bytes that people save to clean text."""

import codecs
import re
import unicodedata

from french.errors import ArbitreError

_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]
_ACCENTED = "éèêàâçùûîïôœÉÀ«»’“”—"
_LINE_END = re.compile("\r*\n|[\r\v\f\x85\u2028\u2029]")
_INVISIBLE = re.compile(
    r"\x1b\[[0-9;?]*[A-Za-z]|[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u202a-\u202e\u2066-\u2069\ufeff]"
)


def decode(content: bytes, name: str) -> str:
    """Text as people save it, in any usual encoding, with LF line ends and no control characters."""
    return "\n".join(decode_pages(content, name))


def decode_pages(content: bytes, name: str) -> list[str]:
    """The same, cut at the form feeds that text taken from a PDF has."""
    text = _characters(content)
    if "\0" in text.rstrip("\0"):
        raise ArbitreError(f"{name} n'est pas un fichier texte.")
    return [cleaned(page) for page in text.split("\f")]


def cleaned(text: str) -> str:
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", _LINE_END.sub("\n", text)))


def _characters(content: bytes) -> str:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return content.decode(encoding, errors="replace")
    sample = content[:4096]
    for offset, encoding in ((1, "utf-16-le"), (0, "utf-16-be")):
        if sample[offset::2].count(0) > len(sample) * 0.4:
            return content.decode(encoding, errors="replace")
    try:
        return _undo_double_encoding(content.decode("utf-8-sig"))
    except UnicodeDecodeError:
        # Mostly UTF-8 with a few stray bytes, or an 8-bit code page: keep whichever reads most like French.
        mixed = re.sub("[\udc80-\udcff]", _stray_byte, content.decode("utf-8-sig", errors="surrogateescape"))
        readings = [mixed, *(content.decode(page, errors="replace") for page in ("cp1252", "mac-roman", "cp850"))]
        return max(readings, key=lambda text: sum(map(text.count, _ACCENTED)) - text.count("Ã") - text.count("Â"))


def _stray_byte(match: re.Match[str]) -> str:
    return match[0].encode("utf-8", "surrogateescape").decode("cp1252", errors="replace")


def _undo_double_encoding(text: str) -> str:
    """UTF-8 once read as Windows-1252 and saved again shows "Ã©" for "é"."""
    if "Ã" not in text and "â€" not in text:
        return text
    to_latin = {ord(bytes([byte]).decode("cp1252", errors="replace")): byte for byte in range(0x80, 0xA0)}
    to_latin.pop(0xFFFD)
    try:
        return text.translate(to_latin).encode("latin-1").decode("utf-8")
    except UnicodeError:
        return text
