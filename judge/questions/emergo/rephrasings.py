"""Constructions that hide a fact of Emergo."""

from judge.questions.rephrasings import RIVAL

SNARES = [f"{RIVAL} [,] lui [,] en avoir"]
