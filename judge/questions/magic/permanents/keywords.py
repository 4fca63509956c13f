"""Copies, morph, phasing and proliferate."""

from judge.questions.magic.moment import MOMENT
from judge.questions.magic.permanents.amounts import RECEIVING
from judge.questions.magic.permanents.cues import BODIES, CASTING, DIES, FATE, HUES, ON_ENTERING, PAYOFF, STAYS, TALK
from judge.questions.magic.permanents.victims import MASS
from judge.questions.shared import Facts
from judge.reader import Can, HowMany, Is, Must, Parse, Reading, What

_COPY = "copie|copier"
_PHASED = "hors-phase|dephaser"
_PHASING = TALK + CASTING + BODIES + "passer|mettre|revenir|partir|sortir|en-reponse|apres,"
_TURNED = "demorpher, revenir|mettre|passer face-visible, revenir & mue|megamue"
_MORPH = TALK + BODIES + "mue|megamue|face-cachee|face-visible|payer|couter|lancer|jouer,"
_TRIGGERS = "declencher|refaire, trigger, lancer de-nouveau"
_COPIED = {
    "marqueurs": "marqueur* modif?",
    "blessures": "blessure*",
    "attachements": "aura|equipement",
    "bonus": "booster",
    "engagement": "engager",
    "couleurs": "couleur",
    "nom": "nom",
}


def _entering(parse: Parse) -> Facts:
    return {} if parse.take(ON_ENTERING) else parse.refuse()


def _copied(parse: Parse) -> Facts:
    trait = parse.choice(_COPIED)
    subject = parse.scene.focus[0].subject
    if not isinstance(trait, str) or (subject and not subject.is_player and "copie" not in subject.kinds):
        parse.refuse()
    return {"element": trait}


def _size_of_copy(parse: Parse) -> Facts:
    sizes = [match.head for match in parse.take("stats")]
    counters = parse.take("marqueur* > modif")
    if len(sizes) != 1 or not parse.find(f"{_COPY} >> stats") or not parse.find("copie:question"):
        parse.refuse()
    if any(match.head.of is not sizes[0].of for match in counters):
        parse.refuse()
    return dict(zip(("force", "endurance"), sizes[0].stats, strict=True))


_COPYING = TALK + BODIES + "copie|copier|original|arriver|creer|jeton|porter|lancer|jouer|dessus,"

READINGS = [
    Reading(
        "magic/copie-de-permanent",
        Is("copier|garder|recuperer|heriter|recevoir|prendre, arriver > avec, arriver > engager, avoir aussi"),
        about=_COPY,
        facts=_copied,
        context=_COPYING + "meme,",
    ),
    Reading("magic/force", HowMany("force", unit="force"), about=_COPY, facts=_size_of_copy, context=_COPYING),
    Reading(
        "magic/endurance", HowMany("endurance", unit="endurance"), about=_COPY, facts=_size_of_copy, context=_COPYING
    ),
    Reading(
        "magic/copie-et-arrivee",
        Is("declencher|profiter, trigger, peut > capacite"),
        about="arriver >> copie, copie > arriver, lancer|jouer > copie",
        facts=_entering,
        context=_COPYING + PAYOFF + "capacite,",
    ),
    Reading(
        "magic/copie-lancee",
        Is("declencher & lancer:cite, compter|considerer > lancer"),
        about="copier > sort|ephemere|rituel, copie > sort|ephemere|rituel",
        unless="copier:cite, lancer:-cite:-question",
        defaults={"copie-de-carte": False},
        context=TALK + PAYOFF + "copie|sort|ephemere|rituel|pile|capacite,",
    ),
    Reading(
        "magic/dephasage-jeton",
        Is("revenir|survivre|exister", opposite="disparaitre|mourir"),
        What(FATE + "jeton"),
        about=f"jeton & {_PHASED}",
        unless="tout-de-suite",
        context=_PHASING,
    ),
    Reading("magic/dephasage-declenchements", Is(_TRIGGERS), about=_PHASED, facts=_entering, context=_PHASING + PAYOFF),
    Reading(
        "magic/dephasage-effets-de-masse",
        Is(DIES + "toucher|affecter", opposite=STAYS + "eviter|proteger"),
        What(FATE + _PHASED),
        about=f"{_PHASED} & tous|chaque > creature, {_PHASED} & wrath",
        unless="revenir, autre:question, tous:question",
        context=TALK + CASTING + BODIES + MASS + ", passer|mettre|en-reponse|detruire|exiler|enchanter|equiper,",
    ),
    Reading(
        "magic/dephasage-marqueurs",
        Is("garder, revenir > avec", opposite="perdre"),
        about=f"{_PHASED} & marqueur|aura|equipement*",
        context=_PHASING + "modif|porter|dessus|enchanter|equiper|marqueur|aura|equipement*,",
    ),
    Reading(
        "magic/mue-retourner",
        Can(_TURNED),
        unless="revenir/lui & je:question, creature@autre",
        facts=MOMENT,
        context=_MORPH + "bloquer|attaquer|apres,",
    ),
    Reading("magic/mue-arrivee", Is(_TRIGGERS), about=_TURNED, facts=_entering, context=_MORPH + PAYOFF),
    Reading(
        "magic/mue-meme-permanent",
        Is("garder", opposite="perdre"),
        about=_TURNED,
        facts=lambda parse: {} if parse.take("marqueur|blessure|aura|equipement*:question") else parse.refuse(),
        context=_MORPH + RECEIVING + "modif|marqueur|blessure|aura|equipement*,",
    ),
    Reading(
        "magic/proliferer-combien",
        HowMany("marqueur|loyaute|poison, avoir|etre|passer|monter", unit="marqueur|loyaute|poison"),
        about="proliferer",
        unless="supplementaire",
        facts={"marqueurs": "marqueur|loyaute|poison#", "fois": "fois#"},
        context=TALK + BODIES + "modif|porter|dessus|planeswalker|apres|choisir,",
        personal=False,
    ),
    Reading(
        "magic/proliferer-combien",
        Can("proliferer mettre|ajouter|donner?", answer=lambda verdict: bool(verdict.outcome["added"])),
        about="!marqueur|poison",
        defaults={"marqueurs": 0},
        context=TALK + BODIES + "marqueur|modif|poison,",
    ),
    Reading(
        "magic/proliferer-cible",
        Can("", opposite="proliferer"),
        about="defense-talismanique|linceul",
        context=TALK + BODIES + HUES + "modif|marqueur*,",
    ),
    Reading(
        "magic/proliferer-choix",
        Must("proliferer"),
        about="tous|tout-le-monde|adverse|adversaire",
        unless="type|sorte",
        context=TALK + "creature|permanent|marqueur,",
    ),
]
