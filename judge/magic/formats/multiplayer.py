"""Free-for-all and Two-Headed Giant, outside combat."""

from french.wording import count
from judge.engine import Case, Choice, Cite, Facts, Number, Verdict, check, statement

ALL_OPPONENTS = Cite("magic/politique-de-table", ("806.1",))
SHARED = Cite("magic/troll-a-deux-tetes", ("810.4", "810.5"))
OPEN_HANDS = Cite("magic/troll-a-deux-tetes", ("810.5",))
EACH_HEAD = Cite("magic/troll-a-deux-tetes", ("810.9",))
EACH_PLAYS = Cite("magic/troll-a-deux-tetes", ("805.4b", "805.4c"))
TOGETHER = Cite("magic/troll-a-deux-tetes", ("810.8a", "810.8b"))


class Sharing(Facts):
    resource = Choice(
        "ressource",
        "Ressource",
        "Que veulent-ils mettre en commun ?",
        choices={
            "pv": "les points de vie",
            "poison": "les marqueurs poison",
            "mana": "le mana",
            "cartes": "les cartes",
            "permanents": "les permanents",
        },
        spellings={"pv": "vie points-de-vie", "cartes": "main", "permanents": "terrains creatures"},
    )


@check(
    "magic/partage-en-troll",
    "Les équipiers partagent-ils cette ressource en Troll à deux têtes ?",
    entry="magic/troll-a-deux-tetes",
    facts=Sharing,
    example={"ressource": "mana"},
)
def is_shared(team: Sharing, case: Case) -> Verdict:
    case.step("Seuls les points de vie et les marqueurs poison sont communs à l'équipe.", SHARED)
    shared = team.resource in ("pv", "poison")
    verb = "partagent" if shared else "ne partagent pas"
    return Verdict(shared, f"Les équipiers {verb} {Sharing.resource.word(team.resource)}.")


class Drain(Facts):
    amount = Number("pv-perdus", "Perte ou blessures par joueur", "Combien de points de vie l'effet retire-t-il ?")
    reach = Choice(
        "touche",
        "Qui l'effet touche",
        "Qui l'effet touche-t-il ?",
        choices={"chaque-adversaire": "chaque adversaire", "chaque-joueur": "chaque joueur", "un-joueur": "un joueur"},
    )


@check(
    "magic/perte-de-vie-en-troll",
    "Combien de points de vie l'équipe perd-elle en Troll à deux têtes ?",
    entry="magic/troll-a-deux-tetes",
    facts=Drain,
    example={"pv-perdus": 3, "touche": "chaque-adversaire"},
)
def team_life_loss(effect: Drain, case: Case) -> Verdict:
    if effect.reach == "un-joueur":
        lost = effect.amount
        case.step("Un seul équipier est touché ; sa perte se reporte sur le total commun.", EACH_HEAD)
    else:
        lost = 2 * effect.amount
        case.step(f"Chacun des 2 équipiers en perd {effect.amount}, et tout se reporte sur le total commun.", EACH_HEAD)
    return Verdict(lost, f"L'équipe perd {count(lost, 'point')} de vie.")


STATEMENTS = [
    statement(
        "magic/tenir-sa-promesse",
        "Est-on obligé de tenir une promesse faite à un autre joueur ?",
        False,
        "Aucune règle du jeu n'oblige un joueur à tenir une promesse.",
        "En chacun pour soi, chacun joue pour son compte : un accord ne change aucune règle.",
        ALL_OPPONENTS,
    ),
    statement(
        "magic/allie-et-adversaire",
        "Un allié compte-t-il comme un adversaire en chacun pour soi ?",
        True,
        "En chacun pour soi, un allié du moment reste un adversaire.",
        "Il n'y a pas d'équipes : un effet sur « chaque adversaire » le touche aussi.",
        ALL_OPPONENTS,
    ),
    statement(
        "magic/montrer-sa-main-en-troll",
        "Peut-on montrer sa main à son équipier en Troll à deux têtes ?",
        True,
        "Les équipiers peuvent se montrer leurs mains et se concerter à tout moment.",
        "Ils jouent ensemble, mais chacun manipule seul ses cartes.",
        OPEN_HANDS,
    ),
    statement(
        "magic/tour-commun-en-troll",
        "Chaque équipier a-t-il sa pioche et son terrain en Troll à deux têtes ?",
        True,
        "Chaque équipier pioche sa carte à l'étape de pioche et peut jouer son terrain.",
        "Le tour est commun, mais la pioche et le terrain du tour valent pour chaque joueur.",
        EACH_PLAYS,
    ),
    statement(
        "magic/continuer-seul-en-troll",
        "Peut-on continuer seul quand son équipier perd ou concède en Troll à deux têtes ?",
        False,
        "Toute l'équipe perd dès qu'un de ses membres perd ou concède.",
        "En Troll à deux têtes, on ne gagne et on ne perd qu'en équipe.",
        TOGETHER,
    ),
    statement(
        "magic/une-creature-deux-joueurs",
        "Une même créature peut-elle attaquer deux joueurs à la fois ?",
        False,
        "Une créature n'attaque qu'un seul joueur, planeswalker ou bataille.",
        "On annonce un objectif pour chaque attaquant en le déclarant.",
        Cite("magic/attaquer-en-multijoueur", ("802.3",)),
    ),
    statement(
        "magic/blocages-en-multijoueur",
        "Les joueurs attaqués déclarent-ils leurs bloqueurs en même temps ?",
        False,
        "En chacun pour soi, les joueurs attaqués déclarent leurs bloqueurs l'un après l'autre, dans l'ordre du tour.",
        "Chacun ne bloque que ce qui attaque sa personne, ses planeswalkers ou les batailles qu'il protège.",
        Cite("magic/attaquer-en-multijoueur", ("802.4", "802.4a")),
    ),
    statement(
        "magic/declarer-en-multijoueur",
        "Peut-on ajouter des attaquants, ou les envoyer sur un autre joueur, une fois l'attaque déclarée ?",
        False,
        "Une fois l'attaque déclarée, on n'ajoute pas d'attaquant et on ne change pas d'objectif.",
        "Tous les attaquants se déclarent en une fois, chacun avec ce qu'il attaque.",
        Cite("magic/attaquer-en-multijoueur", ("508.1", "802.3")),
    ),
]
