"""Telling a game's mistakes from its luck."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from patience import _graph, _native
from patience._native import Position, View


@dataclass(frozen=True)
class Mistake:
    """A move that gave up five points or more of the chance of winning, by what could be seen."""

    move: int
    """The number of the move, from 1."""
    cost: float
    """The chance that it gave up."""
    better: list[str]
    """The moves to play in its place."""
    reason: str
    """How the two differ."""


@dataclass(frozen=True)
class Swing:
    """Cards that showed together, and what that did to the chance of winning."""

    move: int
    """The number of the move that showed them, from 1."""
    cards: list[str]
    """The cards."""
    change: float
    """By how much the chance rose, or fell if this is negative."""


@dataclass(frozen=True)
class Analysis:
    """What `analyse` found. It prints as a report, and a notebook shows it as a graph."""

    chances: list[float] = field(repr=False)
    """The expert's chance of winning at the start, and after each move."""
    luck: float
    """How much the cards that showed changed the chance."""
    skill: float
    """How much the choices did. With `luck`, it adds up to the last chance less the first."""
    accuracy: float
    """How well the game was played, from 0 to 100."""
    mistakes: list[Mistake]
    """The mistakes, worst first."""
    luckiest: Swing | None
    """The cards that raised the chance most, if any raised it by three points."""
    unluckiest: Swing | None
    """The cards that lowered it most, likewise."""
    text: str = field(repr=False)
    """The report, as the command prints it."""

    def __str__(self) -> str:
        """The report."""
        return self.text

    def _repr_svg_(self) -> str:
        """The graph of the chances, for a notebook."""
        notes = {mistake.move: f"Move {mistake.move}: {mistake.reason}" for mistake in self.mistakes}
        return _graph.svg(self.chances, notes)


def analyse(
    position: Position | View, moves: str | Iterable[str], *, seed: int = 0, effort: int | None = None
) -> Analysis:
    """Judge a game without hindsight. It takes seconds; other threads run meanwhile, and Ctrl-C stops it.

    Args:
        position: Where the game began.
        moves: Its moves, as a list or as one string with commas.
        seed: The seed of the expert's guesses at the unseen cards.
        effort: About how many nodes it searches for a plan. The default is 200,000.
    """
    found = _native.analyse(position, moves, seed, effort)
    found["mistakes"] = [Mistake(*mistake) for mistake in found["mistakes"]]
    # A game need have had no luck worth a mention.
    for key in ("luckiest", "unluckiest"):
        found[key] = None if found[key] is None else Swing(*found[key])
    return Analysis(**found)
