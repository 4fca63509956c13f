import sys
from typing import Any

import click

import arbitre
from cli.completion import complete_files
from cli.french_click import Group
from cli.output import json_option, print_json, say, styled, warn
from cli.printed import print_card, print_faces
from cli.progress import progress_bars
from cli.prompts import is_interactive
from cli.ruling import print_deck_ruling

_replace_option = click.option("--replace", is_flag=True, help="Oublier les cartes déjà importées.")


@click.group(
    cls=Group,
    aliases={"import": "importer", "download": "telecharger"},
    epilog="\b\nExemples :\n  arbitre cartes telecharger\n  arbitre cartes importer AtomicCards.json.xz",
)
def cards() -> None:
    """Obtenir les données des cartes de Magic, qu'arbitre ne fournit pas."""


@cards.command("import")
@click.argument("file", metavar="FICHIER", shell_complete=complete_files)
@_replace_option
@json_option
def import_cards(file: str, replace: bool, as_json: bool) -> None:
    """Importer un fichier de MTGJSON ou de Scryfall, compressé ou non."""
    with progress_bars() as progress:
        report = arbitre.cards_import(file, replace=replace, on_progress=progress)
    _print_report(report, as_json)


@cards.command()
@click.option("--url", metavar="ADRESSE", help="Celle d'un miroir ; la somme de contrôle est à ADRESSE.sha256.")
@_replace_option
@json_option
def download(url: str | None, replace: bool, as_json: bool) -> None:
    """Télécharger les cartes de MTGJSON, les vérifier et les importer."""
    with progress_bars() as progress:
        report = arbitre.cards_download(url=url, replace=replace, on_progress=progress)
    _print_report(report, as_json)


def _print_report(report: dict[str, Any], as_json: bool) -> None:
    if as_json:
        print_json(report)
        return
    date = f"données du {report['date']}" if report["is_dated"] else "données non datées"
    say(f"Cartes importées : {report['imported']} ({report['source']}, {date}). En tout : {report['cards']}.")
    warn(report["warnings"])


@click.command(epilog='\b\nExemples :\n  arbitre carte "ange de serra"\n  arbitre carte lightning bolt')
@click.argument("words", metavar="NOM", nargs=-1, required=True)
@click.option("--english", is_flag=True, help="Ce nom est anglais, même si une autre carte le porte en français.")
@json_option
def card(words: tuple[str, ...], english: bool, as_json: bool) -> None:
    """Montrer une carte, d'après son nom français ou anglais."""
    found = arbitre.card(" ".join(words), english=english)
    if as_json:
        print_json(found)
    elif found["status"] == "found":
        print_card(found)
    elif found["choices"]:
        _choose(found["choices"])
    else:
        say(styled(f"Aucune carte de vos données ne s'appelle « {found['query']} »."))
    if found["status"] == "not_found":
        sys.exit(1)


def _choose(choices: list[dict[str, Any]]) -> None:
    say(styled("Plusieurs cartes répondent à ce nom. Laquelle cherchez-vous ?", bold=True, fg="yellow"))
    for number, each in enumerate(choices, 1):
        print_faces(each, f"{number}. ")
    if is_interactive():
        numbers = click.Choice([str(number) for number in range(1, len(choices) + 1)])
        chosen = choices[int(click.prompt("\nNuméro", type=numbers, prompt_suffix=" : ")) - 1]
        print_card(arbitre.card(chosen["name"], english=True))


@click.command(
    epilog="\b\nExemples :\n  arbitre deck liste.txt --format modern\n"
    '  arbitre deck liste.txt --format commander --commander "Karador, Ghost Chieftain"\n'
    "  arbitre deck plans.txt --format planar"
)
@click.argument("file", metavar="FICHIER", shell_complete=complete_files)
@click.option(
    "--format",
    metavar="FORMAT",
    required=True,
    help="constructed, limited, commander, brawl, planar, ou un format à cartes bannies : modern, legacy, duel…",
)
@click.option("--commander", metavar="NOM", multiple=True, help="Le commandant. À répéter pour son partenaire.")
@click.option("--players", metavar="N", type=int, help="Le nombre de joueurs qui partagent ce deck planaire.")
@json_option
def deck(file: str, as_json: bool, **settings: Any) -> None:
    """Vérifier une liste de deck, tapée à la main ou exportée d'un logiciel."""
    ruling = arbitre.deck(file, **settings)
    if as_json:
        print_json(ruling)
    else:
        print_deck_ruling(ruling)
