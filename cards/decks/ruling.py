"""From a file to a ruling. A deck is called legal only when every line of it is a known card."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from cards.decks import commanders, construction
from cards.decks.audit import DECKS, Audit, Json, names
from cards.decks.formats import find_format
from cards.decks.slots import identify, is_card
from cards.lists import read_list
from cards.lists.model import COMMANDER, MAIN, SIDEBOARD
from cards.store import Store
from french.errors import ArbitreError
from french.wording import listing, quoted, spans
from judge.digest import Digest
from judge.engine.ruling import blank_ruling

_MOST_DOUBTS = 30  # Past that, they are told together and get no suggestions.
_MOST_PLAYERS = 100
_FAULTS = {
    "size": "nombre de cartes",
    "sideboard": "réserve",
    "copies": "nombre d'exemplaires",
    "card_type": "genre de carte",
    "commander": "commandant",
    "companion": "compagnon",
    "partners": "choix des commandants",
    "colour_identity": "identité couleur",
    "banned": "carte bannie",
    "restricted": "carte restreinte",
    "not_legal": "carte hors format",
    "phenomena": "nombre de phénomènes",
}


def rule_on_deck(
    path: Path, format_name: str, named: Sequence[str], players: int | None, store: Store | None, digest: Digest
) -> Json:
    played = find_format(format_name, store.formats if store else ())
    is_planar = played.rules == "planaire"
    if named and not played.has_commander:
        raise ArbitreError(f"Le format {played.name} se joue sans commandant.")
    if players is not None and not (is_planar and 2 <= players <= _MOST_PLAYERS):
        raise ArbitreError(f"Le nombre de joueurs va de 2 à {_MOST_PLAYERS}, et ne sert qu'au format planar.")
    deck = read_list(path, played.least, partial(is_card, store), is_planar=is_planar)
    audit = Audit(digest, store, played, deck, identify(deck.lines, store))
    if is_planar:
        from cards.decks.planar import check_planar

        check_planar(audit, players)
    else:
        _check_deck(audit, named)
    _report_doubts(audit)
    return _ruling(audit, "planechase" if is_planar else "magic")


def _check_deck(audit: Audit, named: Sequence[str]) -> None:
    commanders.place_companion(audit)
    if audit.format.has_commander:
        commanders.place_commanders(audit, named)
    construction.check_size(audit)
    construction.check_sideboard(audit)
    construction.check_copies(audit)
    construction.check_kinds(audit)
    if audit.format.has_commander:
        commanders.check_commanders(audit)
    construction.check_pool(audit)


def _report_doubts(audit: Audit) -> None:
    if unreadable := sorted(audit.deck.unreadable)[:_MOST_DOUBTS]:
        lines = f"{'les lignes' if unreadable[1:] else 'la ligne'} {spans(number for number, _ in unreadable)}"
        text = f"Je ne sais pas lire {lines} : {names(said for _, said in unreadable)}."
        audit.problem("unreadable_line", [said[:200] for _, said in unreadable], text, DECKS, certain=False)
        audit.ask("lignes", f"Comment faut-il lire {lines} ?")
    if audit.deck.is_sideboard_unclear:
        text = (
            "Je ne sais pas si une ligne vide ouvre la réserve. Écrivez « Réserve » au-dessus de celle-ci, même vide."
        )
        audit.problem("unclear_sideboard", [], text, DECKS, certain=False)
        audit.ask("reserve", "Quelles cartes sont en réserve ?")
    unknown = list({slot.identity: slot for slot in audit.slots if not slot.card}.values())
    if audit.store is None and unknown:
        text = (
            "Sans données de cartes, je ne connais que les terrains de base. Pour en avoir : arbitre cartes telecharger"
        )
        audit.problem("no_card_data", [slot.line.name for slot in unknown], text, DECKS, certain=False)
        audit.ask("cartes", "Ces noms sont-ils ceux de cartes différentes, toutes admises dans ce format ?")
        audit.unchecked.append("les noms des cartes, leur type, leur texte et leur légalité")
        audit.unchecked += ["le commandant et l'identité couleur"] * audit.format.has_commander
        return
    for slot in unknown[:_MOST_DOUBTS]:
        name, place = slot.line.name, f" (ligne {slot.line.number})" * bool(slot.line.number)
        near = (audit.store.named(name) or audit.store.nearest(name)) if audit.store and not slot.homonyms else []
        choices = [card.name for card in slot.homonyms or [each.card for each in near]]
        text = f"{quoted(name)}{place} {'est le nom de plusieurs cartes' if slot.homonyms else 'manque à vos données'}."
        hint = f" Est-ce {listing(map(quoted, choices), 'ou')} ?" * bool(choices)
        code = "ambiguous_card" if slot.homonyms else "unknown_card"
        audit.problem(code, [name], text + hint, DECKS, certain=False)["suggestions"] = choices
        audit.ask(f"ligne.{slot.line.number}", f"Quelle carte est {quoted(name)} ?", choices)
    if rest := [slot.line.name for slot in unknown[_MOST_DOUBTS:]]:
        audit.problem("unknown_card", rest, f"Je n'identifie pas non plus {names(rest)}.", DECKS, certain=False)


def _ruling(audit: Audit, game: str) -> Json:
    references, name = audit.digest.references, audit.format.name
    faults = dict.fromkeys(_FAULTS[each["code"]] for each in audit.problems if each["certain"])
    answer = False if faults else None if audit.problems else True
    if answer is None and not audit.missing:
        audit.ask("liste", "Toutes les lignes de la liste sont-elles des cartes du deck ?")
    played = {"constructed": "construit", "limited": "limité", "planar": "Planechase"}.get(name, name.capitalize())
    proviso = f", sans avoir vérifié {', ni '.join(audit.unchecked)}" * bool(audit.unchecked)
    verdict = {
        False: f"Le deck n'est pas légal en {played} : {listing(faults)}.",
        None: "Je ne peux pas dire que le deck est légal : des points restent à vérifier.",
        True: f"Le deck est légal en {played}{proviso}.",
    }[answer]
    cited = dict.fromkeys(entry for step in audit.steps for entry in step["cites"])
    return blank_ruling(references, "needs_facts" if answer is None else "ruled", game, verdict) | {
        "check": f"{game}/deck-legal",
        "answer": answer,
        "outcome": {"format": name, "commanders": [slot.line.name for slot in audit.zone(COMMANDER)]},
        "steps": audit.steps,
        "missing": audit.missing if answer is None else [],
        "related": [{"kind": "entry", "id": entry, "title": references.titles[entry]} for entry in cited],
        "counts": {zone: audit.deck.count(zone) for zone in (MAIN, SIDEBOARD, COMMANDER)},
        "problems": sorted(audit.problems, key=lambda each: not each["certain"]),
        "unchecked": audit.unchecked,
        "notices": audit.notices,
    }
