"""Crew, and Vehicles."""

import re
from collections.abc import Mapping

from judge.engine import LARGEST, Case, Choice, Cite, Facts, Many, Number, Place, Verdict, YesNo, check, statement

CREW = Cite("magic/pilotage", ("702.122a",))
VEHICLE = Cite("magic/pilotage", ("301.7", "301.7a"))
SICKNESS = Cite("magic/pilotage", ("302.6",))
ATTACKING = Cite("magic/attaquer", ("508.1a",))
BLOCKING = Cite("magic/bloquer", ("509.1a",))

CANNOT_ATTACK = Verdict(False, "Le véhicule ne peut pas attaquer.")
CANNOT_BLOCK = Verdict(False, "Le véhicule ne peut pas bloquer.")


class Pilot(Facts):
    shorthand = "2/2, engagée"

    power = Number("force", "Force", "Quelle est sa force ?", least=-LARGEST)
    tapped = YesNo("engagee", "Déjà engagée", "Est-elle déjà engagée ?", assume=False)
    sick = YesNo("mal-d-invocation", "Mal d'invocation", "A-t-elle le mal d'invocation ?", assume=False)

    @classmethod
    def from_text(cls, text: str, place: Place) -> Mapping[str, object]:
        """Players name a creature by both its numbers; only the first one crews."""
        stats = re.match(r"\s*(-?[0-9]+|\?) ?/ ?(?:[0-9]+|\?)(?:[ ,]+|$)", text)
        if stats:
            text = f"{stats[1]}, {text[stats.end() :]}".rstrip(", ")
        return super().from_text(text, place)


class Crewing(Facts):
    needed = Number("pilotage", "Pilotage", "Quel nombre suit le mot « pilotage » sur le véhicule ?")
    pilots = Many(
        "pilotes",
        "Pilotes",
        "Quelles autres créatures le joueur peut-il engager, et quelle est leur force ?",
        item=("pilote", "Pilote"),
        of=Pilot,
        most=50,
    )


@check(
    "magic/pilotage-suffisant",
    "Ces créatures peuvent-elles piloter le véhicule ?",
    entry="magic/pilotage",
    facts=Crewing,
    example={"pilotage": 3, "pilotes": [{"force": 1}, {"force": 2, "mal-d-invocation": True}]},
)
def can_crew(crew: Crewing, case: Case) -> Verdict:
    case.step(f"Il faut engager des créatures dégagées dont les forces totalisent au moins {crew.needed}.", CREW)
    untapped = [pilot for pilot in crew.pilots if not pilot.tapped]
    if len(untapped) < len(crew.pilots):
        case.step("Une créature déjà engagée ne peut pas piloter.", CREW)
    if any(Pilot.sick.is_given(pilot) and pilot.sick for pilot in untapped):
        case.step("Le mal d'invocation n'empêche pas de piloter : ce coût n'a pas le symbole {T}.", SICKNESS)
    total = 0
    # Known powers first: if they are enough, the others are never asked.
    for pilot in sorted(untapped, key=Pilot.power.is_given, reverse=True):
        if total < crew.needed:
            total += max(0, pilot.power)  # The player leaves out a creature whose power is negative.
    if total < crew.needed:
        case.step(f"Le joueur réunit au plus une force de {total}.", CREW)
        return Verdict(False, "Ces créatures ne suffisent pas à piloter le véhicule.")
    case.step(f"Le joueur peut réunir une force de {total}.", CREW)
    return Verdict(True, "Le joueur peut piloter le véhicule, qui devient une créature jusqu'à la fin du tour.")


class Vehicle(Facts):
    crewed = Choice(
        "pilote",
        "Véhicule piloté",
        "Quand le véhicule est-il piloté, ou animé par un autre effet ?",
        choices={
            "avant-attaquants": "ce tour-ci, avant la déclaration des attaquants",
            "avant-bloqueurs": "entre la déclaration des attaquants et celle des bloqueurs",
            "apres-bloqueurs": "après la déclaration des bloqueurs",
            "non": "pas ce tour-ci",
        },
        spellings={"non": "jamais tour-precedent"},
    )
    tapped = YesNo("engage", "Véhicule engagé", "Le véhicule est-il engagé ?", assume=False)
    new = YesNo("arrive-ce-tour", "Arrivé ce tour-ci", "Le véhicule est-il arrivé sous son contrôle ce tour-ci ?")


class AttackingVehicle(Vehicle):
    haste = YesNo("celerite", "Le véhicule a la célérité", "Le véhicule lui-même a-t-il la célérité ?", assume=False)


@check(
    "magic/vehicule-attaquer",
    "Le véhicule peut-il attaquer ?",
    entry="magic/pilotage",
    facts=AttackingVehicle,
    example={"pilote": "avant-attaquants", "arrive-ce-tour": True},
)
def vehicle_attacks(vehicle: AttackingVehicle, case: Case) -> Verdict:
    if vehicle.tapped:
        case.step("Un véhicule engagé n'attaque pas, et le piloter ne le dégage pas.", ATTACKING, CREW)
        return CANNOT_ATTACK
    if not vehicle.haste and vehicle.new:
        case.step("Devenu créature, un véhicule arrivé ce tour-ci a le mal d'invocation.", SICKNESS)
        return CANNOT_ATTACK
    case.step("Seule une créature attaque : il faut piloter ce tour-ci, avant de déclarer l'attaque.", ATTACKING, CREW)
    return Verdict(True, "Le véhicule peut attaquer.") if vehicle.crewed == "avant-attaquants" else CANNOT_ATTACK


@check(
    "magic/vehicule-bloquer",
    "Le véhicule peut-il bloquer ?",
    entry="magic/pilotage",
    facts=Vehicle,
    example={"pilote": "avant-bloqueurs"},
)
def vehicle_blocks(vehicle: Vehicle, case: Case) -> Verdict:
    if vehicle.tapped:
        case.step("Un véhicule engagé ne bloque pas, et le piloter ne le dégage pas.", BLOCKING, CREW)
        return CANNOT_BLOCK
    case.step("Seule une créature bloque : il faut piloter ce tour-ci, avant de déclarer les blocages.", BLOCKING, CREW)
    if vehicle.crewed not in ("avant-attaquants", "avant-bloqueurs"):
        return CANNOT_BLOCK
    if Vehicle.new.is_given(vehicle) and vehicle.new:
        case.step("Le mal d'invocation n'empêche pas de bloquer.", SICKNESS)
    return Verdict(True, "Le véhicule peut bloquer.")


STATEMENTS = [
    statement(
        "magic/pilotage-pilote-tue",
        "Tuer le pilote arrête-t-il le véhicule ?",
        False,
        "Une fois le pilotage activé, tuer un pilote ne change rien au véhicule.",
        "Engager les pilotes n'est qu'un coût : le véhicule sera une créature jusqu'à la fin du tour.",
        CREW,
    ),
    statement(
        "magic/pilotage-capacites",
        "Le véhicule reçoit-il la force ou les capacités de ses pilotes ?",
        False,
        "Le véhicule ne reçoit ni la force ni les capacités de ses pilotes.",
        "Devenu créature, il a sa force et son endurance imprimées, et ses propres capacités.",
        Cite("magic/pilotage", ("301.7b", "702.122a")),
    ),
    statement(
        "magic/vehicule-non-pilote",
        "Un véhicule non piloté est-il une créature ?",
        False,
        "Un véhicule que rien n'anime n'est pas une créature : les effets sur les créatures l'ignorent.",
        "C'est un artefact, qui n'a sa force et son endurance qu'une fois devenu créature.",
        VEHICLE,
    ),
]
