"""Where a season stands, as JSON: the next tournament's settings, and all that they still depend on."""

from collections.abc import Iterator, Mapping
from datetime import date, timedelta
from typing import Any

from french.dates import in_words
from french.errors import ArbitreError
from french.wording import listing
from judge.engine.explore import Step
from judge.engine.readings import house_ruling
from judge.engine.ruling import References, step_json
from judge.westeros.breakthrough import CALENDAR, ENDING
from judge.westeros.campaign import ACTS
from judge.westeros.gold import SETUP, setup_gold
from judge.westeros.season.ledger import OPEN_POINTS, Ledger, Played, State, in_order
from judge.westeros.season.records import Season, Tournament
from judge.westeros.titles import VICTIM, WARDEN

Json = dict[str, Any]

WARDEN_WINTER = 2


def status(season: Season, house: Mapping[str, str], next_date: date | None, references: References) -> Json:
    """Under the house's readings, or else the default ones."""
    if next_date and season.tournaments and next_date <= (last := season.tournaments[-1].date):
        raise ArbitreError(f"Le prochain tournoi doit venir après le dernier, qui est du {in_words(last)}.")
    ledger = Ledger(season, house, next_date)
    state = ledger.state
    later = [] if next_date else list(_by_date(season, house, ledger))
    steps = [*ledger.steps, *(Step(each["text"], (CALENDAR,)) for each in later), *_closing(ledger)]
    readings, applied = [], []
    for point in OPEN_POINTS:
        states = {each: Ledger(season, {**house, point.id: each}, next_date).state for each in point.readings}
        if len(set(states.values())) > 1 and point.id in house:
            applied.append(house_ruling(point, house[point.id]))
        elif len(set(states.values())) > 1:
            readings += [
                {"ambiguity": point.id, "id": each, "text": f"Lecture « {point.readings[each]} ». {_told(other)}"}
                | {"answer": None, **_state_json(other)}
                for each, other in states.items()
            ]
    players = {name for results in season.tournaments if isinstance(results, Tournament) for name in results.winter}
    players |= {*state.victims, state.warden} - {""}
    return {
        "name": season.name,
        **_state_json(state),
        "verdict": _told(state),
        "unknown": ["gardien"] * (not state.warden_known) + ["victimes"] * (not state.victims_known),
        "next_date": next_date and next_date.isoformat(),
        "depends_on_date": later,
        "calendar": ledger.calendar and ledger.calendar.describe(),
        "warnings": [],
        "gold": setup_gold(state.stage.act) if state.outcome == "ongoing" else None,
        "players": _setups(state, players, state.warden, state.victims) if state.outcome == "ongoing" else [],
        "steps": [step_json(step, references) for step in steps],
        "readings": readings,
        "house": applied,
        "tournaments": [_played_json(played, references) for played in ledger.history],
    }


def _state_json(state: State) -> Json:
    return {
        "act": state.stage.act,
        "percee": state.stage.level,
        "outcome": state.outcome,
        "gardien": state.warden or None,
        "victimes": in_order(state.victims),
    }


def _told(state: State) -> str:
    if state.outcome != "ongoing":
        return f"Les joueurs ont {'gagné' if state.outcome == 'won' else 'perdu'} la campagne."
    warden = (state.warden or "aucun") if state.warden_known else "inconnu"
    victims = listing(in_order(state.victims)) or ("aucune" if state.victims_known else "inconnues")
    others = ", et peut-être d'autres" if state.victims and not state.victims_known else ""
    return (
        f"Le prochain tournoi se joue à l'{ACTS[state.stage.act]}, à Percée {state.stage.level}. "
        f"Gardien du Nord : {warden}. Victimes du Nord : {victims}{others}."
    )


def _by_date(season: Season, house: Mapping[str, str], ledger: Ledger) -> Iterator[Json]:
    stage = ledger.state.stage
    imposed = [each.date + timedelta(1) for each in season.overrides if each.date]
    for day in sorted([*ledger.calendar.turning_points(), *imposed]) if ledger.calendar else ():
        if day > season.tournaments[-1].date and (other := Ledger(season, house, day).state.stage) != stage:
            stage = other
            text = f"S'il a lieu le {in_words(day)} ou plus tard, le prochain tournoi se joue à l'{ACTS[stage.act]}"
            yield {"from": day.isoformat(), "act": stage.act, "percee": stage.level} | {
                "text": f"{text}, à Percée {stage.level}."
            }


def _closing(ledger: Ledger) -> Iterator[Step]:
    state = ledger.state
    for results in ledger.ignored:
        yield Step(
            f"Le tournoi du {in_words(results.date)} vient après la fin de la campagne, et ne compte pas.", (ENDING,)
        )
    if state.outcome != "ongoing":
        return
    yield Step(
        f"À l'{ACTS[state.stage.act]}, la mise en place se fait avec {setup_gold(state.stage.act)} or.", (SETUP,)
    )
    if state.warden:
        yield Step(f"Avec la même Maison, {state.warden} a 1 or de plus et 2 marqueurs Hiver.", (WARDEN,))
    if state.victims:
        yield Step("Chaque Victime du Nord a 1 or de moins.", (VICTIM,))


def _setups(state: State, players: set[str], warden: str, victims: frozenset[str]) -> list[Json]:
    return [
        {
            "name": name,
            "gold": setup_gold(state.stage.act, warden=name == warden, victim=name in victims),
            "winter": WARDEN_WINTER * (name == warden),
            "gardien": name == warden,
            "victime": name in victims,
        }
        for name in in_order(players)
    ]


def _played_json(played: Played, references: References) -> Json:
    results, (act, level) = played.results, played.before.stage
    present = set(results.winter) if isinstance(results, Tournament) else set()
    return {
        **results.totals._asdict(),
        "date": results.date.isoformat(),
        "act": act,
        "percee": level,
        "players": _setups(played.before, present, played.warden, played.victims),
        "after": _state_json(played.after),
        "steps": [step_json(step, references) for step in played.steps],
    }
