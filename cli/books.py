import click

import arbitre
from cli.completion import complete_books
from cli.french_click import Group
from cli.output import json_option, print_json, say, styled, warn


@click.group(cls=Group, aliases={"remove": "retirer"}, invoke_without_command=True, subcommand_metavar="[COMMANDE]")
@json_option
@click.pass_context
def books(ctx: click.Context, as_json: bool) -> None:
    """Lister les livres, ou retirer un livre importé."""
    if ctx.invoked_subcommand:
        return
    listed = arbitre.books()
    warn(listed["warnings"])
    if as_json:
        print_json(listed)
        return
    width = max(len(book["id"]) for book in listed["books"])
    for book in listed["books"]:
        edition = styled(f"édition {book['edition']}" if book["edition"] else "", dim=True)
        say(f"{styled(book['id'].ljust(width), fg='cyan')}  {styled(book['title'], bold=True)}  {edition}")
        if book["file"]:
            say(styled(book["file"], dim=True), " " * (width + 2))


@books.command()
@click.argument("book_id", metavar="ID", shell_complete=complete_books)
@json_option
@click.pass_context
def remove(ctx: click.Context, book_id: str, as_json: bool) -> None:
    """Retirer un livre importé. Une copie de son fichier est conservée."""
    removed = arbitre.remove_book(book_id)
    if as_json or (ctx.parent and ctx.parent.params["as_json"]):
        print_json(removed)
    else:
        say(styled(f"Le livre « {book_id} » est retiré. Une copie reste dans {removed['previous']}"))


@click.command()
@click.argument("book_id", metavar="LIVRE", shell_complete=complete_books)
@click.option("--json", is_flag=True, hidden=True, expose_value=False)
def export(book_id: str) -> None:
    """Écrire un livre entier en JSON."""
    print_json(arbitre.export(book_id))
