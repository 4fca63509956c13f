"""Having the same keyword twice."""

from judge.engine import Case, Choice, Cite, Facts, Verdict, check

INSTANCES = Cite("magic/mots-cles", ("113.2c",))

_REDUNDANT = {
    "vol": "vol",
    "portee": "portée",
    "pietinement": "piétinement",
    "celerite": "célérité",
    "vigilance": "vigilance",
    "menace": "menace",
    "initiative": "initiative",
    "double-initiative": "double initiative",
    "contact-mortel": "contact mortel",
    "lien-de-vie": "lien de vie",
    "defenseur": "défenseur",
    "indestructible": "indestructible",
    "defense-talismanique": "défense talismanique",
    "linceul": "linceul",
    "flash": "flash",
    "infection": "infection",
    "convocation": "convocation",
    "dephasage": "déphasage",
}
_TRIGGERED = {"parade": "parade", "prouesse": "prouesse", "deluge": "déluge", "cascade": "cascade"}


class Doubled(Facts):
    keyword = Choice(
        "mot-cle",
        "Mot-clé",
        "Quel mot-clé la carte a-t-elle deux fois ?",
        choices=_REDUNDANT | _TRIGGERED | {"toxique": "toxique"},
        spellings={"lien-de-vie": "lifelink", "parade": "ward", "prouesse": "prowess", "deluge": "storm"},
    )


@check(
    "magic/mot-cle-en-double",
    "Avoir deux fois le même mot-clé double-t-il son effet ?",
    entry="magic/mots-cles",
    facts=Doubled,
    example={"mot-cle": "prouesse"},
)
def instances_add_up(card: Doubled, case: Case) -> Verdict:
    if card.keyword in _REDUNDANT:
        case.step("Les règles de ce mot-clé rendent ses exemplaires redondants.", INSTANCES)
        return Verdict(False, f"Avoir deux fois « {_REDUNDANT[card.keyword]} » n'apporte rien de plus.")
    if card.keyword in _TRIGGERED:
        case.step("C'est une capacité déclenchée : chaque exemplaire se déclenche séparément.", INSTANCES)
    else:
        case.step("Les valeurs de toxique d'une créature s'additionnent.", Cite("magic/toxique", ("702.164b",)))
    return Verdict(True, f"Les deux exemplaires de « {Doubled.keyword.word(card.keyword)} » se cumulent.")
