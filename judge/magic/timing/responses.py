"""What uses the stack, and so can be answered or countered."""

from typing import NamedTuple

from judge.engine import Case, Choice, Cite, Facts, Verdict, YesNo, check

STACK = Cite("magic/pile", ("405.1", "117.7"))
SPECIAL = Cite("magic/actions-speciales", ("116.1", "405.6d"))
MANA = Cite("magic/capacites-de-mana", ("605.3b",))
COUNTER = Cite("magic/contrecarrer", ("701.6a",))
ABILITIES = Cite("magic/contrecarrer", ("113.9",))


class Action(NamedTuple):
    name: str
    cite: Cite
    immediate: str = ""  # Why nobody can step in. Empty for what waits on the stack.


ACTIONS = {
    "sort": Action("un sort", STACK),
    "capacite-activee": Action("une capacité activée (hors mana)", STACK),
    "capacite-declenchee": Action("une capacité déclenchée (hors mana)", STACK),
    "terrain": Action(
        "la pose d'un terrain",
        Cite("magic/terrains", ("305.1",)),
        "Un terrain n'est pas un sort : il arrive sans passer par la pile.",
    ),
    "capacite-de-mana": Action("une capacité de mana", MANA, "Une capacité de mana se résout aussitôt, sans la pile."),
    "capacite-statique": Action(
        "une capacité statique",
        Cite("magic/capacites-statiques", ("405.6b",)),
        "Une capacité statique agit en permanence, sans la pile.",
    ),
    "cout": Action(
        "le paiement d'un coût",
        Cite("magic/couts-et-effets", ("601.2h", "602.2b")),
        "Un coût, sacrifice compris, est déjà payé quand un adversaire reçoit la priorité.",
    ),
    "mue": Action(
        "le retournement d'une créature avec la mue",
        Cite("magic/actions-speciales", ("116.2b", "702.37e")),
        "Retourner une créature face visible pour son coût de mue est une action spéciale, sans la pile.",
    ),
    "de-planaire": Action("le lancer du dé planaire", SPECIAL, "Lancer le dé est une action spéciale, sans la pile."),
    "action-speciale": Action("une action spéciale", SPECIAL, "Une action spéciale est immédiate, sans la pile."),
    "action-d-etat": Action(
        "une action basée sur un état",
        Cite("magic/actions-basees-sur-un-etat", ("704.1", "704.3")),
        "Une défaite à 0 point de vie ou une mort par blessures a lieu avant que quiconque reçoive la priorité : "
        "il fallait agir avant la résolution ou les blessures.",
    ),
    "action-du-tour": Action(
        "une action automatique du tour",
        Cite("magic/pile", ("405.6e",)),
        "Dégager, piocher la carte du tour ou infliger les blessures de combat se fait sans la pile, "
        "avant que quiconque reçoive la priorité.",
    ),
    "remplacement": Action(
        "un effet de remplacement",
        Cite("magic/effets-de-remplacement", ("614.1",)),
        "Un effet de remplacement modifie l'événement au moment où il se produit, sans la pile.",
    ),
}


class Happening(Facts):
    action = Choice(
        "action",
        "Action",
        "De quelle action s'agit-il ?",
        choices={name: action.name for name, action in ACTIONS.items()},
        spellings={
            "sort": "ephemere rituel creature",
            "capacite-activee": "equiper loyaute",
            "capacite-declenchee": "trigger",
            "capacite-de-mana": "mana",
            "mue": "morph",
            "action-d-etat": "sba",
            "action-du-tour": "degagement pioche blessures-de-combat",
        },
    )


class Response(Happening):
    triggers = YesNo(
        "declenche", "L'action déclenche une capacité", "Cette action déclenche-t-elle une capacité ?", assume=False
    )


@check(
    "magic/repondre",
    "Peut-on répondre à cette action ?",
    entry="magic/pile",
    facts=Response,
    example={"action": "terrain"},
)
def can_respond(event: Response, case: Case) -> Verdict:
    action = ACTIONS[event.action]
    subject = action.name.capitalize()
    if not action.immediate:
        case.step("Un sort ou une capacité attend sur la pile que tous les joueurs aient passé.", action.cite)
        return Verdict(True, f"{subject} passe par la pile : chaque joueur peut y répondre.")
    case.step(action.immediate, action.cite)
    if event.triggers:
        case.step("La capacité déclenchée à cette occasion, elle, va sur la pile.", STACK)
        return Verdict(False, f"{subject} n'admet aucune réponse, mais on peut répondre à la capacité déclenchée.")
    return Verdict(False, f"{subject} n'admet aucune réponse.")


class Countering(Happening):
    reach = Choice(
        "contre",
        "Ce que l'effet contrecarre",
        "L'effet contrecarre-t-il un sort, une capacité, ou les deux ?",
        choices={"sort": "un sort", "capacite": "une capacité", "les-deux": "un sort ou une capacité"},
        assume="sort",
    )
    resolved = YesNo("deja-resolu", "Déjà résolu", "Le sort ou la capacité s'est-il déjà résolu ?", assume=False)
    uncounterable = YesNo(
        "incontrecarrable", "Ne peut pas être contrecarré", "Est-il dit qu'on ne peut le contrecarrer ?", assume=False
    )


@check(
    "magic/contrecarrer",
    "Ce contresort peut-il contrecarrer cette action ?",
    entry="magic/contrecarrer",
    facts=Countering,
    example={"action": "capacite-activee"},
)
def can_counter(attempt: Countering, case: Case) -> Verdict:
    action = ACTIONS[attempt.action]
    if action.immediate:
        case.step(action.immediate, action.cite)
        return Verdict(False, f"Rien ne peut contrecarrer {action.name}.")
    if attempt.resolved:
        case.step("On ne contrecarre que ce qui est encore sur la pile.", COUNTER)
        return Verdict(False, "Il est trop tard pour contrecarrer.")
    if attempt.reach not in ("les-deux", "sort" if attempt.action == "sort" else "capacite"):
        case.step("Une capacité n'est pas un sort : l'effet ne contrecarre que ce que son texte nomme.", ABILITIES)
        return Verdict(False, f"Cet effet ne peut pas contrecarrer {action.name}.")
    if attempt.uncounterable:
        case.step("L'interdiction l'emporte sur le contresort.", Cite("magic/contrecarrer", ("101.2",)))
        return Verdict(False, "Rien n'est contrecarré, mais la cible est légale et le reste du contresort s'applique.")
    case.step("Ce qui est contrecarré quitte la pile sans faire aucun de ses effets.", COUNTER)
    return Verdict(True, f"Cet effet peut contrecarrer {action.name}.")


class ManaSource(Facts):
    adds_mana = YesNo("ajoute-du-mana", "Elle ajoute du mana", "Peut-elle ajouter du mana en se résolvant ?")
    kind = Choice(
        "nature",
        "Nature",
        "De quelle sorte de capacité s'agit-il ?",
        choices={
            "activee": "capacité activée",
            "loyaute": "capacité de loyauté",
            "declenchee-par-mana": "capacité déclenchée par une capacité de mana ou un ajout de mana",
            "declenchee": "autre capacité déclenchée",
            "sort": "sort",
        },
    )
    targets = YesNo("cible", "Elle a une cible", "A-t-elle une cible ?", assume=False)


@check(
    "magic/capacite-de-mana",
    "Est-ce une capacité de mana ?",
    entry="magic/capacites-de-mana",
    facts=ManaSource,
    example={"ajoute-du-mana": True, "nature": "loyaute"},
)
def is_mana_ability(source: ManaSource, case: Case) -> Verdict:
    case.step(
        "Une capacité de mana peut ajouter du mana et n'a pas de cible. Elle est soit activée, hors capacités de "
        "loyauté, soit déclenchée par une capacité de mana activée ou par un ajout de mana.",
        Cite("magic/capacites-de-mana", ("605.1a", "605.1b", "605.5b")),
    )
    if source.adds_mana and not source.targets and source.kind in ("activee", "declenchee-par-mana"):
        return Verdict(True, "C'est une capacité de mana : elle se résout aussitôt, sans réponse possible.")
    return Verdict(False, "Ce n'est pas une capacité de mana.")
