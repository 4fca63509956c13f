"""The passage of an entry that best shows why it was found. Mirrored by assets/search/snippets.js."""

import re
from functools import cache, partial

from indexer.analyser import analyse, terms
from indexer.tuning import TUNING
from indexer.wanted import Wanted, confidences, worth

# A sentence or a line, without its list marker, cut between words past 300 characters.
PASSAGE_PATTERN = r"[^\s-](?:[^\n]{0,300}?(?:[.!?](?= [A-ZÀÉÈ])|(?=\n)|$)|[^\n]{0,280}(?= )|[^\n]{0,280})"

# Where it starts and ends in the text, and its terms, separated by spaces.
Passage = tuple[int, int, str]


def passages(text: str) -> list[Passage]:
    found = re.finditer(PASSAGE_PATTERN, text)
    return [(match.start(), match.end(), " ".join(dict.fromkeys(terms(match[0])))) for match in found]


def snippet(
    title: str, text: str, cut: list[Passage], wanted: Wanted, phrases: list[list[str]]
) -> tuple[str, list[tuple[int, int]]]:
    """The passage, and where to highlight it. What the title already shows counts for little."""
    repeated = TUNING["shown_in_title"]
    everything, shows = frozenset(confidences(wanted)), cache(partial(worth, wanted))
    in_title = everything.intersection(terms(title))
    best, best_score = "", -1.0
    for index, (start, end, held) in enumerate(cut):
        shown = everything.intersection(held.split())
        score = shows(shown | in_title) + repeated * shows(shown)
        if index == 0:  # The summary is the best answer, unless it misses something that the title misses too.
            score += repeated * shows(in_title)
        if phrases and (shown or not wanted) and _phrase_spans(text[start:end], phrases):
            score += 1000
        if score > best_score + 1e-9:
            best, best_score = text[start:end], score
    spans = {(word.start, word.end) for word in analyse(best) if not word.stop and word.term in everything}
    return best, sorted(spans | _phrase_spans(best, phrases))


def _phrase_spans(text: str, phrases: list[list[str]]) -> set[tuple[int, int]]:
    words = analyse(text) if phrases else []
    folded = [word.folded for word in words]
    return {
        (word.start, word.end)
        for phrase in phrases
        for start in range(len(words))
        if folded[start : start + len(phrase)] == phrase
        for word in words[start : start + len(phrase)]
    }
