"""`--batch`: one input a line in, one JSON object a line out."""

import codecs
import io
import re
import sys
from collections.abc import Callable, Iterator

import arbitre
from cli.output import print_json

# Far above any input's own limit, so that a longer line is still refused, without being held in memory.
_LONGEST_LINE = 10_000
_STRAY_BYTE = re.compile("[\udc80-\udcff]")


def run_batch(answer: Callable[[str], object]) -> None:
    for line in _lines():
        try:
            answered = answer(line)
        except arbitre.ArbitreError as error:
            answered = {"error": str(error)}
        print_json(answered)


def _lines() -> Iterator[str]:
    """UTF-8, or what Windows writes: UTF-16 with its mark, or Windows-1252."""
    source = io.BufferedReader(io.FileIO(sys.stdin.fileno(), closefd=False))
    wide = source.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    stream = io.TextIOWrapper(source, "utf-16" if wide else "utf-8-sig", "replace" if wide else "surrogateescape")
    while line := stream.readline(_LONGEST_LINE):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = stream.readline(_LONGEST_LINE)
        if _STRAY_BYTE.search(line):
            line = line.encode("utf-8", "surrogateescape").decode("cp1252", "replace")
        yield line.removesuffix("\n")
