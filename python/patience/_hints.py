"""The fair expert's advice."""

from dataclasses import dataclass

from patience import _native
from patience._native import Position, View


@dataclass(frozen=True)
class Plan:
    """Some moves up to the next card that shows, and what they are worth.

    Attributes:
        move: The move to make, or `None` if nothing useful is left.
        plan: The moves meant to follow it.
        reason: What the move does, or why there is none.
        chance: The probability that the expert wins by it, from 0 to 1.
        expected_score: In Vegas, the gain or loss on the whole game that the expert can expect.
    """

    move: str | None
    plan: list[str]
    reason: str
    chance: float
    expected_score: float | None


@dataclass(frozen=True)
class Hint(Plan):
    """What `hint` found: the best plan, and its rivals.

    Attributes:
        options: The plans worth a look, best first. The first is the hint itself.
        why: Why the hint is better than the second of them.
    """

    options: list[Plan]
    why: str | None


def hint(position: Position | View, *, seed: int = 0, effort: int | None = None, peek: bool = False) -> Hint:
    """The expert's move and its chance of winning. Other threads run meanwhile, and Ctrl-C stops it.

    Args:
        position: Where to move. Only its view is used, unless `peek` is given.
        seed: The seed of the expert's guesses at the unseen cards.
        effort: About how many nodes it searches for a plan. The default is 200,000.
        peek: Whether to use every card that the position names. Such a hint is not fair.
    """
    best, options, why = _native.hint(position, seed, effort, peek)
    return Hint(**best, options=[Plan(**option) for option in options], why=why)
