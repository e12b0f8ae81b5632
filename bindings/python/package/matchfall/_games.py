"""A list of games that a search observes and steps together."""

from __future__ import annotations

from typing import TYPE_CHECKING, SupportsIndex, overload

from _matchfall import engine

from . import _arguments
from ._game import Game
from ._rollouts import Rollouts, roll_out

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray


class Games(list[Game]):
    """A list of games, with the batched forms of the methods that an agent uses. Each takes one call into Rust.

    The list holds the games themselves, so `step` changes them.
    """

    def _engines(self) -> list[engine.Game]:
        _arguments.require_numpy()
        for game in self:
            if not isinstance(game, Game):
                raise _arguments.unexpected(game, "a Game")
        return [game._engine for game in self]

    def observation(self) -> NDArray[np.uint8]:
        """Returns an array of the shape (games, planes, rows, columns). The games must have one encoding."""
        return engine.observe_games(self._engines())

    def action_mask(self) -> NDArray[np.bool_]:
        """Returns `True` for each legal action, with one row per game. The games must have one encoding."""
        return engine.mask_games(self._engines()).view(bool)

    def step(self, actions: ArrayLike) -> NDArray[np.float64]:
        """Takes one action in each game, and returns the rewards. An illegal action changes nothing and earns 0."""
        return engine.step_games(self._engines(), _arguments.actions(actions, len(self)))

    def rollouts(
        self,
        count: int = 1,
        *,
        seed: int,
        bot: _arguments.Bot | None = None,
        skill: float | None = None,
        max_moves: int | None = None,
        threads: int | None = 1,
    ) -> Rollouts:
        """Returns each game's `rollouts`, in arrays of the shape (games, count)."""
        return roll_out(
            self._engines(),
            is_batch=True,
            count=count,
            seed=seed,
            bot=bot,
            skill=skill,
            max_moves=max_moves,
            threads=threads,
        )

    def copy(self) -> Games:
        """Returns a list with a copy of each game."""
        return Games(game.copy() for game in self)

    @overload
    def __getitem__(self, index: SupportsIndex) -> Game: ...
    @overload
    def __getitem__(self, index: slice) -> Games: ...
    def __getitem__(self, index: SupportsIndex | slice) -> Game | Games:
        return Games(super().__getitem__(index)) if isinstance(index, slice) else super().__getitem__(index)
