"""The format and the number of players."""

from typing import Any

from judge.reader import UNSAID, Parse, Term

FORMAT = {
    "commander": "commander",
    "construit": "construit",
    "limite": "limite",
    "brawl": "brawl",
    "troll-a-deux-tetes": "troll-a-deux-tetes",
}


def players(parse: Parse) -> Any:
    """ "À quatre", "on est trois", "partie à 4 joueurs", "en duel", "contre deux adversaires"."""
    found = {2 for _ in parse.take("duel")}
    for term in parse.scene.terms:
        if term.concept == "adversaire" and term.is_counted and term.beside(-1) in ("contre", "avoir", "avec"):
            found.add((term.count or 0) + 1)
        elif (term.concept == "joueur" and term.is_counted and term.count != 1) or counts_players(term):
            found.add(term.count or 0)
        else:
            continue
        parse.use(term)
    if len(found) > 1:
        parse.refuse()
    if found and found != {2}:
        parse.take("multijoueur")
    if found:
        parse.take("partie|table, jouer@nul")
    return found.pop() if found else UNSAID


def counts_players(number: Term) -> bool:
    """A bare number that can only be the size of the table."""
    if number.concept != "nombre" or number.flags & {"signe", "defini"} or not 2 <= (number.count or 0) <= 10:
        return False
    if number.beside(-1, "etre", "a", "jouer", "encore", "seulement") == "on":
        return number.beside(-1) != "on"
    before = number.beside(-1, "a", "de") if number.beside(-1) in ("a", "de") else "?"
    return before in ("", "partie", "table", "multijoueur", "planechase", *FORMAT) and number.beside(1) != "de"
