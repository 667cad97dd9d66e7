"""Gymnasium environments for every game. They need the `gymnasium` extra.

>>> import gymnasium
>>> env = gymnasium.make("patience.envs:Patience-v0", game="spider-1")
>>> envs = gymnasium.make_vec("patience.envs:Patience-v0", num_envs=64, game="klondike-3")
"""

try:
    import gymnasium
except ModuleNotFoundError as error:
    error.add_note("patience.envs needs Gymnasium: pip install gymnasium")
    raise

from patience.envs._batch import Observation, Reward
from patience.envs._single import PatienceEnv
from patience.envs._vector import PatienceVectorEnv

__all__ = ["Observation", "PatienceEnv", "PatienceVectorEnv", "Reward"]

gymnasium.register(
    "Patience-v0",
    entry_point="patience.envs:PatienceEnv",
    vector_entry_point="patience.envs:PatienceVectorEnv",
)
