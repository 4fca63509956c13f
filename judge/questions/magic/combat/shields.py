"""Regeneration, prevention, and a keyword had twice."""

from judge.questions.magic.combat.common import BY_A_SPELL, TALK
from judge.questions.magic.combat.deaths import DIES, SURVIVES
from judge.questions.magic.combat.mentions import creatures
from judge.questions.magic.context import COLOURS, CREATURES
from judge.questions.magic.creatures import KEYWORDS
from judge.questions.shared import Facts
from judge.reader import UNSAID, HowMany, Is, Parse, Reading, What
from judge.reader.cues import Match

_CAUSES = {
    "destruction": "detruire:-question, detruire:cite, detruire:nom, wrath",
    "blessures": "blessure letal",
    "contact-mortel": "contact-mortel",
    "sacrifice": "sacrifier|edit",
    "exil": "exiler|exil",
    "renvoi": "renvoyer main?",
    "regle-de-legende": "regle-de-legende",
}
_SHIELD = TALK + BY_A_SPELL + COLOURS + "regenerer|bouclier|payer|jouer|mettre|activer|cibler|en-reponse|ce-tour,"


def _threat(parse: Parse) -> Facts:
    things, head = creatures(parse), parse.head
    shielded = {term.to or term.of for term in parse.scene.by_concept["regenerer"]} & set(things)
    asked = head.to if head.concept in ("proteger", "tuer", "detruire") or "passif" in head.flags else head.of
    if len(things) > 1 and shielded != {asked} and parse.asked.ask.form != "outcome":
        parse.refuse()
    if parse.take("mourir:passif:-question cimetiere?, mourir:passe:-question, deja cimetiere"):
        parse.take("cimetiere|combat")
        return {"bouclier": "apres", "cause": "destruction"}
    if head.concept == "ramener" or any(match.head.of in shielded for match in _own_deathtouch(parse)):
        parse.refuse()
    facts: Facts = {"bouclier": "avant"}
    if parse.take("!peut regenerer"):
        facts["regeneration-interdite"] = True
    cause = parse.choice(_CAUSES)
    for match in parse.find("modif"):
        size = things[0].stats if len(things) == 1 else None
        if cause is not UNSAID or size is None or size.stats[1] + match.head.stats[1] > 0:
            parse.refuse()
        parse.take("modif, donner|recevoir|prendre|subir")
        cause = "endurance-nulle"
    if cause is UNSAID and len(things) == 2 and parse.find("bloquer"):
        own, other = sorted(things, key=lambda thing: thing not in shielded)
        is_lethal = own.stats and other.stats and other.stats.stats[0] >= own.stats.stats[1]
        cause = "blessures" if is_lethal else parse.refuse()
    if cause in ("blessures", "contact-mortel"):
        parse.take(
            "subir|recevoir|prendre|infliger, bloquer|attaquer|combat|source, blessure, blessure=1, avant > blessure"
        )
    return facts | ({} if cause is UNSAID else {"cause": cause})


def _own_deathtouch(parse: Parse) -> list[Match]:
    return [] if parse.find("source|blessure > contact-mortel") else parse.find("contact-mortel")


def _shield(parse: Parse) -> Facts:
    shields = parse.take("prevenir >> blessure|nombre#")
    if len(shields) != 1 or len(things := creatures(parse)) > 1:
        parse.refuse()
    facts = {"bouclier": shields[0].number} | parse.read({"blessures": "blessure#@-inconnu"})
    if things and "blessures" not in facts:
        if not parse.take("!bloquer"):
            parse.refuse()
        parse.use(*things[0].mentions)
        facts |= {"blessures": things[0].stats.stats[0]} if things[0].stats else {}
    return facts


_DOUBLED = (*(name for name in KEYWORDS if name != "imblocable"), "prouesse", "toxique", "cascade", "deluge")


def _keyword(parse: Parse) -> Facts:
    name = parse.choice({name: f"{name}*" for name in _DOUBLED})
    return parse.refuse() if name is UNSAID else {"mot-cle": name}


READINGS = [
    Reading(
        "magic/regeneration-sauve",
        Is(f"{SURVIVES}, proteger, marcher regenerer, ramener, regenerer:-nom", DIES),
        What("quoi"),
        about="regenerer",
        facts=_threat,
        context=_SHIELD + CREATURES + "tous, resoudre",
    ),
    Reading(
        "magic/regeneration-meurt",
        Is("perdre marqueur|aura|equipement, compter|considerer mourir", "garder marqueur|aura|equipement"),
        about="regenerer",
        context=_SHIELD + "creature|combat|marqueur|modif|aura|equipement",
    ),
    Reading(
        "magic/prevention-bouclier",
        HowMany("subir|prendre|recevoir|passer", unit="blessure"),
        about="prevenir",
        unless="combat > seulement, seulement > combat, blessure > de > combat",
        facts=_shield,
        context=TALK + BY_A_SPELL + "prochain|infliger|attaquer|ce-tour|bouclier",
    ),
    Reading(
        "magic/mot-cle-en-double",
        Is("cumuler gagner:nom?"),
        about="fois=2, en-double, exemplaire=2",
        facts=_keyword,
        context=TALK + "creature|meme|effet|pv|blessure",
    ),
]
