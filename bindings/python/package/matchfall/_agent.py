"""Lets a user's function play the games of a playtest."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeAlias

from _matchfall import engine

from . import _arguments
from ._cluster import Settings
from ._encoding import Encoding, native_encoding
from ._level import Level

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

Policy: TypeAlias = "Callable[[NDArray[np.uint8], NDArray[np.bool_]], ArrayLike]"
Progress: TypeAlias = Callable[[int], object]


class Agent:
    """A function with its encoding. It has the two methods of `engine.Report` that play games."""

    def __init__(self, function: Policy, encoding: Encoding | None, levels: list[Level]) -> None:
        _arguments.require_numpy()
        self._function = function
        self.encoding = encoding or getattr(function, "encoding", None) or Encoding(levels)
        native_encoding(self.encoding)

    def _play(
        self, level: engine.Level, settings: Settings, games: int, on_progress: Progress | None
    ) -> tuple[engine.Report, list[bool]]:
        def choose(
            observations: NDArray[np.uint8], masks: NDArray[np.int8], finished: int
        ) -> NDArray[np.int64]:
            if on_progress:
                on_progress(finished)
            return _arguments.actions(self._function(observations, masks.view(bool)), len(masks))

        return engine.Report.play_with_agent(level, settings, games, self.encoding._engine, choose)

    def play(
        self,
        level: engine.Level,
        settings: Settings,
        games: tuple[int, int],
        _: int | None,
        watch: Progress | None,
    ) -> engine.Report:
        return self._play(level, settings, games[1], watch)[0]

    def compare(
        self,
        levels: tuple[engine.Level, engine.Level],
        settings: Settings,
        games: int,
        _: int | None,
        watch: Progress | None,
    ) -> tuple[engine.Report, engine.Report, int, int]:
        old, old_wins = self._play(levels[1], settings, games, None)
        new, new_wins = self._play(levels[0], settings, games, watch)
        changes = [new_win - old_win for new_win, old_win in zip(new_wins, old_wins, strict=True)]
        return new, old, changes.count(1), changes.count(-1)
