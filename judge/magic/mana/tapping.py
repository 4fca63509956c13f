"""Tapping as a cost."""

from judge.engine import Cite, statement

TAP_SYMBOL = Cite("magic/engager-et-degager", ("107.5",))
UNTAP_SYMBOL = Cite("magic/engager-et-degager", ("107.6",))
TAPPING = Cite("magic/engager-et-degager", ("701.26a", "107.5"))

STATEMENTS = [
    statement(
        "magic/engager-un-permanent-engage",
        "Un permanent déjà engagé peut-il payer un coût {T} ?",
        False,
        "Un permanent déjà engagé ne peut pas payer {T}.",
        "Ce symbole demande d'engager le permanent, qui doit donc être dégagé ; il ne paie qu'un coût à la fois.",
        TAP_SYMBOL,
    ),
    statement(
        "magic/degager-un-permanent-degage",
        "Un permanent déjà dégagé peut-il payer un coût {Q} ?",
        False,
        "Un permanent déjà dégagé ne peut pas payer {Q}.",
        "Ce symbole demande de dégager le permanent, qui doit donc être engagé.",
        UNTAP_SYMBOL,
    ),
    statement(
        "magic/engage-par-un-effet",
        "Engager un permanent par un effet active-t-il sa capacité à {T} ?",
        False,
        "Un permanent engagé par un effet n'active pas sa capacité à {T} : un terrain ne produit alors aucun mana.",
        "{T} est un coût, que le joueur paie en activant la capacité ; être engagé autrement ne le paie pas.",
        TAPPING,
    ),
]
