"""How the campaign moves on from one tournament to the next: arithmetic on plain values, with no facts or steps."""

from collections.abc import Callable, Mapping, Set
from enum import Enum, auto
from typing import NamedTuple, Protocol, TypeVar

from judge.engine import Ambiguity

Player = TypeVar("Player")

DROP_TO_TWO = Ambiguity(
    "O3",
    "westeros/acte-4-debut",
    "Le tournoi qui ramène la Percée de 3 à 2 suffit-il à ouvrir l'Acte IV ?",
    {"tournoi-joue-a-2": "il faut réussir un tournoi joué à Percée 2", "retour-a-2": "revenir à 2 suffit"},
)
BACK_DOWN = Ambiguity(
    "O4",
    "westeros/acte-4-debut",
    "Pour ouvrir l'Acte IV, la Percée doit-elle avoir dépassé 2 auparavant ?",
    {"etre-a-2": "être à 2 suffit", "avoir-depasse-2": "il faut avoir dépassé 2"},
)
DATES = Ambiguity(
    "O5",
    "westeros/calendrier-des-actes",
    "Quels jours désignent « mi-janvier » et « fin mars » ?",
    {
        "15-janvier-21-mars": "Acte II après le 15 janvier, Acte IV dès le 21 mars",
        "1er-janvier-31-mars": "Acte II dès le 1er janvier, Acte IV après le 31 mars",
    },
)
NO_WARDEN = Ambiguity(
    "O11",
    "westeros/gardien-du-nord",
    "Si le titre n'est pas décerné, le Gardien sortant le garde-t-il ?",
    {"titre-vacant": "le titre reste vacant", "titre-conserve": "le sortant le garde"},
)
REMOVED_BREACHES = Ambiguity(
    "O12",
    "westeros/niveau-de-percee",
    "Une Brèche retirée en cours de partie compte-t-elle dans le cumul ?",
    {"breches-restantes": "seules les Brèches restantes comptent", "breches-gagnees": "toute Brèche gagnée compte"},
)

# Which reading to follow. It is called only where the readings differ.
Reading = Callable[[Ambiguity], str]

ACTS = {1: "Acte I", 2: "Acte II", 3: "Acte III", 4: "Acte IV"}
FIRST_LEVEL = {1: 0, 2: 2, 3: 4, 4: 1}
PERIODS = {
    "avant-janvier": "avant janvier",
    "debut-janvier": "du 1er au 15 janvier",
    "jusqu-au-20-mars": "du 16 janvier au 20 mars",
    "fin-mars": "du 21 au 31 mars",
    "apres-mars": "après mars",
}


class Stage(NamedTuple):
    """An Act, and the Percée that a tournament is played at."""

    act: int
    level: int


VICTORY = Stage(4, -1)


class Result(Enum):
    BAD = auto()  # At least as many Brèches as games.
    CLEAN = auto()  # Fewer, and no game won by the Cœur.
    MIXED = auto()


class Context(Protocol):
    """What a change of Act may depend on, besides the result. Each is read only if it decides."""

    @property
    def next_period(self) -> str: ...
    @property
    def has_exceeded_two(self) -> bool: ...


def by_default(ambiguity: Ambiguity) -> str:
    return next(iter(ambiguity.readings))


def can_be_played(stage: Stage) -> bool:
    if stage.act == 3:
        return stage.level >= 4
    return stage.level in ((2, 3) if stage.act == 2 else (0, 1))


def is_lost(act: int, games: int, heart_wins: int) -> bool:
    return act != 4 and heart_wins == games


def breach_total(games: int, left: int, removed: int, reading: Reading = by_default) -> int:
    """The total to compare with the number of games, from the Brèches left at their ends and those removed."""
    counted = left < games <= left + removed and reading(REMOVED_BREACHES) == "breches-gagnees"
    return left + removed if counted else left


def result_of(games: int, breaches: int, heart_wins: int) -> Result:
    if breaches >= games:
        return Result.BAD
    return Result.MIXED if heart_wins else Result.CLEAN


def moved(stage: Stage, result: Result) -> Stage:
    """Where the result alone leads, the calendar aside."""
    act, level = stage
    change = {Result.BAD: 1, Result.CLEAN: -1, Result.MIXED: 0}[result]
    if act == 4:
        return Stage(4, level + min(0, change))
    level = max(0 if act == 1 else 2, level + change)
    return Stage(1 if level < 2 else 2 if level < 4 else 3, level)


def act_2_is_due(period: str, reading: Reading) -> bool:
    return reading(DATES) == "1er-janvier-31-mars" if period == "debut-janvier" else period != "avant-janvier"


def act_4_is_in_season(period: str, reading: Reading) -> bool:
    return reading(DATES) == "15-janvier-21-mars" if period == "fin-mars" else period == "apres-mars"


def opens_act_4(level: int, context: Context, reading: Reading) -> bool:
    """After a clean tournament of Act II, played at this level."""
    if level == 3:
        # The date matters under the other reading only, so it comes second: a ruling then opens on the default.
        return reading(DROP_TO_TWO) == "retour-a-2" and act_4_is_in_season(context.next_period, reading)
    in_season = act_4_is_in_season(context.next_period, reading)
    return in_season and (context.has_exceeded_two or reading(BACK_DOWN) == "etre-a-2")


def next_stage(stage: Stage, result: Result, context: Context, reading: Reading = by_default) -> Stage:
    """After a tournament that did not lose the campaign."""
    following = moved(stage, result)
    if following.act == 1 and act_2_is_due(context.next_period, reading):
        return Stage(2, FIRST_LEVEL[2])
    if stage.act == 2 and result is Result.CLEAN and opens_act_4(stage.level, context, reading):
        return Stage(4, FIRST_LEVEL[4])
    return following


def leaders(scores: Mapping[Player, int]) -> list[Player]:
    best = max(scores.values())
    return [player for player, score in scores.items() if score == best]


def contenders(winter: Mapping[Player, int], rank: Callable[[Player], int]) -> list[Player]:
    """Who is left for the title of Gardien, which is awarded if that is one player. Ranks only break a tie."""
    tied = leaders(winter)
    return leaders({player: -rank(player) for player in tied}) if len(tied) > 1 else tied


def victims_after(victims: Set[Player], present: Set[Player], beaten: Set[Player]) -> Set[Player]:
    """The title lapses with the tournament that its holder attends."""
    return (victims - present) | beaten
