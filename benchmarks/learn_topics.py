"""Rewrite judge/questions/topics.py from the labelled questions: python -m benchmarks.learn_topics"""

import math
import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from arbitre._checks import digest
from benchmarks.questions import EVERY_FILE, read_cases
from judge.asking.asker import Asker
from judge.asking.nearest import concepts
from judge.questions import LANGUAGES

TABLE = Path(__file__).parents[1] / "judge" / "questions" / "topics.py"
KEPT = 20
HEADER = '''"""For each entry, the weighted concepts of the questions that it decides. They only order suggestions.

Written by benchmarks/learn_topics.py.
"""

TOPICS = """
'''


def weights(asked: list[set[str]], rarity: dict[str, float]) -> dict[str, int]:
    """TF-IDF, scaled to one length, with a slight favour for an entry that is often asked about."""
    uses = Counter(concept for question in asked for concept in question)
    usual = sorted(concept for concept in uses if uses[concept] > 1 or len(asked) < 4)
    raw = {concept: math.sqrt(uses[concept]) * rarity[concept] for concept in usual}
    kept = sorted(raw, key=lambda concept: -raw[concept] * math.sqrt(uses[concept]))[:KEPT]
    length = math.hypot(*(raw[concept] for concept in kept))
    return {concept: round(20 * raw[concept] / length * len(asked) ** 0.1) for concept in kept}


def lines(asker: Asker, games: tuple[str, ...]) -> Iterator[str]:
    by_entry: dict[str, list[set[str]]] = defaultdict(list)
    for case in (case for path in EVERY_FILE for case in read_cases(path)):
        if case["game"] in games and case.get("entry") in asker.digest.references.titles:
            by_entry[case["entry"]].append(concepts(asker.hear(case["question"], case["game"])[0]))
    every = [question for asked in by_entry.values() for question in asked]
    uses = Counter(concept for question in every for concept in question)
    rarity = {concept: math.log(len(every) / times) for concept, times in uses.items()}
    for entry, asked in sorted(by_entry.items()):
        pairs = " ".join(f"{concept}={weight}" for concept, weight in weights(asked, rarity).items())
        yield textwrap.fill(f"{entry} {pairs}", 120, subsequent_indent=" ", break_on_hyphens=False) + "\n"


if __name__ == "__main__":
    asker = Asker(digest())
    table = "".join(line for games in LANGUAGES.values() for line in lines(asker, games))
    TABLE.write_text(f'{HEADER}{table}"""\n', encoding="utf-8")
