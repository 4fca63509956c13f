"""`arbitre check`. Each check's flags and prompts come from its declared facts; nothing here knows a check."""

import json
import re
import unicodedata
from functools import cache, partial
from typing import Any

import click

import arbitre
from cli.completion import complete_games
from cli.french_click import Group
from cli.output import json_option, print_json, say, styled
from cli.prompts import Json, completed, expected, facts_option, is_interactive, read_facts
from cli.ruling import print_ruling


def _unaccented(name: str) -> str:
    return "".join(each for each in unicodedata.normalize("NFD", name.lower()) if not unicodedata.combining(each))


@cache
def _described() -> dict[str, Json]:
    return {described["id"]: described for described in arbitre.checks()["checks"]}


class _Checks(Group):
    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """There are too many to list in the help: that is what --list is for."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_described())

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        described = _described().get(_unaccented(cmd_name))
        if described is None and not ctx.resilient_parsing:
            arbitre.check(cmd_name)  # Raises, and suggests the nearest.
        return _CheckCommand(described) if described else None


@click.group(
    cls=_Checks,
    invoke_without_command=True,
    subcommand_metavar="ID [FAITS]...",
    epilog="\b\nExemples :\n  arbitre verifier --list --game westeros\n"
    "  arbitre verifier planechase/cout-du-de --lancers 2\n"
    "  arbitre verifier magic/pietinement --help",
)
@click.option("--list", is_flag=True, expose_value=False, help="Lister les vérifications.")
@click.option("--game", metavar="JEU", shell_complete=complete_games, help="Ne lister que celles de ce jeu.")
@json_option
@click.pass_context
def check(ctx: click.Context, game: str | None, as_json: bool) -> None:
    """Trancher une situation à partir de ses faits.

    Dans un terminal, les faits qui manquent vous sont demandés.
    """
    if ctx.invoked_subcommand:
        return
    listed = arbitre.checks(game=game)
    if as_json:
        print_json(listed)
        return
    for described in listed["checks"]:
        say(f"{styled(described['id'], fg='cyan')}  {styled(described['title'])}")
    say(styled("\nPour connaître les faits d'une vérification : arbitre verifier ID --help", dim=True))


class _CheckCommand(click.Command):
    def __init__(self, described: Json) -> None:
        example = json.dumps(described["example"], ensure_ascii=False)
        super().__init__(
            described["id"],
            help=f"{described['title']}\n\nPour un fait que personne ne connaît, écrivez « inconnu ».",
            context_settings={"token_normalize_func": _unaccented},
            epilog=f"\b\nExemple :\n  arbitre verifier {described['id']} --facts '{example}'",
        )
        self._paths: list[tuple[str, bool]] = []  # By option: the fact's path, and whether its values add up.
        for fact in described["facts"]:
            self._add(fact["name"], fact)
        if "nom" in described["card_names"]:
            self._add_card_option("nom", metavar="NOM", help="Le nom de la carte, qui donne ses caractéristiques.")
        if described["card_names"]:
            told = "Trancher sur les seuls chiffres et mots-clés des cartes nommées."
            self._add_card_option("ignorer-le-texte", metavar="oui|non", help=told, is_flag=False, flag_value="oui")
        json_option(facts_option(self))

    def _add_card_option(self, name: str, **settings: Any) -> None:
        self.params.append(click.Option([f"--{name}", f"fact_{len(self._paths)}"], multiple=True, **settings))
        self._paths.append((name, False))

    def _add(self, path: str, fact: Json | None = None) -> None:
        flags = dict.fromkeys([f"--{_flag(fact)}", f"--{path}"] if fact else [f"--{path}"])
        settings = _settings(fact) if fact else {"hidden": True}
        self.params.append(click.Option([*flags, f"fact_{len(self._paths)}"], multiple=True, **settings))
        self._paths.append((path, bool(fact and fact["type"] in ("list", "choices"))))

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """A nested fact has its path for a flag: --bloqueurs.0.endurance."""
        for flag in dict.fromkeys(argument.partition("=")[0] for argument in args):
            if flag.startswith("--") and "." in flag and "/" not in flag:
                self._add(_unaccented(flag).removeprefix("--"))
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> None:
        facts = read_facts(ctx.params["facts_json"])
        for index, (path, adds_up) in enumerate(self._paths):
            values = ctx.params[f"fact_{index}"]
            if len(set(values)) > 1 and not adds_up:
                ctx.fail(f"L'option --{path} est donnée plusieurs fois, avec des valeurs différentes.")
            if values:
                facts[path] = ";".join(values) if adds_up else values[0]
        ruling = arbitre.check(str(self.name), facts)
        if ctx.params["as_json"] or (ctx.parent and ctx.parent.params["as_json"]):
            print_json(ruling)
        elif is_interactive():
            print_ruling(completed(ruling, partial(arbitre.check, ruling["check"]), dict(ruling["facts"])))
        else:
            print_ruling(ruling)


def _flag(fact: Json) -> str:
    return str(fact["item"]["name"] if fact["type"] == "list" else fact["name"])


def _settings(fact: Json) -> Json:
    settings: Json = {
        "metavar": expected(fact),
        "help": fact["question"] if fact["type"] != "object" else f"{fact['label']}.",
    }
    if fact["type"] == "list":
        settings["help"] += " À répéter pour chacun, ou « aucun »."
    if "facts" in fact:
        settings["help"] += f" Faits : {', '.join(inner['name'] for inner in fact['facts'])}."
    if fact["assume"] is not None:
        assumed = ("non", "oui")[fact["assume"]] if fact["type"] == "boolean" else fact["assume"]
        assumed = ", ".join(assumed) or "rien" if isinstance(assumed, list) else assumed
        settings["help"] += f" Sans précision : {assumed}."
    settings["help"] = re.sub(" (?=[:?»])|(?<=«) ", "\u00a0", settings["help"])  # So that click wraps it well.
    if fact["type"] in ("boolean", "choice"):
        words = expected(fact).split("|")
        settings["shell_complete"] = lambda _ctx, _param, typed: [word for word in words if word.startswith(typed)]
    if fact["type"] == "boolean":
        settings |= {"is_flag": False, "flag_value": "oui"}
    return settings
