"""Makes puzzles whose shortest solution has a known length."""

from __future__ import annotations

from typing import Literal, NamedTuple

from _matchfall import engine

from . import _arguments
from ._level import Level


class Puzzle(NamedTuple):
    """A generated level, with a shortest list of moves that wins it."""

    level: Level
    solution: list[str]


def generate(
    moves: int = 3,
    *,
    seed: int = 0,
    rows: int = 7,
    columns: int = 5,
    colours: int = 4,
    rules: _arguments.Path | None = None,
    swaps: Literal["matching", "sideways", "slide", "tap"] | None = None,
    specials: bool = False,
    unique: bool = False,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    threads: int | None = None,
) -> Puzzle:
    """Makes a puzzle whose shortest solution is proven to have `moves` moves, as `matchfall level generate` does.

    The same arguments give the same puzzle. `unique` asks that no other solution is as short. The limits are the same
    as for `zuma`. If one is reached, this raises `TimeoutError` or `MemoryError`.

    >>> len(generate(2, seed=7).solution)
    2
    """
    settings = {
        "moves": _arguments.integer(moves, "moves", 1, 80),
        "seed": _arguments.seed(seed),
        "rows": _arguments.integer(rows, "rows", 1, 16),
        "columns": _arguments.integer(columns, "columns", 1, 16),
        "colours": _arguments.integer(colours, "colours", 1, 12),
        "rules": None if rules is None else _arguments.path(rules),
        "swaps": None if swaps is None else _arguments.string(swaps, "a kind of move"),
        "specials": bool(specials),
        "unique": bool(unique),
    }
    native, solution = engine.generate(settings, _arguments.search_limits(time_limit, memory_limit, threads))
    return Puzzle(Level._from_native(native, None), solution)
