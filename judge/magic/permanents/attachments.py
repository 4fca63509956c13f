"""Auras and Equipment, when something happens to what they are attached to."""

from judge.engine import Case, Choice, Cite, Facts, Verdict, YesNo, check, statement
from judge.magic.permanents.protection import STOPPED

AURA_FALLS = Cite("magic/auras", ("704.5m", "303.4c"))
EQUIPMENT_STAYS = Cite("magic/equipements", ("704.5n",))
CONTROL = Cite("magic/proprietaire-et-controleur", ("303.4e", "301.5d"))
NO_LONGER_TARGETS = Cite("magic/cibles", ("115.1b", "115.10a"))

NAMES = {"aura": "L'aura", "equipement": "L'équipement"}
HARMLESS = {
    "changement-de-controle": ("Seule la créature change de contrôleur, pas ce qui lui est attaché.", CONTROL),
    "linceul": (
        "Ce qui est déjà attaché ne cible plus : linceul et défense talismanique n'y font rien.",
        NO_LONGER_TARGETS,
    ),
}


class Attachment(Facts):
    kind = Choice(
        "attachement",
        "Carte attachée",
        "Est-ce une aura ou un équipement ?",
        choices={"aura": "une aura", "equipement": "un équipement"},
    )
    event = Choice(
        "evenement",
        "Ce qui arrive à la créature",
        "Qu'arrive-t-il à la créature qui le porte ?",
        choices={
            "mort": "elle meurt",
            "depart": "elle est exilée ou renvoyée",
            "exil-et-retour": "elle est exilée puis revient",
            "protection": "elle gagne une protection qui vaut contre la carte attachée",
            "plus-une-creature": "elle cesse d'être une créature",
            "linceul": "elle gagne le linceul ou la défense talismanique",
            "changement-de-controle": "elle change de contrôleur",
        },
        spellings={"exil-et-retour": "blink flicker", "linceul": "defense-talismanique hexproof"},
    )
    creatures_only = YesNo(
        "enchanter-creature",
        "L'aura n'enchante que les créatures",
        "Sa ligne « Enchanter » exige-t-elle une créature ?",
        seldom=True,
    )
    own_only = YesNo(
        "enchanter-selon-le-controleur",
        "Sa ligne « Enchanter » exige un contrôleur que la créature n'a plus",
        "Sa ligne « Enchanter » exige-t-elle un contrôleur que la créature n'a plus (« que vous contrôlez ») ?",
        assume=False,
    )


def _stays_attached(attachment: Attachment, case: Case) -> bool:
    if attachment.event == "changement-de-controle" and attachment.kind == "aura" and attachment.own_only:
        case.step("Avec son nouveau contrôleur, la créature ne répond plus à la ligne « Enchanter ».", AURA_FALLS)
        return False
    if attachment.event in HARMLESS:
        case.step(*HARMLESS[attachment.event])
        return True
    if attachment.event == "protection":
        case.step(*STOPPED[attachment.kind])
    elif attachment.kind == "equipement":
        case.step("Un équipement dont la créature est partie, ou n'en est plus une, se détache.", EQUIPMENT_STAYS)
    elif attachment.event != "plus-une-creature":
        case.step("Une aura ne survit pas au départ de ce qu'elle enchante, même s'il revient.", AURA_FALLS)
    else:
        case.step("Une aura ne reste que sur ce que sa ligne « Enchanter » autorise.", AURA_FALLS)
        return not attachment.creatures_only
    return False


@check(
    "magic/aura-ou-equipement-reste",
    "L'aura ou l'équipement reste-t-il sur le champ de bataille ?",
    entry="magic/equipements",
    facts=Attachment,
    example={"attachement": "equipement", "evenement": "mort"},
)
def stays_in_play(attachment: Attachment, case: Case) -> Verdict:
    if _stays_attached(attachment, case):
        text = f"{NAMES[attachment.kind]} reste en jeu sur le même permanent, et garde son contrôleur."
        return Verdict(True, text, {"attached": True})
    if attachment.kind == "equipement":
        return Verdict(True, "L'équipement reste sur le champ de bataille, détaché.", {"attached": False})
    return Verdict(False, "L'aura va au cimetière de son propriétaire.", {"attached": False})


STATEMENTS = [
    statement(
        "magic/deplacer-une-aura",
        "Peut-on déplacer une aura sur une autre créature ?",
        False,
        "Une aura ne se déplace pas, à moins qu'un effet le permette.",
        "Elle arrive attachée et, contrairement à un équipement, aucune règle ne permet de l'attacher ailleurs.",
        Cite("magic/auras", ("303.4",)),
    ),
    statement(
        "magic/plusieurs-equipements",
        "Une créature peut-elle porter plusieurs équipements ?",
        True,
        "Une créature peut porter autant d'équipements que l'on veut.",
        "La seule limite est dans l'autre sens : un équipement n'équipe qu'une créature à la fois.",
        Cite("magic/equipements", ("301.5c",)),
    ),
    statement(
        "magic/detacher-un-equipement",
        "Peut-on payer le coût d'équipement pour simplement le détacher ?",
        False,
        "La capacité d'équipement ne permet pas de détacher un équipement sans l'attacher ailleurs.",
        "Elle ne fait qu'une chose : l'attacher à une créature ciblée que le joueur contrôle.",
        Cite("magic/equipements", ("702.6a",)),
    ),
    statement(
        "magic/controle-de-l-aura",
        "Garde-t-on le contrôle d'une aura posée sur une créature adverse ?",
        True,
        "Le joueur qui a lancé l'aura la contrôle, même sur une créature adverse.",
        "Le contrôleur d'une aura est distinct de celui du permanent enchanté.",
        Cite("magic/proprietaire-et-controleur", ("303.4e",)),
    ),
    statement(
        "magic/equipement-arrive-detache",
        "Un équipement arrive-t-il attaché à une créature ?",
        False,
        "Un équipement arrive sur le champ de bataille sans être attaché, sauf si son texte dit le contraire.",
        "Il arrive comme tout artefact : il faut ensuite activer sa capacité d'équipement.",
        Cite("magic/equipements", ("301.5b",)),
    ),
    statement(
        "magic/aura-et-equipement",
        "Quand une créature quitte le champ de bataille, en va-t-il de même pour son aura que pour son équipement ?",
        False,
        "Une aura ordinaire va au cimetière de son propriétaire ; l'équipement reste sur le champ de bataille, "
        "détaché.",
        "Une aura ne peut pas rester sans rien enchanter, alors qu'un équipement le peut.",
        Cite("magic/equipements", ("704.5m", "704.5n")),
    ),
    statement(
        "magic/aura-sans-cible",
        "Une aura dont la cible disparaît avant la résolution va-t-elle au cimetière ?",
        True,
        "Une aura ordinaire ne se résout pas : elle va de la pile au cimetière.",
        "Un sort d'aura cible ce qu'il enchantera. Lancé pour son coût de grâce (bestow), il arrive toutefois "
        "comme créature.",
        Cite("magic/auras", ("303.4a", "608.3b", "702.103e")),
    ),
]
