"""Paying with creatures."""

from french.wording import count
from judge.engine import Case, Cite, Facts, Impossible, Several, Verdict, Written, YesNo, check, statement
from judge.magic.colours import BY_SYMBOL, COLOURS, SPELLINGS
from judge.magic.mana.facts import UNPAYABLE, WithCost, WithX, coloured, cost_fact, detailed, with_chosen_x
from judge.magic.mana.matching import mana_in, remainder
from judge.magic.mana.payment import Paying, settle, suffices
from judge.magic.mana.sources import Pool, Source, read_creatures

CONVOKE = Cite("magic/convocation", ("702.51a",))
AFTER_THE_TOTAL = Cite("magic/convocation", ("702.51b",))
NOT_A_TAP_SYMBOL = Cite("magic/convocation", ("702.51a", "302.6"))

PRINCIPLE = "Chaque créature que le joueur engage paie {1}, ou un mana de l'une de ses couleurs."
PAYS = Verdict(True, "Le joueur peut engager cette créature pour payer ce mana.")
DOES_NOT_PAY = Verdict(False, "Cette créature ne peut pas payer ce mana par la convocation.")


class Convoker(Facts):
    cost = cost_fact("cout", "Symbole à payer", "Quel symbole la créature doit-elle payer ({1}, {G}…) ?")
    colours = Several(
        "couleurs",
        "Couleurs de la créature",
        "De quelles couleurs est la créature ?",
        choices=COLOURS,
        spellings=SPELLINGS,
    )
    tapped = YesNo("engagee", "Créature déjà engagée", "La créature est-elle déjà engagée ?", assume=False)


class Convokers(Facts):
    creatures = Written(
        "creatures",
        "Créatures dégagées",
        "Quelles créatures dégagées le joueur peut-il engager, et de quelles couleurs ?",
        read=read_creatures,
        example="2 vertes, 1 blanche et bleue, 1 incolore",
    )
    creature_detail = Written(
        "detail-des-creatures",
        "Détail des créatures",
        "De quelles couleurs est chacune de ces créatures ?",
        read=read_creatures,
        example="2 vertes, 1 blanche et bleue, 1 incolore",
        seldom=True,
    )

    def helpers(self, precise: bool) -> Pool:
        return detailed(self.creatures, lambda: self.creature_detail) if precise else self.creatures


class Convoking(Convokers, Paying):
    pass


class PartlyConvoking(WithX, Convokers, WithCost):
    pass


@check(
    "magic/convocation",
    "Cette créature peut-elle payer ce symbole par la convocation ?",
    entry="magic/convocation",
    facts=Convoker,
    example={"cout": "{G}", "couleurs": ["vert"]},
)
def convoke_pays(creature: Convoker, case: Case) -> Verdict:
    if creature.tapped:
        case.step("La convocation demande d'engager une créature dégagée.", CONVOKE)
        return DOES_NOT_PAY
    cost = creature.cost
    if mana_in(cost) + cost.xs != 1:
        raise Impossible("Une créature ne paie qu'un mana : donnez un seul symbole, comme « {1} » ou « {G} ».")
    if not cost.symbols:
        case.step("Toute créature dégagée paie un mana générique, même avec le mal d'invocation.", NOT_A_TAP_SYMBOL)
        return PAYS
    if not cost.colours:
        case.step(f"La convocation ne paie que du mana coloré ou générique ; {cost} n'est ni l'un ni l'autre.", CONVOKE)
        return DOES_NOT_PAY
    source = Source("".join(kind for kind, colour in BY_SYMBOL.items() if colour in creature.colours), creature=True)
    case.step(
        f"Une créature paie un mana de l'une de ses couleurs ; celle-ci est {coloured(creature.colours)}.", CONVOKE
    )
    if source.pays(cost.symbols[0]):
        return PAYS
    if cost.symbols[0].takes_two_generic:
        case.step(f"Elle ne paierait que l'un des 2 manas génériques de {cost}.", CONVOKE)
    return DOES_NOT_PAY


@check(
    "magic/payer-avec-la-convocation",
    "Le joueur peut-il payer ce sort avec ses créatures et son mana, grâce à la convocation ?",
    entry="magic/convocation",
    facts=Convoking,
    example={"cout": "{3}{G}", "mana": "1 Plaine", "creatures": "1 créature verte, 2 créatures blanches"},
)
def can_convoke(paying: Convoking, case: Case) -> Verdict:
    case.step(PRINCIPLE, CONVOKE)
    if not Paying.mana.is_given(paying) and suffices(paying, paying.creatures):
        return settle(paying, paying.helpers, case)
    return settle(paying, lambda precise: Pool(paying.helpers(precise) + paying.sources(precise)), case)


@check(
    "magic/reste-apres-convocation",
    "Combien de mana reste-t-il à payer après la convocation ?",
    entry="magic/convocation",
    facts=PartlyConvoking,
    example={"cout": "{3}{G}", "creatures": "1 créature verte, 2 créatures blanches"},
)
def left_after_convoke(spell: PartlyConvoking, case: Case) -> Verdict:
    if not spell.cost.exists:
        case.step("La convocation n'est pas un coût alternatif.", AFTER_THE_TOTAL, UNPAYABLE)
        return Verdict(None, "Sans coût de mana, le sort ne peut pas être payé, même par la convocation.")
    cost, creatures = with_chosen_x(spell.cost, spell, case), spell.creatures
    if mana_in(remainder(cost, creatures)) != mana_in(remainder(cost, creatures.at_best())):
        creatures = spell.helpers(precise=True)
    left = remainder(cost, creatures)
    case.step(PRINCIPLE, CONVOKE)
    case.step(f"En engageant au mieux ses créatures, il peut ramener {cost} à {left}.", CONVOKE)
    if left.has_phyrexian:
        case.step("Ce compte suppose qu'il ne paie aucun symbole phyrexian en points de vie.", CONVOKE)
    text = f"Il reste {count(mana_in(left), 'mana')} à payer : {left}."
    return Verdict(mana_in(left), "Il ne reste aucun mana à payer." if left.is_empty else text, {"left": str(left)})


STATEMENTS = [
    statement(
        "magic/convocation-et-taxes",
        "La convocation peut-elle payer une taxe ou un coût supplémentaire en mana ?",
        True,
        "La convocation peut payer les taxes et le mana des coûts supplémentaires du sort.",
        "Elle s'applique au coût total, une fois celui-ci calculé.",
        AFTER_THE_TOTAL,
    ),
    statement(
        "magic/convocation-et-creature-a-mana",
        "Une créature engagée pour produire du mana peut-elle aussi servir à la convocation ?",
        False,
        "Une créature engagée pour son mana ne peut pas servir en plus à la convocation.",
        "Le mana est produit avant le paiement, et la convocation demande alors une créature dégagée.",
        CONVOKE,
    ),
]
