"""The cards that a situation names, and what must be asked about them before a ruling."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from french.errors import ArbitreError
from french.wording import listing, quoted
from judge.cards.abilities import KEYWORDS, has_other_text
from judge.cards.card import UNKNOWN, Card, Face, Named, name_key
from judge.cards.shown import shown
from judge.engine import Choice, Number, Place, Several, YesNo
from judge.engine.facts import Fact
from judge.engine.ruling import marked

Json = dict[str, Any]

SET_ASIDE = "ignorer-le-texte"
MOST_CARDS = 20
_OWN_FACT = re.compile(rf"{SET_ASIDE}|cartes\.[0-9]{{1,2}}\.(?:nom|force|endurance|mots-cles)")
_ENGLISH = {fact: english for english, (fact, _) in KEYWORDS.items()}


class Cast:
    """`facts` are the user's, less the answers about cards. `missing` fills as cards are asked for."""

    def __init__(self, facts: Mapping[str, Any]) -> None:
        self.answers = {name: value for name, value in facts.items() if _OWN_FACT.fullmatch(str(name))}
        self.facts = {name: value for name, value in facts.items() if name not in self.answers}
        self.missing: list[Json] = []
        self.known: dict[str, Named] = {}
        self.unknown: list[str] = []
        self._by_name: dict[str, Named] = {}

    def _answer(self, fact: Fact[Any]) -> Any:
        value = fact.accept(self.answers.get(fact.name), Place(fact.name, "", fact.label))
        if value is None:
            self.missing.append(fact.schema())
        return value

    def card(self, typed: str, cards: Sequence[Named]) -> Named:
        """Until the user has chosen among homonyms, or described an unknown card, one stands in for it."""
        if (key := name_key(typed)) not in self._by_name:
            if len(self._by_name) >= MOST_CARDS:
                raise ArbitreError(f"Une situation nomme au plus {MOST_CARDS} cartes différentes.")
            prefix = f"cartes.{len(self._by_name)}"
            self._by_name[key] = self._chosen(prefix, typed, cards) if cards else self._described(prefix, typed)
        return self._by_name[key]

    def _chosen(self, prefix: str, typed: str, cards: Sequence[Named]) -> Named:
        labels = {name_key(each.name).replace(" ", "-"): each.name for each in cards}
        question = Choice(f"{prefix}.nom", "Carte", f"Quelle carte est {quoted(typed)} ?", choices=labels)
        name = labels.get(self._answer(question)) if cards[1:] else None
        meant = [each for each in cards if name in (None, each.name)]
        self.known |= {each.name: each for each in meant}
        return meant[0]

    def _described(self, prefix: str, typed: str) -> Named:
        name, labels = quoted(typed), dict(KEYWORDS.values())
        power = self._answer(Number(f"{prefix}.force", "Force", f"Quelle est la force de {name} ?", most=9999))
        question = f"Quelle est l'endurance de {name} ?"
        toughness = self._answer(Number(f"{prefix}.endurance", "Endurance", question, most=9999))
        question = f"Quels sont les mots-clés de {name}, s'il y en a ?"
        keywords = self._answer(Several(f"{prefix}.mots-cles", "Mots-clés", question, choices=labels))
        self.unknown.append(typed)
        size = ["1" if value is None else str(value) for value in (power, toughness)]
        face = Face(typed, "", "Creature", "\n".join(_ENGLISH[each] for each in keywords or ()), *size)
        return Named(Card(typed, UNKNOWN, [face]))

    @property
    def with_text(self) -> list[str]:
        """The names of the cards that have, or may have, rules text that no check reads."""
        return [*(name for name, named in self.known.items() if has_other_text(named)), *self.unknown]

    def sets_text_aside(self) -> bool | None:
        names = listing(map(quoted, self.with_text))
        question = f"Faut-il trancher sur les seuls chiffres et mots-clés de {names}, sans le reste du texte ?"
        answer: bool | None = self._answer(YesNo(SET_ASIDE, "Mettre le texte de côté", question))
        return answer

    def withheld(self, *, is_printed: bool) -> Json | None:
        """What replaces a ruling while a card is in doubt, or while its text may change the answer."""
        if self.missing:
            verdict = f"Je ne connais pas {listing(map(quoted, self.unknown))}." if self.unknown else ""
            return {
                "status": "needs_facts",
                "verdict": verdict or "Plusieurs cartes portent ce nom.",
                "missing": self.missing,
            }
        if is_printed or not self.with_text or (answer := self.sets_text_aside()):
            return None
        verdict = f"Je ne tranche pas : je ne sais pas appliquer le texte de {listing(map(quoted, self.with_text))}."
        return {
            "status": "needs_facts" if answer is None else "not_covered",
            "verdict": verdict,
            "missing": self.missing,
        }

    def completed(self, ruling: Json, *, is_printed: bool = True) -> Json:
        """With the cards, and a verdict that says if their text was set aside."""
        if not is_printed and self.with_text and ruling["status"] in ("ruled", "disputed"):
            aside = f"sans tenir compte du texte de {listing(map(quoted, self.with_text))}"
            ruling = ruling | {"verdict": marked(ruling["verdict"], [aside])}
        return ruling | {"cards": [shown(named) for named in self.known.values()]}
