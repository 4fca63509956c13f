"""The program's entry point. A command's module loads only when that command runs."""

import gc
import io
import sys
from importlib import import_module

import click

import arbitre
from cli.french_click import Group, speak_french
from cli.output import complain

# Each command: its French alias, and where it is defined.
COMMANDS = {
    "ask": ("demander", "cli.ask:ask"),
    "search": ("chercher", "cli.search:search"),
    "show": ("voir", "cli.show:show"),
    "check": ("verifier", "cli.check:check"),
    "card": ("carte", "cli.cards:card"),
    "deck": ("deck", "cli.cards:deck"),
    "cards": ("cartes", "cli.cards:cards"),
    "emergo": ("emergo", "cli.emergo:emergo"),
    "campaign": ("campagne", "cli.campaign:campaign"),
    "house": ("maison", "cli.house:house"),
    "books": ("livres", "cli.books:books"),
    "import": ("importer", "cli.importing:import_book"),
    "diff": ("comparer", "cli.importing:diff"),
    "export": ("exporter", "cli.books:export"),
    "site": ("publier", "cli.site:site"),
    "serve": ("servir", "cli.site:serve"),
    "completion": ("completer", "cli.completion:completion"),
}

speak_french()


class _Program(Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        module, _, name = COMMANDS.get(self.english(cmd_name), ("", ""))[1].partition(":")
        return getattr(import_module(module), name) if module else None


@click.group(
    "arbitre",
    cls=_Program,
    aliases={name: alias for name, (alias, _) in COMMANDS.items()},
    context_settings={"help_option_names": ["--help", "-h"], "max_content_width": 100},
    invoke_without_command=True,
    epilog='\b\nPour commencer :\n  arbitre demander "une 2/2 engagée peut bloquer ?"\n'
    "  arbitre chercher piétinement\n  arbitre verifier --list\n  arbitre servir",
)
@click.version_option(arbitre.__version__, prog_name="arbitre")
@click.pass_context
def program(ctx: click.Context) -> None:
    """Les règles de Magic, de Planechase, d'Emergo et de L'Hiver de Westeros, hors ligne."""
    if not ctx.invoked_subcommand:
        click.echo(ctx.get_help())


def main() -> None:
    gc.set_threshold(200_000)  # Commands mostly load data that they keep: looking for garbage in it only slows them.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A console that lacks a character must not stop an answer.
    try:
        program(prog_name="arbitre")
    except arbitre.ArbitreError as error:
        complain(f"Erreur : {error}")
        sys.exit(2)
    finally:
        gc.freeze()  # Or Python would go through all of it once more on leaving.
