"""A Créature de l'Hiver, and its FOR."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from french.tokens import slugify
from french.wording import count
from judge.engine import (
    Ambiguity,
    Basis,
    Case,
    Choice,
    Cite,
    Facts,
    Impossible,
    Many,
    Number,
    Place,
    Verdict,
    YesNo,
    check,
)
from judge.westeros.acts import InAct, WithPlots

STRENGTH = Cite("westeros/force-des-creatures")
KEEPS_PRINTED_STRENGTH = Cite("westeros/force-des-creatures", basis=Basis.INTERPRETATION)
ACT_BONUS = Cite("westeros/acte-3-bonus-de-force")
NO_BONUS_IN_ACT_FOUR = Cite("westeros/acte-3-bonus-de-force", basis=Basis.INTERPRETATION)

SECOND_ROUND = Ambiguity(
    "O2",
    "westeros/acte-3-bonus-de-force",
    "À l'Acte III, le +1 FOR part-il du second tour de la Créature ou de celui de la partie ?",
    {"tour-de-la-creature": "second tour de la Créature", "tour-de-la-partie": "second tour de la partie"},
)

AUTRE_STRENGTH = 5
MOST_CREATURES = 40


def strength(base: int, plots: int, *, act_bonus: bool = False) -> int:
    return base + plots + act_bonus


class Described(Facts):
    """Nested facts whose shorthand also takes a few everyday words, by slug."""

    phrases: ClassVar[Mapping[str, str]] = {}

    @classmethod
    def from_text(cls, text: str, place: Place) -> Mapping[str, object]:
        return super().from_text(",".join(cls.phrases.get(slugify(part), part) for part in text.split(",")), place)


class Origin(Facts):
    origin = Choice(
        "origine",
        "Origine",
        "D'où vient la Créature : mise en place, personnage tué, Revenant d'un joueur ou Autre ?",
        choices={
            "mise-en-place": "carte de mise en place",
            "personnage-tue": "personnage non-Revenant tué",
            "revenant": "Revenant venu d'un joueur",
            "autre": "Autre",
        },
        spellings={"mise-en-place": "setup depart", "personnage-tue": "personnage tue converti"},
    )


class Body(Origin):
    printed = Number("force", "Force imprimée", "Quelle est la FOR imprimée de ce Revenant ?", seldom=True)
    arrival = Number(
        "tour-d-arrivee", "Tour d'arrivée", "À quel tour est-elle entrée dans le Cœur ?", least=1, seldom=True
    )

    @property
    def is_autre(self) -> bool:
        return self.origin == "autre"


class Creature(Body, Described):
    shorthand = "mise en place, inclinée, 1 repoussé"
    phrases: ClassVar = {"redressee": "pas inclinée", "sans-repousse": "0 repoussé", "repoussee": "1 repoussé"}

    knelt = YesNo("inclinee", "Inclinée", "Est-elle inclinée ?")
    repelled = Number("repousse", "Marqueurs Repoussé", "Combien de marqueurs Repoussé porte-t-elle ?")


def creature_list() -> Many[Creature]:
    question = "Quelles Créatures le Cœur contient-il ?"
    return Many("creatures", "Créatures", question, item=("creature", "Créature"), of=Creature, most=MOST_CREATURES)


class Moment(InAct, WithPlots):
    """When a FOR is counted: during the challenges, unless a subclass asks for the phase."""

    round = Number("tour", "Tour de jeu", "À quel tour de la partie en est-on ?", least=1, seldom=True)

    @property
    def in_challenges(self) -> bool:
        return True

    @property
    def act_bonus_applies(self) -> bool:
        return self.act == 3 and self.in_challenges and self.round > 1


class AnyPhase(Moment):
    phase = Choice(
        "phase",
        "Phase",
        "Dans quelle phase est-on ?",
        choices={
            "complot": "complot",
            "pioche": "pioche",
            "recrutement": "recrutement",
            "defis": "défis",
            "hegemonie": "hégémonie",
            "redressement": "redressement",
        },
        spellings={"defis": "defi", "hegemonie": "dominance"},
    )

    @property
    def in_challenges(self) -> bool:
        return self.phase == "defis"


def base_strength(creature: Body) -> int:
    return creature.printed if creature.origin == "revenant" else AUTRE_STRENGTH if creature.is_autre else 1


def has_act_bonus(creature: Body, moment: Moment, case: Case) -> bool:
    if creature.is_autre and moment.act != 3:
        raise Impossible("Les Autres n'existent qu'à l'Acte III : indiquez cet Acte, ou une autre origine.")
    if not moment.act_bonus_applies:
        return False
    if creature.origin == "mise-en-place":
        return True
    if creature.arrival > moment.round:
        raise Impossible(f"Au tour {moment.round}, le tour d'arrivée d'une Créature est d'au plus {moment.round}.")
    return creature.arrival < moment.round or newcomers_have_bonus(case)


def newcomers_have_bonus(case: Case) -> bool:
    return case.reading(SECOND_ROUND) == "tour-de-la-partie"


def ordinary_base(creatures: Sequence[Body]) -> int:
    """What death tests and arrivals count: no bonus, and no Autre."""
    return sum(base_strength(each) for each in creatures if not each.is_autre)


def ordinary_bonus(creatures: Sequence[Body], moment: Moment, case: Case) -> int:
    return sum(moment.plots + has_act_bonus(each, moment, case) for each in creatures if not each.is_autre)


def note_act_four(moment: Moment, case: Case) -> None:
    if moment.act == 4 and moment.in_challenges and not (Moment.round.is_given(moment) and moment.round == 1):
        case.step("L'Acte IV ne reprend pas le +1 FOR de l'Acte III.", NO_BONUS_IN_ACT_FOUR)


def total_strength(creatures: Sequence[Body], moment: Moment, case: Case) -> int:
    """The FOR of these Créatures together, with the steps that lead to it."""
    if not creatures:
        case.step("Sans Créature, la FOR est de 0.", STRENGTH)
        return 0
    bases = [base_strength(creature) for creature in creatures]
    case.step(f"La FOR de base est de {' + '.join(map(str, bases))}{f' = {sum(bases)}' * (len(bases) > 1)}.", STRENGTH)
    if any(creature.origin == "revenant" and creature.printed != 1 for creature in creatures):
        case.step("Le Revenant d'un joueur garde sa FOR imprimée dans le Cœur.", KEEPS_PRINTED_STRENGTH)
    if moment.plots:
        case.step(f"Chaque Créature a +1 FOR par complot « Les Autres » révélé, soit +{moment.plots}.", STRENGTH)
    bonuses = [has_act_bonus(creature, moment, case) for creature in creatures]
    if moment.act == 3:
        who = f"{count(sum(bonuses), 'Créature')} en {'profitent' if sum(bonuses) > 1 else 'profite'}"
        rule = "L'Acte III donne +1 FOR en phase de défi, à partir du second tour"
        case.step(f"{rule} : {who if any(bonuses) else 'ce bonus ne joue pas ici'}.", ACT_BONUS)
    note_act_four(moment, case)
    return sum(strength(base, moment.plots, act_bonus=bonus) for base, bonus in zip(bases, bonuses, strict=True))


class OneCreature(AnyPhase, Body):
    pass


@check(
    "westeros/force-d-une-creature",
    "Quelle est la FOR d'une Créature de l'Hiver ?",
    entry="westeros/force-des-creatures",
    facts=OneCreature,
    example={"origine": "autre", "tour-d-arrivee": 1, "acte": 3, "complots": 0, "tour": 4, "phase": "defis"},
)
def creature_strength(creature: OneCreature, case: Case) -> Verdict:
    total = total_strength([creature], creature, case)
    return Verdict(total, f"La Créature a {total} de FOR.")


class AllCreatures(AnyPhase):
    creatures = creature_list()


@check(
    "westeros/force-du-coeur",
    "Quelle est la FOR totale des Créatures du Cœur ?",
    entry="westeros/force-des-creatures",
    facts=AllCreatures,
    example={"acte": 2, "complots": 1, "creatures": [{"origine": "mise-en-place"}] * 3},
)
def heart_strength(heart: AllCreatures, case: Case) -> Verdict:
    total = total_strength(heart.creatures, heart, case)
    return Verdict(total, f"Les Créatures du Cœur totalisent {total} de FOR.")
