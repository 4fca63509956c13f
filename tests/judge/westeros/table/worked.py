"""A whole Act III game, which a model worked out from the campaign's text with no sight of this code.

Each step is what the players tell the table. Each round ends with the counts that the model found: Brèches, Créatures
as `number: base FOR, knelt, Repoussé, round of arrival`, then each player's power on House and characters, Hiver on
House and characters, and dead pile.
"""

SETUP = {
    "id": "worked",
    "date": "2007-02-13",
    "round": 1,
    "table": 1,
    "act": 3,
    "percee": 4,
    "players": [{"name": "Alix", "gardien": True}, {"name": "Bruno", "victime": True}],
    "readings": {},
}
ALIX, BRUNO = 0, 1


def tap(to, button="ok", **values):
    """In a field's name, "a_" and "b_" stand for the player, and "_" for a dot."""
    named = {name.replace("a_", "0_").replace("b_", "1_").replace("_", "."): value for name, value in values.items()}
    return {"to": to, "tap": button} | ({"values": named} if button == "ok" else {})


def by_hand(player, count, value):
    return {"set": count, "player": player, "value": value}


def dominance(alix, bruno):
    return {"to": "hegemonie", "tap": "ok", "values": {"0": alix, "1": bruno}}


TO_CHALLENGES, TO_THE_HEART, STAND = tap("recrutement", "next"), tap("defis", "next"), tap("redressement", "next")

ROUNDS = [
    (
        [
            tap("complot", n=0),
            TO_CHALLENGES,
            tap("defis", "attack"),
            tap("forces", a_force=5, a_renown=1),
            tap("claim", claim=1),
            tap("markers", c1=2),
            tap("defis", "death"),
            tap("who-dies", "p0"),
            tap("dying", a_1_printed=2, a_1_trait="sauvageon"),
            by_hand(BRUNO, "house_power", 1),
            TO_THE_HEART,
            tap("defence", force=6, renown=1),
            tap("tueurs-en-defense", n=0),
            tap("O1", "avec-complot"),
            dominance(5, 1),
            STAND,
        ],
        (0, {1: (1, True, 1, 1), 2: (1, False, 0, 1), 3: (1, False, 0, 1), 4: (1, False, 0, 1)}),
        [(1, 0, 2, 1, 2), (1, 0, 0, 1, 0)],
    ),
    (
        [
            tap("complot", n=0),
            tap("recrutement", "repel.0"),
            tap("repel", c2=1),
            tap("from-characters", n=0),
            TO_CHALLENGES,
            by_hand(ALIX, "house_power", 0),
            by_hand(BRUNO, "house_power", 2),
            by_hand(BRUNO, "character_power", 1),
            tap("defis", "attack"),
            tap("forces", a_force=7, a_renown=1, b_force=1),
            tap("order", "0"),
            tap("claim", claim=2, c1=True),
            tap("claim", claim=1, c2=True),
            tap("markers", c3=1, c4=1),
            TO_THE_HEART,
            dominance(3, 9),
            STAND,
        ],
        (0, {3: (1, True, 0, 1), 4: (1, True, 0, 1)}),
        [(0, 0, 2, 2, 2), (3, 1, 1, 1, 0)],
    ),
    (
        [
            tap("complot", n=2),
            TO_CHALLENGES,
            tap("defis", "attack"),
            tap("forces", a_force=3, b_force=4, b_renown=1),
            tap("dying", a_1_printed=3, b_1_printed=1),
            tap("renown", "winter"),
            TO_THE_HEART,
            tap("defence", force=7),
            tap("characters", n=3),
            tap("dying", b_1_printed=4, b_2_printed=2, b_3_printed=1),
            tap("revenants-left", n=1),
            tap("revenants", b_1_printed=2),
            tap("defenseur", "oui"),
            tap("tueurs-en-defense", n=0),
            tap("dying", b_1_printed=3, b_1_trait="sauvageon"),
            tap("O6", "force-actuelle"),
            dominance(9, 0),
            STAND,
        ],
        (0, {3: (1, False, 0, 1), 4: (1, False, 0, 1), 5: (2, False, 0, 3)}),
        [(0, 0, 1, 2, 5), (0, 1, 0, 0, 11)],
    ),
    (
        [
            tap("complot", n=0),
            TO_CHALLENGES,
            tap("defis", "death"),
            tap("who-dies", "p1"),
            tap("dying", b_1_printed=2),
            TO_THE_HEART,
            tap("O2", "tour-de-la-creature"),
            tap("defence", "redirect"),
            tap("defence", "none"),
            tap("characters", n=1),
            tap("dying", a_1_printed=1),
            tap("revenants-left", n=0),
            tap("hiver-depenses", n=0),
            dominance(7, 6),
            STAND,
        ],
        (2, {3: (1, False, 0, 1), 4: (1, False, 0, 1), 5: (2, False, 0, 3), 6: (1, False, 0, 4), 7: (5, False, 0, 4)}),
        [(0, 0, 0, 1, 6), (0, 1, 0, 0, 11)],
    ),
    (
        [
            tap("complot", n=1),
            tap("recrutement", "breach"),
            tap("breach", gold=7, knelt=7),
            TO_CHALLENGES,
            TO_THE_HEART,
            tap("defence", "none"),
            tap("characters", n=2),
            tap("dying", b_1_printed=2, b_1_trait="sauvageon", b_2_printed=1),
            tap("revenants-left", n=0),
            dominance(0, 0),
        ],
        (
            5,
            {3: (1, False, 0, 1), 4: (1, False, 0, 1), 5: (2, False, 0, 3), 6: (1, False, 0, 4), 7: (5, False, 0, 4)}
            | {8: (1, False, 0, 5), 9: (5, False, 0, 5)},
        ),
        [(0, 0, 0, 0, 6), (0, 1, 0, 0, 12)],
    ),
]
EVENTS = [{"setup": SETUP}, *(event for events, *_ in ROUNDS for event in events)]


def counts(view):
    """In the form of `ROUNDS`."""
    creatures = {c["number"]: (c["base"], c["knelt"], c["repelled"], c["arrived"]) for c in view["creatures"]}
    names = ("house_power", "character_power", "house_winter", "character_winter", "dead")
    return [(view["breaches"], creatures), [tuple(player[name] for name in names) for player in view["players"]]]
