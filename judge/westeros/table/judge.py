"""Puts the game's facts to the checks, asks the players for what is missing, and writes down each step."""

import json
import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from judge.digest import Digest
from judge.engine import Ambiguity, Cite, Number, Place, Verdict, explain
from judge.engine.explore import Exploration, Slot, Step, deciding, leaves, reading_key
from judge.westeros.table.questions import LARGEST, Asking, choose, how_many
from judge.westeros.table.state import Json, Player, State

Known = Json | Callable[[], Json]  # A function is read again after each question, in case a count was corrected.

_MOST_REMEMBERED = 5000
_SUBJECT = re.compile("^(?:Le joueur|Le personnage|La Créature) ")


class Line(NamedTuple):
    """One step of the game, with its reasons. `check`, `facts` and `readings` open it again in the judge.

    A text that starts in lower case has `who` for its subject.
    """

    round: int
    who: str
    text: str
    steps: list[Step]
    check: str = ""
    facts: Mapping[str, Any] = {}
    readings: Mapping[str, str] = {}


class Checks:
    """Undo replays a round, so rulings are remembered."""

    def __init__(self, digest: Digest) -> None:
        self.digest = digest
        self._explored: dict[str, Exploration] = {}

    def explore(self, name: str, facts: Json, readings: Mapping[str, str]) -> Exploration:
        key = json.dumps([name, facts, readings])
        if key not in self._explored:
            if len(self._explored) > _MOST_REMEMBERED:
                self._explored.clear()
            check = self.digest.check(f"westeros/{name}")
            supposed = {reading_key(id): reading for id, reading in readings.items()}
            self._explored[key] = Exploration(check, check.facts.accept(facts, Place()), supposed)
        return self._explored[key]


class Judge:
    def __init__(self, state: State, checks: Checks, lines: list[Line]) -> None:
        self.state, self.checks, self.lines = state, checks, lines

    def verdicts(self, name: str, facts: Json) -> list[Verdict]:
        """One for each reading that is still open."""
        return [leaf.verdict for leaf in leaves(self.checks.explore(name, facts, self.state.readings).tree)]

    def verdict(self, name: str, facts: Json) -> Verdict:
        """For a check that has all its facts, and one reading. Nothing is written."""
        (verdict,) = self.verdicts(name, facts)
        return verdict

    def number(self, name: str, facts: Json) -> int:
        return int(self.verdict(name, facts).answer or 0)

    def rule(
        self, name: str, known: Known, who: Player | str = "", most: Callable[[], int] = lambda: LARGEST
    ) -> Asking[Verdict]:
        """Ask for the facts that decide, then for a disputed reading, which the game keeps. `most` bounds numbers."""
        answered: Json = {}
        who = who.name if isinstance(who, Player) else who
        while True:
            facts = (known() if callable(known) else known) | answered
            unknown = deciding(self.checks.explore(name, facts, self.state.readings).tree)
            slot = next((each for each in unknown if isinstance(each, Slot)), None)
            if slot:
                answered[slot.place.path] = yield from self._fact(slot, who, most())
            elif unknown and isinstance(unknown[0], Ambiguity):
                yield from self._reading(unknown[0])
            else:
                return self.tell(name, facts, who)

    def tell(self, name: str, facts: Json, who: Player | str = "") -> Verdict:
        """Write down the ruling of a check that has nothing to ask."""
        exploration = self.checks.explore(name, facts, self.state.readings)
        verdict, who = leaves(exploration.tree)[0].verdict, who.name if isinstance(who, Player) else who
        steps = [step._replace(text=self._named(step.text)) for step in explain.steps(exploration.tree)]
        followed = {id: reading for id, reading in self.state.readings.items() if id in exploration.followed}
        text = self._named(
            _SUBJECT.sub("", verdict.text).replace("La Maison du joueur", "Sa Maison") if who else verdict.text
        )
        line = Line(self.state.round, who, text, steps, exploration.check.id, facts, followed)
        self.lines.append(line)
        return verdict

    def note(self, text: str, who: Player | str = "", entry: str = "") -> None:
        """Write down what the players did."""
        steps = [Step(text, (Cite(f"westeros/{entry}"),))] if entry else []
        self.lines.append(Line(self.state.round, who.name if isinstance(who, Player) else who, text, steps))

    def _named(self, text: str) -> str:
        """A check that takes the whole table knows its players by rank."""
        players = self.state.players
        return re.sub(r"\b[Ll]e joueur ([1-9])\b", lambda rank: players[int(rank[1]) - 1].name, text)

    def _fact(self, slot: Slot, who: str, most: int) -> Asking[int | bool]:
        fact, (path, owner, _) = slot
        who = self._named(f"le {owner.lower()}") if owner else who
        if isinstance(fact, Number):
            return (yield from how_many(path, fact.question, least=fact.least, most=min(most, fact.most), text=who))
        return (yield from choose(path, fact.question, {"oui": "Oui", "non": "Non"}, who)) == "oui"

    def _reading(self, point: Ambiguity) -> Asking[None]:
        why = "Le texte admet deux lectures, qui divergent ici. Votre choix vaudra pour la suite."
        chosen = yield from choose(point.id, point.question, point.readings, why, point.entry)
        self.state.readings[point.id] = chosen
        entry = point.entry.removeprefix("westeros/")
        self.note(f"{point.question} La table retient la lecture « {point.readings[chosen]} ».", entry=entry)
