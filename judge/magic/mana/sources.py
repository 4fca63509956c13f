"""What a player pays with, as players say it: "2 Forêts, 1 Plaine", "WW{U/B}", "1 créature verte"."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from french.numbers import CARDINALS
from french.tokens import fold
from french.wording import count, quoted
from judge.engine import LARGEST
from judge.magic.colours import BY_SYMBOL, SPELLINGS
from judge.magic.mana.symbols import TYPES, Symbol, says_nothing, tokens

MOST_KINDS = 25

LANDS = dict(zip(TYPES, ("Plaine", "Île", "Marais", "Montagne", "Forêt", "Lande"), strict=True))
TYPE_NAMES = BY_SYMBOL | {"C": "incolore"}
FEMININE = dict(zip(TYPES, ("blanche", "bleue", "noire", "rouge", "verte", "incolore"), strict=True))


def _stem(word: str) -> str:
    return word.removesuffix("s") or word


_ENGLISH_LANDS = dict(zip(TYPES, ("plains", "island", "swamp", "mountain", "forest", "wastes"), strict=True))
_LAND_WORDS = {_stem(fold(name)): kind for names in (LANDS, _ENGLISH_LANDS) for kind, name in names.items()}
_TYPE_WORDS = {
    word: kind for kind, name in TYPE_NAMES.items() for word in (name, *SPELLINGS.get(name, "c colorless").split())
}
_SNOW = re.compile(r"\b(?:enneigee?s?|neigeux|neigeuses?)\b")
_ANY_COLOUR = re.compile(
    r"\b(?:n'importe quelle couleur|(?:la )?couleur (?:au|de \w+) choix|toutes? couleurs?|au choix)"
)
_IDLE = re.compile(r"\b(?:(?:mana|terrain|land|source|biland|degagee?|indeterminee?)s?|de)\b")
_NUMBER = "|".join(("[0-9]+", *CARDINALS))
_SEPARATOR = re.compile(rf"[,;+]|(?: et)? (?=(?:{_NUMBER}) )")


class Source(NamedTuple):
    """Gives one mana of one of its `types`, or pays for one if it is a creature. No type: the player did not say."""

    types: str
    snow: bool = False
    land: bool = False
    creature: bool = False

    def pays(self, symbol: Symbol) -> bool:
        if symbol.printed == "S":
            return self.snow
        # Convoke pays only for coloured and generic mana.
        return any(kind in symbol.types and not (self.creature and kind == "C") for kind in self.types)

    def named(self, number: int) -> str:
        s = "s" if number > 1 else ""
        if self.land:
            name = LANDS[self.types]
            feminine, plural = ("", "") if name == "Marais" else ("e", s)
            return f"{number} {name}{plural}" + f" enneigé{feminine}{s}" * self.snow
        if self.creature:
            return f"{count(number, 'créature')} {' et '.join(FEMININE[kind] + s for kind in self.types)}".strip()
        kinds = " ou ".join(TYPE_NAMES[kind] + s for kind in self.types) or f"indéterminé{s}"
        kinds = "de n'importe quelle couleur" if self.types == "WUBRG" else kinds
        return f"{count(number, 'mana')} {kinds}" + " neigeux" * self.snow


class Pool(Counter[Source]):
    """How many there are of each source."""

    def __str__(self) -> str:
        return ", ".join(source.named(number) for source, number in self.items()) or "aucun"

    @property
    def is_vague(self) -> bool:
        return any(not source.types for source in self)

    def at_best(self) -> "Pool":
        """As if each source of unstated type were whatever is needed."""
        best = Pool()
        for source, number in self.items():
            best[source if source.types else source._replace(types=TYPES, snow=not source.creature)] += number
        return best


def read_mana(text: str) -> Pool:
    return _read(text, creatures=False)


def read_creatures(text: str) -> Pool:
    return _read(text, creatures=True)


def _read(text: str, *, creatures: bool) -> Pool:
    pool = Pool()
    for number, words in () if says_nothing(text) else _items(text):
        sources = [_creature(words)] if creatures else _mana(words)
        if number is not None and len(sources) > 1:
            raise ValueError("un nombre ne compte qu'une sorte de mana, comme dans « 2 W, 1 U »")
        for source in sources:
            pool[source] += 1 if number is None else number
    if len(pool) > MOST_KINDS or pool.total() > LARGEST:
        raise ValueError(f"la limite est de {LARGEST} sources, de {MOST_KINDS} sortes")
    return Pool(+pool)


def _items(text: str) -> Iterator[tuple[int | None, str]]:
    items = [item.strip().removeprefix("et ") for item in _SEPARATOR.split(fold(text)) if item.strip()]
    for item in items or [text]:
        if counted := re.fullmatch(f"({_NUMBER})(?: (.*))?", item):
            yield CARDINALS[counted[1]] if counted[1] in CARDINALS else int(counted[1]), counted[2] or ""
        elif re.search(r"\ws\b", re.sub("marais|plains|wastes|colorless", "", item)):
            raise ValueError(f"il manque un nombre devant {quoted(item)}")
        else:
            yield None, item


def _mana(words: str) -> list[Source]:
    snow = bool(_SNOW.search(words))
    rest = _IDLE.sub("", _SNOW.sub("", _ANY_COLOUR.sub("w/u/b/r/g", words))).strip()
    if not rest:
        return [Source("", snow)]
    if _stem(rest) in _LAND_WORDS:
        return [Source(_LAND_WORDS[_stem(rest)], snow, land=True)]
    known = _LAND_WORDS | _TYPE_WORDS
    options = [known.get(_stem(option.strip(" {}"))) for option in re.split(" ou |[/-]", rest)]
    if all(options):
        return [Source(_in_order(options), snow)]
    symbols = [token.split("/") for token in tokens(rest)]
    if any(half not in LANDS for halves in symbols for half in halves):
        raise ValueError(
            f"{quoted(words)} n'est pas compris ; séparez les sources par des virgules, "
            "et écrivez « 1 blanc ou bleu » pour une source qui laisse le choix"
        )
    return [Source(_in_order(halves), snow) for halves in symbols]


def _creature(words: str) -> Source:
    rest = re.sub(r"\b(?:(?:creature|jeton|degagee?)s?|et)\b|[-/{}]", " ", words)
    colours = [_TYPE_WORDS.get(_stem(word)) for word in rest.split()]
    if not all(colours) or ("C" in colours and len(colours) > 1):
        raise ValueError(f"{quoted(words)} ne donne pas les couleurs d'une créature")
    return Source(_in_order(colours), creature=True)


def _in_order(kinds: list[str] | list[str | None]) -> str:
    return "".join(kind for kind in TYPES if kind in kinds)
