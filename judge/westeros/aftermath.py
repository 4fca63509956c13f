"""One player's characters and the Cœur, as they change while its attack is resolved."""

from collections import Counter
from collections.abc import Sequence
from typing import ClassVar

from french.wording import count
from judge.engine import Case, Impossible, Many, Number, YesNo
from judge.westeros import autres, deaths
from judge.westeros.characters import trait_choice
from judge.westeros.creatures import (
    KEEPS_PRINTED_STRENGTH,
    Described,
    Moment,
    creature_list,
    newcomers_have_bonus,
    ordinary_base,
    ordinary_bonus,
)
from judge.westeros.defence import House


class Character(Described):
    shorthand = "3, garde de nuit, hiver 1, tué par la prise"
    phrases: ClassVar = {
        **{trait: f"trait {trait}" for trait in ("revenant", "sauvageon", "garde-de-nuit")},
        **dict.fromkeys(("sauve", "sauvegarde"), "protection sauvetage"),
    }

    printed = Number("force", "Force imprimée", "Quelle est sa FOR imprimée ?")
    trait = trait_choice(assume="aucun")
    winter = Number("hiver", "Marqueurs Hiver", assume=0)
    protection = deaths.protection_choice()
    stays = YesNo("reste-en-jeu", "L'effet qui remplace sa mort le laisse en jeu", assume=False)
    twice = YesNo("protege-deux-fois", "Il peut éviter la mort une seconde fois", assume=False)
    spent = Number("depense", "Marqueurs Hiver retirés", "Combien de ses marqueurs paient la prise ?", seldom=True)
    for_claim = YesNo(
        "tue-par-la-prise", "Désigné pour la prise", "Le joueur le désigne-t-il pour la prise ?", seldom=True
    )


class Defender(Character):
    bonus = Number("bonus", "Modificateur de FOR", least=-99, assume=0)
    deadly = YesNo("tueur", "Tueur", assume=False)
    renown = YesNo("renom", "Renom", assume=False)
    for_deadly = YesNo("tue-par-tueur", "Désigné pour Tueur", "Le joueur le désigne-t-il pour Tueur ?", seldom=True)


class Onslaught(deaths.Pile, House, Moment):
    creatures = creature_list()
    defenders = Many(
        "defenseurs",
        "Défenseurs",
        "Quels personnages défendent ?",
        item=("defenseur", "Défenseur"),
        of=Defender,
        most=20,
    )
    bystanders = Many(
        "non-defenseurs",
        "Personnages qui ne défendent pas",
        "Quels personnages le joueur a-t-il en plus de ses défenseurs, Revenants compris ?",
        item=("non-defenseur", "Non-défenseur"),
        of=Character,
        most=20,
    )
    rival_winter = autres.Entry.rival_winter
    breaches = Number("breches", "Marqueurs Brèche avant l'attaque", "Combien de Brèches le Cœur a-t-il déjà ?", most=4)


def designated(candidates: Sequence[Character], number: int, mark: YesNo) -> list[Character]:
    """The player's choice of who dies, asked only if there is one to make."""
    if len(candidates) <= number:
        return list(candidates)
    chosen: list[Character] = []
    for character in sorted(candidates, key=lambda each: not mark.is_given(each)):
        if (mark.is_given(character) or len(chosen) < number) and mark.__get__(character):
            chosen.append(character)
    if len(chosen) != number:
        raise Impossible(f"Le fait « {mark.name} » doit désigner exactement {count(number, 'personnage')}.")
    return chosen


class Board:
    """Cards are moved, and totals worked out only when a test needs them, so that no idle fact is asked."""

    def __init__(self, facts: Onslaught, case: Case) -> None:
        self.facts, self.case = facts, case
        self.outcomes: list[deaths.Fate] = []
        self.gone: set[Character] = set()
        self.spared: set[Character] = set()
        self.house_paid = 0
        self.winter_change: Counter[Character] = Counter()
        self.new_autres = 0
        self._told_printed = False
        self.joined: list[Character] = []
        self.weighing: list[Character] = []  # Those whose FOR the dead pile has gained.

    def in_play(self) -> list[Character]:
        return [each for each in (*self.facts.defenders, *self.facts.bystanders) if each not in self.gone]

    def winter(self) -> int:
        return self.facts.house_winter - self.house_paid + sum(map(self.carried, self.in_play()))

    def carried(self, character: Character) -> int:
        return character.winter + self.winter_change[character]

    def spend(self, total: int) -> None:
        """Take markers from characters, asking from whom only if there is a choice."""
        holders = [each for each in self.in_play() if each.winter] if total else []
        forced = len(holders) == 1 or total == sum(each.winter for each in holders)
        taken = {each: min(each.winter, total if forced else each.spent) for each in holders}
        if sum(taken.values()) != total:
            raise Impossible(f"Les faits « depense » des personnages doivent totaliser {count(total, 'marqueur')}.")
        self.winter_change.subtract(taken)

    def kill(self, victims: Sequence[Character]) -> None:
        """All at once: every test is made before a card moves."""
        if len(victims) > 1:
            self.case.step(deaths.ALL_AT_ONCE, deaths.SIMULTANEOUS)
        # Victims that are alike share one test, and its steps.
        alike = {self._likeness(victim): victim for victim in victims}
        tested = {likeness: self._fate(victim, alone=len(victims) == 1) for likeness, victim in alike.items()}
        fates = {victim: tested[self._likeness(victim)] for victim in victims}
        self.weighing += [victim for victim, fate in fates.items() if fate in ("dead_pile", "phantom")]
        spared = [victim for victim, fate in fates.items() if fate in ("saved", "phantom")]
        self.spared.update(each for each in spared if each.protection == "sauvetage" or each.stays)
        self.gone.update(each for each, fate in fates.items() if fate == "dead_pile" or each not in self.spared)
        self.outcomes += fates.values()
        self.join([victim for victim, fate in fates.items() if fate == "heart"])

    def join(self, newcomers: Sequence[Character]) -> None:
        self.gone.update(newcomers)
        self.joined += newcomers
        if newcomers and self.facts.act >= 3 and autres.act_has_autres(self.facts.act, self.case):
            present = sum(creature.is_autre for creature in self.facts.creatures) + self.new_autres
            room = autres.explained_room(self._base(), present, max(self.winter(), self.facts.rival_winter), self.case)
            if number := autres.arriving(room, len(newcomers), self.case):
                self.case.step(f"Le deck du joueur fournit {count(number, 'Autre')} au Cœur.", autres.ARRIVAL)
                self.new_autres += number

    def _likeness(self, victim: Character) -> tuple[str, str, int]:
        return victim.trait, victim.protection, self.carried(victim)

    def _fate(self, victim: Character, *, alone: bool) -> deaths.Fate:
        protection = "aucune" if victim in self.spared and not victim.twice else victim.protection
        if deaths.is_saved_first(protection, self.case):
            return "saved"
        left_out = [*self.joined, victim] if alone else self.joined
        printed = sum(each.printed for each in left_out if Character.printed.is_given(each))
        return deaths.fate(victim.trait, protection, lambda: self._scales(printed, self.carried(victim)), self.case)

    def _scales(self, printed: int, carried: int) -> deaths.Scales:
        dead = self.facts.dead + self.facts.phantom + sum(each.printed for each in self.weighing)
        return deaths.Scales(dead, self.facts.act, self._base(), self.winter(), self._bonus, printed, carried)

    def _base(self) -> int:
        arrived = [each.printed if each.trait == "revenant" else 1 for each in self.joined]
        if not self._told_printed and any(strength != 1 for strength in arrived):
            self._told_printed = True
            self.case.step("Un Revenant du joueur garde sa FOR imprimée dans le Cœur.", KEEPS_PRINTED_STRENGTH)
        return ordinary_base(self.facts.creatures) + sum(arrived)

    def _bonus(self) -> int:
        facts = self.facts
        bonus = ordinary_bonus(facts.creatures, facts, self.case) + facts.plots * len(self.joined)
        if self.joined and facts.act_bonus_applies and newcomers_have_bonus(self.case):
            bonus += len(self.joined)
        return bonus
