"""The face-up card: the first one, who controls and owns it, and what may affect it."""

from typing import Any

from judge.questions.magic.context import PERMANENTS, SPELLS
from judge.questions.planechase.context import ABILITY, CARD, DIE, FACE_WORDS, OBTAIN, REVEAL, TALK, TEXT
from judge.questions.planechase.table import (
    ACTIVE,
    OWNER,
    THEIRS,
    also,
    any_owner,
    any_table,
    deck_option,
    person,
    plane_owner,
    table_size,
)
from judge.reader import ME, UNSAID, Can, HowMany, Is, Parse, Reading, What

START = (
    "plan-de-depart, debut > partie|planechase, mise-en-place, commencer > partie, carte^1 > de > partie,tour^1 & avant"
)
WORKS = "declencher|appliquer|marcher|resoudre|activer|avoir-lieu|compter"

_STARTING = (
    TALK + f"plan-de-depart|{REVEAL}|{OBTAIN}|commencer|debut|deck|chercher|mise-en-place|dessus, carte|joueur^1,"
)
_REMOVE = "detruire|exiler|renvoyer|cibler|sacrifier|tuer|mourir|jeter|enlever|emporter|toucher|affecter|partir"
_REMOVAL = (
    TALK
    + PERMANENTS
    + SPELLS
    + (
        f"{_REMOVE}|tous|wrath|removal|de-masse|main|resoudre|texte|n-importe|phenomene|cimetiere|exil|proprietaire|excedent,!terrain|creature:local,"
    )
)
_CHOOSES = "controler|choisir|profiter|gagner|piocher|perdre|designer|affecter|appliquer|valoir"


def _whose_turn(parse: Parse) -> str | None:
    """The present turn's player. Rolling the die says as much."""
    turns = set()
    for match in parse.find("~tour"):
        turn = match.head
        by = turn.next(1, "de", "du", "un", "le", "mon", "joueur") if turn.beside(1) in ("de", "du") else turn.next(-1)
        if by and by.concept in ("mon", "son", "adversaire", "autre", "actif") and "cite" not in turn.flags:
            turns.add(person(by) if not turn.negated else THEIRS if by.concept == "mon" else parse.refuse())
            parse.use(turn, by)
    if not turns and parse.find("entretien|principale|etape-de-fin|combat:-cite > de > adversaire"):
        turns.add(THEIRS)
    if not turns and parse.find("je > faire|obtenir >> chaos, mon > entretien|principale|etape-de-fin|combat"):
        turns.add(ME)
    return parse.refuse() if len(turns) > 1 else next(iter(turns), None)


def _candidate(parse: Parse) -> str:
    """The player of « c'est moi ? », « c'est Tom qui choisit ? », « je le contrôle ? »."""
    people = ("je", "moi", "me", "mon", "adversaire", "actif", "proprietaire", "lui")
    clauses = [clause for clause in parse.scene.clauses if clause.terms[0].index >= parse.head.clause.terms[0].index]
    clauses += [each for each in parse.scene.clauses if each.terms[-1].index == parse.head.clause.terms[0].index - 1]
    for clause in clauses:
        for term in clause.terms:
            is_complement = term.beside(-1, "le", "un", "mon") in ("de", "du") or term.beside(1) in ("tour", "deck")
            is_determiner = term.concept == "mon" and term.beside(1) in ("adversaire", "plan")
            if term.concept in people and not is_complement and not is_determiner and not term.negated:
                parse.use(term)
                return person(term)
    return parse.refuse()


def _is(parse: Parse, one: str, other: str | None) -> Any:
    if other is None:
        return UNSAID
    if one == other or ME in (one, other):
        return one == other
    return parse.refuse()


def _seat(parse: Parse) -> dict[str, Any]:
    who, turn, owner = _candidate(parse), _whose_turn(parse), plane_owner(parse)
    any_table(parse)
    if who == OWNER and owner is None:
        parse.refuse()
    return parse.read({"son-tour": lambda _: who == ACTIVE or _is(parse, (who == OWNER and owner) or who, turn)})


def _any_seat(parse: Parse) -> dict[str, Any]:
    _whose_turn(parse)
    return any_owner(parse)


def _ownership(parse: Parse) -> dict[str, Any]:
    who, turn = _candidate(parse), _whose_turn(parse)
    owner = plane_owner(parse) if not parse.find("etre > proprietaire") or parse.find("venir|venir-de|sortir") else None
    table_size(parse)
    finders = {
        "son-tour": lambda _: who == ACTIVE or _is(parse, who, turn),
        "son-plan": lambda _: _is(parse, who, owner),
    }
    return parse.read({"deck-commun": deck_option, **finders})


def _names_a_zone(parse: Parse) -> dict[str, Any]:
    """« En jeu » and « sur la table » name none."""
    is_vague = parse.head.concept == "champ-de-bataille" and "bat" not in parse.scene.said(parse.head)
    return parse.refuse() if is_vague else {}


_CONTROLLING = (
    TALK
    + TEXT
    + DIE
    + FACE_WORDS
    + (
        f"{ABILITY}|chaos|deck|declencher|cibler|{REVEAL}|tour-precedent|actif|entretien|etape-de-fin|principale,"
        "!appartenir, plan >> !moi,"
    )
)

READINGS = [
    Reading(
        "planechase/arrivee-sur-le-plan-de-depart",
        Is(f"{WORKS}|piocher|gagner|profiter & transplaner|arriver|rencontrer"),
        Is("compter|considerer >> transplaner"),
        Is("transplaner:-cite"),
        HowMany("piocher|gagner:-cite", unit="carte|pv", answer=lambda verdict: int(verdict.answer or 0)),
        What(f"plan-de-depart & transplaner|arriver & {WORKS}?"),
        about=START,
        unless="phenomene, personne, ensuite|apres, lequel, quitter, main",
        facts=any_table,
        context=_STARTING + TEXT + f"{ABILITY}|piocher|gagner|transplaner|arriver, tour^1,",
    ),
    Reading(
        "planechase/plan-de-depart",
        Is(
            f"{WORKS}|rencontrer|garder|commencer|rester|devenir|piocher",
            opposite="mettre sous, sauter|ignorer-effet|passer",
        ),
        Is("plan-de-depart etre phenomene?"),
        What("phenomene"),
        about=START,
        unless="combien|lequel|pourquoi, deck:question & sous:-question",
        facts=(also("phenomene"), any_table),
        defaults={"carte": "phenomene"},
        context=_STARTING
        + f"{ABILITY}|affronter|rencontrer|piocher, tous > debut, mettre sous & {REVEAL} prochain|autre,",
    ),
    Reading(
        "planechase/plan-avant-les-mulligans",
        Is(f"{REVEAL}|regarder|determiner & avant & mulligan", opposite=f"{REVEAL}|regarder & apres & mulligan"),
        Is("mulligan apres plan-de-depart", opposite="mulligan avant plan-de-depart"),
        about="plan-de-depart|plan",
        unless="mulligan >> avant|apres >> plan-de-depart|plan",
        context=_STARTING + "choisir|prendre|garder|main,",
    ),
    Reading(
        "planechase/qui-revele-le-plan-de-depart",
        Is(f"{REVEAL} & commencer", opposite="choisir plan-de-depart"),
        Is(f"{REVEAL} & joueur^1"),
        Is("venir|provenir deck & commencer"),
        What(f"plan-de-depart {REVEAL}|mettre|choisir|determiner?"),
        about="plan-de-depart",
        unless="combien|pourquoi, adversaire|je|moi, quel > plan-de-depart",
        facts=any_table,
        context=_STARTING + "lequel|comment|melanger|piocher|garder|main|tout-le-monde|champ-de-bataille,",
    ),
    Reading(
        "planechase/plan-des-le-premier-tour",
        Is(f"{WORKS}|actif & tour^1"),
        Is(f"{WORKS}|actif & premier-tour|tout-de-suite"),
        about="plan-de-depart",
        unless="transplaner|arriver|phenomene|chaos",
        context=_STARTING + TEXT + f"{ABILITY}|capacite-statique|tous|entretien,",
    ),
    Reading(
        "planechase/controleur-du-plan",
        Is(f"{_CHOOSES}|controleur:-cite"),
        Is("vous|carte|plan & vous & etre > moi|adversaire|actif|proprietaire|lui"),
        Is("moi|adversaire|actif|proprietaire & vous"),
        Is("garder > controler"),
        Is("creature|bloqueur|attaquant > avoir >> booster|modif|vol|celerite|pietinement"),
        about="plan|chaos|planaire",
        unless="plan-de-depart|troll-a-deux-tetes, tous|chaque|tout-le-monde|adversaire|adverse|joueur:cite,"
        "changer,choisir > plan, choisir > de > lancer, controler >> deck|de-planaire,"
        "gagner|perdre > partie",
        facts=(
            _seat,
            lambda parse: {} if parse.find("vous, controler|controleur:question, choisir & cibler") else parse.refuse(),
        ),
        context=_CONTROLLING + "creature|ephemere|sort:question, pv|carte*:question,"
        "jouer|supplementaire|sort|couter|en-moins|nombre*:cite, sortir|appartenir|venir-de,",
    ),
    Reading(
        "planechase/controleur-planaire",
        Is("changer|passer|tourner controleur|controler", opposite="rester|meme controleur|controler"),
        Is("voler plan"),
        What("lequel controler|controleur|choisir|profiter"),
        What("vous:cite & lequel|quel designer|choisir?"),
        What("controler:nom > du > plan & tour finir|commencer?"),
        What("plan & finir > tour & commencer"),
        about="plan|chaos|planaire",
        unless="troll-a-deux-tetes, choisir > plan, lequel & maintenant",
        facts=(
            _any_seat,
            lambda parse: (
                {} if parse.asked.ask.form == "outcome" or parse.find("chaque & tour|actif") else parse.refuse()
            ),
        ),
        context=_CONTROLLING + "tour|fois|passer|autre|nouveau|prochain|finir|commencer, !transplaner,",
    ),
    Reading(
        "planechase/proprietaire-du-plan",
        Is("proprietaire considerer?"),
        about="plan",
        unless="preter",
        facts=_ownership,
        context=TALK + "deck|actif,",
    ),
    Reading(
        "planechase/plan-permanent",
        Is(f"permanent & {CARD} compter|considerer?"),
        Is(f"compter|considerer > permanent & {CARD}"),
        Is(f"declencher & permanent:cite > arriver & arriver {CARD}"),
        unless="capacite|effet",
        context=TALK + "phenomene|type|nouveau|champ-de-bataille,",
    ),
    Reading(
        "planechase/zone-du-plan",
        Is(f"zone-de-commandement {CARD} rester|mettre?", opposite=f"champ-de-bataille {CARD} arriver|mettre?"),
        What(f"quel > zone & {CARD}"),
        facts=_names_a_zone,
        context=TALK + "phenomene|face-cachee|deck,",
    ),
    Reading(
        "planechase/detruire-le-plan",
        Can(f"{_REMOVE}|disparaitre:-cite {CARD}", opposite=f"rester|survivre|eviter|resister {CARD}"),
        What(f"{CARD} devenir|arriver?"),
        about="permanent|sort|wrath|removal|ephemere|rituel|enchantement|artefact, detruire|exiler|renvoyer > plan",
        unless=f"{ABILITY}|chaos > de|du > {CARD},"
        f"{CARD} > {_REMOVE}:-passif >> creature|permanent|artefact|terrain,{CARD}:cite, {CARD} > dire,"
        f"lequel|combien|pourquoi, {_REMOVE} > joueur|adversaire, par|avec > {CARD},"
        f"{_REMOVE}:question > creature|artefact|terrain|enchantement|permanent|jeton, sur > {CARD}",
        facts=also(f"~{_REMOVE}|wrath|removal"),
        context=_REMOVAL,
    ),
    Reading(
        "planechase/vous-en-equipe",
        Is(f"{_CHOOSES}|compter|marcher & vous"),
        about="troll-a-deux-tetes",
        facts=also("equipier, equipe|equiper, tous-les-deux", "plan"),
        unless="adverse|adversaire|seulement",
        context=TALK + "actif|tous-les-deux|equipe|tour, membre|joueur|equipier=2,",
    ),
    Reading(
        "planechase/portee-d-influence",
        Is("eviter|limiter", opposite="affecter|toucher|appliquer"),
        about="influence",
        facts=also("plan"),
        context=TALK + "portee|influence|sauf|actif|tout-le-monde|limite, nombre*, !grande-melee,",
    ),
    Reading(
        "planechase/plans-visibles",
        HowMany("plan face-visible|actuel|actif", unit="plan"),
        unless="grande-melee|transplaner, plan#:-article",
        facts=any_table,
        context=TALK + "simultane,",
    ),
    Reading(
        "planechase/plans-en-grande-melee",
        Is("plusieurs > plan, plan=2"),
        about="grande-melee",
        context=TALK + "simultane,",
    ),
    Reading(
        "planechase/plusieurs-plans-agissent",
        Is(f"{WORKS} tous-les-deux|tous"),
        about="plan=2, plan=3, plusieurs > plan",
        unless="transplaner|quitter|chaos",
        context=TALK + f"{ABILITY}|mettre|simultane,",
    ),
    Reading(
        "planechase/plan-pour-tous",
        Is(f"{WORKS}|valoir|profiter|affecter|gagner|piocher:-cite adversaire|adverse|joueur|tout-le-monde|autre"),
        about="tous > creature:cite, chaque|tout-le-monde:cite",
        unless="vous|controler:cite, seulement:question",
        facts=also("plan"),
        context=TALK + TEXT + "creature|deck|sortir|venir, ~tour,",
    ),
    Reading(
        "planechase/proprietaire-change",
        Is("changer proprietaire", opposite="rester|meme proprietaire"),
        about="plan",
        unless="preter|transplaner",
        facts=({"deck-commun": deck_option}, any_table),
        context=TALK + "deck|tour,",
    ),
    Reading(
        "planechase/plan-prete",
        Is("proprietaire@moi rester?", opposite="proprietaire & lui|adversaire:question"),
        about="preter@moi plan*",
        context=TALK + "deck,",
    ),
]
