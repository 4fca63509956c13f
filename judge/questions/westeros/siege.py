"""The Cœur attacks: with what, whom, and what it costs."""

from typing import Any

from judge.questions.westeros import horde, table
from judge.questions.westeros.reading import Reading, is_number, known, stated, terms
from judge.questions.westeros.sides import side
from judge.questions.westeros.table import ACT, NARRATION, PLAYERS, ROUND, SETTING
from judge.reader import UNSAID, HowMany, Is, Parse, Term, What

_KEYS = {"pouvoirs": "pouvoirs", "hiver": "hiver", "force": "defense", "victime": "victime", "titre": "victime"}


def _seats(parse: Parse) -> list[dict[str, Any]]:
    """What each player has, the one who asks first."""
    seats: dict[str, dict[str, Any]] = {"moi": {}, "lui": {}}
    general: dict[str, Any] = {}
    rival, places = "lui", set()
    for term in parse.scene.terms:
        if term.concept == "prenom":
            rival = "lui" if rival == "lui" and not seats["lui"] else term.word
        if (
            term.concept not in _KEYS
            or "question" in term.flags
            or (side(term) == "coeur"
            and "herite" not in term.flags)
        ):
            continue
        key = _KEYS[term.concept]
        value = not term.negated if key == "victime" else 0 if term.negated else term.count
        if value is None or (term.concept == "titre" and value):
            continue
        who = (
            side(term)
            if side(term) in ("moi", "lui", "chacun", "nous")
            else ""
            if seats["moi"] or seats["lui"] or not value
            else "moi"
        )
        parse.use(term)
        if "inconnu" in term.flags:
            continue
        if who in ("chacun", "nous", "") or (not value and "herite" in term.flags and key in seats.get(who, {})):
            if value and who != "chacun" and key != "victime" and not parse.find("egal"):
                parse.refuse()
            general[key] = value
            continue
        seat = seats.setdefault(rival if who == "lui" else who, {})
        place = (who, key, "sur-perso" in term.flags, "sur-maison" in term.flags)
        if key in seat and key != "victime":
            if place in places and who == "lui" and key == "pouvoirs" and term.beside(-1) == "et":
                seat = seats.setdefault(f"lui{term.index}", {})
            elif place in places or not any(place[2:]):
                parse.refuse()
        places.add(place)
        seat[key] = value if key == "victime" else seat.get(key, 0) + value
        if not value and "herite" in term.flags and all(each.get("pouvoirs") is not None for each in seats.values()):
            general.setdefault(key, value)  # "J'ai 6 pouvoirs, lui 5, aucun marqueur."
    size = table.players(parse)
    if (
        (is_number(size)
        and size != len(seats))
        or (size is UNSAID and len(seats) == 2 and parse.find("adversaire:pluriel"))
    ):
        parse.refuse()
    return [general | seat for seat in seats.values()]


def _target(parse: Parse) -> dict[str, Any]:
    mine, *rivals = _seats(parse)
    asked = parse.scene.focus[0]
    verbs = [term for term in asked.terms if term.is_action]
    is_me = asked.has("me", "moi", "je") or any("vers-moi" in term.flags for term in verbs)
    is_rival = asked.has("adversaire", "lui") or any("vers-cela" in term.flags for term in verbs)
    if is_me == is_rival or (is_rival and len(rivals) > 1):
        parse.refuse()
    return {"joueur": mine, "adversaires": rivals} if is_me else {"joueur": rivals[0], "adversaires": [mine]}


def _defence(parse: Parse) -> dict[str, Any]:
    if parse.find("force:coeur:base, plot") and not parse.find("compris"):
        parse.refuse()
    return known(attaque=stated(parse, "force#:coeur:-chacune"), defense=stated(parse, "force#:moi|nous|lui"))


def _claim(parse: Parse) -> dict[str, Any]:
    if parse.find("mon > prise, complot prise"):
        parse.refuse()
    return known(prise=stated(parse, "prise#:-article"), complots=table.plots(parse))


def _unopposed(parse: Parse) -> Any:
    if parse.take("sans-opposition, !defendre, !defenseur, !defense, !opposition, force=0:moi"):
        return True
    defended = parse.take("defendre|defense force#:moi, defendre|defense perso force#:perso")
    return False if defended or parse.take("avec > opposition, defendre:moi:passe") else UNSAID


def purse(parse: Parse, found: list[Term]) -> dict[str, Any]:
    """One player's markers and power, from these terms. Those with no stated place are on the House if there are none."""
    facts: dict[str, Any] = {}
    zeros: set[str] = set()
    for term in found:
        on_house, on_characters = "sur-maison" in term.flags, "sur-perso" in term.flags
        names = ["hiver-maison", "pouvoirs-maison", "hiver-personnages"]
        names = [name for name in names if term.concept not in ("hiver", "pouvoirs") or name.startswith(term.concept)]
        if term.concept == "vide":
            on_house, on_characters = "perso" not in term.flags, "perso" in term.flags
        if on_house or on_characters:
            names = [name for name in names if name.endswith("maison") == on_house]
        if not term.count:
            zeros.update(names)
        elif on_house or on_characters:
            facts |= {name: facts.get(name, 0) + term.count for name in names}
        else:
            continue
        parse.use(term)
    return dict.fromkeys(sorted(zeros), 0) | facts


BELONGINGS = "hiver|pouvoirs#:-question, rien|rien-d-autre|vide:-question"


def _payment(parse: Parse) -> dict[str, Any]:
    found = terms(parse, BELONGINGS)
    if {side(term) for term in found} >= {"moi", "lui"}:
        parse.refuse()
    facts = purse(parse, found)
    if parse.find("sur-maison, hiver#:sur-maison") and parse.find("!perso"):
        facts.setdefault("hiver-personnages", 0)
    parse.take("!perso")
    if parse.take("garder:-question:moi") and facts.get("hiver-personnages"):
        facts["hiver-depenses"] = 0
    return facts | _claim(parse) | known(sans_opposition=_unopposed(parse))


def _outcome(name: str) -> Any:
    return lambda verdict: verdict.outcome[name]


def _fifth_breach(parse: Parse) -> dict[str, Any]:
    before = stated(parse, "breche#:-question:-article")
    if not is_number(before):
        parse.refuse()
    parse.answer_with(lambda verdict: before + (verdict.answer or 0) >= 5)
    return {}


_HORDE = {"creatures": horde.creatures}
_END = NARRATION + "rien-d-autre|mise-en-place|personne, force*:chacune"
_PICKS = "attaquer|viser|choisir|arriver|passer|baisser|recevoir"
_SEATS = SETTING + "egal|chaque|partout|tous-deux|tous|meme|maison|perso|defendre|defense|defenseur|creature|defi|fin|"
_SEATS += "phase-defi|attaquer|cible|en-tete|redresser|militaire, !gardien"
_LOST = NARRATION + "dessus|survivre|tuer|pouvoirs|hiver, force*, perso*, creature*, !revenant"
_TAKES = "recevoir|gagner|donner|couter|ajouter?"

READINGS = [
    Reading(
        "le-coeur-attaque",
        Is("attaquer:coeur:-vers-moi:-vers-lui, lancer:coeur defi|attaquer", opposite="echapper attaquer"),
        What("incliner|redresser:coeur & fin|finir|apres|attaquer"),
        about="creature*, vide",
        unless="redressement, hegemonie, pouvoirs, intrigue, de-pouvoir, ~perso, joueur#:question",
        facts=_HORDE,
        story=_END,
        context=SETTING + "phase-defi|fin|phase|apres|defi|creature|attaquer|militaire",
    ),
    Reading(
        "creatures-qui-attaquent",
        HowMany("combien:-moi attaquer, combien & qui > attaquer, combien participer attaquer", unit="creature"),
        about="creature*",
        unless="redressement, hegemonie, force:question, ~perso",
        facts=_HORDE,
        story=_END,
        context=SETTING + "phase-defi|fin|phase|apres|defi|creature",
    ),
    Reading(
        "cible-du-coeur",
        Is(f"{_PICKS}:-moi, attaquer:nom {_PICKS}?, cible, coeur:sujet chez|sur, moi & {_PICKS} & coeur|creature"),
        about="coeur|creature",
        unless="attaquer:vers-coeur:-coeur:-nom, gardien, breche*, hasard, gagner, perdre",
        facts=_target,
        context=_SEATS,
    ),
    Reading(
        "joueur-attaque",
        What(f"lequel {_PICKS}, quel joueur {_PICKS}, quel cible, quoi attaquer:coeur, lequel cible"),
        about="coeur|creature & pouvoirs#",
        unless="attaquer:vers-moi|vers-coeur, gardien, breche*",
        facts=lambda parse: {"joueurs": _seats(parse)},
        context=_SEATS,
    ),
    Reading(
        "defendre-contre-le-coeur",
        Is(
            "gagner|battre:siege:coeur:-gain:-herite, perdre:siege:moi|nous:-gain",
            opposite="gagner|battre:siege:moi|nous:-gain, suffire:siege",
        ),
        unless="hegemonie, partie:question, breche*",
        facts=_defence,
        story=NARRATION + "perso|creature*",
        context=SETTING + "defi|defense|egal|phase-defi|gagner, !bonus",
    ),
    Reading(
        "payer-la-prise",
        HowMany(f"breche:siege:question {_TAKES}"),
        Is(f"breche:siege:question:article {_TAKES}", answer=lambda verdict: bool(verdict.answer)),
        HowMany("pouvoirs:siege:question perdre|payer|retirer|donner", answer=_outcome("house_power")),
        HowMany("hiver:siege:question perdre|payer|retirer|donner", answer=_outcome("house_winter")),
        unless="hegemonie, temps, total:question",
        facts=(table.unless_won, _payment),
        story=_LOST,
        context=ACT + ROUND + PLAYERS + "maison",
    ),
    Reading(
        "payer-la-prise",
        Is("gagner:siege:coeur partie, perdre:siege:moi|nous partie"),
        unless="hegemonie, temps",
        facts=(table.unless_won, _fifth_breach, _payment),
        story=_LOST,
        context=ACT + ROUND + PLAYERS + "tous|tout-le-monde",
    ),
    Reading(
        "morts-de-la-prise",
        HowMany(
            "combien:siege tuer|mourir|mort, perso:siege:question perdre, combien:siege perdre & perso#",
            unit="perso|mort",
        ),
        unless="hegemonie, tueur, combien en perdre & pouvoirs|hiver#",
        facts=(
            table.unless_won,
            _claim,
            lambda parse: known(personnages=stated(parse, "perso#:-question:-article, perso=1 seulement")),
            lambda parse: parse.refuse() if _unopposed(parse) is False and parse.find("plot") else {},
        ),
        story=NARRATION + "force*, creature*, pouvoirs|hiver*",
        context=ACT + ROUND + PLAYERS + "prise",
    ),
]
