"""Citations that own up to a guess of ours, or to a rule of the base game, when the verdict rests on it."""

from judge.engine import Basis, Cite


def interpreted(cite: Cite, when: bool = True) -> Cite:
    return cite._replace(basis=Basis.INTERPRETATION) if when else cite


def base_game(cite: Cite, when: bool = True) -> Cite:
    return cite._replace(basis=Basis.BASE_GAME) if when else cite
