"""The one permanent that a question is about, and since when its controller has had it."""

from typing import Any

from judge.questions.shared import Facts
from judge.reader import UNSAID, Kind, Parse, Term, Thing

NOW, LAST_TURN, EARLIER = "ce-tour", "tour-precedent", "plus-tot"
_PERMANENTS = {"creature", "stats", "jeton", "commandant", "artefact", "terrain", "permanent", "vehicule", "tresor"}
_ARRIVES = (
    "lancer|jouer|creer|voler|ramener|blink|blinker|recuperer, arriver|revenir, mettre champ-de-bataille,"
    "passer sous controler|controleur"
)
_TOO_LATE = "seconde-principale"
_THIS_TURN = "ce-tour|a-l-instant|venir-de|principale|premiere-principale|tout-de-suite|maintenant, avant > combat"
_THEIR_TURN = "tour|etape-de-fin|combat@lui:possede fin?, etape-de-fin > de > adversaire"
_MY_TURN = "tour|principale|premiere-principale|combat@moi:possede"
_SINCE_LONG = "depuis > longtemps, depuis > plusieurs > tour, depuis > des > tour, depuis > debut > partie, ancien"
_SINCE_A_TURN = "depuis > tour-precedent, depuis > debut > tour|ce-tour, depuis > avant"


def the_permanent(parse: Parse, *, beside: str = "") -> list[Thing]:
    """With the things that only rename it. `beside` is the kind of others that may be there."""
    things = [thing for thing in parse.scene.things if thing.kinds & _PERMANENTS and beside not in thing.kinds]
    renamed = [thing for thing in things[1:] if _is_predicate(thing.mentions[0])]
    if len(things) - len(renamed) > 1:
        parse.refuse()
    parse.use(*(mention for thing in things for mention in thing.mentions if mention.concept in _PERMANENTS))
    return things


def _is_predicate(mention: Term) -> bool:
    before = mention.beside(-1, "un", "de")
    is_aside = mention.negated or (not mention.clause.has_verb and mention.clause.subordinate)
    return is_aside or before in ("devenir", "etre") or (before == "en" and mention.concept in ("creature", "stats"))


def is_a_creature(parse: Parse, things: list[Thing]) -> bool | None:
    said = [mention for thing in things for mention in thing.mentions]
    if parse.take("non-creature") or any(each.concept == "creature" and each.negated for each in said):
        return False
    kinds = {each.concept for each in said if not each.negated}
    if parse.take("animer") or kinds & {"creature", "stats", "commandant"}:
        parse.take("devenir|transformer")
        return True
    return False if kinds & {"artefact", "terrain", "tresor"} else None


def arrival(parse: Parse, things: list[Thing]) -> Facts:
    """The facts `arrivee` and `son-tour`, at the moment that the question is about."""
    events = [match for match in parse.find(_ARRIVES) if _bears_on(match.head, things, parse)]
    parse.use(*(term for match in events for term in match.terms))
    since = _since(parse)
    told = events[-1].head if events else None
    if told and told.concept in ("ramener", "revenir", "blink", "blinker"):
        parse.take("exiler|renvoyer, cimetiere|exil")
    elif told:
        parse.take("depuis|de > cimetiere|exil, !lancer, venir > seulement")
    if told and since and told.concept in ("lancer", "jouer", "arriver", "creer"):
        if _marks(parse, told, _THIS_TURN):
            parse.refuse()
        told = None
    when = _when(parse, told) if told else since or _sickness(parse)
    return _at_the_time_asked(parse, when, told)


def _bears_on(verb: Term, things: list[Thing], parse: Parse) -> bool:
    if verb is parse.head:
        return False
    arrives = verb.concept in ("arriver", "revenir", "passer") and "passif" not in verb.flags
    thing = verb.of if arrives and verb.beside(-1) != "faire" else verb.to
    if thing and thing.kinds == {"capacite"} and verb.concept in ("lancer", "arriver"):
        return True  # Only a pronoun can seem to say so.
    return thing in things or thing is None or (thing.is_player and "nom" in verb.flags)


def _since(parse: Parse) -> str | None:
    for match in parse.take("depuis > tour#, ca > avoir > tour#, ca > faire > tour#"):
        return EARLIER if (match.number or 0) > 1 else LAST_TURN
    return EARLIER if parse.take(_SINCE_LONG) else LAST_TURN if parse.take(_SINCE_A_TURN) else None


def _sickness(parse: Parse) -> str | None:
    is_sick = parse.flag("mal-d-invocation")
    return None if is_sick in (None, UNSAID) else NOW if is_sick else EARLIER


def _marks(parse: Parse, verb: Term, cue: str) -> bool:
    """Take the words that say when that verb happens: in its clause, or leading up to it."""
    found = [match for match in parse.find(cue) if _verb_clause(parse, match.head) is verb.clause]
    parse.use(*(term for match in found for term in match.terms if not term.is_counted))
    return bool(found)


def _verb_clause(parse: Parse, term: Term) -> object:
    clauses = [clause for clause in parse.scene.clauses if clause.sentence == term.clause.sentence]
    later = clauses[clauses.index(term.clause) :]
    return next((clause for clause in later if any(each.is_action for each in clause.terms)), parse.head.clause)


def _when(parse: Parse, verb: Term) -> str | None:
    before = [term for term in parse.scene.terms if term.index < verb.index and term.kind is not Kind.FREE]
    turn = next((term for term in before[::-1] if term.kind is not Kind.THING and term.concept != "meme"), None)
    is_described = verb.clause.terms[0].concept in ("quand", "que") or "nom" in verb.flags
    is_a_turn = turn and turn.concept == "tour" and "possede" not in turn.flags and not turn.is_counted
    if turn and is_a_turn and is_described and turn.beside(-1, "meme") == "le":
        parse.use(turn)  # "Le tour où elle arrive."
        return NOW
    if _marks(parse, verb, "tour-precedent"):
        return LAST_TURN
    if verb.clause is not parse.head.clause and _marks(parse, verb, _THEIR_TURN):
        return "adverse"
    is_present = verb.is_verb and not verb.flags & {"passe", "passif"}
    if _marks(parse, verb, _THIS_TURN) or is_present or parse.find("tout-de-suite:question") or _sickness(parse) == NOW:
        return NOW
    is_dated = verb.clause is not parse.head.clause and _marks(parse, verb, _MY_TURN)
    return NOW if is_dated and parse.find(_THEIR_TURN) else None


def _at_the_time_asked(parse: Parse, when: str | None, told: Term | None) -> Facts:
    is_mine = _marks(parse, told, _MY_TURN) if told and told.clause is not parse.head.clause else False
    left = [match for match in parse.find(f"{_MY_TURN}, {_THEIR_TURN}, tour-suivant") if match.head not in parse.used]
    is_next = any(match.head.concept == "tour-suivant" for match in left) or bool(parse.take("prochain|apres:question"))
    turns = {match.head.who for match in left if "possede" in match.head.flags}
    owner = parse.player
    if len(turns) > 1 or (when == "adverse" and owner != "moi") or (is_mine and owner != "moi"):
        parse.refuse()
    parse.use(*(term for match in left for term in match.terms))
    facts: Facts = {"son-tour": turns == {owner}} if turns else {}
    if when == "adverse":
        parse.take("apres")
        when = LAST_TURN if facts.get("son-tour") or is_next else parse.refuse()
    elif when == NOW and (is_next or facts.get("son-tour") is False):
        parse.take(_TOO_LATE)
        when = LAST_TURN
    elif (when == NOW and parse.find("apres")) or (when == NOW and turns and parse.find("flash")):
        parse.refuse()
    return facts | ({"arrivee": when} if when else {})


def keywords(parse: Parse, *names: str) -> Facts:
    """What the permanent has, is given or is not known to have."""
    facts = parse.read({name: name for name in names})
    if facts.get("celerite"):
        parse.take("donner|gagner|recevoir|prendre celerite")
    if parse.take("capacite|mot-cle*:inconnu"):
        facts = dict.fromkeys(names) | facts
    return facts


def is_tapped(parse: Parse) -> Any:
    """The last word on it holds."""
    states = [match.head for match in parse.find("~engager|degager") if match.head is not parse.head]
    states = [each for each in states if each.beside(-1) != "se" and "nom" not in each.flags]
    parse.use(*states)
    if states and "inconnu" in states[-1].flags:
        return None
    return (states[-1].concept == "engager") != states[-1].negated if states else UNSAID
