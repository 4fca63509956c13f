"""Whether killed characters join the Cœur, and whether an Autre follows."""

from typing import Any

from judge.questions.shared import terms
from judge.questions.westeros import horde, table
from judge.questions.westeros.reading import Reading, amount, is_number, known, stated
from judge.questions.westeros.table import PHASES, PLAYERS, ROUND
from judge.reader import UNSAID, Can, HowMany, Is, Parse, What

_DEATH = "tuer|mourir|mort, perdre perso|garde|sauvageon, perso & que >> perdre"
_GOES = "rejoindre|entrer|passer|arriver|finir|redresser|revenir|devenir?"
_INTO = f"coeur:question:-sujet {_GOES}, rejoindre, devenir|redresser|passer|echanger creature"
_INTO += ", recevoir|rembourser:coeur:vers-cela"
_DYING = "tuer|mourir|mort|perso|carte|autre, force*:perso,"
_TRAITS = ("revenant", "sauvageon", "garde")


def _base(parse: Parse, plots: Any) -> dict[str, Any]:
    """The Créatures' FOR without bonus or Autres, from their list or from their total."""
    listed = horde.creatures(parse)
    is_listed = isinstance(listed, list)
    size = sum(each.get("origine") != "autre" for each in listed) if is_listed else UNSAID
    base = horde.base_strength(listed) if is_listed else UNSAID
    totals = terms(parse, "force#:coeur:-chacune:-question")
    parse.use(*totals)
    parse.take("!marcheur")
    if totals and parse.find("marcheur") and not totals[0].flags & {"base"} and base is UNSAID:
        parse.refuse()
    values = sorted({term.count or 0 for term in totals})
    bonus = size * plots if is_number(size) and is_number(plots) else None
    if base is UNSAID and values:
        is_raised = bool(plots is not UNSAID and plots) and len(values) == 1 and "base" not in totals[0].flags
        if is_raised and bonus is None:
            parse.refuse()
        base = values[0] - (bonus or 0) * is_raised
    if is_number(base) and not set(values) <= {base, base + (bonus or 0)}:
        parse.refuse()
    if bonus and is_number(base):
        parse.take("bonus|monter|a-la-place")
        parse.use(*(term for term in terms(parse, "nombre") if term.count in (base, base + bonus)))
    return known(force_de_base=base, nombre_de_creatures=0 if base == 0 else size)


def _scales(parse: Parse) -> dict[str, Any]:
    plots = table.plots(parse)
    parse.take("!bonus")
    rival_piles = [match.terms[-1] for match in parse.take("celui > adversaire > force*")]
    pile = amount(parse, [term for term in terms(parse, "force#:pile") if term not in rival_piles])
    if parse.take("vide:pile, vide > pile, pile:sujet aussi & vide, !mort:-question"):
        pile = 0 if pile in (UNSAID, 0) else parse.refuse()
    is_theirs = "son > perso|sauvageon|garde|joueur, perso|sauvageon|garde > de > adversaire"
    owner = "lui" if parse.find(is_theirs) else "moi"
    other = "moi" if owner == "lui" else "lui"
    if owner == "moi" and parse.find("pile >> de > adversaire") and not parse.find("mon > pile, mien"):
        parse.refuse()
    if parse.find("son > pile" if owner == "moi" else "mon > pile") and parse.find("adversaire"):
        parse.refuse()
    parse.take(f"hiver*:{other}:-herite, aucun > a|chez|pour > adversaire")
    markers = terms(parse, f"hiver#:-{other}, hiver#:herite")
    parse.use(*markers)
    if len({frozenset(term.flags & {"sur-maison", "sur-perso"}) for term in markers}) < len(markers):
        parse.refuse()
    is_vague = any("inconnu" in term.flags for term in markers)
    winter = sum(term.count or 0 for term in markers) if markers and not is_vague else UNSAID
    facts = known(acte=table.act(parse), complots=plots, tour=table.turn(parse), phase=table.phase(parse))
    return facts | known(pile_des_morts=pile, hiver=winter) | _base(parse, plots)


def _trait(parse: Parse) -> Any:
    denied = {match.head.concept for match in parse.take("!revenant|sauvageon|garde|trait")}
    found = {match.head.concept for match in parse.take("revenant|sauvageon|garde:-pluriel")}
    if len(found) > 1:
        parse.refuse()
    if found:
        return found.pop().replace("garde", "garde-de-nuit")
    return "aucun" if "trait" in denied or denied >= set(_TRAITS) else UNSAID


def _dying(parse: Parse) -> dict[str, Any]:
    groups = terms(parse, "perso|revenant|sauvageon|garde#:-question")
    groups = [term for term in groups if not term.negated]
    if not groups or (not parse.take("!trait") and any(term.concept == "perso" for term in groups)):
        parse.refuse()
    parse.use(*groups)
    sizes = {concept: sum(term.count or 0 for term in groups if term.concept == concept) for concept in _TRAITS}
    watch = sizes["sauvageon"] + sizes["garde"]
    if parse.find("que > nombre|sauvageon|garde|revenant, que > un > sauvageon|garde|revenant"):
        parse.refuse()
    total = sum(term.count or 0 for term in groups)
    return known(morts=total, sauvageons_ou_gardes=watch, revenants=sizes["revenant"])


def _newcomer(parse: Parse) -> dict[str, Any]:
    autres = terms(parse, "marcheur*:-question")
    present = [term for term in autres if term.beside(-1, "le") not in ("sauf", "compter")] or autres
    number = amount(parse, [term for term in present if term.negated or term.count is not None])
    if number is UNSAID and present and "pluriel" not in present[0].flags:
        number = 1
    parse.use(*autres, *terms(parse, "marcheur*:question"))
    parse.take("sauf > marcheur, !compter > marcheur, rester:nom")
    if ranked := terms(parse, "marcheur^:question"):
        number = (ranked[0].rank or 1) - 1 if number in (UNSAID, (ranked[0].rank or 1) - 1) else parse.refuse()
    return known(acte=table.act(parse), autres=number, force_de_base=_base_with_newcomer(parse)) | _markers(parse)


def _base_with_newcomer(parse: Parse) -> Any:
    totals = terms(parse, "force#:-chacune:base") or terms(parse, "force#:-chacune:-perso")
    is_after = parse.take("avec-lui, monter, maintenant, passer > force, avec > perso:perso")
    is_after += parse.find("entrer|rejoindre & et|qui >> avoir|faire >> force*")
    is_raised = totals and "base" not in totals[0].flags and parse.find("plot")
    if len(totals) != 1 or is_raised or parse.find("revenant > de > force, avant"):
        return UNSAID
    return amount(parse, totals) if is_after else UNSAID


def _markers(parse: Parse) -> dict[str, Any]:
    if best := parse.take("maximum hiver >> nombre#"):
        return dict.fromkeys(("hiver", "hiver-adversaire"), best[0].number)
    everyone = terms(parse, "hiver#:chacun, hiver#:liste")
    if everyone or parse.find("hiver# & maximum|mieux:-question"):
        found = everyone or terms(parse, "hiver#")
        parse.use(*found, *terms(parse, "maximum|mieux"))
        return dict.fromkeys(("hiver", "hiver-adversaire"), max(term.count or 0 for term in found))
    rivals = terms(parse, "hiver#:lui")
    parse.use(*rivals)
    most = max((term.count or 0 for term in rivals), default=UNSAID)
    return known(hiver=stated(parse, "hiver#:moi"), hiver_adversaire=most)


def _saved(parse: Parse) -> dict[str, Any]:
    parse.answer_with(lambda verdict: verdict.outcome["fate"] != "heart")
    if parse.take("remplacer mort|mourir, a-la-place mourir, effet & rediriger main a-la-place"):
        return {"protection": "remplacement"}
    return {"protection": "sauvetage"} if parse.take("sauvegarde, sauver") else parse.refuse()


_SCALES = PLAYERS + PHASES + _DYING + "percee*, pile|hiver|creature|force|seuil|compris|d-entre, mort^1,"
_ENTRY = "entrer|rejoindre|tuer|mourir|mort|hiver|force|marcheur|ajouter"

READINGS = [
    Reading(
        "personnage-tue",
        Is(_INTO, opposite="echapper, pile:question:-sujet finir|passer|rejoindre|entrer|arriver?"),
        What("tuer|mourir|mort & devenir|arriver?"),
        Is("aller:question:perso"),
        about=_DEATH,
        unless="perso|sauvageon|garde:question:pluriel, rejoindre:-question, passer|entrer:-question coeur",
        facts=(_scales, {"trait": _trait}),
        story="rater|unique, pouvoirs*:sur-perso",
        context=_SCALES + "devenir|arriver",
    ),
    Reading(
        "morts-simultanees",
        HowMany(
            "combien rejoindre|entrer|passer|arriver|finir|devenir? coeur|creature, combien rejoindre",
            unit="perso|carte|mort",
        ),
        HowMany("combien & rejoindre|entrer|passer coeur", unit="perso|carte|mort"),
        What("tuer|mourir & perso#:pluriel"),
        about="simultane",
        unless="pile:question",
        facts=(_dying, _scales),
        story="effet|reset|chaque",
        context=_SCALES,
    ),
    Reading(
        "arrivee-d-un-autre",
        Is(
            "marcheur*:question arriver|entrer|ajouter|poser|rejoindre, en > arriver > nombre=1,"
            "marcheur*:question & arriver, un > marcheur & qui > arriver"
        ),
        What("entrer|rejoindre & acte=3 & force#:base"),
        about="entrer|rejoindre|arriver:-question",
        facts=_newcomer,
        story=_ENTRY,
        context=PLAYERS + ROUND + PHASES + "percee*, !plot, nouveau, marcheur > supplementaire",
    ),
    Reading(
        "nombre-d-autres",
        HowMany("marcheur:question arriver|entrer|ajouter|poser|rejoindre?"),
        about="entrer|rejoindre|arriver:-question",
        facts=_newcomer,
        story=_ENTRY + ", perso=1",
        context=PLAYERS + ROUND + PHASES + "percee*, !plot",
    ),
    Reading(
        "mort-remplacee",
        Is("echapper coeur", opposite=_INTO),
        Can(
            "sauver, defausser|utiliser sauvegarde? & echapper|sauver|garder, marcher effet, echapper coeur,"
            "revenir main"
        ),
        What("remplacer|sauvegarde|a-la-place"),
        about=_DEATH,
        facts=(_scales, {"trait": _trait}, _saved),
        story="effet|main|unique|rediriger|defausser",
        context=_SCALES + "sauver|sauvegarde|echapper|unique",
    ),
    Reading(
        "bonus-de-la-pile-des-morts",
        HowMany("combien|quel ajouter pile, quel bonus pile", unit="force|bonus"),
        about=_DEATH,
        unless="force#",
        facts={"acte": table.act, "trait": _trait},
        context=_DYING + "bonus|seuil",
    ),
    Reading(
        "mourant-et-pile-des-morts",
        Is("compter|ajouter force pile"),
        about="force perso & mourir|tuer, force mort",
        unless="force#, rejoindre|passer|entrer:passe, deja, remplacer, marcheur",
        context=_DYING + "dire|seuil|rejoindre|comparer|entrer|passer",
    ),
    Reading(
        "pile-des-morts-et-coeur",
        Is("compter pile force?"),
        about="perso rejoindre|passer|entrer:passe|epithete coeur, perso deja coeur",
        unless="force#, maudit, unique, dire",
        context="force|perso|seuil",
    ),
    Reading(
        "autres-et-test-de-mort",
        Is("compter marcheur force?"),
        about=_DEATH + ", seuil",
        unless="force#, hegemonie",
        context=_DYING + "dire|seuil|rejoindre|comparer|entrer|passer|pile, acte=3",
    ),
    Reading(
        "ordre-des-morts",
        Is("changer|compter ordre"),
        about="simultane & tuer|mourir|mort",
        context=_DYING + "dire|seuil|rejoindre|comparer|entrer|passer|plusieurs|lequel",
    ),
    Reading(
        "marqueurs-contre-un-autre",
        Is("additionner hiver"),
        about="marcheur",
        context="arriver|tout-le-monde|tous|dire|seuil, acte=3",
    ),
]
