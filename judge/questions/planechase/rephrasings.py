"""Roundabout ways of telling a game of Planechase."""

from judge.questions.rephrasings import END, RIVAL
from judge.reader import Rephrasing

REPHRASINGS = [
    Rephrasing("^ est-ce? il etre en-trop pour etre peut", "il est illégal", only="planaire", unless="[?] _ [?]"),
    # The stack.
    Rephrasing(
        "(?:mon|le) (?:trigger|capacite) de chaos (?:avoir|venir-de|se|etre)+ resoudre [,]", "", only="pile etre? vide"
    ),
    Rephrasing(
        f"mon|le|son|un (sort|ephemere|rituel) (?:de {RIVAL})? attendre de se resoudre", "un {1} est sur la pile"
    ),
    Rephrasing(f"et de-quoi payer {END}", "", only="peut lancer de-planaire"),
    # The die.
    Rephrasing("le symbole qui faire transplaner", "le symbole planeswalker"),
    Rephrasing("si je ne? faire (?:que|seulement) des face-vide [,]?", "", only="combien"),
    Rephrasing("je peut cela jeter", "je peux le lancer", only="de-planaire"),
    Rephrasing("^ en milieu de partie", ""),
    Rephrasing("le carte que je revenir|reveler etre (un phenomene)", "je révèle {1}", only="transplaner"),
    Rephrasing("je peut (?:choisir|vouloir) de rester sur ce plan", "je peux refuser de transplaner"),
    Rephrasing("je peut refuser de en changer", "je peux refuser de transplaner", only="plan"),
    Rephrasing("doit en reveler un autre", "on change de plan", only="eliminer|conceder|quitter _ plan"),
]
