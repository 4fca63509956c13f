"""Buying a Brèche back."""

from french.wording import count
from judge.engine import Case, Cite, Number, Verdict, check, statement
from judge.westeros.markers import WINTER_MARKERS, InMarshalling

REMOVAL = Cite("westeros/retirer-une-breche")
BREACH = Cite("westeros/marqueur-breche")

PRICE_PER_PLAYER = 7

KNELT = ("personnage incliné", "personnages inclinés")


class Removal(InMarshalling):
    players = Number(
        "joueurs",
        "Joueurs",
        "Combien de joueurs la partie compte-t-elle, sans le Cœur ?",
        least=2,
        most=12,
        unit=("joueur", "joueurs"),
    )
    winter = Number("hiver", "Marqueurs Hiver dépensés, par tous les joueurs", assume=0, unit=WINTER_MARKERS)
    knelt = Number("inclines", "Personnages inclinés pour payer, par tous les joueurs", assume=0, unit=KNELT)


class Attempt(Removal):
    gold = Number("or", "Or versé, par tous les joueurs", "Combien d'or la table verse-t-elle ?", unit=("or", "or"))
    power = Number("pouvoirs", "Pouvoirs proposés", assume=0)


def _is_too_late(removal: Removal, case: Case) -> bool:
    if not removal.in_marshalling:
        case.step("Une Brèche ne se retire qu'en phase de recrutement.", REMOVAL)
    return not removal.in_marshalling


def _gold_due(removal: Removal, case: Case) -> int:
    price = PRICE_PER_PLAYER * removal.players
    case.step(f"Le prix est de 7 par joueur, sans compter le Cœur : 7 × {removal.players} = {price}.", REMOVAL)
    if rebate := removal.winter + removal.knelt:
        spent = f"{count(removal.winter, *WINTER_MARKERS)} et {count(removal.knelt, *KNELT)}"
        case.step(f"Avec {spent}, de n'importe quel joueur, il baisse de {min(price, rebate)}.", REMOVAL)
    return max(0, price - rebate)


@check(
    "westeros/prix-d-une-breche",
    "Combien d'or faut-il pour retirer une Brèche ?",
    entry=REMOVAL.entry,
    facts=Removal,
    example={"joueurs": 3},
)
def breach_price(removal: Removal, case: Case) -> Verdict:
    if _is_too_late(removal, case):
        return Verdict(None, "Aucune Brèche ne peut être retirée maintenant, quel que soit l'or versé.")
    due = _gold_due(removal, case)
    return Verdict(due, f"Il faut verser {due} or pour retirer 1 Brèche ; toute la table peut y contribuer.")


@check(
    "westeros/retirer-une-breche",
    "Ces dépenses suffisent-elles à retirer une Brèche ?",
    entry=REMOVAL.entry,
    facts=Attempt,
    example={"joueurs": 2, "hiver": 2, "inclines": 5, "or": 7},
)
def breach_removed(attempt: Attempt, case: Case) -> Verdict:
    if _is_too_late(attempt, case):
        return Verdict(False, "Aucune Brèche ne peut être retirée maintenant.")
    if due := _gold_due(attempt, case):
        if attempt.power:
            case.step("Les pouvoirs ne paient rien de ce prix.", REMOVAL)
        case.step(f"Il faut {due} or, et la table en verse {attempt.gold}.", REMOVAL)
        if (lacking := due - attempt.gold) > 0:
            return Verdict(False, "La Brèche reste, et ce qui a déjà été dépensé est perdu.", {"lacking": lacking})
    return Verdict(True, "Ces dépenses suffisent à retirer 1 Brèche.", {"lacking": 0})


STATEMENTS = [
    statement(
        "westeros/breche-remboursee",
        "Les dépenses sont-elles remboursées si la Brèche n'est pas retirée ?",
        False,
        "Rien n'est remboursé quand le prix d'une Brèche n'est pas atteint.",
        "Les joueurs se concertent d'abord ; ensuite, chaque dépense est définitive, même inutile.",
        REMOVAL,
    ),
    statement(
        "westeros/aider-a-retirer-une-breche",
        "Un autre joueur peut-il aider à retirer une Brèche ?",
        True,
        "Tout joueur peut aider le joueur actif à retirer une Brèche, sans y être obligé.",
        "Il peut puiser dans son or du tour ou dans ses marqueurs Hiver, ou incliner ses personnages redressés.",
        REMOVAL,
    ),
    statement(
        "westeros/depenses-a-tour-de-role",
        "Combien de dépenses un joueur fait-il à la fois pour retirer une Brèche ?",
        1,
        "Chaque joueur fait 1 dépense à la fois, ou passe, puis c'est à son voisin de gauche.",
        "Le joueur actif commence, et l'on tourne jusqu'à ce que tous aient passé d'affilée.",
        REMOVAL,
    ),
    statement(
        "westeros/breches-entre-parties",
        "Les Brèches restent-elles sur le Cœur d'une partie à la suivante ?",
        False,
        "Chaque partie commence sans Brèche.",
        "Les Brèches appartiennent à une partie ; leur total sur le tournoi ne sert qu'à faire évoluer la Percée.",
        BREACH,
    ),
    statement(
        "westeros/breche-et-pouvoirs",
        "Peut-on payer le retrait d'une Brèche avec des pouvoirs ?",
        False,
        "Les pouvoirs ne paient pas le retrait d'une Brèche.",
        "Seuls comptent l'or, les marqueurs Hiver et les personnages inclinés.",
        REMOVAL,
    ),
    statement(
        "westeros/breche-et-marqueurs",
        "Peut-on payer le retrait d'une Brèche en marqueurs Hiver ou en inclinant des personnages ?",
        True,
        "Chaque marqueur Hiver retiré, ou personnage redressé que l'on incline, couvre 1 point du prix.",
        "Chaque joueur qui le souhaite retire ses propres marqueurs, de sa Maison ou de ses personnages, ou "
        "incline ses propres personnages.",
        REMOVAL,
    ),
    statement(
        "westeros/part-d-une-depense",
        "Incliner un personnage ou retirer un marqueur Hiver couvre combien de points du prix d'une Brèche ?",
        1,
        "Incliner un personnage redressé ou retirer un marqueur Hiver couvre 1 point du prix.",
        "La FOR ne compte pas, et un personnage déjà incliné ne paie rien.",
        REMOVAL,
    ),
    statement(
        "westeros/coeur-et-prix-d-une-breche",
        "Le Cœur compte-t-il comme un joueur dans le prix d'une Brèche ?",
        False,
        "Le Cœur ne compte pas parmi les joueurs.",
        "Le prix est de 7 par joueur : 14 à deux, 21 à trois.",
        REMOVAL,
    ),
]
