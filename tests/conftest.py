"""Shared fixtures.

Other people's documents are never committed. Tests that need them read a `shared` folder beside the checkout
(`sources/` and `data/rules/`), and skip without it.
"""

import os
from pathlib import Path

import pytest

SHARED = Path(__file__).parents[2] / "shared"


@pytest.fixture(scope="session")
def shared():
    if not (SHARED / "sources").is_dir():
        pytest.skip("the source documents are not beside this checkout")
    return SHARED
