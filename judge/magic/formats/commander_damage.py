"""Twenty-one combat damage from one commander."""

from french.wording import count
from judge.engine import Case, Cite, Facts, Impossible, Many, Number, Verdict, YesNo, check, statement
from judge.magic.game.defeat import Mortal, can_lose
from judge.magic.game.variants import InUsualFormat

TWENTY_ONE = Cite("magic/blessures-de-commandant", ("903.10a", "704.6c"))
SEPARATE = Cite("magic/blessures-de-commandant", ("903.10a", "702.124d"))
THE_CARD = Cite("magic/blessures-de-commandant", ("903.3", "903.10a"))
NOT_IN_BRAWL = Cite("magic/brawl", ("903.12h",))
STOLEN = Cite("magic/commandant-vole", ("903.3", "903.10a"))

LETHAL = 21


class Tally(Facts):
    """What one commander has dealt to one player since the game began."""

    shorthand = "18, hors combat 4"

    combat = Number(
        "combat",
        "Blessures de combat, en tout",
        "Combien de blessures de combat a-t-il infligées à ce joueur en tout, dernier coup compris ?",
    )
    noncombat = Number("hors-combat", "Blessures hors combat", seldom=True)
    copy = YesNo("copie", "Simple copie d'un commandant", "N'est-ce qu'une copie d'un commandant ?", assume=False)


def tallies(*, optional: bool) -> Many[Tally]:
    return Many(
        "commandants",
        "Commandants qui l'ont blessé",
        "Combien de blessures de combat chaque commandant lui a-t-il infligées, dernier coup compris ?",
        item=("commandant", "Commandant"),
        of=Tally,
        most=64,
        optional=optional,
    )


def counts_commander_damage(game: InUsualFormat, case: Case) -> bool:
    if game.format == "brawl":
        case.step("En Brawl, la défaite à 21 blessures de commandant n'existe pas.", NOT_IN_BRAWL)
        return False
    if game.format not in ("ordinaire", "commander"):
        raise Impossible("Les blessures de commandant supposent le format « commander » ou « brawl ».")
    return True


def has_lethal_tally(commanders: list[Tally], case: Case) -> bool:
    if len(commanders) > 1:
        case.step("Chaque commandant a son propre compte : on ne les additionne pas, même partenaires.", SEPARATE)
    for rank, tally in enumerate(commanders, 1):
        name = f"Le commandant {rank}" if len(commanders) > 1 else "Le commandant"
        if tally.copy:
            case.step(f"{name} n'est qu'une copie : ses blessures ne comptent pas.", THE_CARD)
            continue
        if Tally.noncombat.is_given(tally) and tally.noncombat:
            case.step("Les blessures infligées hors combat ne comptent pas.", TWENTY_ONE)
        dealt = count(tally.combat, "blessure")
        case.step(f"{name} lui a infligé {dealt} de combat ; on perd à 21.", TWENTY_ONE)
        if tally.combat >= LETHAL:
            return True
    return False


class Wounded(Mortal, InUsualFormat):
    commanders = tallies(optional=False)


@check(
    "magic/blessures-de-commandant",
    "Les blessures de commandant font-elles perdre le joueur ?",
    entry="magic/blessures-de-commandant",
    facts=Wounded,
    example={"commandants": [{"combat": 12}, {"combat": 11}]},
)
def loses_to_commander(player: Wounded, case: Case) -> Verdict:
    if can_lose(player, case) and counts_commander_damage(player, case):
        if has_lethal_tally(player.commanders, case):
            case.step("Ses points de vie n'y changent rien, même s'il en a regagné.", TWENTY_ONE)
            return Verdict(True, "Le joueur perd la partie à cause des blessures de commandant.")
        case.step("Aucun commandant n'a atteint à lui seul 21 blessures de combat.", TWENTY_ONE)
    return Verdict(False, "La règle des 21 blessures de commandant ne fait pas perdre le joueur.")


class Threatened(InUsualFormat):
    combat = Tally.combat


@check(
    "magic/blessures-de-commandant-restantes",
    "Combien de blessures de commandant manque-t-il pour éliminer le joueur ?",
    entry="magic/blessures-de-commandant",
    facts=Threatened,
    example={"combat": 14},
)
def damage_to_go(player: Threatened, case: Case) -> Verdict:
    if not counts_commander_damage(player, case):
        raise Impossible("Le Brawl ne compte pas les blessures de commandant : ce calcul suppose le Commander.")
    left = max(0, LETHAL - player.combat)
    case.step(f"Ce commandant lui a infligé {count(player.combat, 'blessure')} de combat, sur 21.", TWENTY_ONE)
    if not left:
        return Verdict(0, "Il ne manque aucune blessure : le seuil de 21 est atteint.")
    return Verdict(left, f"Il manque {count(left, 'blessure')} de combat de ce même commandant pour atteindre 21.")


STATEMENTS = [
    statement(
        "magic/blessures-de-commandant-et-gain-de-vie",
        "Gagner des points de vie efface-t-il des blessures de commandant ?",
        False,
        "Gagner des points de vie ne réduit pas le compte des blessures de commandant.",
        "Le compte porte sur les blessures de combat infligées depuis le début de la partie.",
        TWENTY_ONE,
    ),
    statement(
        "magic/blessures-de-commandant-remises-a-zero",
        "Les blessures de commandant repartent-elles de 0 quand il meurt ou change de contrôleur ?",
        False,
        "Le compte des blessures d'un commandant ne repart pas de 0 quand il change de zone ou de contrôleur.",
        "Le compte suit la carte, qui reste le même commandant pendant toute la partie.",
        THE_CARD,
    ),
    statement(
        "magic/blesse-par-son-commandant",
        "Peut-on perdre à cause des blessures de son propre commandant ?",
        True,
        "En Commander, un joueur perd si son propre commandant lui a infligé au moins 21 blessures de combat.",
        "Un commandant volé reste un commandant, et ses blessures de combat comptent contre tout joueur.",
        STOLEN,
    ),
    statement(
        "magic/seuil-de-blessures-de-commandant",
        "Combien de blessures de commandant faut-il pour perdre ?",
        21,
        "En Commander, un joueur perd à 21 blessures de combat d'un même commandant.",
        "Ses points de vie n'y changent rien.",
        TWENTY_ONE,
    ),
    statement(
        "magic/blessures-de-commandant-et-points-de-vie",
        "Les blessures de commandant font-elles aussi perdre des points de vie ?",
        True,
        "Les blessures d'un commandant font aussi perdre des points de vie, sauf s'il a l'infection.",
        "Ce sont des blessures de combat ordinaires, dont on tient le compte en plus ; avec l'infection, elles "
        "donnent du poison et comptent quand même.",
        Cite("magic/blessures-de-commandant", ("120.3a", "120.3b", "903.10a")),
    ),
    statement(
        "magic/blessures-de-commandant-en-un-tour",
        "Les 21 blessures de commandant doivent-elles être infligées en un seul tour ?",
        False,
        "Les 21 blessures de commandant peuvent être infligées en plusieurs tours.",
        "Le compte porte sur les blessures de combat infligées depuis le début de la partie.",
        TWENTY_ONE,
    ),
    statement(
        "magic/blessures-de-commandant-hors-combat",
        "Les blessures qu'un commandant inflige hors combat comptent-elles pour les 21 ?",
        False,
        "Les blessures qu'un commandant inflige hors combat ne comptent pas pour les 21.",
        "Seules ses blessures de combat entrent dans le compte.",
        TWENTY_ONE,
    ),
    statement(
        "magic/blessures-de-deux-commandants",
        "Les blessures de deux commandants s'additionnent-elles ?",
        False,
        "Les blessures de deux commandants ne s'additionnent pas, même s'ils sont partenaires.",
        "Chaque commandant a son propre compte.",
        SEPARATE,
    ),
]
