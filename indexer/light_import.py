"""Import Whoosh 2.7.4 without its two costs to a user: syntax warnings, and an HTTP client that it never calls."""

import sys
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType

_HTTP_CLIENT = "urllib.request"


@contextmanager
def light_import() -> Iterator[None]:
    """`whoosh.compat` imports `urlretrieve` and nothing uses it, yet it is a sixth of a cold search.

    A stand-in takes its module's place for the moment, unless another thread could see it.
    """
    stand_in = ModuleType(_HTTP_CLIENT)
    vars(stand_in)["urlretrieve"] = None
    if threading.active_count() == 1:
        sys.modules.setdefault(_HTTP_CLIENT, stand_in)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            yield
    finally:
        if sys.modules.get(_HTTP_CLIENT) is stand_in:
            del sys.modules[_HTTP_CLIENT]
