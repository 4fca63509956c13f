import re

import click

import arbitre
from cli.completion import complete_games
from cli.output import json_option, print_json, say, styled
from cli.prompts import Json, completed, corrected, facts_option, is_interactive, read_facts
from cli.ruling import print_ruling
from cli.show import print_entry


# Unknown options pass, because "-1/-1" is a word.
@click.command(
    context_settings={"ignore_unknown_options": True},
    epilog="\b\nExemples :\n"
    '  arbitre demander "ma 5/5 piétinement est bloquée par une 2/2, combien passe ?"\n'
    '  arbitre demander "qui commence ?" --game emergo',
)
@click.argument("words", metavar="QUESTION", nargs=-1)
@click.option("--game", metavar="JEU", shell_complete=complete_games, help="magic, planechase, emergo ou westeros.")
@click.option("--batch", is_flag=True, help="Lire une question par ligne sur l'entrée standard ; répondre en JSON.")
@facts_option
@json_option
@click.pass_context
def ask(
    ctx: click.Context, words: tuple[str, ...], game: str | None, batch: bool, facts_json: str | None, as_json: bool
) -> None:
    """Poser une question de règles en français.

    La réponse dit ce qui a été compris, puis le verdict et son raisonnement. Si un mot n'a pas pu être lu, rien n'est
    tranché. Dans un terminal, les faits qui manquent vous sont demandés, et vous pouvez en corriger un.
    """
    for word in words:
        if re.fullmatch(r"--[a-z][\w-]*(=.*)?", word):
            raise click.NoSuchOption(word, ctx=ctx)
    given = read_facts(facts_json)
    if batch:
        from cli.batch import run_batch

        if words:
            ctx.fail("Avec --batch, les questions se lisent sur l'entrée standard, pas dans les arguments.")
        run_batch(lambda question: arbitre.ask(question, game=game, facts=given))
        return

    def rule(facts: Json) -> Json:
        return arbitre.ask(" ".join(words), game=game, facts=facts)

    ruling: Json | None = rule(given)
    if as_json:
        print_json(ruling)
        return
    while ruling:
        _print_understanding(ruling)
        if is_interactive() and ruling["missing"]:
            heard, ruling = ruling["restated"], completed(ruling, rule, given)
            if ruling["restated"] != heard:
                _print_understanding(ruling)
        if ruling["status"] == "explained" and not ruling["cards"]:
            print_entry(arbitre.show(ruling["related"][0]["id"]))
            return
        print_ruling(ruling)
        ruling = corrected(ruling, rule, given) if is_interactive() else None


def _print_understanding(ruling: Json) -> None:
    say(styled(ruling["restated"]))
    for notice in ruling["notices"]:
        say(styled(notice, fg="yellow"))
    say()
