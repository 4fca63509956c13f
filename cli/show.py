from typing import Any

import click

import arbitre
from cli.completion import complete_targets
from cli.output import json_option, print_json, say, styled
from cli.sources import offer_official_rules, print_author_lines

_BOX_COLOURS = {"exemple": "green", "erratum": "red", "ambiguite": "magenta"}


@click.command(epilog="\b\nExemples :\n  arbitre voir magic/pietinement\n  arbitre voir emergo\n  arbitre voir 702.19b")
@click.argument("target", metavar="ID", shell_complete=complete_targets)
@json_option
def show(target: str, as_json: bool) -> None:
    """Afficher une entrée, un livre, ou une règle officielle et les entrées qui la citent."""
    shown = arbitre.show(target)
    if as_json:
        print_json(shown)
    else:
        {"entry": print_entry, "book": _print_book, "rule": _print_rule}[shown["type"]](shown)


def print_entry(entry: dict[str, Any]) -> None:
    if entry["context"]:
        _print_in_context(entry)
        return
    say(f"{styled(entry['title'], bold=True)}  {styled(entry['id'], fg='cyan')}")
    notes = ["avancé"] * entry["advanced"] + ["des conseils, pas des règles"] * (entry["kind"] == "conseil")
    say(styled(" · ".join([" › ".join(entry["path"]), *notes]), dim=True))
    for block in entry["blocks"]:
        say()
        if block["box"]:
            heading = f"{block['label']} — {block['title']}" if block["title"] else block["label"]
            say(styled(heading, bold=True, fg=_BOX_COLOURS.get(block["box"], "blue")))
        say(styled(block["text"]), "  " if block["box"] else "")
        if entry["position"] and block is next((each for each in entry["blocks"] if each["box"] == "exemple"), None):
            from cli.emergo import print_board

            print_board(arbitre.emergo_show(entry["position"]))
    print_author_lines(entry["author_lines"])
    if entry["note"]:
        say(f"\n{styled('Note du club', bold=True, fg='yellow')}")
        say(styled(entry["note"]), "  ")
    say()
    if rules := entry["rules"]:
        numbers = ", ".join(rule["number"] for rule in rules)
        say(styled(f"Règles officielles ({rules[0]['edition']}) : {numbers}", dim=True))
        offer_official_rules(entry["official_rules"])
    elif entry["edition"]:
        say(styled(f"Édition : {entry['edition']}", dim=True))
    if entry["related"]:
        say("Voir aussi : " + ", ".join(styled(link["id"], fg="cyan") for link in entry["related"]))


def _print_book(book: dict[str, Any]) -> None:
    say(f"{styled(book['title'], bold=True)}  {styled(book['id'], fg='cyan')}")
    say(styled(f"Édition : {book['edition'] or 'non précisée'}. {book['credit']}".strip(), dim=True))
    if book["text"]:
        say(styled(f"\n{book['text']}"))
    entries = {entry["id"]: entry for entry in book["entries"]}
    for chapter in book["chapters"]:
        say()
        if chapter["title"]:
            say(styled(chapter["title"], bold=True))
        for entry_id in chapter["entries"]:
            say(f"{styled(entries[entry_id]['title'])}  {styled(entry_id, fg='cyan')}", "  ")


def _print_in_context(rule: dict[str, Any]) -> None:
    say(styled(f"{' › '.join(rule['path'])} · édition {rule['edition'] or 'sans date'}", dim=True))
    for parent in rule["context"]["parents"]:
        say(styled(f"{parent['number']} {parent['summary']}", dim=True))
    say(f"\n{styled(rule['number'], bold=True, fg='cyan')} {styled(rule['text'])}")
    for child in rule["context"]["children"]:
        say(f"\n{styled(child['number'], fg='cyan')} {styled(child['text'])}", "  ")


def _print_rule(rule: dict[str, Any]) -> None:
    if rule["context"]:
        _print_in_context(rule)
    if not rule["entries"]:
        return
    say(styled("\n" * bool(rule["context"]) + f"Entrées qui citent la règle {rule['number']}", bold=True))
    for entry in rule["entries"]:
        say(f"\n{styled(entry['title'], bold=True)}  {styled(entry['id'], fg='cyan')}")
        say(styled(entry["summary"]), "  ")
