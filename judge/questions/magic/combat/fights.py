"""A combat as the checks take it: the attackers, the blockers, and which blocks which."""

from judge.questions.magic.combat.sides import ATTACKS, BLOCKS, Sides
from judge.questions.magic.creatures import Facts, describe, has_changed
from judge.reader import Parse, Term, Thing

_MOST_IN_A_GROUP = 50
_REMOVED = "tuer|detruire|exiler|sacrifier|renvoyer/chose, mourir|partir|disparaitre@chose"
_BEFORE_DAMAGE = "avant > blessure > combat?, apres > bloquer|bloqueur, en-reponse"
_WOUNDED = (
    "subir|recevoir|prendre@chose:passe blessure# ce-tour?, blessure#@chose marquer ce-tour?, avoir > blessure#@chose"
)


class Fights:
    def __init__(self, parse: Parse, blocking: Term | None = None) -> None:
        self.parse, self.sides = parse, (sides := Sides(parse, blocking))
        self.attackers: list[tuple[Thing, Facts]] = []
        self.blockers: list[tuple[Thing, Facts]] = []
        self.changed = False
        self._picked = self._picked_from_groups()
        for thing in sides.side(ATTACKS):
            if thing not in self._picked:
                self.attackers += self._copies(thing)
        if not self.attackers:
            self.attackers = [(Thing(), {})] if sides.side(BLOCKS) or blocking else parse.refuse()
        for thing in sides.side(BLOCKS):
            if thing not in self._picked:
                self.blockers += self._copies(thing)
        self._mark_attackers()
        self._pair()
        if blocking is None:
            self._remove_blockers()

    def facts(self) -> Facts:
        facts: Facts = {"attaquants": [each for _, each in self.attackers]}
        if self.knows_the_blocks:
            facts["bloqueurs"] = [each for _, each in self.blockers]
        if self.changed:
            facts["blocages-acquis"] = True
        if self.sides.target:
            facts |= self.parse.read({"loyaute": "loyaute|defense#@planeswalker|bataille, #@planeswalker|bataille"})
        return facts

    @property
    def knows_the_blocks(self) -> bool:
        sides = self.sides
        return bool(self.blockers or sides.nothing_blocks or sides.unblocked or self._lost_a_blocker)

    @property
    def _lost_a_blocker(self) -> bool:
        return any(facts.get("bloque") for _, facts in self.attackers)

    def _copies(self, thing: Thing) -> list[tuple[Thing, Facts]]:
        if thing.mentions[0].concept == "celui" or thing.count is None or not 0 < thing.count <= _MOST_IN_A_GROUP:
            self.parse.refuse()
        facts = describe(self.parse, thing)
        self.changed |= has_changed(thing)
        for match in self.parse.find(_WOUNDED):
            if match.counted and match.counted.of is thing and "question" not in match.head.flags:
                facts["blessures"] = facts.get("blessures", 0) + (match.number or 0)
                self.parse.use(*match.terms)
        if self.sides.roles[thing] == BLOCKS:
            self._note_tapping(thing, facts)
        elif "commandant" in thing.kinds:
            facts["commandant"] = True
        return [(thing, dict(facts)) for _ in range(thing.count)]

    def _note_tapping(self, blocker: Thing, facts: Facts) -> None:
        for match in self.parse.find("~engager|degager:passif"):
            state = match.head
            is_shared = state.to and state.to.first_of_list is blocker.first_of_list and "pluriel" in state.flags
            if state.to is blocker or is_shared:
                facts["engagee"] = None if match.is_unknown else (state.concept == "engager") != state.negated
                self.parse.use(state)
        self.parse.use(*(each for each in blocker.qualities if each.concept == "mal-d-invocation"))

    def _picked_from_groups(self) -> dict[Thing, Thing]:
        """In "deux 3/3 attaquent, j'en bloque une", that one is the first of the group."""
        picked = {}
        for thing in self.sides.creatures:
            if "elide" in thing.mentions[0].flags and thing.count == 1 and not thing.qualities:
                groups = [each for each in self.sides.creatures if (each.count or 0) > 1 and each is not thing]
                if len(groups) != 1 or self.sides.roles.get(thing) not in (None, self.sides.roles.get(groups[0])):
                    self.parse.refuse()
                picked[thing] = groups[0]
                self.parse.use(*thing.mentions)
        return picked

    def _mark_attackers(self) -> None:
        target = self.sides.target
        for _, facts in self.attackers if target else ():
            facts["attaque"] = "planeswalker" if target and "planeswalker" in target.kinds else "bataille"
        if self._picked:
            self.parse.take("autre >> passer, autre !bloquer")

    def _pair(self) -> None:
        things = [thing for thing, _ in self.attackers]
        free = [thing for thing in things if thing not in self.sides.unblocked]
        for blocker, facts in self.blockers:
            said = self.sides.blocked_by.get(blocker)
            attacker = self._picked.get(said, said) if said else free[0] if len(free) == 1 else None
            is_vague = attacker is None or (attacker.count != 1 and said not in self._picked)
            if is_vague or (attacker in self.sides.unblocked and attacker and attacker.count == 1):
                self.parse.refuse()
            if attacker and len(things) > 1:
                facts["contre"] = things.index(attacker) + 1
        opposed = {self._picked.get(thing, thing) for thing in self.sides.blocked}
        if opposed and not self.blockers:  # Blocked, but nobody says by what.
            is_countless = any(facts.get("contact-mortel") or facts.get("menace") for _, facts in self.attackers)
            self.blockers = [] if is_countless or len(things) > 1 else [(Thing(), {})]
        elif self.blockers and self.sides.nothing_blocks and len(things) == 1:
            self.parse.refuse()

    def _remove_blockers(self) -> None:
        parse = self.parse
        for match in parse.find(_REMOVED):
            verb = match.head
            gone = verb.of if verb.concept in ("mourir", "partir", "disparaitre") else verb.to
            gone = self._picked.get(gone, gone) if gone else None
            index = next((at for at, (thing, _) in enumerate(self.blockers) if thing is gone), None)
            if "question" in verb.flags or index is None or not parse.take(_BEFORE_DAMAGE):
                continue
            if gone and gone.count != 1 and verb.to not in self._picked:
                continue
            _, facts = self.blockers.pop(index)
            attacker = self.attackers[facts.get("contre", 1) - 1][1]
            attacker["bloque"] = True
            self.changed |= bool(attacker.get("menace"))
            parse.use(verb)
            parse.take("main, sort|ephemere|effet|capacite")
        if self.changed or any("bonus" in facts for _, facts in self.attackers + self.blockers):
            parse.take(_BEFORE_DAMAGE + ", sort|ephemere|effet")

    def place(self, thing: Thing | None) -> tuple[str, list[int]]:
        """Its side, and its places on that side."""
        for role, creatures in ((ATTACKS, self.attackers), (BLOCKS, self.blockers)):
            if places := [at for at, (each, _) in enumerate(creatures) if each is thing]:
                return role, places
        return self.parse.refuse()

    def expect(self, player: Thing | None, role: str) -> None:
        """Refuse if that player is known to be on the other side."""
        other = self.sides.defending_player if role == ATTACKS else self.sides.attacking_player
        if player is not None and player.owner is not None and player.owner == other:
            is_generic = any(term.concept == "joueur" and term.of is player for term in self.parse.scene.terms)
            if not (is_generic and role == BLOCKS):
                self.parse.refuse()
