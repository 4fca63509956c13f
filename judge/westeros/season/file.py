"""The campaign file, as text. docs/campaign.md describes the format."""

import json
from collections.abc import Callable
from datetime import date
from typing import Any, TypeVar

from french.dates import read_date
from french.errors import ArbitreError
from french.wording import quoted
from judge.westeros.season.records import (
    Cancellation,
    Game,
    Override,
    Record,
    Roster,
    Season,
    Totals,
    Tournament,
    checked_totals,
    clean_text,
    playable_stage,
)

T = TypeVar("T")
Json = dict[str, Any]

FORMAT = 1
KIND = "arbitre-campagne"


def write_season(season: Season) -> str:
    """JSON with one line a game, so that it can be read, compared and mended by hand."""

    def line(value: object) -> str:
        return json.dumps(value, ensure_ascii=False, default=str)

    def record_lines(record: Record) -> str:
        data = _record_json(record)
        if not isinstance(record, Tournament):
            return f"    {line(data)}"
        games = ",\n".join(f"      {line(game._asdict())}" for game in record.games)
        return f'    {line(data)[:-1]}, "games": [\n{games}\n    ]}}'

    start = {
        "act": season.stage.act,
        "percee": season.stage.level,
        "gardien": season.warden,
        "gardien_house": season.warden_house,
        "victimes": season.victims,
        "exceeded_two": season.has_exceeded_two,
    }
    dates = {"act_2": season.act_2_date, "act_4": season.act_4_date}
    head = {"format": FORMAT, "kind": KIND, "name": season.name, "start": start, "dates": dates}
    log = ",\n".join(map(record_lines, season.log))
    return (
        "{\n" + "".join(f'  "{key}": {line(value)},\n' for key, value in head.items()) + f'  "log": [\n{log}\n  ]\n}}\n'
    )


def _record_json(record: Record) -> Json:
    if isinstance(record, Tournament):
        return {"kind": "tournament", "date": record.date, "houses": record.houses, "ranks": record.ranks}
    if isinstance(record, Override):
        state = {"act": record.act, "percee": record.level, "gardien": record.warden, "victimes": record.victims}
        return {"kind": "override", "date": record.date, "reason": record.reason, **state}
    return {"kind": "totals" if isinstance(record, Totals) else "cancellation", **record._asdict()}


def read_season(text: str, name: str) -> Season:
    """An error names the file, and the line or the record."""
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        raise ArbitreError(f"{name}, ligne {error.lineno} : ce n'est pas un fichier de campagne lisible.") from error
    except (RecursionError, ValueError) as error:
        raise ArbitreError(f"{name} n'est pas un fichier de campagne lisible.") from error
    if not isinstance(data, dict) or data.get("kind") != KIND or type(data.get("format")) is not int:
        raise ArbitreError(f"{name} n'est pas un fichier de campagne.")
    if data["format"] > FORMAT:
        raise ArbitreError(f"{name} vient d'une version plus récente d'arbitre. Mettez-la à jour ; rien n'est modifié.")
    roster = Roster()
    season = _placed(f"{name}, en-tête", lambda: _season(data, roster))
    entries = enumerate(_placed(name, lambda: _field(data, "log", list)), 1)
    log = (_placed(f"{name}, saisie n° {n}", lambda each=each: _record(each, roster)) for n, each in entries)  # type: ignore[misc]
    return season._replace(log=tuple(log))


def _placed(place: str, read: Callable[[], T]) -> T:
    try:
        return read()
    except ArbitreError as error:
        raise ArbitreError(f"{place} : {error}") from error


def _field(data: object, key: str, kind: type, *, optional: bool = False) -> Any:
    value = data.get(key) if isinstance(data, dict) else None
    if value is None and optional:
        return None
    if type(value) is not kind or (isinstance(value, int) and not 0 <= value <= 10**6):
        raise ArbitreError(f"le champ {quoted(key)} manque, ou sa valeur ne convient pas.")
    return value


def _only(data: Json, *keys: str) -> None:
    """A field that we do not know would be lost at the next write."""
    if unknown := [key for key in data if key not in keys]:
        raise ArbitreError(f"le champ {quoted(unknown[0])} est inconnu.")


def _date(data: object, key: str) -> date | None:
    text = _field(data, key, str, optional=True)
    return None if text is None else read_date(text)


def _names(data: Json, roster: Roster) -> tuple[str, ...]:
    return tuple(roster(_field({"victimes": name}, "victimes", str)) for name in _field(data, "victimes", list))


def _by_player(data: object, key: str, kind: type, roster: Roster) -> Json:
    values = _field(data, key, dict)
    named = {roster(player): _field(values, player, kind) for player in values}
    if len(named) < len(values):
        raise ArbitreError(f"un même joueur figure deux fois dans {quoted(key)}.")
    return named


def _season(data: Json, roster: Roster) -> Season:
    start, dates = _field(data, "start", dict), _field(data, "dates", dict)
    _only(data, "format", "kind", "name", "start", "dates", "log")
    _only(start, "act", "percee", "gardien", "gardien_house", "victimes", "exceeded_two")
    _only(dates, "act_2", "act_4")
    warden = _field(start, "gardien", str)
    return Season(
        clean_text(_field(data, "name", str), "Le nom de la saison", 200),
        playable_stage(_field(start, "act", int), _field(start, "percee", int)),
        warden and roster(warden),
        _field(start, "gardien_house", str),
        _names(start, roster),
        _field(start, "exceeded_two", bool),
        _date(dates, "act_2"),
        _date(dates, "act_4"),
    )


def _record(data: Any, roster: Roster) -> Record:
    kind = _field(data, "kind", str)
    if kind == "override":
        _only(data, "kind", "date", "reason", "act", "percee", "gardien", "victimes")
        act, level = (_field(data, key, int, optional=True) for key in ("act", "percee"))
        playable_stage(act, level)
        warden = _field(data, "gardien", str, optional=True)
        return Override(
            _date(data, "date"),
            clean_text(_field(data, "reason", str), "La raison", 500),
            act,
            level,
            warden and roster(warden),
            None if data.get("victimes") is None else _names(data, roster),
        )
    day = read_date(_field(data, "date", str))
    if kind == "tournament":
        _only(data, "kind", *Tournament._fields)
        games = tuple(_game(game, roster) for game in _field(data, "games", list))
        tournament = Tournament(
            day, games, _by_player(data, "houses", str, roster), _by_player(data, "ranks", int, roster)
        )
        checked_totals(tournament.totals)
        return tournament
    if kind == "totals":
        _only(data, "kind", *Totals._fields)
        return checked_totals(Totals(day, *(_field(data, key, int) for key in Totals._fields[1:])))
    if kind != "cancellation":
        raise ArbitreError(f"le genre de saisie {quoted(kind)} est inconnu.")
    _only(data, "kind", "date")
    return Cancellation(day)


def _game(data: Any, roster: Roster) -> Game:
    fields = [_field(data, key, kind) for key, kind in zip(Game._fields, (str, str, int, int, bool), strict=False)]
    _only(data, *Game._fields)
    if not (winter := _by_player(data, "winter", int, roster)):
        raise ArbitreError("une partie n'a aucun joueur.")
    return Game._make([*fields, winter])
