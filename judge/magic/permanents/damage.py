"""What damage does to planeswalkers, battles and players, and how it differs from losing life."""

from french.wording import count
from judge.engine import LARGEST, Case, Choice, Cite, Facts, Impossible, Number, Verdict, YesNo, check

LOYALTY = Cite("magic/planeswalkers", ("120.3c",))
NO_LOYALTY = Cite("magic/planeswalkers", ("704.5i",))
DEFENCE = Cite("magic/batailles", ("310.6",))
DEFEATED = Cite("magic/batailles", ("310.11b",))
DAMAGE = Cite("magic/blessures-et-perte-de-vie", ("120.3a",))
LIFE_LOSS = Cite("magic/blessures-et-perte-de-vie", ("119.3", "119.4"))
PREVENTED = Cite("magic/blessures-et-perte-de-vie", ("615.1",))
POISON = Cite("magic/blessures-et-perte-de-vie", ("120.3b",))


class Damaged(Facts):
    damage = Number("blessures", "Blessures subies", "Combien de blessures subit-il ?", unit=("blessure", "blessures"))


class Planeswalker(Damaged):
    loyalty = Number("loyaute", "Loyauté", "Combien de marqueurs de loyauté a-t-il avant ces blessures ?", least=1)
    deathtouch = YesNo(
        "contact-mortel", "Source avec le contact mortel", "La source a-t-elle le contact mortel ?", seldom=True
    )
    indestructible = YesNo("indestructible", "Indestructible", "Est-il indestructible ?", seldom=True)


class Siege(Damaged):
    defence = Number("defense", "Défense", "Combien de marqueurs de défense a-t-il avant ces blessures ?", least=1)
    destroyed = YesNo("detruit", "Détruit par un effet", "Un effet le détruit-il auparavant ?", assume=False)


class Hurt(Facts):
    nature = Choice(
        "nature",
        "Ce que dit l'effet",
        "L'effet inflige-t-il des blessures, fait-il perdre des points de vie, ou en fait-il payer ?",
        choices={"blessures": "infliger des blessures", "perte": "perdre des points de vie", "paiement": "en payer"},
        spellings={"blessures": "degats"},
    )


class Life(Hurt):
    life = Number("pv", "Points de vie", "Combien de points de vie le joueur a-t-il avant cet effet ?", least=-LARGEST)
    amount = Number("quantite", "Quantité", "De combien de blessures ou de points de vie s'agit-il ?")
    prevented = YesNo(
        "prevention", "Toutes ses blessures sont prévenues", "Un effet prévient-il toutes ses blessures ?", assume=False
    )
    infect = YesNo("infection", "Source avec l'infection", "La source a-t-elle l'infection ?", assume=False)


def _loyalty_left(walker: Planeswalker, case: Case) -> int:
    left = max(0, walker.loyalty - walker.damage)
    case.step(f"Chaque blessure retire 1 marqueur de loyauté, pour de bon : de {walker.loyalty} à {left}.", LOYALTY)
    if Planeswalker.deathtouch.is_given(walker) and walker.deathtouch:
        case.step("Le contact mortel ne détruit que les créatures.", Cite("magic/contact-mortel", ("702.2b",)))
    if walker.damage > walker.loyalty:
        case.step("Les blessures en trop ne passent pas à son contrôleur.", LOYALTY)
    if not left:
        case.step("À 0 loyauté, il va au cimetière sans être détruit, donc même indestructible.", NO_LOYALTY)
    return left


@check(
    "magic/loyaute-restante",
    "Combien de loyauté reste-t-il au planeswalker après ces blessures ?",
    entry="magic/planeswalkers",
    facts=Planeswalker,
    example={"loyaute": 5, "blessures": 3},
)
def loyalty_left(walker: Planeswalker, case: Case) -> Verdict:
    left = _loyalty_left(walker, case)
    fate = f"garde {count(left, 'marqueur')} de loyauté" if left else "n'a plus de loyauté et va au cimetière"
    return Verdict(left, f"Le planeswalker {fate}.", {"dies": not left})


@check(
    "magic/planeswalker-meurt",
    "Le planeswalker va-t-il au cimetière après ces blessures ?",
    entry="magic/planeswalkers",
    facts=Planeswalker,
    example={"loyaute": 3, "blessures": 4},
)
def planeswalker_dies(walker: Planeswalker, case: Case) -> Verdict:
    left = _loyalty_left(walker, case)
    fate = f"reste en jeu, avec {count(left, 'marqueur')} de loyauté" if left else "va au cimetière"
    return Verdict(not left, f"Le planeswalker {fate}.", {"loyalty": left})


@check(
    "magic/siege-vaincu",
    "Le Siège est-il vaincu, et peut-on lancer son verso ?",
    entry="magic/batailles",
    facts=Siege,
    example={"defense": 5, "blessures": 3},
)
def siege_defeated(siege: Siege, case: Case) -> Verdict:
    if siege.destroyed:
        case.step("Seul le retrait de son dernier marqueur de défense donne accès au verso.", DEFEATED)
        return Verdict(False, "Le Siège détruit va au cimetière, sans donner son verso.", {"defence": 0})
    left = max(0, siege.defence - siege.damage)
    case.step(
        f"Chaque blessure, de combat ou non, retire 1 marqueur de défense : de {siege.defence} à {left}.", DEFENCE
    )
    if left:
        return Verdict(False, f"Le Siège reste en jeu, avec {count(left, 'marqueur')} de défense.", {"defence": left})
    case.step("Le retrait du dernier marqueur déclenche sa capacité, quel que soit l'auteur des blessures.", DEFEATED)
    text = "Le Siège est vaincu : son contrôleur l'exile, puis peut lancer son verso sans payer son coût de mana."
    return Verdict(True, text, {"defence": 0})


def _life_lost(hurt: Life, case: Case) -> int:
    if hurt.nature == "paiement" and hurt.amount > max(hurt.life, 0):
        raise Impossible("Un joueur ne peut pas payer plus de points de vie qu'il n'en a.")
    if hurt.nature != "blessures":
        case.step("Perdre ou payer des points de vie n'est pas subir des blessures : rien ne le prévient.", LIFE_LOSS)
        return hurt.amount
    if hurt.prevented:
        case.step("Des blessures prévenues ne sont pas infligées.", PREVENTED)
        return 0
    if hurt.infect:
        case.step("Avec l'infection, les blessures donnent des marqueurs poison, sans perte de points de vie.", POISON)
        return 0
    case.step("Chaque blessure infligée à un joueur lui fait perdre 1 point de vie.", DAMAGE)
    return hurt.amount


@check(
    "magic/pv-restants",
    "Combien de points de vie reste-t-il au joueur après cet effet ?",
    entry="magic/blessures-et-perte-de-vie",
    facts=Life,
    example={"nature": "perte", "pv": 10, "quantite": 3, "prevention": True},
)
def life_left(hurt: Life, case: Case) -> Verdict:
    lost = _life_lost(hurt, case)
    left = hurt.life - lost
    text = f"Le joueur {'passe' if lost else 'reste'} à {count(left, 'point')} de vie."
    return Verdict(left, text, {"life_lost": lost})


@check(
    "magic/est-ce-des-blessures",
    "Cette perte de points de vie compte-t-elle comme des blessures ?",
    entry="magic/blessures-et-perte-de-vie",
    facts=Hurt,
    example={"nature": "perte"},
)
def counts_as_damage(hurt: Hurt, case: Case) -> Verdict:
    case.step(
        "Les blessures font perdre des points de vie, mais une simple perte n'est pas une blessure.", DAMAGE, LIFE_LOSS
    )
    if hurt.nature == "blessures":
        return Verdict(True, "Ce sont des blessures : on peut les prévenir, et le lien de vie s'y applique.")
    return Verdict(False, "Ce ne sont pas des blessures : ni la prévention ni le lien de vie ne s'y appliquent.")
