"""Told a position in words, the checks rule as the referee does on the position itself."""

import random

import pytest

import arbitre
from judge.emergo.referee.board import BOARDS
from judge.emergo.referee.game import Game
from judge.emergo.referee.moves import captures, entries, is_capture, notation, play, routes, steps, threats
from judge.emergo.referee.options import Options
from judge.emergo.referee.position import OPPONENT, read_position
from tests.support import cases

SHAPES = {"hex": "hexagone", "square": "carre"}


def answer(name, facts):
    ruling = arbitre.check(f"emergo/{name}", facts)
    assert ruling["status"] == "ruled", facts
    return ruling["answer"]


@pytest.fixture(scope="module")
def games():
    """The composed positions, which hold the rare endings, and a sample from random play."""
    chance = random.Random(4)
    positions = [read_position(case["position"]) for case in cases("emergo-positions")]
    for board in [*BOARDS] * 3:
        game = Game(read_position(board), Options())
        while game.standing.legal and len(game.played) < 120:
            game.try_move(notation(game.position.board, chance.choice(game.standing.legal)))
            if chance.random() < 0.2 or not game.standing.legal:
                positions.append(game.position)
    return [Game(position, Options()) for position in positions]


def means(position):
    return {
        "capture-possible": bool(captures(position)),
        "pions-en-main": position.hands[position.side],
        "pose-possible": bool(entries(position, Options())),
        "deplacement-possible": bool(steps(position)),
        "piece-en-jeu": bool(position.pieces(position.side)),
    }


def test_entering(games):
    chance = random.Random(1)
    for game in games:
        position, side = game.position, game.position.side
        if game.standing.result in "JR" or not position.stacks or not position.hands[side]:
            continue
        for cell in chance.sample(position.board.cells, 4):
            entered = position._replace(stacks={**position.stacks, cell: side})
            facts = {
                "case-occupee": cell in position.stacks,
                "capture-possible": bool(captures(position)),
                "attaque": any(threats(position, OPPONENT[side])),
                "en-prise": any(over == cell for _, over, _ in threats(entered, OPPONENT[side])),
            }
            assert answer("poser-un-pion", facts) == ((cell,) in game.standing.legal), (str(position), cell)


@pytest.mark.parametrize(("no_entry", "blocked"), [("stuck", "draw"), ("step", "loss")])
def test_stepping_and_endings(games, home, no_entry, blocked):
    arbitre.house_set("no_entry", no_entry)
    arbitre.house_set("blocked", blocked)
    for position in (game.position for game in games):
        side, rival = position.side, OPPONENT[position.side]
        standing = Game(position, Options(no_entry=no_entry, blocked=blocked)).standing
        won = {"piece-adverse-en-jeu": bool(position.pieces(rival)), "pions-adverses-en-main": position.hands[rival]}
        assert answer("victoire", won) == (standing.result == side), str(position)
        if standing.result != side:
            stepping = any(len(move) == 2 and not is_capture(position.board, move) for move in standing.legal)
            found = [answer(name, means(position)) for name in ("deplacer-une-piece", "defaite", "nulle-faute-de-coup")]
            assert found == [stepping, standing.result == rival, standing.result == "draw"], str(position)


def test_choosing_a_capture_and_the_height_after_it(games):
    for game in (game for game in games if game.standing.legal):
        position, found = game.position, routes(game.position)
        for route in found[:4]:
            longest_other = max((len(other) - 1 for other in found if other != route), default=0)
            facts = {"prise-choisie": len(route) - 1, "autre-prise": longest_other}
            assert answer("choix-de-la-capture", facts) == (route in game.standing.legal)
            facts = {"hauteur": len(position.stacks[route[0]]), "pions-captures": len(route) - 1}
            assert answer("hauteur-apres-capture", facts) == len(play(position, route).stacks[route[-1]])


@pytest.mark.parametrize(("name", "corners"), [("hex", "a1 a4 d1 d7 g4 g7"), ("square", "a5 e1 e9 i5")])
def test_which_cells_can_be_jumped(name, corners):
    board = BOARDS[name]
    jumpable = {over for jumps in board.jumps.values() for over in jumps.values()}
    for cell in board.cells:
        inside = len(board.neighbours[cell]) == len(board.neighbours[board.centre])
        spot = "coin" if cell in corners.split() else "interieur" if inside else "bord"
        assert answer("capture-au-bord", {"plateau": SHAPES[name], "emplacement": spot}) == (cell in jumpable)
