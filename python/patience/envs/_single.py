"""The environment of one game."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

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


class PatienceEnv(gymnasium.Env[Observation, np.int64]):
    """One game at a time, seen as a fair player sees it.

    An action is an index into `moves`, and `info["action_mask"]` marks the legal ones. An illegal action
    changes nothing, but counts towards `max_moves`. A game ends when it is won or no move is legal.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 4}  # noqa: RUF012

    def __init__(
        self,
        game: Game | str = "klondike-3",
        reward: Reward = "win",
        max_moves: int = 1000,
        render_mode: str | None = None,
    ) -> None:
        """Set up the environment.

        Args:
            game: The game, or its name.
            reward: `win` gives 1 for winning, `home` 1 for each card that goes home (and -1 for one that
                comes back), and `score` the change in the game's score.
            max_moves: After how many actions a game is truncated.
            render_mode: `ansi` to let `render` give the board as text.
        """
        self._batch = Batch(game, 1, reward, max_moves)
        self.render_mode = checked_render_mode(render_mode)
        self.observation_space = self._batch.observation_space()
        self.action_space = gymnasium.spaces.Discrete(len(self.moves))

    @property
    def game(self) -> Game:
        """The rules and the deck."""
        return self._batch.game

    @property
    def moves(self) -> tuple[str, ...]:
        """The move of each action."""
        return self._batch.moves

    @property
    def position(self) -> Position:
        """The position, with the hidden cards and the deal's number. An agent must not see it."""
        return self._batch.position(0)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deal a new game: a random one, or the numbered one of `options["deal"]`."""
        super().reset(seed=seed)
        deal = checked_options(options, "deal").get("deal")
        self._batch.deal({0: random_deal(self.np_random) if deal is None else deal})
        return self._observation(), self._info()

    def step(self, action: int | np.integer[Any]) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Play the move of an action."""
        reward = float(self._batch.step([action])[0])
        terminated = bool(self._batch.flags(TERMINATED)[0])
        truncated = bool(self._batch.flags(TRUNCATED)[0])
        return self._observation(), reward, terminated, truncated, self._info()

    def action_masks(self) -> NDArray[np.bool_]:
        """Whether each action is legal, as libraries of masked policies ask for it."""
        mask: NDArray[np.int8] = self._batch.masks()[0]
        return mask.astype(np.bool_)

    def render(self) -> Any:
        """The board as text, if there is a render mode."""
        return str(self.position.view()) if self.render_mode else None

    def _observation(self) -> Observation:
        """What a fair player knows."""
        return {name: rows[0] for name, rows in self._batch.observations().items()}

    def _info(self) -> dict[str, Any]:
        """The mask as an array, and the rest as plain Python values."""
        return {
            name: rows[0] if rows.ndim > 1 else rows[0].item() for name, rows in self._batch.infos().items()
        }
