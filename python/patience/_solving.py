"""The solver, which knows every card."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from patience import _native
from patience._native import Position, View

Goal = Literal["win", "shortest", "cards"]
"""What the solver looks for: any win, the shortest, or the most cards home."""


@dataclass(frozen=True)
class Ways:
    """How the ways came out in which a position's unknown cards can lie.

    Attributes:
        tried: How many ways were tried.
        winnable: How many of those can be won by a player who knows how the cards lie.
        lost: How many are proved lost.
        exhaustive: Whether there are no others. If there are, these are a sample.
    """

    tried: int
    winnable: int
    lost: int
    exhaustive: bool


@dataclass(frozen=True)
class Solution:
    """What `solve` found.

    Attributes:
        position: The position that was searched.
        goal: What was looked for.
        verdict: `winnable` comes with moves that were replayed, and `lost` is a proof.
        moves: The best line. It is empty unless it wins, or the goal is `cards`.
        bound: For `shortest`, no win is shorter than this. For `cards`, no line gets more cards home.
        proved: Whether nothing is left open. It is false if a limit ended the search first.
        nodes: How many nodes were searched.
        ms: How long that took, in milliseconds.
        ways: For a position with unknown cards, how the ways for them to lie came out.
    """

    position: Position | View
    goal: Goal
    verdict: Literal["winnable", "lost", "unknown"]
    moves: list[str]
    bound: int | None
    proved: bool
    nodes: int
    ms: float = field(compare=False)
    ways: Ways | None = None

    @property
    def length(self) -> int | None:
        """How many of the moves move cards, draw or deal a row, or `None` if there is no line."""
        return self._figures[0]

    @property
    def home(self) -> int | None:
        """How many cards are on the foundations after the moves, or `None` if there is no line."""
        return self._figures[1]

    @property
    def score(self) -> int | None:
        """The score after the moves, in a game that begins where they do, or `None` if there is no line."""
        return self._figures[2]

    def __repr__(self) -> str:
        """The figures that it has, without the moves."""
        names = ("goal", "verdict", "length", "home", "score", "bound", "proved", "nodes", "ms", "ways")
        figures = (f"{name}={value!r}" for name in names if (value := getattr(self, name)) is not None)
        return f"Solution({', '.join(figures)})"

    @cached_property
    def _figures(self) -> tuple[int, int, int] | tuple[None, None, None]:
        """The length, the cards home and the score, which take a replay and so wait to be asked for."""
        has_line = self.verdict == "winnable" or self.goal == "cards"
        return _native.measure(self.position, self.moves) if has_line else (None, None, None)


def solve(
    position: Position | View,
    goal: Goal = "win",
    *,
    time_limit: float | None = None,
    node_limit: int | None = None,
    memory: int | None = None,
    jobs: int = 1,
    shorten: bool = False,
) -> Solution:
    """Find a win, or prove that there is none. Other threads run meanwhile, and Ctrl-C stops it.

    Args:
        position: Where to start. If it has unknown cards, as a view does, the ways for them to lie are tried.
        goal: `win` for any win, `shortest` for the shortest, or `cards` for the most cards home.
        time_limit: The most seconds. The default is 60, or no limit if there is a `node_limit`.
        node_limit: The most nodes. With one job and no time limit, the result is the same on every machine.
        memory: The most MiB. The default is 256.
        jobs: How many threads may work on a hard Spider deal.
        shorten: Whether to spend about a tenth of a second more on making the win short, as the command does.
    """
    found = _native.solve(position, goal, (time_limit, node_limit, memory), jobs, shorten)
    found["moves"] = found["moves"].splitlines()
    if found["ways"] is not None:
        found["ways"] = Ways(*found["ways"])
    return Solution(position, **found)
