"""Life totals: at the start, paid, or set by an effect."""

from french.wording import count
from judge.engine import LARGEST, Case, Cite, Facts, Number, Verdict, YesNo, check, statement
from judge.magic.game.variants import TWO_HEADED
from judge.magic.table import InFormat, WithPlayers

TWENTY = Cite("magic/points-de-vie", ("103.4",))
TEAM_LIFE = Cite("magic/points-de-vie", ("103.4a",))
COMMANDER_LIFE = Cite("magic/points-de-vie", ("103.4c",))
BRAWL_LIFE = Cite("magic/points-de-vie", ("103.4d",))
PAYING = Cite("magic/points-de-vie", ("119.4",))
SETTING = Cite("magic/points-de-vie", ("119.5",))
GAINING = Cite("magic/points-de-vie", ("119.3",))
CANNOT = Cite("magic/regles-d-or", ("101.2",))
NO_LIFE = Cite("magic/points-de-vie", ("704.5a", "704.3"))


class NewGame(WithPlayers, InFormat):
    pass


@check(
    "magic/points-de-vie-de-depart",
    "Avec combien de points de vie commence-t-on ?",
    entry="magic/points-de-vie",
    facts=NewGame,
    example={"format": "commander"},
)
def starting_life(game: NewGame, case: Case) -> Verdict:
    if game.format == TWO_HEADED:
        case.step("En Troll à deux têtes, les équipiers partagent un seul total, de 30 au départ.", TEAM_LIFE)
        return Verdict(30, "Chaque équipe commence à 30 points de vie.", {"shared": True})
    if game.format == "commander":
        life = 40
        case.step("En Commander, on commence à 40, même à deux (le Duel Commander a ses règles).", COMMANDER_LIFE)
    elif game.format == "brawl":
        life = 25 if game.players == 2 else 30
        case.step("En Brawl, on commence à 25 à deux joueurs, et à 30 à trois ou plus.", BRAWL_LIFE)
    else:
        life = 20
        case.step("Hors variante, on commence à 20, quel que soit le nombre de joueurs.", TWENTY)
    return Verdict(life, f"Chaque joueur commence à {life} points de vie.", {"shared": False})


class WithLife(Facts):
    life = Number("pv", "Points de vie", "Combien de points de vie a-t-il ?", least=-LARGEST, unit=("PV", "PV"))


class LifePayment(WithLife):
    price = Number(
        "pv-a-payer", "Coût en PV", "Combien de points de vie veut-il payer ?", unit=("PV à payer", "PV à payer")
    )
    barred = YesNo("paiement-interdit", "Un effet l'empêche de payer ou de perdre des PV", assume=False)


@check(
    "magic/payer-des-points-de-vie",
    "Le joueur peut-il payer ces points de vie ?",
    entry="magic/points-de-vie",
    facts=LifePayment,
    example={"pv": 2, "pv-a-payer": 2},
)
def can_pay_life(player: LifePayment, case: Case) -> Verdict:
    if not player.price:
        case.step("Payer 0 point de vie est toujours possible.", PAYING)
        return Verdict(True, "Le joueur peut payer 0 point de vie.")
    if player.barred:
        case.step("L'effet qui lui interdit de payer ou de perdre des points de vie l'emporte.", CANNOT)
        return Verdict(False, "Le joueur ne peut pas payer de points de vie.")
    price, left = f"{count(player.price, 'point')} de vie", player.life - player.price
    case.step(f"On ne paie que les points de vie que l'on a : il en a {player.life}.", PAYING)
    if left < 0:
        return Verdict(False, f"Le joueur ne peut pas payer {price}.")
    if not left:
        case.step("À 0, il perd avant que quiconque reçoive la priorité, sauf si un effet l'en empêche.", NO_LIFE)
    return Verdict(True, f"Le joueur peut payer {price}, et tombe alors à {left}.", {"life": left})


class LifeChange(WithLife):
    damage = Number("blessures", "Blessures ou perte de PV à déduire", assume=0)
    gain = Number("pv-gagnes", "PV gagnés", assume=0)


@check(
    "magic/points-de-vie-restants",
    "Combien de points de vie reste-t-il au joueur ?",
    entry="magic/points-de-vie",
    facts=LifeChange,
    example={"pv": 14, "blessures": 5, "pv-gagnes": 2},
)
def life_left(player: LifeChange, case: Case) -> Verdict:
    life = player.life - player.damage + player.gain
    changes = f" - {player.damage}" * bool(player.damage) + f" + {player.gain}" * bool(player.gain)
    case.step(f"Les pertes se retirent du total et les gains s'y ajoutent : {player.life}{changes} = {life}.", GAINING)
    if life <= 0:
        case.step("À 0 ou moins, il perd la partie, sauf si un effet l'en empêche.", NO_LIFE)
    return Verdict(life, f"Le joueur est à {count(life, 'point')} de vie.")


class NewTotal(WithLife):
    total = Number("nouveau-total", "Total fixé par l'effet", "À combien l'effet fixe-t-il son total ?", least=-LARGEST)
    cannot_gain = YesNo("gain-interdit", "Un effet l'empêche de gagner des PV", assume=False)
    cannot_lose = YesNo("perte-interdite", "Un effet l'empêche de perdre des PV", assume=False)


@check(
    "magic/fixer-les-points-de-vie",
    "Un total de points de vie fixé par un effet est-il un gain ou une perte ?",
    entry="magic/points-de-vie",
    facts=NewTotal,
    example={"pv": 4, "nouveau-total": 10},
)
def life_set(player: NewTotal, case: Case) -> Verdict:
    change = player.total - player.life
    case.step(f"Pour passer de {player.life} à {player.total}, il gagne ou perd la différence.", SETTING)
    if change and (player.cannot_gain if change > 0 else player.cannot_lose):
        case.step("Un effet le lui interdit : son total ne bouge pas.", CANNOT)
        change = 0
    if not change:
        return Verdict(None, "Le joueur ne gagne ni ne perd de points de vie.", {"change": 0})
    verb = "gagne" if change > 0 else "perd"
    return Verdict(None, f"Le joueur {verb} {count(abs(change), 'point')} de vie.", {"change": change})


STATEMENTS = [
    statement(
        "magic/depasser-ses-points-de-vie",
        "Peut-on dépasser ses points de vie de départ ?",
        True,
        "Un joueur peut dépasser son total de points de vie de départ.",
        "Un gain s'ajoute au total, qui n'a pas de maximum.",
        GAINING,
    ),
]
