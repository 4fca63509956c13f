"""A progress bar for each stage of a long task, on a terminal only."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import click

_STEPS = 1000


@contextmanager
def progress_bars() -> Iterator[Callable[[str, int, int], None] | None]:
    bars: dict[str, Any] = {}

    def advance(label: str, done: int, total: int) -> None:
        if label not in bars:
            shown.close()
            bars[label] = shown.enter_context(
                click.progressbar(length=_STEPS, label=label, file=sys.stderr, show_eta=False)
            )
        if steps := _STEPS * done // max(1, total) - bars[label].pos:
            bars[label].update(steps)

    with ExitStack() as shown:
        yield advance if sys.stderr.isatty() else None
