"""Several jumps in one move, and the choice among captures."""

from typing import Any

from judge.engine import Verdict
from judge.questions.emergo.common import COUNTED_MEN, MEN, reading, size
from judge.questions.emergo.jumps import landing
from judge.questions.emergo.ownership import top_party
from judge.questions.emergo.sides import COLOURS, Sides
from judge.questions.emergo.situation import Situation
from judge.reader import UNSAID, Can, HowMany, Is, Must, Parse, Term, What

_CHAIN = (
    "rafle|meme-coup|simultane|saut|capturer|prise|coup|apres|entre|continuer|debut|devant|contact|revenir|direction,"
)
_U_TURN = "demi-tour, revenir arriere"
_MULTIPLES = {"simple": 1, "double": 2, "triple": 3}
_PICK = "choisir|jouer|capturer|faire"
_FREELY = "libre|n-importe|choix:question"


def _lengths(parse: Parse) -> list[tuple[Term, int]]:
    """How many men each capture mentioned takes."""
    sides = Sides(parse)
    heights = [size(match.head) for match in parse.find("pile")]
    parse.use(*heights)
    found = []
    for term in parse.scene.terms:
        before = term.next(-1, "un", "seulement", "en", "seul")
        follows_a_verb = before is not None and (before.concept in ("capturer", "faire", "de", "a") or before.is_modal)
        is_length = term.concept in ("pion", "nombre", "saut", "fois", *COLOURS) or "elide" in term.flags
        if term.concept in _MULTIPLES:
            found.append((term, _MULTIPLES[term.concept]))
        elif is_length and term.count and term not in heights and term not in parse.used:
            if "defini" in term.flags or (term.beside(-1) == "des" and term.concept == "nombre"):
                parse.use(term)  # "Laquelle des deux".
            elif term.is_counted or (follows_a_verb and term.beside(1) != "de"):
                if term.beside(-1) == "liberer":
                    parse.use(term)
                    continue
                if any(each.concept in ("liberer", "de-nouveau") for each in term.around(-1)) or not sides.is_hero(
                    sides.actor(term)
                ):
                    parse.refuse()
                found.append((term, term.count))
    parse.use(*(term for term, _ in found))
    return found


def _captures(parse: Parse) -> dict[str, Any]:
    Situation(parse).set_aside("hand", "entered")
    lengths = _lengths(parse)
    asked = [term for term, _ in lengths if _is_in_the_question(parse, term)]
    named = [number for term, number in lengths if term in asked]
    offered = [number for term, number in lengths if term not in asked]
    several = [
        match.head
        for match in parse.find("prise|rafle|capturer#")
        if (match.number or 0) > 1 and "elide" not in match.head.flags
    ]
    parse.use(*several)
    announced = max((term.count or 0 for term in several if "question" not in term.flags), default=0)
    if (
        len(offered) == 1
        and announced
        and (parse.take("chaque|egal") or ("pluriel" in several[0].flags and several[0].beside(1) in ("de", "a")))
    ):
        offered *= announced
    if parse.take("a-la-place:question") and len(named) == 2 and not offered:
        offered, named = named, named[:1]
    if len(named) > 1 or not (announced or len(lengths) > 1 or parse.find("plusieurs|choix|autre|aussi")):
        parse.refuse()
    if not lengths:
        return {} if not parse.find("egal") and parse.take(f"celui, {_FREELY}") else parse.refuse()
    chosen = named[0] if named else _unnamed_choice(parse, offered)
    others = list(offered)
    if chosen in others:
        others.remove(chosen)
    is_complete = others and len(others) + 1 >= announced
    is_beaten = chosen is not UNSAID and max(others, default=0) > chosen
    return {"prise-choisie": chosen, "autre-prise": max(others) if is_complete or is_beaten else UNSAID}


def _is_in_the_question(parse: Parse, length: Term) -> bool:
    """Also "celle qui en prend 4", and "il a mangé 3 pions… c'est légal ?"."""
    antecedent = length.clause.antecedent
    return length.clause is parse.head.clause or (antecedent is not None and antecedent.clause is parse.head.clause)


def _unnamed_choice(parse: Parse, offered: list[int]) -> Any:
    if parse.asked.ask.form != "whether" or parse.take("plus-grand|maximum:question"):
        if parse.asked.ask.form == "number":
            parse.answer_with(lambda _: max(offered))
        return max(offered)
    if (
        len(offered) == 2
        and min(offered) == 1
        and parse.take("choisir:question > pile, choisir:question > grand > pile")
        and parse.find("saut|fois=1 >> pile")
    ):
        return 1  # "Un seul saut sur une pile de 6…, je peux choisir la pile ?"
    if len(offered) == 2 and min(offered) == 1 and parse.take("jouer|de-jouer|faire|choisir:question > rafle"):
        return max(offered)
    is_free = parse.take(_FREELY) or (parse.head.concept == "choisir" and parse.head.next(1, "entre", "lequel") is None)
    return (
        min(offered)
        if is_free or parse.take("plus-petit:question") or len(offered) > 1 == len(set(offered))
        else UNSAID
    )


def _is_forced(verdict: Verdict) -> bool:
    return bool(verdict.answer and not verdict.outcome["free"])


def _second_jump(parse: Parse) -> dict[str, Any]:
    sides = Sides(parse)
    parse.use(*sides.introduction, *(size(match.head) for match in parse.find("pile")))
    if not parse.find("je|mon|elle|jaune|rouge, demi-tour, sommet|derriere") and parse.find("boucle|on, !demi-tour"):
        parse.refuse()  # The rule itself is asked for.
    parse.take("^2, pile^1, saut^1, fois=2, fois^2, fois=1, apres > saut*, seul > prise|saut")
    facts = {
        "demi-tour": parse.flag(_U_TURN),
        "case-derriere": landing(parse),
        "sommet-adverse": _is_enemy(parse, sides),
    }
    if parse.take("boucle") and facts["demi-tour"] is UNSAID:
        facts["demi-tour"] = False
    if parse.take("tour-precedent|tour-suivant"):
        facts["meme-coup"] = False
        if parse.find("seul > prise|saut"):
            facts |= {"case-derriere": "libre", "sommet-adverse": True}
        elif parse.take("case & vide"):
            facts["case-derriere"] = "libre"
    return facts


def _is_enemy(parse: Parse, sides: Sides) -> Any:
    """Whose man tops the stack now. A stack that is "toujours rouge" is still what it was when jumped."""
    if parse.find("encore > pion? > jaune|rouge|adverse*, encore > a > lui|adversaire"):
        top_party(parse, sides)
        parse.take("encore > pion|jaune|rouge*")
        return UNSAID if sides.my_colour and parse.find(f"encore > pion? > {sides.my_colour}") else True
    top = top_party(parse, sides) or ("moi" if parse.take("devenir >> moi|mien") else None)
    if top is None or (top in COLOURS and not sides.colour):
        return UNSAID
    parse.take("liberer")
    return not sides.is_hero(top)


def _chain(parse: Parse) -> dict[str, Any]:
    situation = Situation(parse)
    parse.take("saut^1, pion^1, prise^1, pion|saut^2, ^2, saut=1")
    if parse.find("capturer|sur >> meme > pile|pion") and not parse.find(_U_TURN):
        parse.refuse()
    facts = {"demi-tour": parse.flag(_U_TURN), "meme-piece": not parse.take("avec > autre > pile|pion")}
    onward = situation.can_capture()
    if parse.take("contact|devant"):
        behind = landing(parse)
        onward = UNSAID if behind is UNSAID else behind == "libre"
    elif onward is UNSAID:
        onward = True
    if facts["demi-tour"] is True and not parse.find("seul|seulement"):
        parse.refuse()
    return facts | {"autre-saut": onward}


def _in_moves(parse: Parse) -> dict[str, Any]:
    return {} if parse.find("coup|tour*:question") else parse.refuse()


_AGAIN = (
    "capturer de-nouveau, capturer fois=2, capturer fois^2, capturer demi-tour,"
    "faire demi-tour capturer? de-nouveau?, capturer encore, revenir arriere capturer?, revenir demi-tour capturer?"
)
_MAJORITY = (
    MEN + "~liberer, liberer rien|aucun?, liberer > nombre*, prisonnier*,"
    "non|prise|rafle|saut|capturer|choix|entre|ou|autre|chaque|egal|plusieurs|peut|coup|rien-d-autre|placement"
    "|tour|choisir|different|jouer|direction|supplementaire|consecutif, avec > pile=2,"
)

READINGS = [
    reading(
        "choix-de-la-capture",
        Can(f"{_PICK}, choix, libre"),
        Must(f"{_PICK}, celui, prise|rafle", answer=_is_forced),
        HowMany("capturer", unit="pion"),
        What("lequel|quel jouer|choisir|capturer?, quoi"),
        unless="adversaire > choisir, arreter",
        facts=_captures,
        context=_MAJORITY + f"{_FREELY}, lequel,",
    ),
    reading(
        "prise-majoritaire",
        Must(f"{_PICK} plus-grand|maximum, plus-grand", opposite=""),
        Is("plus-grand appliquer|compter, plus-grand > avoir, avoir > plus-grand"),
        Can("", opposite=f"{_PICK} plus-petit"),
        about="prise|rafle|capturer|plus-grand",
        unless="pile, prisonnier|liberer|egal",
        context="pion|prise|rafle|saut|capturer|choix|entre|plusieurs|placement|poser|main|peut|choisir|regle,prise|rafle|capturer=2,",
    ),
    reading(
        "captures-egales",
        Can("choisir, choix, jouer|faire|capturer libre|n-importe"),
        Must("", opposite=f"{_PICK} liberer, {_PICK} >> avec > pile, {_PICK} & liberer"),
        What("quoi, lequel choisir|jouer"),
        about="egal",
        unless="adversaire|il|lui",
        context="nombre=2 > plus-grand, nombre=1 & autre,"
        "pion|pile|prisonnier|prise|rafle|saut|capturer|entre|plusieurs|libre|n-importe|lequel"
        "|plus-grand|choix, prise|rafle|capturer=2,",
    ),
    reading(
        "resauter-une-pile",
        Is(_AGAIN),
        What("quoi & boucle"),
        about="de-nouveau|demi-tour|meme|boucle, fois=2, fois^2, arriere & capturer|rafle|saut",
        unless="autre > pile|pion, main, capturer:passif:question:-epithete",
        facts=_second_jump,
        context=MEN + _CHAIN + "meme|de-nouveau|tour|sommet, case > debut vide,",
    ),
    reading(
        "sauter-deux-fois",
        Can("capturer fois=2 meme, capturer plusieurs fois meme, capturer pion=2 meme, capturer de-nouveau"),
        about="boucle, !demi-tour, meme > pile|pion & on",
        unless="sommet|derriere|encore, je & de-nouveau, mon",
        context="pion|pile|meme|rafle|meme-coup|coup|boucle|capturer|simultane, !demi-tour,",
    ),
    reading(
        "demi-tour",
        Can("demi-tour capturer|revenir|jouer|vider? de-nouveau?"),
        unless="tour-precedent|tour-suivant|boucle|virage, deplacer",
        context=COUNTED_MEN
        + _CHAIN
        + "meme|de-nouveau|plus|vider|vide|chaque|cote|sommet|supplementaire|derriere, saut|fois*,",
    ),
    reading(
        "changer-de-direction",
        Can("virage"),
        about="rafle|saut|capturer, saut*",
        context=MEN + _CHAIN + "autre|virage, saut*, !demi-tour,",
    ),
    reading(
        "repasser-par-une-case",
        Can("revenir|finir|passer case debut|meme, revenir fois=2 en-pile"),
        about="rafle|boucle",
        context="pion|pile|rafle|boucle|apres|capturer|meme-coup, fois*, !demi-tour,",
    ),
    reading(
        "moment-de-la-prise",
        Is(
            "attendre fin capturer?, capturer fin",
            opposite="capturer tout-de-suite, capturer chaque, capturer au-fur-et-a-mesure",
        ),
        about="rafle",
        context="pion|saut|capturer|coup|chaque, !attendre fin,",
    ),
    reading(
        "continuer-la-rafle",
        Must("continuer, finir rafle, capturer de-nouveau|encore|aussi"),
        Can("", opposite="arreter"),
        Is("", opposite="arreter|finir coup|rafle|tour, finir:passif"),
        What("quoi & revenir|apres|demi-tour"),
        about="rafle, capturer:passe, apres > saut|prise|capturer*, continuer capturer, faire:passe saut*",
        unless="boucle, poser:question, main, deplacer",
        facts=_chain,
        context=MEN
        + _CHAIN
        + "poser > en-prise, proposer|sommet|autre|de-nouveau|centre|peut|meme|fin|jusqu-a|avant|en-prise|perdre"
        "|tour|plusieurs,",
    ),
    reading(
        "continuer-la-rafle",
        Can("continuer|capturer >> avec > autre > pile|pion, saut* >> avec > autre"),
        about="rafle|continuer",
        defaults={"autre-saut": True, "meme-piece": False},
        context=MEN + _CHAIN + "prochain,",
    ),
    reading(
        "rafle-en-un-coup",
        Is("rafle compter? seulement? coup|tour=1, compter seulement? coup|tour=1 & rafle"),
        HowMany("rafle compter?", unit="coup|tour", answer=lambda verdict: int(verdict.answer or 0)),
        facts=_in_moves,
        context="saut|pion*,",
    ),
    reading(
        "plus-longue-rafle",
        HowMany("maximum pion capturer?", unit="pion"),
        about="rafle|meme-coup*",
        unless="je|mon|pile",
        context="capturer|peut,",
    ),
]
