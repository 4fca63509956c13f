import json
import os
import shutil
import sysconfig
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
FIXTURES = ROOT / "tests" / "fixtures"
PROGRAM = shutil.which("arbitre", path=sysconfig.get_path("scripts"))

CLUB_RULES = """LA BELOTE DU CLUB

Matériel :
- 32 cartes, du sept à l'as
- une ardoise

La donne :
Le donneur distribue cinq cartes à chacun, puis en
retourne une au cœur de la table.

Le capot :
Une équipe qui fait tous les plis marque 252 points.
"""


def cases(pattern):
    files = sorted((ROOT / "tests" / "cases").glob(f"{pattern}.jsonl"))
    return [json.loads(line) for file in files for line in file.read_text(encoding="utf-8").splitlines()]


def unavailable(reason):
    """In CI a missing tool fails the run. Elsewhere it skips, loudly."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"NOT TESTED: {reason}")
