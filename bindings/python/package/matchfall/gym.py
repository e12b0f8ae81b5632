"""Gymnasium environments. Create them with `gymnasium.make("matchfall/Level-v0")` or `gymnasium.make_vec`.

They need the optional extra `gym`. docs/reference/gymnasium.md describes the observations, the actions and
the rewards.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, Literal, SupportsIndex

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from _matchfall import engine

from . import _arguments
from ._game import Game
from ._level import Level, as_level
from ._picture import draw_board

__all__ = ["PLANES", "LevelEnv", "LevelVectorEnv"]

PLANES: tuple[str, ...] = tuple(name for name, _ in engine.planes())
"""The name of each plane of an observation of a version 1 level. Any environment has its own in `planes`."""

_DEFAULT_LEVEL = {
    "name": "Orchard",
    "board": ["?" * 9] * 9,
    "colours": 6,
    "moves": 30,
    "goals": {"collect": {"A": 40, "B": 40}},
}

_RENDER_MODES = ["ansi", "rgb_array"]
_MAX_STEPS = 2**63 - 1

_Source = Level | Mapping[str, Any] | _arguments.Path | None
_Reward = Literal["goals", "score", "win"]
_Observation = NDArray[np.uint8]


class _LevelEnvBase:
    """The code that `LevelEnv` and `LevelVectorEnv` share."""

    render_mode: str | None

    def _set_up(
        self,
        level: _Source,
        reward: str,
        render_mode: str | None,
        max_steps: int | None,
        max_episode_steps: int | None = None,
    ) -> None:
        """Validates the settings and loads the level."""
        if render_mode is not None and render_mode not in _RENDER_MODES:
            raise _arguments.unexpected(render_mode, "the render_mode ansi or rgb_array")
        max_steps, max_episode_steps = (
            None if limit is None else _arguments.integer(limit, "a limit on steps", 1, _MAX_STEPS)
            for limit in (max_steps, max_episode_steps)
        )
        self._settings = _arguments.string(reward, "a reward"), max_steps or _MAX_STEPS, max_episode_steps
        self.render_mode = render_mode
        self._set_level(as_level(_DEFAULT_LEVEL if level is None else level))
        self._moves = tuple(self._episodes.actions())

    def _set_level(self, level: Level) -> None:
        self._episodes = engine.Episodes(level._engine, *self._settings)
        self._level = level

    @property
    def level(self) -> Level:
        """The level. `reset(options={"level": other})` replaces it by another level with the same size and rules."""
        return self._level

    @property
    def moves(self) -> tuple[str, ...]:
        """The move that each action stands for: action `i` is `moves[i]`."""
        return self._moves

    @property
    def planes(self) -> tuple[str, ...]:
        """The name of each plane of an observation."""
        return tuple(name for name, _ in self._episodes.planes())

    def _spaces(self) -> tuple[spaces.Box, spaces.Discrete]:
        highest = np.array([maximum for _, maximum in self._episodes.planes()], dtype=np.uint8)
        high = np.tile(highest[:, None, None], self.level.shape)
        return spaces.Box(np.zeros_like(high), high, dtype=np.uint8), spaces.Discrete(len(self.moves))

    def _start_games(
        self, seeds: Sequence[int | None], rng: np.random.Generator, options: dict[str, Any] | None
    ) -> None:
        """Starts new games.

        An environment with no seed starts the next game of its series, or a new series from a random seed if
        it has none.
        """
        if options:
            if list(options) != ["level"]:
                raise _arguments.unexpected(options, "no option but `level`")
            level = as_level(options["level"])
            if level.shape != self.level.shape:
                raise ValueError(f"found a level of the shape {level.shape}, expected {self.level.shape}")
            episodes = engine.Episodes(level._engine, *self._settings)
            if (episodes.planes(), tuple(episodes.actions())) != (self._episodes.planes(), self.moves):
                raise ValueError(
                    "found a level with other planes or actions, expected one with the same rules"
                )
            self._episodes, self._level = episodes, level
        if not self._episodes:
            seeds = [int(rng.integers(2**49)) if seed is None else seed for seed in seeds]
        self._episodes.reset(seeds)

    def _require_episodes(self) -> engine.Episodes:
        """Returns the episodes, or raises `ResetNeeded` if `reset` has not been called."""
        if not self._episodes:
            raise gymnasium.error.ResetNeeded("the environment has no game until `reset()` is called")
        return self._episodes

    def _render_game(self, index: int) -> str | _Observation:
        game = self._require_episodes().game(index)
        return (
            game.text(True) + "\n"
            if self.render_mode == "ansi"
            else draw_board(Game._from_native(game).state, self.level._engine.signs())
        )

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_episodes": self._episodes.save()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._set_level(self._level)
        self._episodes.restore(state["_episodes"])


class LevelEnv(_LevelEnvBase, gymnasium.Env[_Observation, SupportsIndex]):
    """An environment for one level. An action swaps two neighbouring cells, or taps one.

    level: a `Level`, a dict of its keys, a file or an example's name. The default is 9 by 9, with six colours.
    reward: "goals" is the fraction of the goals that a move achieves, plus 1 if the move wins.
        "score" is the points of the move. "win" is 1 for the winning move.
    max_steps: the number of steps after which an episode is truncated, or `None` for no limit.

    An illegal action changes nothing, uses no move, earns 0 and sets `info["illegal"]`. It counts towards `max_steps`.
    """

    observation_space: spaces.Box  # type: ignore[assignment]
    action_space: spaces.Discrete  # type: ignore[assignment]
    metadata = {"render_modes": _RENDER_MODES, "render_fps": 2}  # noqa: RUF012

    def __init__(
        self,
        level: _Source = None,
        *,
        reward: _Reward = "goals",
        max_steps: int | None = 1000,
        render_mode: str | None = None,
    ) -> None:
        self._set_up(level, reward, render_mode, max_steps)
        self.observation_space, self.action_space = self._spaces()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Observation, dict[str, Any]]:
        """With a seed, starts the same game as `level.start(seed)`. That seed also determines the later games."""
        seed = None if seed is None else _arguments.seed(seed)
        super().reset(seed=seed)
        self._start_games([seed], self.np_random, options)
        return self._episodes.see_one(False)

    def step(self, action: SupportsIndex) -> tuple[_Observation, float, bool, bool, dict[str, Any]]:
        return self._require_episodes().step_one(action)

    def action_masks(self) -> NDArray[np.bool_]:
        """Returns `True` for each legal action."""
        return self._require_episodes().masks()[0].view(np.bool_)

    @property
    def game(self) -> Game:
        """A copy of the current game. It has the same future tiles, so use `with_seed` for a fair look-ahead."""
        return Game._from_native(self._require_episodes().game(0))

    def render(self) -> Any:
        return self._render_game(0) if self.render_mode else None


class LevelVectorEnv(_LevelEnvBase, VectorEnv[_Observation, ArrayLike, NDArray[Any]]):
    """Many games of one level, all stepped in one call on one thread.

    It behaves exactly like a `SyncVectorEnv` of `LevelEnv`. So after an episode ends, the next step ignores
    that environment's action and returns the first observation of its next game.
    """

    metadata = LevelEnv.metadata | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        level: _Source = None,
        *,
        reward: _Reward = "goals",
        max_steps: int | None = 1000,
        max_episode_steps: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        self.num_envs = _arguments.integer(num_envs, "num_envs", 1, 2**20)
        # `gymnasium.make` applies `max_episode_steps` with a wrapper, but `make_vec` passes it to this class.
        self._set_up(level, reward, render_mode, max_steps, max_episode_steps)
        self.single_observation_space, self.single_action_space = self._spaces()
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Observation, dict[str, Any]]:
        """`seed` is a list with one seed per environment, or an integer: environment `i` then gets `seed + i`."""
        seeds: list[int | None] = [None] * self.num_envs
        if isinstance(seed, np.ndarray):
            seed = seed.tolist()
        if isinstance(seed, Sequence):
            if len(seed) != self.num_envs:
                raise _arguments.unexpected(seed, f"one seed, or a list of {self.num_envs}")
            seeds = [None if each is None else _arguments.seed(each) for each in seed]
        elif seed is not None:
            super().reset(seed=_arguments.seed(seed))
            seeds = [_arguments.seed(int(seed) + index) for index in range(self.num_envs)]
        self._start_games(seeds, self.np_random, options)
        observations, _, _, _, info = self._episodes.step_all(None)
        return observations, info

    def step(
        self, actions: ArrayLike
    ) -> tuple[_Observation, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], dict[str, Any]]:
        array = np.asarray(actions)
        if array.shape != (self.num_envs,) or array.dtype.kind not in "iu":
            found = f"{array.dtype} in the shape {array.shape}"
            raise ValueError(f"found actions of {found}, expected integers in the shape ({self.num_envs},)")
        if array.dtype == np.uint64 and array.max() > _MAX_STEPS:
            raise _arguments.unexpected(int(array.max()), f"an action from 0 to {len(self.moves) - 1}")
        return self._require_episodes().step_all(array.astype(np.int64))

    def action_masks(self) -> NDArray[np.bool_]:
        """Returns `True` for each legal action, with one row per environment."""
        return self._require_episodes().masks().view(np.bool_)

    @property
    def games(self) -> list[Game]:
        """A copy of the current game of each environment."""
        return [Game._from_native(self._require_episodes().game(index)) for index in range(self.num_envs)]

    def render(self) -> Any:
        return tuple(self._render_game(index) for index in range(self.num_envs)) if self.render_mode else None
