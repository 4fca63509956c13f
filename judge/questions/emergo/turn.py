"""Which sort of move is due: a capture, an entry or a step."""

from typing import Any

from judge.engine import Verdict
from judge.questions.emergo.common import COUNTED_MEN, MEN, PHASES, PLACES, TURN, reading, size, whatever
from judge.questions.emergo.jumps import landing
from judge.questions.emergo.situation import Situation
from judge.questions.shared import contrary
from judge.reader import UNSAID, Can, HowMany, Is, Must, Parse, What

_STEP = "deplacer, jouer deplacer, aller >> case|d-quatre|coin|bord|centre|arriere|lateral, sortir"
_AROUND = (
    MEN + PLACES + "a-la-place|autre|tour|coup|tous|plusieurs|imprenable|main|dernier|autour|plus-grand, poser:passif,"
)
_WAYS = "arriere|lateral|en-avant|d-quatre, n-importe > direction, tous > direction,"
_NOT_MINE = "deplacer > pile|pion > adverse|adversaire"


def _means(parse: Parse, situation: Situation) -> dict[str, Any]:
    hand = situation.hand()
    if hand is UNSAID and parse.take("phase-de-deplacement"):
        hand = 0
    elif hand is UNSAID and parse.take("placement:-question, pendant > placement, shadow"):
        hand = 1
    parse.take("placement|phase-de-deplacement|shadow, mon|son > pile*")
    parse.use(*(size(match.head) for match in parse.find("pile")))
    situation.hand(hero=False)
    situation.set_aside("detail")
    return {
        "capture-possible": situation.can_capture(),
        "pions-en-main": hand,
        "pose-possible": situation.can_enter(),
        "deplacement-possible": situation.get("step"),
    }


def _stepping(parse: Parse) -> dict[str, Any]:
    situation = Situation(parse)
    is_general = not situation.has(*TURN) and not parse.find("placement")
    facts = _means(parse, situation)
    situation.set_aside("exposed")
    for piece in [match.head for match in parse.find("deplacer > pile|pion")]:
        moved = piece.next(1, "le", "un", "mon", "son", "ce")
        if moved and not situation.sides.is_hero(situation.sides.whose(moved)):
            parse.refuse()
    if is_general and parse.find(f"{_WAYS} en-prise"):
        parse.refuse()
    distance = parse.take("deplacer|aller >> case#")
    if distance and distance[0].terms[1].beside(-1) not in ("sur", "a", "dans"):
        facts["distance"] = distance[0].number
    if parse.take("deplacer|aller|fusionner >> case > occupe, deplacer|aller >> sur > pion|pile, fusionner"):
        facts["case-occupee"] = True
    elif parse.find("d-quatre") and not parse.find("vide & !main, qui > vide, d-quatre vide"):
        facts["case-occupee"] = None
    if parse.take("avant:question poser tous?, avant:question finir poser") and facts["pions-en-main"] is UNSAID:
        facts["pions-en-main"] = 1
    parse.take("a-la-place > poser|capturer")
    return facts


def _duty(parse: Parse) -> dict[str, Any]:
    situation = Situation(parse)
    if not situation.has(*TURN) or parse.find("bloque"):
        parse.refuse()
    facts, done = _means(parse, situation), situation.opponent_done()
    if parse.find("shadow") and done is UNSAID:
        done = True
    if facts["capture-possible"] is True:
        parse.take("poser, pion^, ~parer")
    if parse.asked.ask.form == "outcome":
        situation.set_aside("exposed")
    return facts | {"adversaire-a-tout-pose": done}


def _is_to_enter(verdict: Verdict) -> bool:
    return verdict.outcome["action"] in ("enter", "shadowpiece")


def _is_to_step(verdict: Verdict) -> bool:
    return bool(verdict.outcome["action"] == "step")


def _capture_at_hand(parse: Parse) -> dict[str, Any]:
    """To ask whether one must take implies that one can, unless the question describes the contact."""
    situation = Situation(parse)
    able = situation.can_capture()
    situation.set_aside(*TURN, "exposed")
    if parse.take("contact|voisine|devant") and able is UNSAID:
        behind = landing(parse)
        is_alone = parse.take("autre? > !contact, !contact autre, rien-d-autre, seul contact")
        able = True if behind == "libre" else False if behind is not UNSAID and is_alone else UNSAID
    elif able is UNSAID:
        able = True
    for match in parse.find("capturer de-nouveau?"):
        if match.head is not parse.head and "question" not in match.head.flags:
            parse.use(*match.terms)
            parse.take("derriere")
    return {"capture-possible": able}


_CAPTURE_CONTEXT = (
    COUNTED_MEN + PHASES + "~finir, a-la-place|poser|deplacer|main|coin|bord|imprenable|sortir|meme|perdre|apres|tous,"
    "continuer > poser, parer|compter|appliquer|forcer|plus-grand:-question, !pion seul,"
    "prise|saut|capturer|peut|jouer|avant|tour-suivant|shadow|sacrifier,"
)

READINGS = [
    reading(
        "deplacer-une-piece",
        Can(f"{_STEP}, fusionner, commencer deplacer, garder|laisser >> deplacer"),
        unless=_NOT_MINE,
        facts=_stepping,
        context=_AROUND + _WAYS + "deplacer|simultane|garder|apres|jouer|refuser|parer|occupe, poser:-question,",
    ),
    reading(
        "coup-obligatoire",
        What("quoi, quoi jouer|faire, lequel|quel jouer"),
        Must("poser", answer=_is_to_enter),
        Must("deplacer, sortir, jouer > deplacer", answer=_is_to_step),
        unless="refuser >> et, poser:question >> parer, poser:question >> sur|dans|contact|centre|tous,"
        "deplacer:question >> sur|dans|centre",
        facts=_duty,
        defaults={"adversaire-a-tout-pose": False},
        context=MEN + "autour|autre|nouveau|coin|vide|voisine|placement|tour|plusieurs|imprenable|main|dernier|tous"
        "|a-la-place,capturer:-question:-passe a|de, poser:-question,",
    ),
    reading(
        "capture-obligatoire",
        Must(
            "capturer compter|appliquer?, prise|saut jouer|devenir?, sortir capturer, jouer & prise|saut,"
            "doit & prise|saut,faire & prise|saut"
        ),
        Can("refuser, refuser >> et >> poser|deplacer|continuer, laisser pion|pile|prise", answer=contrary),
        unless="capturer >> avec > pile|pion|celui, prise|saut >> avec > pile|pion, choix, ou,"
        "prise|saut|capturer=2, autre > prise|saut, celui, capturer >> autre",
        facts=_capture_at_hand,
        context=_CAPTURE_CONTEXT,
    ),
    reading(
        "capture-obligatoire",
        Must("", opposite="attendre & poser & capturer"),
        defaults={"capture-possible": True},
        context="pion*, tous|commencer|placement|fin,",
    ),
    reading(
        "capture-obligatoire",
        Can("capturer"),
        about="placement, avant poser, pion* > main",
        unless="contact|derriere|coin|bord, !prise|saut, capturer >> avec",
        defaults={"capture-possible": True},
        context="pion*, ~finir, placement|poser|tous|main|debut,",
    ),
    reading(
        "poser-avant-de-deplacer",
        Is("poser >> prioritaire >> deplacer", opposite="deplacer >> prioritaire >> poser"),
        context="pion",
    ),
    reading(
        "capture-obligatoire",
        Is("capturer|prise >> prioritaire", opposite="poser|deplacer >> prioritaire >> capturer|prise"),
        unless="rafle|plus-grand",
        defaults={"capture-possible": True},
        context="poser|deplacer|placement|tous|pion,",
    ),
    reading(
        "choisir-la-sorte-de-coup",
        Can("choisir|choix entre poser? deplacer? capturer?, deplacer|capturer|poser & choisir|choix >> entre"),
        about="poser & deplacer",
        facts=whatever("capture", "hand"),
        context="poser|deplacer|capturer|libre|chaque|tour|ou|pion|pile|placement|case|sure,",
    ),
    reading(
        "jouer-en-arriere",
        Can(
            "deplacer|capturer|aller|jouer|revenir arriere|lateral, prise|saut arriere|lateral,"
            "deplacer|capturer|aller n-importe|tous > direction"
        ),
        Is("", opposite="deplacer|capturer|aller seulement >> en-avant, seulement deplacer|capturer|aller >> en-avant"),
        Must("", opposite="deplacer|capturer|aller en-avant"),
        unless="capturer:passe, revenir & capturer",
        context="pion|pile|case|vide|voisine|deplacer|capturer|ou,",
    ),
    reading(
        "deplacement-en-prise",
        Can("deplacer|aller"),
        about="en-prise, capturer:passif",
        context="pion|pile|case|phase-de-deplacement,",
    ),
    reading(
        "portee-du-deplacement",
        HowMany("deplacer case", unit="case"),
        context=COUNTED_MEN + "deplacer|maximum|tour|coup|simultane|shadow, !prise,",
    ),
    reading(
        "un-coup-par-tour",
        Can("deplacer & poser, poser & deplacer, deplacer pile|pion=2"),
        about="meme-coup, simultane",
        context="pion|pile,",
    ),
    reading(
        "rejouer-apres-une-capture",
        Is(
            "rejouer, poser|deplacer|jouer aussi|meme-coup|supplementaire|de-nouveau|ensuite,"
            "poser|deplacer apres > capturer|prise|rafle"
        ),
        about="capturer:passe, apres > capturer|prise|rafle|saut, apres > finir > prise|rafle,"
        "faire:passe prise|rafle, venir-de prise|rafle, capturer|prise peut|donner|faire rejouer,"
        "finir:passe|passif prise|rafle, capturer:-question & puis",
        unless="capturer:passif, adversaire|il|jaune|rouge > capturer",
        context="!peut > capturer, pion*, pile|jaune|rouge|placement|meme-coup|tour|aussi|autre|capturer,",
    ),
]
