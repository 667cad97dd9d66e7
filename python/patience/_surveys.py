"""Solving or playing many deals."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing
from typing import Literal, get_args

from patience import _native
from patience._errors import PatienceError, Row
from patience._native import Game, Position, View
from patience._solving import Goal
from patience._survey_file import Deal, IfExists, SurveyFile
from patience._survey_run import SurveyRun

Player = Callable[[View], str | None]
"""A player of your own: it is handed a view, and returns a move, or `None` to give up."""

MAX_MOVES = 2000
"""After how many moves the game of a player of your own ends, unless another limit is given."""


def survey(
    game: Game | str,
    deals: str | Position | Iterable[Deal],
    *,
    player: Literal["basic", "expert", "hints"] | Player | type[Player] | None = None,
    name: str | None = None,
    max_moves: int | None = None,
    seed: int | None = None,
    effort: int | None = None,
    goal: Goal | None = None,
    time_limit: float | None = None,
    node_limit: int | None = None,
    memory: int | None = None,
    moves: bool = False,
    jobs: int | None = None,
    output: str | os.PathLike[str] | None = None,
    if_exists: IfExists = "fail",
) -> list[Row]:
    """Solve many deals, or let a player play them. Each row is a result line of `patience survey`.

    Args:
        game: The game, or its name.
        deals: A range such as `"1..100"` or `"solvitaire:1..100"`, with both ends, or an iterable of
            numbers and positions.
        player: Who plays: `basic`, `expert`, `hints`, or a callable that is handed a `View` and returns a
            move, or `None` to give up. Of a class, an instance is made for each game. With no player, the
            solver decides.
        name: What the rows call a player of your own. The default is its `__name__`. A file tells
            players apart by this alone, so give each version its own.
        max_moves: After how many moves a game ends as not won, with `stopped` in its row. The default is
            2,000 for a player of your own, and no limit for ours.
        seed: The seed of our player's guesses. The default is 0.
        effort: About how many nodes our player searches for a plan.
        goal: What the solver looks for, as for `solve`.
        time_limit: The solver's seconds for each deal, as for `solve`.
        node_limit: Its nodes for each deal.
        memory: Its MiB for each deal.
        moves: Whether the rows list the moves.
        jobs: How many threads work. The default is one for each core, but 1 for a player of your own.
        output: A file to which each row is written as soon as those before it are.
        if_exists: If that file has rows already: `fail`, `resume` after them, or `replace` them.

    Raises:
        SurveyError: If a deal cannot be finished, as when a player raises or makes an illegal move.
        SurveyInterrupted: On Ctrl-C. Both have the finished rows as `rows`.
    """
    if if_exists not in get_args(IfExists):
        raise PatienceError(f"if_exists must be one of {', '.join(get_args(IfExists))}")
    of_solver = {"goal": goal, "time_limit": time_limit, "node_limit": node_limit, "memory": memory}
    if player is None:
        _refuse("the solver", name=name, max_moves=max_moves, seed=seed, effort=effort)
        job = _native.Survey.solving(game, moves, goal or "win", (time_limit, node_limit, memory))
    elif isinstance(player, str):
        _refuse("one of our players", name=name, **of_solver)
        job = _native.Survey.playing(game, moves, player, 0 if seed is None else seed, effort, max_moves)
    else:
        _refuse("a player of your own", seed=seed, effort=effort, **of_solver)
        name = _name_of(player, name, is_resumed=if_exists == "resume")
        job = _with_own_player(game, moves, player, name, MAX_MOVES if max_moves is None else max_moves)
    # Python's lock lets only one of its own players think at a time.
    threads = 1 if jobs is None and callable(player) else _native.threads(jobs)
    numbered = enumerate(_each(deals), start=1)
    with ExitStack() as stack:
        file = (
            None
            if output is None
            else stack.enter_context(closing(SurveyFile(output, if_exists, job, numbered)))
        )
        return SurveyRun(job, numbered, file).finish(threads)


def _refuse(entrant: str, **arguments: object) -> None:
    """Raise if one of these arguments was given, as none applies to the `entrant`."""
    given = [name for name, value in arguments.items() if value is not None]
    if given:
        raise PatienceError(f"{given[0]} does not apply to a survey by {entrant}")


def _name_of(player: object, name: str | None, is_resumed: bool) -> str:
    """What the rows call a player of the user's. That is all by which a file tells one from another."""
    if not callable(player):
        raise TypeError(f"player must be a name or a callable, not {type(player).__name__}")
    if name is not None:
        if not isinstance(name, str) or not name.strip():
            raise PatienceError("name must be a string that is not empty")
        return name
    own_name = str(getattr(player, "__name__", ""))
    if is_resumed and not own_name.isidentifier():
        raise PatienceError("to resume, give this player a name=, so that it cannot be taken for another")
    return own_name or type(player).__name__


def _with_own_player(
    game: Game | str, moves: bool, player: Player | type[Player], name: str, max_moves: int
) -> _native.Survey:
    """The job of letting a callable play, or a new instance of a class in each game."""
    new_player = player if isinstance(player, type) else lambda: player
    return _native.Survey.with_own_player(game, moves, name, new_player, max_moves)


def _each(deals: str | Position | Iterable[Deal]) -> Iterator[Deal]:
    """The deals one at a time."""
    if isinstance(deals, str):
        return _native.DealNames(deals)
    if isinstance(deals, Position):
        return iter([deals])
    if isinstance(deals, Iterable) and not isinstance(deals, bytes):
        return iter(deals)
    # A lone number is as likely to be meant as a count.
    raise TypeError(f'deals must be a range such as "1..100" or an iterable, not {type(deals).__name__}')
