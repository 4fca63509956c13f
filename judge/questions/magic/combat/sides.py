"""Who attacks and who blocks, from the verbs of a question."""

from judge.questions.magic.combat.mentions import ATTACKS, BLOCKS, creatures, is_a_role, named_after
from judge.questions.magic.creatures import is_creature
from judge.reader import ME, THEM, Parse, Term, Thing

OPPOSITE = {ATTACKS: BLOCKS, BLOCKS: ATTACKS, ME: THEM, THEM: ME}
_STRIKING = ("infliger", "toucher", "engager", "passer", "deborder", "envoyer", "prendre", "subir")
_MEETING = "contre|affronter, stats|attaquer >> dans > stats|creature|bloqueur, tomber|trouver > stats|bloqueur"


class Sides:
    """`blocking` is the verb that asks whether a block is possible: idle creatures are then the blockers."""

    def __init__(self, parse: Parse, blocking: Term | None = None) -> None:
        self.parse, self._blocking = parse, blocking
        self.creatures = creatures(parse)
        self.roles: dict[Thing, str] = {}
        self.blocked_by: dict[Thing, Thing] = {}  # Each blocker's attacker, where it is said.
        self.blocked: set[Thing] = set()
        self.unblocked: set[Thing] = set()
        self.idle: list[Thing] = []  # Those that no verb put in the combat.
        self.aliases: dict[Thing, Thing] = {}
        self.has_a_block = False
        self.nothing_blocks = bool(parse.take("!bloqueur, bloqueur=0"))
        self.target: Thing | None = None
        self.attacking_player: str | None = None
        for thing in self.creatures:
            for role in thing.kinds & {ATTACKS, BLOCKS}:
                self._cast(thing, role)
        for term in parse.scene.terms:
            self._read(term, is_asked=term is parse.head and parse.asked.ask.form != "outcome")
        self._complete()
        self._merge()

    def side(self, role: str) -> list[Thing]:
        return [thing for thing in self.creatures if self.roles.get(thing) == role and thing not in self.aliases]

    def same(self, thing: Thing | None) -> Thing | None:
        return self.aliases.get(thing, thing) if thing else None

    @property
    def defending_player(self) -> str | None:
        return OPPOSITE.get(self.attacking_player or "")

    def _read(self, term: Term, *, is_asked: bool) -> None:
        if term.concept == "bloquer" or (term.concept == "arreter" and term.to in self.creatures):
            self._block(term, is_asked)
        elif term.negated and not is_asked:
            return
        elif term.concept == "attaquer":
            self._attack(term)
        elif term.concept in ("devant", "opposer"):
            self._face(term)
        elif term.concept in _STRIKING and not is_asked:
            self._strike(term)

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
        verbs = [term for term in self.parse.scene.terms if term.is_action]
        acts_alone = any(verb.of is other and verb.concept in ("attaquer", "bloquer", "passer") for verb in verbs)
        is_shared = any(verb.of is other and verb.word.endswith("ent") for verb in verbs)
        is_free = self.roles.get(other, role) == role and other.owner in (None, thing.owner)
        return is_free and (is_shared or not acts_alone)

    def _note_player(self, owner: str | None, role: str) -> None:
        attacker = owner if role == ATTACKS else OPPOSITE.get(owner or "")
        if attacker and self.attacking_player not in (None, attacker):
            self.parse.refuse()
        self.attacking_player = attacker or self.attacking_player

    def _attack(self, verb: Term) -> None:
        if verb.negated or (self._blocking and verb in self.earlier_attacks):
            return
        if "nom" not in verb.flags or not (verb.of and verb.of.is_player):
            self._cast(verb.of, ATTACKS)
            listed = self._cast(verb.means, ATTACKS)
            if is_creature(verb.to) and verb.to not in (verb.of, *listed):
                return  # Creatures are not attacked.
            self._aim(verb.to)
        self.parse.use(verb)

    @property
    def earlier_attacks(self) -> list[Term]:
        """Those that the would-be blocker made in its own turn."""
        blocker = self._blocking and (self._blocking.means or self._blocking.of)
        attacks = [match.head for match in self.parse.find("attaquer:passe")]
        actors = [(verb, verb.means or verb.of) for verb in attacks]
        return [
            verb
            for verb, actor in actors
            if blocker and actor and (actor is blocker or (blocker.is_player and actor.owner == blocker.owner))
        ]

    def _aim(self, at: Thing | None) -> None:
        if at and at.is_player:
            self._note_player(at.owner, BLOCKS)
        elif at and at.kinds in ({"planeswalker"}, {"bataille"}):
            self.target = at
            self.parse.use(*at.mentions)

    def _block(self, verb: Term, is_asked: bool) -> None:
        blocker = verb.means or verb.of
        if verb.beside(-1, "comme", "encore", "quand-meme") in ("rester", "considerer"):
            self._oppose(None, verb.of)
            return self.parse.use(verb)
        if not is_creature(blocker) and self.parse.find("bloquer >> par|avec > plusieurs"):
            blocker = next((named_after(term) for term in verb.around(1) if term.concept == "plusieurs"), blocker)
        nobody = [term for term in verb.around(-1) if term.concept in ("personne", "rien") or _is_no_creature(term)]
        nobody += [term for term in verb.around(1)[:1] if term.concept in ("personne", "rien")]
        if blocker and self.roles.get(blocker) == ATTACKS and verb.beside(-1, "ne", "cela") == "il":
            blocker = None  # The defending player.
        if nobody or (verb.negated and not is_asked):
            if not self._no_block(verb, None if nobody else blocker):
                return None
            self.parse.use(*nobody)
        elif "nom" not in verb.flags:
            if verb.of and verb.of.is_player:
                self._cast(verb.of, BLOCKS)
            self._oppose(blocker, verb.to)
        return self.parse.use(verb)

    def _no_block(self, verb: Term, blocker: Thing | None) -> bool:
        if "passif" in verb.flags or verb.to or "nom" in verb.flags or not is_creature(blocker):
            free = self._cast(verb.to, ATTACKS) if is_creature(verb.to) else []
            self.unblocked |= set(free if "epithete" not in verb.flags or "pluriel" in verb.flags else free[-1:])
            self.nothing_blocks |= not free
        elif blocker and (self.roles.get(blocker) == ATTACKS or not verb.clause.has("ne", "qui", "elle", "il")):
            self.unblocked |= set(self._cast(blocker, ATTACKS))  # "Une 3/3 passe sans bloc", "…, pas bloquée".
        else:
            return False
        return True

    def _oppose(self, blocker: Thing | None, attacker: Thing | None) -> None:
        if attacker and blocker and attacker.first_of_list is blocker.first_of_list:
            attacker = None  # "Il bloque avec une 1/1 et une 2/4."
        attackers, blockers = self._cast(attacker, ATTACKS), self._cast(blocker, BLOCKS)
        self.has_a_block = True
        if attackers and attacker:
            self.blocked.add(attacker)
            self.blocked_by |= dict.fromkeys(blockers, attacker)

    def _face(self, word: Term) -> None:
        """ "Il met une 1/1 devant ma 5/5", "il lui oppose un mur"."""
        before = [term for term in word.around(-1) if term.of in self.creatures and term in term.of.mentions]
        verb = next((term for term in word.around(-1) if term.concept in ("mettre", "infliger")), word)
        if verb is word and not word.clause.has_verb:
            verb = next((match.head for match in self.parse.find("mettre/chose")), word)
        blocker = named_after(word) if word.concept == "opposer" else before[0].of if before else verb.to
        if blocker in self.creatures:
            if verb.of and verb.of.is_player and verb.is_action:
                self._cast(verb.of, BLOCKS)
            self._oppose(blocker, named_after(word) if word.concept == "devant" else None)
            self.parse.use(word, verb)

    def _strike(self, verb: Term) -> None:
        """ "Une 3/3 passe", "je laisse passer une 3/3", "sa 3/3 me touche", "j'envoie ma 4/4 sur son planeswalker"."""
        goes_through = verb.concept in ("passer", "deborder")
        if "question" in verb.flags or ("passif" in verb.flags and not goes_through):
            return
        striker = verb.to if "passif" in verb.flags else verb.of
        reached = verb.to if verb.to and not is_creature(verb.to) else None
        if verb.concept == "envoyer" and is_creature(verb.to):
            self._cast(verb.of, ATTACKS)
            self._cast(verb.to, ATTACKS)
            self._aim(next((named_after(term) for term in verb.around(1) if term.concept == "sur"), None))
        elif verb.concept == "passer" and verb.beside(-1, "cela") == "laisser":
            passing = verb.to or next((term.to for term in verb.around(-1) if term.concept == "laisser"), None)
            self.unblocked |= set(self._cast(passing, ATTACKS))
            is_the_other = passing is None and verb.beside(1, "le") == "autre"
            self.nothing_blocks |= passing is None and not is_the_other
            self.parse.use(verb.next(1, "le") if is_the_other else None)
            self.parse.use(verb.next(-1, "cela"))
        elif verb.concept in ("prendre", "subir"):
            if not (verb.of and verb.of.is_player and is_creature(named_after(verb))):
                return
            self.unblocked |= set(self._cast(verb.to, ATTACKS))
            self._aim(verb.of)
        elif any(term.concept in ("blessure", "nombre") for term in verb.around(1)) and not reached:
            return
        elif is_creature(striker) and (reached or (goes_through and verb.to in (None, striker))):
            if verb.beside(-1) == "autre":
                return
            self.unblocked |= set(self._cast(striker, ATTACKS))
            self._aim(reached)
        else:
            return
        self.parse.use(verb)

    def _complete(self) -> None:
        meeting = self.parse.find(_MEETING)
        if meeting and len(self.creatures) == 2 and not self.parse.find("se-battre"):
            first, second = self.creatures
            role = self.roles.get(first) or OPPOSITE.get(self.roles.get(second, ""), ATTACKS)
            self._cast(first, role)
            self._cast(second, OPPOSITE[role])
            self.parse.use(*meeting[0].terms)
        self.idle = [thing for thing in self.creatures if thing not in self.roles]
        if self._blocking and not self.roles and not self._blocking.of and self.parse.find("je > avoir & suffire"):
            self._note_player(ME, BLOCKS)
        for thing in self.idle:
            if thing not in self.roles and (left := self._role_left(thing)):
                self._cast(thing, left)

    def _role_left(self, thing: Thing) -> str | None:
        attackers, blockers = self.side(ATTACKS), self.side(BLOCKS)
        is_alone = len({each.first_of_list for each in self.idle}) == 1
        if not blockers and (self.nothing_blocks or self.target) and not self._blocking:
            return ATTACKS if thing.owner is None or thing.owner != self.defending_player else None
        if self._blocking and self.attacking_player and thing.owner:
            return ATTACKS if thing.owner == self.attacking_player else BLOCKS
        if self._blocking and is_alone and attackers and not blockers:
            return BLOCKS
        return ATTACKS if is_alone and not attackers and (blockers or self.has_a_block) else None

    def _merge(self) -> None:
        """ "Il bloque avec une 2/4. Je tue son bloqueur ?"."""
        for role in (ATTACKS, BLOCKS):
            named = [thing for thing in self.side(role) if not is_a_role(thing)] or self.side(role)[:1]
            for thing in self.side(role):
                if len(named) > 1 and thing not in named and thing.count == sum(each.count or 0 for each in named):
                    self.parse.use(*thing.mentions)  # "…les deux bloqueurs."
                    self.creatures.remove(thing)
                elif (
                    len(named) == 1
                    and thing is not named[0]
                    and (thing.count == named[0].count or (thing.count is None and named[0].count != 1))
                ):
                    self.aliases[thing] = named[0]
        self.blocked = {self.aliases.get(thing, thing) for thing in self.blocked}
        self.unblocked = {self.aliases.get(thing, thing) for thing in self.unblocked}
        pairs = self.blocked_by.items()
        self.blocked_by = {self.aliases.get(one, one): self.aliases.get(other, other) for one, other in pairs}


def _is_no_creature(term: Term) -> bool:
    return term.concept == "creature" and term.negated
