"""What a permanent may do on the turn that it arrives."""

from judge.questions.magic.combat.arrival import arrival, is_a_creature, is_tapped, keywords, the_permanent
from judge.questions.magic.combat.common import TALK
from judge.questions.magic.context import COLOURS, COMBAT_KEYWORDS
from judge.questions.shared import Facts, contrary
from judge.reader import UNSAID, Can, Is, Must, Parse, Reading

ABOUT_A_NEWCOMER = (
    TALK
    + COLOURS
    + COMBAT_KEYWORDS
    + (
        "~flash|vanille|legendaire|indestructible|defense-talismanique|linceul|prouesse, !bouger, !capacite, !mot-cle,"
        "champ-de-bataille|present|la-bas|controler|rester|ce-tour|a-l-instant|fin-du-tour|zone-de-commandement,"
        "sort|effet|rituel|ephemere|aura|equipement, tous|meme|malgre|principale|premiere-principale, avant > combat,"
    )
)
_NEWNESS = (
    "~celerite|mal-d-invocation, arriver|venir-de|a-l-instant, lancer|jouer|creer|voler|ramener, depuis > tour*,"
    "attendre tour*"
)
_TAP_SYMBOL = "symbole-t|symbole-q, symbole > engager:nom"


def _newcomer(parse: Parse) -> Facts:
    things = the_permanent(parse)
    creature = is_a_creature(parse, things)
    if not things or (creature is None and parse.find("~celerite|mal-d-invocation") and not parse.find("permanent")):
        creature = True
    facts = {} if creature is None else {"creature": creature}
    return facts | arrival(parse, things) | keywords(parse, "celerite")


def _ability(parse: Parse) -> Facts:
    facts, costs = _newcomer(parse), parse.take("symboles")
    taps = parse.flag(_TAP_SYMBOL)
    if parse.take("!engager:local"):
        taps = False if taps in (UNSAID, False) else parse.refuse()
    if any("{t}" in match.head.word or "{q}" in match.head.word for match in costs):
        taps = True
    elif taps is UNSAID and parse.head.concept == "engager":
        taps = True if parse.find("mana|capacite|capacite-de-mana|artefact") else parse.refuse()
    elif taps is UNSAID and costs and not parse.find("engager|mana|ajouter|produire"):
        taps = False
    if is_tapped(parse) not in (UNSAID, False):
        parse.refuse()
    return facts | ({"action": "capacite-t" if taps else "autre-capacite"} if isinstance(taps, bool) else {})


def _must_wait(parse: Parse) -> Facts:
    parse.take("tour=1, tour-suivant")
    facts = _ability(parse) if not parse.take("attaquer") else _newcomer(parse) | {"action": "attaquer"}
    return {"arrivee": "ce-tour"} | facts


def _pays_a_cost(parse: Parse) -> Facts:
    things = the_permanent(parse, beside="vehicule")
    facts = arrival(parse, things) | keywords(parse, "celerite")
    if not things or "arrivee" not in facts or is_tapped(parse) not in (UNSAID, False) or parse.find("#"):
        parse.refuse()
    return facts | {"creature": True}


_ABILITY = ABOUT_A_NEWCOMER + (
    "capacite|capacite-activee|capacite-de-mana|couter|ajouter|produire|payer|modif|piocher|permettre|vol, mana*,"
    "gagner|infliger|blessure*:cite,activer|utiliser|servir, !attaquer, defenseur,"
)

READINGS = [
    Reading(
        "magic/mal-d-invocation",
        Can("activer|utiliser|servir, engager:-passif, produire|donner|ajouter mana, faire > mana"),
        about=_NEWNESS,
        unless="planeswalker|loyaute|equiper|piloter|convocation|bloquer, activer|utiliser/sort|equipement|aura",
        facts=_ability,
        context=_ABILITY,
    ),
    Reading(
        "magic/mal-d-invocation",
        Must("attendre", answer=contrary),
        unless="planeswalker|loyaute|equiper|piloter|convocation|bloquer",
        facts=_must_wait,
        context=_ABILITY + "avant",
    ),
    Reading(
        "magic/a-le-mal-d-invocation",
        Is(
            "mal-d-invocation subir|toucher|affecter|marcher|souffrir?,subir|toucher|affecter|marcher mal-d-invocation",
            "eviter|ignorer mal-d-invocation",
        ),
        unless="planeswalker|vehicule|hors-phase",
        facts=_newcomer,
        context=ABOUT_A_NEWCOMER + "degager",
    ),
    Reading(
        "magic/mal-d-invocation",
        Can("piloter, servir|utiliser|engager piloter", given={"action": "piloter"}),
        Can("convoquer, servir|utiliser|engager|aider|payer convocation|convoquer", given={"action": "convocation"}),
        facts=_pays_a_cost,
        context=ABOUT_A_NEWCOMER + "vehicule|convocation",
    ),
    Reading(
        "magic/mal-d-invocation",
        Is("empecher mal-d-invocation bloquer", answer=contrary),
        defaults={"creature": True, "action": "bloquer"},
        context=TALK + "creature",
    ),
    Reading(
        "magic/mal-d-invocation-et-capacites-passives",
        Is(
            "marcher booster|capacite-statique|trigger|modif, marcher & booster|capacite-statique|trigger|modif,"
            "declencher"
        ),
        about="mal-d-invocation",
        unless="symbole-t|symbole-q|symboles|engager|activer|attaquer",
        context=ABOUT_A_NEWCOMER + "creature*, donner|gagner|autre|modif|booster|trigger|capacite|arriver, !celerite",
    ),
]
