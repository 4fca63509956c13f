"""What a question says of one creature, under the names that combat checks give to those facts."""

from collections.abc import Sequence

from judge.questions.shared import Facts
from judge.reader import Kind, Parse, Term, Thing

COLOURS = ("blanc", "bleu", "noir", "rouge", "vert")
KEYWORDS = (
    *("vol", "portee", "pietinement", "contact-mortel", "initiative", "double-initiative", "lien-de-vie"),
    *("indestructible", "infection", "menace", "imblocable", "defenseur", "linceul", "parade", "flash"),
    *("vigilance", "celerite", "defense-talismanique"),
)
_NAMES = {"creature", "stats", "jeton", "attaquant", "bloqueur", "artefact", "commandant"}
_GAINING = ("donner", "gagner", "recevoir", "booster", "mettre", "infliger", "prendre", "subir", "porter", "ajouter")


def is_creature(thing: Thing | None) -> bool:
    """A thing known only by a quality or as "la sienne" counts too."""
    if thing is None or thing.is_player or not thing.mentions or thing.mentions[0].negated:
        return False
    return thing.kinds <= _NAMES and (thing.kinds != {"artefact"})


def describe(parse: Parse, thing: Thing, qualities: Sequence[Term] | None = None) -> Facts:
    """Size, keywords, colours, counters and bonuses. Damage is left to the caller, who may pick the qualities."""
    facts: Facts = {name: True for name in ("jeton", "artefact") if name in thing.kinds}
    parse.use(*(mention for mention in thing.mentions if not mention.negated))
    if thing.stats:
        facts["force"], facts["endurance"] = thing.stats.stats
    for quality in thing.qualities if qualities is None else qualities:
        if not _is_asked(parse, quality):
            _note(parse, quality, facts)
    for term in parse.scene.terms:
        if (
            term.concept in ("force", "endurance")
            and term.of is thing
            and term.is_counted
            and term.concept not in facts
        ):
            facts[term.concept] = term.count
            parse.use(term)
    if parse.take("capacite|mot-cle|carte|texte:inconnu"):
        is_plain = thing.stats and not thing.qualities
        doubted = any(term.of is thing and "inconnu" in term.flags for term in parse.scene.terms)
        facts = (dict.fromkeys(KEYWORDS[:11]) if doubted or is_plain or not thing.qualities else {}) | facts
    return facts


def has_changed(thing: Thing) -> bool:
    """Whether it is said to gain or lose an ability, rather than to have it."""
    return any(_verb_of(quality) for quality in thing.qualities if quality.concept != "modif")


def _is_asked(parse: Parse, quality: Term) -> bool:
    return quality is parse.head and parse.asked.ask.form != "outcome"


def _verb_of(quality: Term) -> Term | None:
    """The verb that gives or takes it: "je lui donne le vol et la menace"."""
    for term in quality.around(-1):
        if term.is_action:
            return term if term.concept in (*_GAINING, "perdre") and term.is_verb else None
        if term.kind is Kind.THING and term.of is quality.of and not _is_recipient(term):
            return None
    return None


def _is_recipient(mention: Term) -> bool:
    return mention.beside(-1, "le", "mon", "son") == "booster"


def _note(parse: Parse, quality: Term, facts: Facts) -> None:
    verb, concept = _verb_of(quality), quality.concept
    if verb and (verb.negated or ("question" in verb.flags and not verb.clause.subordinate)):
        return
    holds = None if "inconnu" in quality.flags else quality.negated == (verb is not None and verb.concept == "perdre")
    if concept in KEYWORDS or concept == "au-sol":
        name = "vol" if concept == "au-sol" else concept
        facts[name] = holds if concept != "au-sol" or holds is None else not holds
        cost = quality.next(1) if concept == "parade" else None
        parse.use(cost if cost and cost.concept in ("symboles", "nombre") else None)
    elif concept == "modif" and holds:
        _modify(parse, quality, facts)
    elif not holds:
        return
    elif concept in COLOURS or concept == "incolore":
        facts["couleurs"] = [*facts.get("couleurs", ()), *[concept] * (concept in COLOURS)]
    elif concept.startswith("pro-") and facts.get("protection", []) is not None:
        facts["protection"] = [*facts.get("protection", ()), concept.removeprefix("pro-")]
    elif concept == "protection":
        facts["protection"] = None
    elif concept == "toxique" and "toxique" not in facts:
        amount = quality.next(1)
        facts["toxique"] = amount.count if amount and amount.concept == "nombre" else None
        parse.use(amount if facts["toxique"] else None)
    elif concept not in ("vanille", "legendaire"):
        return
    parse.use(quality, verb)


def _modify(parse: Parse, modifier: Term, facts: Facts) -> None:
    counters = modifier.next(-1, "de")
    if counters is None or counters.concept != "marqueur":
        facts["bonus"] = ", ".join(filter(None, [facts.get("bonus"), "{:+}/{:+}".format(*modifier.stats)]))
        parse.take("fin-du-tour")
    elif modifier.stats in ((1, 1), (-1, -1)) and not counters.negated:
        known = counters.count is not None and facts.get("marqueurs", 0) is not None
        facts["marqueurs"] = facts.get("marqueurs", 0) + modifier.stats[0] * (counters.count or 0) if known else None
        parse.use(counters)
    else:
        parse.refuse()
