"""From a check and some facts to a ruling, in the JSON form of docs/rulings.md."""

from collections.abc import Mapping
from copy import copy, deepcopy
from typing import Any, NamedTuple

from french.errors import ArbitreError
from french.wording import lower_first
from judge.engine import explain
from judge.engine.checks import Ambiguity, Basis, Check, Verdict
from judge.engine.explore import Exploration, Slot, Step, Tree, deciding, leaves, reading_key
from judge.engine.facts import Place
from judge.engine.readings import House, house_ruling, house_rulings, side_by_side
from judge.engine.variations import Variations, answer_in_words


class References(NamedTuple):
    """What a ruling needs to know of the books. The engine opens no file, so it is handed this."""

    editions: Mapping[str, str]  # By game.
    rules_editions: Mapping[str, str]  # By game: the edition of the official rules that its numbers refer to.
    titles: Mapping[str, str]  # By entry id.


def blank_ruling(references: References, status: str, game: str | None, verdict: str) -> dict[str, Any]:
    """Every key of a ruling. The last three come from the user's own files, which the engine does not read."""
    lists = "understood assumed steps missing readings house notes flips unread related"
    lists += " official_rules author_lines cards"
    return {
        "status": status,
        "game": game,
        "check": None,
        "edition": references.editions[game] if game else None,
        "facts": {},
        "verdict": verdict,
        "answer": None,
        "outcome": {},
        **{name: [] for name in lists.split()},
    }


def rule_on(check: Check, facts: object, references: References, house: House) -> dict[str, Any]:
    if not isinstance(facts, Mapping):
        raise ArbitreError('Les faits doivent former un objet JSON, comme {"nom-du-fait": 3}.')
    given = check.facts.accept(facts, Place())
    exploration = Exploration(check, given, {reading_key(id): reading for id, reading in house.readings.items()})
    tree, variations = exploration.tree, Variations(exploration)
    unknown = deciding(tree)
    missing = [variable for variable in unknown if isinstance(variable, Slot)]
    ambiguities = [] if missing else [variable for variable in unknown if isinstance(variable, Ambiguity)]

    if missing:
        status, verdict = "needs_facts", Verdict(None, "Il manque des faits pour trancher.")
    elif ambiguities:
        status, verdict = "disputed", Verdict(None, "Le texte admet deux lectures, qui divergent ici.")
    else:
        status, verdict = "ruled", _agreed(check, tree)
    steps = [] if missing else explain.steps(tree)
    applied = [] if missing else house_rulings(exploration, house)
    bases = [basis.value for basis in Basis if any(cite.basis is basis for step in steps for cite in step.cites)]
    caveats = [*bases, *["décision de l'arbitre en chef"] * bool(applied)] if status == "ruled" else []
    cited = dict.fromkeys(
        [
            check.entry,
            *(cite.entry for step in steps for cite in step.cites),
            *(each.entry for each in (*ambiguities, *applied)),
        ]
    )
    return blank_ruling(references, status, check.game, marked(verdict.text, caveats)) | {
        "check": check.id,
        "facts": given,
        "answer": verdict.answer,
        "outcome": deepcopy(dict(verdict.outcome)),
        "understood": [_fact(Slot(fact, place), value) for fact, place, value in check.facts.stated(given, Place())],
        "assumed": [] if missing else [_fact(slot, value) for slot, value in variations.assumptions()],
        "steps": [step_json(step, references) for step in steps],
        "missing": [_question(slot) for slot in missing],
        "readings": side_by_side(tree, ambiguities),
        "house": [house_ruling(ambiguity, house.readings[ambiguity.id]) for ambiguity in applied],
        "notes": [{"entry": entry, "text": house.notes[entry]} for entry in cited if entry in house.notes],
        "flips": [
            {
                "fact": flip.slot.place.path,
                "value": list(flip.value) if isinstance(flip.value, tuple) else flip.value,
                "answer": flip.verdict.answer,
                "text": flip.text,
            }
            for flip in (variations.flips() if status == "ruled" else [])
        ],
        "related": [{"kind": "entry", "id": entry, "title": references.titles[entry]} for entry in cited],
    }


def _agreed(check: Check, tree: Tree) -> Verdict:
    """The verdict of every run. Of the outcome, only what holds in all of them."""
    first, *others = (leaf.verdict for leaf in leaves(tree))
    certain = {
        name: value
        for name, value in first.outcome.items()
        if all(name in other.outcome and other.outcome[name] == value for other in others)
    }
    if all(other.text == first.text for other in others):
        return first._replace(outcome=certain)
    answer = answer_in_words(first.answer)
    question = f"la question « {check.title} »" if check.title else "votre question"
    return Verdict(first.answer, f"À {question}, la réponse est {answer} dans tous les cas.", certain)


def marked(sentence: str, caveats: list[str]) -> str:
    return f"{sentence.removesuffix('.')} ({' ; '.join(caveats)})." if caveats else sentence


def _fact(slot: Slot, value: Any) -> dict[str, Any]:
    fact, place = slot
    text, detail = fact.describe(place, [value]), fact.brief(value)
    return {"fact": place.path, "value": copy(value), "text": text, "owner": place.owner or None, "detail": detail}


def step_json(step: Step, references: References) -> dict[str, Any]:
    rules = dict.fromkeys((number, cite.entry.partition("/")[0]) for cite in step.cites for number in cite.rules)
    return {
        "text": marked(step.text, list(dict.fromkeys(cite.basis.value for cite in step.cites if cite.basis))),
        "cites": list(dict.fromkeys(cite.entry for cite in step.cites)),
        "rules": [{"number": number, "edition": references.rules_editions[game]} for number, game in rules],
    }


def _question(slot: Slot) -> dict[str, Any]:
    fact, (path, owner, _) = slot
    question = f"{owner} : {lower_first(fact.question)}" if owner else fact.question
    return fact.schema() | {"name": path, "question": question}
