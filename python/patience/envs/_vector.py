"""The environment of many games, which are stepped in one call."""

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
    checked_render_mode,
    only_option,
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
    ) -> None:
        """Set up so many games. The other arguments are those of `PatienceEnv`."""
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
    def moves(self) -> list[str]:
        """The move of each action."""
        return self._batch.game.all_moves()

    @property
    def positions(self) -> list[Position]:
        """The positions, with the hidden cards and the deals' numbers. An agent must not see them."""
        return [self._batch.position(index) for index in range(self.num_envs)]

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deal every game anew: at random, or from the numbers of `options["deals"]`.

        Game i gets the seed `seed + i`, unless there is a seed for each.
        """
        deals = only_option(options, "deals")
        seeds = range(seed, seed + self.num_envs) if isinstance(seed, int) else seed
        # A game that is given no seed goes on with its generator.
        for index, own_seed in enumerate([] if seeds is None else self._one_each("seed", seeds)):
            if own_seed is not None:
                self._generators[index], _ = seeding.np_random(own_seed)
        if deals is None:
            deals = [random_deal(generator) for generator in self._generators]
        self._batch.deal(dict(enumerate(self._one_each("deals", deals))))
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

    def _one_each(self, name: str, values: Any) -> Any:
        """The values of an argument that must have one for each game."""
        if isinstance(values, str) or not hasattr(values, "__len__") or len(values) != self.num_envs:
            raise PatienceError(f"{name} must be a list with an item for each of the {self.num_envs} games")
        return values
