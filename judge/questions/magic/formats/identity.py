"""Colour identity: which cards a commander allows."""

import re

from judge.questions.magic.formats.common import ABILITIES, ALLOWED, BUILDING, CARDS, LEADERS, TALK, content, nearest
from judge.questions.magic.table import seated
from judge.questions.shared import Facts
from judge.reader import ME, Can, HowMany, Is, Kind, Parse, Reading, Term, What

BASIC_LANDS = {"plaine": "blanc", "ile": "bleu", "marais": "noir", "montagne": "rouge", "foret": "vert"}
_LETTERS = {"blanc": "w", "bleu": "u", "noir": "b", "rouge": "r", "vert": "g"}
_LANDS = ("terrain", "biland", "lande", *BASIC_LANDS)
_CARDS = (*CARDS.split("|"), *_LANDS, "compagnon")
_TEXT = (*ABILITIES.split("|"), "texte", "produire", "flashback", "kicker", "kick", "symbole", "activer", "recycler")
_AROUND = ("symbole", "mana", "apparaitre", "italique", "hybride", "couter", *_LETTERS)
_AFFECTING = ("detruire", "creer", "cibler", "exiler", "tuer", "contrecarrer", "donner", "modif", "booster")


class _Card:
    """What is said of the commander, or of the card to add."""

    def __init__(self) -> None:
        self.cost = ""
        self.text: list[str] = []
        self.reminder: list[str] = []
        self.colours: list[str] | None = None
        self.back: list[str] = []
        self.types: list[str] = []
        self.is_named = self.is_whole = self.is_land = False

    @property
    def identity(self) -> list[str]:
        symbols = "".join([self.cost, *self.text])
        named = [*(self.colours or ()), *self.back]
        return [colour for colour, letter in _LETTERS.items() if letter in symbols or colour in named]

    @property
    def is_described(self) -> bool:
        return bool(self.cost or self.text or self.back or self.types) or self.colours is not None

    def facts(self) -> Facts:
        colours = self.colours
        if colours is not None:
            colours = [colour for colour, letter in _LETTERS.items() if letter in self.cost or colour in colours]
        elif not self.cost and (self.is_whole or (self.is_land and self.text)):
            colours = []
        facts = {"cout": self.cost.upper(), "texte": " ".join(self.text).upper(), "verso": self.back}
        facts |= {"texte-de-rappel": " ".join(self.reminder).upper(), "types-de-terrain": self.types}
        return {name: value for name, value in facts.items() if value} | (
            {} if colours is None else {"couleurs": colours}
        )


class _Sorter:
    """Gives each colour and each symbol to whichever of the two was named last."""

    def __init__(self, parse: Parse) -> None:
        self.parse, self.leader, self.card = parse, _Card(), _Card()
        self._holder: _Card | None = None
        self._in_text = self._by_deck = False
        sentence = 0
        for term in parse.scene.terms:
            if term.clause.sentence != sentence:
                sentence, self._in_text = term.clause.sentence, False
                self._holder = self._holder if self._holder is self.card else None
            self._name(term)
            self._note(term)

    def _name(self, term: Term) -> None:
        concept, holder = term.concept, None
        is_leader = term.of is not None and not term.of.kinds.isdisjoint(LEADERS)
        if "cite" in term.flags or term.negated or nearest(term, -1, "tous") in _AFFECTING:
            return
        if concept in (*LEADERS, "deck", "brawl") or (concept in ("mono", "monocolore") and self._holder is None):
            holder = self.leader
        elif concept in _CARDS and not (term.beside(-1, "le", "son") == "sur" and concept == "carte"):
            holder = self.leader if is_leader else self.card
        elif concept == "hybride" and not self._in_text:
            holder = self.card if not self.card.is_named else None
        elif concept in ("il", "elle") and term.of and not term.of.is_player:
            holder = self.leader if is_leader else self.card
        if holder:
            self._holder, self._in_text, holder.is_named = holder, False, True
            self._by_deck = concept in ("deck", "brawl") or (concept == "commander" and term.beside(1) != "couter")
            holder.is_land |= concept in _LANDS
        self._in_text |= concept in _TEXT

    def _note(self, term: Term) -> None:
        concept, holder = term.concept, self._holder
        if concept in BASIC_LANDS and self.card.cost and term.clause.has("payer", "avoir", "que", "seulement"):
            pass  # What would pay for it.
        elif concept in BASIC_LANDS and holder is self.card and not term.negated and not term.is_counted:
            self.card.types.append(concept)
        elif concept in _LETTERS and _is_only_a_word(term):
            pass
        elif concept in ("symboles", *_LETTERS) and not term.negated:
            self._colour(term)
        elif holder and concept in ("incolore", "lande") and not term.negated and not self._in_text:
            holder.colours = holder.colours or []
        elif holder is self.leader and concept in ("couleur", "identite") and term.count == 5:
            self.leader.colours = list(_LETTERS)
        elif holder and concept == "symbole" and term.negated:
            is_total = nearest(term, 1, "mana") not in _LETTERS
            holder.is_whole |= is_total and (holder is self.leader or term.beside(-1) != "autre")
        elif not (holder and concept in ("nombre", "mana") and term.beside(-1) in ("a", "couter")):
            return
        self.parse.use(term)

    def _colour(self, term: Term) -> None:
        holder, is_symbol = (
            self._holder or (self.card if term.concept == "symboles" else None),
            term.concept == "symboles",
        )
        if holder is None or (is_symbol and holder is self.leader and self._by_deck) or "inconnu" in term.flags:
            self.parse.refuse()
        holder.is_named = True
        symbols = term.word if is_symbol else f"{{{_LETTERS[term.concept]}}}"
        if is_symbol and not re.fullmatch(r"[{}/0-9wubrgcxp]+", symbols):
            self.parse.refuse()
        beside = {nearest(term, 1, *_AROUND), nearest(term, -1, *_AROUND)}
        if nearest(term, -1, *_AROUND) in ("rappel", "extorsion") or _is_in_a_reminder(term):
            holder.reminder.append(symbols)
        elif not beside.isdisjoint(("verso", "aventure")) and (holder.cost or holder.colours):
            holder.back += [colour for colour, letter in _LETTERS.items() if letter in symbols]
        elif self._in_text or "cite" in term.flags or (is_symbol and (holder.cost or holder.is_land)):
            holder.text.append(symbols)
        elif is_symbol:
            holder.cost = symbols
        else:
            holder.colours = [*(holder.colours or ()), term.concept]


def _is_in_a_reminder(term: Term) -> bool:
    after = content(term, 1, *_AROUND)
    return (
        after is not None and after.concept == "rappel" and after.beside(-1, "le", "son") in ("dans", "en", "de", "du")
    )


def _is_only_a_word(colour: Term) -> bool:
    """The colour of what the card destroys or creates, or of the mana that pays for it."""
    before = [term for term in colour.around(-1) if term.kind is not Kind.FREE and term.concept not in _LETTERS]
    if before and before[0].concept == "symbole" and before[0].negated:
        return True
    if "cite" in colour.flags:
        return not any(term.concept in ("ajouter", "produire") for term in before)
    if colour.clause.terms[0].concept == "que" and colour.beside(-1) == "en" and not before:
        return True  # "Je peux la payer qu'en blanc."
    if any(term.concept == "payer" and term.who == ME for term in before[:2]):
        return True
    return any(term.concept in _AFFECTING for term in before[:3]) and before[0].concept not in LEADERS


def _candidate(parse: Parse) -> Facts:
    seated(parse)
    found = _Sorter(parse)
    leader, card = found.leader, found.card
    is_about_a_deck = parse.find("commandant|commander|brawl|identite|partenaire*")
    if not (is_about_a_deck and card.is_named and (leader.is_described or card.is_described or card.is_whole)):
        parse.refuse()
    if parse.find("extorsion|rappel") and not card.reminder and not parse.find("extorsion"):
        parse.refuse()
    owners = {term.who for term in parse.scene.terms if term.concept in (*LEADERS, "deck", "jouer", "mettre")}
    is_in_play = parse.head.concept in ("prendre", "garder", "utiliser") and not parse.find("deck|commander:question")
    if len(owners - {None}) > 1 or (is_in_play and not parse.find("dans|avec:question")):
        parse.refuse()
    facts = card.facts()
    if parse.find("multicolore|hybride|moitie") and len(card.identity) < 2 and not card.cost:
        facts.pop("couleurs", None)  # Its other colour is not given.
    if parse.take("n-importe > deck|commander|commandant") and not leader.is_described:
        return facts | {"commandant": []}
    needed = {*card.identity, *(BASIC_LANDS[land] for land in card.types)}
    # A commander's cost alone does not say which symbols its text has.
    is_partial = leader.colours is None and not (leader.text or leader.is_whole) and not needed <= set(leader.identity)
    return facts | ({"commandant": leader.identity} if leader.is_described and not is_partial else {})


def _one_card(parse: Parse) -> Facts:
    found = _Sorter(parse)
    described = [card for card in (found.leader, found.card) if card.is_described]
    if len(described) != 1 or described[0].types:
        parse.refuse()
    return described[0].facts()


_DESCRIPTION = (
    BUILDING + f"{CARDS}|terrain|biland|commandant|identite|mono|couleur|multicolore|legendaire|type|de-base|non-base,"
    f"{'|'.join(_TEXT)}|couter|mana|hybride|phyrexian|colore|dessus|demander|reveler|afficher|porter|pro-blanc|pro-bleu|pro-noir|pro-rouge|pro-vert|"
    "nulle-part|vanille|indicateur|apparaitre,"
    "recto-verso|recto|verso|devant|aventure|rappel|extorsion|italique|mot|symbole-t|enneige|vol|flash|jeton,"
    f"{'|'.join(_AFFECTING)}, creer jeton|creature*, autre > !symbole, partenaire=2, partenaire autre,"
    "n-importe > couleur,"
    "payer, payer pv*, !couter|mana, engager produire, promettre, !lancer|activer|utiliser,"
    "monocolore|disponible|generique|oracle|moitie|face|carence|desert|equiper|compagnon, !type,"
    "symboles > ou > symboles,"
    "engager|piocher|infliger|gagner|sacrifier|degager|blessure|pv|carte|modif*:cite, type=5 terrain, "
)
_COUNTING = "compter|rentrer|arriver|inclure|changer|ajouter identite"

READINGS = [
    Reading(
        "magic/carte-permise-par-le-commandant",
        ALLOWED,
        Can("aller", opposite="empecher jouer|mettre"),
        unless="sur > commandant, comme|en > commandant, etre > commandant:question",
        facts=_candidate,
        context=_DESCRIPTION,
    ),
    Reading(
        "magic/identite-couleur",
        What("quel|comment identite determiner?, quel couleur"),
        HowMany("identite, couleur identite", unit="couleur", answer=lambda verdict: int(verdict.outcome["count"])),
        about="identite|commandant|commander",
        unless="quel couleur:question & carte:question, couleur:question & creature|artefact|sort & commandant",
        facts=_one_card,
        context=_DESCRIPTION,
    ),
    Reading(
        "magic/identite-et-texte-de-rappel",
        Is(_COUNTING),
        about="rappel|extorsion",
        unless="couter|capacite, symboles & symboles",
        context=TALK + "rappel|extorsion|italique|symbole|symboles|mana|apparaitre|commander|hybride|noir|blanc|colore",
    ),
    Reading(
        "magic/identite-et-couleur-en-toutes-lettres",
        Is(_COUNTING),
        about="mot, n-importe > couleur",
        context=TALK + "texte|commander|mana|produire|apparaitre|blanc|bleu|noir|rouge|vert|couleur|creature, !symbole",
    ),
    Reading(
        "magic/identite-en-cours-de-partie",
        Is("changer identite"),
        about="commandant devenir|changer blanc|bleu|noir|rouge|vert|couleur, rendre commandant",
        context=TALK + "commander|effet|sort|deck|blanc|bleu|noir|rouge|vert|mono",
    ),
]
