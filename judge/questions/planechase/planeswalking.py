"""Changing planes: where the cards go, what is left of the old plane, and phenomena."""

from typing import Any

from judge.questions.planechase.context import (
    ABILITY,
    DIE,
    FACE_WORDS,
    OBTAIN,
    PLANE_CHANGE,
    REVEAL,
    SOURCES,
    TALK,
    TEXT,
)
from judge.questions.planechase.planes import START, WORKS
from judge.questions.planechase.table import also, any_owner, any_table, deck_option, plane_owner, table_size
from judge.reader import ME, UNSAID, Can, HowMany, Is, Must, Parse, Reading, What

_WALKS = "transplaner, changer|quitter plan, ancien > plan"
_I_WALK = (
    "je|moi > transplaner, moi > qui > transplaner, mon > capacite > transplaner, je >> planeswalker,"
    "je > quitter > plan,je > doit > transplaner"
)
_PUT = "mettre|revenir|ranger|inclure|renvoyer|partir|passer|finir"
_WALKING = TALK + DIE + FACE_WORDS + PLANE_CHANGE + "deck|dessus|planeswalker|face-cachee|tour, capacite resoudre,"
_MET = TALK + FACE_WORDS + f"{REVEAL}|rencontrer|{ABILITY}|deck|phenomene|ensuite|apres|tour, transplaner:-question,"
_MIDGAME = "pendant > partie, milieu > partie, transplaner:-question, quitter, rencontrer|affronter"
_DONE = "resoudre|contrecarrer|finir|appliquer|traiter|annuler"


def _walker_is_me(parse: Parse) -> None:
    table_size(parse)
    if not parse.take(_I_WALK) or parse.find(f"{START}, adversaire|il > transplaner"):
        parse.refuse()


def _new_plane(parse: Parse) -> dict[str, Any]:
    """The cue says that it comes from the speaker's deck, or from that of the old plane's owner."""
    _walker_is_me(parse)
    owner = plane_owner(parse)
    if parse.asked.inverted and not parse.asked.match.is_denied and (owner == ME or parse.find("commun")):
        parse.refuse()
    return parse.read({"deck-commun": deck_option})


def _old_plane(parse: Parse) -> dict[str, Any]:
    _walker_is_me(parse)
    owner = plane_owner(parse)
    if parse.find("sous > son > deck") and owner in (None, ME):
        parse.refuse()
    facts = parse.read({"deck-commun": deck_option, "son-plan": lambda _: UNSAID if owner is None else owner == ME})
    return parse.refuse() if facts.get("deck-commun") else facts


def _after_the_phenomenon(parse: Parse) -> dict[str, Any]:
    any_table(parse)
    if parse.take("emmener|envoyer|amener > plan"):
        return {"capacite-sur-la-pile": False, "deja-quitte": True}
    if parse.take("sur > pile, avant & resoudre, !resoudre"):
        return {"capacite-sur-la-pile": True}
    is_done = parse.take(f"{_DONE}, apres > phenomene|{ABILITY}, ensuite:question, apres:question")
    return {"capacite-sur-la-pile": False} if is_done or parse.find("rester|garder:question") else parse.refuse()


def _under_its_own_deck(parse: Parse) -> dict[str, Any]:
    """« Il vient du deck de Julie : il retourne sous le deck de Julie ? » names one player twice."""
    named = [match.terms[-1] for match in parse.find("deck > de|du > adversaire")]
    is_one_player = len(named) == 2 and named[0].word == named[1].word
    return {} if is_one_player or not any("question" in term.flags for term in named) else parse.refuse()


READINGS = [
    Reading(
        "planechase/nouveau-plan",
        Is(
            f"venir|venir-de|provenir|prendre|{REVEAL} >> mon > deck & nouveau|prochain",
            opposite=f"venir|venir-de|provenir|prendre|{REVEAL} >> son > deck & nouveau|prochain",
        ),
        Is(f"{REVEAL} moi|je nouveau|prochain", opposite=f"{REVEAL} adversaire|proprietaire|lui nouveau|prochain"),
        Is(f"{REVEAL} je dessus mon > deck"),
        facts=_new_plane,
        context=_WALKING + "proprietaire:question, carte^1,",
    ),
    Reading(
        "planechase/ancien-plan",
        Is(f"sous > mon > deck {_PUT}?", opposite=f"sous > son > deck {_PUT}?"),
        about="plan",
        unless="nouveau|prochain:question",
        facts=_old_plane,
        context=_WALKING,
    ),
    Reading(
        "planechase/ancien-plan-sous-le-deck",
        Is(
            f"sous > deck >> proprietaire|origine {_PUT}?", opposite=f"cimetiere|exil|exiler|defausser|melanger {_PUT}?"
        ),
        Is(f"sous > deck {_PUT}? & venir|provenir"),
        Is(f"sous > le > deck {_PUT}?"),
        Is("", opposite="cimetiere & plan & quitter"),
        What(f"ancien > plan {_PUT}|devenir?"),
        about=f"{_WALKS}, phenomene & {_DONE}",
        unless=f"{START}, combien|pourquoi, deck > de|du > joueur|celui|actif, marqueur",
        facts=(any_owner, _under_its_own_deck),
        context=_WALKING + f"apres|mettre|sous|lequel|phenomene|{_DONE}, fois=1,",
    ),
    Reading(
        "planechase/transplaner",
        What(f"transplaner {REVEAL}?"),
        What(f"nouveau|prochain > plan {REVEAL}|venir|venir-de?"),
        unless=f"{START}, combien|pourquoi, planeswalker, plan=2, quel > plan",
        facts=any_owner,
        context=_WALKING + "comment|lequel|quel,",
    ),
    Reading(
        "planechase/transplaner",
        Is(
            "tout-le-monde transplaner|changer|suivre|affecter?",
            opposite="seul transplaner|changer, rester adversaire|autre >> ancien > plan",
        ),
        about=_WALKS,
        unless="peut",
        facts=any_table,
        context=TALK + PLANE_CHANGE + "simultane,",
    ),
    Reading(
        "planechase/tour-apres-transplanement",
        Is("continuer tour", opposite="finir|arreter tour"),
        Is("", opposite="mettre > fin > tour"),
        about=_WALKS,
        unless="peut",
        context=TALK + PLANE_CHANGE + "apres,",
    ),
    Reading(
        "planechase/transplaner-de-nouveau",
        Is(f"transplaner|repartir, changer plan, {REVEAL} >> prochain|autre|nouveau", opposite="rester|garder"),
        What("phenomene & contrecarrer|resoudre"),
        about="phenomene",
        unless=f"{START}, combien|lequel|pourquoi, phenomene^2, ~refuser, rester|garder & pile",
        facts=_after_the_phenomenon,
        defaults={"carte": "phenomene"},
        context=_MET + "supplementaire|gratuit|pendant, rester > dessus, jusqu-a & planeswalker, jusqu-a > prochain,"
        "de-planaire, fois=1, !lancer|de-planaire|payer:local, rester > bloquer",
    ),
    Reading(
        "planechase/phenomene-en-cours-de-partie",
        Is(f"{WORKS} phenomene|{ABILITY}|rang?"),
        What("phenomene"),
        about=_MIDGAME,
        unless=f"{START}, combien|lequel|pourquoi|contrecarrer, devenir",
        facts=(also("phenomene*"), any_table),
        context=_MET + "quitter|prochain|autre|d-affilee|suivre|type, phenomene*, nombre=1, rang^2, a-la-place > plan",
    ),
    Reading(
        "planechase/cout-du-phenomene",
        HowMany("payer|couter", unit="mana"),
        about="phenomene & repartir|quitter|transplaner|partir",
        context=_MET + f"{_DONE}, fois=1,",
    ),
    Reading(
        "planechase/arrivee-sur-un-plan",
        Is(f"{WORKS}|piocher|gagner & transplaner|arriver:cite"),
        about="pendant > partie, milieu > partie, je|on > transplaner:-cite, planeswalker",
        unless=f"{START}, quitter|permanent|creature|phenomene, adversaire|il",
        context=_WALKING + TEXT + f"{ABILITY}|{OBTAIN},",
    ),
    Reading(
        "planechase/arrivee-sur-un-plan",
        Is(f"{WORKS} & trigger|capacite"),
        about="proprietaire >> eliminer|conceder|mourir|perdre & reveler",
        facts=(also("transplaner:cite, trigger"), any_table),
        unless="quitter|depart|chaos",
        context=_WALKING + TEXT + f"{ABILITY}|transplaner,",
    ),
    Reading(
        "planechase/capacite-de-l-ancien-plan",
        Is("resoudre|appliquer", opposite="disparaitre|annuler|echouer|contrecarrer"),
        about=_WALKS,
        facts=also(f"{ABILITY}|chaos >> sur > pile, {ABILITY}|chaos & en-reponse"),
        unless=f"{ABILITY} > transplaner, capacite-statique",
        context=TALK + PLANE_CHANGE + f"{ABILITY}|chaos|ephemere|sort|en-reponse|pile|entre-temps,",
    ),
    Reading(
        "planechase/effet-statique-de-l-ancien-plan",
        Is("garder|rester|continuer|durer|persister|appliquer|marcher", opposite="perdre|arreter|disparaitre|finir"),
        about="transplaner:-nom, quitter, apres > transplaner, changer plan",
        facts=also("capacite-statique|statique|continu, plan > donner >> modif & tous|creature"),
        unless="pile|chaos|trigger|marqueur|avant, fin-du-tour:-question, arriver, jusqu-a:cite",
        context=TALK + PLANE_CHANGE + "effet|capacite|donner|modif|creature|booster|tous|fin-du-tour|apres|quitter,",
    ),
    Reading(
        "planechase/marqueurs-d-un-plan",
        Is("garder|rester|marqueur, cela > avoir > encore & marqueur*", opposite="perdre|disparaitre|effacer|enlever"),
        HowMany("marqueur revenir|garder|rester?", answer=lambda verdict: int(verdict.answer or 0)),
        What("marqueur devenir"),
        about="transplaner|quitter|revenir",
        facts=also("marqueur* >> sur > plan, plan >> marqueur*"),
        unless="creature|permanent|modif|poison",
        context=TALK
        + PLANE_CHANGE
        + "marqueur|tour*, mettre|jouer|quitter|apres|revenir|tomber|dessus|lancer|sortir|porter,",
    ),
    Reading(
        "planechase/quitter-plusieurs-plans",
        Is("quitter > nombre|plan=2"),
        Is("quitter tous-les-deux|tous"),
        Can("", opposite="garder plan*"),
        HowMany("rester plan*", unit="plan", answer=lambda verdict: int(not verdict.answer)),
        What("plan=2 arriver|devenir?"),
        about="plan=2, plan=3, plusieurs > plan",
        facts=also("transplaner"),
        context=_WALKING + "effet|a-cause|simultane|mettre, plan*,",
    ),
    Reading(
        "planechase/contrer-le-transplanement",
        Can(f"contrecarrer|empecher|annuler transplaner|{ABILITY}"),
        about="contrecarrer > capacite|trigger, stifle",
        facts=also("transplaner|planeswalker|chaos"),
        unless="phenomene|contresort, sort:question > contrecarrer",
        context=TALK + DIE + FACE_WORDS + f"{ABILITY}|cibler|sort|ephemere,",
    ),
    Reading(
        "planechase/transplaner-par-un-effet",
        Can("transplaner, changer plan, marcher & transplaner"),
        about=f"{SOURCES} >> dire|demander|ordonner|faire > transplaner, {SOURCES} & demander:-question,"
        "texte >> ordonner > transplaner",
        unless="contrecarrer, tour@lui:possede, phenomene",
        context=TALK + DIE + FACE_WORDS + f"{ABILITY}|chaos|resoudre|tour|planeswalker, !lancer|symbole|de-planaire,",
    ),
    Reading(
        "planechase/choisir-le-plan",
        Can("choisir plan"),
        about=_WALKS,
        unless=SOURCES,
        facts=any_table,
        context=_WALKING + "libre,",
    ),
    Reading(
        "planechase/effet-jusqu-au-transplanement",
        Is("arreter|finir|expirer", opposite="continuer|durer|rester"),
        about="jusqu-a:cite transplaner:cite",
        facts=also("transplaner:-cite:-question"),
        context=TALK + "effet|durer|tour, pas > moi,",
    ),
    Reading(
        "planechase/depart-apres-la-revelation",
        Is("reveler nouveau|prochain deja", opposite="resoudre|declencher & avant >> reveler"),
        What("depart & trigger|arriver"),
        about="quitter:cite, capacite|effet > depart",
        unless="combien|lequel|conceder|eliminer|mourir",
        context=_WALKING + f"{ABILITY}|utiliser-la-pile|quitter|arriver,",
    ),
    Reading(
        "planechase/repondre-apres-le-phenomene",
        Can("repondre > transplaner"),
        Must("lancer de-planaire & sortir|quitter|partir"),
        about="phenomene",
        context=_MET + f"{_DONE},",
    ),
]
