"""What a change in the middle of a combat undoes, and what it does not."""

from judge.questions.magic.combat.common import AFTER_BLOCKS, BEFORE_BLOCKS, BY_A_SPELL, DECLARED, TALK
from judge.questions.magic.combat.events import REMOVED
from judge.questions.magic.combat.mentions import BLOCKS
from judge.questions.magic.combat.sides import Sides
from judge.questions.magic.context import COLOURS, COMBAT_KEYWORDS, CREATURES
from judge.questions.shared import Facts
from judge.reader import HowMany, Is, Parse, Reading, What

_EVENTS = {
    "engagee": "engager/chose",
    "degagee": "degager/chose:-epithete",
    "quitte": "exiler|renvoyer|sacrifier|detruire|blink|blinker/chose",
    "controle": "voler/chose",
    "dephasage": "hors-phase passer?, dephaser",
}
_TOO_EARLY = BEFORE_BLOCKS + "avant > attaquer|attaquant|combat"
_MID_COMBAT = TALK + AFTER_BLOCKS + DECLARED + BY_A_SPELL + "combat|declarer|mana|phase|main|ce-tour|blessure,"
_ANY_CREATURE = CREATURES + COLOURS + "~vol|au-sol|portee|menace|vigilance|lien-de-vie|contact-mortel,"


def _interrupted(parse: Parse) -> Facts:
    sides, head = Sides(parse), parse.head
    subject = sides.same(head.clause.subject)
    if head.concept in ("empecher", "annuler"):
        subject = sides.same(head.to or next(iter(sides.roles), None) if len(sides.roles) == 1 else None)
    found = [(event, match) for event, cue in _EVENTS.items() for match in parse.find(cue)]
    if len(found) != 1 or subject not in sides.roles:
        parse.refuse()
    event, match = found[0]
    verb = match.head
    is_later = parse.find(AFTER_BLOCKS + DECLARED) or any(
        each.head.index < verb.index or each.head.of is subject
        for each in parse.find("bloquer|attaquer|bloqueur|attaquant:-question")
        if each.head.index < verb.index or not each.head.is_action
    )
    if sides.same(verb.to or verb.of) is not subject or not is_later or parse.find(_TOO_EARLY):
        parse.refuse()
    if head.to and head.to.is_player and sides.has_a_block:
        parse.refuse()
    if parse.find("force=0") or (subject and subject.stats and subject.stats.stats[0] <= 0):
        parse.refuse()
    parse.use(*match.terms)
    parse.take("revenir|ramener champ-de-bataille?" if event == "quitte" else "")
    return {"evenement": event}


def _stays_blocked(parse: Parse) -> Facts:
    """The change must follow the block, and leave the attacker in combat."""
    sides = Sides(parse)
    blocks = [match.head.index for match in parse.find("bloquer|bloqueur*:-question")]
    gone = parse.take(REMOVED + ", engager/chose")
    gained = parse.take("donner|gagner|perdre|recevoir vol|menace|portee|imblocable")
    changes = [match.head for match in gone + gained]
    is_later = parse.find(AFTER_BLOCKS + "bloqueur*") or all(min(blocks, default=999) < verb.index for verb in changes)
    if not changes or not is_later:
        parse.refuse()
    for verb in (match.head for match in gone):
        thing = verb.to or verb.of
        if thing is None and verb.beside(1, "un", "de", "mon", "son") == "bloqueur":
            continue
        if thing is None or (sides.roles.get(thing) != BLOCKS and "elide" not in thing.mentions[0].flags):
            parse.refuse()
    return {}


_STRIKES = ("initiative", "double-initiative")


def _second_step(parse: Parse) -> Facts:
    """It has struck first, then gains or loses one of the two."""
    changes = parse.take("donner|gagner|perdre >> initiative|double-initiative")
    if len(changes) != 1:
        parse.refuse()
    verb, changed = changes[0].terms
    had = {match.head.concept for match in parse.take("|".join(_STRIKES)) if match.head is not changed}
    before = had.pop() if len(had) == 1 else changed.concept if verb.concept == "perdre" else parse.refuse()
    if verb.concept == "perdre" and before != changed.concept:
        parse.refuse()
    return {"avant": before, "apres": "aucune" if verb.concept == "perdre" else changed.concept}


READINGS = [
    Reading(
        "magic/rester-au-combat",
        Is(
            "infliger|mettre@chose blessure?, blessure faire, riposter, rester@chose attaquant|bloqueur|combat,"
            "attaquant:question encore, continuer attaquer|bloquer",
            "quitter|sortir|enlever combat, empecher infliger blessure?, annuler attaquer|bloquer:nom",
        ),
        about="bloquer|attaquer|bloqueur|attaquant",
        facts=_interrupted,
        context=_MID_COMBAT + _ANY_CREATURE,
    ),
    Reading(
        "magic/rester-bloquee",
        Is(
            "rester|considerer|compter bloquer, bloquer:passif encore, tenir|persister bloquer:nom, devenir bloquer",
            "annuler|sauter bloquer:nom",
        ),
        facts=_stays_blocked,
        context=_MID_COMBAT
        + CREATURES
        + COLOURS
        + COMBAT_KEYWORDS
        + "bloquer|attaquer|en-double|apres|coup, stats*, bloquer >> a > nombre*",
    ),
    Reading(
        "magic/seconde-etape-des-blessures",
        Is("infliger de-nouveau, infliger fois^2, infliger phase normal"),
        about="infliger:passe:-question",
        facts=_second_step,
        context=TALK + CREATURES + "apres|avant|phase|blessure|combat",
    ),
    Reading(
        "magic/initiative-en-bloquant",
        Is("marcher|compter|servir initiative|double-initiative"),
        about="bloquer|bloqueur|en-defense",
        context=TALK + "creature|combat",
    ),
    Reading(
        "magic/planeswalker-attaque-disparu",
        What("quoi devenir?"),
        Is("subir|prendre@joueur blessure, infliger|toucher/joueur, blessure aller|passer joueur|adversaire|lui"),
        HowMany("subir|prendre@joueur", unit="blessure", answer=lambda _: 0),
        about="attaquer/planeswalker & detruire|exiler|renvoyer|sacrifier/planeswalker & avant > blessure|bloqueur,"
        "attaquer/planeswalker & quitter|disparaitre|partir|mourir@planeswalker & avant > blessure|bloqueur",
        context=_MID_COMBAT
        + _ANY_CREATURE
        + "planeswalker|attaquer|a-la-place|pietinement|champ-de-bataille, !bloquer",
    ),
]
