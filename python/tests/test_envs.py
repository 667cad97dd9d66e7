"""The Gymnasium environments."""

import copy
import pickle
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import patience

ENV = "patience.envs:Patience-v0"


def names(deck, numbers):
    """The cards that a row of an observation stands for."""
    cards = [rank + suit for suit in deck.suits for rank in deck.ranks]
    return [None if number == 1 else cards[number - 2] for number in numbers if number]


def test_gymnasiums_checker_passes(game):
    check_env(gymnasium.make(ENV, game=game, render_mode="ansi").unwrapped)


def test_an_observation_is_the_view_and_the_mask_its_legal_moves(game):
    env = gymnasium.make(ENV, game=game, max_moves=150).unwrapped
    env.action_space.seed(1)
    moves = np.array(env.moves)
    observation, info = env.reset(seed=1)
    is_over = False
    while not is_over:
        view = env.position.view()
        piles = [(down + up)[::-1] for down, up in zip(view.face_down, view.face_up, strict=True)]
        assert [names(game.deck, pile) for pile in observation["piles"]] == piles
        assert names(game.deck, observation["stock"]) == view.stock
        assert names(game.deck, observation.get("waste", [])) == view.waste[::-1]
        assert list(observation["foundations"]) == list(map(len, view.foundations))
        assert sorted(moves[env.action_masks()]) == sorted(view.legal_moves())
        assert observation in env.observation_space
        assert set(info) == {"action_mask", "won", "home", "score", "illegal"}
        observation, _, terminated, truncated, info = env.step(env.action_space.sample(info["action_mask"]))
        is_over = terminated or truncated


@pytest.mark.parametrize("game", ["klondike-1", "spider-1", "spider-basic"])
@pytest.mark.parametrize("reward", ["win", "home", "score"])
def test_a_win_earns_its_reward_and_ends_the_game(game, reward):
    env = gymnasium.make(ENV, game=game, reward=reward)
    _, first = env.reset(options={"deal": 1})
    solution = patience.solve(env.unwrapped.position)
    actions = map(env.unwrapped.moves.index, solution.moves)
    _, rewards, terminated, _, infos = zip(*map(env.step, actions), strict=True)
    assert sum(rewards) == {"win": 1, "home": solution.home, "score": solution.score - first["score"]}[reward]
    assert terminated.index(True) == len(solution.moves) - 1
    assert infos[-1]["won"]


def test_an_illegal_action_changes_nothing_but_counts():
    env = gymnasium.make(ENV, max_moves=2)
    before, info = env.reset(seed=1)
    for is_last in (False, True):
        after, reward, terminated, truncated, info = env.step(info["action_mask"].argmin())
        assert data_equivalence(before, after)
        assert (reward, terminated, truncated, info["illegal"]) == (0, False, is_last, True)


@pytest.mark.parametrize("game", ["vegas-1", "spider-2"])
def test_the_vector_environment_plays_the_games_of_single_ones(game):
    arguments = {"num_envs": 3, "game": game, "max_moves": 40, "reward": "score"}
    ours = gymnasium.make_vec(ENV, **arguments)
    singles = gymnasium.make_vec(ENV, vectorization_mode="sync", **arguments)
    assert type(ours) is patience.envs.PatienceVectorEnv
    assert (ours.observation_space, ours.action_space) == (singles.observation_space, singles.action_space)
    ours.action_space.seed(1)
    result = ours.reset(seed=5)
    assert data_equivalence(result, singles.reset(seed=5))
    for _ in range(100):
        actions = ours.action_space.sample(tuple(result[-1]["action_mask"]))
        result = ours.step(actions)
        assert data_equivalence(result, singles.step(actions))


def test_the_vector_environment_takes_numbered_deals():
    envs = gymnasium.make_vec(ENV, num_envs=2)
    envs.reset(options={"deals": [4, "solvitaire:1"]})
    assert [position.deal for position in envs.positions] == ["patience:4", "solvitaire:1"]


def test_the_rest_of_the_package_needs_neither_gymnasium_nor_numpy():
    program = (
        "import sys; sys.modules.update(gymnasium=None, numpy=None); import patience; import patience.envs"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert "pip install gymnasium" in done.stderr


@pytest.mark.parametrize("copied", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_of_an_environment_plays_on_by_itself(copied):
    env = gymnasium.make(ENV, reward="score", max_moves=12)
    env.reset(seed=2)
    for action in [0] * 8 + [85]:
        env.step(action)
    other = copied(env)
    assert data_equivalence([env.step(0) for _ in range(3)], [other.step(0) for _ in range(3)])
    assert data_equivalence(env.reset(), other.reset())


def test_the_vector_environment_keeps_gymnasiums_customs():
    envs = gymnasium.make_vec(ENV, num_envs=2, max_episode_steps=1)
    envs.reset(seed=np.int64(3))
    before = envs.positions
    assert envs.np_random_seed == 3
    envs.reset(seed=np.array([4, 9]), options={"reset_mask": np.array([True, False])})
    assert envs.positions == [before[1]] * 2
    assert envs.step([0, 0])[3].all()
