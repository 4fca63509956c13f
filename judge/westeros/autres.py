"""The arrival of Autres, in Act III."""

from french.wording import count
from judge.engine import Ambiguity, Basis, Case, Cite, Number, Verdict, YesNo, check, statement
from judge.westeros.acts import InAct
from judge.westeros.deaths import HARSHER_TEST

ARRIVAL = Cite("westeros/arrivee-d-un-autre")
ARRIVAL_AS_READ = Cite("westeros/arrivee-d-un-autre", basis=Basis.INTERPRETATION)

CHAIN = Ambiguity(
    "O10",
    "westeros/arrivee-d-un-autre",
    "L'arrivée d'un Autre peut-elle en déclencher une deuxième ?",
    {"un-seul": "un Autre au plus par personnage entrant", "en-chaine": "un Autre peut en attirer un autre"},
)

PER_AUTRE = 3


def level(base: int, autres: int) -> int:
    """`base` counts the newcomers, and no Autre."""
    return base - PER_AUTRE * autres


def room_for_autres(base: int, autres: int, most_winter: int) -> int:
    """How many Autres it would take for the level to stop exceeding the markers."""
    return max(0, -((most_winter - level(base, autres)) // PER_AUTRE))


def act_has_autres(act: int, case: Case) -> bool:
    if act != 3:
        case.step("Les Autres n'arrivent qu'à l'Acte III.", ARRIVAL_AS_READ if act == 4 else ARRIVAL)
    return act == 3


def explained_room(base: int, autres: int, most_winter: int, case: Case) -> int:
    room, total = room_for_autres(base, autres, most_winter), level(base, autres)
    if autres:
        # The rejected reading has an Autre count 5 - 3.
        matters = room_for_autres(base + 5 * autres, autres, most_winter) and not room
        text = f"Chaque Autre présent compte pour 0 et retire 3 : {base} - {PER_AUTRE * autres} = {total}."
        case.step(text, ARRIVAL_AS_READ if matters else ARRIVAL)
    compared = f"{'dépasse' if room else 'ne dépasse pas'} les marqueurs Hiver du joueur qui en a le plus"
    case.step(f"La FOR non augmentée du Cœur ({total}) {compared} ({most_winter}).", ARRIVAL)
    return room


def arriving(room: int, newcomers: int, case: Case) -> int:
    if room and newcomers > 1:
        text = "Des personnages entrés ensemble comptent tous, puis font chacun leur test, à -3 par Autre arrivé."
        case.step(text, ARRIVAL_AS_READ)
    if room <= newcomers:
        return room
    if case.reading(CHAIN) == "un-seul":
        case.step("Chaque personnage entrant attire au plus 1 Autre.", ARRIVAL)
        return newcomers
    case.step("Chaque Autre est lui-même un nouveau personnage : on refait le test, avec 3 de moins.", ARRIVAL)
    return room


class Entry(InAct):
    base = Number(
        "force-de-base",
        "Force de base des Créatures, nouveau venu compris",
        "Quelle FOR les Créatures totalisent-elles, nouveau venu compris, sans aucun bonus et sans les Autres ?",
    )
    autres = Number(
        "autres", "Autres déjà présents", "Combien d'Autres sont déjà dans le Cœur ?", unit=("Autre", "Autres")
    )
    winter = Number("hiver", "Marqueurs Hiver du joueur", "Combien de marqueurs Hiver le joueur a-t-il ?")
    rival_winter = Number(
        "hiver-adversaire",
        "Marqueurs Hiver de l'adversaire",
        "Combien de marqueurs Hiver a celui de ses adversaires qui en a le plus ?",
    )
    at_setup = YesNo("mise-en-place", "C'est une carte de mise en place", assume=False)


def _room(entry: Entry, case: Case) -> int:
    if not act_has_autres(entry.act, case):
        return 0
    if entry.at_setup:
        case.step("Une carte de mise en place n'appartient à aucun joueur, et n'attire pas d'Autre.", ARRIVAL_AS_READ)
        return 0
    return explained_room(entry.base, entry.autres, max(entry.winter, entry.rival_winter), case)


NONE_COMES = "Aucun Autre n'arrive."
TOP_CARD = "Un Autre est la première carte du deck du propriétaire du nouveau venu, posée face cachée."
_EXAMPLE = {"acte": 3, "force-de-base": 5, "autres": 0, "hiver": 4, "hiver-adversaire": 3}


@check(
    "westeros/arrivee-d-un-autre",
    "Un Autre arrive-t-il quand un personnage entre dans le Cœur ?",
    entry="westeros/arrivee-d-un-autre",
    facts=Entry,
    example=_EXAMPLE,
)
def autre_arrives(entry: Entry, case: Case) -> Verdict:
    if not (room := _room(entry, case)):
        return Verdict(False, NONE_COMES)
    case.step(TOP_CARD, ARRIVAL)
    return Verdict(True, f"{'Un Autre' if room == 1 else 'Au moins un Autre'} arrive dans le Cœur.")


class Entries(Entry):
    newcomers = Number("entrants", "Personnages qui entrent ensemble", least=1, assume=1)


@check(
    "westeros/nombre-d-autres",
    "Combien d'Autres arrivent dans le Cœur ?",
    entry="westeros/arrivee-d-un-autre",
    facts=Entries,
    example=_EXAMPLE,
)
def autre_count(entry: Entries, case: Case) -> Verdict:
    if not (room := _room(entry, case)):
        return Verdict(0, NONE_COMES)
    number = arriving(room, entry.newcomers, case)
    case.step(TOP_CARD, ARRIVAL)
    return Verdict(number, f"Le Cœur reçoit {count(number, 'Autre')}.")


STATEMENTS = [
    statement(
        "westeros/autres-et-test-de-mort",
        "La FOR des Autres compte-t-elle pour savoir si un personnage tué rejoint le Cœur ?",
        False,
        "La FOR des Autres ne compte pas pour savoir si un personnage tué rejoint le Cœur.",
        "Seules les Créatures qui ne sont pas des Autres entrent dans le seuil.",
        HARSHER_TEST[3],
    ),
    statement(
        "westeros/marqueurs-contre-un-autre",
        "Additionne-t-on les marqueurs Hiver des joueurs pour l'arrivée d'un Autre ?",
        False,
        "On n'additionne pas les marqueurs Hiver des joueurs.",
        "Seuls comptent ceux du joueur qui en a le plus.",
        ARRIVAL,
    ),
]
