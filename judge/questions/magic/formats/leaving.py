"""A player leaves a multiplayer game."""

from collections.abc import Callable
from typing import Any

from judge.engine import Verdict
from judge.questions.magic.formats.common import TALK, among, several_players
from judge.questions.magic.table import players
from judge.questions.shared import Facts, contrary
from judge.reader import ME, THEM, UNSAID, HowMany, Is, Parse, Reading, What

_PERMANENTS = "creature|stats|permanent|artefact|enchantement|aura|equipement|vehicule|planeswalker|terrain|jeton|carte"
_PERMANENTS += "|commandant|saga"
_SPELLS = "sort|ephemere|rituel|contresort|removal|wrath|capacite|capacite-activee|trigger|copie"
_RETURNING = ("recuperer", "retrouver", "revenir", "rendre", "redonner", "passer")
_DEPARTURES = (
    "perdre|mourir|conceder|partir@joueur, perdre/nul:passe, eliminer, tuer|finir|sortir/joueur,"
    "quitter@joueur > partie|table,tomber@joueur > pv|nombre=0, joueur|adversaire > mourir, conceder,"
    "finir|tuer@moi en-reponse"
)


def departed(parse: Parse) -> str:
    """Who leaves. With a second stranger in the story, nobody knows which of them it is."""
    found = set()
    for match in parse.find(_DEPARTURES) + [
        each for each in parse.find("perdre") if each.head.beside(-1) in ("il", "qui")
    ]:
        verb = match.head
        has_an_object = verb.concept == "perdre" and verb.beside(1) in ("le", "mon", "son", "pv", "des")
        if verb is parse.head or "cite" in verb.flags or (has_an_object and verb.beside(1, "le") != "partie"):
            continue
        is_done_to = verb.concept in ("eliminer", "tuer", "finir", "sortir")
        who = verb.to if is_done_to else verb.of
        found.add(ME if who and who.is_player and who.owner == ME else THEM)
        parse.use(*match.terms)
    several_players(parse)
    if len(found) != 1:
        parse.refuse()
    return found.pop()


def _strangers(parse: Parse) -> int:
    named = among(parse.scene.terms, "joueur|adversaire")
    names = {term.word for term in named if parse.scene.said(term).istitle() and term.beside(-1) not in ("un", "le")}
    return len(names) + sum(term.beside(-1) == "un" for term in named) + len(parse.find("un > autre"))


def _taker(parse: Parse) -> str | None:
    """Who holds a permanent that is not theirs."""
    found: set[str | None] = set()
    for term in parse.scene.terms:
        if "question" in term.flags or "cite" in term.flags:
            continue
        actor = term.of.owner if term.of and term.of.is_player else None
        if term.concept in ("preter", "donner", "offrir") and actor:
            found.add(THEM if actor == ME else ME)
        elif term.concept in ("voler", "prendre", "controler", "ramener", "tenir") and term.beside(-1) not in (
            "de",
            "le",
        ):
            found.add(THEM if term.clause.has("me") else actor or (ME if term.clause.has("je") else None))
        elif term.concept == "chez" and term.beside(1) in (ME, THEM):
            found.add(term.beside(1))
    if len(found - {None}) > 1:
        parse.refuse()
    if found == {None}:
        found = {THEM if parse.find(f"{_PERMANENTS}@moi:possede, mon > {_PERMANENTS}") else ME}
    return next(iter(found - {None}), None)


def _how_obtained(parse: Parse) -> Any:
    if parse.take(
        "de|du|depuis|dans > cimetiere|bibliotheque|main:-question, ramener:-question,"
        "mettre:-question > champ-de-bataille"
    ):
        return "mise-en-jeu"
    return (
        "changement-de-controle"
        if parse.find("voler|prendre|preter|donner|offrir|aura|enchantement|fin-du-tour")
        else UNSAID
    )


def _permanent(parse: Parse) -> Facts:
    leaver, taker = departed(parse), _taker(parse)
    stays = THEM if leaver == ME else ME
    asked = among(parse.head.clause.terms, _PERMANENTS)
    if taker is None and leaver == THEM and parse.take("aura@moi sur|attacher|enchanter creature|joueur|permanent@lui"):
        if any(term.concept != "aura" for term in asked[:1]) or _strangers(parse) > 1:
            parse.refuse()
        return {"proprietaire": "autre", "controleur": "autre", "aura-sur-le-partant": True}
    is_mine = parse.find(
        f"mon > {_PERMANENTS}, appartenir/moi, {_PERMANENTS} > a > moi, me voler|prendre, mon > cimetiere"
    )
    is_theirs = parse.find(f"son > {_PERMANENTS}, appartenir/lui, {_PERMANENTS} > de|du|a > joueur|adversaire|lui")
    if taker is None or (
        taker == leaver and not (is_mine if stays == ME else is_theirs) and not parse.find("voler|preter")
    ):
        owners = {term.who for term in asked or among(parse.scene.terms, _PERMANENTS)} - {None}
        if taker or (owners or ({THEM} if is_theirs and not is_mine else set())) != {leaver}:
            parse.refuse()
        if parse.head.concept in (*_RETURNING, "garder"):
            parse.refuse()
        return {"proprietaire": "partant"}
    means = among(parse.scene.terms, "aura|equipement|enchantement")
    if (
        all(term in means for term in asked or [parse.head])
        and len({term.concept for term in among(parse.scene.terms, _PERMANENTS)}) > 1
    ):
        parse.refuse()
    actor = parse.head.of
    if actor and actor.is_player and actor.owner == leaver and parse.head.concept in (*_RETURNING, "garder", "perdre"):
        parse.refuse()
    if parse.find("rester:question >> son > controler, rester:question > chez"):
        parse.refuse()
    if taker == leaver:
        if _strangers(parse) > 1:
            parse.refuse()
        return {"proprietaire": "autre", "controleur": "partant", "obtention": _how_obtained(parse)}
    if parse.head.concept in _RETURNING:
        parse.refuse()
    _how_obtained(parse)
    is_owner_known = _strangers(parse) <= 1 and (
        is_theirs or parse.find("voler|prendre|preter|donner|ramener|proprietaire")
    )
    return {"proprietaire": "partant" if is_owner_known else None, "controleur": "autre"}


def _fate(*fates: str) -> Callable[[Verdict], bool]:
    return lambda verdict: verdict.outcome["fate"] in fates


def _pending(parse: Parse) -> Facts:
    leaver = departed(parse)
    objects = [
        term
        for term in among(parse.scene.terms, _SPELLS)
        if not (term.of and term.beside(-1, "un", "mon") == "avec" and term.who == ME != leaver)
    ]
    is_waiting = parse.find("pile|en-reponse|resoudre, lancer|activer")
    if (
        parse.find("tuer|detruire|eliminer/creature")
        or not objects
        or not is_waiting
        or any(term.who not in (None, leaver) for term in objects)
        or _strangers(parse) > 1
    ):
        parse.refuse()
    if any(match.head.who not in (None, leaver) for match in parse.find("lancer|activer|jouer@joueur")) or parse.find(
        "resoudre:passe"
    ):
        parse.refuse()
    if all(term.who is None for term in objects) and not parse.find("lancer|activer|jouer@joueur"):
        parse.refuse()  # Whose it is was not said.
    kinds = {term.concept for term in objects}
    return {
        "objet": "copie"
        if "copie" in kinds
        else "capacite"
        if kinds <= {"capacite", "capacite-activee", "trigger"}
        else "sort"
    }


def _effect(parse: Parse) -> Facts:
    leaver = departed(parse)
    sources = among(parse.scene.terms, "enchantement|aura|artefact|permanent|planeswalker")
    if _strangers(parse) > 1 or parse.find("voler|marqueur"):
        parse.refuse()
    if parse.take("jusqu-a >> tour-suivant"):
        is_about_now = parse.asked.ask.form == "outcome" or parse.find("tout-de-suite|quand-meme:question")
        return {"effet": "prochain-tour"} if is_about_now else parse.refuse()
    if parse.take("fin-du-tour") and parse.find("modif|malus|effet|booster"):
        return {"effet": "resolu"}
    if (
        not sources
        or any(term.who not in (None, leaver) for term in sources)
        or not parse.find("modif|malus|effet|empecher")
    ):
        parse.refuse()
    return {"effet": "statique"}


def _leaves(parse: Parse) -> Facts:
    departed(parse)
    return {}


def _goes_on(parse: Parse) -> Facts:
    departed(parse)
    parse.take("pv=0, tomber")
    size = players(parse)
    return {"joueurs": size} if not parse.find("multijoueur") or size is not UNSAID else parse.refuse()


def _watches(parse: Parse) -> Facts:
    """The ability is that of a player who stays."""
    if departed(parse) != THEM or not parse.find("mon"):
        parse.refuse()
    return {}


_TABLE = (
    TALK + "commander|multijoueur|joueur|apres|avant|fin|jusqu-a|tour|ce-tour|combat|attaquer|meme|entretien"
    "|principale|actif|plusieurs,"
)
_TABLE += "pv=0, tuer|infliger|blessure|poison:-question, tour-precedent|longtemps|debut,"
_BOARD = (
    _TABLE + f"{_PERMANENTS}*, champ-de-bataille|tous|legendaire|creer|proprietaire|appartenir|controler|controleur,"
)
_THEFT = (
    "voler|prendre|preter|donner|offrir|tenir|ramener|mettre|sortir|sous|fin-du-tour|sort|rituel|ephemere|effet"
    "|lancer, !duree,"
)
_THEFT += "enchantement > vol, !carte, activer|capacite|utiliser|jouer|enchanter|attacher|vol|obtenir|changer,"
_STACK = (
    _TABLE
    + f"{_SPELLS}*, pile|lancer|activer|jouer|en-reponse|resoudre|repondre|cibler|detruire|tous|creature|vanille,"
)
_GONE = "disparaitre|partir|quitter"

READINGS = [
    Reading(
        "magic/quitter-la-partie",
        Is("exiler, partir|finir|aller|mettre|envoyer > exil", answer=_fate("exiled")),
        Is("partir|finir|aller|mettre|envoyer|revenir > cimetiere", answer=_fate("graveyard")),
        Is("recuperer|retrouver|revenir|rendre|redonner, passer de-nouveau", answer=_fate("returns")),
        Is("garder|rester, continuer >> utiliser|controler", answer=_fate("stays", "returns")),
        Is("perdre/chose", answer=_fate("leaves", "exiled")),
        Is(_GONE, answer=_fate("leaves")),
        What(f"quoi devenir? & {_PERMANENTS}*, lequel aller|finir & {_PERMANENTS}*"),
        about=f"{_PERMANENTS}*",
        unless=f"pile|monarque, {_SPELLS}|effet|tour|partie:question > rester|devenir|disparaitre",
        facts=_permanent,
        context=_BOARD + _THEFT + "empecher attaquer|bloquer, enchanter|attacher|dessus",
        personal=False,
    ),
    Reading(
        "magic/sort-d-un-joueur-parti",
        Is("resoudre|marcher, rester pile", opposite=f"{_GONE}|annuler pile?"),
        Is("disparaitre|partir|quitter & !resoudre:local", answer=contrary),
        What("quoi devenir?"),
        facts=_pending,
        context=_STACK,
    ),
    Reading(
        "magic/effet-d-un-joueur-parti",
        Is(
            "durer|persister|continuer|marcher, rester & malus|effet|modif:question",
            opposite="arreter|finir|expirer, disparaitre & malus|effet|modif:question",
        ),
        What("quoi devenir? effet|malus"),
        unless="partie|tour:question > continuer|arreter",
        facts=_effect,
        context=_BOARD
        + "modif|malus|effet|booster|donner|resoudre|ephemere|rituel|sort|lancer|durer|empecher|attaquer|bloquer",
    ),
    Reading(
        "magic/creatures-d-un-joueur-parti",
        Is("declencher & creature mourir, mourir@creature, compter|considerer mourir"),
        HowMany("gagner|piocher & creature mourir", unit="pv|carte", answer=lambda _: 0),
        about="creature*",
        unless="voler|controler, mourir@creature@moi:question",
        facts=_leaves,
        context=_BOARD + "fois|capacite|trigger|gagner|piocher, pv|carte=1",
    ),
    Reading(
        "magic/depart-et-quitter-le-champ-de-bataille",
        Is("declencher & creature|permanent quitter > champ-de-bataille"),
        facts=_watches,
        context=_BOARD + "fois|capacite|trigger|declencher",
    ),
    Reading(
        "magic/elimine-pendant-son-tour",
        Is("arreter|finir tour|ce-tour", opposite="continuer tour|ce-tour"),
        What("quoi & pendant > tour|entretien|principale:possede"),
        unless=f"{_PERMANENTS}|{_SPELLS}|monarque*",
        facts=_leaves,
        context=_TABLE + "actif|entretien|principale|phase",
    ),
    Reading(
        "magic/partie-apres-un-depart",
        Is("continuer partie", opposite="arreter|finir partie"),
        facts=_goes_on,
        unless="pv*:question",
        context=_TABLE + "autre, # > autre",
    ),
    Reading(
        "magic/concession-avant-les-blessures",
        Is("gagner pv?, marcher lien-de-vie"),
        HowMany("gagner", unit="pv", answer=lambda _: 0),
        about="lien-de-vie & conceder avant blessure",
        unless="gagner > partie, bloquer",
        facts=several_players,
        context=_TABLE + "creature|stats|attaquer|infliger, !bloquer",
    ),
]
