"""The games that ship with a book."""

GAMES = {"magic": "Magic", "planechase": "Planechase", "emergo": "Emergo", "westeros": "Westeros"}

# Planechase is played with Magic's rules, so asking for either includes the other.
COMPANIONS = {"magic": "planechase", "planechase": "magic"}


def family(game: str) -> tuple[str, ...]:
    return (game, COMPANIONS[game]) if game in COMPANIONS else (game,)
