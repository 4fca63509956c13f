"""Roundabout ways of telling a game of Planechase."""

from judge.questions.rephrasings import RIVAL
from judge.reader import Rephrasing

REPHRASINGS = [
    Rephrasing(
        f"mon|le|son|un (sort|ephemere|rituel) (?:de {RIVAL})? attendre de se resoudre", "un {1} est sur la pile"
    ),
    Rephrasing("le symbole qui faire transplaner", "le symbole planeswalker"),
    Rephrasing("le carte que je revenir|reveler etre (un phenomene)", "je révèle {1}", only="transplaner"),
    Rephrasing("je peut (?:choisir|vouloir) de rester sur ce plan", "je peux refuser de transplaner"),
]
