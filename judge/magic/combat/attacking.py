"""Declaring attackers."""

from judge.engine import Case, Choice, Cite, Facts, Verdict, YesNo, check, statement
from judge.magic.permanents.sickness import Newcomer, is_sick

DECLARING = Cite("magic/attaquer", ("508.1a",))
WHAT = Cite("magic/attaquer", ("506.3", "508.1b"))
REQUIREMENT = Cite("magic/attaquer", ("508.1d",))
PUT_ATTACKING = Cite("magic/attaquer", ("508.3a", "508.4"))
BATTLE = Cite("magic/batailles", ("310.8b",))
DEFENDER = Cite("magic/defenseur", ("702.3b",))
VIGILANCE = Cite("magic/vigilance", ("702.20b", "508.1f"))


class WouldAttack(Newcomer):
    creature = YesNo("creature", "C'est une créature", "Ce permanent est-il une créature en ce moment ?", assume=True)
    own_turn = YesNo("son-tour", "C'est son tour", "Est-ce le tour de son contrôleur ?", assume=True)
    tapped = YesNo("engagee", "Engagée", "Est-elle engagée ?", assume=False)
    defender = YesNo("defenseur", "Défenseur", "A-t-elle le défenseur ?", assume=False)
    vigilance = YesNo("vigilance", "Vigilance", "A-t-elle la vigilance ?", assume=False)


def is_able(attacker: WouldAttack, case: Case) -> bool:
    if not attacker.own_turn or not attacker.creature:
        case.step("Seules les créatures du joueur actif attaquent.", DECLARING)
    elif attacker.tapped:
        case.step("Une créature engagée n'attaque pas, même avec la vigilance.", DECLARING)
    elif attacker.defender:
        case.step("Une créature avec le défenseur n'attaque pas, même avec la célérité.", DEFENDER)
    else:
        return not is_sick(attacker, case, attacking=True)
    return False


@check(
    "magic/attaquer",
    "Cette créature peut-elle attaquer ?",
    entry="magic/attaquer",
    facts=WouldAttack,
    example={"arrivee": "ce-tour", "celerite": True, "defenseur": True},
)
def can_attack(attacker: WouldAttack, case: Case) -> Verdict:
    if is_able(attacker, case):
        return Verdict(True, "Cette créature peut attaquer.")
    return Verdict(False, "Cette créature ne peut pas attaquer.")


class Compelled(WouldAttack):
    required = YesNo("si-possible", "Elle attaque « si possible »", "Un effet dit-il qu'elle attaque si possible ?")
    costs = YesNo(
        "cout-pour-attaquer",
        "Il faut payer pour attaquer",
        "Faut-il payer pour qu'elle attaque, quel que soit son objectif ?",
        assume=False,
    )


@check(
    "magic/obligation-d-attaquer",
    "Cette créature est-elle obligée d'attaquer ?",
    entry="magic/attaquer",
    facts=Compelled,
    example={"arrivee": "plus-tot", "si-possible": True},
)
def must_attack(attacker: Compelled, case: Case) -> Verdict:
    if not attacker.required:
        case.step("Sans effet qui l'y oblige, le joueur actif choisit librement ses attaquants.", DECLARING)
    elif attacker.costs:
        case.step("Une obligation d'attaquer ne force jamais à payer un coût.", REQUIREMENT)
    elif is_able(attacker, case):
        case.step("Elle peut attaquer sans rien payer : l'obligation s'applique.", REQUIREMENT)
        return Verdict(True, "Cette créature doit attaquer.")
    return Verdict(False, "Cette créature n'est pas obligée d'attaquer.")


class Aim(Facts):
    what = Choice(
        "objectif",
        "Ce que le joueur veut attaquer",
        "Que veut-il attaquer ?",
        choices={
            "adversaire": "un adversaire",
            "planeswalker": "un planeswalker",
            "bataille": "une bataille",
            "creature": "une créature",
            "equipier": "lui-même ou son équipier",
        },
        spellings={"adversaire": "joueur", "bataille": "siege"},
    )
    own_planeswalker = YesNo(
        "son-planeswalker", "Ce planeswalker est dans son camp", "Lui ou son équipier le contrôle-t-il ?", assume=False
    )
    protector = YesNo(
        "protecteur", "Il protège cette bataille", "Lui ou son équipier est-il le protecteur de cette bataille ?"
    )


@check(
    "magic/objectif-d-attaque",
    "Peut-on attaquer ce joueur ou ce permanent ?",
    entry="magic/attaquer",
    facts=Aim,
    example={"objectif": "bataille", "protecteur": False},
)
def can_be_attacked(aim: Aim, case: Case) -> Verdict:
    if aim.what == "bataille":
        case.step("On attaque une bataille que protège un adversaire, même si on la contrôle.", BATTLE)
        allowed = not aim.protector
    else:
        case.step("On attaque un adversaire, ses planeswalkers ou les batailles qu'il protège, rien d'autre.", WHAT)
        allowed = aim.what == "adversaire" or (aim.what == "planeswalker" and not aim.own_planeswalker)
    return Verdict(allowed, "Cette attaque est permise." if allowed else "Cette attaque n'est pas permise.")


class Vigilant(Facts):
    vigilance = Choice(
        "vigilance",
        "Vigilance",
        "La créature avait-elle la vigilance en étant déclarée attaquante ?",
        choices={"oui": "oui", "non": "non", "ensuite": "acquise après la déclaration"},
    )


@check(
    "magic/vigilance",
    "Attaquer engage-t-il cette créature ?",
    entry="magic/vigilance",
    facts=Vigilant,
    example={"vigilance": "ensuite"},
)
def attacking_taps(attacker: Vigilant, case: Case) -> Verdict:
    case.step("Un attaquant s'engage quand il est déclaré, sauf s'il a la vigilance à cet instant.", VIGILANCE)
    if attacker.vigilance == "oui":
        return Verdict(False, "Cette créature attaque sans s'engager.")
    return Verdict(True, "Cette créature s'engage pour attaquer, et la vigilance ne la dégagerait pas.")


STATEMENTS = [
    statement(
        "magic/attaquer-plusieurs-adversaires",
        "Peut-on attaquer plusieurs adversaires dans le même combat ?",
        True,
        "En chacun pour soi, le joueur actif peut répartir ses attaquants entre plusieurs adversaires.",
        "Sauf variante convenue, tous les adversaires sont défenseurs, et chaque attaquant a son propre objectif.",
        Cite("magic/attaquer-en-multijoueur", ("802.2", "802.3")),
    ),
    statement(
        "magic/arriver-attaquante",
        "Une créature mise sur le champ de bataille attaquante déclenche-t-elle « quand elle attaque » ?",
        False,
        "Une créature qui arrive déjà attaquante ne déclenche pas les capacités « à chaque fois qu'elle attaque ».",
        "Ces capacités ne guettent que les créatures déclarées comme attaquantes.",
        PUT_ATTACKING,
    ),
    statement(
        "magic/combat-sans-attaquant",
        "Sans aucun attaquant, les étapes des bloqueurs et des blessures ont-elles lieu ?",
        False,
        "Sans aucun attaquant, le combat passe directement à son étape de fin.",
        "Ces deux étapes sont sautées si aucune créature n'a été déclarée ni mise sur le champ de bataille attaquante.",
        Cite("magic/etapes-du-combat", ("508.8",)),
    ),
]
