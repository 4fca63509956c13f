import re
from typing import Any

import click

import arbitre
from cli.completion import complete_games
from cli.output import json_option, print_json, say, styled, warn


# Unknown options pass, because "-1/-1" is a word.
@click.command(
    context_settings={"ignore_unknown_options": True},
    epilog="\b\nExemples :\n  arbitre chercher trample\n  arbitre chercher qui commence --game emergo\n"
    "  arbitre chercher '\"zone de commandement\"'",
)
@click.argument("words", metavar="MOTS...", nargs=-1)
@click.option("--game", metavar="JEU", shell_complete=complete_games, help="magic, planechase, emergo ou westeros.")
@click.option("--limit", metavar="N", type=int, default=10, show_default=True, help="Nombre de résultats.")
@click.option("--batch", is_flag=True, help="Lire une recherche par ligne sur l'entrée standard ; répondre en JSON.")
@json_option
@click.pass_context
def search(
    ctx: click.Context, words: tuple[str, ...], game: str | None, limit: int, batch: bool, as_json: bool
) -> None:
    """Chercher une règle par des mots ou une question.

    Les accents, les fautes de frappe, l'anglais et l'argot sont compris. Des guillemets demandent l'expression exacte.
    """
    for word in words:
        if re.fullmatch(r"--[a-z][\w-]*(=.*)?", word):
            raise click.NoSuchOption(word, ctx=ctx)
    if batch:
        from cli.batch import run_batch

        if words:
            ctx.fail("Avec --batch, les recherches se lisent sur l'entrée standard, pas dans les arguments.")
        run_batch(lambda query: arbitre.search(query, game=game, limit=limit))
        return
    found = arbitre.search(" ".join(words), game=game, limit=limit)
    warn(found["warnings"])
    if as_json:
        print_json(found)
    else:
        _print(found)
    ctx.exit(0 if found["results"] else 1)


def _print(found: dict[str, Any]) -> None:
    suggestion = found["suggestion"]
    if not found["results"]:
        say(styled(f"Aucun résultat pour « {found['query']} »."))
    if suggestion:
        say(styled(f"Vouliez-vous dire « {suggestion} » ?", fg="yellow"))
    for rank, hit in enumerate(found["results"], 1):
        if rank > 1 or suggestion:
            say()
        say(f"{rank}. {styled(hit['title'], bold=True)}  {styled(hit['id'], fg='cyan')}")
        say(styled(" › ".join(hit["path"]), dim=True), "   ")
        say(_highlighted(hit["snippet"], hit["highlights"]), "   ")


def _highlighted(text: str, spans: list[list[int]]) -> str:
    parts, done = [], 0
    for start, end in spans:
        parts += [styled(text[done:start]), styled(text[start:end], fg="yellow", bold=True)]
        done = end
    return "".join([*parts, styled(text[done:])])
