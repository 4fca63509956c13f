"""The men, the boards, who starts and where."""

from typing import Any

from judge.questions.emergo.common import BOARD, COUNTED_MEN, MEN, PLACES, TURN, reading, whatever
from judge.questions.emergo.sides import Sides
from judge.questions.emergo.situation import Situation
from judge.reader import UNSAID, Can, HowMany, Is, Must, Parse, What

_ENTER = "poser|jouer|commencer|repondre|aller|choisir"
_HOLD = "commencer|jouer|recevoir|compter|sortir|poser|donner|capturer"
_FIRST = "pion|coup|poser|tour^1"


def _colour(parse: Parse) -> Any:
    sides = Sides(parse)
    parse.use(*sides.introduction)
    return sides.colour or UNSAID


def _is_first_move(parse: Parse) -> Any:
    """Red's first man is not the first of the game."""
    situation = Situation(parse)
    sides, first = situation.sides, parse.take(f"{_FIRST}, premier, debut")
    openers = [match.head for match in parse.take("commencer")]
    others = [match.head for match in parse.take("poser|jouer:passe")]
    if situation.get("capture") is True or situation.get("exposed") is True:
        parse.refuse()
    if sides.colour == "rouge" or others or not all(sides.is_hero(sides.actor(verb)) for verb in openers):
        # An opening next to the centre could make it a forbidden cell.
        return parse.refuse() if parse.find("contact|voisine") else False
    if parse.take("pion|coup^2, pion|coup^3, second"):
        return False
    is_of_the_game = (
        sides.colour == "jaune" or sides.hero == "on" or parse.find("tous > pion|coup^1, pion|coup^1 > partie")
    )
    return True if openers or (first and is_of_the_game) else UNSAID


def _is_yellows_first(parse: Parse) -> dict[str, Any]:
    if _is_first_move(parse) is not True:
        parse.refuse()
    return {}


def _spot(parse: Parse) -> dict[str, Any]:
    """On the rim the two boards differ, so neither is assumed."""
    facts = parse.read({**BOARD, "emplacement": {"coin": "coin", "bord": "bord, bord & sauf > coin"}})
    return {"plateau": None} | facts if facts.get("emplacement") == "bord" else facts


def _per_player(parse: Parse) -> dict[str, Any]:
    """Not how many are left, entered, captured or stacked during a game."""
    acts = [match.head for match in parse.find("poser|capturer|donner")]
    if any(verb.beside(-1) != "a" and verb.word != "prendre" for verb in acts):
        parse.refuse()
    return {}


READINGS = [
    reading(
        "premier-joueur",
        Is("jaune|rouge & qui > commencer, jaune|rouge & qui > jouer|poser > premier"),
        Is("commencer", opposite="jouer|poser|commencer second"),
        Is(
            f"jouer|poser|commencer|etre premier, jouer|poser|faire|avoir {_FIRST}, coup^1 revenir, premier",
            opposite="second",
        ),
        facts={"joueur": _colour},
        unless="centre|e-cinq|coin|bord|capturer:question, jaune:question & rouge:question,"
        "commencer > par|avec|sur|dans|a",
        context="capturer:passe > jaune|rouge, pion|jaune|rouge|debut|jouer|poser|commencer|premier|choisir,"
        "coup|pion^1,",
    ),
    reading(
        "premier-joueur",
        What(f"commencer lequel|quel, jouer|poser|commencer lequel|quel premier, jouer|poser lequel|quel {_FIRST}"),
        unless="commencer >> lequel, case, pion:question quel, poser >> lequel",
        defaults={"joueur": "jaune"},
        context="jaune|rouge|ou|debut|entre|poser|jouer|premier,",
    ),
    reading(
        "pions-au-depart",
        HowMany(f"pion {_HOLD}?", unit="pion"),
        about="chaque|tout-le-monde, par > joueur|camp, joueur, pion > jaune|rouge, debut|commencer",
        unless="total, en-jeu, par > tour|coup, tour, pile",
        facts=_per_player,
        context="debut|commencer|jouer|main|jaune|rouge|avant|recevoir|poser,",
    ),
    reading(
        "pions-en-tout",
        HowMany(f"pion {_HOLD}?", unit="pion"),
        about="total",
        unless="chaque, joueur, je > avoir, en-jeu, jaune|rouge, pile",
        facts=_per_player,
        context="debut|jouer|simultane|fusionner, camp=2,",
    ),
    reading(
        "meme-nombre-de-pions",
        Is("egal pion commencer?", opposite="pion supplementaire|en-moins commencer?"),
        about="debut|commencer|joueur, camp*, jaune & rouge",
        unless="je, en-jeu",
        context="debut|commencer|jaune|rouge|chaque|main, camp|joueur=2,",
    ),
    reading(
        "plateau-vide",
        Is(
            "vide plateau|hexagone|carre commencer?, tous pion hors-plateau|main commencer?",
            opposite="pion en-jeu commencer?",
        ),
        about="debut|commencer, avant > coup^1",
        context="debut|poser:passif,",
    ),
    reading(
        "nombre-de-joueurs",
        HowMany("joueur jouer?, combien > jouer, jouer > combien, jouer > nombre*", unit="joueur"),
        about="emergo",
        unless="je",
        context="jouer",
    ),
    reading(
        "nombre-de-cases",
        HowMany("case compter|jouer?", unit="case"),
        about="plateau|hexagone|carre|en-jeu|emergo",
        facts=BOARD,
        context="hauteur|jouer|compter,",
    ),
    reading(
        "cases-par-cote",
        HowMany("case compter?, combien compter?", unit="case"),
        about="cote|lateral, chez & hexagone",
        unless="carre",
        context="chaque|bord|hauteur|compter,",
    ),
    reading(
        "nombre-de-directions",
        HowMany("direction deplacer|jouer|capturer?", unit="direction"),
        HowMany("voisine compter?", unit="voisine|case"),
        facts=BOARD,
        context="pion|pile|case|centre|deplacer|capturer|ou|different|peut|maximum,",
    ),
    reading(
        "cases-du-premier-pion",
        HowMany(f"case {_ENTER}?", unit="case"),
        HowMany("combien > coup^1"),
        about=f"{_FIRST}, commencer",
        facts=lambda parse: _is_yellows_first(parse) | parse.read(BOARD),
        context="libre|choix|entre|jaune|tous|sure|peut|poser|pion|different,",
    ),
    reading(
        "poser-au-centre",
        Can(f"{_ENTER} centre|d-quatre|e-cinq, centre|d-quatre|e-cinq"),
        about=f"{_FIRST}, commencer|repondre|premier|debut|second, pion|coup^2",
        unless="d-quatre & carre, contact, voisine, pile|shadow:question > deplacer",
        facts={**BOARD, "premier-coup": _is_first_move},
        context=MEN + "tous|coin|bord|vide|poser|jouer|debut, e-cinq & centre,",
    ),
    reading(
        "poser-au-centre",
        Can(f"{_ENTER} n-importe|partout|libre"),
        facts=lambda parse: _is_yellows_first(parse) | parse.read(BOARD),
        defaults={"premier-coup": True},
        context=MEN + "tous|vide|poser|jouer|centre,",
    ),
    reading(
        "ouvrir-hors-du-centre",
        Can(f"{_ENTER} coin|bord"),
        Must("", opposite=f"{_ENTER} centre"),
        facts=_is_yellows_first,
        context=MEN + "tous|vide|poser|jouer, coup^1,",
    ),
    reading(
        "capture-au-bord",
        Can("capturer:passif, en-prise", opposite="imprenable"),
        Can("capturer >> pion|pile >> coin|bord, cela > capturer & pion|pile >> coin|bord"),
        unless="centre, capturer:passe",
        facts=_spot,
        about="coin|bord",
        context=MEN + "poser:passif, tous > case, bord & !coin",
    ),
    reading(
        "cases-imprenables",
        HowMany("case imprenable poser|capturer?, case sure ou? !peut capturer", unit="case"),
        facts=BOARD,
        context="pion|pile|tous|capturer,",
    ),
    reading(
        "retour-en-main",
        Can("revenir|poser main, capturer de-nouveau? >> main"),
        unless="poser >> de > main, poser >> pion >> main, capturer >> avec|avoir, capturer >> pion# >> main",
        context="pour > poser, a-la-place > jouer, pion|prisonnier|jaune|rouge|liberer|tour|de-nouveau,"
        "capturer|poser:passif, capturer:passe,",
    ),
    reading(
        "sortie-du-plateau",
        Is(
            "sortir plateau|en-jeu & pion, sortir pion|prisonnier plateau|en-jeu|partie,"
            "capturer:passif >> en-jeu|partie pion|prisonnier",
            opposite="pion|prisonnier avoir >> en-jeu",
        ),
        about="capturer|prisonnier",
        unless="combien, pion=1:article, pile",
        context="pion|capturer|tous|jusqu-a|fin,",
    ),
    reading(
        "passer-son-tour",
        Can("passer refuser?"),
        Must("", opposite="jouer"),
        unless="passer > par|sur|sous|a|dans|sommet,"
        "jouer >> pion|pile|prise|saut|rafle|shadow|centre|case|celui|premier|second,cela > jouer,"
        "jouer & ~coup=0, jouer & bloque, jouer >> jaune|rouge",
        facts=whatever(*TURN),
        context=COUNTED_MEN + PLACES + "fin|deplacer:-question, ~bloque, coup > peut,"
        "perdre|tour|coup|chaque|refuser|a-la-place|placement|rejouer|tous,",
    ),
]
