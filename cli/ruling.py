"""A ruling in the terminal: the verdict first."""

from collections.abc import Iterable
from typing import Any

from cli.output import say, styled

_COLOURS = {"ruled": "green", "needs_facts": "yellow", "disputed": "magenta"}


def print_ruling(ruling: dict[str, Any]) -> None:
    lead = ("Non. ", "Oui. ")[ruling["answer"]] if isinstance(ruling["answer"], bool) else ""
    say(styled(lead + ruling["verdict"], bold=True, fg=_COLOURS[ruling["status"]]))
    _section("Lectures", (f"- {styled(reading['text'])}" for reading in ruling["readings"]))
    _section("À demander aux joueurs", (_question(fact) for fact in ruling["missing"]))
    _section("Faits", (f"- {styled(fact['text'])}" for fact in ruling["understood"]))
    _section("Supposé, faute de précision", (f"- {styled(fact['text'])}" for fact in ruling["assumed"]))
    _section("Raisonnement", (_step(number, step) for number, step in enumerate(ruling["steps"], 1)))
    _section("Ce qui changerait la décision", (f"- {styled(flip['text'])}" for flip in ruling["flips"]))
    say(styled(f"\nLivre {ruling['game']}, édition {ruling['edition']}", dim=True))


def _section(title: str, lines: Iterable[str]) -> None:
    if text := "\n".join(lines):
        say(f"\n{styled(title, bold=True)}")
        say(text, "  ")


def _question(fact: dict[str, Any]) -> str:
    return f"- {styled(fact['question'])}  {styled('--' + fact['name'], fg='cyan')}"


def _step(number: int, step: dict[str, Any]) -> str:
    sources = ", ".join([*step["cites"], *(rule["number"] for rule in step["rules"])])
    return f"{number}. {styled(step['text'])} {styled(f'[{sources}]', fg='cyan')}"
