"""When a spell may be cast, a card cycled, an ability activated or an equipment attached."""

from judge.questions.magic.moment import STEPS, actor, is_exclusive
from judge.questions.magic.timing.story import (
    ABILITY,
    BOARD,
    CASTING,
    CREATURE,
    FIGHT,
    HARM,
    HELP,
    LAND,
    MANA,
    NOTHING_SPECIAL,
    PERMANENT,
    PLAYS,
    RESOLVED,
    RESPONSE,
    SPELL,
    TALK,
    WHEN,
    is_a,
    is_closed,
    no_exception,
    played,
    spell_type,
    usual_moment,
)
from judge.questions.shared import Facts, contrary, terms
from judge.reader import UNSAID, Can, Is, Must, Parse, Reading, Term, Thing

_CASTABLE = f"{SPELL}|{PERMANENT}|carte"
_STORY = TALK + NOTHING_SPECIAL + MANA + WHEN + FIGHT + PLAYS + BOARD + HARM + HELP + "piocher|arriver|pile|a-la-place,"
_STORY += (
    "degager|chapitre|disponible, chapitre*, ~defausser|perdre, rien mourir, redonner, rang^2, !bloquer|bloqueur, "
    + RESOLVED
    + ", autre|nouveau|dessus|zone-de-commandement, passer > priorite,"
)
# What cannot be answered, or leaves no time to act.
_NO_WINDOW = (
    "pv|endurance|loyaute=0, pv:signe, nombre:signe, pendant > resoudre, entre, avant >> payer|priorite,"
    "attendre & arriver|venir-de,"
    f"{RESPONSE} >> piocher:nom, {RESPONSE} & sacrifier:-question:-cite, {RESPONSE} >> blessure|mourir:nom,"
    "etape-de-pioche & avant >> piocher, apres > blessure|mourir, !cibler, mourir:passe, tuer|detruire:passe"
)


def _window(parse: Parse) -> Facts:
    """Refuses a question that says nothing of the moment: it is about something else."""
    if only := [time for time in terms(parse, "tour|principale:possede") if is_exclusive(time)]:
        return _only_then(parse, only)
    facts = usual_moment(parse)
    if parse.head.concept == "attendre":
        return _waiting(parse, facts)
    if parse.take("n-importe-quand|comme-un-ephemere"):
        return facts | {"son-tour": False} if parse.find("n-importe-quand|comme-un-ephemere:question") else facts
    if not facts and not parse.find("maintenant"):
        parse.refuse()
    if parse.find("~degager:-epithete:-passif") and facts.get("etape") != "degagement":
        parse.refuse()
    if parse.find(RESPONSE) and parse.find(f"{RESPONSE} & produire|ajouter:-question"):
        parse.refuse()
    return facts


def _only_then(parse: Parse, times: list[Term]) -> Facts:
    """ "Seulement pendant mon tour ?" is the contrary of "pendant le sien ?"."""
    if len(terms(parse, f"tour|{STEPS}")) > 1 or (times[0].who != actor(parse) and not parse.find("on")):
        parse.refuse()
    parse.answer_with(contrary)
    return {"son-tour": False} if times[0].concept == "tour" else {"etape": "entretien"}


def _waiting(parse: Parse, facts: Facts) -> Facts:
    """ "Dois-je attendre mon tour ?" is the contrary of "puis-je le faire maintenant ?"."""
    if not parse.find("lancer|jouer|activer") or parse.find("attendre > tour:article, loyaute|capacite-de-loyaute"):
        parse.refuse()
    is_untapping = facts.get("etape") == "degagement"
    if is_untapping and parse.take("attendre > entretien"):
        return facts
    if is_untapping or facts.get("etape") == "nettoyage":
        parse.refuse()
    if parse.take("attendre > principale@soi") and facts.keys() <= {"son-tour"}:
        return {"etape": "entretien"}
    if parse.take("attendre > tour@soi") and facts.get("son-tour") is not False and "etape" not in facts:
        return {"son-tour": False}
    is_early = facts.get("son-tour") is False or (is_closed(facts) and parse.find("attendre > principale"))
    return facts if is_early and parse.take("attendre > tour|principale@soi") else parse.refuse()


def _card(parse: Parse, thing: Thing | None) -> Facts:
    if thing is None or not is_a(thing, _CASTABLE) or is_a(thing, f"{LAND}|{ABILITY}|jeton"):
        parse.refuse()
    if parse.head.concept in ("mettre", "envoyer", "sortir", "jeter", "mourir", "utiliser") and is_a(thing, PERMANENT):
        parse.refuse()
    if any(mention.negated for mention in thing.mentions) or thing.owner not in (None, actor(parse)):
        parse.refuse()
    parse.use(*thing.mentions)
    facts: Facts = {"type": spell_type(thing)}
    for flash in terms(parse, "~flash"):
        if flash.of in (thing, None) or flash.start == parse.head.start or len(parse.scene.things) == 1:
            facts["flash"] = None if "inconnu" in flash.flags else not flash.negated
            parse.use(flash)
    return {name: value for name, value in facts.items() if value is not UNSAID}


def _spell(parse: Parse) -> Facts:
    head = parse.head
    if (
        not head.is_action
        and head.concept != "faire"
        and any(term.is_action and term.is_verb for term in head.clause.terms)
    ):
        parse.refuse()
    if not head.is_action and not parse.find("~peut|interdit|jouable:question"):
        parse.refuse()
    facts = _card(parse, played(parse)) | _window(parse)
    if parse.find("n-importe-quand") and (facts.get("flash") or facts.get("type") == "ephemere"):
        parse.refuse()  # Not quite any time.
    return facts


def _flashback(parse: Parse) -> Facts:
    kind = parse.choice({"ephemere": "ephemere|contresort", "rituel": "rituel"})
    return _window(parse) | ({} if kind is UNSAID else {"type": kind})


def _is_followed(parse: Parse) -> bool:
    return any(verb.word.endswith("er") for verb in terms(parse, "lancer|jouer|activer|enchainer|repondre"))


def _follow_up(parse: Parse) -> Facts:
    thing = played(parse)
    if parse.head.concept == "garder":
        return (
            parse.refuse() if parse.find("pour:question, et:question") or _is_followed(parse) else {"type": "ephemere"}
        )
    if parse.head.concept == "activer" or is_a(thing, "capacite|capacite-activee"):
        return {"type": "capacite"}
    if is_a(thing, LAND) and thing:
        parse.use(*thing.mentions)
        return {"type": "terrain"}
    return _card(parse, thing)


def _activation(parse: Parse) -> Facts:
    facts = parse.read({"comme-un-rituel": "comme-un-rituel", "cout-engager": "symbole-t, symbole > engager"})
    tapped = parse.flag("engager:passif", "degager:passif")
    if tapped is UNSAID:
        return facts | _window(parse)
    return facts | usual_moment(parse) | {"engage": tapped}


def _equipping(parse: Parse) -> Facts:
    facts = usual_moment(parse) | parse.read({"linceul": "linceul"})
    if parse.head.concept != "equiper" and not parse.find("equipement|equiper"):
        parse.refuse()
    if (
        parse.head.concept in ("activer", "utiliser", "payer")
        and parse.find("capacite")
        and not parse.find("capacite > de > equipement|equiper")
    ):
        parse.refuse()
    bearers = [thing for thing in parse.scene.things if is_a(thing, CREATURE)]
    if not is_closed(facts) and any(thing.owner not in (None, actor(parse)) for thing in bearers):
        facts["sa-creature"] = (
            False if len(bearers) == 1 and parse.find("equiper/creature, sur > creature") else parse.refuse()
        )
    if parse.take("n-importe-quand|comme-un-ephemere"):
        facts["son-tour"] = False
    if not facts and not parse.find("maintenant"):
        parse.refuse()
    return facts


def _cycling(parse: Parse) -> Facts:
    if parse.take("champ-de-bataille|cimetiere|exil"):
        return {"en-main": False} if not parse.find("main") else parse.refuse()
    return _window(parse)


READINGS = [
    Reading(
        "magic/moment-du-sort",
        Can(f"{CASTING}|repondre, faire > {SPELL}, jouable, {_CASTABLE}"),
        Can(
            "booster|tuer|detruire|renvoyer|exiler|proteger >> avec > ephemere,aider >> envoyer|lancer|jouer > ephemere"
        ),
        Must("", opposite="attendre"),
        unless=_NO_WINDOW
        + ", creature|stats:question > peut > aller, en-gardant, garder > priorite & lancer|jouer:-question,"
        f"{RESPONSE} & {LAND},jouer:-passe:-question/terrain, !{LAND}",
        facts=(no_exception, _spell),
        context=_STORY + "jouable, jouer:passe > terrain,",
    ),
    Reading(
        "magic/flashback-moment",
        Can(f"{CASTING}, faire > flashback, flashback"),
        about="flashback",
        unless=_NO_WINDOW + ", exil|exiler|main|de-nouveau, fois",
        facts=(no_exception, _flashback),
        context=TALK + MANA + WHEN + FIGHT + "sort|cimetiere|meuler|defausser|lancer|jouer|utiliser, !lancer:passe,",
    ),
    Reading(
        "magic/garder-la-priorite",
        Can(f"{CASTING}|activer|repondre, faire > {SPELL}, garder > priorite"),
        about="en-gardant, garder > priorite, avant > passer > priorite",
        unless="passer:-question, resoudre:passe, nombre:signe, planeswalker & activer, equipement & activer",
        facts=(no_exception, _follow_up),
        context=TALK
        + NOTHING_SPECIAL
        + MANA
        + WHEN
        + PLAYS
        + BOARD
        + "dessus|pile|autre|declarer|en-reponse, rang*,avant >> repondre|resoudre|intervenir,"
        "avant & repondre:-question, repondre@autre,",
    ),
    Reading(
        "magic/repondre-malgre-la-priorite",
        Can("repondre|intervenir|contrecarrer@lui", opposite="empecher >> repondre|intervenir|contrecarrer"),
        Is("", opposite="resoudre & !peut > repondre|intervenir|contrecarrer"),
        about="en-gardant, garder > priorite",
        unless="avant|entre|maintenant|tout-de-suite, alors-que, quand, pendant > garder",
        context=TALK + PLAYS + "apres|tour,",
    ),
    Reading(
        "magic/activer-une-capacite",
        Can("activer|utiliser"),
        Must("", opposite="attendre"),
        about="capacite|capacite-activee|symbole-t, activer",
        unless=_NO_WINDOW + ", planeswalker|ultime|capacite-de-loyaute|equipement|equiper|trigger|declencher|arriver,"
        f"lancer|jouer@soi, utiliser/{SPELL}, fois, de-nouveau, activer:passe, seulement:cite, activer:cite",
        facts=(no_exception, _activation),
        context=_STORY + f"{LAND}, ~symbole, engager:nom,",
    ),
    Reading(
        "magic/equiper",
        Can(
            "equiper|attacher|deplacer|bouger, activer|utiliser|payer equipement|equiper,"
            "passer|changer|mettre|donner > equipement"
        ),
        unless="aura|enchantement, trigger|declencher, arriver/equipement, arriver@equipement",
        facts=(no_exception, _equipping, {"flash": "flash"}),
        context=_STORY + "equiper|autre|mal-d-invocation|bouclier|porter|porteur|changer|passer, fois*, ~celerite,"
        "engager:passif, attacher, attacher",
    ),
    Reading(
        "magic/recyclage-moment",
        Can("recycler, activer|utiliser|payer|faire >> recycler"),
        unless=_NO_WINDOW,
        facts=(no_exception, _cycling),
        context=TALK + MANA + WHEN + FIGHT + PLAYS + f"{PERMANENT}|{LAND}|main|piocher|recycler,",
    ),
    Reading(
        "magic/sorts-par-tour",
        Is("limite|limiter sort|ephemere|rituel|creature*"),
        Can(
            "",
            opposite="lancer|jouer > plusieurs > sort|ephemere|rituel|creature,"
            "lancer|jouer > sort|ephemere|rituel|creature#:pluriel",
        ),
        about="par > tour, ce-tour, meme > tour, pendant > tour & ephemere*",
        unless="rituel|creature|sort* & tour@autre:possede, simultane",
        context=TALK + "tour|mana|payer,",
    ),
]
