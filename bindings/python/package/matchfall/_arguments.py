"""Checks on what callers pass. Each fault is a `ValueError` that says what was found and what was expected."""

from __future__ import annotations

import errno
import json
import numbers
import operator
import os
import reprlib
import sys
import warnings
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Literal, TypeAlias

from _matchfall import engine

Bot: TypeAlias = Literal["random", "greedy", "search"]
Path: TypeAlias = str | os.PathLike[str]

MAX_SEED = 2**64 - 1


class InputWarning(UserWarning):
    """A reader set a part of its input aside, or chose between two readings."""


class MissingFileError(FileNotFoundError, ValueError):
    """It is bad input like any other, and also what Python's own `open` raises."""


def unexpected(value: object, expected: str) -> ValueError:
    return ValueError(f"found {reprlib.repr(value)}, expected {expected}")


def text(value: object, what: str) -> str:
    if not isinstance(value, str):
        raise unexpected(value, f"{what} as a string")
    return value


def whole(value: Any, name: str, least: int, most: int) -> int:
    if not isinstance(value, bool) and isinstance(value, numbers.Integral) and least <= int(value) <= most:
        return operator.index(value)
    raise unexpected(value, f"{name} as a whole number from {least:,} to {most:,}")


def seed(value: object) -> int:
    return whole(value, "a seed", 0, MAX_SEED)


def rate(value: object) -> float:
    if isinstance(value, bool) or not (isinstance(value, numbers.Real) and 0 < _bounded(value) <= 1):
        raise unexpected(value, "a rate above 0 and at most 1, such as 0.4")
    return float(value)


def _bounded(number: Any) -> float:
    """An integer may be too large for a float."""
    return float(max(min(number, 1e18), -1))


def threads(value: int | None) -> int | None:
    return None if value is None else whole(value, "threads", 1, 1024)


def limits(
    seconds: float | None, mebibytes: float | None, most_threads: int | None
) -> tuple[float | None, int | None, int | None]:
    for value, expected in [(seconds, "a time_limit of 0 seconds"), (mebibytes, "a memory_limit of 0 MiB")]:
        if value is not None and not (isinstance(value, numbers.Real) and _bounded(value) >= 0):
            raise unexpected(value, f"{expected} or more")
    memory = None if mebibytes is None else min(int(_bounded(mebibytes) * 2**20), sys.maxsize)
    return None if seconds is None else _bounded(seconds), memory, threads(most_threads)


def path(value: object) -> str:
    if not isinstance(value, str | os.PathLike):
        raise unexpected(value, "a path")
    return os.fsdecode(value)


def existing(name: str, what: str = "file") -> str:
    if not os.path.lexists(name):
        raise MissingFileError(errno.ENOENT, f"there is no {what} of this name", name)
    return name


def content(given: Path) -> str:
    """A string is the input itself, and only a path object names a file."""
    if not isinstance(given, str):
        return engine.read_text(existing(path(given)))
    if engine.is_file_name(given):
        raise unexpected(given, "the input itself; a file is given as a `pathlib.Path`")
    return given


def save(file: Path, text: str) -> None:
    # The program's writer would take `-` for standard output.
    engine.save_text(os.path.abspath(path(file)), text)


def array(given: object) -> Any:
    """As a NumPy array, in which a masked cell is an empty one."""
    import numpy as np

    masked = sys.modules.get("numpy.ma")
    return np.asarray(masked.filled(given, 0) if masked and masked.isMaskedArray(given) else given)


@contextmanager
def blaming(place: str, kind: type[ValueError] = ValueError) -> Iterator[None]:
    """Names the item of a list that an error is in. A missing file names itself."""
    try:
        yield
    except MissingFileError:
        raise
    except kind as error:
        raise ValueError(f"{place}: {error}") from None


def to_json(value: object) -> str:
    def plain(other: Any) -> object:
        if isinstance(other, Mapping):
            return dict(other)
        if hasattr(other, "__array__"):
            return array(other).tolist()
        raise unexpected(other, "a number, a string, a list or a dict")

    try:
        # NaN would be read as the name of a tile.
        return json.dumps(value, default=plain, allow_nan=False, ensure_ascii=False)
    except (TypeError, RecursionError, ValueError) as error:
        is_float = str(error).startswith("Out of range float")
        raise ValueError(
            "found NaN or an infinity, expected a whole number" if is_float else str(error)
        ) from None


def warn(notes: Iterable[str]) -> None:
    """Blames the first caller outside this package."""
    for note in notes:
        frame, depth = sys._getframe(), 1
        while frame.f_back and frame.f_globals.get("__name__", "").partition(".")[0] == "matchfall":
            frame, depth = frame.f_back, depth + 1
        warnings.warn(note, InputWarning, stacklevel=depth)
