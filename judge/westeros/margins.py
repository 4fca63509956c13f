"""How much is needed, or still lacking, to reach a result."""

from french.wording import count
from judge.engine import Case, Choice, Facts, Number, Verdict, YesNo, check
from judge.westeros.assault import MARKERS_FOR_AN_AUTRE, RESOLVING, WON
from judge.westeros.challenges import CHALLENGES
from judge.westeros.defence import DEFENDING, PAYING, Claimed, claim_of, points_due
from judge.westeros.heart import AUTRES, MaybeAutre
from judge.westeros.markers import REPELLED_MARKERS, WINTER_MARKERS
from judge.westeros.victory import FIFTEEN_POWER, POWER_TO_WIN


class Opposition(Facts):
    role = Choice(
        "role",
        "Rôle du joueur",
        "Le joueur attaque-t-il le Cœur, ou défend-il contre lui ?",
        choices={"attaque": "il attaque", "defend": "il défend"},
    )
    heart = Number("force-du-coeur", "Force du Cœur", "Quelle FOR les Créatures totalisent-elles, bonus compris ?")
    committed = Number("force-engagee", "Force déjà engagée par les joueurs", assume=0)


@check(
    "westeros/force-pour-gagner",
    "Combien de FOR faut-il pour gagner un défi face au Cœur ?",
    entry=RESOLVING.entry,
    facts=Opposition,
    example={"role": "defend", "force-du-coeur": 5},
)
def strength_needed(challenge: Opposition, case: Case) -> Verdict:
    attacks = challenge.role == "attaque"
    least = max(1, challenge.heart + (not attacks))
    rule = "L'égalité profite à l'attaquant, s'il a au moins 1 de FOR"
    case.step(f"{rule} : face à {challenge.heart}, il faut {least}.", RESOLVING if attacks else DEFENDING, CHALLENGES)
    needed = max(0, least - challenge.committed)
    return Verdict(needed, f"Il faut {'encore ' * bool(challenge.committed)}{needed} de FOR pour gagner ce défi.")


class Marked(MaybeAutre):
    repelled = Number("repousse", "Marqueurs Repoussé déjà posés", assume=0, unit=REPELLED_MARKERS)


@check(
    "westeros/repousse-pour-defausser",
    "Combien de Repoussé manque-t-il à une Créature pour être défaussée ?",
    entry=WON.entry,
    facts=Marked,
    example={"autre": True, "repousse": 2},
)
def markers_needed(creature: Marked, case: Case) -> Verdict:
    least, who, cite = (MARKERS_FOR_AN_AUTRE, "Un Autre", AUTRES) if creature.is_autre else (1, "Une Créature", WON)
    case.step(f"{who} ne se défausse qu'avec au moins {count(least, *REPELLED_MARKERS)}, après un défi gagné.", cite)
    needed = max(0, least - creature.repelled)
    return Verdict(needed, f"Il faut {'encore ' * bool(creature.repelled)}{count(needed, *REPELLED_MARKERS)}.")


class Victory(Facts):
    claim = Number("prise", "Prise du joueur", "Quelle est la prise de son propre complot révélé ?")
    marked = Number(
        "creatures-repoussees",
        "Créatures défaussables",
        "Combien de Créatures sans Sauvegarde portaient déjà un Repoussé (5 pour un Autre) avant ce défi ?",
        unit=("Créature défaussable", "Créatures défaussables"),
    )


@check(
    "westeros/defausses-possibles",
    "Combien de Créatures peut-on défausser après une attaque gagnée contre le Cœur ?",
    entry=WON.entry,
    facts=Victory,
    example={"prise": 3, "creatures-repoussees": 1},
)
def most_discards(victory: Victory, case: Case) -> Verdict:
    case.step("Chaque point de prise défausse 1 Créature déjà repoussée, ou pose 2 marqueurs Repoussé.", WON)
    if not victory.marked or not victory.claim:
        return Verdict(0, f"Le joueur ne défausse rien, et pose {count(2 * victory.claim, *REPELLED_MARKERS)}.")
    most = min(victory.claim, victory.marked)
    return Verdict(most, f"Le joueur défausse au plus {count(most, 'Créature')} ; tout autre point pose 2 Repoussé.")


class Debt(Claimed):
    unopposed = YesNo(
        "sans-opposition", "Défi sans opposition", "Le défi était-il sans opposition (aucun défenseur, ou 0 de FOR) ?"
    )


@check(
    "westeros/points-dus-au-coeur",
    "Combien de marqueurs Hiver ou de pouvoirs doit-on quand le Cœur attaque et gagne ?",
    entry=PAYING.entry,
    facts=Debt,
    example={"complots": 2, "sans-opposition": True},
)
def points_owed(debt: Debt, case: Case) -> Verdict:
    due = points_due(claim_of(debt, case), unopposed=debt.unopposed)
    case.step("Le joueur doit 1 point par point de prise, et 1 de plus si le défi était sans opposition.", PAYING)
    return Verdict(due, f"Le joueur doit {count(due, 'point')}, en marqueurs Hiver d'abord, puis en pouvoirs.")


class Lead(Facts):
    power = Number("pouvoirs", "Pouvoirs", "Combien de pouvoirs a-t-il, Maison et personnages réunis ?")
    winter = Number("hiver", "Marqueurs Hiver qu'il a déjà", assume=0, unit=WINTER_MARKERS)


@check(
    "westeros/hiver-pour-gagner",
    "Combien de marqueurs Hiver manque-t-il au joueur pour gagner ?",
    entry=FIFTEEN_POWER.entry,
    facts=Lead,
    example={"pouvoirs": 11},
)
def winter_needed(player: Lead, case: Case) -> Verdict:
    case.step(f"Il faut {POWER_TO_WIN} pouvoirs, et 2 marqueurs Hiver en valent 1.", FIFTEEN_POWER)
    needed = max(0, 2 * (POWER_TO_WIN - player.power) - player.winter)
    return Verdict(needed, f"Il lui manque {count(needed, *WINTER_MARKERS)}." if needed else "Il ne lui manque rien.")
