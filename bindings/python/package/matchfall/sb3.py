"""A vector environment for Stable-Baselines3, which does not accept Gymnasium's.

It needs the optional extra `sb3`. docs/reference/agents.md describes it.
"""

from __future__ import annotations

import time
from collections.abc import Iterable, Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray
from sb3_contrib import MaskablePPO
from stable_baselines3.common.monitor import Monitor
from stable_baselines3.common.vec_env import VecEnv

from . import _arguments
from ._agent import Policy
from ._encoding import Encoding, native_encoding
from .gym import LevelVectorEnv, _Source

__all__ = ["LevelVecEnv", "as_bot"]

_Indices = int | Iterable[int] | None


def as_bot(model: MaskablePPO, encoding: Encoding, *, deterministic: bool = True) -> Policy:
    """Returns a function for `playtest(bot=...)` that plays as a model does.

    `encoding` is that of the environment in which the model was trained: a `LevelVecEnv`, or one from
    `gymnasium.make`. If the model's environment has a `VecNormalize`, its present statistics are applied too.
    """
    if not isinstance(model, MaskablePPO):
        raise _arguments.unexpected(model, "a MaskablePPO, because other models choose illegal actions")
    native_encoding(encoding)
    high, space = encoding.high, model.observation_space
    if space.shape != high.shape:
        raise ValueError(
            f"the model takes observations of the shape {space.shape}, and the encoding gives {high.shape}"
        )
    normalizer = model.get_vec_normalize_env()

    def choose(observations: NDArray[np.uint8], masks: NDArray[np.bool_]) -> NDArray[np.int64]:
        inputs: Any = (
            observations if space.dtype == np.uint8 else np.divide(observations, high, dtype=np.float32)
        )
        if normalizer is not None:
            inputs = normalizer.normalize_obs(inputs)
        return model.predict(inputs, action_masks=masks, deterministic=deterministic)[0]

    vars(choose)["encoding"] = encoding
    return choose


class LevelVecEnv(VecEnv):
    """Many games, all stepped in one call. It takes the arguments of `LevelVectorEnv`, apart from `autoreset_mode`.

    An observation is `float32`, from 0 to 1. The `info` of an episode's last step has what a `Monitor` would add.
    """

    def __init__(self, num_envs: int = 1, level: _Source = None, **options: Any) -> None:
        self._vector = LevelVectorEnv(num_envs, level, autoreset_mode=AutoresetMode.SAME_STEP, **options)
        self._high = self.encoding.high.astype(np.float32)
        self._actions = np.zeros(num_envs, np.int64)
        self._returns = np.zeros(num_envs)
        self._lengths = np.zeros(num_envs, np.int64)
        self._start_time = time.monotonic()
        self.render_mode = self._vector.render_mode
        observation_space = spaces.Box(0, 1, self._high.shape, np.float32)
        super().__init__(num_envs, observation_space, self._vector.single_action_space)

    @property
    def encoding(self) -> Encoding:
        return self._vector.encoding

    def _scale(self, observations: NDArray[np.uint8]) -> NDArray[np.float32]:
        return np.divide(observations, self._high, dtype=np.float32)

    def reset(self) -> NDArray[np.float32]:
        if any(options != self._options[0] for options in self._options):
            raise ValueError("found different options for the environments, expected the same for all")
        observations, info = self._vector.reset(seed=self._seeds, options=self._options[0])
        self._reset_seeds()
        self._reset_options()
        self._returns[:] = self._lengths[:] = 0
        self.reset_infos = _split_info(info)
        return self._scale(observations)

    def step_async(self, actions: NDArray[Any]) -> None:
        self._actions = actions

    def step_wait(
        self,
    ) -> tuple[NDArray[np.float32], NDArray[np.float32], NDArray[np.bool_], list[dict[str, Any]]]:
        observations, rewards, terminated, truncated, info = self._vector.step(self._actions)
        dones = terminated | truncated
        self._returns += rewards
        self._lengths += 1
        infos = _split_info(info)
        final_infos = _split_info(info["final_info"]) if "final_info" in info else []
        for index in np.flatnonzero(dones):
            episode = {
                "r": float(self._returns[index]),
                "l": int(self._lengths[index]),
                "t": time.monotonic() - self._start_time,
            }
            self.reset_infos[index] = infos[index]
            infos[index] = final_infos[index] | {
                "terminal_observation": self._scale(info["final_obs"][index]),
                "TimeLimit.truncated": bool(truncated[index] and not terminated[index]),
                "episode": episode,
            }
        self._returns[dones] = self._lengths[dones] = 0
        return self._scale(observations), rewards.astype(np.float32), dones, infos

    def action_masks(self) -> NDArray[np.bool_]:
        """Returns `True` for each legal action, with one row per environment."""
        return self._vector.action_masks()

    def env_method(self, method_name: str, *args: Any, indices: _Indices = None, **kwargs: Any) -> list[Any]:
        """Calls `action_masks` or `render`. The games have no environment objects with other methods."""
        if method_name not in ("action_masks", "render"):
            raise AttributeError(f"found the method {method_name!r}, expected action_masks or render")
        results = getattr(self._vector, method_name)(*args, **kwargs)
        return [None if results is None else results[index] for index in self._get_indices(indices)]

    def get_attr(self, attr_name: str, indices: _Indices = None) -> list[Any]:
        """Gives `game` or `level` for each environment, or an attribute that they all share."""
        if attr_name == "game":
            values: Sequence[Any] = self._vector.games
        elif attr_name == "level":
            values = [self._vector._level_of(index) for index in range(self.num_envs)]
        else:
            values = [getattr(self._vector, attr_name)] * self.num_envs
        return [values[index] for index in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: _Indices = None) -> None:
        raise AttributeError(
            "the environments have no attribute to set; `set_options` can change their level"
        )

    def env_is_wrapped(self, wrapper_class: type[gymnasium.Wrapper], indices: _Indices = None) -> list[bool]:
        """The environment does a `Monitor`'s work itself, so evaluation can rely on its `episode` entries."""
        return [wrapper_class is Monitor for _ in self._get_indices(indices)]

    def get_images(self) -> list[Any]:
        return self.env_method("render")

    def close(self) -> None:
        self._vector.close()


def _split_info(info: dict[str, Any]) -> list[dict[str, Any]]:
    """Turns a dict of arrays into a dict for each environment."""
    keys = [key for key in ("illegal", "is_success", "score", "level") if key in info]
    rows = zip(*(info[key].tolist() for key in keys), strict=True)
    return [dict(zip(keys, row, strict=True)) for row in rows]
