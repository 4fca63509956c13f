"""Shell completion."""

from typing import TYPE_CHECKING

import click

import arbitre

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem


@click.command(epilog='\b\nÀ ajouter à ~/.bashrc :\n  eval "$(arbitre completion bash)"')
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def completion(ctx: click.Context, shell: str) -> None:
    """Écrire le script qui complète les commandes dans votre terminal."""
    from click.shell_completion import get_completion_class

    completer = get_completion_class(shell)
    assert completer
    click.echo(completer(ctx.find_root().command, {}, "arbitre", "_ARBITRE_COMPLETE").source())


def complete_games(_ctx: click.Context, _param: click.Parameter, typed: str) -> list[str]:
    return [game for game in dict.fromkeys(book["game"] for book in arbitre.books()["books"]) if game.startswith(typed)]


def complete_books(_ctx: click.Context, _param: click.Parameter, typed: str) -> list[str]:
    return [book["id"] for book in arbitre.books()["books"] if book["id"].startswith(typed)]


def complete_targets(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
    book_ids = complete_books(ctx, param, typed.partition("/")[0])
    if len(book_ids) != 1:
        return book_ids
    entry_ids = [entry["id"] for entry in arbitre.show(book_ids[0])["entries"]]
    return [target for target in (*book_ids, *entry_ids) if target.startswith(typed)]


def complete_files(_ctx: click.Context, _param: click.Parameter, typed: str) -> list["CompletionItem"]:
    from click.shell_completion import CompletionItem

    return [CompletionItem(typed, type="file")]
