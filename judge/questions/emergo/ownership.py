"""Whose a stack is."""

from typing import Any

from judge.questions.emergo.common import COUNTED_MEN, reading
from judge.questions.emergo.sides import COLOURS, Sides, names_a_player, other_colour
from judge.reader import UNSAID, Is, Parse, Term, What

_OWNS = (
    "jaune|rouge & qui > jouer|deplacer|appartenir, appartenir, jouer|deplacer pile, cela > jouer|deplacer,"
    "etre|avoir|devenir|compter >> moi|lui|jaune|rouge|adversaire|mien|sien, revenir"
)
_OWNER_CONTEXT = COUNTED_MEN + "compter|sous|sommet|plus-grand|plus|centre|tous|autre|coiffer|appartenir,"


def top_piece(parse: Parse) -> Term | None:
    """The colour, or the man, that is said to be on top."""
    men = "jaune|rouge|adverse|mien|sien|pion"
    found = parse.find(
        f"{men}* > sommet, {men}* > poser? > sur >> {men}*, {men}* > coiffer:-passif:-epithete,"
        f"{men}:-question & qui > coiffer,sommet > pion? > jaune|rouge|adverse|mien|moi|lui*,"
        f"coiffer > de|par > pion? > {men}*,sous > un > pion > jaune|rouge|adverse*"
    )
    for match in found:
        parse.use(*match.terms)
    tops = [
        next(term for term in (m.terms[::-1] if m.head.concept in ("sommet", "coiffer", "sous") else m.terms))
        for m in found
    ]
    tops = [term for term in tops if not (term.concept == "pion" and term.beside(1) in (*COLOURS, "adverse"))]
    ahead = [match.head for match in found if match.head in tops]
    return next(iter(ahead or tops), None)


def top_party(parse: Parse, sides: Sides) -> str | None:
    top = top_piece(parse)
    if top is None or top.concept in COLOURS:
        return top.concept if top else None
    return {"adverse": "lui", "sien": "lui", "lui": "lui", "mien": "moi", "moi": "moi"}.get(top.concept) or sides.whose(
        top
    )


def claiming_party(parse: Parse, sides: Sides) -> str | None:
    for term in parse.scene.focus[0].terms:
        if term.concept in ("je", "moi", "me", "mien"):
            return "moi"
        if (
            term.concept in COLOURS
            and (names_a_player(term) or term.beside(-1) == "pile")
            and term.beside(1) != "sommet"
        ):
            return term.concept
        if term.concept in ("adversaire", "lui", "sien"):
            return "lui"
    return None


def _ownership(parse: Parse) -> dict[str, Any]:
    sides = Sides(parse)
    parse.use(*sides.introduction)
    mine = sides.my_colour
    colours = {"moi": mine, "lui": mine and other_colour(mine), "jaune": "jaune", "rouge": "rouge"}
    claimant, top = claiming_party(parse, sides), top_party(parse, sides)
    if claimant is None or (top and not colours[top]) or (top is None and not colours[claimant]):
        parse.refuse()
    return {"joueur": colours[claimant] or UNSAID, "sommet": colours[top] if top else UNSAID}


def _control(parse: Parse) -> dict[str, Any]:
    sides = Sides(parse)
    claimant, top = claiming_party(parse, sides), top_party(parse, sides)
    if claimant not in ("moi", "lui") or top in COLOURS or sides.my_colour:
        parse.refuse()
    return {"sommet-au-joueur": top == claimant if top else UNSAID}


def _top_colour(parse: Parse) -> Any:
    top = top_party(parse, Sides(parse))
    return top if top in COLOURS else parse.refuse()


READINGS = [
    reading(
        "proprietaire-de-la-pile",
        Is(_OWNS),
        about="pile|sommet|sur",
        unless="capturer",
        facts=_ownership,
        context=_OWNER_CONTEXT,
    ),
    reading(
        "proprietaire-de-la-pile",
        What("lequel appartenir|jouer|deplacer?"),
        about="pile|sommet|sur",
        facts=lambda parse: dict.fromkeys(("joueur", "sommet"), _top_colour(parse)),
        context=_OWNER_CONTEXT,
    ),
    reading(
        "controler-une-pile",
        Is(_OWNS),
        about="sommet|sous|coiffer",
        unless="capturer",
        facts=_control,
        context=_OWNER_CONTEXT,
    ),
]
