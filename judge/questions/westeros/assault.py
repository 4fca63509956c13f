"""Who wins when the players attack the Cœur."""

from typing import Any

from judge.questions.shared import terms
from judge.questions.westeros import horde
from judge.questions.westeros.reading import Reading, known, stated, summed
from judge.questions.westeros.table import GENERAL, SETTING
from judge.reader import UNSAID, HowMany, Is, Parse, What

_OWN = "force#:-coeur:-soutien:-lui:-chacun"


def _forces(parse: Parse) -> dict[str, Any]:
    defence = horde.strength_in_challenge(parse)
    parse.take("que > nombre* >> incliner|marquee")
    support = summed(parse, "force#:soutien|lui")
    if support is UNSAID and parse.find("soutien|soutenir") and not parse.find("force total, force:liste"):
        support = None
    own = terms(parse, _OWN)
    if len(own) > 1 and not all("liste" in term.flags for term in own):
        parse.refuse()
    attack = summed(parse, _OWN)
    return known(attaque=attack, force_du_coeur=defence) | ({} if support is UNSAID else {"soutien": support})


def _needed(parse: Parse) -> dict[str, Any]:
    attacks, defends = bool(parse.find("gagner|battre:assaut")), bool(parse.find("gagner|battre:siege"))
    if attacks == defends:
        parse.refuse()
    role, heart = "attaque" if attacks else "defend", horde.strength_in_challenge(parse)
    committed = summed(parse, _OWN + ":-question")
    if committed is not UNSAID and not parse.find("soutien|soutenir|manquer|ajouter|encore|supplementaire:question"):
        parse.refuse()
    return known(role=role, force_du_coeur=heart, force_engagee=committed)


def _garrison(parse: Parse) -> dict[str, Any]:
    wholes = terms(parse, "creature#:-question")
    parse.take("nombre* incliner|redresser|debout|marquee|repousse?" if len(wholes) == 1 else "")
    is_added_to = parse.find("creature >> et > nombre")
    return parse.refuse() if is_added_to else known(nombre_de_creatures=stated(parse, "creature#:-question"))


READINGS = [
    Reading(
        "battre-le-coeur",
        Is(
            "gagner|battre:assaut:-coeur, gagner|battre:assaut:herite, peut|passer|suffire:assaut, victoire:assaut:moi",
            opposite="perdre|rater:assaut:-coeur:-gain",
        ),
        Is("perdre:assaut:coeur:-herite", opposite="gagner|battre:assaut:coeur:-herite:-gain"),
        What("attaquer:assaut & force#:coeur"),
        unless="hegemonie, partie:question, gagner:gain, perdre:gain",
        facts=_forces,
        story="soutien|soutenir|ajouter|aider, !soutien, perso|creature*, ~incliner|marquee|redresser",
        context=SETTING + "defi|attaquer|en-attaque|gagner|suffire|egal|compris|phase-defi, !renom, !bonus",
    ),
    Reading(
        "creature-inclinee-defend",
        Is("defendre:coeur, compter|participer|ajouter:coeur force? defense"),
        about="creature|marcheur & incliner|marquee|repousse",
        unless="effet, incliner:question:-epithete:-passif se",
        story="attaquer|defi",
        context=SETTING + "creature|marcheur|incliner|marquee|attaquer|tous, repousse*",
    ),
    Reading(
        "force-pour-gagner",
        HowMany("combien|quel force? manquer|ajouter|donner|poser|attaquer|defendre? >> gagner|battre", unit="force"),
        HowMany("combien|quel force? manquer|ajouter|donner|poser? & pour > gagner|battre", unit="force"),
        about="doit|manquer",
        unless="hegemonie, perso:question, breche*, partie:question",
        facts=_needed,
        context=GENERAL + "minimum|au-moins|compris|soutien|force|supplementaire|attaquer|defendre",
    ),
    Reading(
        "creatures-qui-defendent",
        HowMany("combien:assaut defendre", unit="creature"),
        about="creature*",
        unless="effet, force*, perso:question",
        facts=_garrison,
        story="~incliner|redresser|debout|marquee, repousse*",
        context=SETTING,
    ),
]
