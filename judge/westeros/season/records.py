"""What an organiser records. The state of the campaign is never among it: it is worked out from these."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from difflib import get_close_matches
from typing import NamedTuple

from french.errors import ArbitreError
from french.tokens import fold
from french.wording import count, quoted
from judge.westeros.campaign import ACTS, FIRST_LEVEL, Stage, can_be_played

_MOST_COMPARED = 200
LONGEST_NAME = 80


class Game(NamedTuple):
    round: str
    table: str
    breaches: int  # On the Cœur when the game ended.
    removed: int
    heart_wins: bool
    winter: Mapping[str, int]  # By player, when the game ended.


class Tournament(NamedTuple):
    """Results game by game, from which titles follow too."""

    date: date
    games: tuple[Game, ...]
    houses: Mapping[str, str]
    ranks: Mapping[str, int]

    @property
    def winter(self) -> dict[str, int]:
        totals: dict[str, int] = {}
        for game in self.games:
            for player, markers in game.winter.items():
                totals[player] = totals.get(player, 0) + markers
        return totals

    @property
    def totals(self) -> "Totals":
        breaches, removed, wins = (sum(getattr(game, name) for game in self.games) for name in Totals._fields[2:])
        return Totals(self.date, len(self.games), breaches, removed, wins)


class Totals(NamedTuple):
    """Results in bulk: enough for the Act and the Percée, not for the titles."""

    date: date
    games: int
    breaches: int
    removed: int
    heart_wins: int

    @property
    def totals(self) -> "Totals":
        return self


class Cancellation(NamedTuple):
    date: date


class Override(NamedTuple):
    """The organiser's word for the tournaments after this date. None leaves a thing as it was; "" is no Gardien."""

    date: date | None  # None: before any tournament.
    reason: str
    act: int | None
    level: int | None
    warden: str | None
    victims: tuple[str, ...] | None


Results = Tournament | Totals
Record = Results | Cancellation | Override


class Season(NamedTuple):
    name: str
    stage: Stage
    warden: str
    warden_house: str
    victims: tuple[str, ...]
    has_exceeded_two: bool
    act_2_date: date | None
    act_4_date: date | None
    log: tuple[Record, ...] = ()  # In the order entered. For one date, the last results or cancellation hold.

    @property
    def tournaments(self) -> list[Results]:
        latest = {record.date: record for record in self.log if not isinstance(record, Override)}
        return [record for _, record in sorted(latest.items()) if not isinstance(record, Cancellation)]

    @property
    def overrides(self) -> list[Override]:
        return [record for record in self.log if isinstance(record, Override)]

    def names(self) -> Iterator[str]:
        yield from filter(None, (self.warden, *self.victims))
        for record in self.log:
            if isinstance(record, Tournament):
                yield from record.winter
            elif isinstance(record, Override):
                yield from filter(None, (record.warden, *(record.victims or ())))


def name_key(name: str) -> str:
    """Equal for one name in another case, without its accents, or spaced otherwise."""
    return " ".join(fold(name).replace("-", " ").split())


def house_key(house: str) -> str:
    return name_key(house).removeprefix("maison ")


class Roster:
    """Gives every spelling of a name the first one that was seen."""

    def __init__(self, season: Season | None = None) -> None:
        self._spellings: dict[str, str] = {}
        for name in season.names() if season else ():
            self(name)

    def __call__(self, typed: str) -> str:
        name = clean_text(typed, "Un nom", LONGEST_NAME)
        return self._spellings.setdefault(name_key(name), name)


def doubtful_names(games: Iterable[Game], known: Iterable[str]) -> list[str]:
    """A warning for each new name that is one slip away from another, unless both play in the same round."""
    rounds: dict[str, set[str]] = {}
    for game in games:
        for name in game.winter:
            rounds.setdefault(name, set()).add(game.round)
    seen, doubts = {name_key(name): name for name in known}, []
    for name, played in list(rounds.items())[:_MOST_COMPARED]:
        if (key := name_key(name)) not in seen:
            apart = [other for other in seen if played.isdisjoint(rounds.get(seen[other], ()))][-_MOST_COMPARED:]
            for near in get_close_matches(key, apart, 1, 0.85):
                doubts.append(f"{quoted(name)} est un nouveau nom, proche de {quoted(seen[near])} : vérifiez-le.")
            seen[key] = name
    return doubts


def clean_text(typed: str, what: str, longest: int) -> str:
    text = " ".join("".join(letter if letter.isprintable() else " " for letter in typed).split())
    if not 0 < len(text) <= longest:
        raise ArbitreError(
            f"{what} doit faire de 1 à {longest} caractères, ce qui n'est pas le cas de {quoted(typed)}."
        )
    return text


def playable_stage(act: int | None, level: int | None) -> Stage:
    """An Act alone starts at its first Percée. A Percée alone means the Act that has it, short of the last."""
    if act is None:
        act = 1 if (level or 0) < 2 else 2 if (level or 0) < 4 else 3
    if act not in ACTS:
        raise ArbitreError(f"L'Acte va de 1 à 4, pas {act}.")
    stage = Stage(act, FIRST_LEVEL[act] if level is None else level)
    if not can_be_played(stage) or stage.level > 30:
        levels = {2: "2 ou 3", 3: "4 à 30"}.get(act, "0 ou 1")
        raise ArbitreError(f"L'{ACTS[act]} se joue à une Percée de {levels}, pas de {stage.level}.")
    return stage


def checked_totals(totals: Totals) -> Totals:
    if not all(type(number) is int and 0 <= number <= 10**6 for number in totals[1:]):
        raise ArbitreError("Les parties, les Brèches et les victoires du Cœur sont des nombres de 0 à un million.")
    if totals.games < 1:
        raise ArbitreError("Un tournoi compte au moins une partie.")
    if totals.heart_wins > totals.games:
        raise ArbitreError(f"Le Cœur ne peut pas gagner {totals.heart_wins} parties sur {totals.games}.")
    if not totals.heart_wins and totals.breaches > 4 * totals.games:
        raise ArbitreError(
            f"Avec {totals.breaches} Brèches en {count(totals.games, 'partie')}, le Cœur a forcément une victoire."
        )
    return totals
