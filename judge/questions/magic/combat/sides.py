"""Who attacks and who blocks, from the verbs of a question."""

from judge.questions.magic.creatures import is_creature
from judge.reader import ME, THEM, Parse, Term, Thing

ATTACKS, BLOCKS = "attaquant", "bloqueur"
_OPPOSITE = {ATTACKS: BLOCKS, BLOCKS: ATTACKS, ME: THEM, THEM: ME}
_STRIKING = ("infliger", "toucher", "engager", "passer", "envoyer")


class Sides:
    """`blocking` is the player who asks whether a block is possible, whose idle creatures are then the blockers."""

    def __init__(self, parse: Parse, blocking: Term | None = None) -> None:
        self.parse = parse
        self.creatures = [thing for thing in parse.scene.things if is_creature(thing)]
        self.roles: dict[Thing, str] = {}
        self.blocked_by: dict[Thing, Thing] = {}  # Each blocker's attacker, where it is said.
        self.blocked: set[Thing] = set()
        self.unblocked: set[Thing] = set()
        self.nothing_blocks = bool(parse.take("!bloqueur, bloqueur=0, personne bloquer, rien bloquer"))
        self.target: Thing | None = None
        self.attacking_player: str | None = None
        for thing in self.creatures:
            for role in thing.kinds & {ATTACKS, BLOCKS}:
                self._cast(thing, role)
        for term in parse.scene.terms:
            is_asked = term is parse.head and parse.asked.ask.form != "outcome"
            if term.concept == "attaquer" and not term.negated:
                self._attack(term)
            elif term.concept == "bloquer":
                self._block(term, is_asked)
            elif term.concept in _STRIKING and not term.negated:
                self._strike(term, is_asked)
        self._complete(blocking)

    def side(self, role: str) -> list[Thing]:
        return [thing for thing in self.creatures if self.roles.get(thing) == role]

    @property
    def defending_player(self) -> str | None:
        return _OPPOSITE.get(self.attacking_player or "")

    def _cast(self, thing: Thing | None, role: str) -> list[Thing]:
        """With those listed beside it."""
        if thing is None or thing not in self.creatures:
            if thing and thing.is_player:
                self._note_player(thing.owner, role)
            return []
        listed = [each for each in self.creatures if each.first_of_list is thing.first_of_list]
        listed = [each for each in listed if each is thing or self._goes_with(each, thing, role)]
        for each in listed:
            if self.roles.setdefault(each, role) != role:
                self.parse.refuse()
            self._note_player(each.owner, role)
        return listed

    def _goes_with(self, other: Thing, thing: Thing, role: str) -> bool:
        acts_alone = any(
            term.is_action and term.of is other and term.of is not thing for term in self.parse.scene.terms
        )
        return self.roles.get(other, role) == role and other.owner in (None, thing.owner) and not acts_alone

    def _note_player(self, owner: str | None, role: str) -> None:
        attacker = owner if role == ATTACKS else _OPPOSITE.get(owner or "")
        if attacker and self.attacking_player not in (None, attacker):
            self.parse.refuse()
        self.attacking_player = attacker or self.attacking_player

    def _attack(self, verb: Term) -> None:
        if "nom" in verb.flags and verb.of and verb.of.is_player:
            return self.parse.use(verb)
        self._cast(verb.of, ATTACKS)
        self._cast(verb.means, ATTACKS)
        if verb.to and is_creature(verb.to) and verb.to is not verb.of:
            return None  # Creatures are not attacked.
        self._aim(verb.to)
        return self.parse.use(verb)

    def _aim(self, at: Thing | None) -> None:
        if at and at.is_player:
            self._note_player(at.owner, BLOCKS)
        elif at and at.kinds in ({"planeswalker"}, {"bataille"}):
            self.target = at
            self.parse.use(*at.mentions)

    def _block(self, verb: Term, is_asked: bool) -> None:
        blocker = verb.means or verb.of
        if verb.negated and not is_asked:
            if "passif" in verb.flags or verb.to or "nom" in verb.flags or not is_creature(blocker):
                free = self._cast(verb.to, ATTACKS) if is_creature(verb.to) else []
                self.unblocked |= set(free if "epithete" not in verb.flags or "pluriel" in verb.flags else free[-1:])
                self.nothing_blocks |= not free
            elif blocker and (self.roles.get(blocker) == ATTACKS or not verb.clause.has("ne", "qui", "elle", "il")):
                self.unblocked |= set(self._cast(blocker, ATTACKS))  # "Une 3/3 passe sans bloc", "…, pas bloquée".
            else:
                return
        elif "nom" not in verb.flags:
            if verb.of and verb.of.is_player:
                self._cast(verb.of, BLOCKS)
            attackers, blockers = self._cast(verb.to, ATTACKS), self._cast(blocker, BLOCKS)
            if attackers and verb.to:
                self.blocked.add(verb.to)
                self.blocked_by |= dict.fromkeys(blockers, verb.to)
        self.parse.use(verb)

    def _strike(self, verb: Term, is_asked: bool) -> None:
        """ "Une 3/3 passe", "je laisse passer une 3/3", "sa 3/3 me touche", "j'envoie ma 4/4 sur son planeswalker"."""
        if is_asked or "question" in verb.flags or "passif" in verb.flags:
            return
        reached = verb.to if verb.to and not is_creature(verb.to) else None
        if verb.concept == "envoyer" and is_creature(verb.to):
            self._cast(verb.to, ATTACKS)
            self._aim(next((term.of for term in verb.around(1) if term.of and not is_creature(term.of)), None))
        elif verb.concept == "passer" and verb.beside(-1) == "laisser":
            self.unblocked |= set(self._cast(verb.to, ATTACKS))
            self.nothing_blocks |= verb.to is None
            self.parse.use(verb.next(-1))
        elif is_creature(verb.of) and (reached or (verb.concept == "passer" and verb.to is None)):
            self.unblocked |= set(self._cast(verb.of, ATTACKS))
            self._aim(reached)
        else:
            return
        self.parse.use(verb)

    def _complete(self, blocking: Term | None) -> None:
        idle = [thing for thing in self.creatures if thing not in self.roles]
        faces = self.parse.find("contre, devant")
        if faces and len(self.creatures) == 2 and idle and not self.parse.find("se-battre"):
            first, second = self.creatures[::-1] if faces[0].head.concept == "devant" else self.creatures
            role = self.roles.get(first) or _OPPOSITE.get(self.roles.get(second, ""), ATTACKS)
            self._cast(first, role)
            self._cast(second, _OPPOSITE[role])
            self.parse.use(faces[0].head)
        for thing in (thing for thing in idle if thing not in self.roles):
            if (len(self.creatures) == 1 and (self.nothing_blocks or self.target)) or (
                not self.side(BLOCKS) and self.nothing_blocks and thing.owner != self.defending_player
            ):
                self._cast(thing, ATTACKS)
            elif blocking and self.attacking_player and thing.owner:
                self._cast(thing, ATTACKS if thing.owner == self.attacking_player else BLOCKS)
            elif blocking and len(idle) == 1 and bool(self.side(ATTACKS)) != bool(self.side(BLOCKS)):
                self._cast(thing, BLOCKS if self.side(ATTACKS) else ATTACKS)
