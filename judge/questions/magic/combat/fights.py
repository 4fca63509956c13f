"""A combat as the checks take it: the attackers, the blockers, and which blocks which."""

from judge.questions.magic.combat import events
from judge.questions.magic.combat.common import AFTER_BLOCKS, BY_A_SPELL
from judge.questions.magic.combat.mentions import (
    ATTACKS,
    BLOCKS,
    is_a_summary,
    is_partly_described,
    shared_qualities,
    the_other,
)
from judge.questions.magic.combat.sides import Sides
from judge.questions.magic.creatures import describe, has_changed
from judge.questions.shared import Facts
from judge.reader import Kind, Parse, Term, Thing

_MOST_IN_A_GROUP = 50
_TOGETHER = {2: "en-double, bloquer >> a > =2", 3: "en-triple, bloquer >> a > =3", 4: "bloquer >> a > =4"}
_COUNTERS = "loyaute|defense#@planeswalker|bataille dernier?, #@planeswalker|bataille:-question"

Side = list[tuple[Thing, Facts]]


class Fights:
    """With `blocking`, the verb that asks whether a block is possible, the blocks are only proposed."""

    def __init__(self, parse: Parse, blocking: Term | None = None) -> None:
        self.parse, self.sides = parse, (sides := Sides(parse, blocking))
        self.changed = self._is_countless = False
        self._blocking = blocking
        self._picked = self._picked_from_groups()
        self._rest_words, self._rest = the_other(parse) if self._picked else ([], [])
        if is_partly_described(parse) or (not blocking and _has_several_defenders(parse)):
            parse.refuse()
        self.attackers, self.blockers = self._side(ATTACKS), self._side(BLOCKS)
        if not self.attackers:
            self.attackers = [(Thing(), {})] if self.blockers or blocking else parse.refuse()
        self._describe_the_rest()
        self._refuse_unlikely_gifts()
        for _, facts in self.attackers if sides.target else ():
            facts["attaque"] = "planeswalker" if sides.target and "planeswalker" in sides.target.kinds else "bataille"
        self._pair()
        if blocking is None:
            self._remove_blockers()
            events.take_foretold_deaths(parse, self.attackers, self.blockers)

    def facts(self) -> Facts:
        facts: Facts = {"attaquants": [each for _, each in self.attackers]}
        if self.knows_the_blocks:
            facts["bloqueurs"] = [each for _, each in self.blockers]
        if self.changed:
            facts["blocages-acquis"] = True
        if self.sides.target:
            facts |= self.parse.read({"loyaute": _COUNTERS})
        return facts

    @property
    def knows_the_blocks(self) -> bool:
        sides, lost_a_blocker = self.sides, any(facts.get("bloque") for _, facts in self.attackers)
        is_told = bool(self.blockers or sides.nothing_blocks or sides.unblocked or lost_a_blocker)
        return is_told and not self._is_countless

    def place(self, thing: Thing | None) -> tuple[str, list[int]]:
        """Its side, and its places on that side."""
        for role, creatures in ((ATTACKS, self.attackers), (BLOCKS, self.blockers)):
            if places := [at for at, (each, _) in enumerate(creatures) if each is self.sides.same(thing)]:
                return role, places
        return self.parse.refuse()

    def expect(self, player: Thing | None, role: str) -> None:
        """Refuse if that player is known to be on the other side."""
        other = self.sides.defending_player if role == ATTACKS else self.sides.attacking_player
        if player is not None and player.owner is not None and player.owner == other:
            is_generic = any(term.concept == "joueur" and term.of is player for term in self.parse.scene.terms)
            if not (is_generic and role == BLOCKS):
                self.parse.refuse()

    def _side(self, role: str) -> Side:
        rest = {word.of for word in self._rest_words if word.concept == "celui"}
        things = [thing for thing in self.sides.side(role) if thing not in self._picked and thing not in rest]
        things = [thing for thing in things if not is_a_summary(thing)]
        if len(things) > 2 and _only_counts(things[0], things[1:]):
            self.parse.use(*things.pop(0).mentions)
        return [pair for thing in things for pair in self._copies(thing, role)]

    def _copies(self, thing: Thing, role: str) -> Side:
        names = [thing, *(alias for alias, named in self.sides.aliases.items() if named is thing)]
        count = thing.count if thing.count is not None else self._count_of_plural(role)
        if (thing.mentions[0].concept == "celui" and not self._blocking) or not 0 < count <= _MOST_IN_A_GROUP:
            self.parse.refuse()
        shared = shared_qualities(self.parse, thing)
        qualities = sorted([*shared, *(each for name in names for each in name.qualities)], key=lambda term: term.index)
        self.parse.take("autre > attaquant|creature|stats|vol" + ", tous-les-deux" * bool(shared))
        facts = describe(self.parse, thing, [each for each in qualities if each not in self._rest])
        self.parse.use(*(mention for name in names[1:] for mention in name.mentions))
        self.parse.use(*(each for each in qualities if each.concept == "mal-d-invocation" and role == BLOCKS))
        self.changed |= any(map(has_changed, names))
        facts |= events.wounds(self.parse, names)
        self.parse.take("fois=2 > lien-de-vie, lien-de-vie fois^2" if facts.get("lien-de-vie") else "")
        if role == BLOCKS:
            facts |= events.tapping(self.parse, names, is_proposed=self._blocking is not None)
        elif "commandant" in thing.kinds:
            facts["commandant"] = True
        return [(thing, dict(facts)) for _ in range(count)]

    def _count_of_plural(self, role: str) -> int:
        if role == BLOCKS:
            self.parse.take("plusieurs > creature|bloqueur|jeton|stats, a-plusieurs")
            self._is_countless = self._blocking is None
            return 2
        return 1 if self._blocking else self.parse.refuse()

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

    def _describe_the_rest(self) -> None:
        """ "…, et l'autre passe", "celle qui passe a l'initiative"."""
        if not self._rest_words:
            return
        group = next(iter(self._picked.values()))
        if self.sides.roles.get(group) != ATTACKS:
            return
        passing = self.parse.take("autre >> passer, autre !bloquer, celui & passer > qui?, celui & !bloquer")
        if passing:
            described = describe(self.parse, Thing(), self._rest)
            for _, facts in [pair for pair in self.attackers if pair[0] is group][1:]:
                facts |= described

    def _refuse_unlikely_gifts(self) -> None:
        """In "je lui donne +3/+3", "lui" is the giver's own creature."""
        owners = {ATTACKS: self.sides.attacking_player, BLOCKS: self.sides.defending_player}
        for word, thing in self.parse.scene.doubts:
            verb, gift = word.next(1), next((term for term in word.around(1) if term.kind is Kind.QUALITY), None)
            owner = owners.get(self.sides.roles.get(thing, ""))
            gives = verb is not None and verb.concept in ("donner", "mettre", "booster")
            giver = verb.who if verb and gives and word.concept in ("lui", "cela") else None
            if giver and gift and owner and (owner == giver) == (gift.concept == "modif" and min(gift.stats) < 0):
                self.parse.refuse()

    def _pair(self) -> None:
        sides, things = self.sides, [thing for thing, _ in self.attackers]
        free = [thing for thing in things if thing not in sides.unblocked]
        for blocker, facts in self.blockers:
            said = sides.blocked_by.get(blocker)
            attacker = self._picked.get(said, said) if said else free[0] if len(free) == 1 else None
            is_vague = attacker not in things or (things.count(attacker) != 1 and said not in self._picked)
            if is_vague or (attacker in sides.unblocked and things.count(attacker) == 1):
                self.parse.refuse()
            if attacker and len(things) > 1:
                facts["contre"] = things.index(attacker) + 1
        if self.blockers and sides.nothing_blocks and len(things) == 1:
            self.parse.refuse()
        together = self.parse.choice(_TOGETHER) if len(things) == 1 else None
        if not self.blockers and len(things) == 1:
            self._block_with_anything(together if isinstance(together, int) else 1)
        elif isinstance(together, int) and together != len(self.blockers) and not self._blocking:
            self.parse.refuse()
        elif len(self.blockers) > 1:
            self.parse.take("a-plusieurs")
        for thing in sides.blocked - set(sides.blocked_by.values()) if len(things) > 1 else ():
            attacker = self._picked.get(thing, thing)
            if attacker not in things or (things.count(attacker) != 1 and thing not in self._picked):
                self.parse.refuse()
            self.blockers.append((Thing(), {"contre": things.index(attacker) + 1}))

    def _block_with_anything(self, count: int) -> None:
        """Blocked, but nobody says by what."""
        attacker = self.attackers[0][1]
        if count > 1 or (self.sides.has_a_block and not self._blocking):
            self.blockers = [(Thing(), {}) for _ in range(count)]
            self._is_countless = count == 1 and bool(attacker.get("contact-mortel") or attacker.get("menace"))

    def _remove_blockers(self) -> None:
        for verb, named in events.departures(self.parse):
            gone = self.sides.same(self._picked.get(named, named))
            places = [at for at, (thing, _) in enumerate(self.blockers) if thing is gone]
            if not places or (len(places) > 1 and named not in self._picked):
                continue
            _, facts = self.blockers.pop(places[0])
            attacker = self.attackers[facts.get("contre", 1) - 1][1]
            attacker["bloque"] = True
            self.changed |= bool(attacker.get("menace") or attacker.get("vol"))
            self.parse.use(verb)
            self.parse.take(AFTER_BLOCKS + BY_A_SPELL + "main")
        if self.changed or any("bonus" in facts for _, facts in self.attackers + self.blockers):
            self.parse.take(AFTER_BLOCKS + BY_A_SPELL)


def _only_counts(heading: Thing, listed: list[Thing]) -> bool:
    """ "J'ai deux créatures, une 5/5 et une 2/2"."""
    is_bare = heading.kinds <= {"creature", ATTACKS, BLOCKS} and not heading.qualities
    return is_bare and heading.count == sum(each.count or 0 for each in listed) and heading.count > 1


def _has_several_defenders(parse: Parse) -> bool:
    told = parse.find("sur > adversaire|joueur|moi:-question, attaquer > adversaire|joueur")
    return len({match.terms[-1] for match in told}) > 1 or bool(parse.find("autre > joueur|adversaire"))
