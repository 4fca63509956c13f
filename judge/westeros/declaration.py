"""Launching and supporting a challenge against the Cœur."""

from french.wording import count
from judge.engine import Basis, Case, Choice, Cite, Facts, Number, Verdict, YesNo, check, statement
from judge.westeros.challenges import ONE_OF_EACH

ATTACKING = Cite("westeros/attaquer-le-coeur")
SUPPORT = Cite("westeros/soutenir-un-defi")
DECLARING = Cite("westeros/declarer-un-defi")
NOTHING_TO_LOSE = Cite("westeros/soutenir-un-defi", basis=Basis.INTERPRETATION)

ONE_MILITARY = "Sauf effet de carte, un joueur n'a qu'un défi militaire par tour, et il l'a déjà utilisé."
NO_CHARACTER = "Il faut faire participer au moins 1 personnage, qui ne soit pas un Revenant."


class Challenger(Facts):
    military_used = YesNo(
        "militaire-deja-utilise",
        "Défi militaire déjà lancé ou soutenu",
        "A-t-il déjà lancé ou soutenu un défi militaire ce tour-ci ?",
        assume=False,
    )
    has_character = YesNo(
        "personnage-disponible",
        "Un de ses personnages peut attaquer",
        "A-t-il un personnage non-Revenant capable d'attaquer en militaire ?",
        assume=True,
    )


class Launch(Challenger):
    kind = Choice(
        "type",
        "Type de défi",
        "Le défi est-il militaire, d'intrigue ou de pouvoir ?",
        choices={"militaire": "militaire", "intrigue": "intrigue", "pouvoir": "pouvoir"},
    )
    creatures = Number(
        "nombre-de-creatures",
        "Créatures dans le Cœur",
        "Combien de Créatures le Cœur contient-il ?",
        unit=("Créature", "Créatures"),
    )
    own_turn = YesNo("son-tour", "C'est son tour d'initiative", "Est-ce son tour d'initiative ?", assume=True)


@check(
    "westeros/attaquer-le-coeur",
    "Un joueur peut-il lancer ce défi contre le Cœur ?",
    entry="westeros/attaquer-le-coeur",
    facts=Launch,
    example={"type": "militaire", "nombre-de-creatures": 1},
)
def may_launch(launch: Launch, case: Case) -> Verdict:
    if launch.kind != "militaire":
        case.step("Seul un défi militaire peut être lancé contre le Cœur.", ATTACKING)
    elif not launch.own_turn:
        case.step("Hors de son tour d'initiative, un joueur ne peut que soutenir le défi d'un autre.", ATTACKING)
    elif launch.military_used:
        case.step(ONE_MILITARY, ONE_OF_EACH)
    elif not launch.has_character:
        case.step(NO_CHARACTER, DECLARING)
    elif not launch.creatures:
        case.step("On ne peut pas attaquer un Cœur sans Créature.", ATTACKING)
    else:
        case.step("À son tour, un joueur peut attaquer en militaire un Cœur qui a au moins 1 Créature.", ATTACKING)
        return Verdict(True, "Le joueur peut lancer ce défi militaire contre le Cœur.")
    return Verdict(False, "Le joueur ne peut pas lancer ce défi contre le Cœur.")


class Garrison(Facts):
    creatures = Number(
        "nombre-de-creatures", "Créatures dans le Cœur", "Combien de Créatures le Cœur contient-il ?", least=1
    )


@check(
    "westeros/creatures-qui-defendent",
    "Combien de Créatures défendent quand on attaque le Cœur ?",
    entry=DECLARING.entry,
    facts=Garrison,
    example={"nombre-de-creatures": 4},
)
def defender_count(heart: Garrison, case: Case) -> Verdict:
    case.step("Toutes les Créatures défendent, même inclinées ou repoussées.", DECLARING)
    return Verdict(heart.creatures, f"Le Cœur défend avec {count(heart.creatures, 'Créature')}.")


class Support(Challenger):
    declined = YesNo(
        "a-refuse", "Il a annoncé ne pas soutenir", "A-t-il déjà annoncé qu'il ne soutenait pas ?", assume=False
    )


@check(
    "westeros/soutenir-un-defi",
    "Un joueur peut-il soutenir une attaque contre le Cœur ?",
    entry="westeros/soutenir-un-defi",
    facts=Support,
    example={"militaire-deja-utilise": False},
)
def may_support(support: Support, case: Case) -> Verdict:
    if support.declined:
        case.step("Un joueur qui a refusé de soutenir ne peut plus engager aucun personnage dans ce défi.", SUPPORT)
    elif not support.has_character:
        case.step(NO_CHARACTER, SUPPORT, DECLARING)
    elif support.military_used:
        case.step("Un soutien compte dans la limite des défis militaires du tour.", SUPPORT)
        case.step(ONE_MILITARY, ONE_OF_EACH)
    else:
        case.step("L'accord de l'attaquant n'est pas nécessaire.", SUPPORT)
        case.step("Le soutien engage au moins 1 personnage, et compte comme un défi militaire du tour.", SUPPORT)
        return Verdict(True, "Le joueur peut soutenir l'attaque, avec ou sans l'accord de l'attaquant.")
    return Verdict(False, "Le joueur ne peut pas soutenir cette attaque.")


class Promise(Facts):
    takes_part = YesNo(
        "participant", "Il lui reste un participant", "A-t-il un personnage dans le défi au moment de la résolution ?"
    )
    has_power = YesNo("pouvoir-sur-la-maison", "Sa Maison a du pouvoir", "Sa Maison a-t-elle un pouvoir ?", assume=True)


@check(
    "westeros/soutien-sans-personnage",
    "Combien de pouvoirs perd un soutien qui n'a plus de personnage dans le défi ?",
    entry="westeros/soutenir-un-defi",
    facts=Promise,
    example={"participant": False},
)
def broken_promise(promise: Promise, case: Case) -> Verdict:
    case.step("Un soutien sans participant à la résolution perd 1 pouvoir de sa Maison.", SUPPORT)
    if promise.takes_part:
        return Verdict(0, "Le soutien a un participant : il ne perd aucun pouvoir.")
    if not promise.has_power:
        case.step("Sa Maison n'en a pas, et le texte ne prévoit ni autre paiement ni Brèche.", NOTHING_TO_LOSE)
        return Verdict(0, "Le soutien ne perd rien, et le Cœur ne gagne pas de Brèche.")
    return Verdict(1, "Le soutien perd 1 pouvoir de sa Maison.")


class Designation(Facts):
    all_passed = YesNo("tous-ont-passe", "Tous ont passé d'affilée", "Tous les participants ont-ils passé d'affilée ?")
    declined = Support.declined


@check(
    "westeros/ajouter-un-attaquant",
    "Un joueur peut-il encore ajouter un attaquant contre le Cœur ?",
    entry="westeros/declarer-un-defi",
    facts=Designation,
    example={"tous-ont-passe": False},
)
def may_add_attacker(designation: Designation, case: Case) -> Verdict:
    if designation.declined:
        case.step("Un joueur qui a refusé de soutenir ne peut engager aucun personnage dans ce défi.", DECLARING)
    else:
        case.step("Chacun ajoute 1 personnage ou passe, jusqu'à ce que tous aient passé d'affilée.", DECLARING)
        if not designation.all_passed:
            return Verdict(True, "Le joueur peut ajouter 1 attaquant quand vient son tour, même s'il a déjà passé.")
    return Verdict(False, "Le joueur ne peut plus ajouter d'attaquant.")


STATEMENTS = [
    statement(
        "westeros/attaque-obligatoire",
        "Un joueur est-il obligé d'attaquer le Cœur ?",
        False,
        "Attaquer le Cœur de l'Hiver n'est jamais obligatoire.",
        "Chaque joueur choisit, à son tour d'initiative, de l'attaquer ou non.",
        ATTACKING,
    ),
    statement(
        "westeros/soutien-et-defi-militaire",
        "Soutenir une attaque contre le Cœur compte-t-il comme un défi militaire ?",
        True,
        "Soutenir une attaque contre le Cœur compte comme un défi militaire du tour.",
        "Le soutien entre dans la limite des défis militaires autorisés par tour.",
        SUPPORT,
    ),
    statement(
        "westeros/annonce-des-soutiens",
        "Les soutiens s'annoncent-ils avant la désignation des attaquants ?",
        True,
        "Les soutiens s'annoncent, en sens horaire, avant que le moindre attaquant soit désigné.",
        "L'attaquant annonce son défi sans engager personne ; il désigne un personnage une fois les soutiens connus.",
        DECLARING,
    ),
    statement(
        "westeros/refuser-un-soutien",
        "L'attaquant peut-il refuser un soutien contre le Cœur ?",
        False,
        "L'attaquant ne peut pas refuser un soutien.",
        "Un joueur soutient le défi même sans son accord.",
        SUPPORT,
    ),
    statement(
        "westeros/soutien-facultatif",
        "Est-on obligé de soutenir une attaque contre le Cœur ?",
        False,
        "Personne n'est obligé de soutenir une attaque contre le Cœur.",
        "Chacun annonce son choix, et un refus lui interdit de se joindre à cette attaque.",
        SUPPORT,
    ),
    statement(
        "westeros/soutien-et-personnage",
        "Un soutien doit-il engager au moins un personnage ?",
        True,
        "Un soutien doit faire participer au moins 1 personnage.",
        "S'il ne lui en reste aucun dans le défi à sa résolution, sa Maison perd 1 pouvoir.",
        SUPPORT,
    ),
    statement(
        "westeros/autres-defis-du-tour",
        "Garde-t-on ses défis d'intrigue et de pouvoir après un défi contre le Cœur ?",
        True,
        "Le joueur garde ses défis d'intrigue et de pouvoir.",
        "Attaquer le Cœur, ou soutenir, n'utilise que son défi militaire du tour.",
        ONE_OF_EACH,
    ),
]
