"""A tournament's facts, and the steps from them to the next Act and Percée."""

from collections.abc import Callable

from french.wording import count
from judge.engine import Case, Choice, Cite, Impossible, Number, YesNo
from judge.westeros import campaign
from judge.westeros.acts import InAct
from judge.westeros.bases import interpreted
from judge.westeros.campaign import ACTS, PERIODS, VICTORY, Result, Stage

LEVEL = Cite("westeros/niveau-de-percee")
CALENDAR = Cite("westeros/calendrier-des-actes")
ENDING = Cite("westeros/issue-de-la-campagne")
ACT_2 = Cite("westeros/acte-2-debut")
ACT_2_LEVEL = Cite("westeros/acte-2-percee")
ACT_3 = Cite("westeros/acte-3-debut")
ACT_4 = Cite("westeros/acte-4-debut")
ACT_4_LEVEL = Cite("westeros/acte-4-percee")

FORCED_BY_THE_DATE = "La date du prochain tournoi impose l'Acte II, qui s'ouvre à Percée 2."

# What a check wants to know of the next stage. A guess of ours is flagged only if it could change that.
Question = Callable[[Stage], object]


class Tally(InAct):
    games = Number(
        "parties",
        "Parties du tournoi",
        "Combien de parties le tournoi a-t-il comptées, toutes tables et toutes rondes confondues ?",
        least=1,
        unit=("partie", "parties"),
    )
    heart_wins = Number(
        "victoires-du-coeur",
        "Parties gagnées par le Cœur",
        "Combien de parties le Cœur a-t-il gagnées ?",
        unit=("partie gagnée par le Cœur", "parties gagnées par le Cœur"),
    )


class Tournament(Tally):
    # The rules set no cap. This one is far beyond any campaign, and lets an unknown level be tried whole.
    level = Number("percee", "Percée du tournoi", "À quel niveau de Percée le tournoi s'est-il joué ?", most=30)
    breaches = Number(
        "breches",
        "Brèches en fin de partie, au total",
        "Combien de Brèches le Cœur avait-il à la fin des parties, en les additionnant toutes ?",
        unit=("Brèche", "Brèches"),
    )
    removed = Number(
        "breches-retirees",
        "Brèches retirées en cours de partie",
        "Combien de Brèches les joueurs ont-ils retirées en cours de partie ?",
        assume=0,
        unit=("Brèche retirée", "Brèches retirées"),
    )


class DatedTournament(Tournament):
    next_period = Choice(
        "prochain-tournoi",
        "Date du prochain tournoi",
        "Quand le prochain tournoi a-t-il lieu ?",
        choices=PERIODS,
        spellings={
            "avant-janvier": "decembre",
            "jusqu-au-20-mars": "fin-janvier fevrier debut-mars mi-mars",
            "apres-mars": "avril mai juin juillet",
        },
    )
    has_exceeded_two = YesNo(
        "percee-a-depasse-2",
        "La Percée a déjà dépassé 2",
        "La Percée a-t-elle déjà dépassé 2 au cours de la campagne ?",
        seldom=True,
    )


def stage_of(tournament: Tournament) -> Stage:
    stage = Stage(tournament.act, tournament.level)
    if not campaign.can_be_played(stage):
        levels = {2: "2 ou 3", 3: "4 ou plus"}.get(stage.act, "0 ou 1")
        raise Impossible(f"Un tournoi de l'{ACTS[stage.act]} se joue à une Percée de {levels}, pas de {stage.level}.")
    return stage


def wins_of(tally: Tally) -> int:
    if Tally.games.is_given(tally) and tally.heart_wins > tally.games:
        raise Impossible(f"Le Cœur ne peut pas gagner plus de parties que le tournoi n'en compte ({tally.games}).")
    return tally.heart_wins


def loses_campaign(tally: Tally, case: Case) -> bool:
    lost = tally.act != 4 and wins_of(tally) > 0 and campaign.is_lost(tally.act, tally.games, tally.heart_wins)
    if lost:
        case.step("Le Cœur a gagné toutes les parties d'un tournoi, avant l'Acte IV.", ENDING)
    return lost


def result_of(tournament: Tournament, case: Case, matters: Callable[[Result], bool]) -> Result:
    """`matters` says whether the verdict on a result would be another, had the Brèches reached the threshold."""
    if tournament.act == 4 and Tally.heart_wins.is_given(tournament) and wins_of(tournament):
        case.step("Le Cœur a gagné au moins une partie : la Percée ne peut pas baisser.", ACT_4_LEVEL)
        return Result.MIXED
    games, left = tournament.games, tournament.breaches
    total = left if left >= games else campaign.breach_total(games, left, tournament.removed, case.reading)
    tally = f"Le Cœur a cumulé {count(total, 'Brèche')} en {count(games, 'partie')}"
    if total >= games:
        case.step(f"{tally} : c'est au moins une par partie.", LEVEL)
        return Result.BAD
    result = campaign.result_of(games, total, wins_of(tournament))
    wins = "mais il a au moins une victoire" if result is Result.MIXED else "et il n'a aucune victoire"
    # Counting rounds instead of games would lower the threshold.
    cite = interpreted(LEVEL, total > 0 and matters(result))
    case.step(f"{tally}, toutes tables confondues : c'est moins d'une par partie, {wins}.", cite)
    return result


def following_stage(tournament: DatedTournament, case: Case, question: Question) -> Stage:
    """For a tournament that did not lose the campaign."""
    stage = stage_of(tournament)

    def after(result: Result) -> Stage:
        return campaign.next_stage(stage, result, tournament, case.reading)

    result = result_of(tournament, case, lambda result: question(after(result)) != question(after(Result.BAD)))
    moved, following = campaign.moved(stage, result), after(result)
    _explain_level(stage, result, moved.level, case)
    if following.act == 4 and stage.act == 2:
        case.step("Ce résultat, à la fin mars ou plus tard, ouvre l'Acte IV, qui part de 1.", ACT_4, ACT_4_LEVEL)
    elif following != moved:
        case.step(FORCED_BY_THE_DATE, ACT_2, CALENDAR)
    elif following.act != stage.act:
        _explain_new_act(stage, following, case, question)
    elif following == VICTORY:
        case.step("Une Percée de -1 à l'Acte IV donne la victoire aux joueurs.", ENDING)
    elif stage.act == 1:
        case.step("La Percée n'atteint pas 2, et la date n'impose pas encore l'Acte II.", ACT_2, CALENDAR)
    elif stage.act == 2 and result is Result.CLEAN:
        _explain_wait(tournament, case)
    return following


def _explain_level(stage: Stage, result: Result, level: int, case: Case) -> None:
    cite = {1: LEVEL, 4: ACT_4_LEVEL}.get(stage.act, ACT_2_LEVEL)
    if level != stage.level:
        case.step(f"La Percée {'monte' if level > stage.level else 'baisse'} de {stage.level} à {level}.", cite)
    elif result is Result.CLEAN:
        case.step(f"À l'{ACTS[stage.act]}, la Percée ne descend pas sous {level}.", cite)
    elif stage.act == 4:
        case.step("À l'Acte IV, la Percée ne peut plus monter : elle ne change pas.", cite)
    else:
        case.step("La Percée ne change pas.", LEVEL)


def _explain_new_act(stage: Stage, following: Stage, case: Case, question: Question) -> None:
    if stage.act == 1:
        case.step("Une Percée de 2 ouvre aussitôt l'Acte II.", ACT_2)
        return
    # The text could also be read as putting the Percée back to 2.
    cite = interpreted(ACT_3, question(following) != question(following._replace(level=2)))
    change = "ouvre l'Acte III" if following.act == 3 else "ramène à l'Acte II"
    case.step(f"Une Percée de {following.level} {change}, qui se joue à ce niveau.", cite)


def _explain_wait(tournament: DatedTournament, case: Case) -> None:
    if not campaign.act_4_is_in_season(tournament.next_period, case.reading):
        case.step("Il est trop tôt pour l'Acte IV, qui ne s'ouvre pas avant la fin mars.", ACT_4, CALENDAR)
    elif tournament.level == 3:
        case.step("Pour ouvrir l'Acte IV, il reste à réussir un tournoi joué à Percée 2.", ACT_4)
    else:
        case.step("La Percée n'a jamais dépassé 2 : elle n'y est pas redescendue, comme l'Acte IV l'exige.", ACT_4)
