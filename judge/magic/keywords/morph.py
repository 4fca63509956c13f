"""Morph, and face-down creatures."""

from judge.engine import Case, Choice, Cite, Facts, Verdict, YesNo, check, statement
from judge.magic.timing.moment import Moment, instant_timing

FACE_DOWN = Cite("magic/mue", ("702.37a", "702.37c"))
MEGAMORPH = Cite("magic/mue", ("702.37b",))
TURNING_UP = Cite("magic/mue", ("702.37e", "116.2b"))
SAME_PERMANENT = Cite("magic/mue", ("708.8",))
LOOKING = Cite("magic/mue", ("708.5",))
REVEALING = Cite("magic/mue", ("708.9",))

STAYS_DOWN = Verdict(False, "La mue ne permet pas au joueur de retourner cette créature maintenant.")


class Unmorphing(Moment):
    controls = YesNo("controleur", "Il contrôle la créature", "Le joueur contrôle-t-il la créature ?", assume=True)
    has_morph = YesNo(
        "mue",
        "Face visible, elle aurait la mue",
        "Face visible, aurait-elle la mue, sans qu'un effet lui retire ses capacités ?",
        assume=True,
    )
    pays = YesNo("cout-paye", "Il paie le coût de mue", "Le joueur paie-t-il le coût de mue ?", assume=True)


@check(
    "magic/mue-retourner",
    "Peut-on retourner une créature avec la mue maintenant ?",
    entry="magic/mue",
    facts=Unmorphing,
    example={"son-tour": False, "etape": "combat"},
)
def can_unmorph(player: Unmorphing, case: Case) -> Verdict:
    if not player.controls:
        case.step("Seul le contrôleur de la créature peut la retourner.", TURNING_UP)
        return STAYS_DOWN
    if not player.has_morph:
        case.step("Il n'y a aucun coût de mue à payer si, face visible, elle n'aurait pas la mue.", TURNING_UP)
        return STAYS_DOWN
    if not player.pays:
        case.step("Il faut montrer le coût de mue et le payer.", TURNING_UP)
        return STAYS_DOWN
    if not instant_timing(player, case):
        case.step("Il faut la priorité pour retourner une créature avec la mue.", TURNING_UP)
        return STAYS_DOWN
    case.step("La priorité suffit, même en combat, au tour adverse ou en réponse à un sort.", TURNING_UP)
    case.step("C'est une action spéciale, qui n'utilise pas la pile.", TURNING_UP)
    return Verdict(True, "Le joueur peut payer le coût de mue et retourner la créature face visible.")


_REVEALED = {
    "quitte-le-champ-de-bataille": "Un permanent face cachée est révélé dès qu'il quitte le champ de bataille.",
    "contrecarre": "Un sort face cachée qui quitte la pile sans arriver sur le champ de bataille est révélé.",
    "joueur-elimine": "Un joueur qui quitte la partie révèle les sorts et permanents face cachée qu'il possède.",
    "fin-de-partie": "À la fin de la partie, tous les sorts et permanents face cachée sont révélés.",
}


class Hidden(Facts):
    event = Choice(
        "evenement",
        "Ce qui se passe",
        "Qu'arrive-t-il à la carte face cachée ?",
        choices={
            "reste-en-jeu": "elle reste sur le champ de bataille",
            "quitte-le-champ-de-bataille": "elle quitte le champ de bataille",
            "contrecarre": "son sort est contrecarré",
            "joueur-elimine": "son propriétaire quitte la partie",
            "fin-de-partie": "la partie se termine",
        },
        spellings={"quitte-le-champ-de-bataille": "meurt exil main bibliotheque", "reste-en-jeu": "hors-phase"},
    )


@check(
    "magic/mue-reveler",
    "Faut-il révéler une carte face cachée à l'adversaire ?",
    entry="magic/mue",
    facts=Hidden,
    example={"evenement": "quitte-le-champ-de-bataille"},
)
def must_reveal(card: Hidden, case: Case) -> Verdict:
    if card.event in _REVEALED:
        case.step(_REVEALED[card.event], REVEALING)
        return Verdict(True, "La carte face cachée doit être révélée à tous les joueurs.")
    case.step("Tant qu'elle reste face cachée sur le champ de bataille, seul son contrôleur la regarde.", LOOKING)
    return Verdict(False, "La carte face cachée n'a pas à être révélée.")


class Megamorph(Facts):
    paid = YesNo("cout-paye", "Coût de mégamue payé", "A-t-elle été retournée en payant son coût de mégamue ?")


@check(
    "magic/megamue-marqueur",
    "La créature avec la mégamue reçoit-elle son marqueur +1/+1 ?",
    entry="magic/mue",
    facts=Megamorph,
    example={"cout-paye": False},
)
def megamorph_counter(creature: Megamorph, case: Case) -> Verdict:
    case.step("Le marqueur n'est dû que si le coût de mégamue est payé pour la retourner.", MEGAMORPH)
    if creature.paid:
        return Verdict(True, "La créature reçoit 1 marqueur +1/+1 en étant retournée.")
    return Verdict(False, "La mégamue ne donne aucun marqueur à la créature.")


STATEMENTS = [
    statement(
        "magic/mue-arrivee",
        "Retourner une créature face visible déclenche-t-il les capacités d'arrivée ?",
        False,
        "Retourner une créature face visible ne déclenche aucune capacité d'arrivée.",
        "Elle était déjà sur le champ de bataille : elle n'y arrive pas une seconde fois.",
        SAME_PERMANENT,
    ),
    statement(
        "magic/mue-meme-permanent",
        "Une créature retournée face visible garde-t-elle ses blessures, marqueurs et auras ?",
        True,
        "Une créature retournée face visible garde ses blessures, ses marqueurs et ses auras.",
        "C'est le même permanent : il reste au combat, reste ciblé et ne reprend pas le mal d'invocation.",
        SAME_PERMANENT,
    ),
    statement(
        "magic/mue-face-cachee",
        "Une créature lancée face cachée avec la mue garde-t-elle sa couleur et ses capacités ?",
        False,
        "Face cachée, c'est une créature 2/2 sans nom, sans couleur, sans type de créature et sans capacité.",
        "Elle n'a ni texte ni coût de mana : sa valeur de mana est 0, bien qu'on ait payé {3}.",
        FACE_DOWN,
    ),
]
