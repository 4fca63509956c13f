"""Facts typed by the user: as JSON in an option, or one at a time on a terminal."""

import json
import sys
from collections.abc import Callable
from typing import Any

import click

import arbitre
from cli.output import complain, say, styled

Json = dict[str, Any]

# A ruling again, with these facts added.
Rule = Callable[[Json], Json]

facts_option = click.option("--facts", "facts_json", metavar="JSON", help="Des faits, en un objet JSON.")


def is_interactive() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def read_facts(text: str | None) -> Json:
    try:
        facts = json.loads("{}" if text is None else text)
    except json.JSONDecodeError as error:
        raise arbitre.ArbitreError(f"--facts n'est pas du JSON valide, au caractère {error.pos + 1}.") from error
    except (RecursionError, ValueError) as error:
        raise arbitre.ArbitreError("--facts contient un nombre trop long ou trop de niveaux.") from error
    if not isinstance(facts, dict):
        raise arbitre.ArbitreError('--facts attend un objet JSON, comme {"nom-du-fait": 3}.')
    return facts


def expected(fact: Json) -> str:
    if fact["type"] in ("list", "object", "text"):
        return f'"{fact["shorthand"]}"'
    return ("," if fact["type"] == "choices" else "|").join(
        fact["choices"] or {"boolean": ["oui", "non"], "integer": ["N"]}[fact["type"]]
    )


def completed(ruling: Json, rule: Rule, given: Json) -> Json:
    """Ask for the missing facts one at a time, until there is a verdict or nobody knows any more.

    The answers are added to `given`.
    """
    asked: set[str] = set()
    while fact := next((each for each in ruling["missing"] if each["name"] not in asked), None):
        answer = _ask_meaning(fact) if fact["name"] in ("jeu", "sens") else _ask_fact(fact)
        if changed := _tried(rule, given, fact["name"], answer):
            ruling = changed
            asked.add(fact["name"])
    if asked:
        say()
    return ruling


def corrected(ruling: Json, rule: Rule, given: Json) -> Json | None:
    """The ruling with one fact changed by the user, or None if all is well."""
    facts = [*ruling["understood"], *ruling["assumed"]]
    if not facts or not _confirms("\nCorriger un fait ? [o/N]"):
        return None
    for number, fact in enumerate(facts, 1):
        say(f"{number}. {styled(fact['text'])}", "  ")
    numbers = [str(number) for number in range(1, len(facts) + 1)]
    while (typed := click.prompt("Numéro du fait", prompt_suffix=" : ").strip()) not in numbers:
        complain(f"Donnez un numéro de 1 à {len(facts)}.")
    while True:
        answer = click.prompt("Nouvelle valeur (? si on ne sait pas)", prompt_suffix=" : ")
        if changed := _tried(rule, given, facts[int(typed) - 1]["fact"], answer):
            say()
            return changed


def _confirms(question: str) -> bool:
    return str(click.prompt(question, default="", show_default=False, prompt_suffix=" ")).strip().lower() in (
        "o",
        "oui",
    )


def _tried(rule: Rule, given: Json, name: str, answer: str) -> Json | None:
    try:
        ruling = rule({**given, name: answer})
    except arbitre.ArbitreError as error:
        complain(str(error))
        return None
    given[name] = answer
    return ruling


def _ask_fact(fact: Json) -> str:
    hint = expected(fact) + {"list": " ; …, ou aucun", "choices": ", ou aucun"}.get(fact["type"], "")
    hint = "nombre" if fact["type"] == "integer" else hint.replace('"', "")
    return str(click.prompt(f"{fact['question']} [{hint}, ou ? si on ne sait pas]", prompt_suffix=" "))


def _ask_meaning(fact: Json) -> str:
    for value, label in fact["labels"].items():
        say(styled(f"{value} : {label}"), "  ")
    return str(click.prompt(f"{fact['question']} [{expected(fact)}]", prompt_suffix=" "))
