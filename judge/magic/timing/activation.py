"""When an ability may be activated: any ability, and equip."""

from judge.engine import Case, Cite, Impossible, Verdict, YesNo, check, statement
from judge.magic.timing.moment import Moment, instant_timing, sorcery_timing

ANY_TIME = Cite("magic/capacites-activees", ("117.1b",))
AS_A_SORCERY = Cite("magic/capacites-activees", ("602.5d",))
CONTROLLER = Cite("magic/capacites-activees", ("602.2",))
TAP_COST = Cite("magic/capacites-activees", ("118.3", "602.5a"))
FOR_A_PAYMENT = Cite("magic/capacites-de-mana", ("605.3a",))
EQUIP = Cite("magic/equipements", ("702.6a", "307.5"))
SHROUD = Cite("magic/linceul", ("702.18a",))
PROTECTION = Cite("magic/protection", ("702.16b", "702.16d"))


class Activation(Moment):
    as_sorcery = YesNo(
        "comme-un-rituel",
        "À n'activer que comme un rituel",
        "La capacité ne s'active-t-elle que lorsqu'on pourrait lancer un rituel (équipement, loyauté…) ?",
        assume=False,
    )
    tap_cost = YesNo("cout-engager", "Le coût contient {T}", "Le coût de la capacité contient-il le symbole {T} ?")
    untap_cost = YesNo("cout-degager", "Le coût contient {Q}", "Son coût contient-il le symbole {Q} ?", assume=False)
    tapped = YesNo("engage", "Le permanent est engagé", "Le permanent est-il engagé ?", assume=False)
    sick = YesNo(
        "mal-d-invocation",
        "Créature avec le mal d'invocation",
        "Est-ce une créature sans célérité, que le joueur ne contrôle pas depuis le début de son dernier tour ?",
        assume=False,
    )
    controls = YesNo("controleur", "Il contrôle le permanent", "Le joueur contrôle-t-il le permanent ?", assume=True)
    for_payment = YesNo(
        "mana-a-payer",
        "Capacité de mana, pour un paiement en cours",
        "Est-ce une capacité de mana, activée au moment où le joueur doit payer du mana ?",
        assume=False,
    )


def _can_pay_symbols(ability: Activation, case: Case) -> bool:
    if ability.untap_cost and ability.tap_cost:
        raise Impossible("Un coût contient {T} ou {Q}, pas les deux.")
    # Unless told otherwise, the permanent is in the state that its cost needs.
    tapped = Activation.tapped.assuming(ability, ability.untap_cost)
    if ability.sick and (ability.untap_cost or ability.tap_cost):
        case.step("Une créature qui a le mal d'invocation ne peut payer ni {T} ni {Q}.", TAP_COST)
        return False
    if ability.untap_cost and not tapped:
        case.step("Un permanent déjà dégagé ne peut pas payer {Q}.", TAP_COST)
        return False
    if tapped and ability.tap_cost:
        case.step("Un permanent déjà engagé ne peut pas payer {T}.", TAP_COST)
        return False
    if ability.sick or tapped:
        case.step("Être engagé n'interdit que de payer {T}, et le mal d'invocation que de payer {T} ou {Q}.", TAP_COST)
    return True


@check(
    "magic/activer-une-capacite",
    "Peut-on activer cette capacité maintenant ?",
    entry="magic/capacites-activees",
    facts=Activation,
    example={"son-tour": False, "cout-engager": False, "engage": True},
)
def can_activate(ability: Activation, case: Case) -> Verdict:
    if not ability.controls:
        case.step("Sauf mention contraire, seul le contrôleur d'un permanent active ses capacités.", CONTROLLER)
        allowed = False
    elif ability.as_sorcery:
        case.step("Le joueur n'active cette capacité qu'à sa phase principale, pile vide.", AS_A_SORCERY)
        allowed = sorcery_timing(ability, case, AS_A_SORCERY) and _can_pay_symbols(ability, case)
    elif ability.for_payment:
        case.step("Une capacité de mana s'active dès qu'un paiement est demandé, même sans priorité.", FOR_A_PAYMENT)
        allowed = _can_pay_symbols(ability, case)
    else:
        case.step("Une capacité s'active dès que le joueur a la priorité, quel que soit le tour.", ANY_TIME)
        allowed = instant_timing(ability, case) and _can_pay_symbols(ability, case)
    return Verdict(allowed, f"Le joueur {'peut' if allowed else 'ne peut pas'} activer cette capacité à ce moment.")


class Equipping(Moment):
    own_creature = YesNo(
        "sa-creature", "Il contrôle la créature", "Le joueur contrôle-t-il la créature à équiper ?", assume=True
    )
    shroud = YesNo("linceul", "La créature a le linceul", "La créature a-t-elle le linceul ?", assume=False)
    protected = YesNo(
        "protection",
        "La créature est protégée contre l'équipement",
        "La créature a-t-elle une protection qui vaut contre cet équipement ?",
        assume=False,
    )
    flash = YesNo("flash", "L'équipement a le flash", "L'équipement a-t-il le flash ?", assume=False)


def _can_be_equipped(equip: Equipping, case: Case) -> bool:
    if not equip.own_creature:
        case.step("Le joueur ne contrôle pas cette créature.", EQUIP)
    elif equip.shroud:
        case.step("Le linceul interdit de la cibler, même à son contrôleur.", SHROUD)
    elif equip.protected:
        case.step("Sa protection interdit à cet équipement de la cibler et de l'équiper.", PROTECTION)
    else:
        return True
    return False


@check(
    "magic/equiper",
    "Peut-on équiper cette créature maintenant ?",
    entry="magic/equipements",
    facts=Equipping,
    example={"son-tour": True, "etape": "combat"},
)
def can_equip(equip: Equipping, case: Case) -> Verdict:
    case.step("Pour équiper, un joueur cible une de ses créatures, à sa phase principale, pile vide.", EQUIP)
    if equip.flash:
        case.step("Le flash vaut pour lancer la carte, pas pour équiper.", Cite("magic/flash", ("702.8a",)))
    allowed = _can_be_equipped(equip, case) and sorcery_timing(equip, case, EQUIP)
    return Verdict(allowed, f"Le joueur {'peut' if allowed else 'ne peut pas'} équiper cette créature à ce moment.")


STATEMENTS = [
    statement(
        "magic/equiper-plusieurs-fois",
        "Peut-on déplacer un équipement plusieurs fois par tour ?",
        True,
        "Un joueur peut équiper plusieurs fois par tour, en payant à chaque fois.",
        "La capacité d'équipement n'a qu'une limite de moment : une phase principale du joueur, pile vide.",
        EQUIP,
    ),
]
