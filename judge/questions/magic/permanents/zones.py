"""Changes of zone, tokens, and who may look at what."""

from judge.questions.magic.permanents.amounts import RECEIVING
from judge.questions.magic.permanents.cues import (
    BLINKED,
    BODIES,
    BOUNCED,
    CASTING,
    CONTROL,
    EVASION,
    FATE,
    HUES,
    STOLEN,
    TALK,
    WHEN,
)
from judge.questions.shared import Facts, contrary
from judge.reader import ME, THEM, Can, HowMany, Is, Parse, Reading, Term, What

_STATES = {
    "marqueurs": "~marqueur*",
    "blessures": "~blessure*",
    "bonus": "~booster, modif & fin-du-tour",
    "attachements": "~aura|equipement*, equiper|enchanter",
}
_EVENTS = {
    "exil-et-retour": BLINKED,
    "mort-et-retour": "mourir|tuer|detruire|sacrifier & ramener|revenir, ramener|revenir cimetiere",
    "renvoi-en-main": BOUNCED,
    "changement-de-controle": STOLEN,
    "transformation": "transformer",
    "fin-du-tour": "fin > tour, finir tour, tour-suivant, nettoyage, tour > autre",
}
_KEEPS = (
    "garder, rester|durer, revenir > avec, revenir marqueur|blessure*, avoir encore, etre encore,"
    "recuperer|retrouver marqueur*"
)
_LOSES = "perdre|disparaitre|enlever|effacer|partir|tomber|sauter|soigner|vider, revenir indemne"
_CONTEXT = TALK + CONTROL + CASTING + HUES + EVASION + BODIES + "legendaire|commandant|dessus,"
_GONE = f"mourir|tuer|detruire|sacrifier|exiler|blink|blinker, {BOUNCED} bibliotheque|cimetiere|exil|main, quitter,"


def _state(parse: Parse) -> str:
    told = {state: matches for state, cue in _STATES.items() if (matches := parse.take(cue))}
    if "marqueurs" in told:
        told.pop("bonus", None) if not parse.find("fin-du-tour") else parse.refuse()
    asked = [state for state, matches in told.items() if any("question" in each.head.flags for each in matches)]
    states = asked or list(told)
    if parse.asked.ask.form == "outcome" and not asked and states and parse.find(BLINKED):
        return states[0]  # The new object keeps none of them.
    if len(states) != 1:
        parse.refuse()
    if not asked and parse.head.concept in ("rester", "disparaitre", "partir", "etre") and parse.find("elle:question"):
        parse.refuse()
    denied = [match.head for match in told[states[0]] if match.head.negated and not _is_the_denial(parse, match.head)]
    if denied and parse.head.concept != "revenir":
        parse.refuse()
    if denied:
        parse.answer_with(contrary)
    return states[0]


def _change(parse: Parse) -> Facts:
    events = [event for event, cue in _EVENTS.items() if parse.take(cue)]
    if "exil-et-retour" in events:
        events = [event for event in events if event not in ("transformation", "renvoi-en-main")]
    if len(events) != 1:
        parse.refuse()
    state = _state(parse)
    stays = parse.head.concept in ("rester", "disparaitre", "partir") and parse.find(
        "creature|stats|planeswalker:question"
    )
    if stays and not parse.find("marqueur|blessure|booster*:question"):
        parse.refuse()
    if state == "attachements" and parse.head.concept not in ("garder", "revenir", "perdre", "avoir"):
        parse.refuse()
    if parse.asked.ask.form == "number":
        parse.answer_with(lambda verdict: None if verdict.answer else 0)
    if parse.asked.ask.form == "outcome" and parse.find("aura|equipement:question"):
        parse.refuse()
    if (
        events == ["fin-du-tour"]
        and parse.asked.ask.form == "outcome"
        and not parse.find("marqueur|blessure*:question")
    ):
        parse.refuse()
    return {"evenement": events[0], "element": state}


def _zone(parse: Parse) -> Facts:
    zone = parse.choice(
        {
            "cimetiere": "cimetiere",
            "exil": "exil|exiler & face-visible",
            "exil-face-cachee": "exil|exiler & face-cachee, exil|exiler & face-cachee & depuis > bibliotheque",
            "bibliotheque": "bibliotheque",
            "main-adverse": "main@autre:possede",
        }
    )
    if parse.take("exil|exiler") and not isinstance(zone, str):
        return {}
    if not isinstance(zone, str) or (zone == "main-adverse" and parse.head.concept != "regarder"):
        parse.refuse()
    return {"zone": zone}


def _refusal(parse: Parse) -> Facts:
    """One may hide what the other may not look at."""
    if not parse.find("cimetiere, face-visible"):
        parse.refuse()
    if len(parse.scene.focus) > 1 and parse.head.concept != "refuser":
        parse.refuse()
    parse.take("!regarder, !reveler, refuser")
    return {}


def _owner(parse: Parse) -> str:
    thefts = parse.take(STOLEN)
    belongs = parse.take("appartenir, proprietaire:-question")
    if thefts:
        thief = thefts[0].head.who or (THEM if parse.find("creature@moi, me") else None)
        if thief is None or len(thefts) > 1:
            parse.refuse()
        return ME if thief == THEM else THEM
    owners = {
        term.who for match in belongs for term in match.head.clause.terms if term.concept in ("me", "adversaire", "lui")
    }
    if len(owners) != 1 or not parse.find("controler"):
        parse.refuse()
    return owners.pop() or parse.refuse()


def _goes_home(parse: Parse) -> Facts:
    owner = _owner(parse)
    if parse.asked.ask.form == "outcome":
        return {}
    place = next(term for term in parse.asked.used if term.concept in (*_PLACES.split("|"), "mien", "sien"))
    if place.concept in ("mien", "sien"):
        parse.answer_with(lambda _: (place.concept == "mien") == (owner == ME))
        return {}
    if parse.take("proprietaire:question"):
        return {}
    if "possede" not in place.flags or (place.concept != "cimetiere") != bool(parse.find("renvoyer")):
        parse.refuse()
    parse.answer_with(lambda _: place.who == owner)
    return {}


def _source_left(parse: Parse) -> Facts:
    leaves = parse.take("detruire|tuer|mourir|sacrifier|renvoyer|quitter:-cite")
    leaves = [match for match in leaves if not match.head.clause.has("jusqu-a")]
    if len(leaves) != 1:
        parse.refuse()
    moment = "en-reponse" if parse.take("en-reponse, avant resoudre") else "plus-tard"
    if moment == "en-reponse" and parse.head.concept == "revenir":
        parse.refuse()
    return {"depart-de-la-source": moment, "jeton": parse.flag("jeton")}


def _is_the_denial(parse: Parse, term: Term) -> bool:
    """Whether the question's own polarity has already counted this negation."""
    return any(each is term and not element.number for element, each in parse.asked.match.pairs)


_PLACES = "cimetiere|main|bibliotheque"
_GOES = "aller|partir|finir|revenir|mettre|donner|monter|renvoyer|rejoindre|arriver"
_LOOKING = TALK + "contenu|tous|n-importe-quand|libre|demander|appartenir|proprietaire|tour|dessus|chercher, !dire,"

READINGS = [
    Reading(
        "magic/garde-ses-marqueurs",
        Is(_KEEPS, opposite=_LOSES),
        HowMany("marqueur|blessure rester|garder|revenir?", unit="marqueur|blessure"),
        What(FATE + "marqueur|blessure*, revenir quel|comment, revenir & quel"),
        unless="jeton, loyaute, planeswalker, poison, pv, commandant & blessure*",
        facts=_change,
        context=_CONTEXT
        + RECEIVING
        + "modif|combat|engager|recto-verso|etat|comment|quel|fin-du-tour|attacher|survivre, tous",
    ),
    Reading(
        "magic/jeton-revient",
        Can("revenir|ramener|recuperer champ-de-bataille?, lancer|jouer, mettre > champ-de-bataille"),
        Is("rester|garder >> main|cimetiere|bibliotheque|exil, piocher", opposite="disparaitre"),
        What(FATE + "jeton"),
        about=f"jeton & {_GONE.replace(',', ', jeton & ')}".removesuffix(", jeton & "),
        unless="revenir|recuperer|ramener:question >> main, carte|sort|ephemere|rituel:question, creature & creature",
        context=_CONTEXT
        + _GONE
        + "mettre|revenir|ramener|eviter|copie|lequel|apres|tour-suivant|fin|tour|payer|sous|proteger,",
    ),
    Reading(
        "magic/jeton-est-une-carte",
        Is("compter|considerer|etre > carte", opposite="compter|considerer|etre > permanent"),
        about="jeton",
        context=TALK + "creature|stats|champ-de-bataille,",
    ),
    Reading(
        "magic/regarder-une-zone",
        Can("regarder, demander regarder"),
        unless="effet|sort:-question peut, chercher bibliotheque",
        facts=_zone,
        context=_LOOKING + "effet|vanille,",
    ),
    Reading(
        "magic/regarder-une-zone",
        Can("", opposite="cacher, refuser reveler|regarder?, empecher regarder"),
        Is("doit reveler, doit laisser regarder"),
        facts=(_zone, _refusal),
        context=_LOOKING + "regarder|reveler|laisser,",
    ),
    Reading(
        "magic/cimetiere-du-proprietaire",
        Is(f"{_GOES} >> {_PLACES}, {_GOES} > dans > mien|sien & {_PLACES}"),
        What(f"{FATE} {_GOES} quel > {_PLACES}, {_GOES} >> {_PLACES} lequel"),
        unless="jeton, commandant, fin-du-tour & fin",
        about="mourir|tuer|detruire|sacrifier|renvoyer",
        facts=_goes_home,
        context=TALK + CONTROL + CASTING + BODIES + WHEN + "main|cimetiere|lequel|fin-du-tour|artefact,",
    ),
    Reading(
        "magic/exil-jusqu-a",
        Is("revenir|recuperer champ-de-bataille?"),
        What(FATE + "exiler"),
        about="exiler & jusqu-a quitter champ-de-bataille?",
        facts=_source_left,
        context=TALK + CASTING + BODIES + "enchantement|artefact|arriver|cibler,",
    ),
    Reading(
        "magic/ordre-du-cimetiere",
        Can("reordonner cimetiere, changer > ordre cimetiere, melanger > cimetiere"),
        unless="tournoi",
        context=TALK + "libre|ordre,",
    ),
    Reading(
        "magic/compter-une-bibliotheque",
        Can("compter >> bibliotheque"),
        context=TALK + "demander|restant|n-importe-quand|taille,",
    ),
    Reading(
        "magic/compter-une-main",
        Can("compter >> main, savoir|demander combien, compter & combien & main"),
        about="main",
        context=TALK + "demander|n-importe-quand|taille|savoir|cacher|sous|table|combien,",
    ),
    Reading(
        "magic/defausse-volontaire",
        Can("defausser volontaire|n-importe-quand|libre"),
        context=TALK + "main|tour, !effet,",
    ),
    Reading(
        "magic/retirer-un-embleme",
        Is(
            "disparaitre|partir/nul, detruire|exiler|jeter|enlever|renvoyer >> embleme",
            opposite="rester|survivre|garder|durer",
        ),
        What(FATE + "embleme"),
        about="embleme",
        unless="planeswalker|permanent:question:-cite",
        context=TALK + CASTING + "detruire|exiler|mourir|tuer|tous|permanent|planeswalker|cibler|creer|donner,",
    ),
    Reading(
        "magic/defausse-forcee",
        HowMany("defausser|jeter", unit="carte"),
        What("defausser"),
        about="faire|doit > defausser:-question, sort|effet|rituel & defausser:-question",
        unless="nettoyage|fin, piocher",
        facts={"a-defausser": "defausser:-question > carte|nombre#", "main": "carte|nombre# > main"},
        context=TALK + CASTING + "defausser|main",
        personal=False,
    ),
    Reading(
        "magic/est-ce-un-permanent",
        Is("compter|considerer > permanent, etre > permanent"),
        about="ephemere|rituel",
        unless="creature|artefact|enchantement|terrain|planeswalker",
        context=TALK + "sort",
    ),
    Reading(
        "magic/texte-oracle",
        Is("compter|gagner|marcher oracle"),
        unless="de-base:question",
        context=TALK + "texte|different|ancien|langue|de-base",
    ),
]
