"""What each face of the planar die does, and what may be answered."""

from typing import NamedTuple

from judge.engine import Basis, Case, Choice, Cite, Facts, Verdict, check, statement

DIE = Cite("planechase/de-planaire", ("901.3a",))
BLANK = Cite("planechase/de-planaire", ("901.9a",))
CHAOS = Cite("planechase/chaos", ("901.9b", "311.7"))
PLANESWALKING = Cite("planechase/capacite-de-transplanement", ("901.8", "901.9c"))
NO_RESPONSE = Cite("planechase/repondre-au-de", ("901.9", "405.6d"))


class Face(NamedTuple):
    label: str
    sides: int
    effect: str
    cite: Cite


FACES = {
    "vide": Face("face vide", 4, "Une face vide ne déclenche rien.", BLANK),
    "chaos": Face("chaos", 1, "Le symbole de chaos déclenche la capacité de chaos du plan, qui va sur la pile.", CHAOS),
    "planeswalker": Face(
        "planeswalker",
        1,
        "Le symbole de planeswalker déclenche la capacité de transplanement, qui va sur la pile.",
        PLANESWALKING,
    ),
}
LABELS = {name: face.label for name, face in FACES.items()}
SPELLINGS = {"vide": "blanche blanc rien", "planeswalker": "pw arpenteur transplanement"}

RESULTS = {
    "vide": "Il ne se passe rien, et le joueur actif reprend la priorité.",
    "chaos": "La capacité de chaos du plan se déclenche ; le symbole ne fait pas changer de plan.",
    "planeswalker": "Le joueur change de plan quand la capacité de transplanement se résout.",
}


class Roll(Facts):
    face = Choice("face", "Face du dé", "De quelle face du dé s'agit-il ?", choices=LABELS, spellings=SPELLINGS)


def _result(roll: Roll, case: Case) -> Verdict:
    case.step(FACES[roll.face].effect, FACES[roll.face].cite)
    outcome = {"chaos": roll.face == "chaos", "planeswalks": roll.face == "planeswalker"}
    return Verdict(None, RESULTS[roll.face], outcome)


@check(
    "planechase/resultat-du-de",
    "Que fait ce résultat du dé planaire ?",
    entry="planechase/de-planaire",
    facts=Roll,
    example={"face": "chaos"},
)
def roll_result(roll: Roll, case: Case) -> Verdict:
    return _result(roll, case)


@check(
    "planechase/de-et-changement-de-plan",
    "Ce résultat du dé fait-il changer de plan ?",
    entry="planechase/de-planaire",
    facts=Roll,
    example={"face": "planeswalker"},
)
def roll_planeswalks(roll: Roll, case: Case) -> Verdict:
    return _result(roll, case)._replace(answer=roll.face == "planeswalker")


@check(
    "planechase/faces-du-de",
    "Combien de faces du dé planaire donnent ce résultat ?",
    entry="planechase/de-planaire",
    facts=Roll,
    example={"face": "vide"},
)
def face_count(roll: Roll, case: Case) -> Verdict:
    case.step("Le dé planaire a 1 symbole de planeswalker, 1 symbole de chaos et 4 faces vides.", DIE)
    face = FACES[roll.face]
    return Verdict(face.sides, f"Le résultat « {face.label} » figure sur {face.sides} des 6 faces du dé planaire.")


class Response(Facts):
    event = Choice(
        "action",
        "Ce à quoi l'on veut répondre",
        "Veut-on répondre au lancer lui-même, à son résultat, ou à un phénomène ?",
        choices={"lancer": "le lancer lui-même"} | LABELS | {"phenomene": "la capacité d'un phénomène"},
        spellings=SPELLINGS,
    )


@check(
    "planechase/repondre-au-de",
    "Peut-on répondre au dé planaire ou à son résultat ?",
    entry="planechase/repondre-au-de",
    facts=Response,
    example={"action": "chaos"},
)
def can_respond(response: Response, case: Case) -> Verdict:
    if response.event == "lancer":
        case.step("Lancer le dé est une action spéciale, qui n'utilise pas la pile.", NO_RESPONSE)
        return Verdict(False, "Personne ne peut répondre au lancer lui-même, ni le contrecarrer.")
    if response.event == "phenomene":
        case.step("La capacité d'un phénomène rencontré va sur la pile.", Cite("planechase/phenomenes", ("312.5",)))
    else:
        case.step(FACES[response.event].effect, FACES[response.event].cite)
    if response.event == "vide":
        return Verdict(False, "Il n'y a rien à quoi répondre : le joueur actif reprend la priorité.")
    return Verdict(True, "Chaque joueur peut répondre avant que la capacité se résolve.")


STATEMENTS = [
    statement(
        "planechase/refuser-de-transplaner",
        "Peut-on refuser de changer de plan après le symbole de planeswalker ?",
        False,
        "Le joueur doit transplaner quand la capacité de transplanement se résout.",
        "Cette capacité déclenchée ne laisse aucun choix.",
        PLANESWALKING,
    ),
    statement(
        "planechase/chaos-plusieurs-fois",
        "La capacité de chaos peut-elle se déclencher plusieurs fois par tour ?",
        True,
        "La capacité de chaos peut se déclencher plusieurs fois par tour.",
        "Elle se déclenche chaque fois que le chaos s'ensuit, par le dé ou par un effet.",
        CHAOS,
    ),
    statement(
        "planechase/de-et-lancers-de-des",
        "Le dé planaire déclenche-t-il les capacités qui guettent un lancer de dé ?",
        True,
        "Le dé planaire déclenche les capacités qui guettent n'importe quel lancer de dé.",
        "C'est un lancer de dé, mais sans résultat chiffré : les effets qui lisent un nombre l'ignorent.",
        Cite("planechase/de-planaire", ("901.9d",)),
    ),
    statement(
        "planechase/nombre-de-faces",
        "Combien de faces le dé planaire a-t-il ?",
        6,
        "Le dé planaire a 6 faces.",
        "Il porte 1 symbole de planeswalker, 1 symbole de chaos et 4 faces vides.",
        DIE,
    ),
    statement(
        "planechase/chances-des-symboles",
        "Le chaos et le planeswalker ont-ils autant de chances de sortir ?",
        True,
        "Le chaos et le planeswalker ont chacun 1 chance sur 6 de sortir.",
        "Chaque symbole figure sur 1 des 6 faces.",
        DIE,
    ),
    statement(
        "planechase/de-ordinaire",
        "Un dé ordinaire peut-il remplacer le dé planaire ?",
        True,
        "Un dé à 6 faces peut remplacer le dé planaire, si la table convient d'une face pour chaque symbole.",
        "Avec 1 face pour le planeswalker et 1 pour le chaos, les chances sont les mêmes.",
        Cite("planechase/de-planaire", ("901.3a",), Basis.INTERPRETATION),
    ),
    statement(
        "planechase/chaos-obligatoire",
        "La capacité de chaos est-elle obligatoire ?",
        True,
        "La capacité de chaos est obligatoire, sauf si son texte dit « vous pouvez ».",
        "Elle se déclenche d'elle-même quand le chaos s'ensuit.",
        CHAOS,
    ),
    statement(
        "planechase/chaos-sans-de",
        "Un effet peut-il déclencher la capacité de chaos sans le dé ?",
        True,
        "Quand un effet dit que le chaos s'ensuit, la capacité de chaos du plan se déclenche, sans lancer de dé.",
        "Les anciens plans, qui parlent d'obtenir le chaos, se jouent de la même manière.",
        CHAOS,
    ),
    statement(
        "planechase/chaos-sur-chaque-plan",
        "Tous les plans ont-ils une capacité de chaos ?",
        True,
        "Chaque plan a une capacité de chaos.",
        "Elle figure au bas de son texte.",
        CHAOS,
    ),
    statement(
        "planechase/contrer-le-transplanement",
        "Un effet qui contrecarre une capacité peut-il contrer le résultat du dé ?",
        True,
        "Un effet qui contrecarre une capacité déclenchée peut contrer celle de chaos ou de transplanement.",
        "Toutes deux passent par la pile.",
        PLANESWALKING,
    ),
    statement(
        "planechase/faces-a-symbole",
        "Combien de faces du dé planaire portent un symbole ?",
        2,
        "Deux faces portent un symbole : le chaos et le planeswalker.",
        "Les quatre autres sont vides.",
        DIE,
    ),
    statement(
        "planechase/de-sans-nombre",
        "Le dé planaire donne-t-il un résultat chiffré ?",
        False,
        "Le dé planaire ne donne aucun nombre.",
        "Les effets qui lisent ou comparent un résultat chiffré l'ignorent.",
        Cite("planechase/de-planaire", ("901.9d",)),
    ),
    statement(
        "planechase/source-du-transplanement",
        "Le plan est-il la source de la capacité de transplanement ?",
        False,
        "La capacité de transplanement n'a pas de source.",
        "Elle fait partie des règles de la variante, et n'est écrite sur aucune carte.",
        PLANESWALKING,
    ),
    statement(
        "planechase/controleur-du-transplanement",
        "Celui qui a lancé le dé contrôle-t-il la capacité de transplanement ?",
        True,
        "Le joueur dont le dé a montré le symbole contrôle la capacité.",
        "Elle n'a pas de source : c'est la règle qui désigne son contrôleur.",
        PLANESWALKING,
    ),
    statement(
        "planechase/transplanement-contrecarre",
        "Change-t-on de plan si la capacité de transplanement est contrecarrée ?",
        False,
        "La table reste sur le même plan.",
        "On ne transplane qu'à la résolution de cette capacité.",
        PLANESWALKING,
    ),
    statement(
        "planechase/plan-pendant-le-transplanement",
        "L'ancien plan agit-il tant que la capacité de transplanement est sur la pile ?",
        True,
        "L'ancien plan agit encore.",
        "On ne le quitte qu'à la résolution de la capacité.",
        PLANESWALKING,
    ),
    statement(
        "planechase/chaos-facultatif",
        "Peut-on refuser l'effet d'une capacité de chaos qui dit « vous pouvez » ?",
        True,
        "Le contrôleur planaire peut refuser cet effet.",
        "Une capacité de chaos n'est facultative que si son texte dit « vous pouvez ».",
        CHAOS,
    ),
]
