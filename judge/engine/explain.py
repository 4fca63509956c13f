"""The steps of a ruling. Where an unknown changed the path, each path is shown as a case, never as a given."""

from itertools import groupby
from typing import Any

from french.wording import listing, lower_first
from judge.engine.explore import Decided, Fork, Slot, Step, Tree, Variable

_MOST_CASES = 6

# A step, and the suppositions under which it holds.
_Guarded = tuple[tuple[str, ...], Step]


def steps(tree: Tree) -> list[Step]:
    guarded = _guarded(tree)
    cases = [step for guards, step in guarded if guards]
    if len({guards for guards, _ in guarded if guards}) > _MOST_CASES and tree.result is not None:
        cites = tuple(dict.fromkeys(cite for step in cases for cite in step.cites))
        summary = Step("Toutes les valeurs possibles des faits inconnus mènent à ce même résultat.", cites)
        return [*(step for guards, step in guarded if not guards), summary]
    shown: list[Step] = []
    for guards, group in groupby(guarded, key=lambda pair: pair[0]):
        run = [step for _, step in group]
        if guards:
            text = lower_first(" ".join(step.text for step in run))
            run = [Step(f"Avec {listing(guards)} : {text}", tuple(cite for step in run for cite in step.cites))]
        shown += run
    return shown


def _guarded(tree: Tree) -> list[_Guarded]:
    if not isinstance(tree, Fork):
        return [((), step) for step in tree.steps] if isinstance(tree, Decided) else []
    paths: dict[tuple[_Guarded, ...], list[Any]] = {}
    for value, branch in tree.branches.items():
        paths.setdefault(tuple(_guarded(branch)), []).append(value)
    first = next(iter(paths))
    shortest = min(map(len, paths))
    head = next((n for n in range(shortest) if any(path[n] != first[n] for path in paths)), shortest)
    tail = next((n for n in range(shortest - head) if any(path[~n] != first[~n] for path in paths)), shortest - head)
    middle = [
        ((_supposing(tree.variable, values), *guards), step)
        for path, values in paths.items()
        for guards, step in path[head : len(path) - tail]
    ]
    return [*first[:head], *middle, *first[len(first) - tail :]]


def _supposing(variable: Variable, values: list[Any]) -> str:
    if isinstance(variable, Slot):
        return variable.fact.supposing(variable.place, values)
    return "la lecture " + listing((f"« {variable.readings[value]} »" for value in values), "ou")
