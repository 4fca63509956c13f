"""What the organiser's page asks: a campaign file goes in as text, and comes back changed, with its status."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import Any

from french.dates import read_date
from french.errors import ArbitreError
from judge.engine.ruling import References
from judge.westeros import campaign
from judge.westeros.season import changes, sheet
from judge.westeros.season.chart import chart
from judge.westeros.season.file import read_season, write_season
from judge.westeros.season.records import Game, Roster, Season, Totals, Tournament, checked_totals, doubtful_names
from judge.westeros.season.status import status
from judge.westeros.table.questions import Field
from judge.westeros.victory import BREACHES_TO_WIN

Json = dict[str, Any]


class Desk:
    def __init__(self, house: Mapping[str, str], references: References) -> None:
        self._house, self._references = house, references

    def answer(self, text: str | None, name: str, change: Mapping[str, Any], next_date: str | None) -> Json:
        """`change` names one of the methods below in `do`, with its arguments. Without a file, it starts a season."""
        arguments = {key: value for key, value in change.items() if key != "do"}
        season = changes.start(**arguments) if text is None else read_season(text, name)
        if text is not None and change:
            method: Callable[..., Season] = getattr(self, f"_{change['do']}")
            season = method(season, **arguments)
        day = read_date(next_date) if next_date else None
        standing = status(season, self._house, day, self._references)
        points, grid = chart(standing)
        return {
            "file": text if text is not None and not change else write_season(season),
            "status": standing,
            "chart": {"points": [each._asdict() for each in points], "grid": grid},
            "last": changes.undo(season)[1] if season.log else None,
            "recorded": {str(each.date): _evening(each) for each in season.tournaments if isinstance(each, Tournament)},
        }

    def _add(self, season: Season, results: Tournament | Totals) -> Season:
        return changes.add(
            season, results, self._house, replace=results.date in [each.date for each in season.tournaments]
        )

    def _close(self, season: Season, day: str, games: Sequence[Json], houses: Json, ranks: Json) -> Season:
        roster = Roster(season)
        played = _games(games, roster)
        rank = Field("rank", "Classement", least=1)
        tournament = Tournament(
            read_date(day),
            played,
            {roster(player): house for player, house in houses.items()},
            {roster(player): rank.accept(place) for player, place in ranks.items()},
        )
        checked_totals(tournament.totals)
        return self._add(season, tournament)

    def _totals(self, season: Season, day: str, **numbers: Any) -> Season:
        return self._add(season, checked_totals(Totals(read_date(day), **numbers)))

    def _remove(self, season: Season, day: str) -> Season:
        return changes.cancel(season, read_date(day))

    def _override(self, season: Season, **decision: Any) -> Season:
        return changes.impose(season, **decision)

    def _undo(self, season: Season) -> Season:
        return changes.undo(season)[0]


def review(text: str | None, games: Sequence[Json]) -> Json:
    """Check an evening's games before they are kept. `tied` need a ranking; `doubts` are names that look mistyped."""
    season = read_season(text, "La campagne") if text else None
    played = _games(games, Roster(season))
    winter = Tournament(date.min, played, {}, {}).winter
    leaders = campaign.leaders(winter) if winter else []
    return {
        "winter": list(winter.items()),
        "tied": leaders if len(leaders) > 1 else [],
        "doubts": doubtful_names(played, season.names() if season else ()),
    }


def read_results(text: str | None, content: str, day: str | None) -> Json:
    """A results sheet, as an evening that the organiser then closes."""
    roster = Roster(read_season(text, "La campagne") if text else None)
    tournament, ignored = sheet.read_sheet(content, read_date(day) if day else None, roster)
    return {"date": str(tournament.date), "evening": _evening(tournament), "ignored": ignored}


def _evening(tournament: Tournament) -> Json:
    games = [game._asdict() | {"winter": list(game.winter.items())} for game in tournament.games]
    return {"games": games, "houses": dict(tournament.houses), "ranks": dict(tournament.ranks)}


def _games(games: Sequence[Json], roster: Roster) -> tuple[Game, ...]:
    played = tuple(_game(each, roster) for each in games)
    seated: set[tuple[str, str]] = set()
    for game in played:
        for player in game.winter:
            if (game.round, player) in seated:
                raise ArbitreError(f"{player} figure dans deux parties de la ronde {game.round}.")
            seated.add((game.round, player))
    return played


def _game(game: Json, roster: Roster) -> Game:
    winter = {
        roster(name): Field("winter", "marqueurs Hiver", name).accept(markers) for name, markers in game["winter"]
    }
    if len(winter) < max(2, len(game["winter"])):
        raise ArbitreError("Une partie compte au moins 2 joueurs, de noms différents.")
    breaches = Field("breaches", "Brèches", most=sheet.MOST_BREACHES).accept(game["breaches"])
    removed = Field("removed", "Brèches retirées", default=0).accept(game["removed"])
    heart_wins = bool(game["heart_wins"]) or breaches >= BREACHES_TO_WIN
    return Game(str(game["round"]), str(game["table"]), breaches, removed, heart_wins, winter)
