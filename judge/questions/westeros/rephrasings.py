"""Roundabout ways of telling a game of the campaign."""

from judge.questions.rephrasings import END, RIVAL
from judge.reader import Rephrasing

REPHRASINGS = [
    Rephrasing(f"(contre {RIVAL}) [,] et? pas contre le coeur", "{1}"),
    Rephrasing(f"(?:[,] et?|et) pas le coeur {END}", "", only=RIVAL),
    Rephrasing("^ mon adversaire et moi avoir chaque (nombre de force redresser?)", "j'ai {1}, mon adversaire a {1}"),
    # Players do not add up at the hégémonie.
    Rephrasing(
        f"(?:quand-meme? si | il dire que)? (?:tous-deux | a on nombre) on faire nombre|plus {END}",
        "",
        only="hegemonie",
    ),
    Rephrasing("faire pile (?= nombre)", "font"),
]
