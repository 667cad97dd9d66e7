"""`solve`, `hint` and `analyse`, held to the command."""

import dataclasses
import pickle
from xml.etree import ElementTree

import pytest

import patience


def test_a_win_replays_and_a_loss_has_no_moves(command):
    for row in command("survey", "klondike-3", "--deals", "1..12", "--moves"):
        position = patience.deal("klondike-3", row["deal"])
        solution = patience.solve(position)
        assert (solution.verdict, solution.nodes, solution.proved) == (row["verdict"], row["nodes"], True)
        assert (solution.moves, solution.length) == (row.get("moves", []), row.get("length"))
        assert position.play(solution.moves).is_won == (solution.verdict == "winnable")


@pytest.mark.parametrize(("game", "goal"), [("klondike-3", "shortest"), ("vegas-3", "cards")])
def test_a_goal_has_the_figures_of_the_command(command, game, goal):
    (row,) = command("survey", game, "--deals", "2..2", "--goal", goal, "--moves", "--node-limit", 20000)
    solution = patience.solve(patience.deal(game, 2), goal, node_limit=20000)
    for key in ("goal", "verdict", "moves", "length", "home", "score", "bound", "proved"):
        assert getattr(solution, key) == row[key]
    assert pickle.loads(pickle.dumps(solution)) == solution
    assert b"_solving" not in pickle.dumps(solution)
    assert f"length={row['length']}" in repr(solution)


def test_a_win_can_be_made_short():
    position = patience.deal("klondike-3", "solvitaire:2")
    short = patience.solve(position, shorten=True, node_limit=30000)
    assert short.length < patience.solve(position).length
    assert position.play(short.moves).is_won


def test_making_a_win_short_gets_only_the_nodes_that_are_left():
    position = patience.deal("spider-4", 1)
    first = patience.solve(position, jobs=1)
    short = patience.solve(position, shorten=True, node_limit=first.nodes + 1000, jobs=1)
    assert short.verdict == "winnable"
    assert short.nodes < 1.5 * first.nodes


@pytest.mark.parametrize("limit", [{"node_limit": 1}, {"time_limit": 0}])
def test_a_limit_leaves_the_verdict_unknown(limit):
    solution = patience.solve(patience.deal("spider-4", "pysol:14934"), **limit)
    assert (solution.verdict, solution.moves, solution.proved) == ("unknown", [], False)


def test_a_view_is_solved_in_the_ways_that_its_cards_can_lie():
    view = patience.deal("klondike-1", 1).view()
    solution = patience.solve(view, node_limit=20000)
    assert solution.verdict == "unknown"
    assert 0 < solution.ways.winnable <= solution.ways.tried
    assert not solution.ways.exhaustive
    with pytest.raises(patience.PatienceError, match="unknown cards"):
        patience.solve(view, "shortest")


@pytest.mark.parametrize("game", ["spider-2", "vegas-3"])
def test_a_hint_is_that_of_the_command_and_needs_only_the_view(command, game):
    (expected,) = command("hint", game, "--deal", 4, "--effort", 3000, "--player-seed", 5, "--json")
    position = patience.deal(game, 4)
    hint = patience.hint(position, seed=5, effort=3000)
    found = dataclasses.asdict(hint)
    for plan in (expected, *expected["options"]):
        plan.setdefault("expected_score", None)
    assert found == {key: expected[key] for key in found}
    assert patience.hint(position.view(), seed=5, effort=3000) == hint


def test_a_hint_that_peeks_plans_to_the_win():
    position = patience.deal("klondike-1", 1)
    hint = patience.hint(position, peek=True)
    assert position.play([hint.move, *hint.plan]).is_won


def test_an_analysis_is_that_of_the_command_and_draws_itself(command):
    (game,) = command("auto", "klondike-3", "--deal", 2, "--player", "basic", "--json")
    moves = ", ".join(game["moves"])
    (expected,) = command("analyse", "klondike-3", "--deal", 2, "--after", moves, "--effort", 2000, "--json")
    analysis = patience.analyse(patience.deal("klondike-3", 2), game["moves"], effort=2000)
    found = dataclasses.asdict(analysis)
    assert found.pop("text") == str(analysis)
    assert found == {key: expected[key] for key in found}
    picture = ElementTree.fromstring(analysis._repr_svg_())
    assert len(picture.findall("{*}circle")) == len(analysis.mistakes) > 0
    assert len(picture.find("{*}polyline").get("points").split()) == len(game["moves"]) + 1


def test_a_game_of_no_moves_has_a_graph():
    analysis = patience.analyse(patience.deal("spider-1", 1), [], effort=100)
    assert len(analysis.chances) == 1
    assert ElementTree.fromstring(analysis._repr_svg_()).find("{*}polyline") is not None
