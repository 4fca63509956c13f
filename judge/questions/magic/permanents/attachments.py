"""Auras and Equipment, when something happens to the creature that bears them."""

from typing import Any

from judge.questions.magic.creatures import COLOURS
from judge.questions.magic.permanents.cues import (
    BLINKED,
    BODIES,
    BOUNCED,
    BURIED,
    CASTING,
    CONTROL,
    EVASION,
    FATE,
    HUES,
    STOLEN,
    TALK,
    WHEN,
)
from judge.questions.magic.permanents.victims import PROTECTIONS
from judge.questions.shared import Facts
from judge.reader import UNSAID, Can, Is, Kind, Parse, Reading, Term, What

_KINDS = {"aura": "aura|enchanter, enchantement attacher", "equipement": "equipement|equiper"}
_WORN = "porter|attacher|equiper|enchanter|dessus|porteur,"
_CONTEXT = TALK + CONTROL + WHEN + HUES + EVASION + BODIES + _WORN + "modif|legendaire|jeton|commandant|artefact,"
_EVENTS = {
    "exil-et-retour": BLINKED,
    "mort": f"mourir|tuer|detruire|sacrifier, wrath, {BURIED}",
    "depart": f"exiler, {BOUNCED} quitter champ-de-bataille",
    "changement-de-controle": STOLEN,
    "linceul": "gagner|donner|recevoir|obtenir >> linceul|defense-talismanique",
    "protection": f"gagner|donner|recevoir|obtenir >> {PROTECTIONS}",
}
_FOLLOWS = "exiler, partir|aller|finir >> exil, revenir|monter|renvoyer|partir|aller >> main, suivre"
_LEAVES = (
    f"mourir|detruire|disparaitre|partir|tomber|sauter|degager, perdre@joueur, quitter champ-de-bataille, {BURIED}"
)


def _is_attachment(term: Term | None) -> bool:
    return term is not None and term.concept in ("aura", "equipement")


def _asked_kind(parse: Parse) -> Any:
    """The attachment that the question is about, which must not be the creature."""
    focus, head = parse.scene.focus[0], parse.head
    things = [head.of, head.to, focus.subject]
    kinds = {kind for kind in _KINDS for thing in things if thing and kind in thing.kinds}
    kinds = kinds or {term.concept for term in focus.terms if _is_attachment(term)}
    told = {kind for kind, cue in _KINDS.items() if parse.take(cue)}
    if not kinds and parse.asked.ask.form == "outcome" and not any(t.kind is Kind.THING for t in focus.terms):
        kinds = told
    if not kinds and not told and parse.find("carte:question") and parse.find("attacher"):
        return UNSAID
    subject = focus.subject
    if len(kinds) != 1 or (subject and not subject.is_player and subject.kinds and not subject.kinds & kinds):
        parse.refuse()
    return kinds.pop()


def _event(parse: Parse) -> str:
    asked = set(parse.asked.used) if parse.asked.ask.form != "outcome" else set()
    found = {}
    for event, cue in _EVENTS.items():
        if matches := [match for match in parse.find(cue) if not asked & set(match.terms)]:
            found[event] = matches
    if "exil-et-retour" in found:
        found.pop("depart", None)
    if len(found) != 1:
        parse.refuse()
    event, matches = found.popitem()
    for match in matches:
        verb = match.head
        undergoer = verb.of if verb.concept in ("mourir", "partir", "aller", "quitter", "revenir") else verb.to
        if undergoer and undergoer.kinds & {"aura", "equipement", "artefact"} and "creature" not in undergoer.kinds:
            parse.refuse()
        parse.use(*match.terms)
    return event


def _is_protected_from_it(parse: Parse, kind: str) -> bool:
    colours = [colour for colour in COLOURS if parse.find(f"{colour}@{kind}") and parse.find(f"pro-{colour}")]
    return bool(colours or parse.find("pro-tout") or (kind == "equipement" and parse.find("pro-artefacts")))


def _attachment(parse: Parse) -> Facts:
    kind, event, head = _asked_kind(parse), _event(parse), parse.head.concept
    if event == "protection" and not _is_protected_from_it(parse, kind):
        parse.refuse()
    if parse.find("lancer|jouer/aura|equipement:-passe") and not parse.find("puis|ensuite|apres"):
        parse.refuse()  # It may still be on the stack.
    asked = {term for match in parse.find(_FOLLOWS) for term in match.terms}
    if parse.asked.ask.form == "outcome":
        pass
    elif parse.head in asked and not parse.find("cimetiere:question"):
        if event not in ("depart", "exil-et-retour") or (head == "suivre" and kind == "aura"):
            parse.refuse()
        parse.answer_with(lambda _: True)  # It never goes along.
    elif (
        head in ("tomber", "detacher", "sauter")
        or parse.find("attacher|dessus|equiper|enchanter:question:-epithete")
        or parse.find("rester|garder:question sur > creature|stats|elle")
    ):
        parse.answer_with(lambda verdict: bool(verdict.outcome["attached"]))
    elif head == "detruire" and kind == "aura":
        parse.answer_with(lambda verdict: verdict.answer or None)
    return {"attachement": kind, "evenement": event}


def _keeps_control(parse: Parse) -> Facts:
    """Whoever takes the creature does not take what it bears."""
    thefts = [match.head for match in parse.take(STOLEN) if match.head is not parse.head]
    kinds = {term.concept for term in parse.scene.focus[0].terms if _is_attachment(term)}
    asker = parse.scene.focus[0].subject
    if len(thefts) != 1 or len(kinds) != 1 or not asker or not asker.is_player or parse.find("creature:question"):
        parse.refuse()
    thief = thefts[0].who or "lui"
    if parse.find("voler > aura|equipement:-question") or parse.find(f"aura|equipement@{thief}:-question"):
        parse.refuse()
    parse.answer_with(lambda _: asker.owner != thief)
    return {"attachement": kinds.pop(), "evenement": "changement-de-controle"}


def _bearer_leaves(parse: Parse) -> dict[str, Any]:
    return {} if _event(parse) in ("mort", "depart", "exil-et-retour") else parse.refuse()


def _aura_loses_its_target(parse: Parse) -> dict[str, Any]:
    gone = parse.take("tuer|detruire|exiler|renvoyer|sacrifier/creature, mourir|disparaitre|quitter@creature")
    subject = parse.scene.focus[0].subject
    is_about_it = parse.find("aura:question") or (subject and "aura" in subject.kinds)
    return {} if gone and is_about_it else parse.refuse()


READINGS = [
    Reading(
        "magic/aura-ou-equipement-reste",
        Is(
            "rester champ-de-bataille?, survivre, garder@joueur, etre > champ-de-bataille",
            opposite=f"{_FOLLOWS}, detacher, {_LEAVES}",
        ),
        What(FATE + "aura|equipement|equiper|enchanter"),
        unless="en-reponse, pile, avant resoudre, aura|equipement*:-question:pluriel",
        facts=_attachment,
        context=_CONTEXT + CASTING + "simultane|lequel|proprietaire|mettre, !exil, attendre autre creature",
    ),
    Reading(
        "magic/aura-ou-equipement-reste",
        Is("controler, devenir|rester|etre > controleur, garder|voler controler?, recuperer|gagner|prendre controler?"),
        facts=_keeps_control,
        context=_CONTEXT + CASTING + "aura|equipement,",
    ),
    Reading(
        "magic/aura-et-equipement",
        What(FATE + "aura & equipement"),
        about="aura & equipement",
        unless="en-reponse, pile, lancer|jouer",
        facts=_bearer_leaves,
        context=_CONTEXT + "=2:defini, tous|tous-les-deux|lequel",
    ),
    Reading(
        "magic/aura-sans-cible",
        Is(BURIED, opposite="arriver champ-de-bataille?, rester champ-de-bataille, revenir|monter > main"),
        What(FATE + "aura"),
        about="aura & en-reponse, aura & sur > pile, aura & avant > resoudre",
        unless="contrecarrer|contresort, equipement",
        facts=_aura_loses_its_target,
        context=_CONTEXT + CASTING + "cibler|main|lequel",
    ),
    Reading(
        "magic/controle-de-l-aura",
        Is("controler@moi >> aura, devenir|rester|etre@moi > controleur", opposite="controler@lui >> aura"),
        about="jouer|lancer|mettre|attacher@moi/aura & creature@lui",
        context=TALK + _WORN + "aura|creature|controleur,",
    ),
    Reading(
        "magic/deplacer-une-aura",
        Can("deplacer|bouger|passer|changer/aura, deplacer|bouger aura"),
        context=TALK + BODIES + _WORN + "autre|payer|couter|mana|principale|tour|nouveau,",
    ),
    Reading(
        "magic/plusieurs-equipements",
        Can(
            "porter|avoir|mettre|attacher|equiper|cumuler >> equipement#:-article,"
            "porter|avoir|mettre|attacher|equiper|cumuler >> plusieurs > equipement"
        ),
        about="equipement*",
        unless="creature#:-article, plusieurs > creature, equipement=1, legendaire",
        context=TALK + BODIES + "meme|seul|simultane|different|dessus,",
    ),
    Reading(
        "magic/detacher-un-equipement",
        Can("detacher payer?"),
        about="equipement|equiper",
        unless="autre, effet|sort",
        context=TALK
        + BODIES
        + "payer|couter|activer|capacite|equipement|equiper|gener|personne|porter|volontaire,!mettre|attacher|equiper,",
    ),
    Reading(
        "magic/equipement-arrive-detache",
        Is("arriver > attacher|equiper, attacher > tout-de-suite, attacher arriver"),
        about="equipement",
        unless="peut, payer",
        context=TALK + BODIES + "lancer|jouer|choisir|resoudre|arriver|seul,",
    ),
]
