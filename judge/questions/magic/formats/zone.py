"""A commander that changes zones."""

from typing import Any

from judge.questions.magic.formats.common import HARM, IN_COMMANDER, MOVING, among, with_a_modal
from judge.questions.magic.table import seated
from judge.questions.shared import Facts, contrary
from judge.reader import UNSAID, Can, Is, Must, Parse, Reading, Term, What

_HOME = "zone-de-commandement"
_ELSEWHERE = "cimetiere|exil|main|bibliotheque|deck"
_EVENTS = {
    **dict.fromkeys(("detruire", "tuer", "mourir"), "detruit"),
    **dict.fromkeys(("defausser", "meuler"), "defausse"),
    **dict.fromkeys(("contrecarrer", "contresort"), "contrecarre"),
    **{"sacrifier": "sacrifie", "exiler": "exile", "voler": "vole", "neutraliser": "neutralise", "edit": "sacrifie"},
}
_ARRIVALS = {"main": "main", "bibliotheque": "bibliotheque", "deck": "bibliotheque", "exil": "exile"}


def _is_told(term: Term) -> bool:
    """Not what a triggered ability waits for, nor what is asked."""
    is_awaited = "cite" in term.flags or (term.concept == "mourir" and "article" in _subject_flags(term))
    is_asked = "question" in term.flags and (term.is_verb or term.beside(-1, "un") == "comme")
    return not (is_awaited or term.negated or is_asked)


def _subject_flags(verb: Term) -> set[str]:
    before = verb.next(-1)
    return before.flags if before and before.concept == "creature" else set()


def _befalls_another(verb: Term) -> bool:
    """ "Mon commandant détruit une créature", "ma créature meurt"."""
    is_its_subject = verb.concept == "mourir" or "passif" in verb.flags
    other = (
        verb.next(-1, "etre", "avoir", "se", "faire", "venir-de")
        if is_its_subject
        else verb.next(1, "un", "mon", "son")
    )
    return other is not None and other.concept in ("creature", "stats", "jeton", "artefact", "permanent")


def _event(parse: Parse) -> Any:
    """The last thing to happen to it. Being stolen first changes nothing."""
    events = []
    for term in filter(_is_told, parse.scene.terms):
        zones = among(term.around(1), f"{_HOME}|{_ELSEWHERE}")
        if term.concept in _EVENTS and _befalls_another(term):
            continue
        if term.concept in _EVENTS:
            events.append(_EVENTS[term.concept])
        elif term.concept in (*MOVING.split("|"), "melanger", "aller") and zones:
            events += [_ARRIVALS[zones[0].concept]] if zones[0].concept in _ARRIVALS else []
        elif term.concept == "renvoyer":
            events.append("main")
        else:
            continue
        parse.use(term)
    moves = set(events) - {"vole", "neutralise"}
    if len(moves) > 1:
        parse.refuse()
    return moves.pop() if moves else events[-1] if events else UNSAID


def _owner(parse: Parse) -> str | None:
    owners = {term.who for term in among(parse.scene.terms, "commandant")} - {None}
    if len(owners) > 1:
        parse.refuse()
    return owners.pop() if owners else None


def _recall(parse: Parse) -> Facts:
    facts: Facts = {"evenement": _event(parse)}
    actor, owner = parse.head.of, _owner(parse)
    if parse.asked.ask.form == "outcome":
        return facts if facts["evenement"] is not UNSAID else parse.refuse()
    if actor and actor.is_player and owner and actor.owner != owner:
        facts["choix-du-proprietaire"] = False
    elif not owner and parse.find("voler|controler|prendre"):
        parse.refuse()
    if parse.take("exiler & ramener|renvoyer|revenir tout-de-suite champ-de-bataille, blink|blinker"):
        parse.take("entre =2:defini, entre-temps")
        return facts | {"evenement": "exile", "retour-immediat": True}
    if parse.find("exiler & ramener|renvoyer|revenir > champ-de-bataille"):
        parse.refuse()
    if facts["evenement"] == "exile" and parse.take("laisser:passe cimetiere & exiler cimetiere"):
        return facts
    if parse.take(f"laisser|garder:passe {_ELSEWHERE}"):
        parse.take("tour*, tour-precedent|longtemps|avant, !bouger")
        is_final = facts["evenement"] is UNSAID or not parse.find(f"laisser|garder:passe & {HARM}:-passe")
        if not is_final or any(
            term.index > parse.find("laisser|garder:passe")[0].head.index for term in among(parse.scene.terms, HARM)
        ):
            parse.refuse()
        return facts | {"laisse-sur-place": True, "evenement": "exile" if parse.find("exil") else "detruit"}
    if facts["evenement"] is UNSAID and parse.take("partir|aller|arriver|mettre|envoyer > cimetiere:-question"):
        return facts | {"evenement": "detruit"}
    if facts["evenement"] is UNSAID and not parse.find(f"{_ELSEWHERE}|quitter"):
        parse.refuse()
    if facts["evenement"] is UNSAID:
        facts["laisse-sur-place"] = None
    return facts


def _by_its_owner(parse: Parse) -> Facts:
    actor, owner = parse.head.of, _owner(parse)
    if actor and actor.is_player and owner and actor.owner != owner:
        parse.refuse()
    return {}


def _by_another(parse: Parse) -> Facts:
    actor, owner = parse.head.of, _owner(parse)
    if not (actor and actor.is_player and owner and actor.owner != owner):
        parse.refuse()
    return {}


def _death(parse: Parse) -> Facts:
    event = _event(parse)
    if event is UNSAID and parse.find("detruire|sacrifier:question"):
        event = "detruit"
    if parse.head.concept not in (
        "declencher",
        "mourir",
        "compter",
        "considerer",
        "piocher",
        "gagner",
    ) and event not in (
        "detruit",
        "sacrifie",
    ):
        parse.refuse()  # A countered commander goes through the graveyard without dying.
    if parse.head.concept == "declencher" and not parse.find("creature mourir, mourir:cite, trigger|capacite mourir"):
        parse.refuse()
    if event is UNSAID and not parse.find("quitter|partir|mettre|renvoyer|revenir"):
        parse.refuse()
    if event in ("vole", "neutralise") or (parse.find("vous|controler") and parse.find("voler")):
        parse.refuse()
    return {"evenement": event}


def _ability(parse: Parse) -> Any:
    if parse.take("eminence"):
        return "mention-de-la-zone"
    return "ordinaire" if parse.find("modif|statique|capacite-statique") else UNSAID


_CAUSES = (
    "removal|wrath|edit|de-masse|sort|ephemere|rituel|effet|capacite|aura|enchantement|combat|creature|tous|lancer"
    "|joueur|blessure|bloquer"
)
_STORY = IN_COMMANDER + f"{HARM}|{MOVING}|{_HOME}|{_ELSEWHERE}|{_CAUSES}|champ-de-bataille|quitter|melanger|choisir,"
_STORY += (
    "a-la-place|sous|dessus|apres|proprietaire|excedent|meme|zone|tour|ce-tour|resoudre|cibler|fond|attaquer|controler,"
)
_STORY += "fois*, legendaire|permanent|stats|infliger|prendre|subir|se-battre|activer|jouer|artefact|planeswalker,"
_THEFT = "voler|controler|prendre|controleur|neutraliser,"
_LEADER = "commandant, mon|son > commander"
_RETURNING = f"{MOVING}|choisir|recuperer|aller >> {_HOME}"

READINGS = [
    Reading(
        "magic/retour-en-zone-de-commandement",
        Can(_RETURNING),
        What("quoi devenir? commandant?, lequel aller|finir|partir?"),
        about=_LEADER,
        unless="tout-de-suite:question, pour > lancer:question, quoi & lancer|blessure|bloquer|taxe,"
        "quoi > pour > creature|aura|sort",
        facts=(seated, with_a_modal, _recall),
        context=_STORY + _THEFT + "laisser:question",
    ),
    Reading(
        "magic/retour-en-zone-de-commandement",
        Is("choisir@moi"),
        about=f"commandant@moi & {_HOME}",
        facts=(seated, _recall),
        context=_STORY + _THEFT,
    ),
    Reading(
        "magic/retour-du-commandant-obligatoire",
        Is(f"{MOVING}|aller automatique {_HOME}"),
        Must(_RETURNING),
        What(f"quoi & laisser|garder {_ELSEWHERE}"),
        about=_LEADER,
        unless="debut|commencer|avant, pour > lancer",
        facts=(seated, lambda parse: {} if _event(parse) is not UNSAID else parse.refuse()),
        context=_STORY + "laisser|garder",
    ),
    Reading(
        "magic/retour-du-commandant-obligatoire",
        Can(
            f"laisser|garder|rester {_ELSEWHERE}, laisser|garder a-la-place {_HOME}",
            answer=contrary,
        ),
        about=_LEADER,
        unless=f"laisser|garder|rester > {_HOME}, laisser|garder|rester > deck",
        facts=(seated, with_a_modal, _by_its_owner),
        context=_STORY + "recuperer|eviter|taxe, !payer taxe",
    ),
    Reading(
        "magic/retour-en-zone-de-commandement",
        Can(f"empecher@lui/moi >> {_HOME}", answer=contrary),
        about="commandant@moi",
        facts={"evenement": _event},
        context=_STORY,
    ),
    Reading(
        "magic/commandant-en-debut-de-partie",
        Is(
            f"commencer|mettre|jouer {_HOME}",
            opposite="melanger deck|bibliotheque, face-cachee garder|mettre|jouer|laisser?, cacher",
        ),
        What("lequel commencer|mettre|jouer"),
        about="commandant & debut|commencer|depart",
        unless=f"peut:question >> {_HOME} >> tour",
        facts=seated,
        context=IN_COMMANDER + "debut|depart|face-visible, attendre piocher",
    ),
    Reading(
        "magic/mort-du-commandant",
        Is(
            "declencher, mourir@commandant, compter|considerer mourir, piocher|gagner & mourir:cite,"
            "passer|toucher|aller cimetiere avant?",
            opposite="eviter cimetiere",
        ),
        Is(f"{MOVING}|aller tout-de-suite {_HOME} & !toucher|passer:local", answer=contrary),
        about=f"commandant & {_HOME}",
        unless="blessure*, combat|bloquer & mourir@commandant:question, a-la-place > cimetiere, exiler a-la-place",
        facts=(seated, _death),
        context=_STORY + "trigger|declencher|fois|avant|autre|controler, piocher|gagner|carte|pv*:cite",
    ),
    Reading(
        "magic/lancer-le-commandant-d-un-autre",
        Can("lancer|jouer"),
        about=f"commandant & {_HOME}",
        unless="effet|sort|capacite",
        facts=(seated, with_a_modal, _by_another),
        context=IN_COMMANDER + _THEFT + f"{HARM}|{MOVING}",
    ),
    Reading(
        "magic/capacite-en-zone-de-commandement",
        Is("marcher|compter|actif"),
        about=f"commandant & {_HOME}",
        unless="champ-de-bataille, compter > blessure*",
        facts=(
            seated,
            {"capacite": _ability},
            lambda parse: {} if parse.take("capacite|capacite-statique|effet|modif|eminence") else parse.refuse(),
        ),
        context=IN_COMMANDER + "creature|autre|controler|gagner|donner|statique|rester|booster|tous",
    ),
]
