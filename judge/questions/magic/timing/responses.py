"""What can be answered or countered, and when it is too late."""

from typing import Any

from judge.questions.magic.moment import actor
from judge.questions.magic.timing.story import (
    ABILITY,
    CREATURE,
    HARM,
    HELP,
    LAND,
    NOTHING_SPECIAL,
    PERMANENT,
    PLAYS,
    RESOLVED,
    SPELL,
    TALK,
    WHEN,
    is_a,
    no_exception,
    played,
)
from judge.questions.shared import Facts, terms
from judge.reader import UNSAID, Can, Is, Parse, Reading, Term, What

_ACTING = "lancer|jouer|activer|utiliser|repondre|intervenir"
_SAVING = f"{_ACTING}|sacrifier|gagner|soigner|booster|proteger|donner|monter|garder"
_LANDFALL = TALK + NOTHING_SPECIAL + WHEN + "de-base|jouer|arriver|champ-de-bataille|mettre|pile,"


def _subjects(parse: Parse) -> list[Term]:
    """The things that may be answered: neither the answer itself, nor what a card's text names."""
    named = terms(parse, f"{SPELL}|{ABILITY}|{PERMANENT}|{LAND}|carte|capacite-de-mana|capacite-statique|tresor")
    means = parse.head.means
    weapons = [
        term
        for term in named
        if term.of is means or term.concept == "contresort" or term.beside(-1, "un", "mon") == "par"
    ]
    return [term for term in named if term not in weapons and "cite" not in term.flags and not term.negated]


def _named_action(parse: Parse) -> Any:
    return parse.choice(
        {
            "action-d-etat": "action-d-etat|regle-de-legende",
            "capacite-de-mana": "capacite-de-mana",
            "capacite-statique": "capacite-statique",
            "capacite-activee": "recycler",
            "mue": "demorpher, face-visible & mue",
            "action-speciale": "action-speciale|compagnon",
        }
    )


def _action(parse: Parse) -> Any:
    if (named := _named_action(parse)) is not UNSAID:
        return named
    subjects = _subjects(parse)
    concepts = {term.concept for term in subjects}
    asked = {term.concept for term in subjects if "question" in term.flags}
    has_land = not concepts.isdisjoint(LAND.split("|"))
    triggered = "trigger" in concepts or (parse.find("declencher, quand:cite") and not parse.find("rien declencher"))
    if parse.find("ajouter|produire >> mana|symboles*, engager|sacrifier >> pour > mana|symboles*"):
        if triggered or concepts & set(SPELL.split("|")) or parse.find("cibler"):
            parse.refuse()
        parse.take("ajouter|produire|engager|sacrifier|activer, ~mana*, symboles, nombre*:signe")
        action = "capacite-activee" if "planeswalker" in concepts else "capacite-de-mana"
    elif triggered:
        if not asked & {"trigger", "capacite", "effet"} and concepts - {"trigger", "capacite"} and asked:
            parse.refuse()
        if has_land and not asked and not parse.find("ce > capacite|trigger"):
            parse.refuse()
        action = "capacite-declenchee"
    elif parse.take("activer, nombre*:signe & planeswalker, capacite-activee|capacite-de-loyaute|ultime, equiper"):
        action = (
            parse.refuse() if has_land or parse.find("mana|symboles*, couter|payer|sacrifier") else "capacite-activee"
        )
    elif has_land:
        action = "terrain" if concepts <= {*LAND.split("|"), "carte", "ephemere"} else parse.refuse()
    elif concepts & {"capacite", "effet", "jeton"} or parse.find("arriver:-question, champ-de-bataille"):
        parse.refuse()
    elif (
        concepts & set(SPELL.split("|"))
        or (concepts - {"carte"} and parse.find("lancer|jouer"))
        or (concepts - {"carte"} and parse.find("contresort") and parse.head.concept == "contrecarrer")
        or len(terms(parse, "contresort")) > 1
        or parse.find("contrecarrer > contresort")
    ):
        action = "sort"
    else:
        return UNSAID if concepts == {"carte"} else parse.refuse()
    parse.use(*subjects)
    return action


def _answered(parse: Parse) -> Facts:
    """An answer with a named card is a question about that card too, unless nothing can be answered anyway."""
    action = _action(parse)
    weapon = parse.head.means or (played(parse) if parse.head.concept in ("lancer", "jouer") else None)
    immediate = action not in ("sort", "capacite-activee", "capacite-declenchee", UNSAID)
    if not immediate and (
        (weapon and not is_a(weapon, "ephemere"))
        or parse.head.concept not in ("repondre", "intervenir", "utiliser-la-pile", "passer", "utiliser")
    ):
        parse.refuse()
    if not immediate and parse.find(f"contresort, {RESOLVED}"):
        parse.refuse()
    return {} if action is UNSAID else {"action": action}


def _countered(parse: Parse) -> Facts:
    quoted = {term.concept for term in parse.scene.terms if "cite" in term.flags}
    reach = [match.terms[1].concept for match in parse.find(f"contrecarrer:-question:-passif > {ABILITY}")]
    if reach and "contrecarrer" not in quoted:
        parse.refuse()
    if "contrecarrer" in quoted and not quoted <= {"contrecarrer", "le", "sort", "cibler"}:
        parse.refuse()
    if parse.find("cibler > seulement, seulement > cibler|contrecarrer, contrecarrer > seulement"):
        parse.refuse()
    facts: Facts = {"incontrecarrable": True} if parse.take("incontrecarrable") else {}
    if parse.take(RESOLVED):
        facts["deja-resolu"] = True
    if not parse.find(f"{LAND}|{ABILITY}|declencher, quand:cite") and parse.take(
        "arriver:passe|passif:-question, deja > champ-de-bataille"
    ):
        parse.take(PERMANENT)
        return {"action": "sort", "deja-resolu": True}
    action = _action(parse)
    if action in ("capacite-activee", "capacite-declenchee") and not parse.find("contresort, sort:cite"):
        parse.refuse()  # Some effects do counter abilities.
    return facts | ({} if action is UNSAID else {"action": action})


def _is_lethal(parse: Parse) -> bool:
    """Whether a player or a creature is said to be past saving."""
    for term in terms(parse, "pv|endurance|loyaute#, nombre#"):
        if (term.count or 0) <= 0 and term.count is not None and term.beside(-1, "de", "seulement") in ("a", "avoir"):
            parse.use(term)
            parse.take("pv|endurance|loyaute=0, nombre=0, blessure*, stats")
            return True
    sizes, damage = terms(parse, "stats"), terms(parse, "blessure#")
    if len(sizes) == 1 and sizes[0].stats[1] == 0 and parse.take("arriver stats, arriver & stats"):
        return not parse.find("marqueur|modif")
    if len(sizes) == len(damage) == 1 and (damage[0].count or 0) >= sizes[0].stats[1]:
        parse.use(*sizes, *damage)
        return bool(parse.find(f"subir|prendre|recevoir|infliger:passe, {RESOLVED}"))
    return bool(parse.take("poison^10, poison=10") and not parse.find("troll-a-deux-tetes"))


def _too_late(parse: Parse) -> Facts:
    if not _is_lethal(parse):
        parse.refuse()
    is_creature = not parse.find("pv*, poison*") and parse.find(f"{CREATURE}|planeswalker")
    aims_at_it = parse.find(f"cela|lui:question, avant|repondre|en-reponse|pour|{CREATURE}:question")
    if is_creature and not aims_at_it:
        parse.refuse()
    if any(term.who not in (None, actor(parse)) for term in terms(parse, "pv=0")) and not parse.find("me|je:-question"):
        parse.refuse()
    done = parse.find(RESOLVED)
    causes = [
        term
        for term in terms(parse, f"{SPELL}|{ABILITY}")
        if term.index < parse.head.index and not term.clause.has("main")
    ]
    told = [
        verb
        for verb in terms(parse, "mettre|infliger|envoyer|lancer|attaquer|activer")
        if "question" not in verb.flags and "nom" not in verb.flags
    ]
    happened = bool(told or parse.find("tomber|subir|prendre:passe")) and all("passe" in verb.flags for verb in told)
    if (causes or told) and not done and not (happened and not parse.find("lancer|activer:-question")):
        parse.refuse()
    return {"action": "action-d-etat"}


def _on_entering(parse: Parse) -> Facts:
    """A bare "trigger" may be one on casting."""
    is_named = any(term.word == "etb" or "arriv" in parse.scene.said(term) for term in terms(parse, "trigger"))
    return {} if is_named or parse.find("arriver|mourir:cite") else parse.refuse()


_CAST = TALK + f"{SPELL}|{PERMANENT}*, lancer|jouer|contrecarrer|en-reponse|repondre, mana|symboles*,"

READINGS = [
    Reading(
        "magic/repondre",
        Can("repondre|intervenir"),
        Is("utiliser-la-pile, passer|utiliser > pile"),
        Can("lancer|jouer|tuer|detruire|activer|mettre en-reponse"),
        facts=(no_exception, _answered),
        unless="avant >> payer|finir, pendant > resoudre, !priorite, etape-de-degagement|nettoyage",
        context=_LANDFALL
        + PLAYS
        + f"{PERMANENT}|priorite|piocher|gagner|payer|mue|revenir|empecher|repondre, pv*, avant >> resoudre,",
    ),
    Reading(
        "magic/repondre",
        Can("repondre > piocher:nom"),
        about="etape-de-pioche, piocher > du > tour",
        defaults={"action": "action-du-tour"},
        context=TALK + "tour|avant|prendre|piocher|ephemere,",
    ),
    Reading(
        "magic/repondre",
        Can(f"{_SAVING}, avoir > priorite"),
        unless="aller:-question, sur > pile, avant >> resoudre|blessure, payer|phyrexian, jouer:question/-chose,"
        "trigger|declencher",
        facts=(no_exception, _too_late),
        context=TALK
        + PLAYS
        + HARM
        + HELP
        + f"{CREATURE}|planeswalker|artefact|nourriture|combat|resoudre|tomber|passer|avant|apres|perdre|main"
        "|cimetiere|recevoir,en-reponse|repondre|dernier|garder|monter|negatif|eviter|survivre|arriver"
        "|retrouver|priorite|mana, !marqueur|booster|perdre|mourir, nombre*,",
    ),
    Reading(
        "magic/contrecarrer",
        Can(
            "contrecarrer, marcher|arreter|annuler|cibler|utiliser|lancer|jouer|mettre & contresort,"
            "repondre > contresort"
        ),
        Can("marcher|arreter|annuler|mettre & contrecarrer:cite"),
        unless="incontrecarrable & cibler|lancer|jouer|utiliser:question, contrecarrer:passif:question & !peut,"
        "contresort:question/-chose > seulement",
        facts=(
            lambda parse: {} if parse.find("~peut|interdit, marcher, se > contrecarrer") else parse.refuse(),
            _countered,
        ),
        context=_LANDFALL
        + "contresort|lancer|en-reponse|repondre|declencher|capacite|dessus|contrecarrer, cibler|sort:cite,"
        "cibler@contresort, sort > cibler, sur > creature, nombre=1,",
    ),
    Reading(
        "magic/cout-rembourse",
        Is(
            "recuperer|rembourser|rendre|revenir >> mana|couter|pv|marqueur|loyaute*, rembourser, degager > de-nouveau",
            opposite="perdre mana*, mana* perdre",
        ),
        about="contrecarrer|echouer",
        context=_CAST
        + "payer|couter|terrain|capacite|activer|utiliser|engager, pv*, cibler partir|mourir|disparaitre|partie,"
        "planeswalker|au-moins, nombre*,",
    ),
    Reading(
        "magic/sort-contrecarre-au-cimetiere",
        Is(
            "aller|partir|finir|mettre > cimetiere",
            opposite="revenir|aller|recuperer|monter > main, aller|partir > exil, exiler",
        ),
        What("lequel aller|finir|partir, quoi devenir, quoi"),
        about="contrecarrer",
        unless="commandant|jeton, contresort:question, peut, contrecarrer/contresort",
        facts=lambda parse: (
            parse.refuse() if len(terms(parse, "contrecarrer")) > 1 or len(terms(parse, "contresort")) > 1 else {}
        ),
        context=_CAST + "proprietaire|payer|couter,",
    ),
    Reading(
        "magic/arrivee-d-un-sort-contrecarre",
        Is("declencher, piocher, gagner, avoir > trigger|effet"),
        about="contrecarrer:passif & arriver|mourir:cite, contrecarrer/creature & arriver|mourir:cite,"
        "contrecarrer/creature & trigger",
        unless="lancer:cite, contrecarrer/capacite|trigger, contrecarrer:cite, contresort/contresort",
        facts=_on_entering,
        context=_CAST + "capacite|trigger|effet|cimetiere|piocher|gagner|champ-de-bataille, carte|pv*,",
    ),
    Reading(
        "magic/lancement-d-un-sort-contrecarre",
        Is("declencher|resoudre capacite|trigger, piocher, gagner"),
        about="contrecarrer:-cite & lancer:cite",
        unless="arriver|mourir, contrecarrer/capacite|trigger",
        context=_CAST + "capacite|trigger|effet|piocher|gagner|fois, carte|pv*,",
    ),
    Reading(
        "magic/interrompre-une-resolution",
        Can(f"{_ACTING}|inclure & pendant > resoudre, {_ACTING}|inclure >> entre > piocher & sort|rituel:-question"),
        unless="mana|capacite-de-mana|terrain|payer|pile",
        facts=no_exception,
        context=TALK + PLAYS + "tour|piocher|defausser, carte*,",
    ),
    Reading(
        "magic/agir-entre-deux-resolutions",
        Can(f"{_ACTING}|ajouter entre > resoudre*, {_ACTING}|ajouter entre > sort|trigger=2"),
        Can(f"{_ACTING}|ajouter|inclure entre > =2:defini & resoudre:passe"),
        Is("avoir|recevoir|recuperer priorite entre > resoudre*"),
        facts=no_exception,
        context=TALK
        + "ephemere|pile|resoudre|priorite|plusieurs|dessus|sous, nombre=1, sort|trigger|capacite*:-question,",
    ),
    Reading(
        "magic/repondre",
        Can("tuer|detruire|exiler|renvoyer|repondre en-reponse?"),
        about="sacrifier:-question >> payer|couter",
        unless="lancer|jouer:question, contrecarrer|contresort",
        defaults={"action": "cout"},
        facts=lambda parse: {} if parse.take("empecher payer, !peut payer, avant payer") else parse.refuse(),
        context=TALK + PLAYS + "creature|couter|payer",
    ),
]
