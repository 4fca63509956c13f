import random

import pytest

import arbitre
from codex.bundled import bundled_book
from judge.emergo.referee.game import Game
from judge.emergo.referee.moves import notation
from judge.emergo.referee.options import Options
from judge.emergo.referee.position import read_position
from tests.support import cases

POSITIONS = cases("emergo-positions")
CYCLE = "hex d4:RJJ,e4:RR,f5:J 0 0 J", "f5xd3xd5 e4xc4xe6 d4xd6xf6 d5xf7xf5 e6xg6xe4 f6xf4xd4 "
BOOK = bundled_book("emergo")


@pytest.mark.parametrize("case", POSITIONS, ids=lambda case: case["id"])
def test_position(case):
    found = arbitre.emergo_moves(case["position"])
    assert (found["position"], found["legal"], found["result"]) == (case["position"], case["legal"], case["result"])
    for move, after in case["after"].items():
        assert arbitre.emergo_replay([move], start=case["position"])["position"] == after
    for move, reason in case["illegal"].items():
        game = arbitre.emergo_replay([move], start=case["position"])
        assert (game["position"], game["illegal"]["reason"]) == (case["position"], reason), move
        assert set(game["illegal"]["fixes"]) <= set(case["legal"])
        assert game["illegal"]["cites"][0] in BOOK.entries


@pytest.mark.parametrize("line", cases("emergo-perft"), ids=lambda line: line["position"][:30])
def test_perft(line):
    depths = range(1, len(line["counts"]) + 1)
    found = [arbitre.emergo_perft(line["position"], depth, options=line.get("options"))["count"] for depth in depths]
    assert found == line["counts"]


@pytest.mark.parametrize("board", ["hex", "square"])
def test_random_games_lose_no_man_and_faults_agree_with_the_legal_moves(board):
    chance = random.Random(board)
    for _ in range(15):
        game = Game(read_position(board), Options())
        while game.standing.result == "ongoing" and len(game.played) < 200:
            position = game.position
            legal = [notation(position.board, move) for move in game.standing.legal]
            origin = chance.choice([*position.stacks, *position.board.cells[:3]])
            tries = [
                chance.choice(position.board.cells),
                f"{origin}-{chance.choice(position.board.neighbours[origin])}",
            ]
            for attempt in [*tries, *(f"{origin}x{landing}" for landing in position.board.jumps[origin])]:
                assert (Game(position, Options()).try_move(attempt) is None) == (attempt in legal), (position, attempt)
            assert game.try_move(chance.choice(legal)) is None
            men = "".join(game.position.stacks.values())
            assert [men.count(side) + game.position.hands[side] for side in "JR"] == [12, 12]
            assert read_position(str(game.position)) == game.position


def test_forced_captures_can_repeat_a_position():
    start, lap = CYCLE
    assert arbitre.emergo_replay((lap * 2).split()[:11], start=start)["result"] == "ongoing"
    assert arbitre.emergo_replay(lap * 2, start=start)["result"] == "draw"
    assert arbitre.emergo_replay(lap * 3, start=start)["illegal"]["index"] == 13
    assert arbitre.emergo_replay(lap * 3, start=start, options={"repetition": False})["illegal"] is None


def test_options_come_from_the_house_unless_given(home):
    drawn = [case["position"] for case in POSITIONS if case["result"] == "draw"]
    stuck = next(position for position in drawn if arbitre.emergo_moves(position)["readings"])
    assert [each["result"] for each in arbitre.emergo_moves(stuck)["readings"]] == ["draw", "ongoing"]
    assert arbitre.emergo_moves(stuck, options={"blocked": "loss"})["result"] == {"J": "R", "R": "J"}[stuck[-1]]

    arbitre.house_set("no_entry", "step")
    arbitre.house_set("centre_opening", "true")
    found = arbitre.emergo_moves(stuck)
    assert (found["result"], found["readings"], len(found["house"])) == ("ongoing", [], 2)
    assert arbitre.emergo_replay(found["legal"][:1], start=stuck)["illegal"] is None
    assert arbitre.emergo_moves(stuck, options={"no_entry": "stuck"})["result"] == "draw"
    assert "e5" in arbitre.emergo_moves("square")["legal"]
    assert arbitre.emergo_replay("d4", options={"centre_opening": False})["illegal"]["reason"] == "centre-opening"


@pytest.mark.parametrize(
    ("record", "shown"),
    [("d4 d5", "d4xd6"), ("d3 d5 d4 d7 a1", "Il faut jouer d4xd6."), ("d4 a1 d4-d5", "par exemple")],
)
def test_an_explanation_shows_the_fix(record, shown):
    assert shown in arbitre.emergo_replay(record)["illegal"]["text"]


@pytest.mark.parametrize(
    "record",
    [
        "1. d3 d5 2. d4 d7 3. d4xd6 d7xd5",
        "Table B2\n1. d3 d5 2. d4 d7 3. d4-d6x d7-d5x",
        "1.D3 D5\r\n2.D4 D7\r\n3.D4XD6! D7-D5?? 1-0",
        "Finale du 3 mars 2026\nJaune : Aria\n\n1) d3, d5 (forcé ?)\n2) d4, d7 {piège\nclassique}\n3) d4 x d6, d7-d5x",
        '[Lieu "Lyon"]\n# ouverture\nJ: d3\nR: d5 // bien\nd4; d7\n3... d4×d6 ; enfin\nd7:d5\nJaune abandonne',
        "1\td3\td5\n2\td4\td7 - un piège\n3 - d4 - d6\td7xd5.",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_records_as_people_write_them(tmp_path, record, encoding):
    (tmp_path / "partie.txt").write_bytes(record.encode(encoding))
    game = arbitre.emergo_replay(file=tmp_path / "partie.txt")
    assert (game["played"], game["illegal"]) == (["d3", "d5", "d4", "d7", "d4xd6", "d7xd5"], None)


@pytest.mark.parametrize(("record", "index"), [("1. dd4 d5", 1), ("d3 d5\nd 4", 3), ("d3 d5\nplus tard d4", 3)])
def test_a_slip_in_a_record_is_reported_not_skipped(tmp_path, record, index):
    (tmp_path / "partie.txt").write_text(record)
    illegal = arbitre.emergo_replay(file=tmp_path / "partie.txt")["illegal"]
    assert (illegal["index"], illegal["reason"]) == (index, "bad-notation")


@pytest.mark.parametrize(
    ("position", "named"),
    [
        ("hex - 12 12", "5 champs"),
        ("rond - 12 12 J", "« plateau »"),
        ("hex a5:J 11 12 J", "« piles » : la case « a5 »"),
        ("hex d4:J,d4:R 11 11 J", "« piles » : la case d4 figure deux fois"),
        ("hex d4:JX 11 12 J", "« piles »"),
        ("hex d4:JRJ 10 11 J", "« piles » : en d4"),
        ("hex d4:J 12 12 J", "« main de Jaune »"),
        ("hex d4:J 11 0 J", "« main de Rouge »"),
        ("hex - 12 -1 J", "« main de Rouge »"),
        ("hex - 12 12 B", "« trait »"),
    ],
)
def test_a_malformed_position_names_its_field(position, named):
    with pytest.raises(arbitre.ArbitreError, match=named):
        arbitre.emergo_moves(position)


def test_limits(tmp_path):
    (tmp_path / "longue.txt").write_text("d4 " * 400_000)
    with pytest.raises(arbitre.ArbitreError, match="1 Mo"):
        arbitre.emergo_replay(file=tmp_path / "longue.txt")
    with pytest.raises(arbitre.ArbitreError, match="de 0 à 6"):
        arbitre.emergo_perft("hex", 7)


def test_the_books_diagrams_are_positions_with_legal_moves():
    drawn = [entry for entry in BOOK if entry.position]
    assert len(drawn) >= 10
    for entry in drawn:
        game = arbitre.emergo_replay(entry.move, start=entry.position)
        assert game["illegal"] is None, entry.id
        assert not entry.move or entry.move in entry.text or entry.move[-2:] in entry.text, entry.id
