import click

import arbitre
from cli.completion import complete_books, complete_files, complete_games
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


@click.command("import", epilog="\b\nExemple :\n  arbitre importer regles.txt --id tarot-du-club")
@click.argument("file", metavar="FICHIER", shell_complete=complete_files)
@click.option("--id", "book_id", metavar="ID", required=True, help="Son identifiant, comme « tarot-du-club ».")
@click.option("--game", metavar="JEU", shell_complete=complete_games, help="Son jeu ; par défaut, son identifiant.")
@click.option("--title", metavar="TITRE", help="Son titre, à la place de celui du document.")
@click.option("--replace", is_flag=True, help="Remplacer le livre de même identifiant, dont une copie est conservée.")
@json_option
def import_book(file: str, book_id: str, game: str | None, title: str | None, replace: bool, as_json: bool) -> None:
    """Faire un livre d'un règlement en texte brut.

    Le livre est un fichier Markdown que vous pouvez modifier : la recherche et le site suivent.
    """
    book = arbitre.import_book(file, book_id, game=game, title=title, replace=replace)
    if as_json:
        print_json(book)
        return
    say(styled(f"« {book['title']} » est importé : {book['entries']} entrée{'s' * (book['entries'] > 1)}."))
    say(styled(f"Pour le lire : arbitre voir {book_id}\nPour le modifier : {book['file']}"))
    if book["previous"]:
        say(styled(f"La version précédente reste dans {book['previous']}"))
    warn(book["warnings"])


@click.command()
@click.argument("book_id", metavar="LIVRE", shell_complete=complete_books)
@click.option("--json", is_flag=True, hidden=True, expose_value=False)
def export(book_id: str) -> None:
    """Écrire un livre entier en JSON."""
    print_json(arbitre.export(book_id))
