"""The package's exceptions and warnings."""

from typing import Any

Row = dict[str, Any]
"""One result line of a survey, as its JSON."""


class PatienceError(ValueError):
    """A game, deck, deal, position or setting that was refused. The message says why."""

    __module__ = "patience"


class IllegalMoveError(PatienceError):
    """A move that cannot be read, or that the rules forbid."""

    __module__ = "patience"


class PositionWarning(UserWarning):
    """A position that can be played, but may not be the one that was meant."""

    __module__ = "patience"


class SurveyError(PatienceError):
    """A survey that could not finish one of its deals. `__cause__` is what went wrong there."""

    __module__ = "patience"

    rows: list[Row]
    """The rows that were finished, in the order of their deals."""


class SurveyInterrupted(KeyboardInterrupt):
    """A survey that was stopped by Ctrl-C."""

    __module__ = "patience"

    rows: list[Row]
    """The rows that were finished, in the order of their deals."""
