"""Rollouts: a bot plays on from a position, which gives a search an estimate of its value."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from _matchfall import engine

from . import _arguments

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_MAX_ROLLOUTS = 2**26


@dataclass(frozen=True, eq=False)
class Rollouts:
    """The results of `rollouts`. Each array has one item per rollout, and for `Games` one row per game."""

    rewards: NDArray[np.float64]
    """The sum of the rewards of the rollout's moves."""
    wins: NDArray[np.bool_]
    moves: NDArray[np.int64]


def roll_out(
    games: Sequence[engine.Game],
    *,
    is_batch: bool,
    count: int,
    seed: int,
    bot: _arguments.Bot | None,
    skill: float | None,
    max_moves: int | None,
    threads: int | None,
) -> Rollouts:
    _arguments.require_numpy()
    count = _arguments.integer(count, "count", 1, _MAX_ROLLOUTS // max(len(games), 1))
    max_moves = None if max_moves is None else _arguments.integer(max_moves, "max_moves", 0, 2**32 - 1)
    player = _arguments.player("random" if bot is None and skill is None else bot, skill)
    settings = (*player, _arguments.seed(seed), count, max_moves, _arguments.threads(threads))
    rewards, wins, moves = engine.roll_out(games, settings)
    shape = (len(games), count) if is_batch else (count,)
    return Rollouts(rewards.reshape(shape), wins.reshape(shape), moves.reshape(shape))
