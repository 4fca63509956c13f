"""Entering, correcting and taking back. The log only grows, so that undoing a correction restores what it replaced."""

from collections.abc import Iterable, Mapping
from datetime import date

from french.dates import in_words
from french.errors import ArbitreError
from judge.westeros.season.ledger import Ledger
from judge.westeros.season.records import (
    Cancellation,
    Override,
    Record,
    Results,
    Roster,
    Season,
    Tournament,
    clean_text,
    playable_stage,
)


def start(
    name: str = "L'Hiver de Westeros",
    act: int | None = None,
    percee: int | None = None,
    gardien: str | None = None,
    gardien_house: str | None = None,
    victimes: Iterable[str] = (),
    *,
    exceeded_two: bool = False,
) -> Season:
    roster = Roster()
    return Season(
        clean_text(name, "Le nom de la saison", 200),
        playable_stage(act, percee),
        roster(gardien) if gardien else "",
        clean_text(gardien_house, "La Maison", 80) if gardien_house else "",
        tuple(dict.fromkeys(map(roster, victimes))),
        exceeded_two,
        None,
        None,
    )


def add(season: Season, results: Results, house: Mapping[str, str], *, replace: bool) -> Season:
    day, held = in_words(results.date), {each.date: each for each in season.tournaments}
    if results.date in held and not replace:
        raise ArbitreError(f"Le tournoi du {day} est déjà enregistré. Pour le corriger, ajoutez --replace.")
    if replace and results.date not in held:
        raise ArbitreError(f"Il n'y a pas de tournoi du {day} à remplacer.")
    for other in held.values():
        if isinstance(other, Tournament) and other.date != results.date and other[1:] == results[1:]:
            raise ArbitreError(f"Ces résultats sont déjà ceux du tournoi du {in_words(other.date)}.")
    changed = _with(season, results)
    if not replace and results in Ledger(changed, house).ignored:
        raise ArbitreError(f"La campagne est finie avant le {day}. Pour la prolonger, imposez un Acte.")
    return changed


def cancel(season: Season, day: date) -> Season:
    if day not in [each.date for each in season.tournaments]:
        raise ArbitreError(f"Il n'y a pas de tournoi du {in_words(day)}.")
    return _with(season, Cancellation(day))


def impose(
    season: Season,
    reason: str,
    act: int | None = None,
    percee: int | None = None,
    gardien: str | None = None,
    victimes: Iterable[str] | None = None,
    day: date | None = None,
) -> Season:
    """Without a date, it follows the last tournament. An empty `gardien` or `victimes` means none."""
    roster = Roster(season)
    decision = Override(
        day or (season.tournaments[-1].date if season.tournaments else None),
        clean_text(reason, "La raison", 500),
        act,
        percee,
        gardien and roster(gardien),
        None if victimes is None else tuple(dict.fromkeys(map(roster, victimes))),
    )
    if decision[2:] == (None, None, None, None):
        raise ArbitreError("Dites ce que vous imposez : l'Acte, la Percée, le Gardien ou les Victimes.")
    playable_stage(act, percee)
    return _with(season, decision)


def with_dates(season: Season, act_2: date | None, act_4: date | None) -> Season:
    dated = season._replace(act_2_date=act_2 or season.act_2_date, act_4_date=act_4 or season.act_4_date)
    if dated.act_2_date and dated.act_4_date and dated.act_4_date < dated.act_2_date:
        raise ArbitreError("La date de l'Acte IV ne peut pas précéder celle de l'Acte II.")
    return dated


def undo(season: Season) -> tuple[Season, str]:
    """The season without its last record, and what that record was."""
    if not season.log:
        raise ArbitreError("Il n'y a rien à annuler : aucune saisie n'a été faite.")
    earlier, last = season._replace(log=season.log[:-1]), season.log[-1]
    if isinstance(last, Override):
        return earlier, f"la décision « {last.reason} »"
    if isinstance(last, Cancellation):
        what = "le retrait"
    else:
        what = "la correction" if last.date in [each.date for each in earlier.tournaments] else "la saisie"
    return earlier, f"{what} du tournoi du {in_words(last.date)}"


def _with(season: Season, record: Record) -> Season:
    return season._replace(log=(*season.log, record))
