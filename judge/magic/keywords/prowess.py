"""Prowess."""

from french.wording import count
from judge.engine import Case, Choice, Cite, Facts, Number, Verdict, YesNo, check, statement
from judge.magic.keywords.casting import Play, is_a_cast

PROWESS = Cite("magic/prouesse", ("702.108a",))
EACH_INSTANCE = Cite("magic/prouesse", ("702.108b",))
ON_CAST = Cite("magic/prouesse", ("702.108a", "601.2i"))

TRIGGERS = Verdict(True, "La prouesse se déclenche : la créature gagnera +1/+1 jusqu'à la fin du tour.")
DOES_NOT_TRIGGER = Verdict(False, "La prouesse ne se déclenche pas.")

_CREATURE_SPELLS = {
    "creature": "créature",
    "creature-artefact": "créature-artefact",
    "creature-enchantement": "créature-enchantement",
}


class ProwessPlay(Play):
    type = Choice(
        "type",
        "Type du sort",
        "Quel est le type du sort lancé ?",
        choices={
            "ephemere": "éphémère",
            "rituel": "rituel",
            "artefact": "artefact",
            "enchantement": "enchantement",
            "planeswalker": "planeswalker",
            "bataille": "bataille",
        }
        | _CREATURE_SPELLS,
        spellings={"ephemere": "instant", "rituel": "sorcery", "artefact": "equipement", "enchantement": "aura"},
    )
    present = YesNo(
        "deja-en-jeu",
        "La créature était déjà sur le champ de bataille",
        "La créature avec la prouesse était-elle sur le champ de bataille quand le sort a été lancé ?",
        assume=True,
    )


@check(
    "magic/prouesse-declenchement",
    "La prouesse se déclenche-t-elle ?",
    entry="magic/prouesse",
    facts=ProwessPlay,
    example={"action": "sort", "contrecarre": True, "type": "artefact"},
)
def prowess_triggers(play: ProwessPlay, case: Case) -> Verdict:
    if play.by_opponent:
        case.step("Seuls comptent les sorts que lance le contrôleur de la créature.", PROWESS)
        return DOES_NOT_TRIGGER
    if not play.present:
        case.step("La créature doit être sur le champ de bataille au moment où le sort est lancé.", ON_CAST)
        return DOES_NOT_TRIGGER
    # A creature settles it, whatever was done with it.
    known_creature = ProwessPlay.type.is_given(play) and play.type in _CREATURE_SPELLS
    if not known_creature and not is_a_cast(play, case, PROWESS):
        return DOES_NOT_TRIGGER
    if play.type in _CREATURE_SPELLS:
        case.step("Un sort de créature ne compte pas, même s'il a aussi un autre type.", PROWESS)
        return DOES_NOT_TRIGGER
    case.step("Tout sort non-créature déclenche la prouesse dès qu'il est lancé.", ON_CAST)
    if play.countered:
        case.step("Que ce sort soit ensuite contrecarré n'y change rien.", ON_CAST)
    return TRIGGERS


class ProwessTurn(Facts):
    spells = Number(
        "sorts",
        "Sorts non-créature lancés",
        "Combien de sorts non-créature son contrôleur a-t-il lancés ce tour-ci, depuis qu'il a cette créature ?",
        unit=("sort non-créature", "sorts non-créature"),
    )
    instances = Number("prouesses", "Nombre de prouesses", "Combien de fois a-t-elle la prouesse ?", least=1, assume=1)


@check(
    "magic/prouesse-bonus",
    "Quel bonus la prouesse donne-t-elle ce tour-ci ?",
    entry="magic/prouesse",
    facts=ProwessTurn,
    example={"sorts": 2},
)
def prowess_bonus(turn: ProwessTurn, case: Case) -> Verdict:
    case.step(f"Chaque sort non-créature lancé donne +1/+1, même contrecarré : ici, {turn.spells}.", ON_CAST)
    if not turn.spells:
        return Verdict(0, "La prouesse ne donne aucun bonus.")
    bonus = turn.spells * turn.instances
    if turn.instances > 1:
        product = f"{count(turn.spells, 'sort')} × {turn.instances} prouesses = {bonus}"
        case.step(f"Chaque prouesse se déclenche séparément : {product}.", EACH_INSTANCE)
    return Verdict(bonus, f"La prouesse donne +{bonus}/+{bonus} à la créature jusqu'à la fin du tour.")


STATEMENTS = [
    statement(
        "magic/prouesse-avant-le-sort",
        "Le bonus de la prouesse arrive-t-il avant que le sort se résolve ?",
        True,
        "La prouesse se résout avant le sort qui l'a déclenchée.",
        "Déclenchée au lancement, elle va sur la pile au-dessus du sort ; on peut y répondre avant le bonus.",
        ON_CAST,
    ),
]
