"""Running out of cards; scry, surveil and mill."""

from typing import Any

from judge.questions.magic.game import ledger
from judge.questions.magic.game.families import CAUSES, LOSING, STAYING, STORY, TABLE
from judge.questions.magic.game.life import loser
from judge.questions.magic.table import players
from judge.reader import ME, THEM, UNSAID, Can, HowMany, Is, Must, Parse, Reading, Term, What

_ACTIONS = {"piocher": "piocher", "meuler": "meuler", "exiler": "exiler", "reveler": "reveler"}
_ACTIONS |= {"regarder": "reveler", "regard": "reveler", "surveiller": "reveler"}
_ELSEWHERE = ("main", "cimetiere", "exil", "champ-de-bataille")
_PILE = "bibliotheque|deck"
_EMPTY = (
    f"{_PILE} vide|epuiser|vider, {_PILE} > ~nombre=0, !{_PILE}, rien {_PILE}, plus > {_PILE}, plus > carte=1 {_PILE},"
    f"meuler|exiler > tous > {_PILE}"
)
_CONTEXT = (
    STORY + CAUSES + TABLE + f"{_PILE}, coup|dessus|avant|apres|meme|tour|ce-tour|pile, finir:passif, arriver|passer,"
    "troll-a-deux-tetes|equipe,"
)


def _counts(parse: Parse) -> tuple[list[Term], list[tuple[Term, Term]]]:
    """The sizes of the library, and each number of cards with the verb that takes them."""
    sizes, taken = [], []
    for term in parse.scene.terms:
        is_number = term.count is not None or term.negated or "inconnu" in term.flags
        if term.concept not in ("carte", "nombre", "x") or term in parse.used or not (is_number or term.concept == "x"):
            continue
        verb = ledger.verb_of(parse, term)
        is_left = term.beside(-1, "un", "seul", "seulement") == "avec" or (term.negated and term.concept == "carte")
        if verb and verb.concept in _ACTIONS and not is_left:
            taken.append((term, verb))
        elif term.beside(1, "en", "dans", "mon", "son") == "main" and term.count:
            parse.use(term, term.next(1, "en", "dans", "mon", "son"))
        elif term.concept == "carte" and term.beside(1, "en", "dans", "de", "a", "mon", "son", "le") not in _ELSEWHERE:
            sizes.append(term)
    return sizes, taken


def _amount(term: Term) -> int | None:
    return None if "inconnu" in term.flags or (term.concept == "x" and term.count is None) else term.count or 0


def _size(parse: Parse, sizes: list[Term]) -> Any:
    parse.use(*sizes)
    parse.take("rester:-question, compter|contenir:-question")
    found = {_amount(term) for term in sizes} | {0 for _ in parse.take(_EMPTY)}
    if len(found) > 1:
        parse.refuse()
    return found.pop() if found else UNSAID


def _whose(parse: Parse, terms: list[Term]) -> set[str | None]:
    piles = {match.head.who for match in parse.find(f"{_PILE}:possede")}
    terms = [term for term in terms if term.beside(-1, "seulement") != "rester"]
    return piles | ({ledger.concerned(term, ledger.verb_of(parse, term)) for term in terms} & {ME, THEM})


def _decking(parse: Parse) -> dict[str, Any]:
    count = players(parse)
    parse.take("plus > carte=1")
    sizes, taken = _counts(parse)
    owners = _whose(parse, [*sizes, *(match.head for match in parse.find(f"~{_PILE}:-possede"))])
    drawers = {ledger.concerned(verb, verb) for _, verb in taken if verb.concept == "piocher"} & {ME, THEM}
    subject = parse.head.clause.subject
    named = (subject and subject.is_player) or parse.head.clause.has("me", "moi", "lui", "cela", "adversaire")
    asked = {loser(parse)} if parse.asked.ask.form == "whether" and named else set()
    if parse.head.concept == "gagner":
        if count not in (2, UNSAID) or parse.find("multijoueur|commander") or not (asked and owners):
            parse.refuse()
        asked = {ledger.OTHER[who] for who in asked}
    if len(owners | drawers | asked) > 1 or not (parse.find(f"~{_PILE}") or (sizes and taken)):
        parse.refuse()
    for who in (ME, THEM):
        if ((life := ledger.account(parse, who, "pv")).end or 0) > 0 and not life.changes:
            parse.use(*(entry.term for entry in life.entries if entry.term.concept == "pv"))
    size = _size(parse, sizes)
    parse.use(
        *(match.head for match in parse.find("pv#") if (match.number or 0) > 0 and match.head.beside(-1) == "avec")
    )
    if not taken and size is UNSAID and parse.take("piocher >> tous? dernier carte"):
        is_all = len(parse.find("piocher")) == 1 and not parse.find("tour-suivant|prochain")
        parse.take("etape-de-pioche")
        return {"bibliotheque": 1, "cartes-demandees": 1} if is_all else parse.refuse()
    parse.use(*(term for pair in taken for term in pair if not pair[1].negated))
    return _demand(parse, size, taken)


def _demand(parse: Parse, size: Any, taken: list[tuple[Term, Term]]) -> dict[str, Any]:
    draws = [_amount(term) for term, verb in taken if verb.concept == "piocher"]
    others = [(_amount(term), verb) for term, verb in taken if verb.concept != "piocher"]
    spared = parse.take("rien > piocher")
    uncounted = not spared and (parse.take("etape-de-pioche piocher?") or (not draws and parse.take("piocher")))
    if len(others) > 1 or len(draws) > 1 or (draws and uncounted):
        parse.refuse()
    if uncounted:
        is_one = size == 0 or parse.find("etape-de-pioche, piocher:nom")
        if size == 0 and parse.find("piocher:passe") and not parse.find("doit"):
            parse.refuse()  # That draw may be the one that emptied it.
        draws = [1 if is_one else None]
        parse.take("tour-suivant, prochain, debut|commencer tour, entretien, doit")
    if others and not draws:
        parse.take("!piocher")
        return {"bibliotheque": size, "cartes-demandees": others[0][0], "action": _ACTIONS[others[0][1].concept]}
    if others or (draws and size and parse.find("piocher:passe")):
        parse.refuse()
    if not draws and not parse.take("!piocher") and parse.find("aller|tour:question, arriver|passer, pendant > mon"):
        parse.refuse()
    for refill in parse.find("puis >> melanger >> cimetiere"):
        if taken and all(verb.index < refill.head.index for _, verb in taken):
            parse.use(*refill.terms)  # Too late.
    if size == 0:
        parse.take("meuler|exiler:-question tous?")
    return {"bibliotheque": size, "cartes-demandees": draws[0] if draws else 0}


def _milling(parse: Parse) -> dict[str, Any]:
    sizes, taken = _counts(parse)
    if len(taken) != 1 or taken[0][1].concept != "meuler" or len(_whose(parse, sizes)) > 1:
        parse.refuse()
    parse.use(*taken[0])
    return {"cartes": _amount(taken[0][0]), "bibliotheque": _size(parse, sizes)}


_PUTTING = "mettre|envoyer|laisser|garder|aller|jeter|renvoyer"
_LOOKING = STORY + CAUSES + f"{_PILE}, tous, nombre*, carte*, regarder, regard|surveiller*,"

READINGS = [
    Reading(
        "magic/bibliotheque-vide",
        Is(LOSING, STAYING + ", finir > tour"),
        Is("gagner"),
        What("quoi"),
        facts=_decking,
        context=_CONTEXT + "finir:-question,",
    ),
    Reading(
        "magic/remelanger-son-cimetiere",
        Is(f"melanger|recuperer|mettre cimetiere, cimetiere devenir {_PILE}"),
        about=_EMPTY + f", !carte {_PILE}",
        context=STORY + f"{_PILE}, nouveau|piocher|continuer|former|jouer,",
    ),
    Reading(
        "magic/meuler-combien",
        HowMany("meuler, aller|mettre|partir|finir cimetiere", unit="carte"),
        facts=_milling,
        context=STORY + CAUSES + f"{_PILE}, cimetiere,",
    ),
    Reading(
        "magic/regard-ou-surveiller",
        Can(_PUTTING),
        about="regard|surveiller",
        facts={
            "action": {"regard": "regard", "surveiller": "surveiller"},
            "destination": {"dessus": "dessus", "dessous": "sous|fond", "cimetiere": "cimetiere", "main": "main"},
        },
        context=_LOOKING,
    ),
    Reading(
        "magic/regard-repartition",
        Can(f"{_PUTTING} dessus & sous, repartir|separer, changer|choisir ordre"),
        about="regard",
        context=_LOOKING + f"autre|ordre|libre|dessus|sous|{_PUTTING},",
    ),
    Reading("magic/regard-montrer", Must("reveler"), about="regard", context=_LOOKING),
    Reading(
        "magic/regard-pioche",
        Is("compter|considerer piocher, piocher:nom", ""),
        about="regard",
        unless="apres|avant|puis|ensuite|mulligan",
        context=_LOOKING,
    ),
    Reading(
        "magic/meuler-pioche",
        Is("compter|considerer defausser|piocher, defausser|piocher:nom, meuler etre > defausser|piocher"),
        about="meuler",
        unless="apres|avant|puis|ensuite",
        context=_LOOKING + "cimetiere|meme,",
    ),
    Reading(
        "magic/surveiller-meuler",
        Is("compter|considerer defausser|piocher|meuler"),
        about="surveiller",
        context=_LOOKING + "cimetiere|mettre|envoyer,",
    ),
]
