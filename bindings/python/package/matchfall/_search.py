"""The answer of a search, and Zuma chains."""

from __future__ import annotations

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from _matchfall import engine

from . import _arguments as check

_Move = TypeVar("_Move")


class Insertion(NamedTuple):
    """A move in a Zuma chain."""

    ball: str
    at: int
    """The index that the ball takes, on the board as it stands before the move."""


@dataclass(frozen=True)
class Solution(Generic[_Move]):
    """The fewest moves that win, the proof that none do, or what was known when a limit struck."""

    min: int | None
    """The fewest moves. As at the judge, it is -1 if none win. It is `None` unless it is proven."""
    proven: bool
    moves: list[_Move]
    """The best that were found."""
    lower: int | None = None
    """Unless it is proven: no win has fewer moves than this."""
    upper: int | None = None
    """Unless it is proven: the length of `moves`, if any were found."""
    limit: Literal["time", "memory"] | None = None
    """Unless it is proven: what stopped the search."""
    start: str | None = None
    """The chain that the moves start from, if the one that was given had a run in it."""

    @property
    def solvable(self) -> bool | None:
        """Whether any moves win. It is `None` if a limit struck before either was known."""
        return self.min != -1 if self.proven else self.upper is not None or None

    def __repr__(self) -> str:
        shown = (
            f"{name}={value!r}" for name, value in vars(self).items() if value is not None or name == "min"
        )
        return f"Solution({', '.join(shown)})"


def solution(answer: str, move: Callable[[Any], _Move]) -> Solution[_Move]:
    fields = json.loads(answer)
    return Solution(**fields | {"moves": [move(each) for each in fields["moves"]]})


def zuma(
    board: str,
    hand: str | None,
    *,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    threads: int | None = None,
) -> Solution[Insertion]:
    """Finds the fewest insertions that clear a Zuma board. A `hand` of `None` has any number of every colour.

    `time_limit` is in seconds. `memory_limit` is in MiB, and 1,024 by default. `threads` is one a core by default,
    and changes nothing but the time.
    """
    board, hand = check.text(board, "a board"), None if hand is None else check.text(hand, "a hand")
    answer = engine.zuma(board, hand, check.limits(time_limit, memory_limit, threads))
    return solution(answer, lambda move: Insertion(**move))
