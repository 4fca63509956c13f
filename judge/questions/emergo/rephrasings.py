"""Roundabout ways of telling a game of Emergo."""

from judge.questions.rephrasings import END, RIVAL
from judge.reader import Rephrasing

SNARES = [f"{RIVAL} [,] lui [,] en avoir"]

REPHRASINGS = [
    # "Soit… soit…" lists two captures.
    Rephrasing(
        "(?:je peut)? etre je? capturer un seul fois un pile de nombre pion? [,] etre je? faire (nombre) saut sur … (?= [.])",
        "j'ai une prise de 1 pion et une prise de {1} pions",
    ),
    Rephrasing(
        f"je etre? doit (?:de-jouer|jouer) le double saut {END}",
        "je dois jouer la prise de 2 pions",
        only="un prise de nombre pion et un prise",
    ),
    Rephrasing("grand de nombre pion", "", only="peut … capturer un pile"),
]
