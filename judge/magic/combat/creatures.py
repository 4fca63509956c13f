"""What can be said of a creature in combat."""

from collections.abc import Mapping

from french.wording import count
from judge.engine import LARGEST, Choice, Facts, Impossible, Number, Place, Several, Written, YesNo
from judge.engine.lazy import lazy
from judge.magic.colours import COLOURS, QUALITIES, SPELLINGS
from judge.magic.combat.shorthand import read_creature
from judge.magic.permanents.size import POWER, TOUGHNESS, read_modifiers


def _keyword(name: str, label: str, having: str) -> YesNo:
    lacking = "non" if having.startswith("est") else "sans"
    return YesNo(name, label, f"Cette créature {having} ?", assume=False).usually(f"{lacking} {label.lower()}")


class Creature(Facts):
    shorthand = "3/3 vol lien de vie"

    base_power = Number("force", "Force", "Quelle est sa force ?", least=-LARGEST)
    base_toughness = Number("endurance", "Endurance", "Quelle est son endurance ?")
    damage = Number(
        "blessures", "Blessures déjà subies", "Combien de blessures a-t-elle déjà subies ?", assume=0
    ).usually("indemne")
    counters = Number(
        "marqueurs",
        "Marqueurs +1/+1",
        "Combien a-t-elle de marqueurs +1/+1, moins ses marqueurs -1/-1 ?",
        least=-LARGEST,
        assume=0,
    ).usually("sans marqueur")
    modifier = Written(
        "bonus", "Bonus et malus", "Quels bonus a-t-elle ?", read=read_modifiers, example="+2/+0", assume="aucun"
    ).usually("sans bonus")
    colours = Several(
        "couleurs", "Couleurs", "Quelles sont ses couleurs ?", choices=COLOURS, spellings=SPELLINGS, seldom=True
    )
    protection = Several(
        "protection",
        "Protection",
        "Contre quoi a-t-elle la protection ?",
        choices=QUALITIES,
        spellings=SPELLINGS,
        assume=[],
    ).usually("sans protection")
    toxic = Number("toxique", "Toxique", "Quelle est sa valeur de toxique ?", assume=0).usually("sans toxique")
    flying = _keyword("vol", "Vol", "a-t-elle le vol")
    reach = _keyword("portee", "Portée", "a-t-elle la portée")
    trample = _keyword("pietinement", "Piétinement", "a-t-elle le piétinement")
    deathtouch = _keyword("contact-mortel", "Contact mortel", "a-t-elle le contact mortel")
    first_strike = _keyword("initiative", "Initiative", "a-t-elle l'initiative")
    double_strike = _keyword("double-initiative", "Double initiative", "a-t-elle la double initiative")
    lifelink = _keyword("lien-de-vie", "Lien de vie", "a-t-elle le lien de vie")
    indestructible = _keyword("indestructible", "Indestructible", "est-elle indestructible")
    infect = _keyword("infection", "Infection", "a-t-elle l'infection")
    menace = _keyword("menace", "Menace", "a-t-elle la menace")
    unblockable = _keyword("imblocable", "Imblocable", "est-elle imblocable")
    artifact = _keyword("artefact", "Artefact", "est-elle un artefact")
    # Players mention these, though they change nothing once a creature is in combat.
    defender = _keyword("defenseur", "Défenseur", "a-t-elle le défenseur")
    shroud = _keyword("linceul", "Linceul", "a-t-elle le linceul")
    ward = _keyword("parade", "Parade", "a-t-elle la parade")
    flash = _keyword("flash", "Flash", "a-t-elle le flash")
    token = _keyword("jeton", "Jeton", "est-elle un jeton")
    vigilance = _keyword("vigilance", "Vigilance", "a-t-elle la vigilance")
    haste = _keyword("celerite", "Célérité", "a-t-elle la célérité")
    hexproof = _keyword("defense-talismanique", "Défense talismanique", "a-t-elle la défense talismanique")

    @classmethod
    def from_text(cls, text: str, place: Place) -> Mapping[str, object]:
        return read_creature(text, cls.declared)

    @lazy
    def power(self) -> int:
        return self.base_power + self.counters + self.modifier.total(POWER)

    @lazy
    def toughness(self) -> int:
        toughness = self.base_toughness + self.counters + self.modifier.total(TOUGHNESS)
        if toughness <= 0:
            raise self._already_dead(f"une endurance de {toughness}")
        if self.damage >= toughness and not self.indestructible:
            raise self._already_dead(f"{count(self.damage, 'blessure')} pour une endurance de {toughness}")
        return toughness

    @property
    def strikes_first(self) -> bool:
        return self.first_strike or self.double_strike

    @property
    def strikes_last(self) -> bool:
        return self.double_strike or not self.first_strike

    @property
    def is_altered(self) -> bool:
        """Whether the players said anything that makes its power and toughness differ from the printed ones."""
        return Creature.counters.is_given(self) or Creature.modifier.is_given(self)

    def is_protected_from(self, source: "Creature") -> bool:
        qualities = self.protection
        if qualities & {"tout", "creatures"} or ("artefacts" in qualities and source.artifact):
            return True
        return bool(qualities & COLOURS.keys()) and bool(qualities & source.colours)

    def shrugs_off(self, source: "Creature") -> bool:
        """Whether no amount of damage from that source could kill it."""
        return (self.indestructible and not source.infect) or self.is_protected_from(source)

    def refuse_if_dead(self) -> None:
        """Facts that describe a dead creature are wrong even if the question would not have read them."""
        suspect = self.is_altered or Creature.damage.is_given(self) or self.given.get("endurance") == 0
        if suspect and Creature.base_toughness.is_given(self):
            _ = self.toughness

    def _already_dead(self, why: str) -> Impossible:
        return Impossible(f"{self.place.owner} : avec {why}, cette créature serait déjà morte avant les blessures.")


class Attacker(Creature):
    shorthand = "5/5 piétinement contact mortel"

    target = Choice(
        "attaque",
        "Attaque",
        "Qui ou quoi attaque-t-elle ?",
        choices={"joueur": "le joueur", "planeswalker": "un planeswalker", "bataille": "une bataille"},
        assume="joueur",
    ).usually("attaque le joueur")
    was_blocked = YesNo(
        "bloque", "Bloqué par une créature disparue", "Un de ses bloqueurs a-t-il quitté le combat ?", assume=False
    ).usually("sans bloqueur disparu")
    unblocked = YesNo("non-bloque", "Annoncé non bloqué", "A-t-on dit que rien ne la bloque ?", assume=False)
    commander = _keyword("commandant", "Commandant", "est-elle un commandant, dans une partie de Commander")
    commander_damage = Number(
        "blessures-de-commandant",
        "Blessures de commandant déjà infligées",
        "Combien de blessures de combat ce commandant a-t-il déjà infligées à ce joueur ?",
        most=20,
        seldom=True,
    )


class Blocker(Creature):
    shorthand = "0/4 indestructible"

    tapped = YesNo("engagee", "Engagé avant de bloquer", "Était-elle engagée avant de bloquer ?", assume=False).usually(
        "dégagé"
    )
    tapped_later = YesNo("engagee-ensuite", "Engagé après le blocage", "A-t-elle été engagée ensuite ?", assume=False)
