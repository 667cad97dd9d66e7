"""What the tests share."""

import json
import os
import random
import subprocess
from pathlib import Path

import pytest

import patience

REPOSITORY = Path(__file__).parents[2]
DECKS = REPOSITORY / "decks"

GAMES = [
    *map(patience.Game, patience.games()),
    patience.Game("klondike-5", passes=2, take_back=False),
    patience.Game("spider-2", relaxed=True),
    patience.Game("klondike-3", deck=DECKS / "five-suits.toml"),
    patience.Game("spider-basic", deck=DECKS / "uneven.toml"),
    patience.Game("spider-4", deck=DECKS / "piquet.toml"),
    patience.Game("vegas-3", deck=REPOSITORY / "tools/decks/double.toml"),
]


@pytest.fixture(params=GAMES, ids=repr)
def game(request):
    return request.param


@pytest.fixture(scope="session")
def program():
    """The `patience` command that `cargo test` builds, unless PATIENCE_PROGRAM names another."""
    path = Path(os.environ.get("PATIENCE_PROGRAM", REPOSITORY / "target/debug/patience"))
    assert path.is_file(), f"build {path} first, with `cargo build`"
    return path.resolve()


@pytest.fixture
def command(program, tmp_path):
    """Runs the command, and gives each line of its output as JSON, or all of it as text."""

    def run(*arguments, text=False):
        environment = os.environ | {"PATIENCE_HOME": str(tmp_path / "home")}
        done = subprocess.run(
            [program, *map(str, arguments)], capture_output=True, text=True, env=environment
        )
        assert done.returncode == 0, done.stderr
        return done.stdout if text else [json.loads(line) for line in done.stdout.splitlines()]

    return run


@pytest.fixture
def wander():
    """Gives the positions of a seeded random game."""

    def positions(start, moves=60):
        chooser = random.Random(1)
        yield start
        for _ in range(moves):
            if not start.legal_moves():
                return
            start = start.play(chooser.choice(start.legal_moves()))
            yield start

    return positions
