from typing import Any

import click

import arbitre
from cli.completion import complete_books, complete_files, complete_games
from cli.output import json_option, print_json, say, styled, warn
from cli.progress import progress_bars

_CONTEXT_WORDS = 8


@click.command(
    "import",
    epilog="\b\nExemples :\n  arbitre importer regles.docx --id tarot-du-club\n"
    "  arbitre importer MagicCompRules.txt --id cr\n"
    "  arbitre importer hiver.txt --id hiver-original --original-of westeros",
)
@click.argument("file", metavar="FICHIER", shell_complete=complete_files)
@click.option("--id", "book_id", metavar="ID", required=True, help="Son identifiant, comme « tarot-du-club ».")
@click.option("--game", metavar="JEU", shell_complete=complete_games, help="Son jeu ; par défaut, son identifiant.")
@click.option("--title", metavar="TITRE", help="Son titre, à la place de celui du document.")
@click.option(
    "--original-of", metavar="LIVRE", shell_complete=complete_games, help="Celui de nos livres qui en est tiré."
)
@click.option("--replace", is_flag=True, help="Remplacer le livre de même identifiant, dont une copie est conservée.")
@json_option
def import_book(file: str, book_id: str, as_json: bool, **settings: Any) -> None:
    """Faire un livre d'un règlement : texte, Markdown, HTML, DOCX, ODT ou PDF.

    Le livre est un fichier Markdown que vous pouvez modifier : la recherche et le site suivent.
    Les Règles complètes de Magic sont reconnues d'elles-mêmes.
    """
    with progress_bars() as progress:
        book = arbitre.import_book(file, book_id, on_progress=progress, **settings)
    if as_json:
        print_json(book)
        return
    say(styled(f"« {book['title']} » est importé : {book['entries']} entrée{'s' * (book['entries'] > 1)}."))
    if counts := book["counts"]:
        listed = f"{counts['rules']} règles, {counts['subrules']} alinéas, {counts['examples']} exemples"
        say(f"Édition {book['edition'] or 'sans date'} : {listed}, {counts['glossary']} termes de glossaire.")
        say("Pour lire une règle : arbitre voir 702.19b")
    else:
        say(styled(f"Pour le lire : arbitre voir {book_id}\nPour le modifier : {book['file']}"))
    if book["previous"]:
        say(styled(f"La version précédente, avec vos éventuelles retouches, reste dans {book['previous']}"))
        say(f"Pour voir ce qui a changé : arbitre comparer {book_id}")
    warn(book["warnings"])


@click.command(
    epilog="\b\nExemples :\n  arbitre comparer cr-2025 cr-2026 --html changements.html\n  arbitre comparer tarot"
)
@click.argument("old", metavar="ANCIEN", shell_complete=complete_books)
@click.argument("new", metavar="[NOUVEAU]", required=False, shell_complete=complete_books)
@click.option(
    "--html", "page", metavar="FICHIER", shell_complete=complete_files, help="Écrire la comparaison dans une page."
)
@json_option
def diff(old: str, new: str | None, page: str | None, as_json: bool) -> None:
    """Comparer deux éditions : deux livres, ou deux fichiers.

    Avec un seul livre, le comparer à la version qu'il a remplacée.
    """
    report = arbitre.diff(old, new, page=page)
    if as_json:
        print_json(report)
        return
    titles = {
        "added": "Ajouts",
        "removed": "Suppressions",
        "changed": "Textes modifiés",
        "renumbered": "Simples renumérotations",
    }
    for kind, title in titles.items() if page is None else ():
        if report[kind]:
            say(f"{styled(title, bold=True)}")
            for item in report[kind]:
                say(_described(kind, item), "  ")
            say()
    totals = ", ".join(f"{title.lower()} : {len(report[kind])}" for kind, title in titles.items())
    say(f"En tout, {totals}." if any(report[kind] for kind in titles) else "Les deux éditions ont le même texte.")
    if page is not None:
        say(styled(f"La comparaison est dans {page}"))


def _described(kind: str, item: dict[str, Any]) -> str:
    name = styled(item["title"], fg="cyan")
    if kind in ("added", "removed"):
        return f"{name}\n  {styled(' '.join(item['text'].split()))}"
    before = item["old"]["number"] or item["old"]["title"]
    if before != (item["number"] or item["title"]):
        name = f"{styled(before)} → {name}"
    if kind == "renumbered":
        return name
    words = item["words"]
    shown = "".join(_marked(part, is_first=not at, is_last=at == len(words) - 1) for at, part in enumerate(words))
    return f"{name}{' (seuls ses renvois changent)' * item['references_only']}\n  {shown.strip()}"


def _marked(part: dict[str, str], *, is_first: bool, is_last: bool) -> str:
    """Brackets tell the changes without colour too. A long stretch that stays the same is cut short."""
    words, space = part["text"].split(), " " * part["text"][:1].isspace()
    if part["op"] != "same":
        opening, closing, colour = ("[-", "-]", "red") if part["op"] == "removed" else ("{+", "+}", "green")
        return space + styled(f"{opening}{' '.join(words)}{closing}", fg=colour)
    if len(words) > 3 * _CONTEXT_WORDS:
        words = [*words[: _CONTEXT_WORDS * (not is_first)], "…", *([] if is_last else words[-_CONTEXT_WORDS:])]
    return space + styled(" ".join(words))
