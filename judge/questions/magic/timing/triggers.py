"""Whether, when and how often an ability triggers."""

from judge.questions.magic.moment import own_turn
from judge.questions.magic.timing.story import ABILITY, TALK
from judge.questions.shared import Facts, terms
from judge.reader import UNSAID, Can, HowMany, Is, Must, Parse, Reading

_STEP = "entretien|etape-de-fin|combat|etape-de-pioche"
_CARD = TALK + f"enchantement|artefact|creature|permanent|{ABILITY}|champ-de-bataille|controler,"
_REWARD = "gagner|perdre|piocher:cite, pv|carte*:cite,"


def _at_the_beginning(parse: Parse) -> Facts:
    """ "« Au début de votre entretien » se déclenche-t-il à l'entretien de l'adversaire ?"."""
    quoted = parse.take(f"debut:cite > vous|chaque > {_STEP}")
    if len(quoted) != 1 or parse.find("adversaire:cite") or any(thing.owner == "lui" for thing in parse.scene.things):
        parse.refuse()
    _, whose, step = quoted[0].terms
    if any(term.concept != step.concept for term in terms(parse, _STEP)):
        parse.refuse()
    turn = own_turn(parse)
    facts = {"etape-visee": "votre" if whose.concept == "vous" else "chaque", "arrive-trop-tard": False}
    return parse.refuse() if turn is UNSAID else facts | {"son-tour": turn}


def _occurrences(parse: Parse) -> Facts:
    """One reward each time a creature arrives, and several tokens at once."""
    rewards = parse.take(f"{parse.head.concept}:-question > pv|carte#") if parse.head.concept != "declencher" else []
    if parse.head.concept != "declencher" and len(rewards) != 1:
        parse.refuse()
    each = (rewards[0].number or 0) if rewards else 1
    parse.answer_with(lambda verdict: each * (verdict.answer or 0))
    if any(thing.owner == "lui" for thing in parse.scene.things):
        parse.refuse()
    number = parse.number("jeton|creature#:-cite:-article")
    grouped = bool(parse.take("au-moins:cite, ou:cite > plusieurs"))
    if grouped and not parse.find("simultane"):
        parse.refuse()
    return {"au-moins-un": grouped} | ({} if number is UNSAID else {"occurrences": number})


READINGS = [
    Reading(
        "magic/declenchement-en-debut-d-etape",
        Is("declencher|marcher"),
        unless="si:cite",
        facts=_at_the_beginning,
        context=_CARD + _REWARD + "tour,",
    ),
    Reading(
        "magic/nombre-de-declenchements",
        HowMany("gagner|piocher|declencher", unit="pv|carte|fois"),
        about="fois|quand:cite & creature:cite & arriver:cite & creer|arriver:-cite,"
        "chaque > fois & creature & arriver & creer",
        unless="si:cite",
        facts=_occurrences,
        context=_CARD + "sous|fois|simultane|jeton|plusieurs|sort|rituel|ephemere|lancer,",
    ),
    Reading(
        "magic/declenchement-obligatoire",
        Must("declencher|resoudre|marcher"),
        Can("", opposite="choisir !declencher, ignorer|refuser trigger|capacite"),
        about="debut|quand|fois:cite",
        unless="si:cite",
        facts=lambda parse: {"vous-pouvez": bool(parse.take("peut:cite"))},
        context=_CARD + _REWARD + f"{_STEP}|vous|debut|sacrifier|defausser:cite",
    ),
    Reading(
        "magic/capacite-statique-engagee",
        Is("marcher|donner|booster, profiter|garder booster|modif"),
        about="engager:passif & capacite-statique, engager:passif & donner > modif",
        unless="symbole-t|activer|attaquer|bloquer",
        context=_CARD + "creature|stats*, modif|booster|autre|donner",
    ),
]
