from collections.abc import Callable
from typing import Any, TypeVar

import click

import arbitre
from cli.completion import complete_files
from cli.french_click import Group
from cli.output import json_option, print_json, print_verbatim, say, styled
from cli.ruling import cited, print_doubts

Json = dict[str, Any]
Command = TypeVar("Command", bound=Callable[..., None])

_OPTIONS = {
    "centre_opening": (["true", "false"], "Permettre la première pose au centre. Par défaut : sur l'hexagone seul."),
    "blocked": (["draw", "loss"], "Un joueur sans coup fait nulle (draw, par défaut) ou perd (loss)."),
    "no_entry": (["stuck", "step"], "Sans pose permise, il est bloqué (stuck, par défaut) ou se déplace (step)."),
    "repetition": (["true", "false"], "La triple répétition fait nulle (true, par défaut)."),
}
_COLOURS = {"J": "yellow", "R": "red"}

# A position may come unquoted, as five words, one of which is "-".
_position = click.argument("words", metavar="POSITION", nargs=-1)


def _variants(command: Command) -> Command:
    for name, (choices, text) in reversed(_OPTIONS.items()):
        command = click.option(f"--{name.replace('_', '-')}", type=click.Choice(choices), help=text)(command)
    return json_option(command)


def _chosen(flags: dict[str, str | None]) -> dict[str, str]:
    return {name: value for name, value in flags.items() if value}


@click.group(
    cls=Group,
    aliases={"moves": "coups", "replay": "rejouer", "perft": "compter", "show": "voir"},
    epilog='\b\nUne position s\'écrit "hex c3:JJR,d4:R 10 10 R" : le plateau, les piles (sommet en premier),\n'
    "les pions en main de Jaune puis de Rouge, le trait. « hex » ou « square » seul est le départ.",
)
def emergo() -> None:
    """Arbitrer une partie d'Emergo."""


@emergo.command()
@_position
@click.option("--batch", is_flag=True, help="Lire une position par ligne sur l'entrée standard ; répondre en JSON.")
@_variants
def moves(words: tuple[str, ...], batch: bool, as_json: bool, **flags: str | None) -> None:
    """Lister les coups permis dans une position."""
    if batch:
        from cli.batch import run_batch

        run_batch(lambda line: arbitre.emergo_moves(line, options=_chosen(flags)))
        return
    found = arbitre.emergo_moves(" ".join(words), options=_chosen(flags))
    if as_json:
        print_json(found)
        return
    _print_standing(found)
    if found["legal"]:
        say(f"Coups permis ({len(found['legal'])}) : {' '.join(found['legal'])}")


@emergo.command(epilog='\b\nExemple :\n  arbitre emergo rejouer "1. d3 d5 2. d4 d7 3. d4xd6"')
@click.argument("record", metavar="[COUP]...", nargs=-1)
@click.option("--from", "start", metavar="POSITION", default="hex", help="Partir de cette position, ou de « square ».")
@click.option("--file", metavar="FICHIER", shell_complete=complete_files, help="Lire la partie dans ce fichier.")
@_variants
def replay(record: tuple[str, ...], start: str, file: str | None, as_json: bool, **flags: str | None) -> None:
    """Rejouer une partie, jusqu'à son premier coup illégal."""
    game = arbitre.emergo_replay(record, start=start, file=file, options=_chosen(flags))
    if as_json:
        print_json(game)
        return
    if illegal := game["illegal"]:
        say(styled(f"Le coup {illegal['index']}, {illegal['move'][:60]}, est illégal.", bold=True, fg="red"))
        say(cited(illegal["text"], [illegal["reason"], *illegal["cites"]]))
        say("\nAvant ce coup :")
    else:
        say(styled(f"Tous les coups sont permis ({len(game['played'])}).", bold=True, fg="green"))
    print_board(arbitre.emergo_show(game["position"]))
    _print_standing(game)


@emergo.command()
@_position
@click.argument("depth", metavar="PROFONDEUR", type=int)
@_variants
def perft(words: tuple[str, ...], depth: int, as_json: bool, **flags: str | None) -> None:
    """Compter les suites de coups d'une longueur donnée, de 6 au plus."""
    counted = arbitre.emergo_perft(" ".join(words), depth, options=_chosen(flags))
    if as_json:
        print_json(counted)
    else:
        say(str(counted["count"]))


@emergo.command()
@_position
@click.option("--svg", metavar="FICHIER", shell_complete=complete_files, help="Écrire aussi le dessin dans ce fichier.")
@_variants
def show(words: tuple[str, ...], svg: str | None, as_json: bool, **flags: str | None) -> None:
    """Dessiner une position."""
    shown = arbitre.emergo_show(" ".join(words), svg_file=svg, options=_chosen(flags))
    if as_json:
        print_json(shown)
    else:
        print_board(shown)
        _print_standing(shown)


def _print_standing(found: Json) -> None:
    say(cited(found["text"], found["cites"]))
    print_doubts(found)


def print_board(shown: Json) -> None:
    """A stack is written from its top, with counts: J2R is two yellow men on a red one."""
    labels = {cell: _label(men) for cell, men in shown["stacks"].items()}
    width = 2 * (max([2, *map(len, labels.values())]) // 2 + 1)
    longest = max(map(len, shown["rows"]))
    say()
    for row in shown["rows"]:
        cells = (
            styled(labels[cell].center(width), bold=True, fg=_COLOURS[labels[cell][0]])
            if cell in labels
            else styled(cell.center(width), dim=True)
            for cell in row
        )
        print_verbatim(" " * ((longest - len(row)) * width // 2) + "".join(cells))
    say(f"\nEn main : Jaune {shown['hands']['J']}, Rouge {shown['hands']['R']}. Position : {shown['position']}")


def _label(men: str) -> str:
    return "".join(f"{side}{men.count(side) if men.count(side) > 1 else ''}" for side in dict.fromkeys(men))
