"""The environment of many games, which are stepped in one call."""

import operator
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from patience._errors import PatienceError
from patience._native import Game, Position
from patience.envs._batch import (
    RENDER_MODES,
    TERMINATED,
    TRUNCATED,
    Batch,
    Observation,
    Reward,
    checked_options,
    checked_render_mode,
    random_deal,
)


class PatienceVectorEnv(VectorEnv[Any, Any, Any]):
    """Many games, each as in `PatienceEnv`, with a row for each in every array.

    A game that has ended is dealt anew by the next `step`, which ignores its action. With the same seed,
    the games are those of Gymnasium's `SyncVectorEnv` over `PatienceEnv`.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 4, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        num_envs: int = 1,
        game: Game | str = "klondike-3",
        reward: Reward = "win",
        max_moves: int = 1000,
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
    ) -> None:
        """Set up so many games, as `PatienceEnv` does one. `max_episode_steps` is a second `max_moves`."""
        if max_episode_steps is not None:
            max_moves = min(max_moves, max_episode_steps)
        self._batch = Batch(game, num_envs, reward, max_moves)
        # The source of each game's deals.
        self._generators = [np.random.default_rng() for _ in range(num_envs)]
        self.num_envs = num_envs
        self.render_mode = checked_render_mode(render_mode)
        self.single_observation_space = self._batch.observation_space()
        self.single_action_space = spaces.Discrete(len(self.moves))
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    @property
    def game(self) -> Game:
        """The rules and the deck."""
        return self._batch.game

    @property
    def moves(self) -> tuple[str, ...]:
        """The move of each action."""
        return self._batch.moves

    @property
    def positions(self) -> list[Position]:
        """The positions, with the hidden cards and the deals' numbers. An agent must not see them."""
        return [self._batch.position(index) for index in range(self.num_envs)]

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deal every game anew: at random, or from the numbers of `options["deals"]`.

        Game i gets the seed `seed + i`, unless there is a seed for each. `options["reset_mask"]` leaves the
        games for which it is false as they are.
        """
        options = checked_options(options, "deals", "reset_mask")
        chosen = np.flatnonzero(self._one_each("reset_mask", options.get("reset_mask"), True)).tolist()
        deals = self._one_each("deals", options.get("deals"), None)
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            seed = range(int(seed), int(seed) + self.num_envs)
        seeds = self._one_each("seed", seed, None)
        # A game that is given no seed goes on with its generator.
        for index in chosen:
            if seeds[index] is not None:
                self._generators[index], _ = seeding.np_random(operator.index(seeds[index]))
            if deals[index] is None:
                deals[index] = random_deal(self._generators[index])
        self._batch.deal({index: deals[index] for index in chosen})
        return self._batch.observations(), self._infos()

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], dict[str, Any]]:
        """Play the move of one action in each game."""
        batch = self._batch
        ended = np.flatnonzero(batch.flags(TERMINATED) | batch.flags(TRUNCATED)).tolist()
        rewards = batch.step(np.atleast_1d(actions).tolist())
        if ended:
            batch.deal({index: random_deal(self._generators[index]) for index in ended})
        return batch.observations(), rewards, batch.flags(TERMINATED), batch.flags(TRUNCATED), self._infos()

    def action_masks(self) -> NDArray[np.bool_]:
        """For each game, whether each action is legal."""
        return self._batch.masks().astype(np.bool_)

    def render(self) -> tuple[Any, ...] | None:
        """Each board as text, if there is a render mode."""
        return tuple(str(position.view()) for position in self.positions) if self.render_mode else None

    def _infos(self) -> dict[str, Any]:
        """The arrays of `info`. By Gymnasium's custom, a key with `_` before it says which games have one."""
        infos = self._batch.infos()
        return infos | {f"_{name}": np.ones(self.num_envs, np.bool_) for name in infos}

    def _one_each(self, name: str, values: Any, default: object) -> list[Any]:
        """The values of an argument that has one for each game, or is left out."""
        if values is None:
            return [default] * self.num_envs
        if isinstance(values, str) or not hasattr(values, "__len__") or len(values) != self.num_envs:
            raise PatienceError(f"{name} must be a list with an item for each of the {self.num_envs} games")
        return list(values)
