"""The entries most likely to decide a question that got no ruling."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache

from judge import questions
from judge.digest import Digest
from judge.reader import Kind, Parse
from judge.reader.language import Hearing

# On the scale of a topic's weights, where one telling concept is worth about 10.
_FIRST_SEARCH_HIT = 14
_NEARLY_WHOLE_PARSE = 8
_TELLING = 30  # Above it a search adds little, and would double a cold start.


def concepts(hearing: Hearing) -> set[str]:
    mute = (Kind.FREE, Kind.STOP, Kind.UNKNOWN, Kind.NUMBER)
    games = questions.LANGUAGES[hearing.language.game]
    return {term.concept for term in hearing.terms if term.kind not in mute or term.concept in games}


def share_read(parse: Parse) -> float:
    return parse.weight / (parse.weight + len(parse.unread) + 1)


def nearest_entries(
    digest: Digest, hearing: Hearing, game: str | None, search: Callable[[], Sequence[str]]
) -> list[str]:
    """Three votes: the concepts of past questions, the parses that came close, and a search of the books."""
    games = (game,) if game and game != "planechase" else questions.LANGUAGES[hearing.language.game]
    said = concepts(hearing)
    votes = Counter({entry: sum(each.get(concept, 0) for concept in said) for entry, each in _topics(games).items()})
    parses = sorted((parse for parse in hearing.parses if parse.fits), key=share_read)
    for entry, parse in {digest.checks[parse.reading.check].entry: parse for parse in parses}.items():
        votes[entry] += round(_NEARLY_WHOLE_PARSE * share_read(parse))
    if max(votes.values(), default=0) < _TELLING:
        for place, entry in enumerate(entry for entry in search() if entry.startswith(games) or len(said) < 2):
            votes[entry] += round(_FIRST_SEARCH_HIT / (1 + place / 2))
    return [entry for entry, score in votes.most_common() if score and entry in digest.references.titles]


@cache
def _topics(games: tuple[str, ...]) -> dict[str, dict[str, int]]:
    from judge.questions.topics import TOPICS

    rows = (line.split() for line in TOPICS.replace("\n ", " ").splitlines() if line.startswith(games))
    return {entry: {pair.partition("=")[0]: int(pair.partition("=")[2]) for pair in pairs} for entry, *pairs in rows}
