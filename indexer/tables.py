"""What ranking needs besides the postings. It is plain JSON, kept beside an index and handed to the site."""

from typing import Any, NamedTuple

from indexer.lexicon import WordList


class Card(NamedTuple):
    """An entry, as ranking sees it."""

    game: str
    names: list[str]  # Its title, then each alias, as terms separated by spaces.
    title_words: str  # Folded and singular, to tell "commandant" from "commander".


# A name from a game's vocabulary: its terms with stop words, the game, and the book's own terms for it.
Synonym = tuple[str, str, str]


class Tables(NamedTuple):
    cards: list[Card]
    synonyms: dict[str, list[Synonym]]  # By first term.
    words: WordList

    @classmethod
    def from_json(cls, data: Any) -> "Tables":
        cards, synonyms, words = data
        return cls([Card(*card) for card in cards], synonyms, WordList(words))

    def to_json(self) -> Any:
        return [self.cards, self.synonyms, self.words.columns]
