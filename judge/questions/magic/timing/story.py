"""What the readings about timing share: families of terms, and small finders."""

from typing import Any

from judge.questions.magic.context import CHATTER, COLOURS, FORMATS
from judge.questions.magic.moment import MOMENT, STEPS, actor, is_past
from judge.questions.shared import terms
from judge.reader import UNSAID, Parse, Thing

CASTING = "lancer|jouer|utiliser|envoyer|mettre|sortir|enchainer|ajouter|empiler|inclure|jeter|mourir"
SPELL = "sort|ephemere|rituel|contresort|removal|wrath|edit"
ABILITY = "capacite|capacite-activee|capacite-de-loyaute|trigger|effet|ultime"
CREATURE = "creature|stats|attaquant|bloqueur|commandant"
PERMANENT = f"{CREATURE}|permanent|artefact|enchantement|aura|equipement|vehicule|planeswalker|bataille|saga|jeton"
LAND = "terrain|plaine|ile|marais|montagne|foret|biland|desert|lande|pose-du-tour"
REMOVING = "tuer|detruire|exiler|renvoyer|sacrifier|mourir|quitter|partir|disparaitre|bruler|enlever|jeter"
RESOLVED = "resoudre:passe, resoudre:passif, etre > resoudre:-nom, apres > resoudre, tous > resoudre"
RESPONSE = "en-reponse|repondre"

TALK = (
    CHATTER
    + FORMATS
    + COLOURS
    + "a-cause|a-cause-de|soutenir|noter|mieux|a-toi|immediat|la-bas|moment|vous|table|automatique|a-l-instant"
    "|avoir-lieu:-question,"
)
NOTHING_SPECIAL = "!effet|restriction|capacite|trigger special?, ~special, !declencher rien?, rien declencher, vanille,"
MANA = "mana|symboles*, payer|couter|disponible|pret|de-quoi|suffire, ~degager:epithete, tous > mana,"
WHEN = f"tour|phase|{STEPS}, ce-tour|debut|fin|meme|avant|apres|prochain|commencer|finir|sans-attendre|entre-temps,"
HARM = f"{REMOVING}|infliger|cibler|pinger|prendre|subir|mettre|envoyer|toucher, blessure*,"
HELP = "donner|booster|proteger|gagner|soigner|soin|modif|fin-du-tour, pv*,"
FIGHT = "attaquer|bloquer|declarer|attaquant|bloqueur*, combat,"
PLAYS = f"{SPELL}|{ABILITY}*, lancer|jouer|activer|utiliser|enchainer|declencher,"
BOARD = (
    f"{PERMANENT}|carte*, ~legendaire, champ-de-bataille|controler|main|source, ~vol|pietinement|vigilance|lien-de-vie,"
)

_TYPES = {
    "creature": CREATURE,
    "ephemere": "ephemere|contresort",
    "rituel": "rituel|wrath",
    "artefact": "artefact|equipement|vehicule",
    "enchantement": "enchantement|aura|saga",
    "planeswalker": "planeswalker",
    "bataille": "bataille",
}


def is_a(thing: Thing | None, concepts: str) -> bool:
    return thing is not None and not thing.kinds.isdisjoint(concepts.split("|"))


def spell_type(thing: Thing | None) -> Any:
    return next((name for name, concepts in _TYPES.items() if is_a(thing, concepts)), UNSAID)


def played(parse: Parse) -> Thing | None:
    """What the asked verb would play: its object, what it answers with, or the thing spoken of."""
    head = parse.head
    if not head.is_action and head.of and not head.of.is_player:
        return head.of
    for thing in (
        head.to if head.concept in CASTING.split("|") or head.concept == "activer" else head.means,
        head.clause.subject,
    ):
        if thing and not thing.is_player:
            return thing
    after = head.next(1, "un", "le", "mon", "par", "avec", "nouveau", "autre")
    if after and after.of and after in after.of.mentions and not after.of.is_player:
        return after.of
    own = [thing for thing in parse.scene.things if thing.owner in (None, actor(parse))]
    return own[0] if len(own) == 1 else None


def no_exception(parse: Parse) -> dict[str, Any]:
    """Refuses a card that permits something, a deed already done, and a sum of mana to check."""
    head = parse.head
    for modal in terms(parse, "peut:-question"):
        if modal.clause is not head.clause and modal.clause.has_verb:
            parse.refuse()
    if head.clause.subordinate or "cite" in head.flags or ("passe" in head.flags and "question" not in head.flags):
        parse.refuse()
    asker, doer = parse.scene.focus[0].subject, head.clause.subject
    if asker and doer and asker.is_player and doer.is_player and asker.owner != doer.owner:
        parse.refuse()
    if parse.find("!mana"):
        parse.refuse()
    amounts = [term for term in terms(parse, "mana*, symboles") if term.is_counted or term.concept == "symboles"]
    if len({term.clause for term in amounts}) > 1 and any(term.is_counted for term in amounts):
        parse.refuse()
    return {}


def is_pending(parse: Parse) -> bool:
    """Whether another spell or ability may still be on the stack."""
    others = [term for term in terms(parse, "lancer|activer|declencher|jouer/-terrain") if term is not parse.head]
    recent = [term for term in others if not is_past(term.clause) or term.clause.has("venir-de")]
    return any(not term.word.endswith("er") or term.clause.has("venir-de") for term in recent) and not parse.find(
        "resoudre"
    )


def usual_moment(parse: Parse) -> dict[str, Any]:
    """The moment, with what "pendant ma phase principale" or "après le combat" leaves to be understood."""
    facts = parse.read(MOMENT)
    if "etape" not in facts and parse.take("apres|avant > combat|attaquer:question, apres > combat, combat > finir"):
        facts["etape"] = "principale"
    elif (
        "etape" not in facts
        and parse.take("avant:question > piocher|etape-de-pioche, debut:question > tour")
        and not parse.find(f"{RESPONSE}, pile")
    ):
        facts["etape"] = "entretien"
    if facts.get("etape") == "principale":
        if not parse.find("on > etre, ca > etre > principale"):
            facts.setdefault("son-tour", True)
        if not is_pending(parse) and not parse.find("maintenant"):
            facts.setdefault("pile-vide", True)
    if facts.get("etape") == "nettoyage" and parse.take("declencher:-question"):
        facts["declenchement-au-nettoyage"] = not parse.find("rien declencher")
    return facts


def is_closed(facts: dict[str, Any]) -> bool:
    """Whether the moment already rules out what goes at the speed of a sorcery."""
    wrong_step = facts.get("etape") not in (None, "principale")
    return wrong_step or False in (facts.get("son-tour"), facts.get("pile-vide"), facts.get("priorite"))
