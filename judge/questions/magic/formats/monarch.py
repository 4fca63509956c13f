"""The monarch."""

from judge.questions.magic.formats.common import TALK
from judge.questions.magic.formats.leaving import departed
from judge.questions.magic.table import seated
from judge.questions.shared import Facts
from judge.reader import ME, UNSAID, Can, Is, Parse, Reading, What

_SPELLS = "ephemere|rituel|sort|capacite|trigger|pinger|hors-combat"
_CROWN = TALK + "monarque|titre|commander|multijoueur|joueur,"


def _blow(parse: Parse) -> Facts:
    seated(parse)
    is_mine = bool(parse.find("je > etre > monarque:-question, monarque:-question > etre > moi"))
    strikes = bool(parse.find("creature|stats|commandant@moi, infliger|mettre|attaquer|toucher@moi"))
    if is_mine == strikes or not parse.find("infliger|toucher|pinger|blessure*"):
        parse.refuse()
    if parse.head.concept in ("devenir", "prendre", "recuperer", "voler") and (parse.head.who == ME) == is_mine:
        parse.refuse()
    if parse.head.concept in ("perdre", "garder", "rester") and (parse.head.who == ME) != is_mine:
        parse.refuse()
    victim = "planeswalker" if parse.take("planeswalker") else "monarque"
    if parse.find("blessure|nombre=0") or (
        victim == "monarque" and not is_mine and not parse.find("a|sur|infliger|toucher|attaquer|combat > monarque")
    ):
        parse.refuse()
    combat = parse.flag("combat|attaquer", _SPELLS)
    return {"blesse": victim, "blessures-de-combat": combat}


def _drawing(parse: Parse) -> Facts:
    if parse.head.who != ME or not parse.find("je etre|devenir monarque"):
        parse.refuse()
    own = parse.flag("tour|etape-de-fin@moi:possede", "tour|etape-de-fin@lui:possede")
    return {
        "son-tour": own,
        "monarque-avant-l-etape-de-fin": UNSAID if parse.find("devenir pendant|a etape-de-fin") else True,
    }


def _vacancy(parse: Parse) -> Facts:
    if not parse.take("monarque perdre|mourir|conceder|eliminer|quitter|tuer"):
        departed(parse)
    seated(parse)
    own = parse.flag("pendant > tour@lui:possede", "pendant > tour@moi:possede")
    if parse.asked.ask.form != "outcome":
        if own is True or parse.find("je > etre > monarque"):
            parse.refuse()
        parse.answer_with(lambda verdict: verdict.outcome["monarch"] == "active")
    return {"son-tour": own}


_TAKING = "devenir monarque, prendre|recuperer|voler titre|monarque"

READINGS = [
    Reading(
        "magic/devenir-le-monarque",
        Is(f"{_TAKING}, changer titre|monarque main?, perdre titre|monarque", opposite="garder titre, rester monarque"),
        What("quoi"),
        about="monarque",
        facts=_blow,
        context=_CROWN
        + "creature|stats|commandant|infliger|mettre|toucher|envoyer|vol, blessure|nombre*, !bloquer, jeton,"
        "rester > pv*",
    ),
    Reading(
        "magic/pioche-du-monarque",
        Is("piocher"),
        about="monarque & etape-de-fin|fin",
        facts=(seated, _drawing),
        context=_CROWN + "devenir|rester|tour|ce-tour|combat|principale",
    ),
    Reading(
        "magic/monarque-elimine",
        Is("recuperer|prendre@moi titre, devenir@moi monarque"),
        What("lequel devenir|recuperer|prendre?, quoi devenir?"),
        about="monarque",
        facts=_vacancy,
        context=_CROWN + "sort|ephemere|rituel|blessure|combat|attaquer|creature",
    ),
    Reading(
        "magic/deux-monarques",
        Can("monarque=2, plusieurs > monarque"),
        facts=seated,
        context=_CROWN + "simultane",
    ),
    Reading(
        "magic/monarque-sans-sa-carte",
        Is("rester monarque, garder titre, etre encore monarque", opposite="perdre titre|monarque"),
        about="monarque & detruire|mourir|exiler|quitter|sacrifier|tuer|renvoyer",
        unless="mourir|quitter@joueur",
        facts=seated,
        context=_CROWN + "creature|permanent|enchantement|artefact|devenir|donner|rendre|champ-de-bataille",
    ),
]
