"""Settles Candy Crush grids. NumPy is imported only when the caller passes an array."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeAlias, TypeVar, overload

from _matchfall import engine

from . import _arguments

if TYPE_CHECKING:
    from numpy.typing import NDArray

_Grid = TypeVar("_Grid")
_Counts = TypeVar("_Counts")

MAX_TILE = 2**32 - 1


class Array(Protocol):
    """Anything that NumPy can convert to an array."""

    def __array__(self) -> Any: ...


Rows: TypeAlias = str | os.PathLike[str] | Sequence[Any]


def _comparable_fields(result: object) -> list[object]:
    """Returns the fields of a result with arrays turned into lists, because `==` on arrays compares each cell."""
    return [field.tolist() if hasattr(field, "tolist") else field for field in vars(result).values()]


@dataclass(frozen=True, eq=False)
class Settled(Generic[_Grid]):
    """The result of `crush`: a grid in which no run is left."""

    grid: _Grid
    """An array of the same dtype if the input was an array, and otherwise a list of rows."""
    rounds: int
    """The number of rounds in which tiles were removed."""
    crushed: int
    """The number of tiles that were removed."""

    def __eq__(self, other: object) -> bool:
        return (
            _comparable_fields(self) == _comparable_fields(other)
            if isinstance(other, Settled)
            else NotImplemented
        )


@dataclass(frozen=True, eq=False)
class SettledBatch(Generic[_Grid, _Counts]):
    """The result of `crush_batch`. The fields are arrays if the input was an array, and otherwise lists."""

    grids: _Grid
    rounds: _Counts
    crushed: _Counts

    def __eq__(self, other: object) -> bool:
        return (
            _comparable_fields(self) == _comparable_fields(other)
            if isinstance(other, SettledBatch)
            else NotImplemented
        )


@overload
def crush(grid: Array, *, min_run: int = 3) -> Settled[NDArray[Any]]: ...
@overload
def crush(grid: Rows, *, min_run: int = 3) -> Settled[list[list[Any]]]: ...
def crush(grid: Array | Rows, *, min_run: int = 3) -> Settled[Any]:
    """Removes runs and lets tiles fall until no run is left. The input is not changed.

    `grid` is a list of rows, an array of integers, a string in any format that `matchfall crush` reads, or
    the `Path` of a file with such a string. Row 0 is the top, and 0 is an empty cell. `min_run` is the length
    of the shortest run that is removed.
    """
    min_run = _arguments.integer(min_run, "min_run", 2, MAX_TILE)
    if isinstance(grid, list | tuple):
        if not grid:
            raise _arguments.unexpected(grid, "a grid with at least one row")
        if settled := engine.crush_rows(grid, min_run):
            return Settled(*settled)
        # The rows have named tiles or a mistake. The text parser handles both.
        return _crush_text("[" + ",\n".join(map(_arguments.to_json, grid)) + "]", min_run, is_list=True)
    if isinstance(grid, str | os.PathLike):
        return _crush_text(_arguments.input_text(grid), min_run, is_list=False)
    if not hasattr(grid, "__array__"):
        raise _arguments.unexpected(grid, "a grid as a list of rows, an array or a string")
    batch = _crush_stack(_integer_array(grid, 2)[None], min_run, is_batch=False)
    return Settled(batch.grids[0], int(batch.rounds[0]), int(batch.crushed[0]))


@overload
def crush_batch(grids: Array, *, min_run: int = 3) -> SettledBatch[NDArray[Any], NDArray[Any]]: ...
@overload
def crush_batch(grids: Iterable[Array | Rows], *, min_run: int = 3) -> SettledBatch[list[Any], list[int]]: ...
def crush_batch(grids: Array | Iterable[Array | Rows], *, min_run: int = 3) -> SettledBatch[Any, Any]:
    """Settles many grids, as `crush` does.

    `grids` is an array of the shape (grids, rows, columns), or a list of grids that may differ in size.
    """
    min_run = _arguments.integer(min_run, "min_run", 2, MAX_TILE)
    if hasattr(grids, "__array__"):
        return _crush_stack(_integer_array(grids, 3), min_run, is_batch=True)
    if isinstance(grids, str) or not isinstance(grids, Iterable):
        raise _arguments.unexpected(grids, "a list or an array of grids")
    batch: SettledBatch[list[Any], list[int]] = SettledBatch([], [], [])
    for index, grid in enumerate(grids):
        with _arguments.error_prefix(f"grid {index}"):
            settled = crush(grid, min_run=min_run)
        batch.grids.append(settled.grid)
        batch.rounds.append(settled.rounds)
        batch.crushed.append(settled.crushed)
    return batch


def _crush_text(text: str, min_run: int, *, is_list: bool) -> Settled[Any]:
    answer, notes = engine.crush_text(text, min_run, is_list)
    _arguments.warn(notes)
    return Settled(**json.loads(answer))


def _integer_array(value: object, dimensions: int) -> NDArray[Any]:
    array = _arguments.to_array(value)
    if array.ndim != dimensions:
        axes = "(rows, columns); crush_batch takes a stack" if dimensions == 2 else "(grids, rows, columns)"
        raise ValueError(f"found an array of the shape {array.shape}, expected {axes}")
    if array.dtype.kind not in "iu":
        advice = "`.astype(int)` converts it" if array.dtype.kind in "bf" else "`.tolist()` gives named tiles"
        raise ValueError(f"found an array of {array.dtype}, expected integers; {advice}")
    return array


def _crush_stack(stack: NDArray[Any], min_run: int, *, is_batch: bool) -> SettledBatch[Any, Any]:
    import numpy as np

    if stack.size and not 0 <= int(stack.min()) <= int(stack.max()) <= MAX_TILE:
        place = np.unravel_index(stack.argmin() if stack.min() < 0 else stack.argmax(), stack.shape)
        kind = "the negative number " if stack[place] < 0 else ""
        prefix = f"grid {place[0]}: " if is_batch else ""
        where = f"{prefix}row {place[1]}, column {place[2]}"
        raise ValueError(f"{where}: found {kind}`{stack[place]}`, expected a tile from 0 to {MAX_TILE}")
    cells = np.array(stack, dtype=np.uint32, order="C")
    rounds, crushed = engine.crush_arrays(cells, min_run)
    return SettledBatch(cells.astype(stack.dtype, copy=False), rounds, crushed)
