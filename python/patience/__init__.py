"""Spider and Klondike solitaire: solvers, a fair expert, and surveys of your own players.

>>> import patience
>>> position = patience.deal("klondike-3", "solvitaire:2")
>>> solution = patience.solve(position)
>>> solution.verdict
'winnable'
>>> position.play(solution.moves).is_won
True

`patience.envs` has the Gymnasium environments.
"""

from importlib.metadata import version as _version

from patience._analysis import Analysis, Mistake, Swing, analyse
from patience._errors import (
    IllegalMoveError,
    PatienceError,
    PositionWarning,
    SurveyError,
    SurveyInterrupted,
)
from patience._hints import Hint, Plan, hint
from patience._native import (
    Board,
    Deck,
    Game,
    MoveDetails,
    Position,
    View,
    deal,
    games,
    read_position,
    read_positions,
)
from patience._solving import Solution, Ways, solve
from patience._surveys import Player, survey

__version__: str = _version("patience")

analyze = analyse

__all__ = [
    "Analysis",
    "Board",
    "Deck",
    "Game",
    "Hint",
    "IllegalMoveError",
    "Mistake",
    "MoveDetails",
    "PatienceError",
    "Plan",
    "Player",
    "Position",
    "PositionWarning",
    "Solution",
    "SurveyError",
    "SurveyInterrupted",
    "Swing",
    "View",
    "Ways",
    "analyse",
    "analyze",
    "deal",
    "games",
    "hint",
    "read_position",
    "read_positions",
    "solve",
    "survey",
]
