"""Storm."""

from french.wording import count
from judge.engine import Case, Choice, Cite, Number, Verdict, check, statement
from judge.magic.keywords.casting import CastTrigger, Play, is_a_cast, trigger_resolves

STORM = Cite("magic/deluge", ("702.40a",))
STORM_TRIGGER = Cite("magic/deluge", ("702.40a", "707.10", "113.7a"))

NO_COPY = Verdict(0, "Le déluge ne crée aucune copie.", {"copies": 0})
COUNTS = Verdict(True, "Ce sort compte pour le déluge : il donne 1 copie de plus.")
DOES_NOT_COUNT = Verdict(False, "Cette action ne compte pas pour le déluge.")


class StormSpell(CastTrigger):
    earlier = Number(
        "sorts-avant",
        "Sorts lancés avant lui ce tour-ci",
        "Combien de sorts ont été lancés avant lui ce tour-ci, par tous les joueurs, sorts contrecarrés compris ?",
        unit=("sort lancé avant lui", "sorts lancés avant lui"),
    )


@check(
    "magic/deluge-copies",
    "Combien de copies le déluge crée-t-il ?",
    entry="magic/deluge",
    facts=StormSpell,
    example={"sorts-avant": 4},
)
def storm_copies(spell: StormSpell, case: Case) -> Verdict:
    if not trigger_resolves(spell, "Le déluge", case, STORM_TRIGGER):
        return NO_COPY
    copies = spell.earlier
    case.step(
        f"Il crée 1 copie par sort lancé avant lui ce tour-ci, par n'importe qui et même contrecarré : ici, {copies}.",
        STORM,
    )
    if not copies:
        return NO_COPY
    return Verdict(copies, f"Le déluge crée {count(copies, 'copie')}, sans compter l'original.", {"copies": copies})


class StormPlay(Play):
    moment = Choice(
        "moment",
        "Moment",
        "Quand cela s'est-il passé, par rapport au sort avec le déluge ?",
        choices={
            "avant": "plus tôt dans le même tour",
            "apres": "en réponse ou plus tard",
            "tour-precedent": "à un tour précédent",
        },
        spellings={"apres": "reponse en-reponse"},
    )


@check(
    "magic/deluge-ce-qui-compte",
    "Cette action compte-t-elle pour le déluge ?",
    entry="magic/deluge",
    facts=StormPlay,
    example={"action": "sort", "par-un-adversaire": True, "moment": "avant"},
)
def counts_for_storm(play: StormPlay, case: Case) -> Verdict:
    if not is_a_cast(play, case, STORM):
        return DOES_NOT_COUNT
    case.step("Le déluge compte les sorts lancés avant lui pendant le même tour, et eux seuls.", STORM)
    if play.moment != "avant":
        return DOES_NOT_COUNT
    if play.by_opponent:
        case.step("Les sorts de tous les joueurs comptent.", STORM)
    if play.countered:
        case.step("Un sort contrecarré a tout de même été lancé.", STORM)
    return COUNTS


STATEMENTS = [
    statement(
        "magic/deluge-original-contrecarre",
        "Les copies du déluge sont-elles créées si le sort d'origine est contrecarré ?",
        True,
        "Les copies du déluge sont créées et se résolvent, même si le sort d'origine est contrecarré.",
        "Le déluge se déclenche au lancement : la capacité et ses copies sont indépendantes du sort.",
        STORM_TRIGGER,
    ),
    statement(
        "magic/deluge-nouvelles-cibles",
        "Les copies du déluge peuvent-elles avoir d'autres cibles ?",
        True,
        "Le joueur peut choisir de nouvelles cibles pour chaque copie du déluge.",
        "Chaque copie reprend les cibles de l'original, et le déluge permet de les changer, copie par copie.",
        STORM,
    ),
]
