"""The order of a turn, priority, and the hand's size."""

from typing import Any

from judge.questions.magic.moment import STEPS, actor, empty_stack, own_turn, step
from judge.questions.magic.timing.story import LAND, NOTHING_SPECIAL, PLAYS, SPELL, TALK
from judge.questions.shared import Facts, contrary, terms
from judge.reader import UNSAID, Can, HowMany, Is, Must, Parse, Reading, Term, What

_ORDERED = {
    "etape-de-degagement": "degagement",
    "degager": "degagement",
    "entretien": "entretien",
    "etape-de-pioche": "pioche",
    "piocher": "pioche",
    "principale": "premiere-principale",
    "premiere-principale": "premiere-principale",
    "combat": "attaquants",
    "seconde-principale": "seconde-principale",
    "etape-de-fin": "fin",
    "nettoyage": "nettoyage",
    "defausser": "nettoyage",
}
_STAGE = "|".join(_ORDERED)
_GETTING = "avoir|recevoir|recuperer|obtenir|prendre|garder|revenir"


def _two_steps(parse: Parse) -> Facts:
    stages, links = terms(parse, _STAGE), terms(parse, "avant|apres|preceder|suivre")
    if len(stages) != 2 or len(links) > 1 or parse.find("peut, seulement > avant|apres"):
        parse.refuse()
    first, second = stages
    names = {term.concept for term in stages}
    if "principale" in names and names & {"combat", "premiere-principale", "seconde-principale"}:
        parse.refuse()
    if not links:
        marks = terms(parse, "puis|ensuite")
        if (
            not marks
            or marks[0].index < first.index
            or (parse.find("d-abord") and terms(parse, "d-abord")[0].index > second.index)
        ):
            parse.refuse()
    elif links[0].index > second.index or "passif" in links[0].flags:
        parse.refuse()
    elif (links[0].concept in ("apres", "suivre")) == (links[0].index > first.index):
        first, second = second, first
    parse.use(*stages, *(link for link in links if not link.negated))
    return {"etape": _ORDERED[first.concept], "autre-etape": _ORDERED[second.concept]}


def _last_event(parse: Parse) -> Any:
    if parse.take("pendant > resoudre"):
        return "resolution-en-cours"
    if parse.find("resoudre"):
        return "resolution" if not parse.find("avant >> resoudre") and parse.take("resoudre") else parse.refuse()
    return "action" if parse.take("lancer|activer|jouer") else "debut-d-etape"


def _holder(parse: Parse) -> Facts:
    """For "c'est moi qui ai la priorité ?", the answer depends on whose turn it is, or on who has just acted."""
    event, now, turn = _last_event(parse), step(parse), own_turn(parse)
    facts = {"evenement": event} | ({} if now is UNSAID else {"etape": now})
    if event == "debut-d-etape" and not parse.find("debut|commencer|d-abord|lequel, rang^1"):
        parse.refuse()
    if parse.asked.ask.form == "outcome":
        return facts
    if event == "action":
        doers = {verb.who for verb in terms(parse, "lancer|activer|jouer") if verb.who}
        holds = doers == {actor(parse)} if len(doers) == 1 else parse.refuse()
    else:
        holds = True if parse.find("actif:question") else turn if isinstance(turn, bool) else parse.refuse()
    parse.answer_with(lambda verdict: holds and verdict.outcome["holder"] != "nobody")
    return facts


def _anybody(parse: Parse) -> Facts:
    """Whether a step gives priority at all."""
    now = step(parse)
    if now is UNSAID or (now not in ("degagement", "nettoyage") and parse.find("d-abord|debut|avant, rang^1")):
        parse.refuse()
    if parse.take("personne:question"):
        parse.answer_with(contrary)
    own_turn(parse)
    triggered = parse.flag("declencher", "rien declencher") if not parse.take("rien declencher") else False
    if triggered is UNSAID or now != "nettoyage":
        return {"etape": now}
    return {"etape": now, "declenchement-au-nettoyage": triggered}


def _all_passed(parse: Parse) -> Facts:
    passes = terms(parse, "passer:-question")
    both = {verb.who for verb in passes} >= {"moi", "lui"} or parse.find("passer & moi > aussi")
    if not passes or not (parse.take("tous-les-deux|tout-le-monde|chaque|tous") or both):
        parse.refuse()
    parse.use(*passes)
    empty = empty_stack(parse)
    return {"tous-ont-passe": True} | ({} if empty is UNSAID else {"pile-vide": empty})


def _lasting(parse: Parse) -> Facts:
    """When an effect that lasts until the end of the turn is looked at."""
    if parse.take("tour-suivant:question"):
        return {"meme-tour": False}
    asked = terms(parse, "etape-de-fin|seconde-principale|nettoyage:question")
    if len(asked) != 1 or parse.find("apres|avant|debut:question, tour:question, jusqu-a"):
        parse.refuse()
    parse.use(*asked)
    now = {"etape-de-fin": "fin", "seconde-principale": "principale", "nettoyage": "nettoyage"}[asked[0].concept]
    return {"etape": now, "meme-tour": True}


def _untapping(parse: Parse) -> Facts:
    turn, owners = own_turn(parse), {term.who for term in parse.head.clause.terms if term.kind == "things"} - {None}
    if not isinstance(turn, bool) or owners - {actor(parse)}:
        parse.refuse()
    return {"son-tour": turn}


def _hand(parse: Parse) -> Facts:
    facts: Facts = {}
    limit = parse.take("main-maximale > nombre#, main-maximale > carte#")
    if parse.take("!main-maximale"):
        facts["sans-maximum"] = True
    elif limit:
        facts["maximum"] = limit[0].number
    cards = [term for term in terms(parse, "carte#, nombre#") if term.is_counted]
    cards = [term for term in cards if term not in parse.asked.used or parse.asked.ask.form == "outcome"]
    cards = [term for term in cards if all(term not in match.terms for match in limit) and not _is_discarded(term)]
    own = [term for term in cards if (term.clause.subject and term.clause.subject.owner) in (None, actor(parse))]
    if len(own) == len(cards) == 2 and (step := _drawn_or_played(parse, own[1])):
        parse.use(*own)
        parse.take("monter, arriver")
        played = len(parse.take("jouer > terrain=1")) if step > 0 else 0
        return facts | {"main": (own[0].count or 0) + step * (own[1].count or 0) - played}
    if len(own) > 1 or len(own) < len(cards):
        parse.refuse()
    parse.use(*own)
    parse.take("carte|nombre=1:question")
    if own and parse.find("piocher|lancer|jouer") and not _is_last(parse, own[0]):
        parse.refuse()
    return facts | ({"main": None if "inconnu" in own[0].flags else own[0].count} if own else {})


def _is_discarded(cards: Term) -> bool:
    return (
        "question" in cards.flags
        and any(term.concept in ("defausser", "jeter") for term in cards.around(-1))
        and cards.beside(-1) not in ("avec", "a")
    )


def _is_last(parse: Parse, cards: Term) -> bool:
    """Whether the hand was counted after all that was drawn and played."""
    verbs = terms(parse, "piocher|lancer|jouer")
    return all(verb.index < cards.index for verb in verbs) and cards.beside(-1) not in ("piocher", "lancer", "jouer")


def _turn_ends(parse: Parse) -> Facts:
    ending = parse.take("nettoyage|etape-de-fin, fin > tour|ce-tour, finir tour|ce-tour, passer > tour")
    if not ending:
        parse.refuse()
    times = [term for match in ending for term in match.terms]
    turn = own_turn(parse)
    if turn is UNSAID:
        ender = next((term.who for term in times if term.concept in ("finir", "passer") and term.who), None)
        is_plain = not parse.find("finir, le > tour, on > arriver") and not any(
            term.concept == "etape-de-fin" for term in times
        )
        turn = ender == actor(parse) if ender else True if is_plain else UNSAID
    return {} if turn is UNSAID else {"son-tour": turn}


def _drawn_or_played(parse: Parse, cards: Term) -> int:
    """1 or -1, for « j'ai 6 cartes, j'en pioche 4 » or « …, puis j'en ai joué 4 »."""
    verb = cards.next(-1)
    is_next = verb is not None and ("passe" not in verb.flags or cards.clause.has("puis", "ensuite"))
    step = {"piocher": 1, "jouer": -1, "lancer": -1}.get(verb.concept, 0) if verb and is_next else 0
    parse.use(verb if step else None)
    return step


_HAND = TALK + NOTHING_SPECIAL + "main|tenir|arriver|monter|passer|retrouver|rester|beaucoup|en-trop|piocher|garder,"
_ENDING = (
    _HAND
    + "tous|tour|ce-tour|fin|nettoyage|cimetiere|plusieurs|lancer|ephemere|artefact|effet|attacher|reduire|maximum,"
)
_DISCARDING = "defausser|jeter"

READINGS = [
    Reading(
        "magic/ordre-des-etapes",
        Is(f"avant|apres|preceder|suivre, venir|avoir-lieu|arriver|passer|{_STAGE}"),
        facts=_two_steps,
        context=TALK + "tour|phase|venir|avoir-lieu|ordre|debut, carte=1, terrain|permanent,",
    ),
    Reading(
        "magic/seconde-phase-sans-attaque",
        Is("seconde-principale, avoir-lieu seconde-principale", opposite="sauter|perdre seconde-principale"),
        Must("", opposite="attaquer >> seconde-principale"),
        about="!attaquer|attaquant, attaquer rien, attaquer:question, apres > combat",
        unless="avant",
        context=TALK + "tour|ce-tour|combat|declarer|rien|creature, peut > seconde-principale,",
    ),
    Reading(
        "magic/nombre-de-phases",
        HowMany("phase, compter|contenir phase", unit="phase"),
        about="tour",
        facts=lambda parse: parse.refuse() if any(term.word.startswith("etape") for term in parse.scene.terms) else {},
        context=TALK,
    ),
    Reading(
        "magic/pioche-obligatoire",
        Can("sauter > piocher|etape-de-pioche, refuser > carte, choisir !piocher"),
        Must("", opposite="piocher"),
        about="etape-de-pioche, piocher > tour, debut > tour, mon > piocher:nom",
        unless="tour^1, premier-tour|commencer, rang^1, piocher^1",
        facts=lambda parse: {} if parse.find("doit|facultatif|refuser|sauter, !piocher") else parse.refuse(),
        context=TALK + "tour|main, carte|tour*, ~defausser,",
    ),
    Reading(
        "magic/jusqu-a-la-fin-du-tour",
        Is("marcher|durer|rester|persister|garder, encore, actif"),
        about="fin-du-tour, prouesse",
        unless="marqueur",
        facts=_lasting,
        context=TALK + "creature|stats|sort|ephemere|effet|modif|booster|recevoir|donner|gagner|lancer|combat|actif,",
    ),
    Reading(
        "magic/degagement",
        Is("degager"),
        Can("", opposite="laisser|garder >> engager:passif"),
        about="etape-de-degagement, debut > tour",
        unless="peut:question degager",
        facts=_untapping,
        context=TALK + NOTHING_SPECIAL + f"creature|permanent|artefact|{LAND}|tour|tous|prevoir|degager,",
    ),
    Reading(
        "magic/qui-a-la-priorite",
        Is(f"{_GETTING} priorite"),
        What(f"lequel {_GETTING} priorite"),
        facts=_holder,
        context=TALK
        + NOTHING_SPECIAL
        + PLAYS
        + "terrain|pile|creature|debut|phase|apres|tour|commencer|~actif, rang^1,".replace("|~", ", ~"),
    ),
    Reading(
        "magic/priorite-a-cette-etape",
        Is(f"{_GETTING} priorite, personne priorite"),
        Can("intervenir|marcher"),
        facts=_anybody,
        context=TALK + NOTHING_SPECIAL + "tour|capacite|defausser,",
    ),
    Reading(
        "magic/fin-d-etape",
        Is(
            "finir phase|entretien|principale, passer|aller > phase > prochain,"
            "aller|passer > etape-de-pioche & entretien:-question, changer > phase"
        ),
        What("passer & pile vide"),
        facts=_all_passed,
        context=TALK + f"{SPELL}|priorite|phase|actif|{STEPS}, nombre=2,",
    ),
    Reading(
        "magic/cartes-a-defausser",
        HowMany(f"{_DISCARDING}, partir|aller|mettre > cimetiere", unit="carte"),
        What("carte|main* & nettoyage|fin|finir"),
        facts=(_hand, _turn_ends),
        context=_ENDING + ", carte* > supplementaire",
    ),
    Reading(
        "magic/defausser-en-fin-de-tour",
        Must(_DISCARDING),
        Is(_DISCARDING),
        Must("tomber|baisser > nombre|carte=7"),
        Can("", opposite="garder"),
        unless=f"peut:question {_DISCARDING}, etape-de-fin & tout-de-suite|maintenant, jusqu-a,"
        "garder > nombre#:question",
        facts=(_hand, _turn_ends),
        context=_ENDING + "commencer,",
    ),
    Reading(
        "magic/main-pleine-en-cours-de-tour",
        Must("", opposite=f"{_DISCARDING} tout-de-suite|maintenant|sans-attendre"),
        Can("garder jusqu-a > nettoyage|fin|etape-de-fin", given={}),
        Can("avoir|depasser|monter >> carte# & pendant > tour|principale"),
        about="carte#",
        unless="nettoyage:-question, fin:-question, finir",
        context=_HAND + "tour|ce-tour|principale|premiere-principale|combat|entretien|etape-de-pioche|tous|plus,",
    ),
    Reading(
        "magic/taille-de-main-maximale",
        HowMany("garder|avoir main, garder", unit="carte"),
        HowMany("main-maximale", unit="carte"),
        about="main-maximale, fin|nettoyage|maximum",
        unless="mulligan|commencer|debut|depart, tour|nettoyage@autre:possede & je",
        facts=lambda parse: parse.refuse() if any((term.count or 0) < 7 for term in terms(parse, "carte#")) else {},
        context=TALK + NOTHING_SPECIAL + "tour|fin|nettoyage|main|maximum|de-base, carte#:-question,",
    ),
    Reading(
        "magic/choisir-sa-defausse",
        Is("choisir@moi, choisir@nul", opposite="choisir@lui, hasard"),
        about=f"{_DISCARDING} & nettoyage|fin|finir",
        unless="tour|nettoyage@lui:possede, choisir > nombre|combien",
        context=_HAND + f"tour|fin|nettoyage|plus|{_DISCARDING}, carte*,",
    ),
    Reading(
        "magic/completer-sa-main",
        Is("piocher|completer > de-nouveau? >> monter|jusqu-a|completer|revenir, completer > main"),
        about="nettoyage|fin|finir",
        context=TALK + "tour|fin|finir|main|moins|monter, carte*, nombre=7,",
    ),
]
