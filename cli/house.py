from typing import Any

import click

import arbitre
from cli.completion import complete_targets
from cli.french_click import Group
from cli.output import json_option, print_json, say, styled
from cli.sources import print_author_lines

Json = dict[str, Any]


def _complete_ambiguities(_ctx: click.Context, _param: click.Parameter, typed: str) -> list[str]:
    return [each["id"] for each in arbitre.house()["ambiguities"] if each["id"].startswith(typed)]


def _complete_readings(ctx: click.Context, _param: click.Parameter, typed: str) -> list[str]:
    chosen = [each for each in arbitre.house()["ambiguities"] if each["id"] == ctx.params["ambiguity"]]
    return [reading["id"] for each in chosen for reading in each["readings"] if reading["id"].startswith(typed)]


@click.group(
    cls=Group,
    aliases={"list": "lister", "set": "choisir", "clear": "effacer", "note": "noter"},
    invoke_without_command=True,
    epilog='\b\nExemples :\n  arbitre maison choisir O1 autre\n  arbitre maison noter magic/mulligan "Un gratuit."',
)
@json_option
@click.pass_context
def house(ctx: click.Context, as_json: bool) -> None:
    """Les décisions de l'arbitre en chef et les notes du club."""
    if not ctx.invoked_subcommand:
        ctx.invoke(list_all, as_json=as_json)


@house.command("list")
@json_option
def list_all(as_json: bool) -> None:
    """Lister les points ouverts, leurs lectures, et les notes."""
    decided = arbitre.house()
    if as_json:
        print_json(decided)
        return
    for ambiguity in decided["ambiguities"]:
        _print_ambiguity(ambiguity)
        print_author_lines(ambiguity["author_lines"])
        say()
    say(styled("Notes du club", bold=True) if decided["notes"] else "Aucune note du club.")
    for each in decided["notes"]:
        say(f"- {styled(each['entry'], fg='cyan')} : {styled(each['text'])}", "  ")


def _print_ambiguity(ambiguity: Json) -> None:
    entry = styled(ambiguity["entry"], fg="cyan")
    say(f"{styled(ambiguity['id'], bold=True)}  {styled(ambiguity['question'])}  {entry}")
    for reading in ambiguity["readings"]:
        marks = " (par défaut)" * reading["default"] + " ← retenue" * (reading["id"] == ambiguity["chosen"])
        say(f"- {styled(reading['id'], fg='cyan')} : {styled(reading['text'])}{styled(marks, bold=True)}", "  ")


def _report(decided: Json, as_json: bool, message: str) -> None:
    if as_json:
        print_json(decided)
    else:
        say(styled(message))


@house.command("set")
@click.argument("ambiguity", metavar="POINT", shell_complete=_complete_ambiguities)
@click.argument("reading", metavar="LECTURE", shell_complete=_complete_readings)
@json_option
def set_reading(ambiguity: str, reading: str, as_json: bool) -> None:
    """Retenir une lecture : son nom, « defaut » ou « autre »."""
    decided = arbitre.house_set(ambiguity, reading)
    _report(decided, as_json, "C'est noté : les prochaines décisions suivront cette lecture.")
    for each in decided["ambiguities"]:
        if not as_json and each["id"].lower() == ambiguity.lower():
            _print_ambiguity(each)


@house.command()
@click.argument("ambiguity", metavar="[POINT]", required=False, shell_complete=_complete_ambiguities)
@json_option
def clear(ambiguity: str | None, as_json: bool) -> None:
    """Oublier la lecture retenue pour un point, ou pour tous. Les notes restent."""
    message = f"Le point {ambiguity} est de nouveau ouvert." if ambiguity else "Plus aucune lecture n'est retenue."
    _report(arbitre.house_clear(ambiguity), as_json, message)


@house.command()
@click.argument("entry", metavar="ENTRÉE", shell_complete=complete_targets)
@click.argument("words", metavar="[TEXTE]...", nargs=-1)
@click.option("--remove", is_flag=True, help="Retirer la note de cette entrée.")
@json_option
@click.pass_context
def note(ctx: click.Context, entry: str, words: tuple[str, ...], remove: bool, as_json: bool) -> None:
    """Attacher à une entrée une note du club, montrée avec chaque décision qui la cite."""
    if remove == bool(words):
        ctx.fail("Donnez soit le texte de la note, soit --remove.")
    decided = arbitre.house_note(entry, None if remove else " ".join(words))
    _report(decided, as_json, "La note est retirée." if remove else "La note est enregistrée.")
