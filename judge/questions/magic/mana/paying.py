"""Paying a cost with lands, mana, life and creatures."""

from typing import Any

from judge.questions.magic.game import ledger
from judge.questions.magic.mana.costs import CASTING, COLOURS, LANDS, LETTERS, chosen_x, cost, costs, symbols
from judge.questions.magic.table import seated
from judge.questions.shared import Facts
from judge.reader import UNSAID, Can, HowMany, Is, Kind, Must, Parse, Reading, Term, What

_PAYS = "payer|lancer|jouer|activer|couvrir|convoquer|panacher"
_AFFORDS = f"{_PAYS} suffire|arriver|servir|utiliser|engager|marcher?, suffire, jouable, marcher, passer, peut:question"
_MEANS = CASTING + (
    "degager|disponible|pret|rien-d-autre|de-quoi|source|reserve|reserve-de-mana|flotter|controler|champ-de-bataille,"
    f"capacite|principale|main|hybride|phyrexian|produire|tous|autre|moitie|{_PAYS}, terrain|mana,"
    "engager:-passif:-passe:-nom,"
    "!enneige, symbole, capacite-activee,"
)


def _colours_after(term: Term) -> list[Term]:
    """ "Verts", "blanche et bleue", "rouge ou vert"."""
    found = []
    for after in term.around(1):
        if after.concept in LETTERS and after.count is None and not after.negated:
            found.append(after)
        elif after.concept not in ("ou", "et", "de", "etre", "degager", "stats", "creature", "couleur"):
            break
    return found


def _source(parse: Parse, term: Term) -> str | None:
    """As the check writes it, without its number."""
    if term.concept in LANDS:
        snow = term.next(1) if term.beside(1) == "enneige" and not term.around(1)[0].negated else None
        parse.use(snow)
        return term.concept + " enneige" * bool(snow)
    if term.concept == "symboles":
        is_held = term.beside(1, "dans", "en", "mon", "de") in ("reserve", "reserve-de-mana", "flotter")
        return "symboles" if is_held and "".join(symbols(term)).isalpha() else None
    if term.concept in LETTERS:
        return term.concept if term.count else None
    if term.concept not in ("mana", "terrain"):
        return None
    colours = _colours_after(term)
    if len(colours) > 1 and not term.clause.has("ou"):
        parse.refuse()
    parse.use(*colours, *(term.next(1, *LETTERS) for _ in colours[1:]))
    return " ou ".join(colour.concept for colour in colours) or "mana"


def mana(parse: Parse) -> Any:
    """What the player has. "Cinq terrains dont deux Îles" counts the Îles once."""
    found: list[tuple[int, str, Term]] = []
    for term in parse.scene.terms:
        if term.concept in ("nombre", "un") and term.beside(1, "deja", "etre") == "engager":
            return _tapped(parse, term, found)
        if term in parse.used or (term.who not in (None, parse.player) and term.of and term.of.owner):
            continue
        is_mass = term.count is None and not term.negated and term.concept != "symboles"
        if is_mass and (term.concept not in (*LANDS, "mana") or (term.concept == "mana" and not _colours_after(term))):
            continue
        if (name := _source(parse, term)) is None:
            continue
        parse.use(term)
        if term.beside(1, "en", "dans", "mon", "son", "a") in ("main", "cimetiere", "deck"):
            parse.refuse()
        if term.beside(1) == "engager" and term.around(1)[0].negated:
            parse.use(term.next(1))
        elif term.beside(1, "deja") == "engager" and "elide" not in term.flags and term.beside(-1) != "que":
            parse.use(term.next(1, "deja"))
            if len(found) > 0 and term.beside(-1) == "et" and "pluriel" in term.around(1)[0].flags:
                parse.refuse()  # The earlier lands may be tapped too.
            found.append((0, "mana", term))
            continue
        elif "inconnu" in term.flags or term.beside(1, "deja", "etre") == "engager":
            return _tapped(parse, term, found)
        is_many = is_mass and ("pluriel" in term.flags or term.concept == "mana")
        if is_many and [len(symbols(each)) for each in costs(parse)] != [1]:
            return None
        if term.concept == "symboles":
            found += [(symbols(term).count(letter), letter, term) for letter in dict.fromkeys(symbols(term))]
            continue
        found.append((0 if term.negated else term.count or (20 if is_many else 1), name, term))
    if parse.take("tous > terrain engager:passif, !source mana?, sans > !terrain|mana") and not any(
        number for number, _, _ in found
    ):
        return "aucun"
    vague = [number for number, name, _ in found if name == "mana" and number]
    if vague and len(found) > 1 and any(number for number, name, _ in found if name != "mana"):
        if len(vague) > 1 or not any(parse.scene.said(match.head) == "dont" for match in parse.find("que")):
            parse.refuse()
        return _among(parse, found)
    if len({name for _, name, _ in found}) < len([each for each in found if each[0]]):
        parse.refuse()  # The same lands may be named twice.
    if found and all(not number for number, _, _ in found) and any(name != "mana" for _, name, _ in found):
        parse.refuse()
    return (", ".join(f"{number} {name}" for number, name, _ in found if number) or "aucun") if found else UNSAID


def _among(parse: Parse, found: list[tuple[int, str, Term]]) -> str:
    rest = found[0][0] - sum(number for number, _, _ in found[1:])
    if found[0][1] != "mana" or rest < 0:
        parse.refuse()
    return ", ".join([*(f"{number} {name}" for number, name, _ in found[1:]), *[f"{rest} mana"] * bool(rest)])


def _tapped(parse: Parse, term: Term, found: list[tuple[int, str, Term]]) -> str | None:
    """ "Quatre Îles, mais deux sont engagées"."""
    if "inconnu" in term.flags:
        return None
    tapped, is_last = term.count or 1, not parse.find("|".join(LANDS))[1 + ("elide" in term.flags) :]
    if len(found) != 1 or not is_last or (term.concept in LANDS and "elide" not in term.flags) or found[0][0] < tapped:
        parse.refuse()
    parse.use(term, term.next(1, "deja", "etre"))
    parse.take("!mana")
    return f"{found[0][0] - tapped} {found[0][1]}"


def _cost_to_pay(parse: Parse) -> Any:
    """ "Sort à {2}{W} : je peux payer le {W}… ?" is about that symbol alone."""
    named = costs(parse)
    parts = [term for term in named if len(symbols(term)) == 1 and term.beside(-1, "symbole") == "le"]
    if len(named) == 2 and len(parts) == 1 and "question" in parts[0].flags:
        parse.use(*(term for term in named if term is not parts[0]))
    elif parse.find("payer > generique|symbole:-pluriel") and not parse.find("autre"):
        return parse.refuse() if any(len(symbols(term)) > 1 for term in named) else cost(parse)
    return cost(parse)


def _life(parse: Parse, facts: Facts) -> Facts:
    """Paying "en PV" leaves out the mana that could have paid instead."""
    offered = parse.take("payer >> pv|survivre*, avec > pv*")
    life = ledger.account(parse, parse.player, "pv")
    if life.changes:
        parse.refuse()
    ledger.use(parse, life)
    if offered:
        printed = "" if facts["cout"] is UNSAID else facts["cout"]
        paid, symbols_left = offered[0].terms[-1].count, printed.count("/P")
        is_shared = bool(parse.find("autre"))
        if not symbols_left or (paid and paid != 2 * (symbols_left - is_shared)) or (is_shared and not paid):
            parse.refuse()
        if printed.count("{") == symbols_left and not is_shared:
            facts = facts | {"mana": "aucun"}
        elif not is_shared and isinstance(facts["mana"], str) and _could_pay(facts["mana"], printed):
            parse.refuse()
    return facts | ({} if life.start is None else {"pv": life.start})


def _could_pay(sources: str, printed: str) -> bool:
    pairs = zip(LANDS, LETTERS.items(), strict=True)
    return any(f"{letter}/P" in printed and (land in sources or colour in sources) for land, (colour, letter) in pairs)


def _means(parse: Parse) -> Facts:
    seated(parse)
    facts = {"x": chosen_x(parse), "mana": mana(parse)}
    facts = _life(parse, facts | {"cout": _cost_to_pay(parse)})
    if facts["cout"] is UNSAID and (facts["mana"] in (UNSAID, "aucun") or not parse.find("avec|suffire|de-quoi")):
        parse.refuse()
    if facts["mana"] is UNSAID and "pv" not in facts and not parse.find("payer:question"):
        parse.refuse()
    if facts["cout"] is not UNSAID:
        parse.take("incolore:-question, artefact > incolore, creature|sort > blanc|bleu|noir|rouge|vert|incolore")
    return facts


def _x_means(parse: Parse) -> Facts:
    return _life(parse, {"mana": mana(parse), "cout": cost(parse)})


def _helpers(parse: Parse) -> list[tuple[int | None, list[str]]]:
    """The creatures that may be tapped: how many, and their colours."""
    found = []
    for thing in parse.scene.things:
        first = thing.mentions[0]
        is_spell = first.beside(1, "a", "avec", "de", "le", "qui", "couter", "stats") in ("symboles", "convocation")
        is_spell |= first.beside(-1, "un", "mon", "le") == "lancer"
        if first.kind is Kind.QUALITY and first.concept not in LETTERS:
            continue
        if thing.kinds <= {"creature", "jeton", "stats"} and not (is_spell and not first.is_counted):
            colours = [each for each in thing.qualities if each.concept in LETTERS and not each.negated]
            colours = [each for each in colours if each not in parse.used]
            colours += [more for each in colours for more in _colours_after(each)]
            if thing.owner not in (None, parse.player) or first.negated:
                parse.refuse()
            parse.use(*thing.mentions, *colours)
            found.append((thing.count, list(dict.fromkeys(each.concept for each in colours))))
    return found


def _convoking(parse: Parse) -> Facts:
    helpers = _helpers(parse)
    if not helpers:
        parse.refuse()
    is_known = all(number for number, _ in helpers)
    creatures = ", ".join(f"{number} creature {' et '.join(colours)}".strip() for number, colours in helpers)
    return {"x": chosen_x(parse), "creatures": creatures if is_known else None, "cout": cost(parse)}


def _convoking_with_mana(parse: Parse) -> Facts:
    facts = _convoking(parse) | {"mana": mana(parse)}
    creatures = facts["creatures"] or ""
    is_one_helper = creatures.startswith("1 ") and "," not in creatures and facts["mana"] is UNSAID
    return parse.refuse() if facts["cout"] is UNSAID or is_one_helper else facts


def _one_helper(parse: Parse) -> Facts:
    named = parse.take(f"mana|symbole > {'|'.join(COLOURS)}|generique, payer > {'|'.join(COLOURS)}")
    helpers, printed = _helpers(parse), _cost_to_pay(parse)
    if named:
        if len(named) > 1 or printed is not UNSAID:
            parse.refuse()
        printed = f"{{{LETTERS.get(named[0].terms[-1].concept, 1)}}}"
    if len(helpers) != 1 or (helpers[0][0] or 1) > 1 or (printed is not UNSAID and printed.count("{") != 1):
        parse.refuse()
    colours = helpers[0][1]
    if printed is UNSAID and colours and not parse.find("generique"):
        parse.refuse()
    tapped = parse.take("engager:epithete, deja > engager:passif, engager:passif:-question")
    known = [colour for colour in colours if colour in COLOURS] if colours else UNSAID
    return {"cout": "{1}" if printed is UNSAID else printed, "couleurs": known, "engagee": bool(tapped) or UNSAID}


def _paid_in_life(parse: Parse) -> Any:
    counted, printed = parse.take("symbole|mana#"), cost(parse)
    if len(counted) > 1 or not (parse.take("phyrexian") or (printed is not UNSAID and "/P" in printed)):
        parse.refuse()
    if counted and counted[0].head.concept == "mana" and counted[0].head.beside(1) != "phyrexian":
        parse.refuse()
    return counted[0].number if counted else printed.count("/P") if printed is not UNSAID else 1


def _is_generic(parse: Parse) -> Facts:
    named = costs(parse)
    if not (parse.take("generique|rond|chiffre") or named) or any(not "".join(symbols(t)).isdigit() for t in named):
        parse.refuse()
    amounts = {match.number for match in parse.take("nombre#, mana#:-article")}
    amounts |= {int(symbols(term)[0]) for term in named}
    return {} if len(amounts) <= 1 else parse.refuse()


def _is_another_colour(parse: Parse) -> Facts:
    named = [match.head for match in parse.take("|".join(LETTERS))]
    wanted = [term for term in named if term.index < parse.head.index or term.beside(-1, "mana", "le") == "remplacer"]
    if (
        len(wanted) != 1
        or wanted[0].concept == "incolore"
        or [term.concept for term in named].count(wanted[0].concept) > 1
    ):
        parse.refuse()
    printed = cost(parse)
    return {} if printed is UNSAID or ("/" not in printed and LETTERS[wanted[0].concept] in printed) else parse.refuse()


_CONVOKE = (
    _MEANS + "convocation|convoquer|mono|manquer|aider|servir|utiliser|mal-d-invocation|generique|ce-tour|arriver,"
)
_WITH_CONVOKE = "convocation|convoquer"
_PAIRS: tuple[set[str], ...] = (set(), {"{1}", "{c}"})

READINGS = [
    Reading("magic/payer-un-cout", Can(_AFFORDS), unless="equiper|commandant", facts=_means, context=_MEANS),
    Reading(
        "magic/x-maximal",
        HowMany("x monter|mettre|choisir|payer|valoir|aller|lancer?"),
        about="maximum|jusqu-a|peut:question",
        facts=_x_means,
        context=_MEANS + "valeur|x|maximum|jusqu-a,",
    ),
    Reading(
        "magic/convocation",
        Can("engager|utiliser|servir|aider|payer|convoquer|compter payer?"),
        about=_WITH_CONVOKE,
        unless="mana|terrain produire, engager > pour > mana|symboles",
        facts=_one_helper,
        context=_CONVOKE + "engager,",
    ),
    Reading(
        "magic/payer-avec-la-convocation",
        Can(_AFFORDS),
        What("quoi"),
        about=_WITH_CONVOKE,
        facts=_convoking_with_mana,
        context=_CONVOKE,
    ),
    Reading(
        "magic/convocation-et-creature-a-mana",
        Can("engager|utiliser|servir|compter|payer|convoquer"),
        about="engager > creature? > pour|produire > mana|symboles & convocation & aussi|ensuite|puis|simultane|meme",
        unless="autre, creature & creature:article",
        context=CASTING + "engager|utiliser|servir|compter|produire|meme|mana|capacite|capacite-de-mana, nombre=2,",
    ),
    Reading(
        "magic/reste-apres-convocation",
        HowMany("payer rester?, rester|manquer|couter", unit="mana"),
        about=_WITH_CONVOKE,
        facts=_convoking,
        context=_CONVOKE,
    ),
    Reading(
        "magic/mana-phyrexian-en-pv",
        HowMany("couter|payer|perdre|valoir|revenir, pv", unit="pv"),
        about="pv",
        unless="mana:question:-pluriel > combien, combien > mana, autre",
        facts={"symboles": _paid_in_life},
        context=CASTING + "payer|tous|pv|symbole|a-la-place,",
    ),
    Reading(
        "magic/mana-generique",
        Can("payer|utiliser n-importe|different, payer|utiliser servir? mana > colore|couleur|incolore"),
        Must("", "payer|utiliser mana > incolore"),
        facts=_is_generic,
        context=CASTING + "mana|couleur|symbole|terrain|symboles, sort|creature > blanc|bleu|noir|rouge|vert,",
    ),
    Reading(
        "magic/remplacer-un-mana-colore",
        Can("remplacer"),
        facts=_is_another_colour,
        context=CASTING + "manquer|symbole|supplementaire|autre|couleur|payer|generique, mana*,",
    ),
    Reading(
        "magic/incolore-et-generique",
        Is("meme|egal", "different"),
        about="incolore & generique, symboles & symboles",
        facts=lambda parse: {} if {m.head.word for m in parse.find("symboles")} in _PAIRS else parse.refuse(),
        context=CASTING + "mana|symbole,",
    ),
    Reading(
        "magic/hybride-une-seule-moitie",
        Must("payer simultane|tous-les-deux, payer couleur|moitie=2"),
        about="hybride, moitie & moitie",
        context=CASTING + "symbole|mana|blanc|bleu|noir|rouge|vert,",
    ),
]
