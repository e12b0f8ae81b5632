"""Tests of the Gymnasium environments."""

import copy
import pickle
import re
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from support import ROOT

import matchfall
from matchfall.gym import PLANES

NAME = "matchfall/Level-v0"
pytestmark = pytest.mark.filterwarnings("error")


@pytest.mark.parametrize("level", [None, *matchfall.examples()])
def test_gymnasiums_checker_passes_with_no_warning(level):
    check_env(gymnasium.make(NAME, level=level))


@pytest.mark.parametrize("reward", ["goals", "score", "win"])
@pytest.mark.parametrize("name", ["harvest", "the-works", "mayan-steps"])
def test_an_episode_matches_the_game_with_the_same_seed(name, reward):
    env = gymnasium.make(NAME, level=name, reward=reward)
    game = matchfall.Level.load(name).start(7)
    observation, info = env.reset(seed=7)
    total_reward = 0
    # Each result is kept with a copy, to check that later steps do not change it.
    snapshots = []
    while move := game.bot_move("search"):
        assert sorted(np.array(env.moves)[env.action_masks()]) == sorted(game.legal)
        assert (
            np.array_equal(env.action_masks(), info["action_mask"]) and observation in env.observation_space
        )
        for letter in "ABCDEFGH":
            assert observation[PLANES.index(letter)].tolist() == [
                [sign == letter for sign in row] for row in game.board
            ]
        snapshots.append(((observation, info), copy.deepcopy((observation, info))))
        game.play(move)
        observation, step_reward, terminated, truncated, info = env.step(env.moves.index(move))
        total_reward += step_reward
        assert (env.game, terminated, truncated) == (game, game.status != "playing", False)
        assert (info["score"], info["is_success"], info["illegal"]) == (
            game.score,
            game.status == "won",
            False,
        )
    assert game.status == "won"
    assert total_reward == pytest.approx({"goals": 2, "score": game.score, "win": 1}[reward])
    assert all(data_equivalence(*pair, exact=True) for pair in snapshots)


def test_an_illegal_action_changes_nothing_and_counts_toward_truncation():
    env = gymnasium.make(NAME, max_steps=3)
    first, info = env.reset(seed=0)
    for step in (1, 2, 3):
        observation, reward, terminated, truncated, info = env.step(info["action_mask"].argmin())
        assert np.array_equal(observation, first)
        assert (reward, terminated, truncated, info["illegal"]) == (0, False, step == 3, True)


def test_the_last_move_terminates_and_each_reset_deals_another_game():
    env = gymnasium.make(NAME, level=matchfall.Level.load("harvest").to_dict() | {"moves": 1})
    seeds = set()
    for seed in (0, None, None, 1, None):
        _, info = env.reset(seed=seed)
        assert env.step(env.action_space.sample(info["action_mask"]))[2:4] == (True, False)
        seeds.add(env.game.seed)
    assert len(seeds) == 5


@pytest.mark.parametrize("level", ["first-steps", "clean-sweep", {"board": ["AB"], "refill": "none"}])
@pytest.mark.parametrize("count", [3, 70])
def test_the_vector_environment_equals_a_sync_vector_of_single_environments(level, count):
    native = gymnasium.make_vec(NAME, count, level=level, max_episode_steps=9)
    reference = gymnasium.make_vec(NAME, count, vectorization_mode="sync", level=level, max_episode_steps=9)
    assert isinstance(native, matchfall.gym.LevelVectorEnv)
    assert (native.observation_space, native.action_space) == (
        reference.observation_space,
        reference.action_space,
    )
    rng = np.random.default_rng(0)
    pairs = []
    for seed in (5, None, [None, *range(1, count)]):
        pairs.append((native.reset(seed=seed), reference.reset(seed=seed)))
        for _ in range(25):
            masks = native.action_masks()
            actions = (rng.random(masks.shape) + 0.6 * masks).argmax(axis=1).astype(np.uint8)
            pairs.append((native.step(actions), reference.step(actions)))
    assert all(data_equivalence(*pair, exact=True) for pair in pairs)
    assert native.games == [env.unwrapped.game for env in reference.envs]


@pytest.mark.parametrize(
    ("limits", "is_truncated"),
    [
        ({"max_episode_steps": 2}, True),
        ({"max_steps": 2}, False),
        ({"max_steps": 2, "max_episode_steps": 2}, True),
        ({"max_steps": 2, "max_episode_steps": 3}, False),
    ],
)
@pytest.mark.parametrize("mode", ["vector_entry_point", "sync"])
def test_both_vector_environments_agree_when_a_limit_falls_on_the_last_move(mode, limits, is_truncated):
    level = matchfall.Level.load("harvest").to_dict() | {"moves": 2}
    envs = gymnasium.make_vec(NAME, 1, vectorization_mode=mode, level=level, **limits)
    _, info = envs.reset(seed=0)
    flags = []
    for _ in range(5):
        _, _, terminated, truncated, info = envs.step(info["action_mask"].argmax(axis=1))
        flags.append((terminated[0], truncated[0]))
    episode = [(False, False), (True, is_truncated)]
    assert flags == [*episode, (False, False), *episode]


@pytest.mark.parametrize("make", [lambda: gymnasium.make(NAME), lambda: gymnasium.make_vec(NAME, 2)])
def test_a_copy_of_an_environment_gives_the_same_steps(make):
    def play(env):
        steps = [env.step(env.action_masks().argmax(axis=-1)) for _ in range(40)]
        return (*steps, env.reset())

    env = copy.deepcopy(make())
    env.reset()
    env.step(env.action_masks().argmax(axis=-1))
    copies = [pickle.loads(pickle.dumps(env)), copy.deepcopy(env)]
    steps = play(env)
    assert all(data_equivalence(steps, play(each), exact=True) for each in copies)


def test_a_reset_may_change_the_level_and_an_ended_game_ignores_any_action():
    envs = gymnasium.make_vec(NAME, 2, max_steps=None, max_episode_steps=1)
    envs.reset(seed=3, options={"level": "the-works"})
    assert copy.deepcopy(envs).games == [matchfall.Level.load("the-works").start(seed) for seed in (3, 4)]
    assert envs.step([0, 0])[3].all() and not envs.step([-1, -1])[3].any()


def test_each_kind_of_cell_is_rendered_differently():
    text = gymnasium.make(NAME, level="the-works", render_mode="ansi")
    text.reset(seed=0)
    assert re.sub("\x1b\\[[0-9;]*m", "", text.render()) == f"{text.game}\n" != text.render()

    pictures = {}
    for name in matchfall.examples():
        envs = gymnasium.make_vec(NAME, 2, level=name, render_mode="rgb_array")
        envs.reset(seed=0)
        for frame, game in zip(envs.render(), envs.games, strict=True):
            layers = [game.state[key] for key in ("board", "power", "jelly", "locks")]
            for row, column in np.ndindex(envs.level.shape):
                cell = frame[32 * row :, 32 * column :][:32, :32].tobytes()
                pictures.setdefault(cell, set()).add("".join(layer[row][column] for layer in layers))
    assert len(pictures) > 40 and all(len(signs) == 1 for signs in pictures.values())


def test_misuse_raises_a_clear_error_and_changes_nothing():
    env = gymnasium.make(NAME)
    envs = gymnasium.make_vec(NAME, 2)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)
    env.reset(seed=0)
    legal = envs.reset(seed=0)[1]["action_mask"].argmax(axis=1)
    for call, message in [
        (lambda: env.step(144), "expected an action from 0 to 143"),
        (lambda: env.step(1.0), "found `1.0`"),
        (lambda: envs.step([legal[0], -1]), "found `-1`"),
        (lambda: envs.step([0]), "expected integers in the shape (2,)"),
        (lambda: envs.reset(seed=[1]), "a list of 2"),
        (lambda: env.reset(options={"level": "harvest"}), "of the shape (7, 8), expected (9, 9)"),
        (lambda: envs.reset(options={"mask": [True, False]}), "expected no option but `level`"),
        (lambda: gymnasium.make(NAME, reward="fun"), "there is no reward `fun`"),
        (lambda: gymnasium.make(NAME, level={"board": "A", "refill": "none"}), "has no swap"),
    ]:
        with pytest.raises(ValueError, match=re.escape(message)):
            call()
    assert env.game == envs.games[0] == env.level.start(0)


def test_the_example_trains_a_policy_that_beats_random_play():
    output = subprocess.check_output([sys.executable, ROOT / "examples/train.py"], text=True)
    random, trained = map(float, re.findall(r"([\d.]+)%", output))
    assert trained > 3 * random > 0
