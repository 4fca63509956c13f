"""Mana value, X, and the total cost."""

from judge.questions.magic.mana.costs import (
    ANY_COLOUR,
    CASTING,
    LANDS,
    PAYMENT,
    REDUCING,
    chosen_x,
    cost,
    costs,
    symbols,
    written,
    zone,
)
from judge.questions.shared import Facts
from judge.reader import UNSAID, Can, HowMany, Is, Must, Parse, Reading, Term

VALUE = "valeur-de-mana|ccm"
_KICK = ("kick", "kicker")
_LINKS = ("de", "a", "pour", "un", "le", "etre", "couter", "son", "avec", "qui")
_CHANGES = f"{REDUCING}|taxe*, kick|kicker|flashback|cout-supplementaire|cout-alternatif|en-moins|supplementaire,"


def _role(amount: Term) -> str:
    """Which part of the total cost an amount is."""
    before, after = amount.beside(-1, *_LINKS), amount.beside(1, "mana", "a", "lancer")
    if before in (*_KICK, "cout-supplementaire"):
        return "cout-supplementaire"
    if after == "en-moins" or before in REDUCING.split("|") or amount.beside(1, "de") in REDUCING.split("|"):
        return "reduction"
    if after == "supplementaire" or before in ("taxe", "monter"):
        return "augmentation"
    return "cout-alternatif" if before in ("flashback", "cout-alternatif") else "cout"


def _parts(parse: Parse) -> dict[str, list[Term]]:
    parts: dict[str, list[Term]] = {}
    for term in parse.scene.terms:
        is_number = term.concept in ("nombre", "mana") and term.is_counted and "signe" not in term.flags
        if (term.concept == "symboles" or is_number) and term not in parse.used and not term.negated:
            role = _role(term)
            if role != "cout" or not is_number:
                parts.setdefault(role, []).append(term)
    return parts


def _printed(parse: Parse) -> Facts:
    """What was added, taken off or really paid is set aside."""
    parse.use(*(term for role, terms in _parts(parse).items() if role != "cout" for term in terms))
    if len(costs(parse)) > 1:
        parse.use(*(term for term in costs(parse)[1:] if term.beside(-1, "seulement") in ("payer", "avec")))
    facts = {"x": chosen_x(parse), "cout": cost(parse), "zone": zone(parse), "gratuit": parse.flag("gratuit")}
    if parse.take("face-cachee & mue?"):
        return {"nature": "face-cachee"} if not parse.find("revenir|reveler") else parse.refuse()
    if parse.take("copie|copier & jeton?"):
        return facts | {"nature": "copie"}
    if facts["cout"] is not UNSAID:
        return facts
    if parse.take("jeton|tresor|nourriture"):
        return {"nature": "jeton"}
    if parse.find("|".join(LANDS) + "|terrain|biland") and not parse.find("payer|engager|sort|creature|lancer"):
        return {"nature": "terrain"}
    return facts if not parse.find("mana#, blanc|bleu|noir|rouge|vert#") else parse.refuse()


def _total(parse: Parse) -> Facts:
    facts = {"x": chosen_x(parse), "gratuit": parse.flag("gratuit")}
    for role, terms in _parts(parse).items():
        if role == "cout" and len(terms) > 1:
            parse.refuse()
        parse.use(*terms)
        facts[role] = "".join(written(term) if term.count is None else f"{{{term.count}}}" for term in terms)
    for role, cue in (
        ("cout-supplementaire", "kick|kicker|cout-supplementaire"),
        ("reduction", f"{REDUCING}|en-moins"),
        ("cout-alternatif", "flashback|cout-alternatif"),
    ):
        if parse.take(cue):
            facts.setdefault(role, None)
    if parse.take("!kick|kicker"):
        facts.pop("cout-supplementaire", None)
        parse.take("kick")
    elif facts.get("cout-supplementaire") and parse.find("kick"):
        is_paid = parse.find("kicker, kick & kick, total, payer kick, kick:question")
        if not is_paid:
            parse.refuse()
    if facts.keys() & {"augmentation", "cout-supplementaire"}:
        parse.take("supplementaire|monter|taxe")
    if len(parse.find("symboles")) == 0 or (parse.find("couter > kick, kick > couter:question")):
        parse.refuse()
    if any("/" in each for term in parse.find("symboles") for each in symbols(term.head)):
        parse.refuse()  # The total then depends on how the player pays.
    _check_whose(parse)
    return facts


def _check_whose(parse: Parse) -> None:
    """A change that is limited to one type or one player's spells may not apply."""
    kinds = {match.head.concept for match in parse.find("creature|ephemere|rituel|artefact|enchantement:pluriel")}
    spells = {match.head.concept for match in parse.find("creature|ephemere|rituel|artefact|enchantement symboles")}
    singles = {match.head.concept for match in parse.find("creature|ephemere|rituel|artefact|enchantement:-pluriel")}
    if (kinds and not kinds & spells & singles) or parse.find("sort@autre:pluriel"):
        parse.refuse()


def _asked_x(parse: Parse) -> Facts:
    parse.take("symboles")
    facts = {"x": chosen_x(parse), "gratuit": parse.flag("gratuit")}
    where = "copie" if parse.take("copie|copier") else zone(parse)
    if where == "champ-de-bataille" or (where is UNSAID and facts["gratuit"] is not True):
        parse.refuse()
    return facts | {"situation": where if where in ("copie", "pile") else "pile" if where is UNSAID else "ailleurs"}


def _halves(parse: Parse) -> Facts:
    halves = costs(parse)
    if len(halves) != 2:
        parse.refuse()
    parse.use(*halves)
    return {"cout": written(halves[0]), "cout-seconde-moitie": written(halves[1]), "zone": zone(parse)}


def _bounded(parse: Parse) -> Facts:
    """ "Un sort détruit une créature de valeur de mana 3 ou moins : la mienne est concernée ?"."""
    bounds = parse.take(f"{VALUE}# > ou > moins|plus")
    if len(bounds) != 1 or not costs(parse) or "X" in written(costs(parse)[0]):
        parse.refuse()
    kinds = {match.head.concept for match in parse.find("creature|artefact|enchantement|planeswalker|ephemere|rituel")}
    if len(kinds) > 1 or len(parse.scene.things) < 2:
        parse.refuse()
    limit, sign = bounds[0].number or 0, 1 if bounds[0].terms[-1].concept == "plus" else -1
    parse.answer_with(lambda verdict: sign * ((verdict.answer or 0) - limit) >= 0)
    return {"cout": cost(parse)}


def _made_free(parse: Parse) -> Facts:
    parse.answer_with(lambda verdict: verdict.answer == 0)
    facts = _total(parse)
    return facts if facts.get("reduction") and facts["gratuit"] is UNSAID else parse.refuse()


_ASKED = f"{VALUE} valoir|compter|donner|rester|passer|tomber|devenir|calculer?"
_SPELL = CASTING + "symboles*, x, sort|effet,"

READINGS = [
    Reading(
        "magic/valeur-de-mana",
        HowMany(_ASKED, unit=VALUE),
        HowMany(f"combien|quel valoir? & {VALUE}"),
        facts=_printed,
        unless="carte-double|moitie|verso|recto-verso|cascade",
        context=CASTING
        + PAYMENT
        + ANY_COLOUR
        + _CHANGES
        + "symbole|commandant|rien-d-autre|effet|mettre|valeur|reveler|creer, copie > rien, nombre*:defini > phyrexian",
    ),
    Reading(
        "magic/valeur-de-mana",
        Is("affecter|cibler|detruire|exiler|contrecarrer|toucher|tuer"),
        facts=_bounded,
        context=CASTING + PAYMENT + f"cibler|detruire|exiler|contrecarrer|effet|reduire|{REDUCING},",
    ),
    Reading(
        "magic/cout-total",
        Is("gratuit rendre|devenir|lancer?"),
        unless="commandant",
        facts=_made_free,
        context=CASTING + "effet|tous,",
    ),
    Reading(
        "magic/cout-total-fige",
        Is("monter|changer couter, perdre reduction", "garder|profiter reduction, reduction rester|marcher"),
        about="sacrifier & payer|cout-supplementaire & baisser|reduction",
        context=CASTING + f"{REDUCING}|payer,",
    ),
    Reading(
        "magic/valeur-de-mana-carte-double",
        HowMany(_ASKED, unit=VALUE),
        about="carte-double",
        facts=_halves,
        context=CASTING + "moitie|autre,",
    ),
    Reading(
        "magic/valeur-de-mana-et-cout-paye",
        Is(f"changer|baisser|reduire|monter|tomber|compter {VALUE}, {VALUE} dependre", f"{VALUE} meme rester?"),
        about=f"{REDUCING}|taxe|kick|kicker|flashback|cout-alternatif|cout-supplementaire|en-moins|convocation"
        "|gratuit, supplementaire",
        unless="x, nombre:question",
        context=CASTING + PAYMENT + _CHANGES + "commandant|effet, symboles*, nombre*,",
    ),
    Reading(
        "magic/cout-converti-de-mana",
        Is(f"meme & {VALUE} & {VALUE}", f"different & {VALUE} & {VALUE}"),
        context=CASTING + "ancien|nouveau,",
    ),
    Reading(
        "magic/cout-total",
        HowMany("couter|payer|revenir lancer|kicker|engager?, mana|combien lancer|kicker?", unit="mana"),
        unless=f"{VALUE}|commandant|pv, x:question:-cite combien > x, quel >> payer",
        facts=_total,
        context=CASTING + "effet|tous|mana|payer|minimum|controler|champ-de-bataille|laisser|mettre,",
    ),
    Reading(
        "magic/valeur-de-x",
        HowMany("x valoir|egal?"),
        unless=f"{VALUE}|maximum|peut:question",
        facts=_asked_x,
        context=CASTING + "effet|laisser|valeur|cascade|infliger|blessure, texte, !definir,",
    ),
    Reading(
        "magic/x-egal-a-zero",
        Can("~x=0 choisir|lancer|declarer|mettre|jouer|payer|valoir?, ~nombre=0 x choisir|lancer|declarer|mettre?"),
        context=_SPELL + "valeur|egal,",
    ),
    Reading(
        "magic/changer-x",
        Can("changer|monter|baisser|reduire|passer x*, engager|payer|ajouter monter|changer|passer x*"),
        about="repondre|en-reponse|pile|resoudre, lancer:passe, apres",
        context=_SPELL + "booster|valeur|apres|supplementaire|repondre|en-reponse|pile, terrain|mana|x*, modif,",
    ),
    Reading(
        "magic/deux-x-differents",
        Can("x|valeur different choisir|mettre|donner?, x^1 nombre* nombre* rang|x* choisir|mettre|donner?"),
        Must("", "x meme"),
        about="symboles",
        facts=lambda parse: {} if len({each.number for each in parse.find("nombre#")}) != 1 else parse.refuse(),
        context=_SPELL + "valeur|x*,",
    ),
    Reading(
        "magic/reduction-et-mana-colore",
        Can(f"{REDUCING}|enlever|marcher colore, {REDUCING}|enlever|marcher symbole|mana couleur"),
        about=f"{REDUCING}|en-moins",
        facts=lambda parse: parse.refuse() if any(not symbols(each)[-1].isdigit() for each in costs(parse)) else {},
        context=_SPELL + f"{REDUCING}|en-moins|generique|mana|symbole,",
    ),
    Reading(
        "magic/sort-gratuit-et-couts-supplementaires",
        Must("payer cout-supplementaire|taxe"),
        about="gratuit",
        unless="commandant",
        context=CASTING + "meme|effet|defausser|sacrifier,",
    ),
    Reading(
        "magic/cout-supplementaire-obligatoire",
        Can("lancer|jouer"),
        about="cout-supplementaire & sacrifier|defausser & aucun|rien, cout-supplementaire & sacrifier & !creature",
        unless="peut:-question, facultatif, kick",
        context=CASTING + "main,",
    ),
    Reading(
        "magic/deux-couts-alternatifs",
        Can("cumuler|panacher|utiliser|payer cout-alternatif=2"),
        context=CASTING + "meme|simultane,",
    ),
]
