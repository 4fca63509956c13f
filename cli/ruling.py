"""A ruling in the terminal: the verdict first."""

import json
import shlex
from collections.abc import Iterable
from typing import Any

from cli.output import say, styled
from cli.printed import print_faces
from cli.sources import offer_official_rules, print_author_lines

_COLOURS = {"ruled": "green", "needs_facts": "yellow", "disputed": "magenta"}


def _print_verdict(ruling: dict[str, Any]) -> None:
    lead = ("Non. ", "Oui. ")[ruling["answer"]] if isinstance(ruling["answer"], bool) else ""
    say(styled(lead + ruling["verdict"], bold=True, fg=_COLOURS.get(ruling["status"], "yellow")))


def print_ruling(ruling: dict[str, Any]) -> None:
    _print_verdict(ruling)
    for card in ruling["cards"]:
        print_faces(card)
    print_doubts(ruling)
    print_author_lines(ruling["author_lines"])
    if ruling["check"] is None:
        _print_leads(ruling)
        return
    _section("À demander aux joueurs", (_question(fact) for fact in ruling["missing"]))
    _section("Note du club", (f"- {styled(note['text'])} [{note['entry']}]" for note in ruling["notes"]))
    _section("Faits", _by_owner(ruling["understood"]))
    print_steps(ruling["steps"])
    _section("Supposé, faute de précision", _by_owner(ruling["assumed"]))
    _section("Ce qui changerait la décision", (f"- {styled(flip['text'])}" for flip in ruling["flips"]))
    say(styled(f"\nLivre {ruling['game']}, édition {ruling['edition']}", dim=True))
    offer_official_rules(ruling["official_rules"])


def print_deck_ruling(ruling: dict[str, Any]) -> None:
    _print_verdict(ruling)
    counts = ruling["counts"]
    places = {"main": "dans le deck", "sideboard": "en réserve", "commander": "en zone de commandement"}
    say(f"Cartes lues : {', '.join(f'{counts[zone]} {place}' for zone, place in places.items() if counts[zone])}.")
    for notice in ruling["notices"]:
        say(styled(notice, fg="yellow"))
    for title, certain in (("Problèmes", True), ("À vérifier", False)):
        _section(title, (f"- {_sourced(each)}" for each in ruling["problems"] if each["certain"] == certain))
    for fact in ruling["missing"]:
        if fact["name"] == "commander":
            options = (f"--commander {shlex.quote(name)}" for name in fact["choices"] or ["NOM"])
            _section(fact["question"], (styled(option, fg="cyan") for option in options))
    problems = {each["text"] for each in ruling["problems"]}
    _section("Vérifié", (f"- {_sourced(step)}" for step in ruling["steps"] if step["text"] not in problems))
    _section("Non vérifié", (f"- {styled(each)}" for each in ruling["unchecked"] if not ruling["answer"]))
    say(styled(f"\nLivre {ruling['game']}, édition {ruling['edition']}", dim=True))
    offer_official_rules(ruling["official_rules"])


def _print_leads(ruling: dict[str, Any]) -> None:
    """No check was chosen: where to go from here."""
    print_steps(ruling["steps"])
    about_cards = [fact for fact in ruling["missing"] if fact["name"] not in ("jeu", "sens")]
    _section("À préciser", (f"- {styled(fact['question'])}  {_as_option(fact)}" for fact in about_cards))
    for fact in ruling["missing"] if not about_cards else ():
        option = "--game {}" if fact["name"] == "jeu" else "--facts '{{\"sens\": {}}}'"
        choices = (
            f"- {styled(label)}  {styled(option.format(value), fg='cyan')}" for value, label in fact["labels"].items()
        )
        _section("À préciser", choices)
    _section("Pistes", map(_lead, ruling["related"]))


def _as_option(fact: dict[str, Any]) -> str:
    value = {"boolean": "true", "integer": "N", "choices": '["vol"]'}.get(
        fact["type"]
    ) or f'"{"|".join(fact["choices"])}"'
    return styled(f"--facts '{{\"{fact['name']}\": {value}}}'", fg="cyan")


def _lead(link: dict[str, Any]) -> str:
    command = f"arbitre {'voir' if link['kind'] == 'entry' else 'verifier'} {link['id']}"
    if link.get("facts"):
        command += f" --facts {shlex.quote(json.dumps(link['facts'], ensure_ascii=False))}"
    return f"- {styled(link['title'])}\n  {styled(command, fg='cyan')}"


def _section(title: str, lines: Iterable[str]) -> None:
    if text := "\n".join(lines):
        say(f"\n{styled(title, bold=True)}")
        say(text, "  ")


def _by_owner(facts: list[dict[str, Any]]) -> Iterable[str]:
    """One line for all that concerns one creature."""
    lines: dict[str, list[str]] = {}
    for fact in facts:
        lines.setdefault(fact["owner"] or fact["text"], []).extend([fact["detail"]] if fact["owner"] else [])
    return (
        styled(f"- {start} : {', '.join(details)}" if details else f"- {start}") for start, details in lines.items()
    )


def _reading(reading: dict[str, Any]) -> str:
    choice = f"[arbitre maison choisir {reading['ambiguity']} {reading['id']}]"
    return f"- {styled(reading['text'])} {styled(choice, fg='cyan')}"


def _question(fact: dict[str, Any]) -> str:
    return f"- {styled(fact['question'])}  {styled('--' + fact['name'], fg='cyan')}"


def print_doubts(answer: dict[str, Any]) -> None:
    """The readings that differ here, and the head judge's choices that were followed."""
    _section("Lectures", map(_reading, answer["readings"]))
    _section("Décision de l'arbitre en chef", (f"- {styled(choice['text'])}" for choice in answer["house"]))


def print_steps(steps: list[dict[str, Any]]) -> None:
    _section("Raisonnement", (f"{number}. {_sourced(step)}" for number, step in enumerate(steps, 1)))


def _sourced(step: dict[str, Any]) -> str:
    return cited(step["text"], [*step["cites"], *(rule["number"] for rule in step["rules"])])


def cited(text: str, sources: list[str]) -> str:
    return f"{styled(text)} {styled('[' + ', '.join(sources) + ']', fg='cyan')}"
