"""What a spell or ability still does when its target or its source is gone."""

from typing import Any

from judge.questions.magic.timing.story import (
    ABILITY,
    BOARD,
    CREATURE,
    LAND,
    PERMANENT,
    PLAYS,
    REMOVING,
    RESPONSE,
    SPELL,
    TALK,
    is_a,
    no_exception,
)
from judge.questions.shared import Facts, terms
from judge.reader import UNSAID, Can, Clause, HowMany, Is, Parse, Reading, Term, Thing, What

_GOING = (
    f"{REMOVING}|blink|blinker|conceder, recuperer|monter|revenir|mettre > main, recuperer|monter|revenir >> en > main"
)
_WORKING = "resoudre|marcher|avoir-lieu, avoir > effet, faire > effet|quelque-chose"
_FAILING = "echouer|annuler|contrecarrer|empecher|arreter, perdre|disparaitre"
_REWARDS = "piocher|gagner"
_CAST_ON = f"{SPELL} > sur > {PERMANENT}"
_FATES = ("tuer", "detruire", "mourir", "toucher", "exiler", "survivre", "proteger")
_COLOURS = ("blanc", "bleu", "noir", "rouge", "vert")
_EFFECTS = (
    "piocher|gagner|infliger|mettre|perdre|prendre|subir|creer|donner|pinger|annexe|excedent, pv|blessure|carte*,"
)
_STORY = (
    TALK
    + PLAYS
    + BOARD
    + _EFFECTS
    + f"{RESPONSE}|pile|avant|resoudre|entre-temps|cimetiere|utiliser-la-pile|payer|tour|devenir, faire > quel,"
    "quel > faire,"
)


def _departures(parse: Parse) -> list[Term]:
    """What is said to leave before the resolution, rather than what the effect would remove."""
    verbs = [
        verb
        for verb in terms(parse, _GOING)
        if not _is_only_named(verb) and (verb is not parse.head or verb.word.endswith(("er", "ire")))
    ]
    verbs = [verb for verb in verbs if verb.beside(-1, "cela", "lui") != "pour"]
    verbs += [term for term in terms(parse, "interdit:-question") if term.word.startswith(("illegal", "invalid"))]
    timely = [verb for verb in verbs if _is_timely(parse, verb)]
    return timely if len({verb.clause for verb in timely}) == 1 else []


def _returns(parse: Parse) -> bool:
    return bool(parse.find("blink|blinker, exiler & ramener|revenir"))


def _is_timely(parse: Parse, verb: Term) -> bool:
    clause = verb.clause
    if (
        verb.concept == "interdit"
        or (verb is parse.head and clause.has("pile"))
        or clause.has("en-reponse", "entre-temps")
        or (clause.has("avant") and parse.find("avant >> resoudre"))
    ):
        return True
    responses = [
        term
        for term in terms(parse, f"{RESPONSE}, sur > pile, utiliser-la-pile")
        if term.clause.sentence == clause.sentence
    ]
    if (
        clause.has("en-gardant")
        or any(term.index < verb.index for term in responses)
        or any(term.clause.subordinate for term in responses)
    ):
        return True
    return verb.concept in ("mourir", "quitter", "partir", "disparaitre") and clause.has("cibler")


def _reward(parse: Parse) -> None:
    """ "Je pioche quand même ?" asks for something that the effect was said to give, to that same amount."""
    head = parse.head
    if head.concept not in _REWARDS.split("|"):
        return
    promised = [verb for verb in terms(parse, head.concept) if verb.index < head.index]
    if not promised and parse.asked.ask.form == "whether" and parse.find("quand-meme:question"):
        return
    if len(promised) != 1 or promised[0].clause.has("controleur", "proprietaire"):
        parse.refuse()
    amount = next((term.count for term in promised[0].around(1) if term.count is not None), None)
    if parse.asked.ask.form == "number":
        if amount is None:
            parse.refuse()
        parse.answer_with(lambda verdict: amount if verdict.answer else 0)
    elif any(term.is_counted and term.count != amount for term in head.clause.terms):
        parse.refuse()


def _chosen(parse: Parse) -> Any:
    """How many targets the spell has."""
    if parse.find("~cibler*:inconnu"):
        parse.take("~cibler*, nombre*, ou")
        return None
    counts = set()
    for aim in terms(parse, "cibler*"):
        near = (
            aim
            if "nom" in aim.flags
            else aim.next(-1)
            if "epithete" in aim.flags
            else aim.next(1, "le", "mon", "son", "un", "seulement")
        )
        if near and near.is_counted and near.count:
            counts.add(near.count)
            parse.use(near)
        elif (
            (near and (near.concept in ("des", "plusieurs") or "pluriel" in near.flags))
            or "article" in aim.flags
            or (aim.beside(1) == "par" and near and "article" in near.flags)
        ):
            counts.add(0)
        else:
            counts.add(1 + (aim.is_verb and sum(term.concept == "et" for term in aim.around(1))))
    if len(terms(parse, "cibler:epithete:cite")) > 1 or len(terms(parse, "cibler:epithete:-cite")) > 1:
        parse.refuse()
    if max(counts, default=1) > 1:
        return max(counts)
    return UNSAID if 0 in counts else 1


def _aimed(parse: Parse, aims: str) -> list[Thing]:
    named = [aim.to for aim in terms(parse, aims)] + [match.terms[-1].of for match in parse.find(_CAST_ON)]
    return [thing for thing in named if thing]


def _is_the_target(parse: Parse, leaving: Clause, chosen: Any) -> bool:
    """What leaves may be something else: "il sacrifie un artefact en réponse"."""
    if leaving.has("cibler"):
        return True
    aimed = _aimed(parse, "cibler:-nom")
    if aimed and all(thing.is_player for thing in aimed):
        return False
    for name in terms(parse, f"{PERMANENT}|{LAND}|carte*"):
        if (
            name.clause is leaving
            and "elide" not in name.flags
            and name.beside(-1, "un", "le", "mon", "son") not in ("avec", "par")
        ):
            family = CREATURE if is_a(name.of, CREATURE) else name.concept
            if ("article" in name.flags and chosen == 1) or (aimed and not any(is_a(thing, family) for thing in aimed)):
                return False
    return True


def _lost(parse: Parse, verb: Term, chosen: Any) -> int:
    clause = verb.clause
    if clause.has("autre"):
        parse.refuse()
    aimed = {thing.owner for thing in _aimed(parse, "cibler:-cite:-nom") if not thing.is_player}
    gone = verb.to or clause.subject
    if gone and not gone.is_player and gone.owner and aimed - {None} and gone.owner not in aimed:
        parse.refuse()
    if verb.concept != "conceder" and not _is_the_target(parse, clause, chosen):
        parse.refuse()
    if chosen == 1 or not isinstance(chosen, int):
        return 1
    numbers = [
        term for term in clause.terms if term.count is not None and term.concept not in ("pv", "blessure", "sort")
    ]
    parse.use(*numbers)
    if any(term.concept == "un" and term.beside(1) in ("des", "de", "", "mourir") for term in clause.terms) or any(
        term.count == 1 for term in numbers
    ):
        return 1
    if parse.take("tous|tous-les-deux"):
        return chosen
    return numbers[0].count or 0 if numbers else parse.refuse()


def _shielded(parse: Parse) -> int:
    """Whether the one target, having gained a keyword in response, has become illegal."""
    gained = terms(parse, "defense-talismanique|linceul|indestructible|" + "|".join(f"pro-{each}" for each in _COLOURS))
    if len(gained) != 1 or not _is_timely(parse, gained[0]):
        parse.refuse()
    keyword = gained[0]
    parse.use(keyword)
    if keyword.concept.startswith("pro-"):
        colours = {term.concept for term in terms(parse, "|".join(_COLOURS)) if is_a(term.of, SPELL)}
        return int(keyword.concept[4:] in colours) if colours else parse.refuse()
    if keyword.concept == "defense-talismanique":
        casters = {thing.owner for thing in parse.scene.things if is_a(thing, SPELL)} - {None}
        owners = {thing.owner for thing in parse.scene.things if is_a(thing, CREATURE)} - {None}
        return int(casters != owners) if len(casters) == len(owners) == 1 else parse.refuse()
    return int(keyword.concept == "linceul")


def _targets(parse: Parse) -> Facts:
    chosen, gone = _chosen(parse), _departures(parse)
    if chosen is UNSAID and parse.take("tous > cibler:nom") and (gone or parse.take("perdre > tous > cibler")):
        chosen = 1  # However many they were.
    if parse.find("activer|capacite|trigger") and not any(verb.clause.has("cibler") for verb in gone):
        parse.refuse()  # What left may be the source.
    parse.use(*gone)
    if gone:
        lost = _lost(parse, gone[0], chosen)
    elif chosen == 1 and parse.take("perdre > cibler:nom, perdre > seul > cibler, !cibler:nom"):
        lost = 1
    else:
        lost = _shielded(parse) if chosen == 1 else parse.refuse()
    if parse.head.concept == "contrecarrer":
        parse.refuse()  # It no longer is, in so many words.
    if parse.head.clause.has("autre"):
        if (chosen, lost) != (2, 1) or parse.head.concept in ("tuer", "mourir", "survivre", "proteger"):
            parse.refuse()
    elif parse.head.concept in _FATES and (chosen != 1 or not lost or (gone and not _returns(parse))):
        parse.refuse()
    if (
        parse.head.clause.subject
        and is_a(parse.head.clause.subject, CREATURE)
        and parse.head.concept in ("perdre", "disparaitre")
    ):
        parse.refuse()
    _reward(parse)
    return {"cibles-illegales": lost} | ({} if chosen is UNSAID else {"cibles": chosen})


def _source(parse: Parse) -> Facts:
    gone = _departures(parse)
    if not gone:
        parse.refuse()
    if not parse.find(
        "activer|declencher|trigger|engager|pile|utiliser-la-pile|arriver, nombre*:signe,"
        "en-reponse|repondre >> capacite|capacite-activee|effet"
    ):
        parse.refuse()  # The ability may never have been on the stack.
    permanents = [thing for thing in parse.scene.things if is_a(thing, PERMANENT)]
    if len(permanents) > 1:
        # Another permanent may be what the ability is aimed at: the one that leaves must be named, and be the first.
        named = [term for term in gone[0].clause.terms if term.concept in PERMANENT.split("|")]
        if len(named) != 1 or (named[0].of is not permanents[0] and not is_a(permanents[0], named[0].concept)):
            parse.refuse()
        if named[0].of and named[0].of.owner not in (None, permanents[0].owner):
            parse.refuse()
    if parse.head.concept in ("perdre", "disparaitre") and not is_a(parse.head.clause.subject, ABILITY):
        parse.refuse()
    parse.use(*gone)
    _reward(parse)
    return {}


def _is_only_named(verb: Term) -> bool:
    """In a card's text, or as a noun. "L'une d'elles meurt" only looks like one."""
    return "cite" in verb.flags or ("nom" in verb.flags and not verb.word.startswith("meur"))


READINGS = [
    Reading(
        "magic/cible-illegale",
        Is(
            f"{_WORKING}, {_REWARDS}, toucher|affecter|detruire|exiler|renvoyer autre, resoudre autre",
            opposite=_FAILING + ", faire > rien",
        ),
        Is("avoir > pv* & gagner:-question"),
        Is("tuer|detruire|mourir|toucher|exiler", opposite="survivre|proteger"),
        HowMany(_REWARDS, unit="pv|carte"),
        What(f"cibler* & devenir?, removal & devenir?, {_CAST_ON} & devenir?"),
        about=f"~cibler*, removal, {_CAST_ON}",
        unless="aura, contresort, !cibler:nom:-passif & pile, si:cite, peut:question, peut:cite, jusqu-a,"
        "tous:cite, chaque:cite",
        facts=_targets,
        context=_STORY
        + f"{REMOVING}|cibler|autre|booster|modif|engager|rendre|incontrecarrable|joueur|ramener|revenir|exil"
        "|chose, nombre*:-question, autre & rester ciblable",
    ),
    Reading(
        "magic/cible-de-rechange",
        Can(
            "rediriger, changer > cibler, choisir|prendre|trouver >> autre|nouveau > cibler|creature*,"
            "cibler|mettre|attacher|envoyer >> autre"
        ),
        about=f"{REMOVING}, defense-talismanique|linceul",
        unless="copie|equipement|attaquer|attaquant|planeswalker",
        facts=(
            no_exception,
            lambda parse: {} if parse.find(f"{RESPONSE}, avant >> resoudre, cibler:nom:-question") else parse.refuse(),
        ),
        context=_STORY + f"{REMOVING}|cibler|autre|nouveau|a-la-place|enchanter|joueur|defense-talismanique, cibler*,",
    ),
    Reading(
        "magic/source-disparue",
        Is(f"{_WORKING}, {_REWARDS}", opposite=_FAILING),
        Is("prendre|subir >> blessure*"),
        Is("", opposite="detruire|tuer|exiler >> annuler|contrecarrer|empecher|arreter"),
        HowMany(_REWARDS, unit="pv|carte"),
        What("activer|capacite|capacite-activee|trigger|engager"),
        about="activer|capacite|capacite-activee|capacite-de-loyaute|trigger|declencher|ultime,"
        "nombre*:signe & planeswalker, engager >> pour >> infliger|piocher",
        unless="cibler*, si|quand:cite >> champ-de-bataille|controler, si:cite, equipement|aura|jeton, peut,"
        "contresort, contrecarrer:-question, lancer:cite",
        facts=_source,
        context=_STORY
        + "arriver|entretien|debut|symbole-t|engager|en-gardant|autre|chose, nombre*:signe, nombre*:-question,",
    ),
    Reading(
        "magic/source-engagee-en-reponse",
        Is("annuler|empecher|contrecarrer|arreter", opposite="resoudre|marcher|avoir-lieu"),
        about="activer|capacite & engager|voler en-reponse, activer|capacite & prendre|subir > controler >> en-reponse",
        unless="cibler, attaquer|bloquer, peut",
        context=_STORY + "~symbole-t, couter|controler,",
    ),
    Reading(
        "magic/assez-de-cibles",
        Can("lancer|jouer, piocher & lancer|jouer"),
        about="!creature champ-de-bataille? & creature:cite > cibler:cite",
        unless="jusqu-a, ou:cite",
        defaults={"cibles": 1, "cibles-legales": 0},
        context=TALK + f"{SPELL}|vide|piocher, {REMOVING}|infliger|blessure|carte*:cite,",
    ),
]
