"""The archive of a Word or LibreOffice document, opened within our limits."""

import io
import zipfile
import zlib

from lxml import etree

from codex.documents.document import DEEPEST, Builder, Document
from french.errors import ArbitreError

UNPACKED_MEGABYTES = 200

Element = etree._Element


def tag(element: Element) -> str:
    """Without its namespace, which has several spellings."""
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def attribute(element: Element | None, name: str) -> str | None:
    attributes = [] if element is None else element.items()
    return next((str(value) for key, value in attributes if str(key).rpartition("}")[2] == name), None)


class Archive:
    def __init__(self, content: bytes) -> None:
        self._zip = zipfile.ZipFile(io.BytesIO(content))
        self.members = self._zip.infolist()
        self.names = self._zip.namelist()

    def read(self, name: str) -> bytes:
        return self._zip.read(name) if name in self.names else b""

    def xml(self, name: str) -> Element:
        """An empty element for a part that is absent. Entities are never expanded."""
        parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True)
        return etree.fromstring(self.read(name), parser) if name in self.names else etree.Element("absent")


def read_office(content: bytes, name: str) -> Document:
    from codex.documents.opendocument import read_opendocument
    from codex.documents.word import read_word

    builder = Builder(name)
    try:
        archive = Archive(content)
        if sum(member.file_size for member in archive.members) > UNPACKED_MEGABYTES * 1024 * 1024:
            raise ArbitreError(f"{name} dépasse, une fois décompressé, la taille limite de {UNPACKED_MEGABYTES} Mo.")
        is_locked = any(member.flag_bits & 1 for member in archive.members)
        if is_locked or b"encryption-data" in archive.read("META-INF/manifest.xml"):
            raise ArbitreError(f"{name} est protégé par un mot de passe. Enregistrez-le sans, puis importez-le.")
        if b"opendocument.text" in archive.read("mimetype"):
            read_opendocument(archive, builder)
        elif not read_word(archive, builder):
            raise ArbitreError(f"{name} est une archive ou un classeur, et non un document de texte (DOCX ou ODT).")
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        NotImplementedError,
        OSError,
        ValueError,
        etree.LxmlError,
    ) as error:
        if "depth" in str(error).lower():
            builder.check_depth(DEEPEST + 1)
        raise ArbitreError(
            f"{name} est abîmé : il ne s'ouvre pas. Enregistrez-le de nouveau, puis importez-le."
        ) from error
    return builder.document()
