"""Validates and converts the arguments that users pass.

A bad argument raises a `ValueError` that says what was found and what was expected.
"""

from __future__ import annotations

import errno
import importlib
import json
import numbers
import operator
import os
import reprlib
import sys
import warnings
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Literal, TypeAlias, cast

from _matchfall import engine

# "agent" is only the bot of a report that was made with a function.
Bot: TypeAlias = Literal["random", "greedy", "search", "expert", "casual", "agent"]
Path: TypeAlias = str | os.PathLike[str]

MAX_SEED = 2**64 - 1


class InputWarning(UserWarning):
    """The parser skipped a part of the input, or chose between two ways to read it."""


class MissingFileError(FileNotFoundError, ValueError):
    """A file does not exist. This is a `ValueError` like all bad input, and also the error that `open` raises."""


def unexpected(value: object, expected: str) -> ValueError:
    """Returns the error for a bad argument."""
    return ValueError(f"found {reprlib.repr(value)}, expected {expected}")


def string(value: object, what: str) -> str:
    if not isinstance(value, str):
        raise unexpected(value, f"{what} as a string")
    return value


def integer(value: Any, name: str, minimum: int, maximum: int) -> int:
    """Checks that a value is an integer within inclusive bounds. A `bool` is rejected."""
    if (
        not isinstance(value, bool)
        and isinstance(value, numbers.Integral)
        and minimum <= int(value) <= maximum
    ):
        return operator.index(value)
    raise unexpected(value, f"{name} as a whole number from {minimum:,} to {maximum:,}")


def seed(value: object) -> int:
    return integer(value, "a seed", 0, MAX_SEED)


def rate(value: object) -> float:
    if isinstance(value, bool) or not (isinstance(value, numbers.Real) and 0 < _clamped_float(value) <= 1):
        raise unexpected(value, "a rate above 0 and at most 1, such as 0.4")
    return float(value)


def skill(value: object) -> float | None:
    if value is None:
        return None
    if isinstance(value, bool) or not (isinstance(value, numbers.Real) and 0 <= _clamped_float(value) <= 1):
        raise unexpected(value, "a skill from 0 to 1, such as 0.4")
    return float(value)


def player(bot: object, level_of_skill: object) -> tuple[Bot, float | None]:
    """Checks the types of a bot and a skill. A skill alone means the casual bot, and neither means the greedy one."""
    checked = skill(level_of_skill)
    default = "greedy" if checked is None else "casual"
    return cast(Bot, default if bot is None else string(bot, "a bot")), checked


def _clamped_float(number: Any) -> float:
    """Converts a number to a float between -1 and 1e18. A huge integer would make `float` overflow."""
    return float(max(min(number, 1e18), -1))


def threads(value: int | None) -> int | None:
    return None if value is None else integer(value, "threads", 1, 1024)


def search_limits(
    seconds: float | None, mebibytes: float | None, max_threads: int | None
) -> tuple[float | None, int | None, int | None]:
    """Checks the limits of a search, and returns them as seconds, bytes and threads."""
    for value, expected in [(seconds, "a time_limit of 0 seconds"), (mebibytes, "a memory_limit of 0 MiB")]:
        if value is not None and not (isinstance(value, numbers.Real) and _clamped_float(value) >= 0):
            raise unexpected(value, f"{expected} or more")
    memory = None if mebibytes is None else min(int(_clamped_float(mebibytes) * 2**20), sys.maxsize)
    return None if seconds is None else _clamped_float(seconds), memory, threads(max_threads)


def path(value: object) -> str:
    if not isinstance(value, str | os.PathLike):
        raise unexpected(value, "a path")
    return os.fsdecode(value)


def existing_path(name: str, what: str = "file") -> str:
    """Returns the path, or raises `MissingFileError` if nothing is there."""
    if not os.path.lexists(name):
        raise MissingFileError(errno.ENOENT, f"there is no {what} of this name", name)
    return name


def input_text(value: Path) -> str:
    """Returns the text of an input. A string is the input itself. Only a path object names a file."""
    if not isinstance(value, str):
        return engine.read_text(existing_path(path(value)))
    if engine.is_file_name(value):
        raise unexpected(value, "the input itself; a file is given as a `pathlib.Path`")
    return value


def save(file: Path, text: str, view: str, force: bool) -> None:
    # Use an absolute path, because the engine treats `-` as standard output.
    engine.save_text(os.path.abspath(path(file)), text, view, force)


def require_numpy() -> None:
    """Raises `ImportError` if NumPy is missing. The engine would panic instead."""
    if "numpy" not in sys.modules:
        importlib.import_module("numpy")


def actions(values: object, count: int) -> Any:
    """Checks one action for each of `count` games, and returns them as a contiguous array of `int64`."""
    import numpy as np

    try:
        array = np.asarray(values)
    except ValueError:
        raise unexpected(values, f"only the actions, as integers in the shape ({count},)") from None
    if array.shape != (count,) or (array.dtype.kind not in "iu" and count > 0):
        found = f"{array.dtype} in the shape {array.shape}"
        raise ValueError(f"found actions of {found}, expected integers in the shape ({count},)")
    if array.dtype == np.uint64 and array.max(initial=0) >= 2**63:
        raise unexpected(int(array.max()), "an action from 0 up to the number of actions")
    return np.ascontiguousarray(array, np.int64)


def to_array(value: object) -> Any:
    """Converts a value to a NumPy array. A masked cell becomes 0, which is an empty cell."""
    import numpy as np

    masked = sys.modules.get("numpy.ma")
    return np.asarray(masked.filled(value, 0) if masked and masked.isMaskedArray(value) else value)


@contextmanager
def error_prefix(prefix: str, error_type: type[ValueError] = ValueError) -> Iterator[None]:
    """Adds a prefix such as "level 3" to errors, to say which item of a list caused them.

    A `MissingFileError` is left unchanged, because it already names its file.
    """
    try:
        yield
    except MissingFileError:
        raise
    except error_type as error:
        raise ValueError(f"{prefix}: {error}") from None


def to_json(value: object) -> str:
    """Writes a value as JSON. It also accepts any mapping, and NumPy arrays and scalars."""

    def to_builtin(other: Any) -> object:
        if isinstance(other, Mapping):
            return dict(other)
        if hasattr(other, "__array__"):
            return to_array(other).tolist()
        raise unexpected(other, "a number, a string, a list or a dict")

    try:
        # Reject NaN, because the parser would read it as the name of a tile.
        return json.dumps(value, default=to_builtin, allow_nan=False, ensure_ascii=False)
    except (TypeError, RecursionError, ValueError) as error:
        is_not_finite = str(error).startswith("Out of range float")
        raise ValueError(
            "found NaN or an infinity, expected a whole number" if is_not_finite else str(error)
        ) from None


def warn(notes: Iterable[str]) -> None:
    """Issues each note as an `InputWarning` that points at the first caller outside this package."""
    for note in notes:
        frame = sys._getframe()
        depth = 1
        while frame.f_back and frame.f_globals.get("__name__", "").partition(".")[0] == "matchfall":
            frame = frame.f_back
            depth += 1
        warnings.warn(note, InputWarning, stacklevel=depth)
