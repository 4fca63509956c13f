"""Losing to poison, to an empty library or by conceding, and the effects that forbid losing."""

from french.wording import count
from judge.engine import Case, Choice, Cite, Facts, Number, Verdict, YesNo, check, statement
from judge.magic.game.variants import TWO_HEADED, InUsualFormat

ANY_TIME = Cite("magic/conceder", ("104.3a", "101.1"))
CANNOT_LOSE = Cite("magic/perdre-la-partie", ("101.2",))
POISON = Cite("magic/poison")
TEN_POISON = Cite("magic/poison", ("704.5c",))
TEAM_POISON = Cite("magic/poison", ("704.6b",))
POISON_STAYS = Cite("magic/poison", ("122.1f",))
FAILED_DRAW = Cite("magic/bibliotheque-vide", ("704.5b", "121.4"))
NOT_A_DRAW = Cite("magic/bibliotheque-vide", ("121.5", "701.17b"))
REPLACED = Cite("magic/effets-de-remplacement", ("614.6",))
AFTER_RESOLUTION = Cite("magic/bibliotheque-vide", ("104.3c", "704.4"))

POISON_UNIT = ("marqueur poison", "marqueurs poison")


class Mortal(Facts):
    cannot_lose = YesNo(
        "ne-peut-pas-perdre", "Un effet l'empêche de perdre", "Un effet l'empêche-t-il de perdre ?", assume=False
    )


def can_lose(player: Mortal, case: Case) -> bool:
    if player.cannot_lose:
        case.step("Un effet l'empêche de perdre : tant qu'il dure, il l'emporte sur la règle.", CANNOT_LOSE)
    return not player.cannot_lose


def poison_limit(game: InUsualFormat, case: Case) -> int:
    if game.format == TWO_HEADED:
        case.step("En Troll à deux têtes, l'équipe partage ses marqueurs poison et perd à 15.", TEAM_POISON)
        return 15
    case.step("Un joueur perd à 10 marqueurs poison, même en Commander.", TEN_POISON)
    return 10


def has_lethal_poison(poison: int, game: InUsualFormat, case: Case) -> bool:
    lethal = poison >= poison_limit(game, case)
    reached = "est atteint" if lethal else "n'est pas atteint"
    case.step(f"Avec {count(poison, *POISON_UNIT)}, ce seuil {reached}.", POISON)
    return lethal


class Poisoned(Mortal, InUsualFormat):
    poison = Number(
        "poison", "Marqueurs poison", "Combien de marqueurs poison a-t-il (ou son équipe) en tout ?", unit=POISON_UNIT
    )


@check(
    "magic/defaite-par-poison",
    "Le poison fait-il perdre le joueur ?",
    entry="magic/poison",
    facts=Poisoned,
    example={"poison": 10, "format": "commander"},
)
def loses_to_poison(player: Poisoned, case: Case) -> Verdict:
    if can_lose(player, case) and has_lethal_poison(player.poison, player, case):
        return Verdict(True, "Le joueur perd la partie à cause du poison, quels que soient ses points de vie.")
    return Verdict(False, "Le poison ne fait pas perdre le joueur.")


@check(
    "magic/seuil-de-poison",
    "Combien de marqueurs poison faut-il pour perdre ?",
    entry="magic/poison",
    facts=InUsualFormat,
    example={"format": "commander"},
)
def poison_to_lose(game: InUsualFormat, case: Case) -> Verdict:
    limit = poison_limit(game, case)
    return Verdict(limit, f"La partie est perdue à partir de {limit} marqueurs poison.")


class PartlyPoisoned(InUsualFormat):
    poison = Number("poison", "Marqueurs poison", "Combien de marqueurs poison a-t-il déjà ?", unit=POISON_UNIT)


@check(
    "magic/poison-restant",
    "Combien de marqueurs poison de plus font perdre le joueur ?",
    entry="magic/poison",
    facts=PartlyPoisoned,
    example={"poison": 7},
)
def poison_left(player: PartlyPoisoned, case: Case) -> Verdict:
    left = max(0, poison_limit(player, case) - player.poison)
    if not left:
        return Verdict(0, "Le joueur a déjà assez de marqueurs poison pour perdre.")
    return Verdict(left, f"Le joueur perd s'il reçoit encore {count(left, *POISON_UNIT)}.")


class Library(Mortal):
    cards = Number(
        "bibliotheque",
        "Cartes en bibliothèque",
        "Combien de cartes reste-t-il dans sa bibliothèque, avant de piocher ?",
        unit=("carte en bibliothèque", "cartes en bibliothèque"),
    )
    wanted = Number(
        "cartes-demandees",
        "Cartes demandées",
        "Combien de cartes doit-il piocher maintenant ?",
        unit=("carte demandée", "cartes demandées"),
    )
    action = Choice(
        "action",
        "Ce qu'il doit faire de ces cartes",
        "Que doit-il faire de ces cartes ?",
        choices={
            "piocher": "les piocher",
            "meuler": "les meuler",
            "exiler": "les exiler",
            "reveler": "les révéler ou les regarder",
            "mettre-en-main": "les mettre dans sa main, sans piocher",
        },
        spellings={"piocher": "pioche draw", "meuler": "meule mill", "exiler": "exil", "reveler": "regarder"},
        assume="piocher",
    )
    replaced = YesNo("pioche-remplacee", "Un effet remplace les pioches impossibles", assume=False)


@check(
    "magic/bibliotheque-vide",
    "Le joueur perd-il faute de cartes dans sa bibliothèque ?",
    entry="magic/bibliotheque-vide",
    facts=Library,
    example={"bibliotheque": 1, "cartes-demandees": 2},
)
def loses_to_library(player: Library, case: Case) -> Verdict:
    if can_lose(player, case) and _fails_to_draw(player, case):
        case.step("La résolution en cours va à son terme, puis il perd avant toute priorité.", AFTER_RESOLUTION)
        return Verdict(True, "Le joueur perd la partie : il a dû piocher dans une bibliothèque vide.")
    return Verdict(False, "Sa bibliothèque ne fait pas perdre le joueur pour l'instant.")


def _fails_to_draw(player: Library, case: Case) -> bool:
    if player.action != "piocher":
        case.step("Il ne pioche pas ces cartes : en manquer ne fait pas perdre.", NOT_A_DRAW)
        return False
    if not player.wanted:
        case.step("Il n'a rien à piocher, et une bibliothèque vide ne fait pas perdre à elle seule.", FAILED_DRAW)
        return False
    if player.replaced:
        case.step("Une pioche remplacée n'a pas lieu : elle ne peut pas échouer.", REPLACED)
        return False
    fails = player.wanted > player.cards
    result = "une pioche échoue" if fails else "aucune pioche n'échoue"
    case.step(f"Il doit piocher {count(player.wanted, 'carte')} et en a {player.cards} : {result}.", FAILED_DRAW)
    return fails


STATEMENTS = [
    statement(
        "magic/poison-et-points-de-vie",
        "Les marqueurs poison font-ils perdre des points de vie ?",
        False,
        "Les marqueurs poison ne font perdre aucun point de vie.",
        "Ils se comptent à part, et ne font rien tant que leur seuil n'est pas atteint.",
        TEN_POISON,
    ),
    statement(
        "magic/remelanger-son-cimetiere",
        "Remélange-t-on son cimetière quand sa bibliothèque est vide ?",
        False,
        "Un joueur ne remélange pas son cimetière pour refaire sa bibliothèque.",
        "La bibliothèque reste vide, et il perd s'il doit y piocher.",
        FAILED_DRAW,
    ),
    statement(
        "magic/retirer-du-poison",
        "Les marqueurs poison partent-ils en fin de tour ou en gagnant des points de vie ?",
        False,
        "Ni la fin du tour ni un gain de points de vie ne retire de marqueur poison.",
        "Ces marqueurs restent sur le joueur et s'additionnent, tant qu'aucun effet ne les retire.",
        POISON_STAYS,
    ),
    statement(
        "magic/conceder",
        "Peut-on concéder à tout moment ?",
        True,
        "Un joueur peut concéder à tout moment : il quitte aussitôt la partie et la perd.",
        "Concéder ne demande pas la priorité, et aucune carte ne peut l'interdire.",
        ANY_TIME,
    ),
    statement(
        "magic/repondre-a-une-concession",
        "Peut-on répondre à une concession ?",
        False,
        "Personne ne peut répondre à une concession.",
        "Elle ne passe pas par la pile : le joueur quitte la partie aussitôt.",
        ANY_TIME,
    ),
]
