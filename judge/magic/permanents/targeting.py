"""What targets, and what may be targeted: shroud, hexproof, protection and ward."""

from judge.engine import Case, Choice, Cite, Facts, Several, Verdict, YesNo, check, statement
from judge.magic.colours import COLOURS, SPELLINGS
from judge.magic.permanents.protection import STOPPED, Protected, is_protected

TARGETS = Cite("magic/cibles", ("115.1",))
UNTARGETED = Cite("magic/cibles", ("115.10a",))
SHROUD = Cite("magic/linceul", ("702.18a",))
HEXPROOF = Cite("magic/defense-talismanique", ("702.11b",))
HEXPROOF_FROM = Cite("magic/defense-talismanique", ("702.11d",))
WARD = Cite("magic/parade", ("702.21a",))
CANNOT_WINS = Cite("magic/parade", ("101.2",))

WORDINGS = {
    "mot-cible": (
        True,
        "Un texte qui désigne un objet ou un joueur par le mot « cible » ou « ciblé » le cible.",
        TARGETS,
    ),
    "aura-lancee": (True, "Un sort d'aura cible toujours ce qu'il va enchanter.", Cite("magic/cibles", ("115.1b",))),
    "equipement": (True, "La capacité d'équipement cible une créature.", Cite("magic/equipements", ("702.6a",))),
    "chaque": (False, "« Chaque » et « toutes » affectent sans cibler.", UNTARGETED),
    "choisissez": (False, "Choisir n'est pas cibler, tant que le mot « cible » ou « ciblé » est absent.", UNTARGETED),
    "aura-mise-en-jeu": (
        False,
        "Une aura mise sur le champ de bataille sans être lancée s'attache sans cibler.",
        Cite("magic/auras", ("303.4f",)),
    ),
    "combat": (False, "Seuls les sorts et les capacités ciblent : attaquer ou bloquer n'est pas cibler.", TARGETS),
}


class Opposed(Facts):
    by_opponent = YesNo(
        "par-adversaire",
        "L'effet vient d'un adversaire",
        "Le sort ou la capacité est-il contrôlé par un adversaire du contrôleur de ce permanent ?",
    )


class Target(Opposed, Protected):
    hexproof = YesNo("defense-talismanique", "Défense talismanique", "A-t-il la défense talismanique ?", assume=False)
    hexproof_from = Several(
        "defense-talismanique-contre",
        "Défense talismanique contre",
        "Contre quelles couleurs a-t-il la défense talismanique ?",
        choices=COLOURS,
        spellings=SPELLINGS,
        assume=[],
    )
    shroud = YesNo("linceul", "Linceul", "A-t-il le linceul ?", assume=False)
    ward = YesNo("parade", "Parade", "A-t-il la parade ?", assume=False)

    @property
    def is_guarded(self) -> bool:
        """Whether being targeted or not can make any difference to it."""
        return bool(self.shroud or self.hexproof or self.hexproof_from or self.protection or self.ward)


class Aimed(Opposed):
    aim = Choice(
        "ciblage",
        "Ce que cible l'effet",
        "L'effet cible-t-il ce permanent, seulement un joueur, ou rien (« chaque », « toutes ») ?",
        choices={"permanent": "ce permanent", "joueur": "seulement un joueur", "aucun": "rien"},
    )
    paid = YesNo("parade-payee", "Parade payée", "Le coût de parade est-il payé ?")
    uncounterable = YesNo(
        "incontrecarrable", "Ne peut pas être contrecarré", "Le sort est-il impossible à contrecarrer ?", assume=False
    )
    late_ward = YesNo(
        "parade-en-reponse",
        "Parade gagnée en réponse",
        "La parade a-t-elle été gagnée après le ciblage ?",
        assume=False,
    )


class Wording(Facts):
    wording = Choice(
        "formulation",
        "Ce qui désigne le permanent",
        "Comment le permanent ou le joueur est-il désigné ?",
        choices={
            "mot-cible": "le mot « cible » ou « ciblé »",
            "chaque": "« chaque » ou « toutes »",
            "choisissez": "« choisissez », sans le mot « cible »",
            "aura-lancee": "un sort d'aura",
            "aura-mise-en-jeu": "une aura mise en jeu sans être lancée",
            "equipement": "une capacité d'équipement",
            "combat": "une attaque ou un blocage",
        },
    )


def is_legal_target(target: Target, case: Case) -> bool:
    if target.shroud:
        case.step("Le linceul interdit le ciblage à tous les joueurs, son contrôleur compris.", SHROUD)
        return False
    if target.hexproof and target.by_opponent:
        case.step("La défense talismanique interdit le ciblage aux adversaires de son contrôleur.", HEXPROOF)
        return False
    if is_protected(target, case):
        case.step(*STOPPED["ciblage"])
        return False
    if target.hexproof_from and target.by_opponent:
        if target.hexproof_from & target.source_colours:
            case.step("Sa défense talismanique vaut contre une couleur de cette source adverse.", HEXPROOF_FROM)
            return False
        case.step("Sa défense talismanique ne vaut contre aucune couleur de cette source.", HEXPROOF_FROM)
    elif target.hexproof or target.hexproof_from:
        case.step("La défense talismanique n'arrête que les adversaires de son contrôleur.", HEXPROOF)
    return True


def ward_counters(effect: Aimed, case: Case) -> bool:
    if effect.aim != "permanent":
        case.step("La parade ne se déclenche que si ce permanent est ciblé.", WARD)
    elif not effect.by_opponent:
        case.step("La parade ne se déclenche que pour un sort ou une capacité d'un adversaire.", WARD)
    elif effect.late_ward:
        case.step("La parade se déclenche quand il devient une cible : gagnée ensuite, elle ne fait rien.", WARD)
    elif effect.uncounterable:
        case.step("La parade se déclenche, mais ne peut rien contre ce qui ne peut pas être contrecarré.", CANNOT_WINS)
    elif effect.paid:
        case.step("La parade se déclenche, et l'adversaire en paie le coût.", WARD)
    else:
        case.step("La parade se déclenche ; faute de paiement, elle contrecarre tout le sort ou la capacité.", WARD)
        return True
    return False


@check(
    "magic/peut-cibler",
    "Ce permanent peut-il être ciblé ?",
    entry="magic/cibles",
    facts=Target,
    example={"par-adversaire": False, "defense-talismanique": True},
)
def can_target(target: Target, case: Case) -> Verdict:
    if not is_legal_target(target, case):
        return Verdict(False, "Ce sort ou cette capacité ne peut pas cibler ce permanent.")
    case.step("Aucune de ses capacités n'interdit ce ciblage, s'il correspond au texte de l'effet.", TARGETS)
    if target.ward and target.by_opponent:
        case.step("La parade laisse cibler, même sans pouvoir payer ; elle contrecarre ensuite.", WARD)
        text = "L'adversaire peut cibler ce permanent, mais la parade contrecarrera son effet s'il ne la paie pas."
        return Verdict(True, text, {"ward_triggers": True})
    return Verdict(True, "Ce sort ou cette capacité peut cibler ce permanent.", {"ward_triggers": False})


@check(
    "magic/parade",
    "La parade contrecarre-t-elle ce sort ou cette capacité ?",
    entry="magic/parade",
    facts=Aimed,
    example={"par-adversaire": True, "ciblage": "permanent", "parade-payee": False},
)
def countered_by_ward(effect: Aimed, case: Case) -> Verdict:
    if ward_counters(effect, case):
        return Verdict(True, "La parade contrecarre le sort ou la capacité, dont le coût n'est pas remboursé.")
    return Verdict(False, "La parade ne contrecarre pas ce sort ou cette capacité.")


@check(
    "magic/est-ce-cibler",
    "Est-ce que cela compte comme cibler ?",
    entry="magic/cibles",
    facts=Wording,
    example={"formulation": "chaque"},
)
def is_targeting(effect: Wording, case: Case) -> Verdict:
    targets, reason, cite = WORDINGS[effect.wording]
    case.step(reason, cite)
    if targets:
        return Verdict(True, "Il y a ciblage : défense talismanique, linceul, protection et parade entrent en jeu.")
    return Verdict(False, "Il n'y a pas de ciblage : défense talismanique, linceul et parade n'y changent rien.")


STATEMENTS = [
    statement(
        "magic/contrecarrer-defense-talismanique",
        "Peut-on contrecarrer un sort de créature qui a la défense talismanique ?",
        True,
        "Un sort de créature avec la défense talismanique peut être ciblé et contrecarré.",
        "La défense talismanique protège un permanent : elle ne fonctionne pas sur la pile.",
        HEXPROOF,
    ),
    statement(
        "magic/defense-talismanique-du-joueur",
        "La défense talismanique d'un joueur protège-t-elle ses permanents ?",
        False,
        "La défense talismanique d'un joueur ne protège pas ses permanents.",
        "Elle interdit seulement à ses adversaires de le cibler, lui.",
        Cite("magic/defense-talismanique", ("702.11c",)),
    ),
]
