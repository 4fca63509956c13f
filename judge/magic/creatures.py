"""A creature in combat, and the shorthand that players write for one: "5/5 piétinement contact mortel"."""

import re
from collections.abc import Mapping

from french.errors import ArbitreError
from french.tokens import fold
from french.wording import listing, quoted
from judge.engine import Facts, Number, YesNo
from judge.engine.facts import Place
from judge.engine.kinds import LARGEST

# Longer names first: "double initiative" is not "initiative".
_KEYWORDS = {
    "double-initiative": "double[ -]initiative|double[ -]init|double[ -]strike",
    "initiative": "initiative|init|first[ -]strike",
    "contact-mortel": "contact[ -]mortel|touche[ -]mortelle|deathtouch",
    "pietinement": "pietinement|pietine|trample",
    "indestructible": "indestructible",
}
_STATS = re.compile(r"(-?[0-9]+|\?) ?/ ?(-?[0-9]+|\?)")
_DAMAGE = re.compile(r"\b([0-9]+) (?:blessures?|degats?)(?: marquee?s?)?\b")
_PROTECTION = re.compile(r"\b(?:protection(?: contre)?|pro)(?: (?:le )?(?:blanc|bleu|noir|rouge|vert))?\b")
_FILLER = re.compile(r"\b(?:avec|et|le|la|l')\b|[,;]")


class Creature(Facts):
    power = Number("force", "Force", "Quelle est sa force ?", least=-LARGEST)
    toughness = Number("endurance", "Endurance", "Quelle est son endurance ?", least=1)
    damage = Number("blessures", "Blessures déjà subies", "Combien de blessures a-t-il déjà subies ?", assume=0)
    trample = YesNo("pietinement", "Piétinement", "A-t-il le piétinement ?", assume=False)
    deathtouch = YesNo("contact-mortel", "Contact mortel", "A-t-il le contact mortel ?", assume=False)
    first_strike = YesNo("initiative", "Initiative", "A-t-il l'initiative ?", assume=False)
    double_strike = YesNo("double-initiative", "Double initiative", "A-t-il la double initiative ?", assume=False)
    indestructible = YesNo("indestructible", "Indestructible", "Est-il indestructible ?", assume=False)

    @property
    def strikes_first(self) -> bool:
        return self.first_strike or self.double_strike

    @classmethod
    def from_text(cls, text: str, place: Place) -> Mapping[str, object]:
        """Every word must be understood: one that is skipped could be the one that decides."""
        rest = " ".join(fold(text).split())
        stats = _STATS.match(rest) if len(rest) <= 2000 else None
        if not stats:
            raise place.error(f"une force et une endurance, comme « {cls.shorthand} »", text)
        facts: dict[str, object] = {"force": stats[1], "endurance": stats[2]}
        rest = rest[stats.end() :]
        if damage := _DAMAGE.search(rest):
            facts["blessures"], rest = damage[1], rest.replace(damage[0], " ", 1)
        for name, spellings in _KEYWORDS.items():
            if keyword := re.search(rf"\b(sans )?(?:{spellings})\b", rest):
                facts[name], rest = not keyword[1], rest.replace(keyword[0], " ", 1)
        if "blessures-prevenues" in cls.declared and _PROTECTION.search(rest):
            # Whether it works against this attacker is not written here. The rule asks if that decides.
            facts["blessures-prevenues"], rest = None, _PROTECTION.sub(" ", rest)
        if unread := " ".join(_FILLER.sub(" ", rest).split()):
            known = listing(cls.declared[name].label.lower() for name in _KEYWORDS)
            raise ArbitreError(
                f"Dans {quoted(text)}, je ne sais pas lire {quoted(unread)}. Écrivez la force et l'endurance actuelles "
                f"d'une seule créature, ses blessures (« 2 blessures »), et ses capacités parmi : {known}."
            )
        return facts
