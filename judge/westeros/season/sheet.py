"""A results sheet: one row for each player of each game. A contradiction is refused, with its row."""

import re
from collections.abc import Callable, Hashable, Iterable
from datetime import date
from typing import TypeVar

from french.dates import in_words, read_date
from french.errors import ArbitreError
from french.wording import listing, quoted
from judge.westeros.campaign import leaders
from judge.westeros.season.cells import COLUMNS, Row, read_rows, write_rows
from judge.westeros.season.records import Game, Roster, Season, Tournament, house_key, name_key
from judge.westeros.victory import BREACHES_TO_WIN

T = TypeVar("T")

_ROUNDS = 3
MOST_BREACHES = 20  # The last claim can carry the count past five, but not this far.
_PREFILLED = {"date", "round", "player", "house"}


def template(season: Season | None) -> str:
    """Three rounds, each with a row for every known player, and their last House."""
    houses: dict[str, str] = {}
    for results in season.tournaments if season else ():
        if isinstance(results, Tournament):
            houses |= {player: results.houses.get(player, "") for player in results.winter}
    players = [{"player": name, "house": houses[name]} for name in sorted(houses, key=name_key)] or [{}] * 4
    return write_rows([{"round": str(number), **player} for number in range(1, _ROUNDS + 1) for player in players])


def read_sheet(text: str, day: date | None, roster: Roster) -> tuple[Tournament, list[str]]:
    """The results, and the headings that were not read. A row with only what the template wrote is an absence."""
    written, ignored = read_rows(text)
    rows = [row for row in written if row.cells.keys() - _PREFILLED and not _is_total(row)]
    if not rows:
        raise ArbitreError("feuille vide : aucune ligne ne donne de résultat.")
    by_player: dict[str, list[Row]] = {}
    tables: dict[tuple[str, str], dict[str, Row]] = {}
    seated: dict[tuple[str, str], Row] = {}
    for row in rows:
        player, round_ = _at(row, roster, row.required("player")), _label(row, "round")
        if (earlier := seated.setdefault((round_, player), row)) is not row:
            raise row.error(f"{player} a déjà un résultat à la ronde {round_}, ligne {earlier.number}.")
        by_player.setdefault(player, []).append(row)
        tables.setdefault((round_, _label(row, "table")), {})[player] = row

    houses = {player: _agreed(own, "house", Row.text, house_key) for player, own in by_player.items()}
    ranks = {player: _agreed(own, "rank", Row.integer) for player, own in by_player.items()}
    tournament = Tournament(
        _day(rows, day),
        tuple(_game(*where, players) for where, players in tables.items()),
        {player: house for player, house in houses.items() if house},
        {player: rank for player, rank in ranks.items() if rank is not None},
    )
    tied = leaders(tournament.winter)
    if len(tied) > 1 and (unranked := [player for player in tied if player not in tournament.ranks]):
        why = f"{listing(tied)} ont autant de marqueurs Hiver ; il faut leur « Classement » pour désigner le Gardien."
        raise by_player[unranked[0]][0].error(why)
    return tournament, ignored


def _is_total(row: Row) -> bool:
    first = name_key(next(iter(row.cells.values())))
    return bool(re.fullmatch(r"(?:total|totaux|somme)\b.*", first)) and not {"round", "player"} <= row.cells.keys()


def _at(row: Row, read: Callable[[str], T], text: str) -> T:
    try:
        return read(text)
    except ArbitreError as error:
        raise row.error(str(error)) from error


def _label(row: Row, column: str) -> str:
    """Labels such as "Ronde 1", "01" and "1,0" are one round."""
    label = name_key(row.required(column))[:40]
    number = re.fullmatch(r"(?:[a-z]+ ?)?0*([0-9]+)(?:[.,]0+)?", label)
    return number[1] if number else label


def _agreed(
    rows: Iterable[Row], column: str, read: Callable[[Row, str], T], same: Callable[[T], Hashable] = str
) -> T | None:
    """The value that these rows give. It may be written once, or on each."""
    given = [(row, read(row, column)) for row in rows if row.text(column)]
    for row, value in given[1:]:
        if same(value) != same(given[0][1]):
            first = given[0][0]
            said = f"{quoted(row.text(column))} ici, et {quoted(first.text(column))} ligne {first.number}"
            raise row.error(f"la colonne « {COLUMNS[column][0]} » dit {said}.")
    return given[0][1] if given else None


def _day(rows: list[Row], day: date | None) -> date:
    written = _agreed(rows, "date", lambda row, column: _at(row, read_date, row.text(column)))
    if written and day and written != day:
        row = next(row for row in rows if row.text("date"))
        raise row.error(f"la feuille est du {in_words(written)}, et non du {in_words(day)}.")
    if (found := written or day) is None:
        raise ArbitreError("date manquante : remplissez la colonne « Date », ou donnez --date.")
    return found


def _game(round_: str, table: str, players: dict[str, Row]) -> Game:
    first, where = next(iter(players.values())), f"la table {table} de la ronde {round_}"
    if len(players) < 2:
        raise first.error(f"il n'y a qu'un joueur à {where}. Un joueur exempt n'a pas de ligne.")
    breaches = _agreed(players.values(), "breaches", Row.integer)
    if breaches is None:
        raise first.error(f"il manque les Brèches de {where}. S'il n'y en a pas, écrivez 0.")
    if breaches > MOST_BREACHES:
        raise first.error(f"{breaches} Brèches à {where}, c'est trop : la partie s'arrête dès la cinquième.")
    heart_wins = _agreed(players.values(), "heart_wins", Row.yes_no)
    if heart_wins is False and breaches >= BREACHES_TO_WIN:
        row = next(row for row in players.values() if row.text("heart_wins"))
        raise row.error(f"avec {breaches} Brèches, le Cœur a gagné à {where} ; la feuille dit le contraire.")
    winter = {}
    for player, row in players.items():
        if (markers := row.integer("winter")) is None:
            raise row.error(f"il manque les marqueurs Hiver de {player}. S'il n'y en a pas, écrivez 0.")
        winter[player] = markers
    removed = _agreed(players.values(), "removed", Row.integer) or 0
    return Game(round_, table, breaches, removed, bool(heart_wins) or breaches >= BREACHES_TO_WIN, winter)
