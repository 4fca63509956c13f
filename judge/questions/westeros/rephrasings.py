"""Roundabout ways of telling a game of the campaign."""

from judge.questions.rephrasings import END, RIVAL
from judge.reader import Rephrasing

REPHRASINGS = [
    Rephrasing(f"(contre {RIVAL}) [,] et? pas contre le coeur", "{1}"),
    Rephrasing(f"(?:[,] et?|et) pas le coeur {END}", "", only=RIVAL),
    Rephrasing("^ (je avoir nombre de force redresser?) et (mon adversaire) (nombre) aussi", "{1}, {2} a {3} de FOR"),
    Rephrasing("^ mon adversaire et moi avoir chaque (nombre de force redresser?)", "j'ai {1}, mon adversaire a {1}"),
    Rephrasing("on vouloir se aider pour", "on veut"),
    Rephrasing("doit avoir combien total", "ça coûte combien", only="retirer un breche"),
    Rephrasing(
        "(on etre (nombre) _) chaque avoir reveler le plot",
        "{1} {2} complots Les Autres sont révélés",
        unless="mais|sauf|pas",
    ),
    Rephrasing(f"a-la-place {END}", "", only="de-pouvoir _ peut me en recevoir"),
    Rephrasing("je avoir echanger un hiver contre un repousse sur", "j'ai posé un Repoussé sur"),
]
