"""Gymnasium environments. Create them with `gymnasium.make("matchfall/Level-v0")` or `gymnasium.make_vec`.

They need the optional extra `gym`. docs/reference/gymnasium.md describes the observations, the actions and
the rewards.
"""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from _matchfall import engine

from . import _arguments
from ._encoding import Encoding, GoalScale, Reward, native_encoding
from ._game import Game
from ._games import Games
from ._level import Level, Source, level_label, load_some_levels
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

_Source = Source | Iterable[Source] | None
_Observation = NDArray[np.uint8]


def _is_list(level: _Source) -> bool:
    if isinstance(level, str | os.PathLike):
        return os.path.isdir(level)
    return isinstance(level, Iterable) and not isinstance(level, Mapping)


class _LevelEnvBase:
    """The code that `LevelEnv` and `LevelVectorEnv` share."""

    render_mode: str | None

    def _set_up(
        self,
        level: _Source,
        encoding: Encoding | None,
        encoding_options: dict[str, Any],
        render_mode: str | None,
        step_limits: tuple[int | None, int | None],
        autoreset_mode: AutoresetMode = AutoresetMode.NEXT_STEP,
        threads: int = 1,
    ) -> None:
        """Validates the settings and loads the levels. `step_limits` is `max_steps` and `max_episode_steps`."""
        if render_mode is not None and render_mode not in _RENDER_MODES:
            raise _arguments.unexpected(render_mode, "the render_mode ansi or rgb_array")
        max_steps, max_episode_steps = (
            None if limit is None else _arguments.integer(limit, "a limit on steps", 1, _MAX_STEPS)
            for limit in step_limits
        )
        self._engine_settings = max_steps or _MAX_STEPS, max_episode_steps, autoreset_mode.value, threads
        self.render_mode = render_mode
        levels = load_some_levels(_DEFAULT_LEVEL if level is None else level)
        given = {name: value for name, value in encoding_options.items() if value is not None}
        if native_encoding(encoding) is not None and given:
            raise ValueError(f"`encoding` already says what `{min(given)}` is, so leave out one of the two")
        self._encoding = encoding or Encoding(levels, **given)
        self._names_levels = _is_list(level)
        self._pads = self._names_levels or encoding is not None or "shape" in given
        self._episodes = self._new_episodes(levels)
        self._levels = tuple(levels)

    def _new_episodes(self, levels: Sequence[Level]) -> engine.Episodes:
        labels = [level_label(level.file, index) for index, level in enumerate(levels)]
        return engine.Episodes(
            [level._engine for level in levels],
            labels if self._names_levels or len(levels) > 1 else None,
            self._encoding._engine,
            self._engine_settings,
        )

    def _level_of(self, index: int) -> Level:
        return self._levels[self._episodes.level(index) if self._episodes else 0]

    @property
    def level(self) -> Level:
        """The level of the current game, or in a vector that of the first environment."""
        return self._level_of(0)

    @property
    def levels(self) -> tuple[Level, ...]:
        """The levels from which each episode's is drawn. `reset(options={"level": others})` replaces them."""
        return self._levels

    @property
    def encoding(self) -> Encoding:
        """The observations, actions and rewards. It never changes."""
        return self._encoding

    @property
    def moves(self) -> tuple[str, ...]:
        """The move that each action stands for: action `i` is `moves[i]`."""
        return self._encoding.moves

    @property
    def planes(self) -> tuple[str, ...]:
        """The name of each plane of an observation."""
        return self._encoding.planes

    def _spaces(self) -> tuple[spaces.Box, spaces.Discrete]:
        high = self._encoding.high
        return spaces.Box(np.zeros_like(high), high, dtype=np.uint8), spaces.Discrete(len(self.moves))

    def _start_games(
        self, seeds: Sequence[int | None], rng: np.random.Generator, options: dict[str, Any] | None
    ) -> None:
        """Starts new games.

        An environment with no seed starts the next game of its series, or a new series from a random seed if
        it has none.
        """
        levels, episodes = self._levels, self._episodes
        if options:
            if list(options) != ["level"]:
                raise _arguments.unexpected(options, "no option but `level`, or `reset_mask` in a vector")
            levels = tuple(load_some_levels(options["level"]))
            if not self._pads:
                self._check_same_spaces(levels)
            episodes = self._new_episodes(levels)
        if not episodes:
            seeds = [int(rng.integers(2**49)) if seed is None else seed for seed in seeds]
        episodes.reset(seeds, None)
        self._levels, self._episodes = levels, episodes

    def _check_same_spaces(self, levels: Sequence[Level]) -> None:
        """An environment that was made for one level pads no other, because its agent has never seen padding."""
        for level in levels:
            if level.shape != self._encoding.shape:
                raise ValueError(f"found a level of the shape {level.shape}, expected {self._encoding.shape}")
            if Encoding(level).planes != self.planes:
                raise ValueError(
                    "found a level with other planes or actions, expected one with the same rules"
                )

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
            else draw_board(
                Game._from_native(game).state, self._level_of(index)._engine.signs(), self._encoding.shape
            )
        )

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_episodes": self._episodes.save()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        if "_level" in state:
            # The first release had one level, and fewer settings.
            reward, *step_limits = vars(self).pop("_settings")
            self._set_up(
                vars(self).pop("_level"), None, {"reward": reward}, self.render_mode, tuple(step_limits)
            )
        self._episodes = self._new_episodes(self._levels)
        self._episodes.restore(state["_episodes"])


class LevelEnv(_LevelEnvBase, gymnasium.Env[_Observation, SupportsIndex]):
    """An environment for one level or a list of levels. An action swaps two neighbouring cells, or taps one.

    level: a `Level`, a dict of its keys, a file or an example's name. The default is 9 by 9, with six colours.
        From a list of these, or a folder, each episode draws one at random. `info["level"]` is its index.
    reward, goals, shape: as for `Encoding`. Or pass `encoding`, such as that of the environment used in training.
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
        reward: Reward | None = None,
        goals: GoalScale | None = None,
        shape: tuple[int, int] | None = None,
        encoding: Encoding | None = None,
        max_steps: int | None = 1000,
        render_mode: str | None = None,
    ) -> None:
        options = {"reward": reward, "goals": goals, "shape": shape}
        self._set_up(level, encoding, options, render_mode, (max_steps, None))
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
    """Many games, all stepped in one call. It behaves like a `SyncVectorEnv` of `LevelEnv`, and takes its arguments.

    autoreset_mode: a `gymnasium.vector.AutoresetMode` or its value. By default, the step after an episode ends ignores
        that environment's action, and returns the first observation of its next game.
    threads: the number of threads that share the games, or `None` for one per core. It changes only the speed.
    """

    metadata = LevelEnv.metadata | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        level: _Source = None,
        *,
        reward: Reward | None = None,
        goals: GoalScale | None = None,
        shape: tuple[int, int] | None = None,
        encoding: Encoding | None = None,
        max_steps: int | None = 1000,
        max_episode_steps: int | None = None,
        render_mode: str | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        threads: int | None = 1,
    ) -> None:
        self.num_envs = _arguments.integer(num_envs, "num_envs", 1, 2**20)
        if autoreset_mode not in [*AutoresetMode, *(mode.value for mode in AutoresetMode)]:
            raise _arguments.unexpected(autoreset_mode, "the autoreset_mode NextStep, SameStep or Disabled")
        mode = AutoresetMode(autoreset_mode)
        self.metadata = self.metadata | {"autoreset_mode": mode}
        options = {"reward": reward, "goals": goals, "shape": shape}
        threads = _arguments.threads(threads) or os.cpu_count() or 1
        # `gymnasium.make` applies `max_episode_steps` with a wrapper, but `make_vec` passes it to this class.
        self._set_up(level, encoding, options, render_mode, (max_steps, max_episode_steps), mode, threads)
        self.single_observation_space, self.single_action_space = self._spaces()
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Observation, dict[str, Any]]:
        """`seed` is a list with one seed per environment, or an integer: environment `i` then gets `seed + i`.

        With `options={"reset_mask": mask}`, only the environments that are `True` in the mask start a new game.
        """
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
        if not options or "reset_mask" not in options:
            self._start_games(seeds, self.np_random, options)
            observations, _, _, _, info = self._episodes.step_all(None)
            return observations, info
        mask = np.asarray(options["reset_mask"])
        if mask.shape != (self.num_envs,) or mask.dtype != np.bool_:
            found = f"{mask.dtype} in the shape {mask.shape}"
            raise ValueError(f"found a reset_mask of {found}, expected bool in the shape ({self.num_envs},)")
        if len(options) > 1:
            raise _arguments.unexpected(list(options), "no other option with `reset_mask`")
        self._require_episodes().reset(seeds, mask.tolist())
        observations, _, _, _, info = self._episodes.step_all(None)
        # Every environment's values are there, but Gymnasium's flags name only those that were reset.
        return observations, info | {key: mask.copy() for key in info if key.startswith("_")}

    @property
    def autoreset_mode(self) -> AutoresetMode:
        return self.metadata["autoreset_mode"]

    def step(
        self, actions: ArrayLike
    ) -> tuple[_Observation, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], dict[str, Any]]:
        episodes = self._require_episodes()
        if self.autoreset_mode is AutoresetMode.DISABLED and (index := episodes.first_ended()) is not None:
            raise gymnasium.error.ResetNeeded(
                f'environment {index} has ended; call `reset(options={{"reset_mask": terminated | truncated}})`'
            )
        return episodes.step_all(_arguments.actions(actions, self.num_envs))

    def action_masks(self) -> NDArray[np.bool_]:
        """Returns `True` for each legal action, with one row per environment."""
        return self._require_episodes().masks().view(np.bool_)

    @property
    def games(self) -> Games:
        """A copy of the current game of each environment."""
        return Games(
            Game._from_native(self._require_episodes().game(index)) for index in range(self.num_envs)
        )

    def render(self) -> Any:
        return tuple(self._render_game(index) for index in range(self.num_envs)) if self.render_mode else None
