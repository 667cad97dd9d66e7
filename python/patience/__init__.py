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
from types import FunctionType as _FunctionType

from patience._analysis import Analysis, Mistake, Swing, analyse
from patience._details import MoveDetails
from patience._errors import (
    IllegalMoveError,
    PatienceError,
    PositionWarning,
    Row,
    SurveyError,
    SurveyInterrupted,
)
from patience._hints import Hint, Plan, hint
from patience._native import (
    Board,
    Deck,
    Game,
    Position,
    View,
    deal,
    games,
    read_position,
    read_positions,
)
from patience._solving import Goal, Solution, Ways, solve
from patience._surveys import Player, survey

__version__: str = _version("patience")

analyze = analyse

__all__ = [
    "Analysis",
    "Board",
    "Deck",
    "Game",
    "Goal",
    "Hint",
    "IllegalMoveError",
    "Mistake",
    "MoveDetails",
    "PatienceError",
    "Plan",
    "Player",
    "Position",
    "PositionWarning",
    "Row",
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

# Pickles and tracebacks then name the package, and not the private module that a class or a function is in.
for _name in __all__:
    if isinstance(globals()[_name], type | _FunctionType) and globals()[_name].__module__ != __name__:
        globals()[_name].__module__ = __name__
