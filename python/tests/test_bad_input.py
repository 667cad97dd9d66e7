"""Whatever is passed in gets an answer or an ordinary exception. A panic is no `Exception`, and fails."""

import contextlib
import inspect
import itertools

import gymnasium
import numpy as np
import pytest

import patience
from patience.envs import PatienceEnv, PatienceVectorEnv

POSITION = patience.deal("klondike-3", 1)
VIEW = POSITION.view()
ODD_VALUES = [
    *(None, True, -1, 0, 2**64, 10**400, 0.5, float("nan"), float("-inf"), np.int8(1), np.zeros((2, 2))),
    *(
        "",
        " ",
        "\0",
        "\ud800",
        "é" * 5000,
        "9" * 400,
        "99 99",
        "fZ 1",
        "0 1 0",
        "d = 2C",
        "pysol:0",
        "{",
        b"\xff",
    ),
    *([], [None], [""], {}, {"deal": -1}, object(), VIEW, patience.deal("spider-1", 1), patience.Deck()),
]


def stepped(env):
    env.reset(seed=1)
    return env


CALLS = [
    (patience.Game, {"name": "klondike-3"}),
    (patience.deal, {"game": "klondike-3"}),
    (patience.read_position, {"game": "klondike-3", "path": __file__}),
    (patience.read_positions, {"game": "klondike-3", "path": __file__}),
    (patience.Position.parse, {"game": "klondike-3", "text": POSITION.to_text()}),
    *((method, {}) for method in (patience.Deck.parse, patience.Deck.read, patience.Deck().rank_of)),
    *((method, {}) for method in (POSITION.play, POSITION.details, POSITION.is_legal, POSITION.to_text)),
    *((method, {}) for method in (VIEW.play, VIEW.sample, VIEW.to_text)),
    (patience.solve, {"position": POSITION, "node_limit": 50, "time_limit": 0.01}),
    (patience.hint, {"position": POSITION, "effort": 1}),
    (patience.analyse, {"position": POSITION, "moves": "d", "effort": 1}),
    (patience.survey, {"game": "klondike-3", "deals": "1", "node_limit": 50, "time_limit": 0.01}),
    (patience.survey, {"game": "klondike-3", "deals": "1", "player": "basic"}),
    (patience.survey, {"game": "klondike-3", "deals": "1", "player": lambda view: None}),
    *((env, {}) for env in (PatienceEnv, PatienceVectorEnv)),
    *(
        (method, {})
        for env in (stepped(PatienceEnv()), stepped(PatienceVectorEnv(2)))
        for method in (env.step, env.reset)
    ),
]


@pytest.mark.parametrize(("function", "usual"), CALLS)
def test_no_argument_causes_a_panic(function, usual, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    refused = 0
    for name, value in itertools.product(inspect.signature(function).parameters, ODD_VALUES):
        with contextlib.suppress(Exception):
            refused += 1
            function(**usual | {name: value})
            refused -= 1
    assert refused > 0


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: patience.deal("spider"), patience.PatienceError, "is a family of games"),
        (lambda: patience.deal(3), TypeError, "game must be a Game or a game's name, not int"),
        (lambda: patience.deal("spider-1", -1), patience.PatienceError, "a deal's number must be from 0 to"),
        (lambda: patience.Game("spider-1", passes=2), patience.PatienceError, "does not apply to spider-1"),
        (lambda: patience.Deck.parse("ranks = 3"), patience.PatienceError, "line 1"),
        (lambda: POSITION.to_text("xml"), patience.PatienceError, "is not a format"),
        (lambda: POSITION.play(itertools.repeat("d")), patience.PatienceError, "at most 1000000 moves"),
        (lambda: patience.solve("klondike-3"), TypeError, "position must be a Position or a View, not str"),
        (lambda: patience.solve(POSITION, "best"), patience.PatienceError, "is not a goal"),
        (lambda: patience.solve(POSITION, time_limit=float("nan")), patience.PatienceError, "time_limit"),
        (lambda: patience.hint(POSITION, effort=0), patience.PatienceError, "effort must be from 1 to"),
        (lambda: patience.survey("spider-1", 100), TypeError, "deals must be a range"),
        (
            lambda: patience.survey("spider-1", "1", player="best"),
            patience.PatienceError,
            "basic, expert, hints",
        ),
        (lambda: patience.survey("spider-1", "1", effort=5), patience.PatienceError, "effort does not apply"),
        (lambda: patience.survey("spider-1", "1", jobs=4097), patience.PatienceError, "from 1 to 4096"),
        (lambda: patience.survey("spider-1", "1", jobs=1.5), TypeError, "jobs must be a whole number"),
        (lambda: PatienceEnv().step(0), gymnasium.error.ResetNeeded, "reset"),
        (lambda: stepped(PatienceEnv()).step(86), patience.PatienceError, "an action must be from 0 to 85"),
        (lambda: stepped(PatienceVectorEnv(2)).step([0]), patience.PatienceError, "each of the 2 games"),
    ],
)
def test_an_error_names_its_cause(call, error, message):
    with pytest.raises(error, match=message):
        call()
