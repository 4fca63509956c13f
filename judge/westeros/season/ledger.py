"""Replay a season's results, under given readings, to find where the campaign stands."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import NamedTuple

from french.dates import in_words
from french.errors import ArbitreError
from french.wording import count, listing
from judge.engine import Place
from judge.engine.explore import Exploration, Step, leaves, reading_key
from judge.westeros import campaign
from judge.westeros.breakthrough import CALENDAR
from judge.westeros.campaign import ACTS, NO_WARDEN, Stage
from judge.westeros.season.calendar import Calendar
from judge.westeros.season.records import (
    Override,
    Results,
    Season,
    Totals,
    Tournament,
    house_key,
    name_key,
    playable_stage,
)
from judge.westeros.titles import VICTIM, WARDEN
from judge.westeros.tournaments import next_level

OPEN_POINTS = (campaign.DROP_TO_TWO, campaign.BACK_DOWN, campaign.DATES, NO_WARDEN, campaign.REMOVED_BREACHES)


class State(NamedTuple):
    """For the next tournament."""

    stage: Stage
    outcome: str  # "ongoing", "won" or "lost".
    warden: str
    victims: frozenset[str]
    warden_known: bool = True  # Results in bulk do not say who holds the titles.
    victims_known: bool = True


class Played(NamedTuple):
    results: Results
    before: State
    warden: str  # In play: the holder may have been absent, or changed House.
    victims: frozenset[str]
    after: State
    steps: list[Step]


class Ledger:
    """`next_date` is that of the tournament to come; by default, the earliest that it could be."""

    def __init__(self, season: Season, readings: Mapping[str, str], next_date: date | None = None) -> None:
        self._readings = {point.id: readings.get(point.id, campaign.by_default(point)) for point in OPEN_POINTS}
        self._house, self._exceeded = season.warden_house, season.has_exceeded_two
        self.state = State(season.stage, "ongoing", season.warden, frozenset(season.victims))
        self.history: list[Played] = []
        self.ignored: list[Results] = []  # Dated after the campaign's end.
        self.steps = [
            Step(f"La saison commence à l'{ACTS[season.stage.act]}, à Percée {season.stage.level}.", (CALENDAR,))
        ]
        tournaments = season.tournaments
        self.calendar = Calendar.of(season, tournaments[0].date) if tournaments else None

        overrides = sorted(season.overrides, key=lambda each: each.date or date.min)
        following = [*(each.date for each in tournaments[1:]), next_date]
        for results, then in zip(tournaments, following, strict=False):
            while overrides and (overrides[0].date or date.min) < results.date:
                self._override(overrides.pop(0), results.date)
            if self.state.outcome == "ongoing":
                self._play(results, then or results.date + timedelta(1))
            else:
                self.ignored.append(results)
        earliest = next_date or (tournaments[-1].date + timedelta(1) if tournaments else None)
        for override in overrides:
            if earliest is None or (override.date or date.min) < earliest:
                self._override(override, earliest)

    def _play(self, results: Results, next_date: date) -> None:
        before = self.state
        self._exceeded |= before.stage.level > 2
        self.steps = [Step(f"Tournoi du {in_words(results.date)}, à l'{ACTS[before.stage.act]}.", (CALENDAR,))]
        self._move(results.totals, next_date)
        if isinstance(results, Tournament):
            warden, victims = self._warden_in_play(results), before.victims & results.winter.keys()
            self._award(results, warden)
        else:
            warden, victims = "", frozenset()
            self._lose_track(results)
        self.history.append(Played(results, before, warden, victims, self.state, list(self.steps)))

    def _move(self, totals: Totals, next_date: date) -> None:
        """The Act and the Percée, by the check that a judge would use."""
        assert self.calendar
        stage = self.state.stage
        facts = {
            "acte": stage.act,
            "percee": stage.level,
            "parties": totals.games,
            "breches": totals.breaches,
            "breches-retirees": totals.removed,
            "victoires-du-coeur": totals.heart_wins,
            "prochain-tournoi": self.calendar.period(stage.act, next_date),
            "percee-a-depasse-2": self._exceeded,
        }
        supposed = {reading_key(point): reading for point, reading in self._readings.items()}
        (run,) = leaves(Exploration(next_level, next_level.facts.accept(facts, Place()), supposed).tree)
        outcome = run.verdict.outcome
        self.steps += run.steps
        if (
            any(CALENDAR.entry == cite.entry for step in run.steps for cite in step.cites)
            or outcome.get("act") == 4 > stage.act
        ):
            self.steps.append(Step(self.calendar.describe(), (CALENDAR,)))
        moved = Stage(outcome.get("act", stage.act), outcome.get("level", stage.level))
        self.state = self.state._replace(stage=moved, outcome=outcome["campaign"])

    def _warden_in_play(self, tournament: Tournament) -> str:
        warden = self.state.warden
        house = tournament.houses.get(warden, "")
        if warden and warden not in tournament.winter:
            self.steps.append(Step(f"{warden} manque ce tournoi, et perd son titre de Gardien.", (WARDEN,)))
        elif house and self._house and house_key(house) != house_key(self._house):
            self.steps.append(Step(f"{warden} change de Maison, et perd son titre de Gardien.", (WARDEN,)))
        else:
            return warden
        return ""

    def _award(self, tournament: Tournament, sitting: str) -> None:
        winter = tournament.winter
        tied = campaign.leaders(winter)
        if len(tied) > 1 and not tournament.ranks.keys() >= set(tied):
            raise ArbitreError(
                f"Tournoi du {in_words(tournament.date)} : {listing(tied)} ont autant de marqueurs Hiver. "
                "Donnez leur classement, qui décide du titre de Gardien."
            )
        best, markers = campaign.contenders(winter, tournament.ranks.__getitem__), count(winter[tied[0]], "marqueur")
        if len(best) == 1:
            warden = best[0]
            why = (
                f"devance au classement les autres joueurs à {markers}" if tied[1:] else f"totalise le plus, {markers}"
            )
            text = f"{warden} {why} Hiver : le titre de Gardien du Nord lui revient."
        else:
            warden = sitting if self._readings[NO_WARDEN.id] == "titre-conserve" else ""
            kept = f", et {warden} le conserve" if warden else ""
            text = f"Rien ne départage {listing(best)} : le titre de Gardien n'est pas décerné{kept}."
        self.steps.append(Step(text, (WARDEN,)))
        self._house = tournament.houses.get(warden, "")

        beaten = {player for game in tournament.games if game.heart_wins for player in game.winter}
        victims = frozenset(campaign.victims_after(self.state.victims, winter.keys(), beaten))
        for players, why in (
            (beaten, "pour une défaite face au Cœur"),
            (victims - beaten, "faute d'avoir rejoué depuis"),
        ):
            if players:
                self.steps.append(Step(f"Victime du Nord, {why} : {listing(in_order(players))}.", (VICTIM,)))
        self.state = self.state._replace(warden=warden, victims=victims, warden_known=True)

    def _lose_track(self, totals: Totals) -> None:
        known = self.state.victims_known and not self.state.victims and not totals.heart_wins
        self.state = self.state._replace(warden="", victims=frozenset(), warden_known=False, victims_known=known)
        self.steps.append(
            Step("Sans les résultats de chaque joueur, les titres ne peuvent pas être suivis.", (WARDEN, VICTIM))
        )

    def _imposed_stage(self, override: Override, next_date: date | None) -> Stage | None:
        """A Percée alone leaves the Act to the rules: Act IV is never left, and the date may force Act II."""
        if override.act is not None:
            return playable_stage(override.act, override.level)
        if override.level is None:
            return None
        stage = playable_stage(4 if self.state.stage.act == 4 and override.level < 2 else None, override.level)
        period = self.calendar.period(1, next_date) if self.calendar and next_date else "avant-janvier"
        forced = stage.act == 1 and campaign.act_2_is_due(period, lambda point: self._readings[point.id])
        return playable_stage(2, None) if forced else stage

    def _override(self, override: Override, next_date: date | None) -> None:
        changes = []
        if stage := self._imposed_stage(override, next_date):
            self.state = self.state._replace(stage=stage, outcome="ongoing")
            result = f"l'{ACTS[stage.act]} à Percée {stage.level}"
            changes.append(result if override.act else f"la Percée à {override.level}, ce qui donne {result}")
        if override.warden is not None:
            self._house = self._house if override.warden == self.state.warden else ""
            self.state = self.state._replace(warden=override.warden, warden_known=True)
            changes.append(f"le Gardien ({override.warden or 'aucun'})")
        if override.victims is not None:
            self.state = self.state._replace(victims=frozenset(override.victims), victims_known=True)
            changes.append(f"les Victimes ({listing(override.victims) or 'aucune'})")
        cites = (CALENDAR,) if stage else (WARDEN, VICTIM)
        self.steps.append(Step(f"L'organisateur fixe {listing(changes)}. Sa raison : « {override.reason} ».", cites))


def in_order(names: "set[str] | frozenset[str]") -> list[str]:
    return sorted(names, key=name_key)
