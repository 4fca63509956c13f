"""What the Cœur and its Créatures are: claim and keywords."""

from french.wording import count
from judge.engine import Ambiguity, Case, Choice, Cite, Facts, Verdict, YesNo, check, statement
from judge.westeros.acts import WithPlots
from judge.westeros.characters import ABLE_TO_TAKE_PART

HEART = Cite("westeros/coeur-de-l-hiver")
CLAIM = Cite("westeros/prise-du-coeur")
CREATURES = Cite("westeros/creatures-de-l-hiver")
DEADLY = Cite("westeros/tueur-des-creatures")
AUTRES = Cite("westeros/autres")

DEADLY_WITHOUT_PLOT = Ambiguity(
    "O1",
    "westeros/tueur-des-creatures",
    "Les Créatures ont-elles Tueur sans complot « Les Autres » ?",
    {"avec-complot": "Tueur seulement sous le complot", "toujours": "Tueur en permanence"},
)


def heart_claim(plots: int) -> int:
    return 1 + plots


def explained_claim(plots: int, case: Case) -> int:
    case.step(f"La prise du Cœur vaut 1, plus 1 par complot « Les Autres » : 1 + {plots} = {1 + plots}.", CLAIM)
    return heart_claim(plots)


def all_are_deadly(plots: int, case: Case) -> bool:
    """Whether Créatures other than Autres have Tueur."""
    if plots:
        case.step("Un complot « Les Autres » est révélé : toutes les Créatures ont Tueur.", DEADLY)
        return True
    if case.reading(DEADLY_WITHOUT_PLOT) == "toujours":
        case.step("Les Créatures ont toujours Tueur ; seul leur +1 FOR dépend du complot « Les Autres ».", DEADLY)
        return True
    case.step("Sans complot « Les Autres » révélé, seuls les Autres ont Tueur.", DEADLY)
    return False


@check(
    "westeros/prise-du-coeur",
    "Quelle est la prise du Cœur de l'Hiver ?",
    entry="westeros/prise-du-coeur",
    facts=WithPlots,
    example={"complots": 2},
)
def claim_value(table: WithPlots, case: Case) -> Verdict:
    claim = explained_claim(table.plots, case)
    case.step("Rien ne peut la diminuer, et ni l'Acte ni la Percée ne la changent.", CLAIM)
    return Verdict(claim, f"Le Cœur de l'Hiver a une prise de {claim}.")


class MaybeAutre(Facts):
    is_autre = YesNo("autre", "La Créature est un Autre", "La Créature est-elle un Autre ?", assume=False)


class Keywords(MaybeAutre, WithPlots):
    pass


@check(
    "westeros/tueur-des-creatures",
    "Une Créature de l'Hiver a-t-elle Tueur ?",
    entry="westeros/tueur-des-creatures",
    facts=Keywords,
    example={"complots": 1},
)
def has_deadly(creature: Keywords, case: Case) -> Verdict:
    if creature.is_autre:
        case.step("Un Autre a Tueur, avec ou sans complot « Les Autres ».", AUTRES)
    elif not all_are_deadly(creature.plots, case):
        return Verdict(False, "La Créature n'a pas Tueur.")
    return Verdict(True, "La Créature a Tueur.")


class Kneeling(Keywords):
    role = Choice(
        "role", "La Créature", "Attaque-t-elle ou défend-elle ?", choices={"attaque": "attaque", "defend": "défend"}
    )


@check(
    "westeros/creature-s-incline",
    "Une Créature s'incline-t-elle pour attaquer ou défendre ?",
    entry="westeros/creatures-de-l-hiver",
    facts=Kneeling,
    example={"complots": 0, "role": "defend"},
)
def kneels(creature: Kneeling, case: Case) -> Verdict:
    if creature.is_autre and creature.role == "defend":
        case.step("Un Autre ne s'incline jamais pour défendre.", AUTRES)
    elif creature.plots:
        plots = count(creature.plots, "complot")
        case.step(f"Sous {plots} « Les Autres », les Créatures attaquent et défendent sans s'incliner.", CREATURES)
    else:
        case.step("Sans complot « Les Autres » révélé, une Créature s'incline normalement.", CREATURES)
        if creature.role == "attaque":
            case.step("Un personnage s'incline pour attaquer.", ABLE_TO_TAKE_PART)
        return Verdict(True, "La Créature s'incline pour participer au défi.")
    return Verdict(False, "La Créature participe au défi sans s'incliner.")


STATEMENTS = [
    statement(
        "westeros/coeur-adversaire",
        "Le Cœur de l'Hiver compte-t-il comme un adversaire ?",
        True,
        "Le Cœur de l'Hiver compte comme un adversaire de plus pour chaque joueur.",
        "Personne ne le contrôle ; il s'ajoute aux adversaires habituels, mais aucun effet ne peut le cibler.",
        HEART,
    ),
    statement(
        "westeros/cibler-le-coeur",
        "Un effet qui cible un joueur ou un adversaire peut-il toucher le Cœur ?",
        False,
        "Un effet qui cible un joueur ou un adversaire est sans action sur le Cœur de l'Hiver.",
        "Le Cœur est un adversaire, mais aucun effet, passif ou déclenché, ne l'atteint à ce titre.",
        HEART,
    ),
    statement(
        "westeros/cartes-du-coeur",
        "Le Cœur a-t-il une main, un deck, des complots, une défausse ou une pile des morts ?",
        False,
        "Le Cœur de l'Hiver n'a ni main, ni deck, ni complot, ni défausse, ni pile des morts.",
        "Il forme une seule zone : il ne pioche pas, ne révèle aucun complot et ne joue aucun événement.",
        HEART,
    ),
    statement(
        "westeros/attachement-dans-le-coeur",
        "Le Cœur peut-il contenir un attachement ou un lieu ?",
        False,
        "Le Cœur de l'Hiver ne contient jamais d'attachement ni de lieu.",
        "Cette zone est réservée aux personnages.",
        HEART,
    ),
    statement(
        "westeros/pouvoir-du-coeur",
        "Le Cœur ou ses Créatures peuvent-ils gagner du pouvoir ?",
        False,
        "Ni le Cœur de l'Hiver ni ses Créatures ne gagnent de pouvoir.",
        "Le Cœur ne prend jamais de pouvoir : il progresse par les marqueurs Brèche.",
        HEART,
    ),
    statement(
        "westeros/diminuer-la-prise-du-coeur",
        "Peut-on diminuer la prise du Cœur ?",
        False,
        "Rien ne peut diminuer la prise du Cœur de l'Hiver.",
        "Elle vaut toujours 1, plus 1 par complot « Les Autres » révélé.",
        CLAIM,
    ),
    statement(
        "westeros/tuer-une-creature",
        "Peut-on tuer une Créature de l'Hiver ?",
        False,
        "Une Créature de l'Hiver ne peut pas être tuée.",
        "On peut la défausser après une attaque gagnée contre le Cœur, si elle porte déjà 1 marqueur Repoussé (5 "
        "pour un Autre).",
        CREATURES,
    ),
    statement(
        "westeros/icones-des-creatures",
        "Une Créature peut-elle participer à un défi d'intrigue ou de pouvoir ?",
        False,
        "Une Créature de l'Hiver ne participe qu'aux défis militaires.",
        "Elle reçoit une icône militaire, perd ses icônes d'intrigue et de pouvoir, et n'en regagne jamais.",
        CREATURES,
    ),
    statement(
        "westeros/prise-et-percee",
        "L'Acte, la Percée ou le nombre de Créatures changent-ils la prise du Cœur ?",
        False,
        "Ni l'Acte, ni la Percée, ni le nombre de Créatures ne changent la prise du Cœur.",
        "Elle vaut 1, plus 1 par complot « Les Autres » révélé.",
        CLAIM,
    ),
    statement(
        "westeros/prise-et-complot",
        "Tout complot « Les Autres » augmente-t-il la prise du Cœur ?",
        True,
        "Chaque complot « Les Autres » révélé ajoute 1 à la prise du Cœur, contre tous les joueurs.",
        "Peu importe qui l'a révélé.",
        CLAIM,
    ),
    statement(
        "westeros/effets-du-complot",
        "Un complot « Les Autres » donne-t-il +1 FOR à chaque Créature ?",
        True,
        "Chaque complot « Les Autres » révélé donne +1 FOR à chaque Créature, et +1 à la prise du Cœur.",
        "Les Créatures ont alors Tueur et ne s'inclinent plus ; Sauvageons et Gardes de Nuit ne combattent que "
        "le Cœur.",
        Cite("westeros/complot-les-autres"),
    ),
]
