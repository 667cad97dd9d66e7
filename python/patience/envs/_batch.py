"""Some games and what is seen of them, as arrays with a row for each. Both environments stand on it."""

import math
from collections.abc import Sequence
from typing import Any, Literal, get_args

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from patience import _native
from patience._errors import PatienceError
from patience._native import Game, Position

Reward = Literal["win", "home", "score"]
"""What an action earns: 1 for winning, 1 for each card that goes home, or the change in the score."""

Observation = dict[str, NDArray[np.int16]]
"""The arrays of what a fair player knows."""

RENDER_MODES = ["ansi"]
"""The ways to render: the board as text."""

WON, HOME, SCORE, ILLEGAL, TERMINATED, TRUNCATED = range(6)
"""The columns of a game's status. The first three are what the rewards measure, in their order."""


class Batch:
    """Games of one kind, which are stepped together."""

    def __init__(self, game: Game | str, count: int, reward: Reward, max_moves: int) -> None:
        """Set up so many games. They must be dealt before they are stepped."""
        if reward not in get_args(Reward):
            raise PatienceError(f"reward must be one of {', '.join(get_args(Reward))}")
        self._tables = _native.Tables(game, count, max_moves)
        self._count = count
        self._moves = tuple(self._tables.game.all_moves())
        self._parts = self._tables.parts
        self._rewarded = get_args(Reward).index(reward)
        # The status of each game after the last step, once they have been dealt.
        self._status: NDArray[np.int32] | None = None

    @property
    def game(self) -> Game:
        """The rules and the deck."""
        return self._tables.game

    @property
    def moves(self) -> tuple[str, ...]:
        """The move of each action."""
        return self._moves

    def observation_space(self) -> spaces.Space[Any]:
        """The space of one game's observations."""
        return spaces.Dict({name: spaces.Box(0, high, shape, np.int16) for name, shape, high in self._parts})

    def position(self, index: int) -> Position:
        """The position of one game, hidden cards included."""
        self._dealt_status()
        return self._tables.position(index)

    def deal(self, deals: dict[int, int | str]) -> None:
        """Start these deals, each in the game whose index is its key."""
        try:
            # The other games go on.
            for index, deal in deals.items():
                self._tables.deal(index, deal)
        finally:
            self._status = self._read_status()

    def step(self, actions: Sequence[object]) -> NDArray[np.float64]:
        """Take an action in each game that is not over, and give the rewards."""
        before = self._dealt_status()
        self._tables.step(actions)
        self._status = self._read_status()
        return (self._status[:, self._rewarded] - before[:, self._rewarded]).astype(np.float64)

    def flags(self, column: int) -> NDArray[np.bool_]:
        """One column of the status, as truth values."""
        return self._dealt_status()[:, column].astype(np.bool_)

    def masks(self) -> NDArray[np.int8]:
        """For each game and each action, 1 if it is legal and 0 if not."""
        self._dealt_status()
        return np.frombuffer(self._tables.masks(), np.int8).reshape(self._count, -1)

    def observations(self) -> Observation:
        """What a fair player knows of each game. The arrays are new, so the caller may keep them."""
        rows = np.frombuffer(self._tables.cards(), np.int16).reshape(self._count, -1)
        observations = {}
        start = 0
        # The parts lie side by side in a row.
        for name, shape, _ in self._parts:
            end = start + math.prod(shape)
            observations[name] = rows[:, start:end].reshape(self._count, *shape)
            start = end
        return observations

    def infos(self) -> dict[str, NDArray[Any]]:
        """The masks, and how each game stands. The deal's number would tell the hidden cards."""
        status = self._dealt_status()
        return {
            "action_mask": self.masks(),
            "won": self.flags(WON),
            "home": status[:, HOME].astype(np.int64),
            "score": status[:, SCORE].astype(np.int64),
            "illegal": self.flags(ILLEGAL),
        }

    def _dealt_status(self) -> NDArray[np.int32]:
        """The status of each game, which only dealt games have."""
        if self._status is None:
            raise ResetNeeded("the game has not been dealt: call reset() first")
        return self._status

    def _read_status(self) -> NDArray[np.int32]:
        """The status of each game now."""
        return np.frombuffer(self._tables.statuses(), np.int32).reshape(self._count, -1)


def random_deal(generator: np.random.Generator) -> int:
    """One of our deal numbers, from so many that it is all but never one that a survey takes."""
    return int(generator.integers(2**63))


def checked_options(options: dict[str, Any] | None, *names: str) -> dict[str, Any]:
    """The argument `options` of `reset`, which takes only these `names`."""
    others = [key for key in options or {} if key not in names]
    if others:
        raise PatienceError(f"{others[0]!r} is no option of reset(), which takes only {' and '.join(names)}")
    return options or {}


def checked_render_mode(mode: str | None) -> str | None:
    """The argument `render_mode`."""
    if mode is not None and mode not in RENDER_MODES:
        raise PatienceError(f"render_mode must be None or one of {', '.join(RENDER_MODES)}")
    return mode
