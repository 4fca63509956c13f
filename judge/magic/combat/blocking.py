"""Whether a block is legal. It is judged once, when blockers are declared."""

from collections.abc import Iterator
from typing import NamedTuple

from judge.engine import Case, Cite, Facts, Impossible, Many, One, Verdict, YesNo, check, statement
from judge.magic.combat.creatures import Attacker, Blocker
from judge.magic.combat.exchange import Fight

DECLARING = Cite("magic/bloquer", ("509.1a",))
RESTRICTIONS = Cite("magic/bloquer", ("509.1b",))
FLYING = Cite("magic/vol", ("702.9b",))
REACH = Cite("magic/portee", ("702.17b",))
MENACE = Cite("magic/menace", ("702.111b",))
PROTECTION = Cite("magic/protection", ("702.16f",))
OWN_DEFENCE = Cite("magic/attaquer-en-multijoueur", ("802.4a",))


class Fault(NamedTuple):
    text: str
    cite: Cite


def faults(fight: Fight) -> Iterator[Fault]:
    """Restrictions add up: the block must respect them all."""
    attacker, blockers = fight
    name = f"l'{attacker.place.owner.lower()}"
    if blockers and attacker.unblockable:
        yield Fault(f"Aucune créature ne peut bloquer {name}, qui est imblocable.", RESTRICTIONS)
    if len(blockers) == 1 and attacker.menace:
        yield Fault(f"Il faut au moins deux créatures pour bloquer {name}, qui a la menace.", MENACE)
    for blocker in blockers:
        subject = f"Le {blocker.place.owner.lower()}"
        if blocker.tapped:
            yield Fault(f"{subject} était déjà engagé avant le blocage : il ne peut pas bloquer.", DECLARING)
        if attacker.flying and not (blocker.flying or blocker.reach):
            yield Fault(f"{subject} n'a ni le vol ni la portée : il ne peut pas bloquer {name}, qui vole.", FLYING)
        if attacker.is_protected_from(blocker):
            yield Fault(f"{subject} ne peut pas bloquer {name}, qui a la protection contre lui.", PROTECTION)


class Block(Facts):
    attacker = One("attaquant", "Attaquant", of=Attacker)
    blockers = Many(
        "bloqueurs",
        "Bloqueurs",
        "Quelles créatures veulent le bloquer ensemble ?",
        item=("bloqueur", "Bloqueur"),
        of=Blocker,
        most=199,
    )
    elsewhere = YesNo(
        "attaque-un-autre-joueur",
        "L'attaque vise un autre joueur",
        "L'attaque vise-t-elle un autre joueur que celui qui bloque, et qui n'est pas son équipier ?",
        assume=False,
    )


@check(
    "magic/blocage",
    "Ce blocage est-il permis ?",
    entry="magic/bloquer",
    facts=Block,
    example={"attaquant": {"vol": True, "menace": True}, "bloqueurs": [{"vol": True}, {"portee": True}]},
)
def block_legal(block: Block, case: Case) -> Verdict:
    if block.elsewhere:
        case.step(
            "Un joueur ne bloque que ce qui attaque sa personne, ses planeswalkers ou ses batailles.", OWN_DEFENCE
        )
        return Verdict(False, "Ce blocage n'est pas permis.")
    if not block.blockers:
        raise Impossible("Il faut au moins un bloqueur pour juger d'un blocage.")
    if fault := next(faults(Fight(block.attacker, block.blockers)), None):
        case.step(*fault)
        return Verdict(False, "Ce blocage n'est pas permis.")
    if block.attacker.flying:
        case.step("L'attaquant vole, et chaque bloqueur a le vol ou la portée.", FLYING, REACH)
    elif any(Blocker.flying.is_given(blocker) and blocker.flying for blocker in block.blockers):
        case.step("Une créature avec le vol peut bloquer une créature qui ne vole pas.", FLYING)
    if len(block.blockers) > 1:
        case.step("Plusieurs créatures peuvent bloquer le même attaquant, ce qui satisfait aussi la menace.", MENACE)
    case.step("Toute créature dégagée peut bloquer, même à peine arrivée, si rien ne le lui interdit.", DECLARING)
    return Verdict(True, "Ce blocage est permis.")


STATEMENTS = [
    statement(
        "magic/obligation-de-bloquer",
        "Est-on obligé de bloquer, par exemple une créature avec la menace ?",
        False,
        "Aucun joueur n'est obligé de bloquer, sauf si un effet l'exige expressément.",
        "La menace interdit de bloquer avec une seule créature ; elle n'oblige personne à bloquer.",
        Cite("magic/bloquer", ("509.1a", "509.1c", "702.111b")),
    ),
    statement(
        "magic/bloquer-deux-attaquants",
        "Une créature peut-elle bloquer deux attaquants ?",
        False,
        "Une créature ne bloque qu'un seul attaquant, sauf si un effet dit le contraire.",
        "Le joueur défenseur choisit, pour chaque bloqueur, l'unique créature que celui-ci bloque.",
        DECLARING,
    ),
    statement(
        "magic/bloquer-engage",
        "Bloquer engage-t-il la créature ?",
        False,
        "Une créature ne s'engage pas pour bloquer.",
        "Un bloqueur doit être dégagé, et le déclarer ne l'engage pas.",
        DECLARING,
    ),
    statement(
        "magic/bloqueurs-pour-la-menace",
        "Combien de créatures faut-il, au minimum, pour bloquer une créature avec la menace ?",
        2,
        "Il faut au moins 2 créatures pour bloquer une créature avec la menace.",
        "La menace interdit de bloquer avec une seule créature, quelle que soit sa taille.",
        MENACE,
    ),
    statement(
        "magic/rester-bloquee",
        "Un attaquant reste-t-il bloqué si son bloqueur part ou s'engage, ou si des capacités changent ?",
        True,
        "Une créature bloquée le reste jusqu'à la fin du combat, sauf si elle en est retirée ou si un effet la "
        "dit non bloquée.",
        "Un blocage ne se vérifie qu'à sa déclaration : ni le départ du bloqueur ni le gain ou la perte d'une "
        "capacité ne le défait.",
        Cite("magic/creature-bloquee", ("509.1h",)),
    ),
    statement(
        "magic/plusieurs-bloqueurs",
        "Peut-on bloquer un attaquant avec autant de créatures que l'on veut ?",
        True,
        "Un attaquant peut être bloqué par autant de créatures que le défenseur le veut.",
        "Chaque bloqueur, lui, ne bloque qu'un attaquant.",
        Cite("magic/bloquer", ("509.1a",)),
    ),
    statement(
        "magic/qui-choisit-les-bloqueurs",
        "Est-ce le joueur défenseur qui choisit les bloqueurs ?",
        True,
        "Le joueur défenseur choisit seul s'il bloque, et avec quelles créatures.",
        "L'attaquant ne désigne que ses attaquants et ce qu'ils attaquent.",
        Cite("magic/bloquer", ("509.1a",)),
    ),
    statement(
        "magic/planeswalker-bloque",
        "Un planeswalker peut-il attaquer ou bloquer ?",
        False,
        "Un planeswalker ne peut ni attaquer ni bloquer, sauf s'il est aussi une créature.",
        "Seule une créature peut attaquer ou bloquer.",
        Cite("magic/planeswalkers", ("506.3",)),
    ),
    statement(
        "magic/bloquer-pour-une-bataille",
        "Le protecteur d'une bataille peut-il bloquer les créatures qui l'attaquent ?",
        True,
        "Le protecteur d'une bataille peut bloquer les créatures qui l'attaquent.",
        "Il est le joueur défenseur pour cette bataille, quel qu'en soit le contrôleur.",
        Cite("magic/bloquer", ("509.1a",)),
    ),
]
