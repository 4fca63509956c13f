"""Storm, cascade and kicker."""

from typing import Any

from judge.questions.magic.game.families import TABLE
from judge.questions.magic.mana.costs import CASTING
from judge.questions.magic.table import seated
from judge.reader import UNSAID, Can, HowMany, Is, Must, Parse, Reading, Term, What

_SPELLS = ("sort", "creature", "ephemere", "rituel", "artefact", "enchantement", "planeswalker", "aura", "contresort")
_VALUE = "valeur-de-mana|ccm|valeur"


def _bearer(parse: Parse, keyword: str) -> Term | None:
    """The mention of the spell that has the keyword."""
    found = parse.find(keyword)
    for term in found[0].head.around(-1) if found else ():
        if term.concept in (*_SPELLS, "carte"):
            return term
        if term.concept in ("compter", "pour", "avant", "apres"):
            break
    return None


def _was_cast(parse: Parse, spell: Term, is_told_later: bool) -> bool:
    if is_told_later and not (spell.clause.has("avant", "apres", "deja") or parse.find("lancer|jouer:passe")):
        return False
    return spell.beside(-1, "un", "deja") != "avoir" or spell.clause.has("lancer", "jouer", "ce-tour")


def _earlier_spells(parse: Parse) -> Any:
    seated(parse)
    storm, marker = _bearer(parse, "deluge"), parse.find("deluge")[0].head
    ranks = parse.find(f"{'|'.join(_SPELLS)}^")
    if len(ranks) == 1 and (ranks[0].head is storm or ranks[0].head.beside(-1, "le", "tous", "mon") == "etre"):
        parse.use(ranks[0].head)
        is_mine_only = ranks[0].head.beside(-1) == "mon" or len(parse.find(f"{'|'.join(_SPELLS)}#:-article")) > 0
        return parse.refuse() if is_mine_only else (ranks[0].number or 1) - 1
    if told := parse.take("deluge > compter > nombre#"):
        return told[0].number
    if storm and storm.beside(-1, "mon", "le", "un") == "que":
        parse.refuse()
    if any(
        each.head.index < marker.index for each in parse.find("contrecarrer|contre@joueur:passe:-passif")
    ) or parse.find("en > avoir > contre"):
        parse.refuse()  # Countering may have taken one more spell.
    parse.use(*(match.head for match in parse.find("nombre* > contrecarrer|contre")))
    counts: list[int | None] = []
    for term in parse.scene.terms:
        if term.concept not in _SPELLS or term is storm or (storm and term.of is storm.of):
            continue
        is_later = term.index > marker.index
        if is_later and term.clause.has("repondre", "en-reponse"):
            parse.take("repondre|en-reponse")
        elif term.beside(-1, "un") == "que" or term.clause.terms[0].concept == "que":
            pass  # "Dont un contré."
        elif not _was_cast(parse, term, is_later):
            parse.refuse()
        else:
            counts.append(0 if term.negated else term.count)
        parse.use(term)
    counts += [1 for each in parse.find("un") if each.head.beside(1) in ("aussi", "autre", "et", "seulement")]
    if parse.find("total:-question") and len(counts) > 1:
        parse.refuse()
    return None if None in counts else sum(filter(None, counts)) if counts else UNSAID


def _storm_action(parse: Parse) -> dict[str, Any]:
    kinds = {
        "terrain": "terrain",
        "capacite": "capacite|trigger|capacite-activee|capacite-de-loyaute",
        "recyclage": "recyclage|recycler",
    }
    action = parse.choice(kinds)
    if action is UNSAID and parse.take("copie:-article"):
        action = "copie"
    if action is not UNSAID:
        parse.take("prochain")
        return {"action": action}
    if not [term for term in parse.scene.terms if term.concept in _SPELLS and term is not _bearer(parse, "deluge")]:
        parse.refuse()
    moment = parse.choice({"apres": "en-reponse|repondre", "tour-precedent": "tour-precedent"})
    return {
        "action": "sort",
        "moment": "avant" if moment is UNSAID else moment,
        "contrecarre": bool(parse.take("contrecarrer|contre")) or UNSAID,
    }


def _cascade_values(parse: Parse) -> dict[str, Any]:
    """A value told before the card is found is the spell's."""
    finding = parse.take("exiler|reveler|trouver|affronter|tomber|retourner|revenir")
    values = parse.take(f"{_VALUE}#, a|couter > nombre|mana#")
    if not finding:
        parse.refuse()
    facts: dict[str, Any] = {"terrain": True} if parse.take("terrain") else {}
    for match in values:
        name = "valeur-du-sort" if match.head.index < finding[0].head.index else "valeur-de-la-carte"
        if name in facts:
            parse.refuse()
        facts[name] = match.number
    return facts or parse.refuse()


def _kicking(parse: Parse) -> dict[str, Any]:
    moment = parse.choice(
        {
            "lancement-gratuit": "gratuit:-question, lancer gratuit, cascade",
            "apres": "resoudre, apres > lancer, en-reponse, deja > lancer, pile",
            "mise-en-jeu": "mettre|ramener champ-de-bataille, ramener",
        }
    )
    times = parse.number("fois#")
    if parse.take("plusieurs > fois"):
        times = 2
    if moment is UNSAID and times is UNSAID:
        parse.refuse()
    multi = bool(parse.take("multikick"))
    return {"moment": "lancement" if moment is UNSAID else moment, "fois": times, "multikick": multi}


def _is_found_first(parse: Parse) -> bool:
    """Whether the subject is the spell that cascade finds, and not the one that has it."""
    found = parse.find("lancer|trouver|reveler|exiler|obtenir >> cascade")
    return bool(found) and found[0].terms[-1].index < parse.head.index and not parse.find("original >> resoudre")


_STORM = (
    CASTING
    + TABLE
    + "ce-tour|tour|autre|avant|enchainer|finir|deluge|creer|obtenir|donner|resoudre|activer|tous|rien|monter,"
)
_CASCADE = CASTING + "cascade|exiler|reveler|trouver|affronter|tomber|gratuit|bibliotheque|dessus, !terrain,"

READINGS = [
    Reading(
        "magic/deluge-copies",
        HowMany("copie creer|obtenir|donner|mettre|produire?, copier fois?", unit="copie"),
        What("quoi"),
        about="deluge",
        unless="total:question, compris, compter:-local original, contrecarrer|contre > deluge|capacite|trigger",
        facts={"sorts-avant": _earlier_spells},
        context=_STORM + "apres|contrecarrer|contre|pile, contrecarrer|contre > original,"
        "terrain|capacite|capacite-activee*, supplementaire original?, !compter original, non-compris original,",
    ),
    Reading(
        "magic/deluge-ce-qui-compte",
        Is("compter|monter, donner|ajouter copie supplementaire?"),
        about="deluge",
        unless="original, deluge > lui",
        facts=_storm_action,
        context=_STORM + "copie:article,",
    ),
    Reading(
        "magic/deluge-original-contrecarre",
        Is("copie rester|resoudre|garder|creer|obtenir|marcher?", "copie annuler|contrecarrer|disparaitre|perdre"),
        about="deluge & contrecarrer|contre:-question",
        unless="capacite|trigger, contrecarrer|contre > deluge|copie",
        context=CASTING + "original|origine|contresort|pile,",
    ),
    Reading(
        "magic/deluge-nouvelles-cibles",
        Can("cibler different|autre|nouveau, changer|choisir cibler"),
        Must("", "cibler meme"),
        about="deluge",
        context=_STORM + "copie|cibler|original|nouveau|different|autre,",
    ),
    Reading(
        "magic/cascade-carte",
        Can("lancer|jouer"),
        about="cascade",
        facts=_cascade_values,
        context=_CASCADE + f"{_VALUE}, carte^1",
    ),
    Reading(
        "magic/cascade-a-lieu",
        Is("cascade marcher|declencher|resoudre|avoir-lieu?", "cascade annuler|perdre"),
        What("quoi"),
        about="contrecarrer|contre",
        unless="capacite|trigger, contrecarrer > cascade, cascade:question contrecarrer:question",
        facts=lambda parse: {"contrecarre": "sort"} if _bearer(parse, "cascade") else parse.refuse(),
        context=CASTING + "cascade|original|contresort,",
    ),
    Reading("magic/cascade-obligatoire", Must("lancer|jouer"), about="cascade", context=_CASCADE),
    Reading(
        "magic/cascade-rituel",
        Can("lancer|jouer"),
        about="cascade & rituel|creature & tour@autre, cascade & rituel|creature & combat",
        unless="cascade > rituel|creature, rituel|creature > cascade",
        context=_CASCADE + "moins-cher,",
    ),
    Reading(
        "magic/cascade-ordre",
        Is("resoudre avant", "resoudre apres"),
        about="cascade",
        facts=lambda parse: {} if _is_found_first(parse) else parse.refuse(),
        context=_CASCADE + "original,",
    ),
    Reading(
        "magic/kick-payer",
        Can("payer kick|multikick, kicker payer? kick?"),
        unless="gratuit:question kicker, gratuit:question kick, !payer kick, kick=2",
        facts=_kicking,
        context=CASTING
        + "kick|meme|mana|payer|effet|cumuler|en-double|booster|suffire, ~contrecarrer|contre, pas > contre,",
    ),
    Reading(
        "magic/kick-obligatoire",
        Must("payer kick, kicker"),
        context=CASTING + "kick|suffire|de-quoi, mana*,",
        unless="gratuit, effet|capacite|booster",
    ),
]
