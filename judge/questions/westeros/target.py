"""Whom the Cœur attacks."""

from typing import Any

from judge.questions.westeros import table
from judge.questions.westeros.reading import Reading, is_number
from judge.questions.westeros.sides import side
from judge.questions.westeros.table import GENERAL, SETTING
from judge.reader import UNSAID, Is, Kind, Parse, Term, What
from judge.reader.terms import Clause

_EACH_HAS = "egal, tous, tous-deux, on >> joueur*:effectif"
_KEYS = {"pouvoirs": "pouvoirs", "hiver": "hiver", "force": "defense", "victime": "victime", "titre": "victime"}


class _Seats:
    """What each player has. A player described by nothing of their own has what is said of all."""

    def __init__(self, parse: Parse) -> None:
        self._parse, self._rival = parse, "lui"
        self._seats: dict[str, dict[str, Any]] = {"moi": {}, "lui": {}}
        self._general: dict[str, Any] = {}
        self._places: set[tuple[str, str, frozenset[str]]] = set()
        for term in parse.scene.terms:
            if term.concept == "prenom":
                self._rival = "lui" if self._rival == "lui" and not self._seats["lui"] else term.word
            is_the_hearts = side(term) == "coeur" and "herite" not in term.flags
            if term.concept == "hiver" and "pluriel" in term.flags and term.count is None and not term.negated:
                parse.use(term)  # "Quelques marqueurs Hiver."
            elif term.concept in _KEYS and "question" not in term.flags and not is_the_hearts:
                self._note(term, _KEYS[term.concept])

    def listed(self) -> list[dict[str, Any]]:
        """The one who asks first."""
        parse, size = self._parse, table.players(self._parse)
        if size == 3 and len(self._seats) == 2 and not self._seats["lui"] and self._general:
            self._seats["troisieme"] = {}
        has_unseated = size is UNSAID and len(self._seats) == 2 and parse.find("adversaire:pluriel")
        if has_unseated or (is_number(size) and size != len(self._seats)):
            parse.refuse()
        return [self._general | seat for seat in self._seats.values()]

    def _note(self, term: Term, key: str) -> None:
        value = not term.negated if key == "victime" else 0 if term.negated else term.count
        if value is None or (term.concept == "titre" and value):
            return
        self._parse.use(term)
        if "inconnu" in term.flags:
            return
        who, is_first = side(term), not any(self._seats.values())
        if who not in ("moi", "lui", "chacun", "nous"):
            who = "moi" if is_first and value and not term.clause.has("egal") else ""
        is_repeated = not value and "herite" in term.flags and key in self._seats.get(who, {})
        if who in ("moi", "lui") and not is_repeated and not term.clause.has("egal"):
            self._seat(term, who, key, value)
        elif value and who != "chacun" and key != "victime" and not self._parse.find(_EACH_HAS):
            self._parse.refuse()
        else:
            self._general[key] = value

    def _seat(self, term: Term, who: str, key: str, value: int) -> None:
        seat = self._seats.setdefault(self._rival if who == "lui" else who, {})
        place = (who, key, frozenset(term.flags & {"sur-perso", "sur-maison"}))
        if key in seat and key != "victime":
            if place in self._places and (who, key) == ("lui", "pouvoirs") and term.beside(-1) == "et":
                seat = self._seats.setdefault(f"lui{term.index}", {})
            elif place in self._places or not place[2]:
                self._parse.refuse()
        self._places.add(place)
        seat[key] = value if key == "victime" else seat.get(key, 0) + value
        if not value and "herite" in term.flags and all("pouvoirs" in each for each in self._seats.values()):
            self._general.setdefault(key, value)  # "J'ai 6 pouvoirs, lui 5, aucun marqueur."


def _target(parse: Parse) -> dict[str, Any]:
    mine, *rivals = _Seats(parse).listed()
    asked = parse.scene.focus[0]
    named = [term for term in parse.scene.terms if term.clause.sentence == asked.sentence and _is_of(term, asked)]
    is_me = any(term.concept in ("me", "moi", "je") for term in named)
    is_rival = any(term.concept in ("adversaire", "lui", "cela") for term in named)
    if is_me == is_rival or (is_rival and len(rivals) > 1) or not (mine or rivals[0] or parse.find("me|moi")):
        parse.refuse()
    return {"joueur": mine, "adversaires": rivals} if is_me else {"joueur": rivals[0], "adversaires": [mine]}


def _is_of(term: Term, asked: Clause) -> bool:
    """In the clause that asks, or alone beside it: "Est-ce moi qui…", "…, lui ?"."""
    return term.clause is asked or all(each.kind is Kind.FREE for each in term.clause.terms)


_PICKS = "attaquer|viser|choisir|arriver|passer|baisser|recevoir"
_SEATS = SETTING + "egal|chaque|partout|tous-deux|tous|meme|maison|perso|defendre|defense|defenseur|creature|defi|fin|"
_SEATS += (
    "faible|plus|phase-defi|attaquer|cible|en-tete|redresser|militaire|titre, !gardien, !revenant, joueur*:effectif"
)

READINGS = [
    Reading(
        "cible-du-coeur",
        Is(
            f"{_PICKS}:-moi, attaquer|en-attaque:coeur {_PICKS}?, cible, coeur:sujet chez|sur,"
            f"suffire & viser|attaquer,moi|lui & {_PICKS} & coeur|creature",
            opposite="echapper attaquer|en-attaque|coeur",
        ),
        about="coeur|creature",
        unless="attaquer:vers-coeur:-coeur:-nom, gardien, breche*, hasard, gagner, perdre",
        facts=_target,
        context=_SEATS,
    ),
    Reading(
        "joueur-attaque",
        What(f"lequel {_PICKS}, quel joueur {_PICKS}, quel cible, quoi & attaquer:coeur, lequel cible, lequel coeur"),
        about="coeur|creature & pouvoirs#",
        unless="attaquer:vers-moi|vers-coeur, gardien, breche*",
        facts=lambda parse: {"joueurs": _Seats(parse).listed()},
        context=_SEATS,
    ),
    Reading(
        "cible-a-egalite",
        Is(
            "attaquer|viser|choisir mieux|plus defendre|defense|force",
            "attaquer|viser|choisir faible|moins|au-moins defendre?",
        ),
        about="egal",
        unless="pouvoirs#, hiver#",
        context=GENERAL + "pouvoirs|defendre|force|defense, joueur=2",
    ),
    Reading(
        "cible-au-hasard",
        Is("tirer|choisir|viser|comparer hasard, hasard"),
        about="egal|meme pouvoirs* & force|defense* meme|chaque|egal",
        unless="victime, gardien",
        context=GENERAL + "!titre, cible|attaquer|defendre|egal|lequel, pouvoirs*:chacun, force*:chacun",
    ),
    Reading(
        "cible-et-revenants",
        Is("compter revenant"),
        about="cible|comparer|egal",
        unless="pile, hegemonie, marcheur",
        context=GENERAL + "cible|comparer|egal|force|defendre|viser|dire|pouvoirs",
    ),
    Reading(
        "cible-et-marqueurs",
        Is("compter hiver"),
        about="cible, attaquer|viser:coeur",
        unless="pile, hegemonie, marcheur, prise*, pouvoirs#",
        context=GENERAL + "cible|viser|dire|choisir|poser|lequel|attaquer",
    ),
]
