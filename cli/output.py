"""Printing. Click drops the colours when the output is not a terminal."""

import json
import os
import re
import sys
from collections.abc import Iterable
from typing import Any

import click

import arbitre

json_option = click.option("--json", "as_json", is_flag=True, help="Répondre par un objet JSON.")

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_STYLE = re.compile(r"\x1b\[[0-9;]*m")
_MARKER = re.compile(r" *(?:[-•]|[0-9]+\.) ")


def print_json(data: object) -> None:
    """Always valid UTF-8: on any other console, and for any odd character, plain ASCII escapes."""
    text = json.dumps(data, ensure_ascii=False)
    readable = text.isprintable() and "utf" in (sys.stdout.encoding or "").lower()
    print_verbatim(text if readable else json.dumps(data))


def styled(text: str, **style: Any) -> str:
    """Text that cannot drive the terminal, in a style."""
    text = _CONTROL.sub(" ", text)
    return click.style(text, **style) if style and not os.environ.get("NO_COLOR") else text


def say(text: str = "", indent: str = "") -> None:
    """Print text made by `styled`. A terminal gets it wrapped; a pipe gets whole lines, for grep."""
    width = min(100, os.get_terminal_size().columns or 80) if sys.stdout.isatty() else None
    for line in text.split("\n"):
        print_verbatim("\n".join(_wrapped(line, indent, width)) if width else f"{indent}{line}".rstrip())


def print_verbatim(text: str | bytes) -> None:
    """Never wrapped. Bytes go out exactly as they are."""
    try:
        click.echo(text, nl=isinstance(text, str))
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Or Python would fail again on leaving.
        if isinstance(error, BrokenPipeError):
            sys.exit(0)  # The reader has all that it wanted, as with `| head`.
        raise arbitre.ArbitreError("Impossible d'écrire la réponse : le disque est peut-être plein.") from error


def complain(message: str) -> None:
    click.echo(styled(message), err=True)


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        complain(f"Attention : {warning}")


def _wrapped(line: str, indent: str, width: int) -> list[str]:
    marker = _MARKER.match(_STYLE.sub("", line))
    hanging = indent + " " * len(marker[0] if marker else "")
    first, *others = re.split(r"(?<!«) (?![:;?!»])", line)
    lines = [indent + first]
    for word in others:
        if len(_STYLE.sub("", f"{lines[-1]} {word}")) < width:
            lines[-1] += f" {word}"
        else:
            lines.append(hanging + word)
    return lines
