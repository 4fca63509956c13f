"""A planar deck: a player's own, or one that the table shares."""

from cards.decks.audit import Audit, names, told
from cards.decks.construction import copies_of
from cards.lists.model import COMMANDER, COMPANION, MAIN, SIDEBOARD
from french.wording import count
from judge.planechase.decks import OWN_DECK, SHARED_DECK


def check_planar(audit: Audit, players: int | None) -> None:
    table = {"deck-commun": players is not None, **({} if players is None else {"joueurs": players})}
    cite, slots = OWN_DECK if players is None else SHARED_DECK, audit.zone(MAIN)
    if players is None:
        audit.notices.append("Le deck est jugé comme celui d'un seul joueur. Pour un deck commun : --players N.")
    if audit.zone(SIDEBOARD, COMMANDER, COMPANION):
        audit.unchecked.append("la réserve et le commandant, qu'un deck planaire n'a pas")
    phenomena = [slot for slot in slots if slot.card and slot.card.front.is_a("Phenomenon")]
    size, many = audit.size(MAIN), sum(slot.line.copies for slot in phenomena)
    if least := audit.decide("planechase/taille-minimale", table):
        text, cites = told(least)
        text += f" Celui-ci en compte {size}."
        if audit.size(MAIN, surely=True) >= int(least.verdict.answer or 0):
            audit.step(text, *cites)
        else:
            text += " Ce compte reste à confirmer." * (size >= int(least.verdict.answer or 0) or audit.may_hold_more)
            audit.problem(
                "size", [], text, *cites, certain=size < int(least.verdict.answer or 0) and not audit.may_hold_more
            )
    if most := audit.decide("planechase/maximum-de-phenomenes", table):
        text, cites = told(most)
        written = [slot.line.name for slot in phenomena]
        if many > int(most.verdict.answer or 0):
            audit.problem("phenomena", written, f"{text} Celui-ci en a {many} : {names(written)}.", *cites)
        else:
            audit.step(f"{text} Parmi ses cartes connues, celui-ci a {count(many, 'phénomène')}.", *cites)
    if repeated := [slot.line.name for slot, copies in copies_of(slots) if copies > 1 and not slot.homonyms]:
        audit.problem(
            "copies", repeated, f"Un deck planaire n'a aucun doublon ; celui-ci répète {names(repeated)}.", cite
        )
    if strays := [slot.line.name for slot in slots if slot.card and not slot.card.front.is_a("Plane", "Phenomenon")]:
        text = f"Un deck planaire ne contient que des plans et des phénomènes, pas {names(strays)}."
        audit.problem("card_type", strays, text, cite)
