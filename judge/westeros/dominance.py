"""Hégémonie: what the Cœur counts, whether it wins, and what the players then pay."""

from french.wording import count, listing
from judge.engine import Case, Cite, Facts, Impossible, Many, Number, Verdict, YesNo, check, statement
from judge.westeros.acts import WithPlots
from judge.westeros.bases import base_game
from judge.westeros.characters import BECOMING
from judge.westeros.creatures import KEEPS_PRINTED_STRENGTH, Creature, base_strength, creature_list, strength
from judge.westeros.markers import House

DOMINANCE = Cite("westeros/hegemonie")
PAYMENT = Cite("westeros/hegemonie-du-coeur")
USUAL_DOMINANCE = base_game(Cite("westeros/bases-hegemonie"))


class Heart(WithPlots):
    creatures = creature_list()


class Posture(Facts):
    knelt = YesNo("inclinee", "Inclinée", "La Créature est-elle inclinée ?")
    repelled = Number("repousse", "Marqueurs Repoussé", "Combien de marqueurs Repoussé porte-t-elle ?")


def _counts(creature: Creature) -> bool:
    if Creature.repelled.is_given(creature) and not creature.repelled:
        return True
    return not (creature.knelt and creature.repelled)


def _base(creature: Creature, case: Case) -> int:
    """Players often give a Créature's FOR without saying where it came from."""
    stated = Creature.printed.is_given(creature)
    if stated and creature.printed == 1 and not Creature.origin.is_given(creature):
        return 1
    origin = Creature.origin.assuming(creature, "revenant") if stated else creature.origin
    base = creature.printed if origin == "revenant" else base_strength(creature)
    if stated and base != creature.printed:
        if origin != "personnage-tue":
            raise Impossible(f"Une Créature de cette origine a {base} de FOR hors bonus, et non {creature.printed}.")
        case.step("Un non-Revenant tué n'a plus que 1 de FOR dans le Cœur.", BECOMING)
    if origin == "revenant" and base != 1:
        case.step(f"Le Revenant d'un joueur garde sa FOR imprimée de {base} dans le Cœur.", KEEPS_PRINTED_STRENGTH)
    return base


def _heart_strength(heart: Heart, case: Case) -> int:
    bases = [_base(creature, case) for creature in heart.creatures if _counts(creature)]
    tally = f"{len(bases)} sur {len(heart.creatures)}, pour {sum(bases)} de FOR"
    case.step(f"Toute Créature compte, sauf si elle est à la fois inclinée et repoussée : ici {tally}.", DOMINANCE)
    total = sum(strength(base, heart.plots) for base in bases)
    if bases and heart.plots:
        case.step(f"Chacune a +{heart.plots} FOR, 1 par complot « Les Autres », ce qui fait {total}.", DOMINANCE)
    return total


@check(
    "westeros/force-a-l-hegemonie",
    "Combien de FOR le Cœur compte-t-il à l'hégémonie ?",
    entry=DOMINANCE.entry,
    facts=Heart,
    example={
        "complots": 1,
        "creatures": [{"origine": "mise-en-place", "inclinee": False}, {"inclinee": True, "repousse": 1}],
    },
)
def dominance_strength(heart: Heart, case: Case) -> Verdict:
    total = _heart_strength(heart, case)
    return Verdict(total, f"Le Cœur compte {total} de FOR à l'hégémonie.")


@check(
    "westeros/creature-a-l-hegemonie",
    "Cette Créature compte-t-elle à l'hégémonie ?",
    entry=DOMINANCE.entry,
    facts=Posture,
    example={"inclinee": True, "repousse": 0},
)
def creature_counts(creature: Posture, case: Case) -> Verdict:
    case.step("Toute Créature compte, sauf si elle est à la fois inclinée et repoussée.", DOMINANCE)
    if (Posture.repelled.is_given(creature) and not creature.repelled) or not (creature.knelt and creature.repelled):
        return Verdict(True, "La Créature compte à l'hégémonie.")
    return Verdict(False, "La Créature ne compte pas à l'hégémonie.")


class Rival(Facts):
    shorthand = "4"
    strength = Number("force", "FOR redressée", "Combien de FOR ses personnages redressés totalisent-ils ?")


class Contest(Heart):
    total = Number("force-du-coeur", "FOR du Cœur à l'hégémonie", "Combien de FOR le Cœur compte-t-il à l'hégémonie ?")
    players = Many(
        "joueurs",
        "Joueurs",
        "Combien de FOR redressée chaque joueur a-t-il ?",
        item=("joueur", "Joueur"),
        of=Rival,
        most=12,
    )


def _require_a_table(players: int) -> None:
    if players < 2:
        raise Impossible("Une partie compte au moins 2 joueurs : il faut décrire chacun d'eux.")


@check(
    "westeros/hegemonie",
    "Le Cœur remporte-t-il l'hégémonie ?",
    entry=DOMINANCE.entry,
    facts=Contest,
    example={"force-du-coeur": 4, "joueurs": [{"force": 3}, {"force": 3}]},
)
def heart_dominates(contest: Contest, case: Case) -> Verdict:
    total = _heart_strength(contest, case) if Contest.creatures.is_given(contest) else contest.total
    if Contest.total.is_given(contest) and total != contest.total:
        raise Impossible(f"Ces Créatures comptent {total} de FOR à l'hégémonie, et non {contest.total}.")
    case.step(f"Avec {total} de FOR, le Cœur doit dépasser chaque joueur, pris séparément.", USUAL_DOMINANCE)
    loses = Verdict(False, "Le Cœur ne remporte pas l'hégémonie.")
    if not total:
        return loses
    for number, player in enumerate(contest.players, 1):
        if player.strength >= total:
            tie = " : une égalité ne suffit pas" if player.strength == total else ""
            case.step(f"Le joueur {number} en a {player.strength}{tie}.", USUAL_DOMINANCE)
            return loses
    _require_a_table(len(contest.players))
    case.step(f"Aucun joueur n'en a plus de {max(player.strength for player in contest.players)}.", DOMINANCE)
    return Verdict(True, "Le Cœur remporte l'hégémonie, et chaque joueur doit payer.")


class Standing(Rival):
    heart = Number("force-du-coeur", "FOR du Cœur à l'hégémonie", "Combien de FOR le Cœur compte-t-il à l'hégémonie ?")
    rival = Number("force-du-rival", "FOR du meilleur rival", "Quelle est la plus haute FOR redressée de ses rivaux ?")


@check(
    "westeros/hegemonie-d-un-joueur",
    "Le joueur remporte-t-il l'hégémonie ?",
    entry=DOMINANCE.entry,
    facts=Standing,
    example={"force": 5, "force-du-coeur": 5, "force-du-rival": 2},
)
def player_dominates(player: Standing, case: Case) -> Verdict:
    text = f"Avec {player.strength} de FOR, le joueur doit dépasser le Cœur et chacun de ses rivaux"
    case.step(f"{text} : à égalité, personne ne gagne.", DOMINANCE, USUAL_DOMINANCE)
    if player.strength > player.heart and player.strength > player.rival:
        return Verdict(True, "Le joueur remporte l'hégémonie, et gagne 1 pouvoir.")
    return Verdict(False, "Le joueur ne remporte pas l'hégémonie.")


class Purse(House):
    shorthand = "hiver-maison 0, pouvoirs-maison 2, hiver-personnages 1"
    character_winter = Number(
        "hiver-personnages",
        "Marqueurs Hiver sur ses personnages",
        "Combien de marqueurs Hiver ses personnages portent-ils ?",
    )


def _can_pay(purse: Purse) -> bool:
    # Any one of the three settles it, so those that are known are read first.
    sources = sorted(
        (Purse.house_winter, Purse.house_power, Purse.character_winter), key=lambda s: not s.is_given(purse)
    )
    return any(source.__get__(purse) for source in sources)


def _state_the_price(case: Case) -> None:
    sources = "1 marqueur Hiver de sa Maison, sinon 1 pouvoir de sa Maison, sinon 1 marqueur Hiver d'un personnage"
    case.step(f"Chaque joueur doit retirer {sources} ; la prise du Cœur ne joue pas.", PAYMENT)


@check(
    "westeros/payer-l-hegemonie",
    "Que perd un joueur quand le Cœur remporte l'hégémonie ?",
    entry=PAYMENT.entry,
    facts=Purse,
    example={"hiver-maison": 0, "pouvoirs-maison": 2},
)
def dominance_payment(purse: Purse, case: Case) -> Verdict:
    _state_the_price(case)
    if purse.house_winter:
        return _paid("1 marqueur Hiver de sa Maison", "house_winter")
    if purse.house_power:
        return _paid("1 pouvoir de sa Maison", "house_power")
    if purse.character_winter:
        return _paid("1 marqueur Hiver d'un de ses personnages", "character_winter")
    case.step("Il n'a rien de cela, et les pouvoirs posés sur des personnages ne paient pas.", PAYMENT)
    return Verdict(None, "Le joueur ne peut pas payer : le Cœur gagne 1 Brèche.", {"paid_with": None, "breaches": 1})


def _paid(what: str, source: str) -> Verdict:
    return Verdict(None, f"Le joueur doit retirer {what}.", {"paid_with": source, "breaches": 0})


class Payers(Facts):
    players = Many(
        "joueurs",
        "Joueurs",
        "Quels marqueurs Hiver et quels pouvoirs chaque joueur a-t-il ?",
        item=("joueur", "Joueur"),
        of=Purse,
        most=12,
    )


@check(
    "westeros/breches-a-l-hegemonie",
    "Combien de Brèches le Cœur gagne-t-il en remportant l'hégémonie ?",
    entry=PAYMENT.entry,
    facts=Payers,
    example={"joueurs": [{"pouvoirs-maison": 2}, {"hiver-maison": 0, "pouvoirs-maison": 0, "hiver-personnages": 0}]},
)
def dominance_breaches(table: Payers, case: Case) -> Verdict:
    _require_a_table(len(table.players))
    _state_the_price(case)
    broke = [f"le joueur {number}" for number, purse in enumerate(table.players, 1) if not _can_pay(purse)]
    case.step(
        f"Chaque joueur qui ne peut pas payer donne 1 Brèche au Cœur : ici, {listing(broke) or 'aucun'}.", PAYMENT
    )
    return Verdict(len(broke), f"Le Cœur gagne {count(len(broke), 'Brèche')} à l'hégémonie.")


STATEMENTS = [
    statement(
        "westeros/or-a-l-hegemonie",
        "L'or non dépensé compte-t-il à l'hégémonie ?",
        False,
        "L'or non dépensé ne compte pas à l'hégémonie.",
        "D'après ce que nous savons de l'édition de la campagne, seule compte la FOR des personnages redressés.",
        USUAL_DOMINANCE,
    ),
    statement(
        "westeros/bonus-de-l-acte-3-a-l-hegemonie",
        "Le +1 FOR de l'Acte III compte-t-il à l'hégémonie ?",
        False,
        "Le bonus de FOR de l'Acte III ne compte pas à l'hégémonie.",
        "Il ne vaut qu'en phase de défi, contrairement à celui des complots « Les Autres ».",
        DOMINANCE,
    ),
    statement(
        "westeros/hegemonie-a-plusieurs",
        "Les joueurs additionnent-ils leur FOR contre le Cœur à l'hégémonie ?",
        False,
        "Les joueurs n'additionnent pas leur FOR à l'hégémonie.",
        "Le total du Cœur se compare à celui de chaque joueur, pris séparément.",
        DOMINANCE,
    ),
    statement(
        "westeros/morts-a-l-hegemonie",
        "Tue-t-on un personnage quand le Cœur remporte l'hégémonie ?",
        False,
        "Personne ne meurt quand le Cœur remporte l'hégémonie.",
        "Sa prise ne joue pas : chaque joueur perd seulement 1 marqueur Hiver ou 1 pouvoir.",
        PAYMENT,
    ),
    statement(
        "westeros/prix-de-l-hegemonie",
        "Chaque joueur paie-t-il quand le Cœur remporte l'hégémonie ?",
        True,
        "Chaque joueur perd 1 marqueur Hiver ou 1 pouvoir ; le Cœur gagne 1 Brèche par joueur qui ne peut pas payer.",
        "Chacun retire un marqueur Hiver de sa Maison, sinon un pouvoir de sa Maison, sinon un marqueur Hiver "
        "d'un de ses personnages.",
        PAYMENT,
    ),
]
