"""The faces of the planar die, what each does, and what may be answered."""

from collections.abc import Callable
from typing import Any

from judge.questions.planechase.context import (
    ABILITY,
    DIE,
    FACE_WORDS,
    OBTAIN,
    PLANE_CHANGE,
    ROLL,
    SOURCES,
    TALK,
    TEXT,
    THIS_TURN,
)
from judge.questions.planechase.rolls import is_about_the_die
from judge.questions.planechase.table import also, any_table
from judge.questions.shared import contrary
from judge.reader import ME, UNSAID, Can, HowMany, Is, Must, Parse, Reading, What

PLANESWALKER = "symbole|face > planeswalker, planeswalker & de-planaire|jet|face|transplaner|plan"
CHANGES = "transplaner, changer|quitter plan, reveler|revenir|passer nouveau > plan, plan > partir"
STAYS = "rester|garder plan|present"

_BLANK = "face-vide, face vide|blanc, face !symbole, face rien, de-planaire >> vide|blanc"
_FACES = {"vide": _BLANK, "chaos": "chaos", "planeswalker": PLANESWALKER}
_ROLLED = TALK + DIE + THIS_TURN + FACE_WORDS + "principale|gratuit, partie|jet|lancer^1,"
_SPELL = "ephemere|sort|capacite|capacite-activee|flash|contresort|quelque-chose"
_WAYS = (
    f"{_SPELL}|{ABILITY}|lancer|jouer|activer|utiliser|mettre|inclure|creature|artefact|permanent|proteger|infliger,"
)


def _face(parse: Parse) -> Any:
    return parse.choice(_FACES)


def _rolled(parse: Parse) -> Any:
    """The face that came up, where another may be asked about: « le symbole planeswalker déclenche le chaos ? »."""
    found = {face: matches for face, cue in _FACES.items() if (matches := parse.take(cue))}
    if len(found) > 1 and parse.head.concept == "declencher" and parse.find("declencher >> chaos"):
        found.pop("chaos")
    if len(found) > 1 or not (found or parse.find("de-planaire & symbole|face, lancer:passe de-planaire")):
        parse.refuse()
    return next(iter(found), UNSAID)


def _triggers(parse: Parse) -> dict[str, Any]:
    """Whether chaos, or anything at all, is triggered."""
    of_the_plane = parse.find("chaos:question, plan:question") and not parse.find("transplaner:question")
    if parse.find("transplaner:question") and not parse.find("avant > transplaner"):
        parse.answer_with(lambda verdict: verdict.outcome["planeswalks"])
    elif of_the_plane:
        parse.answer_with(lambda verdict: verdict.outcome["chaos"])
    else:
        parse.answer_with(lambda verdict: verdict.outcome["chaos"] or verdict.outcome["planeswalks"])
    return {}


def _counted_faces(parse: Parse) -> dict[str, Any]:
    """« Il y a bien deux faces chaos ? », « une chance sur six »."""
    if parse.asked.ask.form == "whether":
        odds = parse.take("chance* > sur > #")
        part, whole = (odds[0].head.count or 1, odds[0].number or 0) if odds else (None, 6)
        part = part or parse.number("face|face-vide|symbole|chaos#:question")
        if part in (UNSAID, None) or (part == 1 and not odds and parse.find("face|face-vide|symbole|chaos:article")):
            parse.refuse()
        parse.answer_with(lambda verdict: (verdict.answer or 0) * whole == part * 6)
    return {} if parse.find("de-planaire|planechase|chaos|face-vide") else parse.refuse()


def _answered(parse: Parse) -> Any:
    """What would be answered: a result's ability, or else the roll itself."""
    events = {face for face, cue in _FACES.items() if parse.take(cue)} | {"phenomene" for _ in parse.take("phenomene")}
    if not events and parse.take("transplaner, changer plan"):
        events = {"planeswalker"}
    aims_at_the_roll = parse.find(f"repondre|en-reponse|contrecarrer > {ROLL}|de-planaire, {ROLL} utiliser-la-pile")
    if len(events) > 1 or (events and aims_at_the_roll) or not (events or is_about_the_die(parse)):
        parse.refuse()
    event = events.pop() if events else "lancer"
    if event == "phenomene" and parse.find("transplaner|quitter|apres:question, resoudre:passif, resoudre:passe"):
        parse.refuse()
    if event != "lancer" and parse.find("contrecarrer|contresort"):
        parse.refuse()  # Only some cards counter an ability.
    if event == "lancer" and parse.find(f"apres, {ABILITY}:-question, repondre|en-reponse > resultat-du-de"):
        parse.refuse()
    return event


def _acts_in_between(parse: Parse) -> dict[str, Any]:
    """With nothing on the stack, only the player who rolls may act."""
    if parse.facts["action"] in ("lancer", "vide"):
        rolls_himself = parse.find(f"lancer@soi:-question, mon > {ROLL}, je > faire|{OBTAIN}, avant > de > lancer")
        is_under_way = parse.find("en-reponse|declarer|entre, avant > resultat-du-de, avant & de-nouveau")
        if not is_under_way or (rolls_himself and parse.player == ME):
            parse.refuse()
    elif not parse.find("avant|en-reponse, pile"):
        parse.refuse()
    return {}


def _is_optional(wanted: bool) -> Callable[[Parse], dict[str, Any]]:
    """Whether the ability is said to read « vous pouvez »."""

    def finder(parse: Parse) -> dict[str, Any]:
        denied = parse.take("!dire & peut:cite, sans & peut:cite")
        return {} if bool(parse.take("peut:cite") and not denied) == wanted else parse.refuse()

    return finder


_ANSWERING = (
    _ROLLED + PLANE_CHANGE + _WAYS + "payer > nombre*, infliger > creature, booster > creature?,"
    "avant|en-reponse|resoudre|marcher|appliquer|avoir-lieu|declarer|pile|declencher|rencontrer|autre"
    "|tout-le-monde,entre|partir|temps|payer|fait|action-speciale, jet|lancer=2, entre > nombre=2,"
    "face-vide & !trigger|declencher,face-vide & rien declencher?, joueur > actif, avoir > priorite:question,"
)

READINGS = [
    Reading(
        "planechase/de-et-changement-de-plan",
        Is(CHANGES, opposite=STAYS),
        unless=f"{SOURCES}|tout-de-suite|de-nouveau, doit|refuser|facultatif & planeswalker",
        facts=({"face": _rolled}, any_table),
        context=_ROLLED + "meme > plan, provoquer, un > des > symbole=2,",
    ),
    Reading(
        "planechase/resultat-du-de",
        What(f"chaos|face-vide|planeswalker|face {OBTAIN}|lancer|declencher?"),
        unless=f"lequel|combien|pourquoi|de-nouveau|{ABILITY}, chaos > de|du > plan, quel > deck|plan",
        facts=({"face": _rolled}, any_table),
        context=_ROLLED + "quel|comment|ensuite|arriver,",
    ),
    Reading(
        "planechase/resultat-du-de",
        Is(f"declencher|activer|provoquer|appliquer {ABILITY}|quelque-chose?"),
        Is("quelque-chose passer?", opposite="rien passer|declencher?"),
        Is(f"avoir > {ABILITY}"),
        facts=({"face": _rolled}, _triggers),
        unless="s-ensuivre, sort|rituel|ephemere",
        context=_ROLLED + f"{ABILITY}|transplaner, capacite > bas, avant partir|quitter?, partir,",
    ),
    Reading(
        "planechase/faces-du-de",
        HowMany(f"combien face|face-vide|symbole|chaos porter|{OBTAIN}?"),
        Is("face|face-vide|symbole|chaos|chance porter|tomber|trouver|affronter|obtenir?"),
        unless="combien > de > chance|fois",
        facts=({"face": _face}, _counted_faces),
        about="face-vide|chaos|planeswalker|vide|blanc, !symbole",
        context=TALK + DIE + FACE_WORDS + "face=6, parmi|dessus|contenir|porter,",
    ),
    Reading(
        "planechase/nombre-de-faces", HowMany("face contenir|compter?", unit="face"), about="de-planaire", context=TALK
    ),
    Reading(
        "planechase/chances-des-symboles",
        Is("autant|meme chance|face", opposite="plus|moins chance|face"),
        about="chaos planeswalker",
        context=TALK + DIE + FACE_WORDS,
    ),
    Reading(
        "planechase/de-ordinaire",
        Can("prendre|utiliser|remplacer|jouer|lancer d6"),
        Can("valoir & prendre|utiliser d6 & peut"),
        about="de-planaire|planechase|chaos",
        context=TALK
        + DIE
        + "~de-planaire, avant > partie, perdre|convenir|rentrer|valoir|choisir|a-la-place|symbole,planeswalker*,"
        "chaos*, nombre=1, nombre=6,",
    ),
    Reading(
        "planechase/repondre-au-de",
        Can("repondre|intervenir|contrecarrer|interrompre", opposite="tout-de-suite !repondre|intervenir"),
        Is("utiliser-la-pile|empiler"),
        Is("", opposite="transplaner|changer|resoudre|appliquer|marcher & tout-de-suite & !utiliser-la-pile"),
        Is("", opposite="transplaner|changer|resoudre|appliquer|marcher & tout-de-suite & !personne & repondre"),
        unless="en > lancer, repondre >> rituel|creature, de-nouveau:question",
        facts=({"action": _answered}, any_table),
        context=_ANSWERING,
    ),
    Reading(
        "planechase/repondre-au-de",
        Can(f"lancer|jouer|activer|utiliser|mettre|inclure > {_SPELL}"),
        Can(f"proteger|tuer|detruire|booster >> {_SPELL}"),
        unless="lancer|jouer:question > creature|artefact|permanent",
        facts=({"action": _answered}, _acts_in_between, any_table),
        context=_ANSWERING,
    ),
    Reading(
        "planechase/refuser-de-transplaner",
        Can("refuser transplaner"),
        Can(f"{STAYS}, ignorer-effet, refuser partir|quitter rester?"),
        Must("transplaner, changer|quitter plan", answer=contrary),
        about=PLANESWALKER,
        unless=f"{SOURCES}, !peut & !doit, tout-de-suite, phenomene",
        facts=lambda parse: {} if parse.find("~peut|doit|facultatif|interdit:question") else parse.refuse(),
        context=_ROLLED + "plaire|aimer|rentrer|choisir, vouloir|chercher|attendre > chaos, rester > plan",
    ),
    Reading(
        "planechase/chaos-plusieurs-fois",
        Is("declencher|appliquer|marcher|resoudre & chaos & fois=2", opposite="declencher|marcher fois=1:-article"),
        Is("declencher|appliquer|marcher|resoudre|obtenir & plusieurs & fois"),
        Is("declencher|appliquer|marcher chaque > fois"),
        Is("declencher|appliquer|marcher fois|rang^2"),
        about="chaos*",
        unless="rang:-question, chaos=3, fois=3",
        facts=lambda parse: {} if parse.find("ce-tour|tour|d-affilee") else parse.refuse(),
        context=_ROLLED + f"{ABILITY}|resoudre|payer|activer, fois=2,",
    ),
    Reading(
        "planechase/chaos-obligatoire",
        Must("chaos appliquer|resoudre|declencher?"),
        Can("", opposite="refuser|ignorer-effet|sauter"),
        about="chaos",
        unless="contrecarrer",
        facts=_is_optional(False),
        context=_ROLLED + TEXT + f"{ABILITY}|desservir|texte|creature, !dire & peut:cite, !arranger|plaire,",
    ),
    Reading(
        "planechase/chaos-sans-de",
        Is("declencher|repondre|marcher|appliquer"),
        What("s-ensuivre"),
        about="chaos s-ensuivre",
        unless="combien|lequel",
        context=TALK + f"{SOURCES}|chaos|resoudre|jouer|ancien|obtenir|texte|personne|declencher, plan > #,"
        "~lancer|de-planaire|jet,",
    ),
    Reading(
        "planechase/chaos-sur-chaque-plan",
        Is("tous|chaque > plan >> chaos", opposite="plan > !chaos"),
        context=TALK + f"{ABILITY},",
    ),
    Reading(
        "planechase/chaos-facultatif",
        Can("refuser|ignorer-effet|sauter"),
        Must("", opposite="appliquer|sacrifier|piocher|defausser"),
        about="chaos",
        facts=_is_optional(True),
        context=_ROLLED + TEXT + f"{ABILITY}|desservir|creature, !arranger|plaire,",
    ),
    Reading(
        "planechase/faces-a-symbole",
        HowMany("combien face porter|afficher|reveler? symbole|quelque-chose", unit="face"),
        HowMany("combien face !vide|blanc", unit="face"),
        about="de-planaire",
        context=TALK,
    ),
    Reading(
        "planechase/source-du-transplanement",
        Is("plan|carte & source"),
        Is("source"),
        about="capacite|trigger > transplaner",
        context=TALK,
    ),
    Reading(
        "planechase/controleur-du-transplanement",
        Is("controler|controleur & capacite|trigger > transplaner"),
        about=f"celui|joueur & {OBTAIN}|lancer|faire >> planeswalker|de-planaire",
        unless="proprietaire|autre",
        context=_ROLLED + "planeswalker,",
    ),
    Reading(
        "planechase/transplanement-contrecarre",
        Is(CHANGES, opposite=STAYS),
        What("contrecarrer"),
        about="capacite|trigger & contrecarrer:-question, contresort > trigger|capacite",
        unless="phenomene|chaos|lequel|combien",
        facts=also(f"capacite|trigger > transplaner, {PLANESWALKER}"),
        context=_ROLLED + f"{ABILITY}|sort|ephemere,",
    ),
    Reading(
        "planechase/plan-pendant-le-transplanement",
        Is("marcher|appliquer|profiter|garder|reduction|booster|capacite-statique & encore"),
        about="capacite|trigger >> sur > pile, repondre|en-reponse:-question",
        unless="apres, resoudre:passif, chaos|phenomene",
        facts=also(PLANESWALKER, "plan"),
        context=_ROLLED
        + "ancien|capacite-statique|effet|rendre|ephemere|moins-cher|booster|donner|modif|creature|lancer,",
    ),
]
