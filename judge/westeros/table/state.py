"""The counts of a game, and how the checks name them."""

from dataclasses import dataclass, field
from typing import Any

from french.errors import ArbitreError
from judge.westeros.creatures import AUTRE_STRENGTH, MOST_CREATURES

Json = dict[str, Any]

# Nothing that is counted happens at the draw, so the table goes from the plots to the marshalling.
PHASES = {
    "complot": "Complot",
    "recrutement": "Recrutement",
    "defis": "Défis",
    "hegemonie": "Hégémonie",
    "redressement": "Redressement",
}
ORIGINS = {"mise-en-place": "face cachée", "personnage-tue": "personnage", "revenant": "Revenant", "autre": "Autre"}


@dataclass
class Creature:
    number: int  # In order of arrival, and never reused.
    origin: str
    arrived: int
    owner: int | None = None
    printed: int | None = None  # Nobody knows a face-down card's.
    correction: int = 0  # Added to its FOR by hand.
    knelt: bool = False
    repelled: int = 0
    duplicates: int = 0

    @property
    def name(self) -> str:
        return f"{'Autre' if self.is_autre else 'Créature'} {self.number}"

    @property
    def the_name(self) -> str:
        return f"l'{self.name}" if self.is_autre else f"la {self.name}"

    @property
    def is_autre(self) -> bool:
        return self.origin == "autre"

    @property
    def base(self) -> int:
        own = (self.printed or 0) if self.origin == "revenant" else AUTRE_STRENGTH if self.is_autre else 1
        return own + self.correction

    def body(self) -> Json:
        printed = {"force": self.printed} if self.origin == "revenant" else {}
        return {"origine": self.origin, **printed, "tour-d-arrivee": self.arrived}

    def facts(self) -> Json:
        return self.body() | {"inclinee": self.knelt, "repousse": self.repelled}


@dataclass
class Player:
    name: str
    gardien: bool = False
    victime: bool = False
    gold: int = 0  # At setup.
    house_power: int = 0
    character_power: int = 0
    house_winter: int = 0
    character_winter: int = 0
    dead: int = 0
    phantom: int = 0
    redirected: bool = False

    @property
    def power(self) -> int:
        return self.house_power + self.character_power

    @property
    def winter(self) -> int:
        return self.house_winter + self.character_winter

    def lose(self, **counts: int) -> None:
        """A count may have been corrected by hand since the loss was worked out."""
        for name, lost in counts.items():
            setattr(self, name, max(0, getattr(self, name) - lost))

    def purse(self) -> Json:
        return {
            "hiver-maison": self.house_winter,
            "pouvoirs-maison": self.house_power,
            "hiver-personnages": self.character_winter,
        }

    def score(self) -> Json:
        return {"pouvoirs": self.power, "hiver": self.winter, "victime": self.victime}


@dataclass
class State:
    act: int
    percee: int
    players: list[Player]
    readings: dict[str, str]
    label: Json  # What tells the organiser which game this is: `{id, date, round, table}`.
    round: int = 1
    phase: str = "complot"
    plots: int = 0
    breaches: int = 0
    removed: int = 0
    stopped: str = ""  # "time" or "concession".
    creatures: list[Creature] = field(default_factory=list)
    arrivals: int = 0

    def admit(self, origin: str, owner: int | None = None, printed: int | None = None) -> Creature:
        if len(self.creatures) >= MOST_CREATURES:
            raise ArbitreError(f"La table suit au plus {MOST_CREATURES} Créatures.")
        self.arrivals += 1
        self.creatures.append(Creature(self.arrivals, origin, self.round, owner, printed))
        return self.creatures[-1]

    @property
    def ordinary(self) -> list[Creature]:
        return [each for each in self.creatures if not each.is_autre]

    def moment(self) -> Json:
        return {"acte": self.act, "complots": self.plots, "tour": self.round, "phase": self.phase}

    def horde(self) -> Json:
        return {"creatures": [each.facts() for each in self.creatures]}

    def deathbed(self, player: Player) -> Json:
        newcomers = [each for each in self.ordinary if each.arrived >= self.round and each.origin != "mise-en-place"]
        return self.moment() | {
            "pile-des-morts": player.dead,
            "force-ajoutee": player.phantom,
            "force-de-base": sum(each.base for each in self.ordinary),
            "hiver": player.winter,
            "nombre-de-creatures": len(self.ordinary),
            "nouvelles-creatures": len(newcomers),
        }

    def entry(self, player: Player) -> Json:
        """For the arrival of an Autre, once the newcomers are in the Cœur."""
        return {
            "acte": self.act,
            "force-de-base": sum(each.base for each in self.ordinary),
            "autres": len(self.creatures) - len(self.ordinary),
            "hiver": player.winter,
            "hiver-adversaire": max(each.winter for each in self.players if each is not player),
        }
