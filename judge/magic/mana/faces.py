"""Double-faced cards."""

from judge.engine import Case, Choice, Cite, Facts, Verdict, YesNo, check, statement
from judge.magic.mana.facts import BATTLEFIELD, STACK, cost_fact
from judge.magic.mana.value import SUM, Located, value_of, worth

FRONT_ELSEWHERE = Cite("magic/cartes-recto-verso", ("712.8a",))
TRANSFORMED = Cite("magic/cartes-recto-verso", ("202.3b", "712.8e"))
MODAL = Cite("magic/cartes-recto-verso", ("712.8f",))
CAST_FRONT = Cite("magic/cartes-recto-verso", ("712.11",))
CHOSEN_FACE = Cite("magic/cartes-recto-verso", ("712.11b", "712.12"))
ENTERS_FRONT = Cite("magic/cartes-recto-verso", ("712.14",))
ONLY_DOUBLE_FACED = Cite("magic/cartes-recto-verso", ("712.9",))


class MaybeModal(Facts):
    modal = YesNo("modale", "Carte modale", "Est-ce une carte modale, dont on choisit la face en la jouant ?")


class Faces(MaybeModal):
    front = cost_fact("cout", "Coût du recto", "Quel est le coût de mana du recto ?")
    back = cost_fact("cout-verso", "Coût du verso", "Quel est le coût de mana du verso (« aucun » pour un terrain) ?")
    face = Choice("face", "Face visible", "Quelle face est visible ?", choices={"recto": "recto", "verso": "verso"})
    copy = YesNo("copie", "C'est une copie de cette face", "Est-ce une copie de cette face ?", assume=False)


class DoubleFaced(Located, Faces):
    pass


class PlayingTheBack(MaybeModal):
    played = YesNo(
        "jouee",
        "Lancée ou jouée",
        "La carte est-elle lancée ou jouée, plutôt que mise sur le champ de bataille par un effet ?",
    )
    told = YesNo("transformee", "Un effet ou une capacité précise « transformée »", assume=False)


@check(
    "magic/valeur-de-mana-recto-verso",
    "Quelle est la valeur de mana de cette carte recto-verso ?",
    entry="magic/cartes-recto-verso",
    facts=DoubleFaced,
    example={"modale": False, "cout": "{1}{G}", "face": "verso", "zone": "champ-de-bataille"},
)
def double_faced_value(card: DoubleFaced, case: Case) -> Verdict:
    if card.zone not in (STACK, BATTLEFIELD):
        case.step("Hors de la pile et du champ de bataille, seul le recto compte.", FRONT_ELSEWHERE)
    elif card.face == "recto":
        case.step("Le recto est visible : c'est son coût qui compte.", SUM)
    elif card.modal:
        case.step("Chaque face d'une carte modale a sa propre valeur de mana.", MODAL)
        return worth(value_of(card.back, card, case))
    elif card.copy:
        case.step("Une copie du verso d'une carte qui se transforme a une valeur de mana de 0.", TRANSFORMED)
        return worth(0)
    else:
        case.step("Le verso d'une carte qui se transforme garde la valeur de mana du recto.", TRANSFORMED)
    return worth(value_of(card.front, card, case))


@check(
    "magic/jouer-le-verso",
    "Une carte recto-verso peut-elle être jouée ou arriver directement côté verso ?",
    entry="magic/cartes-recto-verso",
    facts=PlayingTheBack,
    example={"modale": True, "jouee": True},
)
def can_play_back(card: PlayingTheBack, case: Case) -> Verdict:
    if card.told:
        case.step("Un effet qui la fait lancer ou arriver « transformée » donne le verso.", CAST_FRONT, ENTERS_FRONT)
        return Verdict(True, "La carte peut être jouée ou arriver côté verso.")
    if not card.played:
        case.step("Mise sur le champ de bataille sans être jouée, même modale, elle arrive côté recto.", ENTERS_FRONT)
    elif card.modal:
        case.step("Le joueur choisit la face d'une carte modale en la lançant ou en la jouant.", CHOSEN_FACE)
        return Verdict(True, "La carte peut être jouée ou arriver côté verso.")
    else:
        case.step("Une carte qui se transforme se lance par son recto.", CAST_FRONT)
    return Verdict(False, "Le joueur ne peut pas choisir le verso : c'est le recto qui compte.")


STATEMENTS = [
    statement(
        "magic/transformer-une-copie",
        "Une carte à une seule face qui copie une carte recto-verso peut-elle se transformer ?",
        False,
        "Une carte à une seule face ne se transforme pas, même si elle copie une carte recto-verso.",
        "Seuls une carte ou un jeton recto-verso se transforment ; pour les autres, l'instruction ne fait rien.",
        ONLY_DOUBLE_FACED,
    ),
    statement(
        "magic/verso-hors-du-jeu",
        "Le verso d'une carte compte-t-il en main, dans la bibliothèque ou au cimetière ?",
        False,
        "Hors de la pile et du champ de bataille, une carte recto-verso n'a que les caractéristiques de son recto.",
        "Un effet qui y cherche un terrain, par exemple, ne voit pas un terrain imprimé au verso.",
        FRONT_ELSEWHERE,
    ),
]
