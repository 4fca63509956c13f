"""When a spell may be cast, and a land played."""

from french.wording import count
from judge.engine import Case, Choice, Cite, Facts, Number, Verdict, YesNo, check, statement
from judge.magic.timing.moment import PRIORITY, Moment, instant_timing, sorcery_timing

INSTANT = Cite("magic/ephemeres", ("117.1a", "304.1"))
FLASH = Cite("magic/flash", ("702.8a",))
MAIN_PHASE = Cite("magic/phases-principales", ("117.1a", "505.6a"))
LAND_TIMING = Cite("magic/terrains", ("305.1", "305.3"))
LAND_LIMIT = Cite("magic/terrains", ("305.2", "305.2a"))
LAND_PUT = Cite("magic/terrains", ("305.4",))

SPELL_TYPES = {
    "ephemere": "éphémère",
    "rituel": "rituel",
    "creature": "créature",
    "artefact": "artefact",
    "enchantement": "enchantement",
    "planeswalker": "planeswalker",
    "bataille": "bataille",
}
TYPE_SPELLINGS = {
    "ephemere": "instant",
    "rituel": "sorcery",
    "artefact": "artifact equipement vehicule",
    "enchantement": "aura saga",
    "planeswalker": "arpenteur",
    "bataille": "siege",
}


class Casting(Moment):
    kind = Choice("type", "Type du sort", "Quel est le type du sort ?", choices=SPELL_TYPES, spellings=TYPE_SPELLINGS)
    flash = YesNo("flash", "Le sort a le flash", "Le sort a-t-il le flash ?", assume=False)
    by_effect = YesNo(
        "par-effet",
        "Un effet en cours de résolution le fait lancer",
        "Un sort ou une capacité qui se résout (cascade…) dit-il de le lancer sur-le-champ ?",
        assume=False,
    )


@check(
    "magic/moment-du-sort",
    "Peut-on lancer ce sort maintenant ?",
    entry="magic/lancer-un-sort",
    facts=Casting,
    example={"son-tour": True, "etape": "combat", "type": "rituel"},
)
def can_cast(spell: Casting, case: Case) -> Verdict:
    if spell.by_effect:
        case.step("Un sort qu'un effet fait lancer pendant sa résolution n'attend pas son moment habituel.", PRIORITY)
        allowed = True
    elif spell.flash:
        case.step("Un sort avec le flash se lance dès que le joueur a la priorité, quel que soit le tour.", FLASH)
        allowed = instant_timing(spell, case)
    elif spell.kind == "ephemere":
        case.step("Un éphémère se lance dès que le joueur a la priorité, quel que soit le tour.", INSTANT)
        allowed = instant_timing(spell, case)
    else:
        case.step("Sans le flash, un joueur ne lance ce sort qu'à sa phase principale, pile vide.", MAIN_PHASE)
        allowed = sorcery_timing(spell, case, MAIN_PHASE)
    return Verdict(allowed, f"Le joueur {'peut' if allowed else 'ne peut pas'} lancer ce sort à ce moment.")


class Lands(Facts):
    played = Number(
        "terrains-joues",
        "Terrains déjà joués ce tour-ci",
        "Combien de terrains a-t-il déjà joués ce tour-ci, sans compter ceux qu'un effet a mis en jeu ?",
        unit=("terrain déjà joué", "terrains déjà joués"),
    )
    extra = Number(
        "terrains-supplementaires",
        "Terrains supplémentaires permis",
        "Combien de terrains supplémentaires des effets lui permettent-ils de jouer ?",
        assume=0,
        unit=("terrain supplémentaire permis", "terrains supplémentaires permis"),
    )
    put = Number(
        "terrains-par-effet",
        "Autres terrains, mis en jeu par un effet",
        "Combien d'autres terrains un effet a-t-il mis sur le champ de bataille ?",
        assume=0,
    )


class LandPlay(Lands, Moment):
    pass


def plays_left(lands: Lands, case: Case) -> int:
    allowed = 1 + lands.extra
    done = f"en a déjà joué {lands.played}" if lands.played else "n'en a pas encore joué"
    case.step(f"Le joueur a droit à {count(allowed, 'terrain')} pour tout son tour, et il {done}.", LAND_LIMIT)
    if lands.put:
        case.step("Un terrain qu'un effet met sur le champ de bataille n'est pas joué : il ne compte pas.", LAND_PUT)
    return max(0, allowed - lands.played)


@check(
    "magic/jouer-un-terrain",
    "Peut-on jouer un terrain maintenant ?",
    entry="magic/terrains",
    facts=LandPlay,
    example={"son-tour": True, "etape": "principale", "pile-vide": True, "terrains-joues": 0},
)
def can_play_land(play: LandPlay, case: Case) -> Verdict:
    case.step("Un joueur ne joue de terrain qu'à l'une de ses phases principales, pile vide.", LAND_TIMING)
    # The count is an open number: it comes first if it is known, and is asked last if it is not.
    if Lands.played.is_given(play):
        allowed = plays_left(play, case) > 0 and sorcery_timing(play, case, LAND_TIMING)
    else:
        allowed = sorcery_timing(play, case, LAND_TIMING) and plays_left(play, case) > 0
    text = "peut jouer un terrain" if allowed else "ne peut pas jouer de terrain"
    return Verdict(allowed, f"Le joueur {text} à ce moment.")


@check(
    "magic/terrains-par-tour",
    "Combien de terrains peut-on encore jouer pendant son tour ?",
    entry="magic/terrains",
    facts=Lands,
    example={"terrains-joues": 1, "terrains-supplementaires": 1},
)
def lands_left(lands: Lands, case: Case) -> Verdict:
    left = plays_left(lands, case)
    text = f"peut encore jouer {count(left, 'terrain')}" if left else "ne peut plus jouer de terrain"
    return Verdict(left, f"Le joueur {text} ce tour-ci.")


STATEMENTS = [
    statement(
        "magic/sorts-par-tour",
        "Le nombre de sorts par tour est-il limité ?",
        False,
        "Un joueur peut lancer autant de sorts par tour qu'il peut en payer.",
        "Les règles fixent le moment où un sort se lance, pas le nombre de sorts.",
        Cite("magic/lancer-un-sort", ("117.1a",)),
    ),
    statement(
        "magic/interrompre-un-lancement",
        "Peut-on répondre à un sort avant que son lanceur ait fini de le payer ?",
        False,
        "Personne ne peut répondre entre l'annonce d'un sort et son paiement.",
        "Choix, cibles et paiement s'enchaînent ; la priorité n'est rendue qu'une fois le sort lancé.",
        Cite("magic/lancer-un-sort", ("601.2", "601.2i")),
    ),
    statement(
        "magic/changer-ses-choix",
        "Peut-on changer le mode ou la répartition d'un sort après une réponse ?",
        False,
        "Le mode d'un sort et la répartition entre ses cibles ne changent plus une fois qu'il est lancé.",
        "Ces choix s'annoncent pendant le lancement, avant toute réponse.",
        Cite("magic/lancer-un-sort", ("601.2b", "601.2d")),
    ),
    statement(
        "magic/terrain-et-sort",
        "Jouer un terrain compte-t-il comme lancer un sort ?",
        False,
        "Un terrain n'est pas un sort : il se joue, il ne se lance pas.",
        "Jouer un terrain est une action spéciale, qui ne passe pas par la pile.",
        Cite("magic/terrains", ("305.1", "116.2a")),
    ),
    statement(
        "magic/terrain-mis-en-jeu",
        "Un effet peut-il mettre un terrain en jeu quand celui du tour est déjà joué ?",
        True,
        "Un effet peut mettre un terrain sur le champ de bataille même si celui du tour est déjà joué.",
        "Mettre un terrain sur le champ de bataille n'est pas le jouer, et ne compte pas dans la limite.",
        LAND_TIMING._replace(rules=("305.4",)),
    ),
]
