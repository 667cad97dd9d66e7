"""Time the package: random play beside OpenSpiel's `solitaire`, and `solve` beside the survey command.

Each pair takes turns for some rounds on one thread, and the fastest round of each is reported.
"""

import argparse
import random
import subprocess
import time
from collections.abc import Callable

import gymnasium
import numpy as np
from numpy.typing import NDArray

import patience

ENV = "patience.envs:Patience-v0"
"""The id of our environment."""


def open_spiel_steps(seconds: float) -> float:
    """The moves a second of random play in OpenSpiel. Its chance nodes take time, but are no moves."""
    import pyspiel

    game = pyspiel.load_game("solitaire")
    state = game.new_initial_state()
    steps = 0
    began = time.perf_counter()
    # Every outcome of a chance node is equally likely there.
    while time.perf_counter() - began < seconds:
        if state.is_terminal():
            state = game.new_initial_state()
        if not state.is_chance_node():
            state.observation_tensor(0)
            steps += 1
        state.apply_action(random.choice(state.legal_actions()))
    return steps / (time.perf_counter() - began)


def random_actions(masks: NDArray[np.int8], generator: np.random.Generator) -> NDArray[np.intp]:
    """For each mask, one of its legal actions, each as likely. A game that has none gets any action."""
    games, actions = np.divmod(np.flatnonzero(masks.view(np.bool_)), masks.shape[1])
    counts = np.bincount(games, minlength=len(masks))
    firsts = counts.cumsum() - counts
    chosen: NDArray[np.intp] = actions.take(firsts + generator.integers(counts.clip(1)), mode="clip")
    return chosen


def vector_steps(game: str, games: int, seconds: float) -> float:
    """The moves a second of random play in the vector environment. A step that only deals is no move."""
    envs = gymnasium.make_vec(ENV, num_envs=games, game=game)
    generator = np.random.default_rng(1)
    _, info = envs.reset(seed=1)
    steps = 0
    began = time.perf_counter()
    # A game that has ended is dealt anew by the next step.
    while time.perf_counter() - began < seconds:
        actions = random_actions(info["action_mask"], generator)
        _, _, terminated, truncated, info = envs.step(actions)
        steps += games - int(np.count_nonzero(terminated | truncated))
    return steps / (time.perf_counter() - began)


def single_steps(game: str, seconds: float) -> float:
    """The same in the environment of one game."""
    env = gymnasium.make(ENV, game=game)
    _, info = env.reset(seed=1)
    steps = 0
    began = time.perf_counter()
    # A game that has ended is dealt anew.
    while time.perf_counter() - began < seconds:
        _, _, terminated, truncated, info = env.step(random.choice(np.flatnonzero(info["action_mask"])))
        steps += 1
        if terminated or truncated:
            _, info = env.reset()
    return steps / (time.perf_counter() - began)


def time_play(arguments: argparse.Namespace) -> None:
    """Print the moves a second of each way to play."""
    seconds = arguments.seconds
    ways: dict[str, Callable[[], float]] = {
        "OpenSpiel solitaire": lambda: open_spiel_steps(seconds),
        f"{arguments.game}, {arguments.games} games": lambda: vector_steps(
            arguments.game, arguments.games, seconds
        ),
        f"{arguments.game}, one game": lambda: single_steps(arguments.game, seconds),
    }
    rounds = [[way() for way in ways.values()] for _ in range(arguments.rounds)]
    best = np.max(rounds, axis=0)
    # OpenSpiel is the yardstick.
    for name, rate in zip(ways, best, strict=True):
        print(f"{name}: {rate:,.0f} moves a second, {rate / best[0]:.1f} times OpenSpiel's")


def seconds_of(work: Callable[[], object]) -> float:
    """How long some work takes."""
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def time_solve(arguments: argparse.Namespace) -> None:
    """Print the time of each way to deal and solve the same deals."""
    game = arguments.game
    numbers = range(arguments.first_deal, arguments.first_deal + arguments.count)
    command = [arguments.program, "survey", game, "--deals", f"{numbers[0]}..{numbers[-1]}", "--jobs", "1"]
    ways: dict[str, Callable[[], object]] = {
        "the command": lambda: subprocess.run(command, check=True, capture_output=True),
        "solve": lambda: [patience.solve(patience.deal(game, number)).verdict for number in numbers],
        "survey": lambda: patience.survey(game, numbers, jobs=1),
    }
    rounds = [[seconds_of(way) for way in ways.values()] for _ in range(arguments.rounds)]
    best = np.min(rounds, axis=0)
    # The command is the yardstick.
    for name, seconds in zip(ways, best, strict=True):
        print(f"{name}: {seconds:.3f} s, {seconds / best[0]:.3f} of the command's time")


def main() -> None:
    """Run the benchmark that the command line names."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="klondike-3")
    parser.add_argument("--rounds", type=int, default=5)
    benchmarks = parser.add_subparsers(required=True)
    play = benchmarks.add_parser("play", help="random legal play; needs `pip install open_spiel`")
    play.add_argument("--games", type=int, default=256, help="the games of the vector environment")
    play.add_argument("--seconds", type=float, default=2, help="the length of a round")
    play.set_defaults(run=time_play)
    solve = benchmarks.add_parser("solve", help="solving numbered deals")
    solve.add_argument("--program", default="target/release/patience")
    solve.add_argument("--first-deal", type=int, default=5_000_001)
    solve.add_argument("--count", type=int, default=10_000)
    solve.set_defaults(run=time_solve)
    arguments = parser.parse_args()
    arguments.run(arguments)


if __name__ == "__main__":
    main()
