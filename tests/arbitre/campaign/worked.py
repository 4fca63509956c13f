"""A campaign of twelve tournaments, with its sheets. The expected states were worked out apart from the code."""

from typing import NamedTuple

HEADER = "Ronde;Table;Joueur;Maison;Marqueurs Hiver;Brèches;Victoire du Cœur;Classement"


class Evening(NamedTuple):
    date: str
    stage: tuple[int, int]
    breaches: int
    lost_games: list[str]  # The players of each game that the Cœur won.
    winter: str
    gold: str  # The usual setup gold, then the exceptions.
    warden_after: str | None
    victims_after: str
    ranks: str = ""
    new_houses: str = ""


EVENINGS = [
    Evening("2006-12-05", (1, 0), 3, [], "A5 B3 C2 D0 E1 F4", "5", "A", ""),
    Evening("2006-12-19", (1, 0), 9, ["CD"], "A7 B7 C1 D0 E2 F3", "5 A6", "B", "CD", ranks="B1 A2"),
    Evening("2007-01-16", (2, 2), 2, [], "A4 B2 C1 E4", "4 C3", None, "D", ranks="A1 E1", new_houses="B"),
    Evening("2007-01-30", (2, 2), 12, ["EF"], "A2 B3 C1 D0 E6 F1", "4 D3", "E", "EF", new_houses="D"),
    Evening("2007-02-06", (2, 3), 15, ["AC", "AD"], "A0 B1 C3 D2 E4 F5", "4 F3", "F", "ACD"),
    Evening("2007-02-13", (3, 4), 5, [], "A6 B4 C2 E3", "4 A3 C3", "A", "D"),
    Evening("2007-02-27", (2, 3), 4, [], "A9 B5 C4 D3 E2 F6", "4 A5 D3", "A", ""),
    Evening("2007-03-13", (2, 2), 7, ["CF"], "A6 B8 C1 D3 E4 F0", "4 A5", "B", "CF"),
    Evening("2007-04-03", (2, 2), 3, [], "A4 B6 C7 D2 E5 F1", "4 B5 C3 F3", "C", ""),
    Evening("2007-04-17", (4, 1), 11, ["AE"], "A1 B3 C8 D4 E0 F2", "5 C6", "C", "AE"),
    Evening("2007-05-15", (4, 1), 2, [], "A3 B2 C6 D7 E1 F4", "5 A4 C6 E4", "D", ""),
    Evening("2007-06-05", (4, 0), 0, [], "A2 B5 C3 D4 E1 F0", "5 D6", "B", ""),
]


def by_player(text):
    return {word[0]: int(word[1:]) for word in text.split() if word[0].isalpha()}


def sheet(evening):
    """Three rounds. The Cœur's wins take 5 Brèches each, and the others share the rest."""
    winter, ranks, rows = by_player(evening.winter), by_player(evening.ranks), [HEADER]
    spare = evening.breaches - 5 * len(evening.lost_games)
    for round_ in range(3):
        lost = evening.lost_games[round_] if round_ < len(evening.lost_games) else ""
        order = [*lost, *(player for player in winter if player not in lost)]
        for table in range(len(order) // 2):
            breaches = 5 if lost and table == 0 else min(spare, 4)
            spare -= breaches % 5
            for player in order[2 * table : 2 * table + 2]:
                house = "Stark" if player in evening.new_houses else "Tully"
                markers = winter[player] // 3 + (round_ == 0) * (winter[player] % 3)
                rows.append(f"{round_ + 1};{table + 1};{player};{house};{markers};{breaches};;{ranks.get(player, '')}")
    return "\n".join(rows)
