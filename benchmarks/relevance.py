"""How often a good hit comes first: python -m benchmarks.relevance [--game] [--misses] [CASES.jsonl...]"""

import argparse
import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import arbitre
from benchmarks.questions import CASES, read_cases


def is_good(case: Mapping[str, str], hit: Mapping[str, Any]) -> bool:
    """In the right game, short enough to be on one subject, and saying what the case asks for."""
    text = f"{hit['title']} {hit['text']}"
    bare = "".join(c for c in unicodedata.normalize("NFKD", text.lower()) if not unicodedata.combining(c))
    one_subject = len(text) <= 3000 and not hit["id"].endswith(("/glossaire", "/aide-de-jeu", "/premiere-partie"))
    return hit["game"] == case["game"] and one_subject and bool(re.search(case["must_match"], bare))


def first_good(case: Mapping[str, str], *, with_game: bool = False) -> tuple[int | None, list[str]]:
    """The rank of the first good hit among three, and the ids of those three."""
    hits = arbitre.search(case["query"], game=case["game"] if with_game else None, limit=3)["results"]
    return next((rank for rank, hit in enumerate(hits, 1) if is_good(case, hit)), None), [hit["id"] for hit in hits]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=sorted(CASES.glob("search*.jsonl")))
    parser.add_argument("--game", action="store_true", help="give each search its game")
    parser.add_argument("--misses", action="store_true", help="list the searches whose first hit is not good")
    options = parser.parse_args()
    for path in options.files:
        ranks: Counter[int | None] = Counter()
        for case in read_cases(path):
            rank, ids = first_good(case, with_game=options.game)
            ranks[rank] += 1
            if options.misses and rank != 1:
                print(f"  {case['id']} {rank or '-'} {case['game']} {case['query']!r}: {' '.join(ids)}")
        total = ranks.total()
        print(f"{path.name}: {total} searches, first {ranks[1] / total:.1%}, top three {1 - ranks[None] / total:.1%}")


if __name__ == "__main__":
    main()
