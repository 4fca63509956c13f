"""The order in which the stack and simultaneous triggers resolve."""

from judge.questions.magic.moment import actor, own_turn
from judge.questions.magic.timing.story import ABILITY, BOARD, PLAYS, RESPONSE, TALK, WHEN, is_a
from judge.questions.shared import Facts, contrary, terms
from judge.reader import ME, THEM, UNSAID, Can, Is, Must, Parse, Reading, What

_HAPPENING = "resoudre|passer|marcher|partir|avoir-lieu"
_STACKING = "empiler|utiliser-la-pile|mettre"
_TRIGGERED = "trigger|declencher*"
_ORDER = f"quel > ordre & {_HAPPENING}|{_STACKING}, quel > ordre, lequel {_HAPPENING}, quoi|comment resoudre, quoi"
_RANKS = "rang*, avant|apres|dernier|ordre|pile|dessus|tous,"
_TRIGGERS = (
    TALK
    + BOARD
    + WHEN
    + _RANKS
    + f"{ABILITY}|{_TRIGGERED}, simultane|tous-les-deux|evenement|mourir|arriver|plusieurs|partir, nombre*,"
)


def _goes_first(parse: Parse) -> bool:
    """What the question supposes of its subject."""
    early = parse.take("rang^1:question, d-abord:question, avant:question")
    late = parse.take("rang^2:question, dernier:question, apres:question, ensuite:question")
    return bool(early) if bool(early) != bool(late) else parse.refuse()


def _subject(parse: Parse) -> str | None:
    subject = parse.head.clause.subject
    return subject.owner if subject else None


def _by_arrival(parse: Parse) -> Facts:
    """ "Le dernier sort lancé se résout en premier ?"."""
    ranks = terms(parse, "dernier, rang^1, d-abord, sort|capacite|carte|lancer^1")
    if len(ranks) != 2 or not ranks[0].index < parse.head.index < ranks[1].index or parse.find("avant|apres"):
        parse.refuse()
    parse.use(*ranks)
    holds = (ranks[0].concept == "dernier") != (ranks[1].concept == "dernier")
    parse.answer_with(lambda _: holds)
    return {}


def _response(parse: Parse) -> Facts:
    responses = terms(parse, f"{RESPONSE}, dessus")
    if parse.asked.ask.form == "outcome":
        return {} if responses and parse.take(RESPONSE) else parse.refuse()
    if not responses:
        return _by_arrival(parse)
    answers = [term for term in responses if "question" not in term.flags]
    if len({term.clause for term in answers}) != 1:
        parse.refuse()
    parse.use(*responses)
    responder, subject = answers[0].clause.subject, parse.head.clause.subject
    casters = {
        verb.who
        for verb in terms(parse, "lancer|jouer|activer")
        if verb.index < answers[0].index and verb.clause is not answers[0].clause
    }
    if any(
        term.concept == "repondre" and "nom" in term.flags and term.index < parse.head.index for term in responses[1:]
    ):
        is_response = True
    elif subject and responder and subject.owner and responder.owner and casters != {responder.owner}:
        is_response = subject.owner == responder.owner
    else:
        parse.refuse()
    holds = is_response == _goes_first(parse)
    parse.answer_with(lambda _: holds)
    return {}


def _sides(parse: Parse) -> set[str | None]:
    """Whose triggers there are."""
    causes = [verb.of for verb in terms(parse, "mourir|arriver")]
    told = [thing for thing in parse.scene.things if not is_a(thing, "carte") and thing not in causes]
    if parse.find("ce > capacite|trigger") and any(term.word == "nos" for term in terms(parse, "ce")):
        return {ME, THEM}
    owners = {thing.owner for thing in told}
    if parse.find("chaque|tous-les-deux > capacite|trigger, capacite|trigger > chaque, avoir > chaque"):
        return {ME, THEM}
    owners |= {match.terms[1].who for match in parse.find("un|nombre* > lui|moi|adversaire, et > lui|moi|adversaire")}
    return owners - {None}


def _one_each(parse: Parse) -> Facts:
    active = parse.take("actif|non-actif:question")
    if not active and _sides(parse) != {ME, THEM}:
        parse.refuse()
    turn = active[0].head.concept == "actif" if active else own_turn(parse)
    if parse.asked.ask.form == "outcome":
        return {} if turn is UNSAID else {"son-tour": turn}
    if not active and _subject(parse) != actor(parse):
        parse.refuse()
    if _goes_first(parse) == (parse.head.concept in _STACKING.split("|")):
        parse.answer_with(contrary)
    return {} if turn is UNSAID else {"son-tour": turn}


def _chooser(parse: Parse) -> Facts:
    sides = _sides(parse)
    if parse.find("declencher > son > capacite|trigger*"):
        parse.refuse()  # A permanent's abilities, not the opponent's.
    if len(sides) != 1 or (parse.find("mien|sien") and not parse.find("mien") and sides == {ME}):
        parse.refuse()
    if parse.find("actif:question") and not parse.find("je|moi:question"):
        parse.refuse()
    if parse.asked.ask.form != "outcome" and sides != {_subject(parse) or ME}:
        parse.answer_with(contrary)
    return {}


def _race(parse: Parse) -> Facts:
    """Damage and a bonus aimed at one creature, one in response to the other."""
    sizes, bonuses = terms(parse, "stats"), terms(parse, "modif")
    damage, responses = terms(parse, "blessure#"), terms(parse, RESPONSE)
    if len({term.word for term in sizes}) > 1 or len(bonuses) != 1 or len(damage) > 1 or len(responses) != 1:
        parse.refuse()
    if bonuses[0].stats[1] < 0 or not (damage or parse.find("blessure")):
        parse.refuse()
    hit = damage[0] if damage else terms(parse, "blessure")[0]
    last, first = sorted((hit, bonuses[0]), key=lambda term: -term.index)
    if responses[0].clause is first.clause or responses[0].index < first.index:
        parse.refuse()
    parse.use(*sizes, *bonuses, hit, *responses)
    facts = {"bonus": bonuses[0].stats[1], "reponse": "blessures" if last is hit else "bonus"}
    facts |= {"endurance": sizes[0].stats[1]} if sizes else {}
    return facts | ({"blessures": hit.count} if damage else {})


READINGS = [
    Reading(
        "magic/reponse-en-premier",
        Is(_HAPPENING),
        What(_ORDER.removesuffix(", quoi")),
        unless="contresort|contrecarrer, declencher|trigger, peut",
        facts=_response,
        context=TALK + PLAYS + _RANKS + "creature|tour|ajouter|mettre|empiler|arriver, sort*,",
    ),
    Reading(
        "magic/ordre-des-declenchements",
        Is(f"{_HAPPENING}|{_STACKING}"),
        What(_ORDER),
        about=_TRIGGERED,
        unless=f"{RESPONSE}, peut, multijoueur, joueur=3, joueur=4, joueur=5, joueur=6, adversaire#:pluriel,"
        "nombre=3, nombre=4, nombre=5, commander,apres|puis|ensuite:-question",
        facts=_one_each,
        context=_TRIGGERS + "actif, jouer > a > nombre=2",
    ),
    Reading(
        "magic/ordonner-ses-declenchements",
        Can(
            "choisir|vouloir ordre, ordonner, choisir > celui, choisir & lequel|celui & resoudre,"
            f"{_HAPPENING}|{_STACKING} libre"
        ),
        Must("", opposite=f"{_HAPPENING}|{_STACKING}|tenir|suivre >> ordre & arriver"),
        What(f"lequel choisir|vouloir ordre, quel > ordre & {_HAPPENING}|{_STACKING}"),
        about=_TRIGGERED,
        unless=f"{RESPONSE}, puis|ensuite:-question",
        facts=_chooser,
        context=_TRIGGERS + f"{_HAPPENING}|{_STACKING}|libre, ~actif, non-actif,",
    ),
    Reading(
        "magic/bonus-ou-blessures-en-reponse",
        Is("survivre|proteger, suffire proteger", opposite="mourir|tuer|detruire"),
        What("modif & blessure*"),
        unless="tuer|detruire|mourir:-question",
        facts=_race,
        context=TALK + "sort|ephemere|creature|lancer|jouer|cibler|infliger|mettre|donner|booster|envoyer|bruler,"
        "resoudre|fin-du-tour|dessus|rituel|prendre,",
    ),
]
