"""A check whose facts name cards: `{"attaquant": "Ange de Serra, 1 blessure"}`, or `{"nom": "Ange de Serra"}`."""

import re
from collections.abc import Mapping
from copy import deepcopy
from typing import Any

from french.errors import ArbitreError
from french.tokens import slugify
from french.wording import listing, quoted
from judge.cards.card import UNKNOWN, Lookup, Named, name_key
from judge.cards.cast import Cast
from judge.cards.traits import PRINTED, TAKING_A_CARD, check_facts, face_facts, names_both_halves
from judge.engine import Check, Facts, Many, One, Place
from judge.engine.readings import House
from judge.engine.ruling import References, blank_ruling, rule_on

Json = dict[str, Any]

NAME = "nom"
_LONGEST = 2000
_MOST_WORDS = 14


def _takes_names(fact: object) -> bool:
    return isinstance(fact, One | Many) and "force" in fact.of.declared


def named_facts(check: Check) -> list[str]:
    """The facts that take a card's name: creatures, or `nom` in a check about one card."""
    nested = [name for name, fact in check.facts.declared.items() if check.game == "magic" and _takes_names(fact)]
    return [*[NAME] * (check.id in TAKING_A_CARD), *nested]


def rule_with_cards(check: Check, facts: object, references: References, house: House, lookup: Lookup) -> Json:
    """The ruling's `facts` keep the names, not what they stand for, so that they can be passed back."""
    if check.game != "magic" or not isinstance(facts, Mapping):
        return rule_on(check, facts, references, house)
    filling = _Filling(check, Cast(facts), lookup)
    own, cast = check.facts.accept(filling.without_names(), Place()), filling.cast
    if not filling.named:
        return rule_on(check, own, references, house)
    is_printed, filled = check.id in PRINTED, filling.filled(own)
    if instead := cast.withheld(is_printed=is_printed):
        ruling = blank_ruling(references, "", check.game, "") | {"check": check.id} | instead
    else:
        ruling = rule_on(check, filled, references, house)
        if cast.unknown and ruling["missing"]:
            ruling["verdict"] = f"Je ne connais pas {listing(map(quoted, cast.unknown))}. {ruling['verdict']}"
    return cast.completed(ruling, is_printed=is_printed) | {"facts": filling.with_names(own) | cast.answers}


class _Filling:
    def __init__(self, check: Check, cast: Cast, lookup: Lookup) -> None:
        self._check, self.cast, self._lookup = check, cast, lookup
        self.named: dict[tuple[str, int | None], tuple[str, Named | None]] = {}  # By fact and position.

    def without_names(self) -> Json:
        facts = dict(self.cast.facts)
        if (typed := facts.pop(NAME, None)) is not None:
            if self._check.id not in TAKING_A_CARD:
                raise ArbitreError(f"La vérification {self._check.id} ne prend pas de nom de carte.")
            cards = self._cards(self._name(typed))
            # An unknown card's printed facts are simply asked for by the check.
            is_creature = bool({"endurance", "celerite", "protection"} & self._check.facts.declared.keys())
            self.named["", None] = typed, self.cast.card(typed, cards) if cards or is_creature else None
            self.cast.unknown += [typed] * (not cards and not is_creature)
        for key, raw in facts.items():
            fact = self._check.facts.declared.get(slugify(str(key)))
            if isinstance(fact, One) and _takes_names(fact):
                facts[key] = self._split(raw, fact.of, (fact.name, None))
            elif isinstance(fact, Many) and _takes_names(fact):
                items = fact.items(raw)
                if isinstance(items, list | tuple) and len(items) <= fact.most:
                    facts[key] = [self._split(item, fact.of, (fact.name, at)) for at, item in enumerate(items)]
        return facts

    def _name(self, typed: object) -> str:
        if not isinstance(typed, str) or not name_key(typed) or len(typed) > _LONGEST:
            raise ArbitreError(f"Le fait « {NAME} » attend le nom d'une carte, pas {quoted(typed)}.")
        return typed

    def _cards(self, name: str) -> list[Named]:
        return list(self._lookup([key := name_key(name)]).get(key, ()))

    def _split(self, raw: object, kind: type[Facts], place: tuple[str, int | None]) -> object:
        """Notes the name that leads it, if any, and gives the rest."""
        if isinstance(raw, Mapping) and raw.get(NAME) is not None:
            name, rest = self._name(raw[NAME]), {key: value for key, value in raw.items() if key != NAME}
            self.named[place] = name, self.cast.card(name, self._cards(name))
            return rest
        if not isinstance(raw, str) or len(raw) > _LONGEST or kind.accepts(raw):
            return raw
        ends = [word.end() for word in re.finditer(r"[^\s,]+", raw)][:_MOST_WORDS]
        cuts = [(raw[:end].strip(), raw[end:].strip(" ,")) for end in ends]
        cuts = [(name, after) for name, after in cuts if name_key(name) and (not after or kind.accepts(after))]
        found = self._lookup([name_key(name) for name, _ in cuts]) if cuts else {}
        known = [(name, after) for name, after in cuts if name_key(name) in found][-1:]
        for name, after in (
            known or [(name, after) for name, after in cuts if re.fullmatch(r"\D+", name) and name[0].isupper()][:1]
        ):
            self.named[place] = name, self.cast.card(name, found.get(name_key(name), ()))
            return after or {}
        return raw

    def filled(self, own: Json) -> Json:
        """What the user says of a card overrides what is printed on it."""
        facts = deepcopy(own)
        for (key, at), (typed, named) in self.named.items():
            if named and names_both_halves(typed, named.card) and self._check.id not in PRINTED:
                raise ArbitreError(f"Nommez la moitié de {quoted(named.card.name)} qui est jouée.")
            if named:
                target = _at(facts, key, at)
                printed = self._printed(named, key, own)
                if isinstance(target.get("protection"), list):
                    target["protection"] = [*printed.get("protection", []), *target["protection"]]
                target |= printed | target
        return facts

    def _printed(self, named: Named, key: str, own: Json) -> Json:
        if not key:
            facts = check_facts(self._check.id, named, own.get("zone"))
            if facts is None:
                others = [id for id in PRINTED if id.startswith(self._check.id) and check_facts(id, named)]
                hint = f" Essayez {others[-1]}." if others else ""
                raise ArbitreError(f"La vérification {self._check.id} ne convient pas à {quoted(named.name)}.{hint}")
            return facts
        if not named.face.toughness:
            raise ArbitreError(f"{quoted(named.name)} n'est pas une créature : « {named.face.type_line} ».")
        fact = self._check.facts.declared[key]
        wanted = fact.of.declared.keys() if isinstance(fact, One | Many) else set()
        wanted = wanted - {"couleurs"} if named.card.layout == UNKNOWN else wanted
        return {name: value for name, value in face_facts(named.face).items() if name in wanted}

    def with_names(self, own: Json) -> Json:
        facts = deepcopy(own)
        for (key, at), (typed, _) in self.named.items():
            _at(facts, key, at)[NAME] = typed
        return facts


def _at(facts: Json, key: str, at: int | None) -> Json:
    found: Json = facts if not key else facts[key] if at is None else facts[key][at]
    return found
