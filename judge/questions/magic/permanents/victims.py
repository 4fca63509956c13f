"""The one permanent that an effect is aimed at, what guards it, and where the effect comes from."""

from typing import Any

from judge.questions.magic.creatures import COLOURS
from judge.questions.shared import Facts
from judge.reader import UNSAID, Kind, Parse, Term, Thing

_BODIES = {"creature", "stats", "jeton", "attaquant", "bloqueur", "commandant", "permanent"}
_SOURCES = {"sort", "ephemere", "rituel", "effet", "capacite", "trigger", "removal", "wrath", "edit", "aura"}
_UNTARGETABLE = ("defense-talismanique", "linceul", "parade")
_GAINING = ("donner", "gagner", "recevoir", "obtenir", "rendre", "devenir", "booster", "mettre", "prendre", "ajouter")
_HURTING = ("infliger", "toucher", "pinger", "mettre", "cibler", "detruire", "tuer")
PROTECTIONS = "pro-blanc|pro-bleu|pro-noir|pro-rouge|pro-vert|pro-artefacts|pro-creatures|pro-tout|protection"
MASS = "tous|chaque > creature|permanent|artefact|enchantement, wrath, de-masse, tout-le-monde, detruire|exiler > tous"


def is_generic(thing: Thing) -> bool:
    """ "Toutes les créatures", "sacrifie une créature", or what a card's text names."""
    first = thing.mentions[0]
    if all("cite" in mention.flags for mention in thing.mentions):
        return True
    if thing.stats or len(thing.mentions) > 1:
        return False
    is_any = "article" in first.flags and first.beside(-1, "un") == "sacrifier" and not thing.qualities
    is_described = first.beside(1) == "cibler" and first.beside(-1, "le", "un") in ("detruire", "exiler")
    return is_any or is_described or first.beside(-1, "le", "mon", "son") in ("tous", "chaque")


def is_source(thing: Thing | None) -> bool:
    return thing is not None and bool(thing.kinds & _SOURCES)


def _strikes(parse: Parse, thing: Thing) -> bool:
    acts = (term for term in parse.scene.terms if term.concept in _HURTING and "nom" not in term.flags)
    has_ability = any(each.beside(-1, "de", "du", "un", "le", "mon", "son") == "capacite" for each in thing.mentions)
    return has_ability or any(thing in (term.of, term.means) and term.to is not thing for term in acts)


def clause_verb(term: Term) -> Term | None:
    """The action that governs it."""
    return next((each for each in term.around(-1) if each.is_action and each.is_verb), None)


class Victim:
    """Refuses a scene with two permanents that could be meant, or that asks about something else."""

    def __init__(self, parse: Parse, kinds: frozenset[str] = frozenset()) -> None:
        self.parse = parse
        named = [thing for thing in parse.scene.things if thing.mentions and not thing.mentions[0].negated]
        named = [
            thing for thing in named if thing.mentions[0].beside(-1, "de", "a") != "de-base"
        ]  # A size that is set.
        bodies = [thing for thing in named if self._is_body(thing, kinds) and not is_generic(thing)]
        self.strikers = [thing for thing in bodies if _strikes(parse, thing)]
        targets = [thing for thing in bodies if thing not in self.strikers]
        self.things = targets
        sizes = [thing.stats for thing in targets if thing.stats]
        owners = {thing.owner for thing in targets} - {None}
        plain = [thing for thing in targets if thing.kinds]
        if len(sizes) > 1 or len(owners) > 1 or len(plain) > 1 or len(self.strikers) > 1:
            parse.refuse()
        self.stats = sizes[0] if sizes else None
        self.owner = owners.pop() if owners else None
        for thing in (*targets, *self.strikers):
            parse.use(*(each for each in thing.mentions if each.kind is Kind.THING and not each.is_counted))

    @staticmethod
    def _is_body(thing: Thing, kinds: frozenset[str]) -> bool:
        return not is_source(thing) and (not thing.kinds or bool(thing.kinds & (_BODIES | kinds)))

    def must_be_asked_about(self) -> None:
        head = self.parse.head
        if self.parse.asked.ask.form == "outcome":
            named = [term.of for term in self.parse.scene.focus[0].terms if term.kind is Kind.THING]
            if named and not any(thing in self.things for thing in named):
                self.parse.refuse()
            return
        acts_on = head.concept in (
            "tuer",
            "detruire",
            "exiler",
            "sacrifier",
            "renvoyer",
            "proteger",
            "cibler",
            "mettre",
        )
        thing = head.to if acts_on or "passif" in head.flags or (head.of and head.of.is_player and head.to) else head.of
        if thing is None or thing in self.things:
            return
        is_pronoun = not any(term.kind is Kind.THING and term.of is thing for term in head.clause.terms)
        if thing.is_player and is_pronoun and not head.clause.has("je", "me", "adversaire", "joueur", "moi"):
            return  # "Il" was taken for the opponent.
        if thing in self.strikers or thing.is_player or (thing.kinds and not is_generic(thing)):
            self.parse.refuse()

    def has(self, concept: str) -> Any:
        """Whether it has a keyword when the effect resolves."""
        found: set[bool | None] = set()
        for term in self.parse.scene.by_concept.get(concept, ()):
            if term.of in self.strikers or (term is self.parse.head and term.concept != "parade"):
                self.parse.refuse()
            verb = clause_verb(term)
            lost = verb is not None and verb.concept in ("perdre", "enlever")
            if verb and (lost or verb.concept in _GAINING) and _is_object(term, verb):
                if verb.negated or "question" in verb.flags or not (lost or self.is_in_time(verb)):
                    self.parse.refuse()
                if lost and self.parse.find("detruire:-question"):
                    self.parse.refuse()
                self.parse.use(verb)
                self.parse.take("fin-du-tour")
                found = {not lost} if lost or not found else found | {True}
            else:
                found.add(None if "inconnu" in term.flags else not term.negated)
            self.parse.use(None if term.is_counted and term.count != 1 else term)
        if len(found) > 1:
            self.parse.refuse()
        return found.pop() if found else UNSAID

    def is_in_time(self, gain: Term) -> bool:
        """A boost counts if it is told first, or made in response."""
        terms = self.parse.scene.terms
        harm = [term for term in terms if _is_harm(term) and "question" not in term.flags]
        earlier = [term for term in harm if term.index < gain.index]
        responses = self.parse.find("en-reponse, repondre")
        if not earlier:
            return not responses or not harm
        timely = [match for match in responses if match.head.index > earlier[-1].index]
        self.parse.use(*(match.head for match in timely))
        return bool(timely) or "passe" in gain.flags or any(term.index > gain.index for term in harm)

    def untargetable(self) -> Facts:
        facts = {name: self.has(name) for name in _UNTARGETABLE}
        if facts["defense-talismanique"] is True and self.parse.find(
            "defense-talismanique > contre > blanc|bleu|noir|rouge|vert"
        ):
            self.parse.refuse()
        if facts["parade"] is True:
            self.parse.take("parade > symboles, parade > #")
        return {name: value for name, value in facts.items() if value is not UNSAID}

    def protection(self) -> Facts:
        """What it has protection from, and what the source is."""
        against: list[str] | None = []
        for concept in PROTECTIONS.split("|"):
            holds = self.has(concept)
            if holds is None or (holds is True and concept == "protection"):
                against = None
            elif holds is True and against is not None:
                against.append(concept.removeprefix("pro-"))
        if against == []:
            return {}
        if self.parse.find(f"{PROTECTIONS} > blanc|bleu|noir|rouge|vert"):
            self.parse.refuse()  # "Contre le rouge et le noir."
        self.parse.take("contre > quel|quoi:inconnu, quel|couleur:inconnu")
        return {
            "protection": against,
            "couleurs-source": self._source_colours(),
            "types-source": self._source_types(against),
        }

    def _source_colours(self) -> Any:
        matches = self.parse.find("|".join((*COLOURS, "incolore")))
        theirs = [match.head for match in matches if not self._is_own_colour(match.head)]
        self.parse.use(*(match.head for match in matches))
        if any("inconnu" in term.flags for term in theirs) or self.parse.take("couleur:inconnu"):
            return None
        if self.parse.find("multicolore") and len(theirs) < 2:
            return None
        return list(dict.fromkeys(term.concept for term in theirs if term.concept in COLOURS)) if theirs else UNSAID

    def _is_own_colour(self, colour: Term) -> bool:
        for term in colour.around(-1):
            if term.kind is Kind.THING or term.concept in ("elle", "il", "mien", "sien"):
                return term.of in self.things
            if term.is_action or term.kind is Kind.NOUN:
                return False
        return colour.of in self.things

    def _source_types(self, against: list[str] | None) -> Any:
        if not against or not {"artefacts", "creatures"} & set(against):
            return UNSAID
        if self.strikers:
            return ["creatures", *["artefacts"] * ("artefact" in self.strikers[0].kinds)]
        return [] if self.parse.find("ephemere|rituel") and not self.parse.find("artefact") else UNSAID

    def by_opponent(self) -> Any:
        terms = self.parse.scene.terms
        casters = {thing.owner for thing in self.parse.scene.things if is_source(thing) or thing in self.strikers}
        for term in terms:
            if term.concept in ("cibler", "lancer", "jouer", "activer", "detruire", "exiler", "renvoyer", "equiper"):
                is_told = "cite" not in term.flags and term.beside(-1) not in ("joueur", "adversaire")
                casters.add(term.who if is_told and term.of and term.of.is_player else None)
        casters.discard(None)
        if self.parse.find("propre > creature|stats|permanent|jeton|commandant") and len(casters) < 2:
            return False if self.owner in (None, *casters) or not casters else UNSAID
        return casters.pop() != self.owner if len(casters) == 1 and self.owner else UNSAID


def _is_object(quality: Term, verb: Term) -> bool:
    """ "Je lui donne le vol", not "je donne -2/-2 à sa créature avec le vol"."""
    between = [term for term in quality.around(-1) if term.index > verb.index]
    return not any(term.kind in (Kind.THING, Kind.NOUN) or term.concept in ("mon", "son") for term in between)


def _is_harm(term: Term) -> bool:
    shrinks = term.concept == "modif" and term.stats[1] < 0
    return shrinks or term.concept in ("blessure", "detruire", "cibler", "exiler", "wrath")


def aim(parse: Parse) -> Any:
    """What the effect targets."""
    player = parse.take("joueur|adversaire > cibler, cibler/joueur:-passif")
    taken = {term for match in player for term in match.terms}
    direct = [match.head for match in parse.find("cibler") if match.head not in taken]
    mass = parse.take(MASS + ", !cibler")
    if direct and (mass or player):
        parse.refuse()
    parse.use(*direct)
    return "permanent" if direct else "joueur" if player or parse.take("edit") else "aucun" if mass else UNSAID
