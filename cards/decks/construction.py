"""Size, sideboard, copies and legal cards."""

from collections import Counter

from cards.decks.audit import Audit, names, told
from cards.decks.slots import Slot, basic_land
from cards.lists.model import COMMANDER, COMPANION, MAIN, SIDEBOARD
from french.wording import count, quoted
from judge.cards.card import BANNED, LEGAL, RESTRICTED, name_key
from judge.cards.printed import POOL
from judge.cards.shown import dated
from judge.cards.traits import is_meld_result, own_limit
from judge.engine import Cite
from judge.magic.formats.decks import FOUR_COPIES, LIMITED, OWN_LIMIT, SINGLETON, SIZES

TRADITIONAL = Cite("magic/construire-son-deck", ("108.2a",))

_OUTSIDE_DECKS = ("Plane", "Phenomenon", "Scheme", "Vanguard", "Conspiracy", "Dungeon", "Attraction", "Stickers")


def check_size(audit: Audit) -> None:
    """A commander that is not named may be off the list."""
    played, (required, rule, cite) = audit.format, SIZES[audit.format.rules]
    size, surely = audit.size(MAIN, COMMANDER), audit.size(MAIN, COMMANDER, surely=True)
    absent = 2 if played.has_commander and not audit.zone(COMMANDER) else 0
    too_few = size + absent < required and not audit.may_hold_more
    too_many = played.has_commander and surely > required
    text = f"{rule} Celui-ci en compte {size}."
    if too_few or too_many:
        audit.problem("size", [], text, cite)
    elif size < required or surely < required <= size or (played.has_commander and size > required):
        audit.problem("size", [], f"{text} Ce compte reste à confirmer.", cite, certain=False)
    else:
        audit.step(text, cite)


def check_sideboard(audit: Audit) -> None:
    """Outside Commander, a companion is a card of the sideboard."""
    zones = [SIDEBOARD] if audit.format.has_commander else [SIDEBOARD, COMPANION]
    size, surely = audit.size(*zones), audit.size(*zones, surely=True)
    decisions = [
        audit.decide("magic/reserve-legale", {"format": audit.format.rules, "reserve": n}) for n in (size, surely)
    ]
    if size and decisions[0] and decisions[1]:
        text, cites = told(decisions[0])
        if decisions[0].verdict.answer:
            audit.step(text, *cites)
            return
        cards = [slot.line.name for slot in audit.zone(SIDEBOARD)]
        text += f" La liste y met {names(cards)}." * audit.format.has_commander
        may_be_commanders = audit.format.has_commander and not audit.zone(COMMANDER) and size <= 3
        audit.problem(
            "sideboard",
            cards,
            text,
            *cites,
            certain=not (decisions[1].verdict.answer or may_be_commanders or audit.deck.is_sideboard_unclear),
        )


def copies_of(slots: list[Slot]) -> list[tuple[Slot, int]]:
    """By English name."""
    totals: Counter[str] = Counter()
    for slot in slots:
        totals[slot.identity] += slot.line.copies * slot.line.is_sure
    return [(slot, totals[slot.identity]) for slot in {slot.identity: slot for slot in reversed(slots)}.values()][::-1]


def check_copies(audit: Audit) -> None:
    if audit.format.rules == "limite":
        audit.step("En limité, on peut jouer tous les exemplaires que l'on a reçus.", LIMITED)
        audit.unchecked.append("que le joueur a bien reçu ces cartes")
        return
    limit, cite = (1, SINGLETON) if audit.format.has_commander else (4, FOUR_COPIES)
    zones = [MAIN, COMMANDER, COMPANION, *[SIDEBOARD] * (not audit.format.has_commander)]
    where = "" if audit.format.has_commander else ", deck et réserve réunis"
    before = len(audit.problems)
    for slot, copies in copies_of(audit.zone(*zones)):
        name, own = slot.line.name, own_limit(slot.card) if slot.card else None
        said = f"{quoted(name)} est en {count(copies, 'exemplaire')}{where}"
        if own is not None and copies > own:
            audit.problem("copies", [name], f"{said} ; son texte en permet {own}.", OWN_LIMIT)
        elif own is not None and copies > limit and slot.card and not slot.card.front.is_a("Basic"):
            audit.step(f"{said}, ce que son texte permet.", OWN_LIMIT)
        elif own is None and copies > limit:
            proviso = "" if slot.card else ", sauf si son texte, que je ne connais pas, en permet davantage"
            audit.problem("copies", [name], f"{said} ; la limite est de {limit}{proviso}.", cite, certain=not proviso)
    if len(audit.problems) == before:
        audit.step(f"Hors terrains de base, la limite de {count(limit, 'exemplaire')} est respectée{where}.", cite)


def check_kinds(audit: Audit) -> None:
    strays = [
        name for name, card in audit.known(MAIN, COMMANDER) if is_meld_result(card) or card.front.is_a(*_OUTSIDE_DECKS)
    ]
    if strays:
        audit.problem(
            "card_type", strays, f"Ce genre de carte ne se met pas dans un deck : {names(strays)}.", TRADITIONAL
        )


def check_pool(audit: Audit) -> None:
    """Our books hold no ban list: this rests on the user's data, and says of when."""
    pool = audit.format.pool
    if not pool:
        if audit.format.rules != "limite":
            example = "standardbrawl" if audit.format.rules == "brawl" else "modern"
            audit.unchecked.append(f"les cartes admises par un format précis (comme --format {example})")
        return
    zones = [MAIN, COMMANDER, COMPANION, *[SIDEBOARD] * (not audit.format.has_commander)]
    groups: dict[tuple[str, str], list[str]] = {}
    commanders = {slot.identity for slot in audit.zone(COMMANDER)}
    for slot, copies in copies_of(audit.zone(*zones)):
        if (card := slot.card) and copies:
            status = (card.legalities or {}).get(pool, "")
            is_basic = basic_land(name_key(card.name)) and card.identity and not card.name.startswith("Snow")
            if status == RESTRICTED:
                # For Duel Commander, the data says "restricted" of a card that is banned as a commander.
                status = (BANNED if card.name in commanders else LEGAL) if pool == "duel" else status
            if status or not is_basic:
                fits = status == LEGAL or (status == RESTRICTED and copies <= 1)
                groups.setdefault((LEGAL if fits else status, dated(card)), []).append(slot.line.name)
    faults = {BANNED: "bannit", RESTRICTED: "n'admet qu'un exemplaire de", "not_legal": "n'admet pas"}
    for (status, date), cards in groups.items():
        if status == LEGAL:
            which = "chaque carte connue" if len(groups) == 1 else count(len(cards), "carte") + " de la liste"
            audit.step(f"D'après {date}, le format {pool} admet {which}.", POOL)
        elif status in faults:
            audit.problem(status, cards, f"D'après {date}, le format {pool} {faults[status]} {names(cards)}.", POOL)
        else:
            text = f"Vos données ne disent pas si le format {pool} admet {names(cards)}."
            audit.problem("unknown_legality", cards, text, POOL, certain=False)
            audit.ask("legalite", f"Le format {pool} admet-il {names(cards)} ?")
