"""The campaign's readings, which work on a scene completed with its own grammar, and their shared finders."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from judge import reader
from judge.questions.shared import terms
from judge.questions.westeros import amounts, senses, sides
from judge.reader import UNSAID, Ask, Parse, Term
from judge.reader.asks import Conversion, Question
from judge.reader.scene import Scene

# One of these must be there, or the question may be about another game.
_MARKS = """westeros campagne coeur marcheur plot complot revenant sauvageon garde pouvoirs hiver repousse marquee
    breche percee acte gardien victime defi hegemonie recrutement phase-defi renom tueur incliner prise redressement
    compris perso pile soutien"""
_OURS = frozenset(_MARKS.split())
_ALWAYS = "campagne|normal|maintenant|regle|malgre|ce-tour|coeur|table|dire|neutre|partie|tournoi|ronde,"
# What a player may tell without changing a ruling, since every number and negation must still be accounted for.
_STORY = (
    "attaquer|defendre|gagner|battre|perdre|recevoir|donner|poser|jouer|lancer|commencer|finir|rester|compter|choisir"
    "|reveler|passer|resister|utiliser|participer|revenir|devenir|arriver|survivre, defi|defense|defenseur|attaquant"
    "|perso|creature|carte|maison|complot|militaire|icone|debut|fin|apres|avant|phase|tour|compris|point|en-attaque"
    "|chaque|tous|egal|autre|d-entre|meme|partout|tous-deux|tout-le-monde|stark|lannister|baratheon|targaryen|greyjoy"
    "|martell|deck|dessus|victoire|ancien|actif|attachement, ronde^, !effet, ~rien-d-autre,"
    "creature > mise-en-place, viser > gardien, plus > un|mon|des,"
)
# In "on passe à quelle Percée ?" or "il arrive à combien de Brèches ?", the noun says all that is asked.
_LIGHT = ("arriver", "passer", "poser", "jouer", "revenir", "devenir", "rembourser")


@lru_cache(maxsize=4)
def _completed(scene: Scene, aside: str) -> Question | None:
    senses.settle(scene)
    sides.assign(scene)
    amounts.settle(scene)
    scene.by_concept = {}
    for term in scene.terms:
        scene.by_concept.setdefault(term.concept, []).append(term)
    if _OURS.isdisjoint(scene.by_concept):
        return None
    question, focus = Question(scene, aside), scene.focus[0]
    label = next((term for term in focus.terms if term.concept in ("prise", "force", "percee", "or")), None)
    is_bare = not focus.has_verb and not any(term.is_counted or term.negated for term in focus.terms)
    if label and is_bare and not question.is_open:  # "Prise du Cœur ?"
        question.word, question.is_open = label, True
    if question.word and question.word.concept in ("combien", "quel"):
        for verb in [term for term in question.verbs if term.concept in _LIGHT and not term.negated]:
            verb.flags.add("leger")
            question.verbs.remove(verb)
    return question


class Reading(reader.Reading):
    """`story` is context that may be anywhere but in the clause that asks."""

    def __init__(self, check: str, *asks: Ask, story: str = "", context: str = "", **more: Any) -> None:
        told = ",".join(f"{each.strip()}:-question" for each in (_STORY + story).split(",") if each.strip())
        context = f"{_ALWAYS}{'|'.join(_LIGHT)}:leger,{context},{told}"
        super().__init__(f"westeros/{check}", *asks, context=context, personal=False, **more)

    def parses(self, question: Question) -> Iterator[Parse]:
        if completed := _completed(question.scene, question.aside):
            yield from super().parses(completed)


def amount(parse: Parse, found: list[Term]) -> Any:
    """The one number that all these terms give."""
    parse.use(*found)
    if any("inconnu" in term.flags for term in found):
        return None
    values = {term.count or 0 for term in found}
    if len(values) > 1:
        parse.refuse()
    return values.pop() if values else UNSAID


def stated(parse: Parse, cue: str) -> Any:
    return amount(parse, terms(parse, cue))


def summed(parse: Parse, cue: str) -> Any:
    found = terms(parse, cue)
    parse.use(*found)
    if any("inconnu" in term.flags for term in found):
        return None
    return sum(term.count or 0 for term in found) if found else UNSAID


def known(**facts: Any) -> dict[str, Any]:
    return {name.replace("_", "-"): value for name, value in facts.items() if value is not UNSAID and value is not None}


def is_number(value: object) -> bool:
    return isinstance(value, int)


def outcome(name: str) -> Conversion:
    return lambda verdict: verdict.outcome[name]
