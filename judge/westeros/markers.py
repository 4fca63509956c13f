"""Hiver and Repoussé markers: what they are worth, and how they come and go."""

from french.wording import count
from judge.engine import Ambiguity, Case, Cite, Facts, Number, Verdict, YesNo, check, statement
from judge.westeros.bases import base_game

KINDS = Cite("westeros/types-de-marqueurs")
WINTER = Cite("westeros/marqueur-hiver")
REPELLING = Cite("westeros/repousser-au-recrutement")
STANDING = Cite("westeros/redressement")
RENOWN = Cite("westeros/renom")
USUAL_RENOWN = base_game(Cite("westeros/bases-renom-et-tueur"))

POWER_CLAIM = Ambiguity(
    "O13",
    "westeros/marqueur-hiver",
    "Un défi de pouvoir peut-il prendre des marqueurs Hiver ?",
    {"marqueurs-distincts": "les marqueurs ne sont pas des pouvoirs", "deux-pour-un": "2 marqueurs font 1 pouvoir"},
)

WINTER_MARKERS = ("marqueur Hiver", "marqueurs Hiver")
REPELLED_MARKERS = ("marqueur Repoussé", "marqueurs Repoussé")


def in_power(halves: int) -> str:
    """Gives "1,5 pouvoir" for 3 halves."""
    return f"{halves // 2}{',5' * (halves % 2)} pouvoir{'s' * (halves >= 4)}"


class WithWinter(Facts):
    winter = Number(
        "hiver",
        "Marqueurs Hiver",
        "Combien de marqueurs Hiver le joueur a-t-il, Maison et personnages réunis ?",
        unit=WINTER_MARKERS,
    )


class InMarshalling(Facts):
    in_marshalling = YesNo("recrutement", "En phase de recrutement", "Est-ce la phase de recrutement ?", assume=True)


class Marshalling(InMarshalling, WithWinter):
    """A player who has Hiver markers to spend."""


class House(Facts):
    house_winter = Number(
        "hiver-maison", "Marqueurs Hiver sur la Maison", "Combien de marqueurs Hiver sa Maison porte-t-elle ?"
    )
    house_power = Number("pouvoirs-maison", "Pouvoirs sur la Maison", "Combien de pouvoirs sa Maison porte-t-elle ?")


@check(
    "westeros/valeur-des-marqueurs-hiver",
    "Combien de pouvoirs entiers ces marqueurs Hiver valent-ils ?",
    entry=WINTER.entry,
    facts=WithWinter,
    example={"hiver": 4},
)
def winter_value(player: WithWinter, case: Case) -> Verdict:
    case.step("Un marqueur Hiver vaut ½ pouvoir : il en faut 2 pour faire 1 pouvoir.", WINTER)
    worth = f"{count(player.winter, *WINTER_MARKERS)} {'valent' if player.winter > 1 else 'vaut'}"
    return Verdict(player.winter // 2, f"Au total, {worth} {in_power(player.winter)}.")


class PowerChallenge(House):
    claim = Number("prise", "Prise de l'attaquant", "Quelle est la prise du joueur qui gagne le défi de pouvoir ?")


@check(
    "westeros/hiver-et-defi-de-pouvoir",
    "Combien de marqueurs Hiver un défi de pouvoir prend-il au perdant ?",
    entry=WINTER.entry,
    facts=PowerChallenge,
    example={"hiver-maison": 4, "pouvoirs-maison": 2, "prise": 2},
)
def winter_claimed(loser: PowerChallenge, case: Case) -> Verdict:
    nothing = Verdict(0, "Le défi de pouvoir ne prend aucun marqueur Hiver.")
    if House.house_winter.is_given(loser) and loser.house_winter < 2:
        case.step("Avec moins de 2 marqueurs Hiver, la Maison n'a pas de quoi former 1 pouvoir.", WINTER)
        return nothing
    if (unpaid := loser.claim - loser.house_power) <= 0:
        case.step("Les vrais pouvoirs de la Maison suffisent à payer la prise.", base_game(WINTER))
        return nothing
    case.step(f"La prise dépasse de {unpaid} les vrais pouvoirs de la Maison.", base_game(WINTER))
    taken = 2 * min(unpaid, loser.house_winter // 2)
    if case.reading(POWER_CLAIM) == "marqueurs-distincts":
        case.step("Les marqueurs Hiver restent distincts des pouvoirs.", WINTER, KINDS)
        return nothing
    case.step("Chaque paire de marqueurs Hiver se prend comme 1 pouvoir.", WINTER)
    return Verdict(taken, f"Le défi de pouvoir prend {count(taken, *WINTER_MARKERS)}.")


@check(
    "westeros/repousser-au-recrutement",
    "Combien de marqueurs Repoussé le joueur peut-il acheter avec ses marqueurs Hiver ?",
    entry=REPELLING.entry,
    facts=Marshalling,
    example={"hiver": 3},
)
def repelled_bought(player: Marshalling, case: Case) -> Verdict:
    if not player.in_marshalling:
        case.step("Cet échange ne se fait qu'en phase de recrutement.", REPELLING)
        return Verdict(0, "Le joueur ne peut pas acheter de marqueur Repoussé maintenant.")
    case.step("Chaque marqueur Hiver retiré de sa Maison ou de ses personnages pose 1 Repoussé.", REPELLING)
    case.step("Il les répartit à son gré, sur une ou plusieurs Créatures.", REPELLING)
    return Verdict(player.winter, f"Le joueur peut poser au plus {count(player.winter, *REPELLED_MARKERS)}.")


class Marked(Facts):
    repelled = Number(
        "repousse",
        "Marqueurs Repoussé",
        "Combien de marqueurs Repoussé la Créature porte-t-elle ?",
        unit=REPELLED_MARKERS,
    )


@check(
    "westeros/redressement",
    "La Créature se redresse-t-elle à la phase de redressement ?",
    entry=STANDING.entry,
    facts=Marked,
    example={"repousse": 1},
)
def stands(creature: Marked, case: Case) -> Verdict:
    case.step("Seules les Créatures sans marqueur Repoussé se redressent pendant cette phase.", STANDING)
    if not creature.repelled:
        return Verdict(True, "La Créature se redresse.", {"repelled_left": 0})
    left = creature.repelled - 1
    case.step(f"Ensuite seulement, elle perd 1 marqueur Repoussé : il lui en reste {left}.", STANDING)
    return Verdict(False, "La Créature ne se redresse pas pendant cette phase.", {"repelled_left": left})


class Renowned(Facts):
    won = YesNo("defi-gagne", "Défi gagné", "Le personnage avec Renom a-t-il gagné le défi ?")
    winter = Number("hiver", "Marqueurs Hiver sur lui", "Combien de marqueurs Hiver le personnage porte-t-il ?")
    power = Number("pouvoirs", "Pouvoirs sur lui", "Combien de pouvoirs le personnage porte-t-il ?")
    against_heart = YesNo("contre-le-coeur", "Défi contre le Cœur", "Le défi l'opposait-il au Cœur ?", assume=True)


def _change(text: str, *, winter: int = 0, power: int = 0) -> Verdict:
    return Verdict(None, f"Le personnage {text}.", {"winter_change": winter, "power_change": power})


@check(
    "westeros/renom",
    "Que gagne ou perd un personnage avec Renom ?",
    entry=RENOWN.entry,
    facts=Renowned,
    example={"defi-gagne": False, "hiver": 0, "pouvoirs": 2},
)
def renown(character: Renowned, case: Case) -> Verdict:
    if not character.against_heart:
        case.step("Entre joueurs, Renom donne 1 pouvoir en cas de victoire, et ne coûte rien sinon.", USUAL_RENOWN)
        return _change("gagne 1 pouvoir", power=1) if character.won else _change("ne perd rien")
    if character.won:
        case.step("Face au Cœur, en attaque comme en défense, Renom donne un marqueur au lieu d'un pouvoir.", RENOWN)
        return _change("gagne 1 marqueur Hiver, et aucun pouvoir", winter=1)
    case.step("Battu par le Cœur, il perd 1 de ses marqueurs Hiver ou, à défaut, 1 de ses pouvoirs.", RENOWN)
    if character.winter:
        return _change("perd 1 marqueur Hiver", winter=-1)
    if character.power:
        return _change("perd 1 pouvoir", power=-1)
    return _change("n'a rien à perdre, et son Renom ne donne pas de Brèche au Cœur")


STATEMENTS = [
    statement(
        "westeros/pouvoirs-en-reponse",
        "Un pouvoir gagné en réponse à une victoire sur le Cœur reste-t-il un pouvoir ?",
        False,
        "Chaque pouvoir gagné en réponse à une victoire sur le Cœur est remplacé par 1 marqueur Hiver.",
        "L'effet fonctionne, tout comme ceux qui répondent à ce gain, mais tous donnent des marqueurs Hiver.",
        RENOWN,
    ),
    statement(
        "westeros/repousser-avec-de-l-or",
        "Peut-on acheter des marqueurs Repoussé avec de l'or ou des pouvoirs ?",
        False,
        "Ni l'or ni les pouvoirs n'achètent de marqueur Repoussé.",
        "Au recrutement, seuls les marqueurs Hiver s'échangent contre des Repoussé.",
        REPELLING,
    ),
    statement(
        "westeros/usure-des-repousse",
        "Combien de Repoussé une Créature perd-elle par tour ?",
        1,
        "Chaque Créature marquée perd 1 Repoussé, à la fin de la phase de redressement.",
        "Peu importe qu'elle soit inclinée ou non.",
        STANDING,
    ),
    statement(
        "westeros/redresser-avant-de-retirer",
        "Redresse-t-on les Créatures avant de leur retirer un Repoussé ?",
        True,
        "On redresse d'abord les Créatures sans marqueur, puis on retire 1 Repoussé aux autres.",
        "Un seul marqueur garde donc une Créature inclinée pendant cette phase ; si elle n'en a plus quand vient "
        "l'attaque du Cœur, toutes les Créatures se redressent.",
        STANDING,
    ),
]
