"""Short ways to ask for a ruling and to read it."""

import arbitre


def rule(check, **facts):
    """Underscores stand for hyphens, a trailing one escapes a keyword, and None leaves a fact unstated."""
    given = {name.rstrip("_").replace("_", "-"): value for name, value in facts.items() if value is not None}
    return arbitre.check(f"westeros/{check}", given)


def asked(ruling):
    return [fact["name"] for fact in ruling["missing"]]


def disputes(ruling):
    return {reading["ambiguity"] for reading in ruling["readings"]}


def answers(ruling):
    """The answer, or that of each reading, the default first."""
    return [reading["answer"] for reading in ruling["readings"]] or [ruling["answer"]]


def is_interpreted(ruling):
    return "interprétation" in ruling["verdict"]


def is_base_game(ruling):
    return "règle de base" in ruling["verdict"]
