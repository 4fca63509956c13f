"""A player leaves a game of Planechase that goes on."""

from typing import Any

from judge.questions.planechase.context import ABILITY, CARD, DIE, FACE_WORDS, LEAVE, REVEAL, TALK, TEXT
from judge.questions.planechase.faces import PLANESWALKER
from judge.questions.planechase.table import (
    ACTIVE,
    ANOTHERS,
    OWNER,
    SOMEONE,
    THEIRS,
    deck_option,
    person,
    plane_owner,
    table_size,
)
from judge.reader import ME, UNSAID, HowMany, Is, Parse, Reading, Term, What

_PEOPLE = ("je", "moi", "me", "il", "elle", "adversaire", "joueur", "celui", "proprietaire", "actif", "controleur")
_FACE = "chaos|planeswalker|phenomene|transplaner"


def _subject(term: Term, parse: Parse) -> set[str]:
    """Who a clause is about. « …, puis concède » and « le propriétaire, un adversaire, concède » look back."""
    found = [each for each in term.around(-1) if each.concept in _PEOPLE and each.beside(-1, "le", "mon") != "de"]
    earlier = [clause for clause in parse.scene.clauses if clause.terms[0].index < term.clause.terms[0].index]
    for clause in earlier[::-1]:
        if (found and clause.has_verb) or (found and term.clause.terms[0] is not term) or len(found) > 1:
            break
        verb = next((each for each in clause.terms if each.is_verb), None)
        found += [each for each in (verb.around(-1) if verb else clause.terms) if each.concept in _PEOPLE]
    return _keys([each for each in found if not each.is_counted])


def _keys(terms: list[Term]) -> set[str]:
    return {ACTIVE if term.concept == "controleur" else person(term) for term in terms} or {SOMEONE}


class _Leaver:
    """Who leaves, as every key that the question gives them."""

    def __init__(self, parse: Parse) -> None:
        self._parse = parse
        found: list[set[str]] = []
        for match in parse.find(f"{LEAVE}:-cite, tomber|arriver|passer > pv|nombre=0"):
            verb = match.head
            is_a_card = verb.beside(-1, "se", "actuel", "ne") in CARD.split("|") and not verb.clause.has("proprietaire")
            if is_a_card or verb is parse.head or (verb.concept == "quitter" and verb.beside(1, "le") == "plan"):
                continue
            parse.use(*match.terms)
            if verb.concept in ("tuer", "eliminer") and not verb.flags & {"passif", "nom"}:
                victims = [term for term in [*verb.around(1)[:3], *verb.around(-1)[:1]] if term.concept in _PEOPLE[2:]]
                found.append(_keys(victims))
            else:
                found.append(_subject(verb, parse))
        if len(found) != 1:
            parse.refuse()
        self.keys = found[0] - {SOMEONE} or {SOMEONE}
        if self.keys == {THEIRS}:  # « Il concède » is the one other player who was named.
            named = _keys([term for term in parse.scene.terms if term.concept in _PEOPLE[5:] and not term.is_counted])
            self.keys = named - {SOMEONE} if len(named - {SOMEONE}) == 1 else self.keys
        if ME in self.keys and len(self.keys) > 1:
            parse.refuse()

    def is_(self, key: str | None) -> Any:
        """Two roles may well be one player's, so they tell nothing."""
        if key is None:
            return UNSAID
        if key in self.keys or (ME in self.keys) != (key == ME):
            return key in self.keys and key != ANOTHERS
        if key == THEIRS:
            return True
        is_named = key not in (ACTIVE, OWNER, SOMEONE) and not self.keys & {ACTIVE, OWNER, SOMEONE, THEIRS, ANOTHERS}
        return False if key == ANOTHERS or is_named else self._parse.refuse()

    def owns(self) -> Any:
        parse = self._parse
        said = {self.is_(plane_owner(parse))} - {UNSAID}
        said |= {True} if OWNER in self.keys else set()
        for match in parse.find("~proprietaire"):
            if match.head.beside(-1, "le", "un", "ne", "joueur", "actif", "aussi") == "etre":
                said |= {not match.head.negated} if self._is_subject_of(match.head) else set()
                parse.use(match.head)
            elif OWNER in self.keys:
                parse.use(match.head)
        return parse.refuse() if len(said) > 1 else said.pop() if said else UNSAID

    def _is_subject_of(self, term: Term) -> bool:
        return (ME in self.keys) == term.clause.has("je")

    def is_active(self) -> Any:
        parse = self._parse
        said = {True} if ACTIVE in self.keys else set()
        for match in parse.take("mon|son > tour|principale|combat|entretien, tour > de > adversaire|autre"):
            said.add(self.is_(person(match.head if match.head.concept != "tour" else match.terms[-1])))
        said |= {False for match in parse.take("!actif")}
        return parse.refuse() if len(said) > 1 else said.pop() if said else UNSAID

    def controls(self) -> Any:
        """The ability is that of the player who rolled."""
        parse = self._parse
        said = {self.is_active()} - {UNSAID}
        if parse.find(f"mon > {ABILITY}|{_FACE}"):
            said.add(self.is_(ME))
        for match in parse.find(f"faire|obtenir|rencontrer|affronter|trouver|lancer >> {_FACE}"):
            rollers = _subject(match.head, parse)
            if ME in rollers | self.keys or (not said and rollers & self.keys - {SOMEONE}):
                said.add(bool(rollers & self.keys))
            elif not said and match.head.clause.subject is not None and rollers == self.keys:
                said.add(True)
        return parse.refuse() if len(said) > 1 else said.pop() if said else UNSAID


def _table(parse: Parse) -> dict[str, Any]:
    """With two players, the game is over."""
    return parse.refuse() if table_size(parse) == 2 else parse.read({"deck-commun": deck_option})


def _plane(parse: Parse) -> dict[str, Any]:
    leaver = _Leaver(parse)
    leaver.is_active()
    return _table(parse) | parse.read({"son-plan": lambda _: leaver.owns()})


def _owner_leaves(parse: Parse) -> dict[str, Any]:
    facts = _plane(parse)
    return {} if facts.get("son-plan") and not facts.get("deck-commun") else parse.refuse()


def _who_reveals(parse: Parse) -> dict[str, Any]:
    """« C'est moi qui révèle le suivant ? », during the speaker's own turn."""
    return (
        _owner_leaves(parse)
        if parse.find("mon > tour & moi|je:question, actif|controleur:question")
        else parse.refuse()
    )


def _control(parse: Parse) -> dict[str, Any]:
    leaver = _Leaver(parse)
    leaver.owns()
    _table(parse)
    return parse.read({"son-tour": lambda _: leaver.is_active()})


def _pending(parse: Parse) -> dict[str, Any]:
    leaver = _Leaver(parse)
    kinds = {"chaos": "chaos", "transplanement": f"{PLANESWALKER}, {ABILITY} > transplaner", "phenomene": "phenomene"}
    ability = parse.choice(kinds)
    if ability is UNSAID:
        ability = "plan" if parse.take(f"{ABILITY} > plan & pile|en-reponse|avant") else parse.refuse()
    if parse.find("quitter:cite, depart"):
        parse.refuse()
    facts = _table(parse) | parse.read({"son-plan": lambda _: leaver.owns(), "son-tour": lambda _: leaver.controls()})
    if ability == "phenomene" and facts.get("son-tour") and facts.get("deck-commun") is False:
        facts.setdefault("son-plan", True)  # The player who planeswalks turns up their own card.
    return {**facts, "capacite": ability}


def _second_walk(parse: Parse) -> dict[str, Any]:
    """« On transplane deux fois ? » if the plane leaves, « on transplane quand même ? » if it stays."""
    facts = _pending(parse)
    twice = parse.asked.ask.form == "number" or parse.take(
        "fois=2:question, fois^2:question, de-nouveau|encore:question"
    )
    leaves = facts.get("son-plan") and facts.get("deck-commun") is False
    stays = facts.get("son-plan") is False or facts.get("deck-commun")
    return facts if facts["capacite"] == "transplanement" and (leaves if twice else stays) else parse.refuse()


_LEAVING = TALK + (
    "encore > champ-de-bataille, pile vide, qui > cela > controler,"
    "fournir|remplacement|actif|controleur|tour|ce-tour|principale|combat|attaquer|continuer|deck|en-reponse"
    f"|a-cause|car, {REVEAL} > plan,cela > {REVEAL}, emporter|tuer > son > deck, rester > #, rester > joueur*,"
    "!phenomene, quitter|partir > partie,"
)
_WAITING = DIE + FACE_WORDS + f"{ABILITY}|pile|avant|apres|resoudre|attendre|rencontrer|declencher|attente,"
_CHANGES = (
    f"transplaner, changer|quitter|remplacer plan, {REVEAL}|passer|mettre nouveau|autre|prochain > plan,"
    f"nouveau > plan,{REVEAL} >> nouveau|autre|prochain > plan, partir|disparaitre|quitter|sortir|sauter plan,"
    "emporter|tuer > plan"
)
_RESOLVES = "resoudre|appliquer|marcher|avoir-lieu"
_ON_A_PLANE = "plan|planaire|transplaner|planechase"

READINGS = [
    Reading(
        "planechase/plan-apres-un-depart",
        Is(_CHANGES, opposite="rester|garder|continuer plan|present"),
        What("plan devenir|arriver?, planechase, planaire"),
        about=_ON_A_PLANE,
        unless=f"{ABILITY}|chaos:question, chaos & quoi, moi|je:question & {REVEAL}:question,"
        "lequel|combien|pourquoi,chaque > fois",
        facts=_plane,
        context=_LEAVING + "meme > plan, chaos pile?, capacite > chaos,",
    ),
    Reading(
        "planechase/depart-sans-changement",
        Is(_CHANGES),
        about="chaque > fois",
        unless="proprietaire|commun",
        facts=lambda parse: {} if _Leaver(parse).keys == {SOMEONE} else parse.refuse(),
        context=TALK,
    ),
    Reading(
        "planechase/controle-apres-un-depart",
        Is("controler|controleur|voler|heriter recuperer|prendre|passer|devenir|reprendre|revenir? & prochain"),
        Is("recuperer|prendre|passer|devenir|revenir controler|controleur & prochain"),
        Is("changer controler|controleur"),
        What("controler|controleur|voler|heriter recuperer|prendre|devenir?"),
        about="plan|planaire",
        facts=_control,
        context=_LEAVING + "ordre|lequel,",
    ),
    Reading(
        "planechase/capacite-apres-un-depart",
        Is(f"{_RESOLVES}|rester", opposite="disparaitre|annuler|echouer|contrecarrer|exiler|enlever|sauter"),
        What(f"chaos|{ABILITY}|planeswalker devenir|arriver?"),
        unless="plan:question > rester|disparaitre, rester > plan|present, lequel|combien|pourquoi,"
        "plan > devenir,devenir > plan",
        facts=_pending,
        context=_LEAVING + _WAITING,
    ),
    Reading(
        "planechase/capacite-apres-un-depart",
        Is("transplaner:-nom, changer plan"),
        HowMany("transplaner|changer plan?", unit="fois", answer=lambda verdict: 1 + bool(verdict.answer)),
        facts=_second_walk,
        context=_LEAVING + _WAITING,
    ),
    Reading(
        "planechase/remplacement-immediat",
        Is("tout-de-suite & transplaner|changer|remplacer|reveler", opposite="utiliser-la-pile|attendre|repondre"),
        facts=_owner_leaves,
        unless="chaos|planeswalker",
        context=_LEAVING + "transplaner|changer|remplacer|nouveau|fin,",
    ),
    Reading(
        "planechase/remplacement-par-le-controleur",
        Is(f"{REVEAL} nouveau|prochain"),
        What(f"lequel {REVEAL}|remplacer"),
        unless="son|adversaire|proprietaire:question, prochain > joueur, joueur > prochain",
        facts=lambda parse: _owner_leaves(parse) if parse.asked.ask.form == "outcome" else _who_reveals(parse),
        context=_LEAVING + "nouveau|prochain,",
    ),
    Reading(
        "planechase/capacite-de-depart",
        Is("declencher|appliquer|marcher|resoudre & quitter:cite"),
        Is(f"declencher|appliquer|marcher|resoudre & {ABILITY} > depart"),
        Is("compter|considerer > transplaner"),
        What(f"{ABILITY} > depart & passer?"),
        facts=_owner_leaves,
        context=_LEAVING + TEXT + f"{ABILITY}|remplacer|changer|quel|ordre|chose,",
    ),
]
