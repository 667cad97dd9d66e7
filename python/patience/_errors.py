"""The package's exceptions and warnings."""

from typing import Any

Row = dict[str, Any]
"""One result line of a survey, as its JSON."""


class PatienceError(ValueError):
    """A game, deck, deal, position or setting that was refused. The message says why."""


class IllegalMoveError(PatienceError):
    """A move that cannot be read, or that the rules forbid."""


class PositionWarning(UserWarning):
    """A position that can be played, but may not be the one that was meant."""


class SurveyError(PatienceError):
    """A survey that could not finish one of its deals. `__cause__` is what went wrong there.

    Attributes:
        rows: The rows that were finished, in the order of their deals.
    """

    rows: list[Row]


class SurveyInterrupted(KeyboardInterrupt):
    """A survey that was stopped by Ctrl-C.

    Attributes:
        rows: The rows that were finished, in the order of their deals.
    """

    rows: list[Row]
