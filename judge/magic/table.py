"""Facts about the game as a whole, which checks on several topics share."""

from judge.engine import Choice, Facts, Number

FORMATS = {
    "construit": "Construit",
    "limite": "Limité",
    "commander": "Commander",
    "brawl": "Brawl",
    "troll-a-deux-tetes": "Troll à deux têtes",
}
FORMAT_SPELLINGS = {
    "construit": "constructed standard modern pioneer legacy vintage pauper",
    "limite": "limited draft scelle",
    "commander": "edh",
    "troll-a-deux-tetes": "troll 2hg",
}


class InFormat(Facts):
    format = Choice("format", "Format", "Dans quel format joue-t-on ?", choices=FORMATS, spellings=FORMAT_SPELLINGS)


class WithPlayers(Facts):
    players = Number(
        "joueurs",
        "Joueurs au début de la partie",
        "Combien de joueurs ont commencé la partie ?",
        least=2,
        most=32,
        unit=("joueur", "joueurs"),
    )
