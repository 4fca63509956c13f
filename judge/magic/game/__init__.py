"""A game from start to end: the opening, life totals, the golden rules, winning and losing."""
