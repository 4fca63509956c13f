"""Starting life, mulligans and the first draw."""

from typing import Any

from judge.questions.magic.game.families import STORY
from judge.questions.magic.table import FORMAT, players, seated
from judge.reader import ME, THEM, UNSAID, Can, Finder, HowMany, Is, Must, Parse, Reading, Term, What

_SETTING = (
    STORY
    + "jouer|lancer, partie^1, equiper:nom,multijoueur|depart|debut|manche|tout-le-monde|tous|equipe, deck, carte=60,"
)
_HAND = (
    _SETTING + "main^1, premiere-principale, main|premiere-principale !terrain|partie-nulle,"
    "main|premiere-principale partie-nulle, avant > garder,"
    "main|garder|prendre|commencer|apres|nouveau|prochain|injouable|decider|choisir|fois,"
)
_FIRST = (
    "tour|piocher|etape-de-pioche^1, tour > nombre=1, premier-tour, premiere-principale, principale^1,"
    "piocher:nom|question debut partie"
)
_MULTIPLES = {"double": 2, "cumuler": 2, "en-triple": 3, "en-double": 2, "doubler": 2, "triple": 3, "tripler": 3}


def _seats(parse: Parse) -> Any:
    """Every table of three or more starts in the same way."""
    count = players(parse)
    return 3 if count is UNSAID and parse.take("multijoueur") else count


_SEATS: dict[str, Finder] = {"joueurs": _seats, "format": FORMAT}


def _life_format(parse: Parse) -> Any:
    """With no variant named, an ordinary game is one of 20 life."""
    parse.take("!commander")
    parse.take("!duel commander, !format")
    named = parse.choice(FORMAT)
    return (
        "construit"
        if named is UNSAID and (parse.find("normal, carte=60") or parse.facts.get("joueurs") == 2)
        else named
    )


def _mulligans(parse: Parse) -> Any:
    """ "Deux mulligans", "mon troisième mulligan", "je mulligane une fois"."""
    found: list[int | None] = []
    for match in parse.take("~mulligan"):
        term = match.head
        before, after = term.next(-1), term.next(1, "un", "seul", "deja", "encore")
        if "inconnu" in term.flags:
            return None
        if term.negated and not term.count:
            found.append(0)
        elif after and after.concept == "fois" and after.count:
            found.append(after.count)
            parse.use(after)
        elif before and (before.concept in ("nombre", "rang") or before.concept in _MULTIPLES):
            found.append(before.count or before.rank or _MULTIPLES.get(before.concept))
            parse.use(before)
        elif term.count or term.rank:
            found.append(term.count or term.rank)
        elif "pluriel" not in term.flags and before and before.concept in ("un", "mon", "seul", "je"):
            found += [1] if before.concept != "mon" else []
        parse.use(term)
    if len(found) > 1 or parse.find("mulligan de-nouveau|encore|autre, mulligan & mulligan"):
        parse.refuse()
    return found[0] if found else UNSAID


def _is_one_player(parse: Parse) -> dict[str, Any]:
    is_theirs = parse.find("mulligan@autre, adversaire mulligan") and parse.player == ME
    return parse.refuse() if is_theirs or (parse.player == THEM and parse.find("mulligan@moi")) else {}


def _seat(term: Term) -> str | None:
    """Whom a clause says to be first or second."""
    if term.clause.has("je", "moi", "me"):
        return ME
    return THEM if term.clause.has("adversaire", "il", "elle", "lui") else None


def _starts(parse: Parse) -> Any:
    first = parse.take("~commencer|ouvrir, en > rang^1, etre|jouer > rang^1, joueur^1, rang^1 > jouer")
    second = parse.take("en > rang, etre > rang, joueur^, rang > jouer, en-second, en > dernier, jouer > apres")
    found = set()
    for match in [*first, *(each for each in second if all(term.rank != 1 for term in each.terms))]:
        is_first, who = (match in first) != match.head.negated, _seat(match.head)
        parse.use(*match.terms)
        if match.head.concept == "commencer" and match.head.clause.has("on", "carte", "tour") and len(first) > 1:
            continue
        if match.head.concept == "commencer" and match.head.clause.has("on", "tour"):
            continue
        if who is None and parse.head.clause.has("je") and not match.head.clause.subject:
            parse.refuse()
        if who in (None, parse.player) or match.head.concept == "joueur":
            found.add(is_first)
        elif is_first:
            found.add(False)
        else:
            found.add(True if parse.facts.get("joueurs") == 2 else parse.refuse())
    return parse.refuse() if len(found) > 1 else found.pop() if found else UNSAID


def _first_turn(parse: Parse) -> dict[str, Any]:
    starts = _starts(parse)
    if not parse.take(_FIRST) and (starts is UNSAID or parse.find("tour, chaque")):
        parse.refuse()
    parse.take("gagner|perdre:-question tirage|de-planaire|jet? de-planaire? lancer?, nombre=1 > commander|brawl")
    return {"commence": starts}


def _last_game(parse: Parse) -> Any:
    result = parse.choice({"perdue": "perdre@moi:passe manche|partie", "gagnee": "gagner@moi:passe manche|partie"})
    return parse.refuse() if result is UNSAID else result


_DRAWING = _SETTING + "piocher|etape-de-pioche|tour|choisir, !mulligan prendre?, !prendre mulligan,"

READINGS = [
    Reading(
        "magic/points-de-vie-de-depart",
        HowMany(
            "commencer|partir, pv depart|debut, combien & pv depart|debut, combien depart|debut, regle pv", unit="pv"
        ),
        HowMany("pv chaque, pv on", unit="pv"),
        about="pv, commencer|partir > a > combien & commander|brawl|troll-a-deux-tetes",
        unless="duel > commander",
        facts=({"joueurs": players}, {"format": _life_format}),
        context=_SETTING + "marqueur|commencer,",
    ),
    Reading(
        "magic/mulligan",
        HowMany("garder|commencer|rester|avoir|finir|retrouver|partir|tomber|laisser, main, etre carte", unit="carte"),
        What("quoi"),
        about="~mulligan",
        unless="sous|fond, tour, piocher, gratuit",
        facts=(_SEATS, {"mulligans": _mulligans}, _is_one_player),
        context=_HAND + ", !format",
    ),
    Reading(
        "magic/mulligan-cartes-dessous",
        HowMany("mettre|renvoyer|rendre|enlever|envoyer", unit="carte"),
        about="~mulligan",
        unless="mettre > dans main, dessus, tour",
        facts=(_SEATS, {"mulligans": _mulligans}, _is_one_player),
        context=_HAND + "sous|fond|bas|bibliotheque, piocher:-question carte=7?,",
    ),
    Reading(
        "magic/mulligan-cartes-piochees",
        HowMany("piocher", unit="carte"),
        about="mulligan",
        unless="tour|etape-de-pioche|premier-tour|total",
        facts=seated,
        context=_HAND + "mulligan*, rang*, nombre* > mulligan, fois*, commander|construit|limite|brawl,"
        "avant & mettre sous? bibliotheque?,",
    ),
    Reading(
        "magic/mulligan-gratuit",
        Is("gratuit suffire?, mulligan gratuit suffire?"),
        about="mulligan",
        facts=_SEATS,
        context=_SETTING + "mulligan^1, rang^1, prendre,",
    ),
    Reading(
        "magic/ancien-mulligan-sans-terrain",
        Is("gratuit donner?, mulligan gratuit donner?"),
        about="!terrain",
        facts=lambda parse: {} if players(parse) == 2 else parse.refuse(),
        context=_HAND + "mulligan, carte=7, construit|limite|commander,",
    ),
    Reading(
        "magic/ancien-regard-apres-mulligan",
        Is("regard"),
        about="mulligan, garder carte#",
        facts=seated,
        context=_HAND + "nombre*, carte*, mulligan*, construit|limite|commander, recuperer,",
    ),
    Reading(
        "magic/ancien-mulligan-partiel",
        Can("changer|echanger|remplacer|melanger seulement carte*, mulligan partiel"),
        about="mulligan",
        context=_HAND + "construit|limite|commander|duel|autre,",
    ),
    Reading(
        "magic/mulligan-apres-avoir-garde",
        Can("mulligan prendre?, prendre mulligan, changer avis mulligan?"),
        about="garder:passe, dire > garder, declarer > garder, apres > garder",
        context=_HAND + "mulligan|regarder|changer|avis|revenir|duel|commander|declarer,",
    ),
    Reading(
        "magic/mulligan-sans-justification",
        Must("reveler main & mulligan, justifier & mulligan"),
        context=_HAND + "mulligan|duel|commander|peut,",
    ),
    Reading(
        "magic/mulligan-sans-justification",
        Can("", "mulligan prendre?"),
        about="!plaire, terrain#, injouable",
        unless="garder, mulligan:-question",
        context=_HAND + "terrain|sort|creature*, duel|commander,",
    ),
    Reading(
        "magic/pioche-du-premier-tour",
        Is("piocher, etape-de-pioche, peut > carte, prendre|recevoir > carte", "sauter|passer piocher|etape-de-pioche"),
        What("etape-de-pioche|piocher^1, phase-de-debut"),
        unless="refuser, peut sauter|passer, peut !piocher, mulligan",
        facts=(_SEATS, _first_turn),
        context=_DRAWING,
    ),
    Reading(
        "magic/main-au-premier-tour",
        HowMany("avoir|etre|retrouver|monter arriver?", unit="carte"),
        about="premiere-principale, principale^1, apres >> etape-de-pioche|piocher^1",
        facts=(_SEATS, _first_turn),
        context=_DRAWING + "main|arriver|apres, garder > carte=7, carte=7, ~rien, ~jouer,",
    ),
    Reading(
        "magic/choix-du-premier-joueur",
        What("lequel commencer|choisir"),
        Is("choisir@moi, moi > choisir", answer=lambda verdict: verdict.outcome["chooser"] == "player"),
        about="commencer",
        facts={"partie-precedente": _last_game},
        context=STORY + "manche|partie*, rang*, jouer, commencer|choisir|prochain|precedent|duel|lequel,",
    ),
]
