"""One line of a deck list: a card among its decorations, or a heading."""

import re

from cards.lists.model import ASIDE, COMMANDER, COMPANION, MAIN, SIDEBOARD, Line
from judge.cards.card import name_key

PLANES, ABOUT = "planes", "about"
GROUP = "group"  # A heading such as « Créatures », within whichever zone.

_HEADINGS = {
    MAIN: "deck|main ?(?:deck|board)?|deck principal|principal|bibliotheque|library|md|decklist|liste",
    SIDEBOARD: "(?:ma |mon |la |le |en )?(?:side ?(?:board|deck)?|reserve|sb)(?: (?:contre|vs|pour) .*)?",
    COMMANDER: "partners?|partenaires?|commanders?|commandants?|commandeurs?|"
    "general|generaux|command zone|zone de commandement",
    COMPANION: "companion|compagnon",
    ASIDE: "maybe ?(?:board)?|considering|(?:cartes )?a (?:considerer|tester|essayer|acheter)|tests?|idees|"
    "tokens?|jetons?|avatar|schemes|attractions|stickers|conspiracy",
    PLANES: "planes|deck planaire|planar deck",
    ABOUT: "about|metadata|a propos",
    GROUP: "(?:autres |other |non ?)?(?:creatures?|lands?|terrains?(?: de base| non base)?|spells?|sorts?|instants?|"
    "ephemeres?|sorcery|sorceries|rituels?|artifacts?|artefacts?|enchantments?|enchantements?|planeswalkers?|arpenteurs?"
    "|battles?|batailles?|autres?|others?|plans?|phenomenes?|phenomena|cartes|cards)",
}
_HEADING = re.compile("|".join(f"(?P<{zone}>{words})" for zone, words in _HEADINGS.items()))
_COUNTED = re.compile(r"^[0-9]+ |(?: [0-9]+)(?: cartes| cards)?$")
_LABEL = re.compile(r"([^\W\d_][\w ]{1,25}?) ?: ?(.+)")
_LEADING = re.compile(r"[x×]?([0-9]{1,3})(?: ?[x×*](?= |(?-i:[A-ZÀ-Þ]))|[;,]| [-:;]| |$) ?(.*)", re.IGNORECASE)
_TRAILING = re.compile(r"(.*?)(?: [x×*] ?| ?[;:] ?| \((?=[0-9]{1,2}\))|, ?| )([0-9]{1,3})[x×)]?", re.IGNORECASE)
_SET_BEFORE = re.compile(r"\[(\w{0,8})(?::[^\]]*)?\] ?")
_SET_AFTER = re.compile(r" \((\w{2,6})\)(?: \S+)?$| \[(\w{2,6})\]$|\|(\w*).*")
_TAGS = re.compile(
    r"(?: \*\w+\*| #.*| \[[^\]]*\]| \^[^^]*\^| <[^>]*>|"
    r" \((?:f|foil|commandant|commander|sb|side|sideboard|r[ée]serve)\))$",
    re.IGNORECASE,
)
_TAGGED = {
    COMMANDER: r"\*cmdr\*|[\[,]commander[{\],]|#!commander\b(?! \w)|\((?:commandant|commander)\)",
    ASIDE: r"[\[,]maybeboard[{\],]|\{nodeck\}",
    SIDEBOARD: r"[\[,(](?:side|sideboard|sb|r[ée]serve)[{\],)]",
}


def heading(text: str) -> str | None:
    """ "Réserve (15) :", "[Main]", "// Sideboard", "24 terrains"."""
    found = _HEADING.fullmatch(_COUNTED.sub("", name_key(text)))
    return found and found.lastgroup


def card_line(number: int, text: str) -> Line | None:
    """Its zone is empty unless the line itself gives one. Without a quantity it is not sure."""
    zone = ""
    if (label := _LABEL.fullmatch(text)) and (named := heading(label[1])) in (MAIN, SIDEBOARD, COMMANDER, COMPANION):
        zone, text = named or "", label[2]
    text = text.lstrip("-•*· ")
    leading = _LEADING.fullmatch(text)
    name, tags = leading[2] if leading else text, ""
    while tag := _TAGS.search(name):
        name, tags = name[: tag.start()], tags + tag[0].lower()
    zone = next((each for each in (COMMANDER, SIDEBOARD, ASIDE) if re.search(_TAGGED[each], tags)), zone)
    code = _SET_BEFORE.match(name) or _SET_AFTER.search(name)
    name = (name.replace(code[0], "", 1) if code else name).strip()
    copies = leading and leading[1]
    if not leading and (trailing := _TRAILING.fullmatch(name)):
        name, copies = trailing[1], trailing[2]
    if not re.search(r"[^\W\d]", name):
        return None
    set_code = "".join(filter(None, code.groups())).lower() if code else ""
    return Line(number, int(copies or 1), name.strip('";, '), zone, set_code, bool(copies or zone or code))
