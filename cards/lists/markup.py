"""The XML of Magic Online (.dek) and Cockatrice (.cod)."""

import re

from lxml import etree

from cards.lists.model import ASIDE, COMMANDER, MAIN, SIDEBOARD, DeckList, Line
from french.errors import ArbitreError

_ZONES = {"main": MAIN, "side": SIDEBOARD, "commander": COMMANDER, "tokens": ASIDE, "maybeboard": ASIDE}


def read_markup(text: str, name: str) -> DeckList:
    if "<!ENTITY" in text.upper():
        raise ArbitreError(f"{name} déclare des entités XML, ce que ne fait aucune liste de deck.")
    try:
        root = etree.fromstring(re.sub(r"^<\?[^>]*>", "", text), etree.XMLParser(resolve_entities=False))
    except etree.XMLSyntaxError as error:
        raise ArbitreError(f"{name} est un fichier XML abîmé, à la ligne {error.lineno}.") from error
    deck, zone = DeckList(), MAIN
    for element in root.iter(etree.Element):
        tag = etree.QName(element).localname.lower()
        said = {str(key).lower(): " ".join(str(value).split()) for key, value in element.attrib.items()}
        if tag == "zone":
            zone = _ZONES.get(said.get("name", "").lower(), "")
        elif tag in ("card", "cards"):
            copies, number = said.get("number") or said.get("quantity", ""), element.sourceline or 0
            own = SIDEBOARD if said.get("sideboard", "").lower() == "true" else zone
            if not (re.fullmatch("[0-9]{1,4}", copies) and said.get("name") and own):
                deck.unreadable.append((number, said.get("name", tag)))
            elif int(copies) and own != ASIDE:
                deck.lines.append(Line(number, int(copies), said["name"], own, said.get("setshortname", "").lower()))
    return deck
