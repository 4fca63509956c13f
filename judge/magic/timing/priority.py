"""Who holds priority, and what a player may do by keeping it."""

from judge.engine import Case, Choice, Cite, Facts, Impossible, Verdict, YesNo, check, statement
from judge.magic.timing.casting import SPELL_TYPES, TYPE_SPELLINGS
from judge.magic.timing.moment import InStep, step_gives_priority

STEP_BEGINS = Cite("magic/priorite", ("117.3a",))
RESOLVING = Cite("magic/priorite", ("117.2e",))
ALL_PASS = Cite("magic/priorite", ("117.4", "500.2"))
KEEPING = Cite("magic/garder-la-priorite", ("117.3c",))
SLOW = Cite("magic/phases-principales", ("505.6a", "505.6b"))

ACTIVE = Verdict(None, "Le joueur actif, celui dont c'est le tour, reçoit la priorité.", {"holder": "active"})
NOBODY = Verdict(None, "Personne n'a la priorité.", {"holder": "nobody"})

AFTER = {
    "action": (
        Verdict(None, "Le joueur qui vient d'agir garde la priorité.", {"holder": "same"}),
        "Celui qui a lancé un sort, activé une capacité ou joué un terrain reprend la priorité.",
        KEEPING,
    ),
    "passe": (
        Verdict(None, "Le joueur suivant dans l'ordre du tour reçoit la priorité.", {"holder": "next"}),
        "Tant que tous n'ont pas passé, celui qui passe donne la priorité au suivant.",
        Cite("magic/priorite", ("117.3d",)),
    ),
    "resolution": (
        ACTIVE,
        "Après une résolution, la priorité revient au joueur actif, quel que soit le contrôleur de l'objet résolu.",
        Cite("magic/priorite", ("117.3b",)),
    ),
    "resolution-en-cours": (NOBODY, "Un sort ou une capacité se résout d'un seul tenant.", RESOLVING),
}


class LastEvent(InStep):
    event = Choice(
        "evenement",
        "Dernier événement",
        "Que vient-il de se passer ?",
        choices={
            "debut-d-etape": "une phase ou une étape commence",
            "action": "un joueur a lancé un sort, activé une capacité ou joué un terrain",
            "passe": "un joueur a passé, mais pas tous",
            "resolution": "un sort ou une capacité (hors mana) s'est résolu",
            "resolution-en-cours": "une résolution est en cours",
        },
    )


@check(
    "magic/qui-a-la-priorite",
    "Qui a la priorité ?",
    entry="magic/priorite",
    facts=LastEvent,
    example={"evenement": "resolution"},
)
def priority_holder(last: LastEvent, case: Case) -> Verdict:
    if last.event == "debut-d-etape":
        return ACTIVE if _opens_with_priority(last, case) else NOBODY
    if LastEvent.step.is_given(last) and last.step == "degagement":
        raise Impossible("Pendant le dégagement, personne n'agit ni ne passe, et rien ne se résout.")
    verdict, because, cite = AFTER[last.event]
    case.step(because, cite)
    return verdict


def _opens_with_priority(now: InStep, case: Case) -> bool:
    if not step_gives_priority(now, case):
        return False
    case.step("Le joueur actif reçoit la priorité le premier, après les actions automatiques de l'étape.", STEP_BEGINS)
    return True


@check(
    "magic/priorite-a-cette-etape",
    "Les joueurs reçoivent-ils la priorité à cette étape ?",
    entry="magic/priorite",
    facts=InStep,
    example={"etape": "nettoyage"},
)
def has_priority(now: InStep, case: Case) -> Verdict:
    if _opens_with_priority(now, case):
        return Verdict(True, "Les joueurs reçoivent la priorité à ce moment du tour, et peuvent donc agir.")
    return Verdict(False, "Personne ne reçoit la priorité à ce moment du tour : ni sort ni capacité activée.")


class FollowUp(Facts):
    kind = Choice(
        "type",
        "Ce qu'il veut enchaîner",
        "Que veut-il jouer par-dessus son propre sort ?",
        choices=SPELL_TYPES | {"terrain": "terrain", "capacite": "capacité activée à tout moment"},
        spellings=TYPE_SPELLINGS,
    )
    flash = YesNo("flash", "Le second sort a le flash", "Ce second sort a-t-il le flash ?", assume=False)
    passed = YesNo("a-passe", "Il a déjà passé", "A-t-il déjà passé la priorité depuis son sort ?", assume=False)


@check(
    "magic/garder-la-priorite",
    "Peut-on garder la priorité et enchaîner sur son propre sort ?",
    entry="magic/garder-la-priorite",
    facts=FollowUp,
    example={"type": "ephemere"},
)
def can_follow_up(play: FollowUp, case: Case) -> Verdict:
    if play.passed:
        case.step("Il a cédé la priorité : si les autres passent aussi, son sort se résout aussitôt.", ALL_PASS)
        return Verdict(False, "Le joueur ne peut plus enchaîner, sauf si un autre joueur répond à son sort.")
    case.step("Celui qui lance un sort reprend la priorité avant tout adversaire.", KEEPING)
    if play.flash and play.kind == "terrain":
        raise Impossible("Un terrain n'est pas un sort : le flash ne se précise ici que pour un sort.")
    if play.flash or play.kind in ("ephemere", "capacite"):
        return Verdict(True, "Le joueur peut garder la priorité et enchaîner ; les autres pourront répondre ensuite.")
    case.step("Mais cette carte ne se joue que si la pile est vide, et le premier sort s'y trouve.", SLOW)
    return Verdict(False, "Le joueur doit attendre que la pile soit vide pour jouer cette carte.")


class Passing(Facts):
    all_passed = YesNo("tous-ont-passe", "Tous ont passé à la suite", "Tous les joueurs ont-ils passé à la suite ?")
    stack_empty = YesNo("pile-vide", "La pile était vide", "La pile était-elle vide quand ils ont passé ?")


@check(
    "magic/fin-d-etape",
    "La phase ou l'étape est-elle terminée ?",
    entry="magic/priorite",
    facts=Passing,
    example={"tous-ont-passe": True, "pile-vide": False},
)
def step_ends(now: Passing, case: Case) -> Verdict:
    case.step("Une phase ou une étape ne s'achève que si tous passent à la suite alors que la pile est vide.", ALL_PASS)
    if now.all_passed and now.stack_empty:
        return Verdict(True, "La phase ou l'étape se termine.")
    if now.all_passed:
        case.step("Seul l'objet du sommet de la pile se résout, puis le joueur actif reprend la priorité.", ALL_PASS)
    return Verdict(False, "La phase ou l'étape continue.")


STATEMENTS = [
    statement(
        "magic/interrompre-une-resolution",
        "Peut-on lancer un sort au milieu d'une résolution ?",
        False,
        "Personne ne peut lancer de sort au milieu d'une résolution, sauf si l'effet lui-même le demande ou le permet.",
        "Aucun joueur n'a la priorité pendant qu'un sort ou une capacité se résout.",
        Cite("magic/priorite", ("117.2e", "608.2g")),
    ),
    statement(
        "magic/agir-entre-deux-resolutions",
        "Peut-on agir entre deux résolutions de la pile ?",
        True,
        "Chaque joueur peut agir entre deux résolutions.",
        "La pile se résout un objet à la fois, et le joueur actif reçoit la priorité après chacun.",
        Cite("magic/pile", ("117.3b", "117.4")),
    ),
    statement(
        "magic/repondre-malgre-la-priorite",
        "L'adversaire peut-il répondre à un sort dont le lanceur garde la priorité ?",
        True,
        "Garder la priorité n'empêche pas l'adversaire de répondre.",
        "Rien ne se résout avant que tous les joueurs aient passé à la suite.",
        Cite("magic/priorite", ("117.3c", "117.3d", "117.4")),
    ),
]
