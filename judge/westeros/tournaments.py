"""What a tournament changes: the Percée, the Act, the fate of the campaign."""

from judge.engine import Case, Cite, Verdict, check, statement
from judge.westeros.acts import InAct
from judge.westeros.bases import interpreted
from judge.westeros.breakthrough import (
    ACT_2,
    ACT_2_LEVEL,
    ACT_3,
    ACT_4_LEVEL,
    CALENDAR,
    ENDING,
    FORCED_BY_THE_DATE,
    LEVEL,
    DatedTournament,
    Tally,
    Tournament,
    following_stage,
    loses_campaign,
    result_of,
    stage_of,
)
from judge.westeros.campaign import ACTS, FIRST_LEVEL, VICTORY, Result, Stage, act_2_is_due

ACT_1 = Cite("westeros/acte-1-debut")

LOST = Verdict(None, "Les joueurs perdent la campagne : il n'y a pas de prochain tournoi.", {"campaign": "lost"})
WON = Verdict(None, "Les joueurs gagnent la campagne : il n'y a pas de prochain tournoi.", {"campaign": "won"})
RISES = Verdict(True, "La Percée monte.")
DOES_NOT_RISE = Verdict(False, "La Percée ne monte pas.")
NOT_WON = Verdict(False, "Ce tournoi ne fait pas gagner la campagne aux joueurs.")

_RISE = {"acte": 2, "parties": 6, "victoires-du-coeur": 1, "percee": 2, "breches": 8}


def _outcome(stage: Stage) -> dict[str, object]:
    return {"campaign": "won" if stage == VICTORY else "ongoing", "act": stage.act, "level": stage.level}


@check(
    "westeros/percee-suivante",
    "Quel sera le niveau de Percée du prochain tournoi ?",
    entry=LEVEL.entry,
    facts=DatedTournament,
    example=_RISE,
)
def next_level(tournament: DatedTournament, case: Case) -> Verdict:
    if loses_campaign(tournament, case):
        return LOST
    stage = following_stage(tournament, case, lambda stage: stage.level)
    if stage == VICTORY:
        return Verdict(stage.level, "La Percée tombe à -1 : les joueurs gagnent la campagne.", _outcome(stage))
    return Verdict(stage.level, f"Le prochain tournoi se joue à Percée {stage.level}.", _outcome(stage))


@check("westeros/percee-monte", "La Percée monte-t-elle ?", entry=LEVEL.entry, facts=DatedTournament, example=_RISE)
def level_rises(tournament: DatedTournament, case: Case) -> Verdict:
    def is_forced() -> bool:
        return tournament.act == 1 and act_2_is_due(tournament.next_period, case.reading)

    if Tournament.level.is_given(tournament):
        stage_of(tournament)  # The level does not decide, but it must fit the Act.
    if tournament.act == 4:
        case.step("À l'Acte IV, la Percée ne peut plus monter.", ACT_4_LEVEL)
        return DOES_NOT_RISE
    if loses_campaign(tournament, case):
        return LOST
    case.step("La Percée monte de 1 si le Cœur cumule au moins autant de Brèches qu'il y a eu de parties.", LEVEL)
    if result_of(tournament, case, lambda _: not is_forced()) is Result.BAD:
        return RISES
    if is_forced():
        case.step(FORCED_BY_THE_DATE, ACT_2, CALENDAR)
        return RISES
    return DOES_NOT_RISE


@check("westeros/percee-baisse", "La Percée baisse-t-elle ?", entry=LEVEL.entry, facts=DatedTournament, example=_RISE)
def level_falls(tournament: DatedTournament, case: Case) -> Verdict:
    if loses_campaign(tournament, case):
        return LOST
    stage = stage_of(tournament)
    if stage == (2, 3):  # Whether Act IV opens is beside the point, so the date is left unread.
        case.step("La Percée baisse s'il y a moins de Brèches que de parties, sans victoire du Cœur.", LEVEL)
        falls = result_of(tournament, case, lambda result: result is Result.CLEAN) is Result.CLEAN
    else:
        falls = following_stage(tournament, case, lambda after: after.level < stage.level).level < stage.level
    return Verdict(falls, "La Percée baisse." if falls else "La Percée ne baisse pas.")


@check(
    "westeros/acte-suivant",
    "Dans quel Acte se joue le prochain tournoi ?",
    entry=CALENDAR.entry,
    facts=DatedTournament,
    example=_RISE | {"percee": 3},
)
def next_act(tournament: DatedTournament, case: Case) -> Verdict:
    if loses_campaign(tournament, case):
        return LOST
    stage = following_stage(tournament, case, lambda stage: (stage.act, stage == VICTORY))
    if stage == VICTORY:
        return WON
    return Verdict(stage.act, f"Le prochain tournoi se joue à l'{ACTS[stage.act]}.", _outcome(stage))


@check(
    "westeros/campagne-gagnee",
    "Les joueurs gagnent-ils la campagne ?",
    entry=ENDING.entry,
    facts=Tournament,
    example={"acte": 4, "parties": 6, "victoires-du-coeur": 0, "percee": 0, "breches": 5},
)
def campaign_won(tournament: Tournament, case: Case) -> Verdict:
    case.step("Pour gagner, il faut qu'un tournoi de l'Acte IV fasse baisser la Percée de 0 à -1.", ENDING)
    if tournament.act != 4 or stage_of(tournament).level != 0:
        return NOT_WON
    if result_of(tournament, case, lambda result: result is Result.CLEAN) is not Result.CLEAN:
        return NOT_WON
    return Verdict(True, "La Percée tombe à -1 : les joueurs gagnent la campagne.")


@check(
    "westeros/campagne-perdue",
    "Les joueurs perdent-ils la campagne ?",
    entry=ENDING.entry,
    facts=Tally,
    example={"acte": 2, "parties": 3, "victoires-du-coeur": 3},
)
def campaign_lost(tally: Tally, case: Case) -> Verdict:
    if loses_campaign(tally, case):
        return Verdict(True, "Les joueurs perdent la campagne.")
    if tally.act == 4:
        case.step("À l'Acte IV, la campagne ne peut plus être perdue.", ENDING)
    else:
        case.step("Il faudrait que le Cœur gagne toutes les parties du tournoi ; au moins une lui a échappé.", ENDING)
    return Verdict(False, "Ce tournoi ne fait pas perdre la campagne aux joueurs.")


@check(
    "westeros/percee-de-depart",
    "À quel niveau de Percée un Acte commence-t-il ?",
    entry="westeros/comparer-les-actes",
    facts=InAct,
    example={"acte": 4},
)
def first_level(game: InAct, case: Case) -> Verdict:
    because, cite = {
        1: ("La campagne s'ouvre avec un Cœur vide.", ACT_1),
        2: ("Ce niveau est imposé au tout premier tournoi de l'Acte II, même ouvert par la date.", ACT_2_LEVEL),
        3: ("L'Acte III garde la Percée qui l'a ouvert.", interpreted(ACT_3)),
        4: ("Ce niveau est imposé au premier tournoi de l'Acte IV.", ACT_4_LEVEL),
    }[game.act]
    case.step(because, cite)
    return Verdict(FIRST_LEVEL[game.act], f"L'{ACTS[game.act]} commence à Percée {FIRST_LEVEL[game.act]}.")


STATEMENTS = [
    statement(
        "westeros/parties-ou-rondes",
        "Pour la Percée, compte-t-on les parties de toutes les tables ?",
        True,
        "Toutes les parties de toutes les tables comptent, et non les rondes.",
        "Une partie est celle d'une seule table : 3 rondes à 3 tables font 9 parties.",
        interpreted(LEVEL),
    ),
    statement(
        "westeros/breches-du-temps-et-percee",
        "Les Brèches de la limite de temps comptent-elles pour la Percée ?",
        True,
        "Les 2 Brèches de la limite de temps entrent dans le cumul du tournoi.",
        "Ce sont des Brèches comme les autres, que le Cœur possède à la fin de la partie.",
        LEVEL,
    ),
    statement(
        "westeros/quitter-l-acte-4",
        "Peut-on retomber de l'Acte IV à un Acte précédent ?",
        False,
        "La campagne reste à l'Acte IV jusqu'à la victoire des joueurs.",
        "La Percée ne peut plus monter, et aucune règle ne ramène à un autre Acte.",
        ACT_4_LEVEL,
    ),
    statement(
        "westeros/nombre-d-actes",
        "Combien d'Actes la campagne compte-t-elle ?",
        4,
        "La campagne compte 4 Actes.",
        "Chacun dure un ou plusieurs tournois, et l'Acte III peut ne jamais avoir lieu.",
        CALENDAR,
    ),
]
