"""The format and the number of players."""

from typing import Any

from judge.questions.shared import Facts
from judge.reader import UNSAID, Parse, Term

FORMAT = {
    "commander": "commander",
    "construit": "construit",
    "limite": "limite",
    "brawl": "brawl",
    "troll-a-deux-tetes": "troll-a-deux-tetes",
}
_GAMES = ("partie", "table", "multijoueur", "planechase", "magic", *FORMAT)
_SITTING = ("etre", "a", "jouer", "rester", "continuer", "encore", "seulement", "ne", "plus", "que")
_MOST_PLAYERS = 10


def players(parse: Parse) -> Any:
    """ "À quatre", "on est trois", "partie à 4 joueurs", "en duel", "contre deux adversaires"."""
    found = {2 for _ in parse.take("duel")}
    for term in parse.scene.terms:
        if size := _table_size(term):
            found.add(size)
            before = term.around(-1)
            parse.use(term, *(each for each in before[:3] if each.concept in _SITTING and not each.negated))
    if len(found) > 1:
        parse.refuse()
    if found and found != {2}:
        parse.take("multijoueur")
    if found:
        parse.take("partie|table, jouer@nul, on jouer")
    return found.pop() if found else UNSAID


def _table_size(term: Term) -> int | None:
    if term.count is None or not term.is_counted or term.negated:
        return None
    if term.concept == "adversaire":
        is_everyone = term.beside(-1) in ("contre", "avoir", "avec", "mon") or term.beside(-1, "a") == "jouer"
        return term.count + 1 if is_everyone else term.count if _is_introduced(term) else None
    if term.concept == "joueur" and term.clause.has("ca") and term.beside(-1, "encore") == "avoir":
        return term.count if term.count > 1 else None
    if term.concept == "joueur":  # Not "j'attaque deux joueurs", nor "deux joueurs concèdent".
        is_alone = not term.clause.has_verb and term.beside(-1) in ("", "a", "avec", "pour")
        return term.count if term.count > 1 and (is_alone or _is_introduced(term)) else None
    return term.count if counts_players(term) else None


def counts_players(number: Term) -> bool:
    """A bare number that can only be the size of the table."""
    if number.concept != "nombre" or number.flags & {"signe", "defini"}:
        return False
    if not 2 <= (number.count or 0) <= _MOST_PLAYERS or number.beside(1) in ("de", "chaque", "partout"):
        return False
    is_life = number.beside(-1) == "a" and number.beside(-1, "a", "encore") == "etre" and number.next(1) is None
    return _is_introduced(number) and not (is_life and (number.count or 0) > 6)


def _is_introduced(count: Term) -> bool:
    if count.beside(-1, *_SITTING) == "on":
        return count.beside(-1) != "on"
    if count.beside(-1) not in ("a", "de") and not (count.concept == "joueur" and count.beside(-1) in _GAMES):
        return False
    before = count.next(-1, "a", "de")
    if before is None or (before.concept == "seulement" and count.next(1) is None and not count.clause.has_verb):
        return count.beside(-1) == "a"
    if before.concept == "commander" and before.beside(-1) in ("mon", "son") and count.concept == "nombre":
        return False  # "Mon commander à 4" gives its cost.
    if before.concept in ("eliminer", "conceder") and count.concept == "nombre" and count.beside(1) in ("avec", "et"):
        return count.beside(-1) == "a"
    if before.concept in ("jouer", "et", "mais", "si", "quand", "donc"):
        return count.beside(-1) == "a" and (before.concept == "jouer" or before.next(-1) is None)
    return before.concept in _GAMES or (count.concept == "joueur" and before.concept in ("commencer", "mulligan"))


def seated(parse: Parse) -> Facts:
    """For a rule that holds at a table of any size."""
    players(parse)
    return {}
