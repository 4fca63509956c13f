"""What a way of leaving counts as, what it triggers, and who may sacrifice what."""

from typing import Any

from judge.questions.magic.permanents.cues import (
    BLINKED,
    BODIES,
    BOUNCED,
    BURIED,
    CASTING,
    CONTROL,
    KINDS,
    ON_DYING,
    ON_ENTERING,
    PAYOFF,
    STOLEN,
    TALK,
)
from judge.questions.shared import Facts
from judge.reader import UNSAID, Can, Finder, Is, Parse, Reading

_CAUSES = {
    "regle-de-legende": "regle-de-legende",
    "sacrifice": "sacrifier",
    "destruction": "detruire, wrath",
    "blessures": "blessure letal",
    "endurance-nulle": "endurance=0, endurance >> =0, endurance partie-nulle",
    "loyaute-nulle": "loyaute=0, loyaute >> =0",
    "exil": "exiler",
    "renvoi": BOUNCED,
    "defausse": "defausser",
    "meule": "meuler",
    "contresort": "contrecarrer",
}
_CONTEXT = (
    TALK + CONTROL + CASTING + BODIES + BURIED + "legendaire*, exemplaire*, en-double|doublon|meme|nom|planeswalker,"
    "perdre|jeter|tomber|partir|mettre|envoyer|baisser|reduire, doit,"
)
_COUNTS = "compter|considerer|etre|dire|valoir"


def _cause(parse: Parse) -> Any:
    """What makes it leave: not the word that the question asks about, nor a card's text."""
    found = {}
    for cause, cue in _CAUSES.items():
        told = [match for match in parse.find(cue) if match.head not in parse.asked.used]
        if told := [match for match in told if "cite" not in match.head.flags]:
            found[cause] = told
    if len(found) > 1:
        parse.refuse()
    if not found:
        return UNSAID if parse.take("quitter champ-de-bataille") else parse.refuse()
    cause, matches = found.popitem()
    parse.use(*(term for match in matches for term in match.terms))
    if cause == "defausse" or cause == "meule":
        parse.take("main|bibliotheque")
    return cause


def _death_trigger(parse: Parse) -> Facts:
    triggers = parse.take(ON_DYING)
    if not triggers or (parse.find("creature@moi:-cite") and parse.find("creature@lui:-cite")):
        parse.refuse()
    if parse.find("vous:cite controler:cite") and parse.find("creature|jeton@lui:-cite"):
        parse.refuse()
    if parse.find("adversaire|adverse|carte:cite mourir") or parse.find("planeswalker"):
        parse.refuse()
    if parse.head.concept == "piocher" and not parse.find("piocher:cite"):
        parse.refuse()
    return {}


def _counts_as(verb: str) -> list[Any]:
    return [Is(f"{_COUNTS} > {verb}, compter|considerer >> {verb}")]


def _offering(parse: Parse) -> Facts:
    if parse.take("!carte|effet|sort|capacite demander?, !demander, rien demander, volontaire, n-importe-quand"):
        return {"demande": False}
    if parse.take(
        "sacrifier > creature|permanent|artefact@autre, main|cimetiere, !controler, sacrifier/autre & controler@autre"
    ):
        return {"sous-son-controle": False}
    return parse.refuse()


_DEATH: dict[str, Finder] = {"cause": _cause, "jeton": "jeton"}

READINGS = [
    Reading(
        "magic/est-ce-mourir",
        *_counts_as("mourir"),
        Is("mourir & dire"),
        facts=_DEATH,
        context=_CONTEXT + "payer|couter, jeton & !carte",
    ),
    Reading(
        "magic/est-ce-mourir",
        Is("declencher|marcher, trigger, piocher, avoir > effet"),
        facts=(_DEATH, _death_trigger),
        context=_CONTEXT + PAYOFF + "enchantement, avant disparaitre, disparaitre,",
    ),
    Reading(
        "magic/est-ce-detruire",
        *_counts_as("detruire:-passif"),
        Is("compter|considerer >> detruire"),
        facts={"cause": _cause},
        context=_CONTEXT + "mourir,",
    ),
    Reading("magic/est-ce-sacrifier", *_counts_as("sacrifier"), facts={"cause": _cause}, context=_CONTEXT + "mourir,"),
    Reading(
        "magic/peut-sacrifier",
        Can("sacrifier"),
        unless=STOLEN + "capacite:-local & n-importe-quand",
        facts=_offering,
        context=TALK + BODIES + KINDS + "sort|effet|couter|payer|demander|eviter|exiler|libre, sacrifier,",
    ),
    Reading(
        "magic/choix-du-sacrifice",
        Is("choisir@lui lequel?", opposite="choisir@moi lequel?"),
        about="adversaire|joueur >> sacrifier & lancer|jouer@moi",
        context=TALK + CASTING + "creature|cibler|sacrifier|lequel,",
    ),
    Reading(
        "magic/morts-simultanees",
        Is("declencher, trigger"),
        about="mourir|tuer|detruire simultane",
        facts=_death_trigger,
        context=_CONTEXT + PAYOFF + "autre|tous|detruire|mourir,",
    ),
    Reading(
        "magic/retour-et-arrivee",
        Is("declencher|refaire|marcher, trigger, lancer de-nouveau"),
        about=BLINKED + "!lancer, ramener",
        unless="jeton, hors-phase, face-cachee",
        facts=lambda parse: {} if parse.take(ON_ENTERING) else parse.refuse(),
        context=TALK + CASTING + BODIES + PAYOFF + "mettre|arriver|cimetiere,",
    ),
    Reading(
        "magic/controle-et-arrivee",
        Is("declencher|refaire, trigger, lancer de-nouveau"),
        about=STOLEN,
        facts=lambda parse: {} if parse.take(ON_ENTERING) else parse.refuse(),
        context=TALK + CASTING + BODIES + PAYOFF,
    ),
    Reading(
        "magic/controle-et-propriete",
        Is("devenir|etre > proprietaire"),
        about=STOLEN,
        facts=lambda parse: {} if parse.find("voler@soi, prendre@soi") and parse.find("je") else parse.refuse(),
        unless="encore:question, adversaire|il|lui:question, me, creature@moi",
        context=TALK + CASTING + BODIES,
    ),
]
