"""One jump: whether it exists, and what it takes."""

from typing import Any

from judge.questions.emergo.common import COUNTED_MEN, MEN, reading, size
from judge.questions.emergo.hands import says_left
from judge.questions.emergo.ownership import claiming_party, top_piece
from judge.questions.emergo.sides import COLOURS, Sides, other_colour
from judge.reader import UNSAID, Can, HowMany, Is, Parse, Term, What

_LANDING = {
    "libre": "derriere vide, derriere > !occupe, rien > derriere, personne > derriere, case > vide > apres",
    "occupee": "derriere occupe, derriere > prise, derriere > !vide, autre > pion|pile > derriere,"
    "avoir > un > pion|pile > derriere",
    "hors-plateau": "hors-plateau, !case > derriere",
}
_STACKS = (
    "boucle|meme|passer|shadow|devant|vide|derriere|pion|pile|jaune|rouge|prisonnier|case|hauteur|different|tour"
    "|coup|meme-coup|simultane|rafle|contact,"
)


def landing(parse: Parse) -> Any:
    return parse.choice(_LANDING)


def _object(verb: Term) -> Term | None:
    skipped = (
        "un",
        "le",
        "son",
        "mon",
        "ce",
        "de",
        "des",
        "sommet",
        "autre",
        "meme",
        "seulement",
        "fois",
        "ensuite",
        "grand",
    )
    return verb.next(1, *skipped)


def jumped_stacks(parse: Parse) -> list[Term]:
    verbs = [match.head for match in parse.find("capturer:-passif, saut")]
    return [
        term
        for term in parse.scene.terms
        if term.concept == "pile"
        and any(v.index < term.index for v in verbs)
        and term.flags.isdisjoint(("question", "elide"))
    ]


def _jumps(parse: Parse) -> Any:
    """One for each "fois", each jump, each stack jumped, or each man taken."""
    stacks = jumped_stacks(parse)
    parse.use(*map(size, stacks))
    times = [] if parse.find("fois=1 > chaque") else parse.take("fois#")
    if times:
        return (
            times[0].number
            if len(times) == 1 and len(stacks) < 2 and not any(s.is_counted for s in stacks)
            else parse.refuse()
        )
    if parse.take("saut|fois=1 > chaque") and (each := parse.take("pile#:-elide:-article")):
        parse.take("pile|pion|nombre*:-question, grand")
        return each[0].number
    if counted := [match for match in parse.find("saut#") if not match.head.negated]:
        parse.take("pile*")
        return parse.number("saut#") if len(counted) == 1 else parse.refuse()
    if any("pluriel" in stack.flags and not stack.count for stack in stacks):
        return UNSAID
    if any(stack.is_counted for stack in stacks):
        parse.use(
            *(
                term
                for term in parse.scene.terms
                if term.index > stacks[0].index
                and "question" not in term.flags
                and term.concept in ("pion", "nombre", "pile", *COLOURS)
            )
        )
    men = []
    for match in parse.find("capturer:-question, prise|rafle"):
        term = (
            size(match.head) if match.head.concept != "capturer" or "nom" in match.head.flags else _object(match.head)
        )
        if term and term.concept in ("pion", "nombre", *COLOURS) and term.count:
            men.append(term)
    if stacks or men:  # "…, puis un pion isolé."
        listed = [
            match.terms[-1] for match in parse.find("puis|et > pion#:-question") if not match.head.clause.has_verb
        ]
        men += [term for term in listed if term not in men and term.index > min(each.index for each in stacks + men)]
        if parse.find("pile|nombre* > et > un > pion:-question") and not listed:
            parse.refuse()
    parse.use(*men)
    if not men and not stacks and parse.find("en > capturer > un > autre"):
        return 1
    if len(stacks) < 2 and not men and parse.find("rafle") and not any(stack.is_counted for stack in stacks):
        return UNSAID
    if men and stacks and not parse.find("puis"):
        parse.refuse()
    return sum(term.count or 1 for term in [*stacks, *men]) or UNSAID


def _taken(parse: Parse) -> dict[str, Any]:
    jumps = _jumps(parse)
    asked = [match.head for match in parse.find("capturer:question >> pile")]
    if jumps is UNSAID and asked and not parse.find("rafle|saut, pile:pluriel"):
        jumps = 1
    parse.use(*(size(match.head) for match in parse.find("pile|shadow")))
    if parse.head.concept == "prisonnier" and parse.find("prisonnier:-question, elle|pile:question"):
        parse.refuse()
    return {"sauts": jumps}


def _growth(parse: Parse) -> dict[str, Any]:
    first = next((term for term in parse.scene.terms if term.concept in ("capturer", "saut", "prise", "rafle")), None)
    if first is None or says_left(parse, parse.head) or "passif" in first.flags:
        parse.refuse()
    pieces = [
        term for term in parse.scene.terms if term.index < first.index and term.concept in ("pile", "pion", "shadow")
    ]
    mover = next((term for term in pieces if term.concept != "pion"), pieces[0] if pieces else None)
    mover = mover or next((match.terms[1] for match in parse.find("avec > pile|pion")), None)
    if mover is None:
        return {"pions-captures": _jumps(parse)}
    stated = size(mover) or next((term for term in pieces if term.is_counted and term.beside(1) == "dans"), None)
    parse.use(stated, mover if mover.count == 1 else None)
    if any(
        stack is not mover and Sides(parse).whose(stack) not in (None, Sides(parse).whose(mover))
        for stack in [m.head for m in parse.find("pile:question")]
    ):
        parse.refuse()
    height = stated.count if stated else 1 if mover.concept == "pion" else UNSAID
    return {
        "hauteur": height,
        "pions-captures": _jumps(parse) if mover.index < first.index else _men_before(parse, mover),
    }


def _men_before(parse: Parse, mover: Term) -> Any:
    """ "Je capture 2 pions avec ma pile de 3"."""
    men = [match for match in parse.find("capturer > pion|saut|jaune|rouge#") if match.terms[1].index < mover.index]
    parse.use(*(match.terms[1] for match in men[:1]))
    return men[0].number if men else UNSAID


def _remainder(parse: Parse) -> dict[str, Any]:
    stacks = [match.head for match in parse.find("pile|shadow") if size(match.head)]
    passive = parse.find("capturer:passif, cela > capturer")
    jumped = stacks if passive else [stack for stack in stacks if stack in jumped_stacks(parse)]
    if len(jumped) != 1 or not (passive or says_left(parse, parse.head)):
        parse.refuse()
    parse.use(*map(size, stacks))
    times = parse.number("fois#")
    return {"hauteur": getattr(size(jumped[0]), "count", UNSAID), "sauts": 1 if times is UNSAID else times}


def _guards(parse: Parse) -> dict[str, Any]:
    """The enemy men above the prisoners, in "un rouge sur trois jaunes"."""
    sides, top = Sides(parse), top_piece(parse)
    parse.use(*sides.introduction)
    if top and top.concept == sides.my_colour:
        parse.refuse()
    jumper = sides.actor(parse.find("capturer")[0].head)
    claimant = claiming_party(parse, sides) if parse.head.concept != "liberer" else None
    by_colour = jumper in COLOURS and top and top.concept == other_colour(jumper) and claimant in (None, jumper)
    if not by_colour and (jumper != "moi" or claimant not in (None, "moi", sides.my_colour)):
        parse.refuse()
    bearer = top if top is None or top.count or top.beside(-1) != "pion" else top.next(-1)
    is_single = top is not None and "pluriel" not in top.flags and top.beside(-1, "pion") in ("seul", "le", "un")
    parse.take("pion|jaune|rouge|prisonnier|nombre*")
    guards = bearer.count if bearer and bearer.count else 1 if is_single else UNSAID
    if not parse.find("sur|sous|coiffer|prisonnier|seul, sommet >> jaune|rouge|pion#"):
        guards = UNSAID  # "Le rouge du dessus" does not say what is under it.
    return {"pions-adverses": guards, "sauts": parse.number("fois#")}


def _jump(parse: Parse) -> dict[str, Any]:
    facts = {"case-derriere": landing(parse)}
    if parse.take("capturer >> mon > propre? > pion|pile*") and not parse.find("avec > mon"):
        if Sides(parse).hero != "moi" or "passif" in parse.head.flags:
            parse.refuse()
        facts["sommet-adverse"] = False
    if parse.take("capturer >> propre > pion|pile"):
        facts["sommet-adverse"] = False
    if parse.take("capturer:question > nombre=2 >> saut=1") and parse.take("pion|pile=2 & contact"):
        parse.take("derriere > autre, case vide apres")
        return {"case-derriere": "occupee"}
    if parse.take("loin, a > case=2, a > case=3, a > case=4"):
        facts["voisine"] = False
    if parse.take("capturer >> pion|pile=2 >> simultane|consecutif|contact") and parse.find("consecutif|contact"):
        facts["case-derriere"] = "occupee"
    parse.use(*(size(match.head) for match in parse.find("pile")))
    parse.take("pile > voisine > de > pion*")
    return (
        facts
        if any(value is not UNSAID for value in facts.values()) or parse.find("contact|voisine")
        else parse.refuse()
    )


def _any_height(parse: Parse) -> dict[str, Any]:
    parse.use(*(size(match.head) for match in parse.find("pile")))
    return {}


def _guards_to_take(parse: Parse) -> dict[str, Any]:
    top = top_piece(parse)
    bearer = top.next(-1) if top and not top.count and top.beside(-1) == "pion" else top
    parse.take("pion|jaune|rouge|prisonnier|nombre*")
    return {"pions-adverses": bearer.count if bearer and bearer.count else UNSAID}


READINGS = [
    reading(
        "pions-captures",
        HowMany("capturer, combien > pion? > capturer, donner prisonnier, prisonnier", unit="pion|prisonnier"),
        unless="prise, choix|ou, maximum, pile:question > faire|compter|avoir",
        facts=_taken,
        context=_STACKS + "capturer|saut|sommet, !demi-tour, seul > saut & demi-tour repartir|revenir?,",
    ),
    reading(
        "hauteur-apres-capture",
        HowMany(
            "hauteur compter?, compter, finir en-pile, donner pile, pile devenir?, elle > faire|avoir,"
            "elle > etre, lui > faire,faire|avoir > elle",
            unit="pion",
        ),
        unless="capturer:question:-nom:-passe, choix|ou",
        facts=_growth,
        context=_STACKS + "capturer|saut|prise|apres|fin|autre|shadow|en-pile,",
    ),
    reading(
        "reste-de-la-pile",
        HowMany("combien compter?", unit="pion"),
        unless="main, capturer:question:-nom:-passe, sous|prisonnier|rafle",
        facts=_remainder,
        context="pion|pile|shadow|jaune|rouge|case|hauteur|capturer|apres|saut|sommet,",
    ),
    reading(
        "prendre-toute-la-pile",
        Is(
            "capturer tous, rafle > tous > pile, capturer >> pile simultane",
            opposite="capturer seulement sommet, capturer seulement pion=1",
        ),
        Is("", opposite="capturer > pion > sommet, seul pion sommet capturer"),
        What("quoi & capturer > fois? > pile"),
        about="pile",
        unless="rafle:-question, fois=2, fois=3, tous > pile:pluriel, tous > direction, pile:pluriel, sur|coiffer",
        context=COUNTED_MEN + "capturer|sous|sommet|saut|simultane|autre, fois=1,",
    ),
    reading(
        "place-du-pion-capture",
        Is("poser|aller|passer|deplacer|etre sous", opposite="poser|aller|passer|deplacer sommet|sur"),
        What("poser|aller|passer lequel pion, quoi > a|de|du > pion, quoi > devenir > pion"),
        about="pion >> capturer:passif, que >> capturer & pion, pion > capturer, prisonnier, capturer > pion & quoi",
        unless="sur > case|plateau, liberer|laisser",
        context="revenir > derriere, pion|pile|jaune|rouge|capturer|nouveau|autre|tous|sous, prisonnier*, nombre=1,",
    ),
    reading(
        "sommet-decide",
        Is("sommet & choisir|compter|dire|donner", opposite="sous|plus-grand & choisir|compter|dire|donner"),
        What("choisir|compter|dire lequel|quel"),
        What("lequel appartenir|etre pile"),
        about="appartenir, lequel, camp",
        context="pion|pile|lequel|appartenir|tous,",
    ),
    reading(
        "separer-une-pile", Is("", opposite="suivre prisonnier"), about="deplacer|capturer", context="pile|sous|pion,"
    ),
    reading("pile-change-de-camp", Can("changer camp|appartenir pile"), context="pile"),
    reading(
        "liberer-des-prisonniers",
        Is(
            "liberer, devenir|avoir|etre|revenir|appartenir >> moi|mien, me > revenir|appartenir,"
            "capturer de-nouveau appartenir"
        ),
        What("quoi & sur|coiffer|sommet & devenir?"),
        about="capturer",
        unless="main",
        facts=_guards,
        context=_STACKS + "apres > saut, tous > pion, pile=2:question,sous|sommet|coiffer|de-nouveau|vide|capturer,",
    ),
    reading(
        "saut-possible",
        Can("capturer"),
        unless="capturer:passe",
        facts=_jump,
        context=MEN
        + "contact|voisine|devant|bord|saut|finir|revenir|comme|pouvoir-special|deplacer|plus, revenir > sommet,"
        "case vide entre,",
    ),
    reading(
        "avantage-de-la-hauteur",
        Can("", opposite="capturer >> pile"),
        Is("en-trop > grand capturer?"),
        about="en-trop > grand, pion > seul|isole, seul > pion, pile > plus-grand, plus-petit,"
        "pile > capturer > pile*,pion > capturer > pile, pile > nombre* > capturer",
        unless="capturer >> mon, tous, peut capturer:passif",
        facts=_any_height,
        context="pion|pile|jaune|rouge|plus-grand|plus-petit|hauteur,",
    ),
    reading(
        "separer-une-pile",
        Can(
            "separer, changer ordre, deplacer|jouer seulement sommet, seulement deplacer|jouer sommet,"
            "laisser prisonnier|sous, en > laisser > pion*, deplacer partie > pile"
        ),
        about="pile",
        unless="shadow",
        context=COUNTED_MEN + "ordre|deplacer|sommet|laisser|sous|separer, case > debut,",
    ),
    reading(
        "sauts-pour-liberer",
        HowMany("capturer fois? & pour > liberer", unit="fois|saut"),
        facts=_guards_to_take,
        context=_STACKS + "sous|sommet|coiffer,",
    ),
]
