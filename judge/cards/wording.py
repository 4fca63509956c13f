"""A question, with its cards in the words that the reader knows."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, product
from typing import NamedTuple

from french.wording import listing
from judge.cards.abilities import KEYWORDS, abilities
from judge.cards.card import UNKNOWN, Named, name_key
from judge.cards.mentions import Mention
from judge.cards.traits import colour_names, face_facts

_KINDS = {
    "Vehicle": "véhicule",
    "Aura": "aura",
    "Equipment": "équipement",
    "Artifact": "artefact",
    "Enchantment": "enchantement",
    "Land": "terrain",
    "Planeswalker": "planeswalker",
    "Battle": "bataille",
    "Instant": "éphémère",
    "Sorcery": "rituel",
    "Plane": "plan",
    "Phenomenon": "phénomène",
}
_NARROWER = {"artefact": ("véhicule", "équipement"), "enchantement": ("aura",)}
_WORDS = dict(KEYWORDS.values()) | {"imblocable": "imblocable", "parade": "parade"}
_DEFINITE = re.compile(r"\b(?:l[ae] |l['’]|les |cet? |cette )$", re.IGNORECASE)
_ARTICLE = re.compile(
    rf"{_DEFINITE.pattern}|\b(?:[ms]a|[ms]on|[msd]es|une?|autres?|deux|trois|quatre|[0-9]+) $", re.IGNORECASE
)
_COUNT = re.compile(r"\b(?:[0-9]+|deux|trois|quatre|cinq|six|sept|huit|neuf|dix|vingt|trente) ?x? $", re.IGNORECASE)
_COLOURS = re.compile(r"protec|\bpro\b|couleur|color|blanc|bleu|noir|rouge|vert", re.IGNORECASE)
_PRONOUN = re.compile(r"\b(?:il|elle)\b(?! y )", re.IGNORECASE)
_GENDERED = {"": ("un ", "une "), "l'": ("le ", "la "), "mon ": ("mon ", "ma "), "son ": ("son ", "sa ")}
_SINGULAR = {"l": "le ", "m": "mon ", "s": "son "}
_MOST_GENDERS = 8
_COMMANDER = re.compile(r"(?:deck(?: commander| edh)?|commandant|g[ée]n[ée]ral)(?: est| de)? $", re.IGNORECASE)


def _described(named: Named, *, with_size: bool, with_colours: bool) -> str:
    """ "4/4 blanc vol vigilance". No noun leads a size, so that the user's article alone gives the gender."""
    face, facts = named.face, face_facts(named.face)
    kinds = [french for english, french in _KINDS.items() if face.is_a(english)]
    kinds = [kind for kind in kinds if not set(_NARROWER.get(kind, ())) & set(kinds)]
    has_size = with_size and {"force", "endurance"} <= facts.keys() and min(facts["force"], facts["endurance"]) >= 0
    size = [f"{face.power}/{face.toughness}"] * has_size
    kinds = [kind for kind in kinds if kind != "terrain" or not face.is_a("Creature")]
    words = [*(size or ["créature"]), *kinds] if face.is_a("Creature") else [*(kinds or ["carte"]), *size]
    words += ["légendaire"] * face.is_a("Legendary")
    if with_colours and named.card.layout != UNKNOWN:
        words += colour_names(face.colours) or ["incolore"]
    own = abilities(face).facts
    if "protection" in own:
        articles = {"tout": "", "artefacts": "les ", "creatures": "les "}
        words += [f"protection contre {articles.get(each, 'le ')}{each}" for each in own["protection"]]
    words += [f"toxique {own['toxique']}"] if "toxique" in own else []
    return " ".join([*words, *(_WORDS[name] for name in own if name in _WORDS)])


class Reworded(NamedTuple):
    text: str
    places: list[tuple[int, str, bool]]  # Where each description starts, its card, and if it recalls an earlier one.


class Rewording:
    def __init__(self, text: str, cards: Sequence[tuple[Mention, Named]]) -> None:
        self._text, self._cards = text, cards

    def _before(self, mention: Mention) -> str:
        return self._text[max(0, mention.start - 30) : mention.start]

    def _replaced(self, words: Sequence[tuple[str, str]]) -> tuple[str, list[int]]:
        """Each name gives way to a lead and a description. Gives where the descriptions start."""
        text, done, starts = "", 0, []
        for (mention, _), (lead, said) in zip(self._cards, words, strict=True):
            text += f"{self._text[done : mention.start]}{lead}"
            starts.append(len(text))
            text, done = f"{text}{said} ", mention.end
        return text + self._text[done:], starts

    def _indefinite(self, mention: Mention, article: str) -> str:
        return "" if _ARTICLE.search(self._before(mention)) else f"{article} "

    def without_names(self) -> str:
        return self._replaced([("", "")] * len(self._cards))[0]

    def described(self) -> Iterator[Reworded]:
        """The fullest first. Colours are said only where they may count: no check assumes them."""
        has_colours = _COLOURS.search(self._text) or any(
            "protection" in abilities(named.face).facts for _, named in self._cards
        )
        sized = [bool(re.match(r" ?\(?[0-9]+/[0-9]", self._text[each.end : each.end + 12])) for each, _ in self._cards]
        if any(sized) and re.search(r"[-+][0-9]+ ?/", self._text):
            return  # The size that the user gives may already count that bonus.
        given = set()
        for with_colours, with_another in product((True, False) if has_colours else (False,), (False, True)):
            words, echoes = [], []
            for at, (mention, named) in enumerate(self._cards):
                earlier, before = [each for _, each in self._cards[:at]], self._before(mention)
                is_bare = not _ARTICLE.search(before)
                echoes.append((is_bare or bool(_DEFINITE.search(before))) and self._recalls(at))
                is_another = with_another and earlier and named not in earlier and not is_bare
                said = _described(named, with_size=not sized[at], with_colours=with_colours)
                words.append(("le " if echoes[-1] and is_bare else "autre " if is_another else "", said))
            text, starts = self._replaced(words)
            if text not in given:
                given.add(text)
                yield Reworded(text, list(zip(starts, (named.name for _, named in self._cards), echoes, strict=True)))

    def genders(self) -> list["Rewording"]:
        """If a pronoun may stand for a card whose gender does not show, the question in each gender. Else itself."""
        if not _PRONOUN.search(self._text):
            return [self]
        options = []
        for at, (mention, _) in enumerate(self._cards):
            article = _ARTICLE.search(self._before(mention))
            said = article[0].lower().replace("’", "'") if article else ""
            is_hidden = said in ("", "l'") or (said in ("mon ", "son ") and name_key(mention.typed)[0] in "aeiouyh")
            forms = _GENDERED[said] if is_hidden and not self._recalls(at) else (said,)
            if forms[1:] and (participle := re.match(r" (?:est|a été) \w+é(e?)\b", self._text[mention.end :])):
                forms = (forms[bool(participle[1])],)
            options.append([(len(said), form) for form in forms])
        return [self._with_articles(choice) for choice in islice(product(*options), _MOST_GENDERS)]

    def singular(self) -> "Rewording":
        """« Les Grizzlis » is one card, whose name is a plural."""
        changes = []
        for mention, named in self._cards:
            article = re.search(r"\b[lms]es $", self._before(mention), re.IGNORECASE)
            names = map(name_key, [named.name, named.face.french_name, *named.card.french_names])
            is_one = article and name_key(mention.typed) in names and re.search(r"[sx]\b", mention.typed)
            changes.append((4, _SINGULAR[article[0][0].lower()]) if article and is_one else (0, ""))
        return self._with_articles(changes)

    def _with_articles(self, changes: Sequence[tuple[int, str]]) -> "Rewording":
        """Each is how many characters to drop before a name, and what to put there."""
        text, done, cards = "", 0, []
        for (mention, named), (dropped, article) in zip(self._cards, changes, strict=True):
            text += self._text[done : max(done, mention.start - dropped)] + article
            cards.append((mention._replace(start=len(text), end=len(text) + mention.end - mention.start), named))
            text, done = text + self._text[mention.start : mention.end], mention.end
        return Rewording(text + self._text[done:], cards)

    def _recalls(self, at: int) -> bool:
        """Whether the question comes back to a card that it named. In a list, the same name is another copy."""
        mention, named = self._cards[at]
        earlier = [each for each, other in self._cards[:at] if other == named]
        if not earlier:
            return False
        between, after = self._text[earlier[-1].end : mention.start], self._text[mention.end :]
        is_last_clause = (
            "," in between and not re.search(r",|^\s*et\b", after) and not re.search(r"\bet (?:l..? ?)?$", between)
        )
        return is_last_clause or bool(re.search("[.?!;]", between))

    def costed(self) -> Iterator[str]:
        (mention, named), *others = self._cards
        if named.face.cost and not others:
            kind = "créature" if named.face.is_a("Creature") else "sort"
            yield self._replaced([(self._indefinite(mention, "un"), f"{kind} à {named.face.cost}")])[0]

    def as_a_card(self) -> Iterator[tuple[str, Named]]:
        """With the card in question. One that follows « deck » or « commandant » is told by its colour identity."""
        words, subjects = [], []
        for mention, named in self._cards:
            if _COMMANDER.search(self._before(mention)):
                words.append(("", f"commandant {listing(colour_names(named.card.identity)) or 'incolore'}"))
            else:
                is_counted = _COUNT.search(self._before(mention))
                words.append(("exemplaires de une " if is_counted else self._indefinite(mention, "une"), "carte"))
                subjects.append(named)
        if len(subjects) == 1:
            yield self._replaced(words)[0], subjects[0]
