"""After a failed attack on the Cœur: what becomes of each player's dead attacker, and the Autres that they draw."""

from collections.abc import Mapping, Sequence

from judge.engine import Case, Impossible, Number, YesNo
from judge.westeros import autres, deaths
from judge.westeros.aftermath import Character
from judge.westeros.creatures import Creature, Moment, ordinary_base, ordinary_bonus


class Loser(deaths.Pile):
    winter = Number(
        "hiver", "Marqueurs Hiver", "Combien de marqueurs Hiver a-t-il, y compris sur l'attaquant qu'il tue ?"
    )
    carried = Number("hiver-du-mourant", "Marqueurs Hiver sur l'attaquant tué", assume=0)
    watch = YesNo(
        "sauvageon-ou-garde",
        "L'attaquant tué est Sauvageon ou Garde de Nuit",
        "L'attaquant qu'il tue est-il Sauvageon ou Garde de Nuit ?",
        seldom=True,
    )
    protection = deaths.protection_choice(whom="à l'attaquant tué")
    stays = Character.stays


class Onlookers(Moment):
    onlooker_winter = Number(
        "hiver-des-autres-joueurs",
        "Marqueurs Hiver des autres joueurs, au plus",
        "Parmi les joueurs restés hors du défi, combien de marqueurs Hiver a celui qui en a le plus ?",
        seldom=True,
    )


def fates(
    losers: Mapping[int, Loser], creatures: Sequence[Creature], moment: Moment, case: Case
) -> dict[int, deaths.Fate]:
    if len(losers) > 1:
        case.step(deaths.ALL_AT_ONCE, deaths.SIMULTANEOUS)
    return {number: _fate(number, loser, creatures, moment, case) for number, loser in losers.items()}


def _fate(number: int, loser: Loser, creatures: Sequence[Creature], moment: Moment, case: Case) -> deaths.Fate:
    case.step(f"On regarde ce que devient l'attaquant désigné par le joueur {number}.", deaths.DEATH_TEST)
    if deaths.is_saved_first(loser.protection, case):
        return "saved"
    dead, base, winter = loser.dead + loser.phantom, ordinary_base(creatures), loser.winter
    if loser.carried > winter:
        raise Impossible(f"Les marqueurs Hiver du joueur {number} doivent comprendre ceux de l'attaquant qu'il tue.")
    bonus = ordinary_bonus(creatures, moment, case)
    scales = deaths.Scales(dead, moment.act, base, winter, lambda: bonus, carried=loser.carried)
    # The trait adds 1, so it decides only if the pile is level with a threshold.
    is_level = deaths.pile_strength(dead, moment.act, watch=False) - winter in (base, base + bonus)
    watch = (is_level or Loser.watch.is_given(loser)) and loser.watch
    return deaths.fate("sauvageon" if watch else "aucun", loser.protection, lambda: scales, case)


def autres_drawn(
    players: Mapping[int, Loser],
    fates: Mapping[int, deaths.Fate],
    creatures: Sequence[Creature],
    table: Onlookers,
    case: Case,
) -> int:
    newcomers = sum(fate == "heart" for fate in fates.values())
    if not newcomers or table.act < 3 or not autres.act_has_autres(table.act, case):
        return 0
    left = [_winter_left(player, fates.get(number)) for number, player in players.items()]
    # A lone attacker has an opponent for sure. Two players may be the whole table.
    others = table.onlooker_winter if len(players) == 1 else Onlookers.onlooker_winter.assuming(table, 0)
    base, present = ordinary_base(creatures) + newcomers, sum(each.is_autre for each in creatures)
    number = autres.arriving(autres.explained_room(base, present, max(others, *left), case), newcomers, case)
    if number:
        case.step(autres.TOP_CARD, autres.ARRIVAL)
    if number % newcomers:
        case.step("Le texte ne dit pas quel joueur fait son test en premier : l'arbitre tranche.", autres.ARRIVAL)
    return number


def _winter_left(player: Loser, fate: deaths.Fate | None) -> int:
    """A character that has left play has lost its markers."""
    if fate in (None, "saved") or not player.carried:
        return player.winter
    in_play = fate == "phantom" and (player.protection == "sauvetage" or player.stays)
    return player.winter if in_play else player.winter - player.carried
