"""A player leaves a multiplayer game that goes on without them."""

from judge.engine import Case, Choice, Cite, Facts, Impossible, Number, Verdict, YesNo, check, statement

LEAVING = Cite("magic/quitter-la-partie", ("800.4a",))
GAME_GOES_ON = Cite("magic/quitter-la-partie", ("800.4",))
NOBODY_TO_RETURN_TO = Cite("magic/quitter-la-partie", ("800.4c",))
NO_TRIGGER = Cite("magic/quitter-la-partie", ("800.4d",))
TURN_GOES_ON = Cite("magic/quitter-la-partie", ("800.4j",))
UNTIL_NEXT_TURN = Cite("magic/quitter-la-partie", ("800.4m",))
NOT_DYING = Cite("magic/quitter-la-partie", ("700.4", "800.4a"))
LEAVES_BATTLEFIELD = Cite("magic/quitter-la-partie", ("603.6c",))
BARE_AURA = Cite("magic/auras", ("704.5m",))
UNTIL_IT_LEAVES = Cite("magic/source-d-une-capacite", ("611.2b",))
EXILE_ENDS = Cite("magic/exil", ("610.3",))
NO_DAMAGE = Cite("magic/conceder-en-reponse", ("800.4e", "702.15b"))

WHO = {"partant": "le joueur qui part", "autre": "un joueur qui reste"}
WHO_SPELLINGS = {"partant": "elimine"}


class Remains(Facts):
    owner = Choice(
        "proprietaire",
        "Propriétaire",
        "À qui appartient la carte (pour un jeton, qui l'a créé) ?",
        choices=WHO,
        spellings=WHO_SPELLINGS,
    )
    controller = Choice("controleur", "Contrôleur", "Qui contrôle le permanent ?", choices=WHO, spellings=WHO_SPELLINGS)
    obtained = Choice(
        "obtention",
        "Comment le partant l'a obtenu",
        "Comment le joueur qui part en a-t-il obtenu le contrôle ?",
        choices={
            "changement-de-controle": "pris, prêté ou échangé, en jeu ou sur la pile",
            "mise-en-jeu": "lancé par lui, ou mis directement en jeu sous son contrôle",
            "jamais": "il ne l'a jamais contrôlé",
        },
        spellings={"changement-de-controle": "vol vole aura pret prete echange", "mise-en-jeu": "reanime reanimation"},
    )
    bare_aura = YesNo("aura-sur-le-partant", "Aura attachée au partant, ou à un permanent qui part", assume=False)


@check(
    "magic/quitter-la-partie",
    "Que devient un permanent quand un joueur quitte une partie multijoueur ?",
    entry="magic/quitter-la-partie",
    facts=Remains,
    example={"proprietaire": "autre", "controleur": "partant", "obtention": "mise-en-jeu"},
)
def leaving_game(permanent: Remains, case: Case) -> Verdict:
    if permanent.owner == "partant":
        case.step("Tout ce qui appartient au joueur part aussitôt avec lui, même contrôlé par un autre.", LEAVING)
        return Verdict(None, "Le permanent quitte la partie, sans mourir ni être exilé.", {"fate": "leaves"})
    case.step("Le permanent n'appartient pas au joueur qui part : il ne le suit pas.", LEAVING)
    if permanent.controller == "partant" and permanent.obtained != "changement-de-controle":
        return _exiled(permanent, case)
    if permanent.bare_aura:
        case.step("Ce que l'aura enchantait n'est plus là.", BARE_AURA)
        return Verdict(None, "L'aura va au cimetière de son propriétaire.", {"fate": "graveyard"})
    if permanent.controller == "partant":
        case.step("Les effets qui donnaient à ce joueur le contrôle de quelque chose cessent aussitôt.", LEAVING)
        text = "Le permanent reste en jeu et revient au joueur qui le contrôlerait sans cet effet."
        return Verdict(None, text, {"fate": "returns"})
    if Remains.obtained.assuming(permanent, "jamais") == "mise-en-jeu":
        case.step("Si la prise de contrôle cesse, il ne pourra pas revenir au joueur parti.", NOBODY_TO_RETURN_TO)
        text = "Le permanent reste en jeu tant que dure la prise de contrôle, puis il est exilé."
        return Verdict(None, text, {"fate": "stays", "exiled_later": True})
    return Verdict(None, "Le permanent reste sur le champ de bataille.", {"fate": "stays", "exiled_later": False})


def _exiled(permanent: Remains, case: Case) -> Verdict:
    if permanent.obtained == "jamais":
        raise Impossible("Si le joueur qui part contrôle le permanent, dites comment il l'a obtenu.")
    case.step("Il n'y a aucune prise de contrôle à faire cesser, et ce qu'il contrôle encore est exilé.", LEAVING)
    return Verdict(None, "Le permanent est exilé.", {"fate": "exiled"})


class Pending(Facts):
    kind = Choice(
        "objet",
        "Objet sur la pile",
        "Qu'a-t-il sur la pile ?",
        choices={
            "sort": "un sort, sa propre carte",
            "carte-d-un-autre": "un sort qu'il a lancé avec la carte d'un autre",
            "copie": "une copie de sort",
            "capacite": "une capacité",
            "sort-vole": "le sort d'un autre, dont il a pris le contrôle",
        },
        assume="sort",
    )


@check(
    "magic/sort-d-un-joueur-parti",
    "Le sort ou la capacité d'un joueur qui quitte la partie se résout-il ?",
    entry="magic/quitter-la-partie",
    facts=Pending,
    example={"objet": "capacite"},
)
def still_on_stack(pending: Pending, case: Case) -> Verdict:
    if pending.kind == "sort-vole":
        case.step("La prise de contrôle cesse, et la carte n'appartient pas au joueur qui part.", LEAVING)
        return Verdict(True, "Le sort revient à celui qui l'a lancé, et peut se résoudre.", {"fate": "returns"})
    if pending.kind == "sort":
        case.step("Ses cartes quittent aussitôt la partie avec lui, même depuis la pile.", LEAVING)
        return Verdict(False, "Le sort quitte la partie sans se résoudre.", {"fate": "leaves"})
    if pending.kind == "carte-d-un-autre":
        case.step("La carte d'un autre qu'il contrôle encore est exilée.", LEAVING)
        return Verdict(False, "Le sort est exilé sans se résoudre.", {"fate": "exiled"})
    case.step("Ses capacités et ses copies de sorts disparaissent de la pile avec lui.", LEAVING)
    name = "La copie" if pending.kind == "copie" else "La capacité"
    return Verdict(False, f"{name} cesse d'exister sans se résoudre.", {"fate": "ceases"})


class Legacy(Facts):
    effect = Choice(
        "effet",
        "Effet",
        "De quel genre d'effet s'agit-il ?",
        choices={
            "statique": "la capacité statique d'un permanent qui lui appartient",
            "controle": "un effet qui lui donnait le contrôle de quelque chose",
            "declenchement": "une capacité déclenchée à lui, même à retardement",
            "prochain-tour": "un effet résolu qui dure jusqu'à son prochain tour",
            "lie-a-un-permanent": "un effet ou un exil qui dure tant qu'un permanent à lui reste en jeu",
            "resolu": "un autre effet d'un sort ou d'une capacité déjà résolus",
        },
    )


@check(
    "magic/effet-d-un-joueur-parti",
    "L'effet d'un joueur qui a quitté la partie s'applique-t-il encore ?",
    entry="magic/quitter-la-partie",
    facts=Legacy,
    example={"effet": "prochain-tour"},
)
def effect_lasts(legacy: Legacy, case: Case) -> Verdict:
    if legacy.effect == "statique":
        case.step("Son permanent quitte la partie, et sa capacité avec lui.", LEAVING)
    elif legacy.effect == "lie-a-un-permanent":
        case.step("Son permanent quitte le champ de bataille avec lui : l'effet prend fin.", LEAVING, UNTIL_IT_LEAVES)
        case.step("Une carte exilée « jusqu'à ce que » ce permanent parte revient aussitôt.", EXILE_ENDS)
    elif legacy.effect == "controle":
        case.step("Tout effet qui lui donnait le contrôle de quelque chose cesse à son départ.", LEAVING)
    elif legacy.effect == "declenchement":
        case.step("Une capacité déclenchée qu'il contrôlerait ne va plus sur la pile.", NO_TRIGGER)
    elif legacy.effect == "prochain-tour":
        case.step("Un tel effet ne cesse pas aussitôt, et ne dure pas non plus indéfiniment.", UNTIL_NEXT_TURN)
        return Verdict(True, "L'effet dure jusqu'au moment où le tour de ce joueur aurait commencé.")
    else:
        case.step("Son départ n'annule pas ce qui s'est déjà résolu, hormis ses prises de contrôle.", LEAVING)
        return Verdict(True, "L'effet continue jusqu'à son terme normal.")
    return Verdict(False, "L'effet ne s'applique plus une fois le joueur parti.")


class Seated(Facts):
    players = Number(
        "joueurs", "Joueurs avant ce départ", "Combien de joueurs étaient encore en lice ?", least=2, most=30
    )


@check(
    "magic/partie-apres-un-depart",
    "La partie continue-t-elle quand un joueur la quitte ?",
    entry="magic/quitter-la-partie",
    facts=Seated,
    example={"joueurs": 4},
)
def game_goes_on(table: Seated, case: Case) -> Verdict:
    case.step("En chacun pour soi, la partie continue tant qu'il reste au moins 2 joueurs.", GAME_GOES_ON)
    if table.players > 2:
        return Verdict(True, "La partie continue sans ce joueur.")
    return Verdict(False, "La partie est finie : le dernier joueur en lice la gagne.")


STATEMENTS = [
    statement(
        "magic/creatures-d-un-joueur-parti",
        "Les créatures d'un joueur éliminé meurent-elles ?",
        False,
        "Les créatures d'un joueur éliminé quittent la partie sans mourir.",
        "Elles ne vont pas au cimetière : rien de ce qui guette une mort ne se déclenche.",
        NOT_DYING,
    ),
    statement(
        "magic/depart-et-quitter-le-champ-de-bataille",
        "Les permanents d'un joueur éliminé déclenchent-ils les capacités « quitte le champ de bataille » des autres ?",
        True,
        "Les capacités des autres joueurs qui guettent un départ du champ de bataille se déclenchent.",
        "Un permanent en phase qui quitte la partie avec son propriétaire quitte le champ de bataille.",
        LEAVES_BATTLEFIELD,
    ),
    statement(
        "magic/elimine-pendant-son-tour",
        "Le tour s'arrête-t-il quand le joueur actif est éliminé en multijoueur ?",
        False,
        "Le tour d'un joueur éliminé se poursuit jusqu'au bout, sans joueur actif.",
        "Ses étapes ont encore lieu, et les autres joueurs y reçoivent la priorité.",
        TURN_GOES_ON,
    ),
    statement(
        "magic/concession-avant-les-blessures",
        "Le lien de vie agit-il contre un joueur qui concède avant les blessures de combat ?",
        False,
        "Le lien de vie ne rapporte rien contre un joueur qui concède avant les blessures de combat.",
        "Aucune blessure ne lui est attribuée : ni lien de vie, ni déclenchement lié à ces blessures.",
        NO_DAMAGE,
    ),
]
