"""Telling a game's mistakes from its luck."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from patience import _graph, _native
from patience._native import Position, View


@dataclass(frozen=True)
class Mistake:
    """A move that gave up five points or more of the chance of winning, by what could be seen.

    Attributes:
        move: The number of the move, from 1.
        cost: The chance that it gave up.
        better: The moves to play in its place.
        reason: How the two differ.
    """

    move: int
    cost: float
    better: list[str]
    reason: str


@dataclass(frozen=True)
class Swing:
    """Cards that showed together, and what that did to the chance of winning.

    Attributes:
        move: The number of the move that showed them, from 1.
        cards: The cards.
        change: By how much the chance rose, or fell if this is negative.
    """

    move: int
    cards: list[str]
    change: float


@dataclass(frozen=True)
class Analysis:
    """What `analyse` found. It prints as a report, and a notebook shows it as a graph.

    Attributes:
        chances: The expert's chance of winning at the start, and after each move.
        luck: How much the cards that showed changed the chance.
        skill: How much the choices did. With `luck`, it adds up to the last chance less the first.
        accuracy: How well the game was played, from 0 to 100.
        mistakes: The mistakes, worst first.
        luckiest: The cards that raised the chance most, if any raised it by three points.
        unluckiest: The cards that lowered it most, likewise.
        text: The report, as the command prints it.
    """

    chances: list[float] = field(repr=False)
    luck: float
    skill: float
    accuracy: float
    mistakes: list[Mistake]
    luckiest: Swing | None
    unluckiest: Swing | None
    text: str = field(repr=False)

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
