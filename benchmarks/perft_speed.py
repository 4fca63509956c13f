"""Emergo's move generator: python -m benchmarks.perft_speed"""

from statistics import median

import arbitre
from benchmarks.search_speed import milliseconds

if __name__ == "__main__":
    count = arbitre.emergo_perft("hex", 4)["count"]
    seconds = median(milliseconds(lambda: arbitre.emergo_perft("hex", 4)) for _ in range(5)) / 1000
    print(f"perft 4 from the hex start: {count:,} in {seconds:.2f} s (target 3)")
