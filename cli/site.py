import sys
from itertools import zip_longest
from typing import Any

import click
import segno

import arbitre
from cli.completion import complete_books, complete_files
from cli.output import complain, json_option, print_json, print_verbatim, say, styled, warn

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
_house_option = click.option(
    "--house", is_flag=True, help="Inclure les décisions de l'arbitre en chef et les notes du club."
)
_cards_option = click.option("--cards", is_flag=True, help="Inclure vos cartes, pour un usage privé.")


@click.command(epilog="\b\nExemple :\n  arbitre publier mon-site --book tarot-du-club")
@click.argument("out", metavar="DOSSIER", shell_complete=complete_files)
@_book_option
@_runtime_option
@_house_option
@_cards_option
@json_option
def site(out: str, as_json: bool, **contents: Any) -> None:
    """Construire le site, à ouvrir tel quel ou à déposer chez un hébergeur."""
    built = arbitre.build_site(out, **contents)
    warn(built["warnings"])
    if as_json:
        print_json(built)
    else:
        say(styled(f"Site construit : {built['pages']} pages. Ouvrez {built['index']}"))


@click.command(epilog="\b\nExemple, pour le Wi-Fi d'une salle :\n  arbitre servir --host 0.0.0.0 --house")
@click.option(
    "--host",
    metavar="ADRESSE",
    default="127.0.0.1",
    show_default=True,
    help="L'adresse où écouter ; 0.0.0.0 pour les téléphones de la salle.",
)
@click.option("--port", metavar="PORT", type=int, help="Par défaut 8000, ou un autre s'il est pris.")
@_book_option
@_runtime_option
@_house_option
@_cards_option
@json_option
def serve(host: str, port: int | None, as_json: bool, **contents: Any) -> None:
    """Construire le site et le servir sur cet ordinateur."""

    def announce(served: dict[str, Any]) -> None:
        warn(served["warnings"])
        if as_json:
            print_json(served)
        else:
            say(f"Le site est prêt : {styled(served['url'], bold=True)}")
            _invite(served["room_urls"])
            say("Ctrl-C pour arrêter.")

    complain("Construction du site…")
    try:
        arbitre.serve(host=host, port=port, on_ready=announce, **contents)
    except KeyboardInterrupt:
        complain("\nServeur arrêté.")


def _invite(urls: list[str]) -> None:
    if not urls:
        return
    say(f"Sur le même Wi-Fi, les téléphones ouvrent {styled(urls[0], bold=True)} ou visent ce code :")
    print_verbatim(_qr_code(urls[0]))
    if urls[1:]:
        say(f"Autres adresses de cet ordinateur : {', '.join(urls[1:])}")
    say("Sans HTTPS, un téléphone ne garde pas le site hors ligne : laissez ce serveur allumé.")


def _qr_code(url: str) -> str:
    """Dark on light whatever the terminal's colours. A console without block characters gets coloured spaces."""
    rows = [list(row) for row in segno.make(url, micro=False).matrix_iter(border=2)]
    if "utf" not in (sys.stdout.encoding or "").lower():
        cells = (click.style("  ", bg="bright_white"), click.style("##", fg="black", bg="black"))
        return "\n".join("".join(cells[dark] for dark in row) for row in rows)
    pairs = zip_longest(rows[::2], rows[1::2], fillvalue=[0] * len(rows))
    lines = ("".join(" ▄▀█"[2 * up + down] for up, down in zip(*pair, strict=True)) for pair in pairs)
    return "\n".join(click.style(line, fg="black", bg="bright_white") for line in lines)
