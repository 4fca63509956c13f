"""A card in the terminal."""

from typing import Any

from cli.output import say, styled

Json = dict[str, Any]

_STATUSES = {"legal": "Légale", "restricted": "Restreinte", "banned": "Bannie", "not_legal": "Non admise"}


def print_faces(card: Json, lead: str = "", *, with_french: bool = False) -> None:
    for face in card["faces"]:
        french = f" ({face['french_name']})" * (face["french_name"] not in ("", face["name"]))
        size = f"{face['power']}/{face['toughness']}" if face["toughness"] else face["loyalty"]
        say(f"\n{lead}{styled(face['name'] + french, bold=True)}  {styled(face['cost'])}")
        say(styled(" · ".join(filter(None, [face["french_type"] or face["type_line"], size])), dim=True), "  ")
        if face["text"]:
            say(styled(face["text"]), "  ")
        if with_french and face["french_text"]:
            say(styled(f"Texte français imprimé, qui ne fait pas foi :\n{face['french_text']}", dim=True), "  ")
        lead = " " * len(lead)


def print_card(card: Json) -> None:
    for notice in card["notices"]:
        say(styled(notice, fg="yellow"))
    print_faces(card, with_french=True)
    say(f"\nValeur de mana : {card['mana_value']}")
    say(f"Identité couleur : {', '.join(card['colour_identity']) or 'incolore'}")
    say(styled(f"\nFormats, d'après {card['source']}", bold=True))
    if not card["legalities"]:
        say("Ces données n'en disent rien.", "  ")
    for status, label in _STATUSES.items():
        if formats := [name for name, own in (card["legalities"] or {}).items() if own == status]:
            say(styled(f"{label} : {', '.join(formats)}"), "  ")
    sections = {
        "À lire": [f"{styled(each['title'])}  {styled(each['id'], fg='cyan')}" for each in card["related"]],
        "Précisions officielles": [styled(f"{each['date']} : {each['text']}") for each in card["rulings"]],
    }
    for title, lines in sections.items():
        if lines:
            say(styled(f"\n{title}", bold=True))
            say("\n".join(f"- {line}" for line in lines), "  ")
