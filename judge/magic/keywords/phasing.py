"""Phasing."""

from judge.engine import Case, Choice, Cite, Facts, Verdict, YesNo, check, statement

PHASING_IN = Cite("magic/dephasage", ("702.26a", "502.1"))
ABSENT = Cite("magic/dephasage", ("702.26b",))
SAME_ZONE = Cite("magic/dephasage", ("702.26d",))
INDIRECT = Cite("magic/dephasage", ("702.26g",))
CARD_WINS = Cite("magic/regles-d-or", ("101.1",))

RETURNS = Verdict(True, "Le permanent revient en phase.")
STAYS_OUT = Verdict(False, "Le permanent reste hors phase.")


class PhasedOut(Facts):
    moment = Choice(
        "moment",
        "Moment",
        "Où en est-on, par rapport au joueur qui le contrôlait quand il est passé hors phase ?",
        choices={
            "son-degagement": "à l'étape de dégagement de ce joueur",
            "degagement-adverse": "à l'étape de dégagement d'un autre joueur",
            "degagement-saute": "ce joueur saute son étape de dégagement",
            "fin-de-l-effet": "l'effet « jusqu'à ce que… » qui le retenait prend fin",
            "autre": "à une autre étape",
        },
        spellings={"autre": "fin-du-tour"},
    )
    host = Choice(
        "porteur",
        "Parti avec le permanent auquel il est attaché",
        "Est-il parti avec un permanent auquel il est attaché, et celui-ci revient-il en phase ?",
        choices={"aucun": "non", "revient": "oui, et celui-ci revient", "reste": "oui, et celui-ci reste hors phase"},
        assume="aucun",
    )
    held = YesNo(
        "retenu",
        "Un effet le retient hors phase",
        "Un effet en cours l'empêche-t-il de revenir (« jusqu'à ce que… ») ?",
        assume=False,
    )


@check(
    "magic/dephasage-retour",
    "Le permanent hors phase revient-il maintenant ?",
    entry="magic/dephasage",
    facts=PhasedOut,
    example={"moment": "degagement-adverse"},
)
def phases_in(permanent: PhasedOut, case: Case) -> Verdict:
    if permanent.held:
        case.step("L'effet qui le retient l'emporte sur la règle.", CARD_WINS)
        return STAYS_OUT
    if permanent.host != "aucun":
        case.step("Parti avec le permanent auquel il est attaché, il ne revient qu'avec lui.", INDIRECT)
        return RETURNS if permanent.host == "revient" else STAYS_OUT
    if permanent.moment == "fin-de-l-effet":
        case.step("Mis hors phase « jusqu'à ce que » quelque chose arrive, il revient dès que cela arrive.", CARD_WINS)
        return RETURNS
    case.step("Il revient au début de l'étape de dégagement du joueur qui le contrôlait à son départ.", PHASING_IN)
    if permanent.moment == "degagement-saute":
        case.step("Si cette étape est sautée, rien ne revient ce tour-là.", PHASING_IN)
    return RETURNS if permanent.moment == "son-degagement" else STAYS_OUT


STATEMENTS = [
    statement(
        "magic/dephasage-effets-de-masse",
        "Un permanent hors phase est-il touché par un effet qui détruit tout ?",
        False,
        "Un permanent hors phase échappe aux effets de masse, et ne peut pas être ciblé.",
        "Il est traité comme s'il n'existait pas, sauf par ce qui mentionne les permanents hors phase.",
        ABSENT,
    ),
    statement(
        "magic/dephasage-capacites",
        "Les capacités d'un permanent hors phase agissent-elles encore ?",
        False,
        "Les capacités d'un permanent hors phase n'agissent plus.",
        "Traité comme s'il n'existait pas, il ne peut rien affecter, et il est retiré du combat.",
        ABSENT,
    ),
    statement(
        "magic/dephasage-declenchements",
        "Le déphasage déclenche-t-il les capacités de départ ou d'arrivée ?",
        False,
        "Passer hors phase ou revenir en phase ne déclenche aucune capacité de départ ou d'arrivée.",
        "Le permanent ne change pas de zone.",
        SAME_ZONE,
    ),
    statement(
        "magic/dephasage-marqueurs",
        "Un permanent qui passe hors phase garde-t-il ses marqueurs, auras et équipements ?",
        True,
        "Un permanent qui passe hors phase garde ses marqueurs, ses auras et ses équipements.",
        "Il ne change pas de zone, et ce qui lui est attaché part et revient avec lui.",
        Cite("magic/dephasage", ("702.26d", "702.26g")),
    ),
    statement(
        "magic/dephasage-jeton",
        "Un jeton survit-il au déphasage ?",
        True,
        "Un jeton qui passe hors phase continue d'exister, et revient comme un autre permanent.",
        "Il ne quitte pas le champ de bataille.",
        SAME_ZONE,
    ),
    statement(
        "magic/dephasage-mal-d-invocation",
        "Revenir en phase redonne-t-il le mal d'invocation ?",
        False,
        "Revenir en phase ne redonne pas le mal d'invocation.",
        "La créature n'a changé ni de zone ni de contrôleur.",
        SAME_ZONE,
    ),
]
