from typing import Any

import click

import arbitre
from cli.completion import complete_books, complete_files
from cli.output import complain, json_option, print_json, say, styled, warn

_book_option = click.option(
    "--book",
    "books",
    metavar="ID",
    multiple=True,
    shell_complete=complete_books,
    help="Publier aussi ce livre importé. À répéter pour chacun.",
)
_runtime_option = click.option(
    "--runtime",
    metavar="DOSSIER",
    shell_complete=complete_files,
    help="Prendre Pyodide, le moteur du juge, dans ce dossier au lieu de le télécharger.",
)


@click.command(epilog="\b\nExemple :\n  arbitre publier mon-site --book tarot-du-club")
@click.argument("out", metavar="DOSSIER", shell_complete=complete_files)
@_book_option
@_runtime_option
@json_option
def site(out: str, books: tuple[str, ...], runtime: str | None, as_json: bool) -> None:
    """Construire le site, à ouvrir tel quel ou à déposer chez un hébergeur."""
    built = arbitre.build_site(out, books=books, runtime=runtime)
    warn(built["warnings"])
    if as_json:
        print_json(built)
    else:
        say(styled(f"Site construit : {built['pages']} pages. Ouvrez {built['index']}"))


@click.command()
@click.option("--host", metavar="ADRESSE", default="127.0.0.1", show_default=True, help="L'adresse où écouter.")
@click.option("--port", metavar="PORT", type=int, help="Par défaut 8000, ou un autre s'il est pris.")
@_book_option
@_runtime_option
@json_option
def serve(host: str, port: int | None, books: tuple[str, ...], runtime: str | None, as_json: bool) -> None:
    """Construire le site et le servir sur cet ordinateur."""

    def announce(served: dict[str, Any]) -> None:
        warn(served["warnings"])
        if as_json:
            print_json(served)
        else:
            say(f"Le site est prêt : {styled(served['url'], bold=True)}\nCtrl-C pour arrêter.")

    complain("Construction du site…")
    try:
        arbitre.serve(host=host, port=port, books=books, runtime=runtime, on_ready=announce)
    except KeyboardInterrupt:
        complain("\nServeur arrêté.")
