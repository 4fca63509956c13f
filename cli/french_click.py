"""Click ships no French. It looks its messages up through gettext, so we stand in for gettext."""

import sys
from collections.abc import Mapping
from typing import Any

import click

from cli.output import styled

_MESSAGES = {
    "Usage:": "Utilisation :",
    "Commands": "Commandes ",  # Click adds the colon.
    "Options": "Options ",
    "Positional arguments": "Arguments",
    "Aborted!": "Interrompu.",
    "required": "obligatoire",
    "default: {default}": "par défaut : {default}",
    "Show this message and exit.": "Afficher cette aide.",
    "Show the version and exit.": "Afficher la version.",
    "Error: {message}": "Erreur : {message}",
    "Try '{command} {option}' for help.": "Pour de l'aide : {command} {option}",
    "Missing command.": "Il manque une commande.",
    "Missing argument": "Il manque l'argument",
    "Missing option": "Il manque l'option",
    "Missing parameter": "Il manque le paramètre",
    "No such command {name!r}.": "Commande « {name} » inconnue.",
    "No such option {name!r}.": "Option « {name} » inconnue.",
    "No such option: {name}": "Option « {name} » inconnue.",
    "Did you mean {possibility}?": "Vouliez-vous dire {possibility} ?",
    "(Did you mean one of: {possibilities}?)": "Vouliez-vous dire {possibilities} ?",
    "(Possible options: {possibilities})": "Vouliez-vous dire {possibilities} ?",
    "Got unexpected extra argument ({args})": "Argument en trop : {args}",
    "Got unexpected extra arguments ({args})": "Arguments en trop : {args}",
    "Option {name!r} does not take a value.": "L'option « {name} » ne prend pas de valeur.",
    "Option {name!r} requires an argument.": "L'option « {name} » attend une valeur.",
    "Invalid value for {param_hint}: {message}": "Valeur incorrecte pour {param_hint} : {message}",
    "Invalid value: {message}": "Valeur incorrecte : {message}",
    "Choose from:\n\t{choices}": "Au choix :\n\t{choices}",
    "{value!r} is not one of {choices}.": "« {value} » n'est pas parmi {choices}.",
    "{value!r} is not a valid {number_type}.": "« {value} » n'est pas un nombre entier.",
    "{value} is not in the range {range}.": "{value} est hors des limites ({range}).",
}


def _translate(message: str) -> str:
    return _MESSAGES.get(message, message)


def speak_french() -> None:
    for name in ("core", "decorators", "exceptions", "formatting", "parser", "termui", "types"):
        module = vars(sys.modules[f"click.{name}"])
        module["_"] = _translate
        module["ngettext"] = lambda one, many, number: _translate(one if number == 1 else many)


class Group(click.Group):
    """A group whose commands also answer to a French name, with or without its accents."""

    def __init__(self, *args: Any, aliases: Mapping[str, str] | None = None, **kwargs: Any) -> None:
        kwargs.setdefault("subcommand_metavar", "COMMANDE [ARGUMENTS]...")
        super().__init__(*args, **kwargs)
        self.aliases = aliases or {}

    def english(self, name: str) -> str:
        typed = name.lower().replace("é", "e").replace("è", "e")
        return next((english for english, alias in self.aliases.items() if alias == typed), typed)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return super().get_command(ctx, self.english(cmd_name))

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if not ctx.resilient_parsing and not args[0].startswith("-") and not self.get_command(ctx, args[0]):
            from difflib import get_close_matches

            nearest = get_close_matches(args[0], [*self.list_commands(ctx), *self.aliases.values()], 1)
            ctx.fail(
                f"Commande « {styled(args[0])} » inconnue."
                + (f" Vouliez-vous dire « {nearest[0]} » ?" if nearest else "")
            )
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        commands = {name: self.get_command(ctx, name) for name in self.list_commands(ctx)}
        rows = [
            (
                f"{name}, {self.aliases[name]}" if self.aliases.get(name, name) != name else name,
                command.get_short_help_str(80),
            )
            for name, command in commands.items()
            if command
        ]
        with formatter.section(_translate("Commands")):
            formatter.write_dl(rows)
