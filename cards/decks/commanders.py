"""Who the commander is, whether it may be, and what it allows."""

import re
from collections.abc import Sequence
from itertools import product
from typing import Any

from cards.decks.audit import Audit, names, told
from cards.decks.slots import Slot, identify
from cards.lists.model import COMMANDER, COMPANION, MAIN, SIDEBOARD, Line
from french.wording import quoted
from judge.cards.abilities import without_reminders
from judge.cards.card import Card, Named
from judge.cards.deciding import Decision
from judge.cards.traits import check_facts, colour_names
from judge.engine import Cite
from judge.magic.formats.commander_choice import ELIGIBLE, TWO_AT_MOST
from judge.magic.mana.facts import coloured
from judge.magic.mana.identity import LAND_TYPES, WITHIN

AS_COMPANION = Cite("magic/reserve", ("702.139a",))
COLOURLESS_BRAWL = Cite("magic/brawl", ("903.12e",))

_PAIRINGS = {
    "Partner": "partenariat",
    "Partner with (.+)": "partenariat-avec",
    "Partner ?— ?(.+)|(Friends forever)": "partenariat-a-mention",
    "Choose a Background": "choisir-un-passe",
    "Doctor's companion": "compagnon-du-docteur",
}


def _moved(slot: Slot, zone: str, copies: int) -> Slot:
    return slot._replace(line=slot.line._replace(zone=zone, copies=copies))


def _take(audit: Audit, wanted: Slot, *zones: str) -> bool:
    """Remove one copy from the first of these zones that has it."""
    for at, slot in [(at, slot) for zone in zones for at, slot in enumerate(audit.slots) if slot.line.zone == zone]:
        if slot.identity == wanted.identity:
            audit.slots[at : at + 1] = [_moved(slot, slot.line.zone, slot.line.copies - 1)] * (slot.line.copies > 1)
            return True
    return False


def place_companion(audit: Audit) -> None:
    """Arena lists it twice: as the companion, and in the sideboard."""
    for slot in audit.zone(COMPANION):
        _take(audit, slot, SIDEBOARD)
        _check_companion(audit, slot)


def _check_companion(audit: Audit, slot: Slot) -> None:
    name, least = slot.line.name, audit.format.least + 20
    if slot.card and not _is_companion(slot):
        audit.problem("companion", [name], f"{quoted(name)} n'a pas la capacité de compagnon.", AS_COMPANION)
    elif slot.card and "twenty cards more than the minimum" in slot.card.front.text:
        text = f"Comme compagnon, {quoted(name)} exige un deck d'au moins {least} cartes."
        if audit.size(MAIN, COMMANDER) < least:
            audit.problem("companion", [name], text, AS_COMPANION, certain=not audit.may_hold_more)
        else:
            audit.step(text, AS_COMPANION)
    else:
        audit.unchecked.append(f"la condition du compagnon {quoted(name)}")


def place_commanders(audit: Audit, named: Sequence[str]) -> None:
    if named:
        _place_named(audit, named)
    elif audit.zone(COMMANDER) and audit.size(MAIN) == audit.format.least:
        for slot in audit.zone(COMMANDER):
            if _take(audit, slot, MAIN):
                audit.notices.append(
                    f"{quoted(slot.line.name)}, commandant, est répété dans le deck : il compte une fois."
                )
    elif not audit.zone(COMMANDER) and 0 < audit.size(SIDEBOARD) <= 2:
        side = audit.zone(SIDEBOARD)
        chosen = (
            [slot for slot in side if not _is_companion(slot)] if audit.size(MAIN) == audit.format.least - 1 else side
        )
        chosen = chosen or side
        fills = audit.size(MAIN) + sum(slot.line.copies for slot in chosen) == audit.format.least
        may_be = [(decision := _eligibility(audit, slot, side)) and decision.verdict.answer for slot in chosen]
        if fills or (all(may_be) and not any(map(_is_companion, chosen))):
            audit.slots = [_moved(s, COMMANDER, s.line.copies) if s in chosen else s for s in audit.slots]
            said = names(slot.line.name for slot in chosen)
            audit.notices.append(f"Comme le veut l'usage, la réserve est lue comme la zone de commandement : {said}.")
    side = audit.zone(SIDEBOARD)
    if audit.size(SIDEBOARD) == 1 and _is_companion(side[0]) and not audit.zone(COMPANION):
        audit.slots = [_moved(slot, COMPANION, 1) if slot in side else slot for slot in audit.slots]
        _check_companion(audit, side[0])


def _place_named(audit: Audit, named: Sequence[str]) -> None:
    marked = audit.zone(COMMANDER)
    audit.slots = [_moved(slot, MAIN, slot.line.copies) if slot in marked else slot for slot in audit.slots]
    for name in named:
        short = audit.store.named(name) if audit.store else []  # "Karador" is enough here.
        listed = [each for each in short if each.card.name in {slot.identity for slot in audit.slots}] or short
        (slot,) = identify([Line(0, 1, listed[0].name if len(listed) == 1 else name, COMMANDER)], audit.store)
        if not _take(audit, slot, SIDEBOARD, MAIN):
            audit.notices.append(f"Le commandant {quoted(slot.line.name)} n'est pas dans la liste : il s'y ajoute.")
            # Under another spelling or language, it may be there after all.
            slot = slot._replace(line=slot.line._replace(is_sure=all(each.card for each in [slot, *audit.slots])))
        audit.slots.append(slot)


def _is_companion(slot: Slot) -> bool:
    return bool(slot.card and slot.card.front.text.startswith("Companion —"))


def _eligibility(audit: Audit, slot: Slot, together: list[Slot]) -> Decision | None:
    facts = check_facts("magic/peut-etre-commandant", Named(slot.card)) if slot.card else None
    if facts and facts["type"] == "passe" and all(each.card for each in together):
        facts["avec-choisir-un-passe"] = any(
            "choisir-un-passe" in _pairings(each.card) for each in together if each.card
        )
    return audit.decide("magic/peut-etre-commandant", facts and facts | {"format": audit.format.rules})


def _pairings(card: Card) -> dict[str, str]:
    """Each of its ways to have a second commander, with the name or the words that go with it."""
    face, found = card.front, {}
    for line, (said, kind) in product(without_reminders(face.text).split("\n"), _PAIRINGS.items()):
        for part in {line.strip(), *line.strip().split(", ")}:
            if (match := re.fullmatch(said, part, re.IGNORECASE)) and (not match.groups() or part == line.strip()):
                found[kind] = "".join(filter(None, match.groups())).lower()
    subtypes = {"Background": "passe", "Time Lord Doctor": "docteur"}
    found |= {subtypes[kind]: "" for kind in [face.type_line.partition(" — ")[2]] if kind in subtypes}
    return found or {"aucune": ""}


def check_commanders(audit: Audit) -> None:
    commanders, size = audit.zone(COMMANDER), audit.size(COMMANDER)
    written = [slot.line.name for slot in commanders]
    if not commanders:
        _ask_for_commander(audit)
        return
    if size > 2:
        audit.problem("partners", written, f"Un deck a au plus 2 commandants ; celui-ci en a {size}.", TWO_AT_MOST)
        return
    for slot in commanders:
        if decision := _eligibility(audit, slot, commanders):
            text, cites = told(decision)
            if decision.verdict.answer:
                audit.step(f"{quoted(slot.line.name)} peut être un commandant.", *cites)
            else:
                text = f"{quoted(slot.line.name)} ne peut pas être un commandant. {text}"
                audit.problem("commander", [slot.line.name], text, *cites)
    cards = [slot.card for slot in commanders if slot.card]
    if len(cards) == 2:
        _check_pair(audit, cards[0], cards[1], written)
    if len(cards) == len(commanders):
        _check_identity(audit, cards)


def _ask_for_commander(audit: Audit) -> None:
    decisions = [
        (slot, _eligibility(audit, slot, [])) for slot in audit.slots if slot.card and slot.card.front.is_a("Legendary")
    ]
    needed = {letter for slot in audit.zone(MAIN) if slot.card for letter in slot.card.identity}
    eligible = [slot for slot, decision in decisions if decision and decision.verdict.answer]
    choices = [slot.line.name for slot in eligible if slot.card and needed <= set(slot.card.identity)]
    problem = audit.problem("no_commander", [], "La liste ne dit pas qui est le commandant.", ELIGIBLE, certain=False)
    problem["suggestions"] = choices = list(dict.fromkeys(choices))
    audit.ask("commander", "Quel est le commandant ?", choices)


def _check_pair(audit: Audit, first: Card, second: Card, written: list[str]) -> None:
    decisions: list[Decision] = []
    for (one, its), (other, theirs) in product(_pairings(first).items(), _pairings(second).items()):
        facts: dict[str, Any] = {"premier": one, "second": other, "meme-mention": its == theirs}
        facts["se-nomment"] = (its, theirs) == (second.front.name.lower(), first.front.name.lower())
        decisions += filter(None, [audit.decide("magic/deux-commandants", facts)])
    best = max(decisions, key=lambda decision: bool(decision.verdict.answer))
    text, cites = told(best)
    if best.verdict.answer:
        audit.step(f"{names(written)} peuvent être commandants ensemble. {text}", *cites)
    else:
        audit.problem("partners", written, f"{names(written)} ne peuvent pas être commandants ensemble. {text}", *cites)


def _check_identity(audit: Audit, commanders: list[Card]) -> None:
    """The data's identity of a land includes its basic types' colours, which is what 903.5d comes to."""
    allowed = {letter for card in commanders for letter in card.identity}
    said = f"L'identité couleur du deck est {coloured(frozenset(colour_names(''.join(allowed))))}"
    outside = [(name, card) for name, card in audit.known(MAIN, COMPANION) if set(card.identity) - allowed]
    basics = {card.identity for _, card in outside if card.front.is_a("Basic")}
    if audit.format.rules == "brawl" and not allowed and len(basics) == 1:
        audit.step("Un commandant incolore permet en Brawl les terrains de base d'un seul type.", COLOURLESS_BRAWL)
        outside = [(name, card) for name, card in outside if not card.front.is_a("Basic")]
    added = {letter for _, card in outside for letter in card.identity} - allowed
    choices = sum("is your commander, choose a color before the game" in card.front.text for card in commanders)
    if outside and len(added) <= choices:
        audit.step(f"{said}, plus la couleur choisie avant la partie.", WITHIN)
    elif outside:
        cards = [name for name, _ in outside]
        lands = [LAND_TYPES] * any(card.front.is_a("Land") for _, card in outside)
        audit.problem("colour_identity", cards, f"{said} : elle interdit {names(cards)}.", WITHIN, *lands)
    else:
        audit.step(f"{said} ; elle contient celle de chaque carte connue.", WITHIN)
