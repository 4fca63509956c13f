"""A season of L'Hiver de Westeros. Each change returns the season's status, as `campaign_status` does."""

import os
from collections.abc import Callable, Iterable
from datetime import date
from pathlib import Path
from typing import Any

from arbitre._checks import house_readings, references
from codex.decoding import decode
from codex.storage import explained, locked, read_bytes, write_atomically, write_output
from french.dates import in_words, read_date
from french.errors import ArbitreError
from french.wording import quoted
from judge.catalogue import all_ambiguities
from judge.engine.readings import house_ruling
from judge.westeros.season import changes, sheet
from judge.westeros.season.file import read_season, write_season
from judge.westeros.season.records import (
    Results,
    Roster,
    Season,
    Totals,
    Tournament,
    checked_totals,
    doubtful_names,
)
from judge.westeros.season.status import status

File = str | os.PathLike[str]
Day = str | date
Json = dict[str, Any]

_MEGABYTES = 20


def campaign_new(
    file: File,
    *,
    name: str = "L'Hiver de Westeros",
    act: int | None = None,
    percee: int | None = None,
    gardien: str | None = None,
    gardien_house: str | None = None,
    victimes: Iterable[str] = (),
    exceeded_two: bool = False,
    act_2_date: Day | None = None,
    act_4_date: Day | None = None,
) -> Json:
    """Start a season, from the beginning or midway. An existing file is never replaced."""
    season = changes.start(name, act, percee, gardien, gardien_house, victimes, exceeded_two=exceeded_two)
    season = changes.with_dates(season, _day(act_2_date), _day(act_4_date))
    path, started = Path(file).resolve(), _status(season)
    with explained("d'écrire", path), locked(path.parent, f".{path.name}"):
        if path.exists():
            raise ArbitreError(f"{file} existe déjà. Choisissez un autre nom.")
        write_atomically(path, write_season(season).encode())
    return started


def campaign_add(
    file: File,
    day: Day | None = None,
    *,
    results: File | None = None,
    games: int | None = None,
    breaches: int | None = None,
    heart_wins: int | None = None,
    removed: int | None = None,
    replace: bool = False,
) -> Json:
    """Record a tournament, from a results sheet or from its totals. `replace` corrects the one of that date."""

    def read(season: Season) -> Results:
        if results is not None and {games, breaches, heart_wins, removed} == {None}:
            tournament, ignored = _read_sheet(Path(results), _day(day), season)
            warnings.extend(f"La colonne {quoted(heading)} n'a pas été lue." for heading in ignored)
            if isinstance(tournament, Tournament):
                warnings.extend(doubtful_names(tournament.games, season.names()))
            return tournament
        if results is not None or games is None or breaches is None or heart_wins is None:
            raise ArbitreError("Donnez soit --results, soit à la fois --games, --breaches et --heart-wins.")
        if (played := _day(day)) is None:
            raise ArbitreError("Il manque la date du tournoi : --date.")
        return checked_totals(Totals(played, games, breaches, removed or 0, heart_wins))

    def add(season: Season) -> Season:
        recorded.append(read(season))
        if season.tournaments and abs((recorded[0].date - season.tournaments[-1].date).days) > 366:
            warnings.append(f"Le {in_words(recorded[0].date)} est à plus d'un an du dernier tournoi : vérifiez-le.")
        return changes.add(season, recorded[0], house_readings(), replace=replace)

    warnings: list[str] = []
    recorded: list[Results] = []
    changed = _change(file, add)
    return changed | {"warnings": warnings, "added": recorded[0].totals._asdict() | {"date": str(recorded[0].date)}}


def campaign_remove(file: File, day: Day) -> Json:
    """Strike out a past tournament."""
    return _change(file, lambda season: changes.cancel(season, read_date(str(day))))


def campaign_override(
    file: File,
    reason: str,
    *,
    act: int | None = None,
    percee: int | None = None,
    gardien: str | None = None,
    victimes: Iterable[str] | None = None,
    day: Day | None = None,
) -> Json:
    """Impose a state after the last tournament, or after `day`. An empty `gardien` or `victimes` means none."""

    def impose(season: Season) -> Season:
        changed = changes.impose(season, reason, act, percee, gardien, victimes, _day(day))
        known = set(season.names())
        strangers = [name for name in dict.fromkeys(changed.names()) if known and name not in known]
        warnings.extend(f"{quoted(name)} n'apparaît dans aucun résultat : vérifiez ce nom." for name in strangers)
        return changed

    warnings: list[str] = []
    return _change(file, impose) | {"warnings": warnings}


def campaign_dates(file: File, *, act_2_date: Day | None = None, act_4_date: Day | None = None) -> Json:
    """Set the season's own first days for Acts II and IV. A date left out stays as it is."""
    return _change(file, lambda season: changes.with_dates(season, _day(act_2_date), _day(act_4_date)))


def campaign_undo(file: File) -> Json:
    """Take back the last entry, correction, removal or override. `undone` says which."""
    undone = []

    def take_back(season: Season) -> Season:
        earlier, what = changes.undo(season)
        undone.append(what)
        return earlier

    return _change(file, take_back) | {"undone": undone[0]}


def campaign_status(file: File, *, next_date: Day | None = None) -> Json:
    """The next tournament's settings: `{act, percee, outcome, gardien, victimes, players, steps, readings, …}`."""
    return _status(_read(Path(file)), _day(next_date))


def campaign_template(out: File | None = None, *, file: File | None = None) -> Json:
    """A results sheet, with the players of the campaign `file` if one is given: `{sheet, file}`."""
    text = sheet.template(None if file is None else _read(Path(file)))
    if out is not None:
        with explained("d'écrire", Path(out)):
            if Path(out).exists() and Path(out).read_bytes() not in (b"", text.encode()):
                raise ArbitreError(f"{out} existe déjà, et contient peut-être des résultats. Choisissez un autre nom.")
            write_atomically(Path(out), text.encode())
    return {"sheet": text, "file": None if out is None else str(out)}


def campaign_report(file: File, out: File, *, next_date: Day | None = None) -> Json:
    """Write one page to print or post: `{file, announcement}`."""
    from sitegen.report import REPORT_MARK, announcement, render_report

    standing = campaign_status(file, next_date=next_date)
    settled = [(all_ambiguities()[point], reading) for point, reading in house_readings().items()]
    standing["house"] = [house_ruling(*each) for each in settled if each[0].entry.startswith("westeros/")]
    write_output(Path(out), render_report(standing), mark=REPORT_MARK)
    return {"file": str(out), "announcement": announcement(standing)}


def _day(day: Day | None) -> date | None:
    return None if day is None else read_date(str(day))


def _read(path: Path) -> Season:
    return read_season(decode(read_bytes(path, _MEGABYTES), str(path)), str(path))


def _status(season: Season, next_date: date | None = None) -> Json:
    return status(season, house_readings(), next_date, references())


def _read_sheet(path: Path, day: date | None, season: Season) -> tuple[Results, list[str]]:
    content = read_bytes(path, 1)
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise ArbitreError(f"{path} est un classeur. Enregistrez-le au format CSV, puis ajoutez ce fichier.")
    text = decode(content, str(path))
    try:
        return sheet.read_sheet(text, day, Roster(season))
    except ArbitreError as error:
        raise ArbitreError(f"{path}, {error} Rien n'a été enregistré.") from error


def _change(file: File, change: Callable[[Season], Season]) -> Json:
    """One writer at a time; and nothing is written unless the whole season still replays."""
    path = Path(file).resolve()
    _read(Path(file))  # No lock is left beside something that is not a campaign.
    with explained("d'écrire", path), locked(path.parent, f".{path.name}"):
        season = change(_read(path))
        changed = _status(season)
        write_atomically(path, write_season(season).encode())
    return changed
