"""The Zuma solver, and the `Solution` type that it shares with `Game.solve`."""

from __future__ import annotations

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from _matchfall import engine

from . import _arguments

_Move = TypeVar("_Move")


class Insertion(NamedTuple):
    """A Zuma move: insert a ball from the hand into the row."""

    ball: str
    at: int
    """The index at which the ball is inserted, counted on the board before the move."""


@dataclass(frozen=True)
class Solution(Generic[_Move]):
    """The result of a search: the shortest win, a proof that there is no win, or bounds if a limit was reached."""

    min: int | None
    """The fewest moves that win. It is -1 if there is no win (as on LeetCode), and `None` if not proven."""
    proven: bool
    """Whether the search finished, so that `min` is exact."""
    moves: list[_Move]
    """The shortest winning moves that were found."""
    lower: int | None = None
    """Only if not proven: no win has fewer moves than this."""
    upper: int | None = None
    """Only if not proven: the length of `moves`, if any were found."""
    limit: Literal["time", "memory"] | None = None
    """Only if not proven: the limit that stopped the search."""
    start: str | None = None
    """The board that the moves start from, if the given board already had a run to remove."""

    @property
    def solvable(self) -> bool | None:
        """Whether a win exists, or `None` if a limit was reached before that was known."""
        if self.proven:
            return self.min != -1
        return True if self.upper is not None else None

    def __repr__(self) -> str:
        fields = (
            f"{name}={value!r}" for name, value in vars(self).items() if value is not None or name == "min"
        )
        return f"Solution({', '.join(fields)})"


def parse_solution(answer: str, parse_move: Callable[[Any], _Move]) -> Solution[_Move]:
    """Builds a solution from the engine's JSON."""
    fields = json.loads(answer)
    return Solution(**fields | {"moves": [parse_move(each) for each in fields["moves"]]})


def zuma(
    board: str,
    hand: str | None,
    *,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    threads: int | None = None,
) -> Solution[Insertion]:
    """Finds the fewest insertions that clear a Zuma board. If `hand` is `None`, the supply of balls is
    unlimited.

    `time_limit` is in seconds. `memory_limit` is in MiB, and is 1,024 by default. `threads` is one per core
    by default, and changes only the running time.
    """
    board = _arguments.string(board, "a board")
    hand = None if hand is None else _arguments.string(hand, "a hand")
    answer = engine.zuma(board, hand, _arguments.search_limits(time_limit, memory_limit, threads))
    return parse_solution(answer, lambda move: Insertion(**move))
