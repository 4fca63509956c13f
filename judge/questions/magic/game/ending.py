"""Winning, and conceding."""

from typing import Any

from judge.questions.magic.game.families import CAUSES, STORY, TABLE
from judge.questions.magic.table import players
from judge.reader import UNSAID, Can, Is, Parse, Reading


def _opponents_left(parse: Parse) -> Any:
    count = players(parse)
    gone = parse.take("adversaire* eliminer|mourir|perdre|conceder:-question")
    if len(gone) != 1:
        parse.refuse()
    if parse.take("tous > adversaire"):
        return 0
    if count is UNSAID or ("pluriel" in gone[0].head.flags and not gone[0].head.count):
        parse.refuse()
    return count - 1 - (gone[0].head.count or 1)


_ANY_TIME = (
    "n-importe-quand|pile|combat|attaquer|tour|phase|en-reponse|resoudre|priorite|moment|libre|autre, !priorite,"
)

READINGS = [
    Reading(
        "magic/gagner-la-partie",
        Is("gagner@moi"),
        unless="eliminer/moi, eliminer@lui:-passif",
        facts={"adversaires-en-lice": _opponents_left},
        context=STORY + "commander|multijoueur|construit|dernier, ~aucun, !moi,",
    ),
    Reading(
        "magic/gagner-la-partie",
        Is("gagner", "perdre"),
        about="gagner@moi:-question perdre@moi:-question simultane|meme",
        defaults={"perd-en-meme-temps": True},
        context=STORY + CAUSES + "instant|ephemere,",
    ),
    Reading(
        "magic/conceder", Can("conceder"), unless="doit, !peut:-question", context=STORY + TABLE + CAUSES + _ANY_TIME
    ),
    Reading(
        "magic/repondre-a-une-concession",
        Can("repondre, lancer|jouer|activer en-reponse"),
        about="conceder:-question, repondre > conceder",
        context=STORY + TABLE + CAUSES + "avant|partir|quitter,",
    ),
]
