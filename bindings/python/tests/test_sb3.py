"""Tests of the adapter for Stable-Baselines3. They need torch, so they run only if the extra `sb3` is installed."""

import re
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from support import ROOT, code_blocks

pytest.importorskip("sb3_contrib")

from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.evaluation import evaluate_policy
from sb3_contrib.common.maskable.utils import get_action_masks
from stable_baselines3.common.monitor import Monitor
from stable_baselines3.common.vec_env import DummyVecEnv, VecNormalize

from matchfall.sb3 import LevelVecEnv, as_bot

OPTIONS = {"level": ["first-steps", "mayan-steps", "warehouse"], "max_steps": 12}


def test_the_adapter_equals_a_dummy_vector_of_monitored_environments():
    env = LevelVecEnv(5, **OPTIONS)
    reference = DummyVecEnv([lambda: Monitor(gymnasium.make("matchfall/Level-v0", **OPTIONS))] * 5)
    high = reference.observation_space.high
    env.seed(4)
    reference.seed(4)
    assert np.allclose(env.reset(), reference.reset() / high)
    rng = np.random.default_rng(0)
    endings = set()
    for _ in range(60):
        masks = get_action_masks(env)
        assert np.array_equal(masks, get_action_masks(reference))
        actions = (rng.random(masks.shape) + 0.8 * masks).argmax(axis=1)
        (observations, rewards, dones, infos), expected = env.step(actions), reference.step(actions)
        assert observations[0] in env.observation_space and np.allclose(observations, expected[0] / high)
        assert np.array_equal(rewards, expected[1]) and np.array_equal(dones, expected[2])
        for done, info, other in zip(dones, infos, expected[3], strict=True):
            assert all(info[key] == other[key] for key in ("illegal", "is_success", "score", "level"))
            if done:
                assert np.allclose(info["terminal_observation"], other["terminal_observation"] / high)
                assert info["TimeLimit.truncated"] == other["TimeLimit.truncated"]
                assert all(
                    info["episode"][key] == pytest.approx(other["episode"][key], abs=1e-5) for key in "rl"
                )
                endings.add(info["TimeLimit.truncated"])
    assert endings == {False, True}
    assert env.get_attr("game", [1]) == [reference.envs[1].unwrapped.game]


def test_training_works_through_a_wrapper_and_the_model_can_be_evaluated():
    env = VecNormalize(LevelVecEnv(4, **OPTIONS), norm_obs=False)
    model = MaskablePPO("MlpPolicy", env, n_steps=16, seed=0).learn(128)
    _, lengths = evaluate_policy(model, env, 8, return_episode_rewards=True)
    assert len(lengths) == 8 and model.ep_info_buffer


@pytest.mark.parametrize(
    "make",
    [
        lambda: LevelVecEnv(4, **OPTIONS),
        lambda: VecNormalize(LevelVecEnv(4, **OPTIONS)),
        lambda: DummyVecEnv([lambda: gymnasium.make("matchfall/Level-v0", **OPTIONS)] * 4),
    ],
)
def test_a_bot_chooses_what_its_model_chooses_in_training(make):
    env = make()
    model = MaskablePPO("MlpPolicy", env, n_steps=16, seed=0).learn(64)
    bot = as_bot(model, env.get_attr("encoding")[0])
    for _ in range(10):
        observations, masks = env.reset(), get_action_masks(env)
        shown = np.array([game.observation() for game in env.get_attr("game")])
        assert np.array_equal(bot(shown, masks), model.predict(observations, None, None, True, masks)[0])


def test_the_manuals_code_runs():
    [code] = code_blocks("docs/reference/agents.md", "py")
    assert "Wins" in subprocess.check_output([sys.executable, "-c", code], text=True)


def test_the_example_trains_a_policy_that_beats_random_play():
    output = subprocess.check_output([sys.executable, ROOT / "examples/train_ppo.py", "40000"], text=True)
    random, trained = (sum(map(float, re.findall(r"([\d.]+)%", line))) for line in output.splitlines()[1:3])
    assert trained > 1.3 * random > 0
