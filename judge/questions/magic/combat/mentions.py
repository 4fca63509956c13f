"""Which of a question's things are creatures in combat, and which are one creature named twice."""

from judge.questions.magic.creatures import is_creature
from judge.reader import Kind, Parse, Term, Thing

ATTACKS, BLOCKS = "attaquant", "bloqueur"
_ARTICLES = ("le", "un", "des", "du", "de", "mon", "son", "ce", "a")


def creatures(parse: Parse) -> list[Thing]:
    things = [thing for thing in parse.scene.things if is_creature(thing) and not _is_a_step(thing)]
    return [thing for thing in things if thing.mentions[0].beside(-1) != "joueur"]  # Not "le joueur attaquant".


def _is_a_step(thing: Thing) -> bool:
    """ "Après les bloqueurs", "la déclaration des attaquants"."""
    if not thing.kinds <= {ATTACKS, BLOCKS} or thing.qualities or thing.count is not None:
        return False
    return all(each.beside(-1, *_ARTICLES) in ("avant", "apres", "declarer", "phase") for each in thing.mentions)


def is_a_role(thing: Thing) -> bool:
    """ "Son bloqueur", "le seul bloqueur": it may name a creature that the question has described."""
    first = thing.mentions[0]
    is_definite = first.beside(-1, "seul") in ("le", "mon", "son", "ce", "du") or _follows_au(first)
    return first.concept in (ATTACKS, BLOCKS) and is_definite and not thing.stats and not thing.listed_with


def _follows_au(term: Term) -> bool:
    before = term.next(-1)
    return before is not None and before.word in ("au", "aux")


def named_after(term: Term) -> Thing | None:
    """The thing or player that comes next in its clause."""
    after = term.next(1, *_ARTICLES, "seul", "autre", "propre")
    return after.of if after and after.kind in (Kind.THING, Kind.QUALITY, Kind.FREE) else None


def the_other(parse: Parse) -> tuple[list[Term], list[Term]]:
    """ "L'autre", "celle qui passe": the words for the rest of a group, and the qualities that follow them."""
    terms = parse.scene.terms
    words = [term for term in terms if term.concept == "celui" or _is_the_other(term)]
    qualities = []
    for word in words:
        for term in (each for each in terms if each.index > word.index):
            if term.kind is Kind.THING or term.clause.sentence != word.clause.sentence or "question" in term.flags:
                break
            qualities += [term] if term.kind is Kind.QUALITY else []
    return words, qualities


def _is_the_other(term: Term) -> bool:
    after = term.next(1)
    return term.concept == "autre" and term.beside(-1) == "le" and (after is None or after.kind is not Kind.THING)


def shared_qualities(parse: Parse, thing: Thing) -> list[Term]:
    """In "une 2/2 et une 3/3 volantes", or "…, toutes deux avec le vol", both fly."""
    others = [each for each in parse.scene.things if each is not thing and each.first_of_list is thing.first_of_list]
    return [
        quality
        for other in others
        for quality in other.qualities
        if any(term.concept in ("tous", "tous-les-deux", "chaque") for term in quality.around(-1)[:3])
        or (other.count == 1 and quality.word.endswith(("es", "nts", "rs", "rts")) and other.listed_with)
    ]


def is_a_summary(thing: Thing) -> bool:
    """ "Toutes deux lien de vie" names no new creature."""
    first = thing.mentions[0]
    return first.kind is Kind.QUALITY and first.beside(-1) == "tous" and thing.listed_with is not None


def is_partly_described(parse: Parse) -> bool:
    """In "trois créatures, dont une engagée", what follows is not said of them all."""
    return any(
        term.word == "dont"
        and term.beside(1) in ("un", "nombre", "stats", "creature")
        and any(each.kind is not Kind.FREE and each.concept != "mal-d-invocation" for each in term.around(1))
        for term in parse.scene.terms
    )
