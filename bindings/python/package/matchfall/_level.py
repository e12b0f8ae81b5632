"""Levels."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from _matchfall import engine

from . import _arguments as check
from ._game import Game


def examples() -> list[str]:
    """The names of the levels that ship with matchfall, from easy to hard."""
    return engine.examples()


@dataclass(frozen=True)
class Finding:
    """Something that `Level.lint` found. An error means that no seed and no moves can win."""

    severity: Literal["error", "warning", "note"]
    code: str
    message: str
    cells: list[tuple[int, int]]
    """Each is a row and a column."""


def findings(fields: list[dict[str, Any]]) -> list[Finding]:
    return [
        Finding(
            each["severity"], each["code"], each["message"], [(row, column) for row, column in each["cells"]]
        )
        for each in fields
    ]


class Level:
    """A checked level, which never changes. `str` gives its level file.

    It is made from the text of a level file or of a bare grid, or from a dict with a level file's keys.

    >>> level = Level({"board": ["????"] * 4, "moves": 9, "goals": {"collect": {"A": 12}}})
    >>> level.start(seed=7).moves_left
    9
    """

    __slots__ = ("_engine", "_file")
    _engine: engine.Level
    _file: str | None

    def __init__(self, source: str | Mapping[str, Any]) -> None:
        self._file = None
        if isinstance(source, Mapping):
            self._engine = engine.Level.of_keys(check.to_json(source))
        elif not isinstance(source, str) or source in examples() or engine.is_file_name(source):
            raise check.unexpected(
                source, "a level's text or its keys; `Level.load` takes a file or an example"
            )
        else:
            self._engine, notes = engine.Level.read(source)
            check.warn(notes)

    @classmethod
    def load(cls, path: check.Path) -> Level:
        """Reads a level file or a bare grid's file. If no file has the name, it may be one of `examples()`."""
        name = check.path(path)
        if name.lower().endswith(".xlsx"):
            raise check.unexpected(name, "a level file; `matchfall level import` makes them of a workbook")
        level, notes = engine.Level.load(
            name if name in examples() else check.existing(name, "file or example")
        )
        check.warn(notes)
        return cls._of(level, name)

    @classmethod
    def _of(cls, native: engine.Level, file: str | None) -> Level:
        level = cls.__new__(cls)
        # A file's name need not be Unicode, but a report's text must be.
        level._engine, level._file = native, file and os.fsencode(file).decode(errors="replace")
        return level

    @property
    def name(self) -> str:
        """It is empty if the file gives none."""
        return self._engine.name()

    @property
    def file(self) -> str | None:
        """The file or the example that it was loaded from. It does not count for `==`."""
        return self._file

    @property
    def shape(self) -> tuple[int, int]:
        """Its rows and columns."""
        return self._engine.shape()

    @property
    def moves(self) -> int | None:
        """The limit on moves, if there is one."""
        return self._engine.moves()

    def start(self, seed: int = 0) -> Game:
        """Deals the level. One seed gives one game on every machine, in Python, Rust and JavaScript alike."""
        return Game._of(self._engine.start(check.seed(seed)))

    def lint(self) -> list[Finding]:
        """The goals that cannot be met, and the cells that never fill."""
        return findings(json.loads(self._engine.lint()))

    def to_dict(self) -> dict[str, Any]:
        """The keys of its level file. `Level(level.to_dict() | {"moves": 25})` is the level with another limit."""
        return json.loads(self._engine.json())

    def __str__(self) -> str:
        return self._engine.toml()

    def __repr__(self) -> str:
        return f"<Level{f' {self.name!r}' * bool(self.name)}: {self._engine.summary()}>"

    def __eq__(self, other: object) -> bool:
        return self._engine == other._engine if isinstance(other, Level) else NotImplemented

    def __hash__(self) -> int:
        return hash(str(self))

    def __getstate__(self) -> tuple[str, str | None]:
        return self._engine.json(), self._file

    def __setstate__(self, state: tuple[str, str | None]) -> None:
        self._engine, self._file = engine.Level.of_keys(state[0]), state[1]


def label(file: str | None, index: int) -> str:
    """A name for one of many levels, which is safe to print."""
    return repr(file)[1:-1] if file else f"level {index}"


def as_level(given: Level | Mapping[str, Any] | check.Path) -> Level:
    """A level from anything that stands for one. A string is a path or an example's name."""
    if isinstance(given, Level):
        return given
    if isinstance(given, Mapping):
        if any(isinstance(value, Level) for value in given.values()):
            raise ValueError("found a dict of levels, expected one level's keys; `.values()` gives a list")
        return Level(given)
    if not isinstance(given, str | os.PathLike) or "\n" in str(given):
        raise check.unexpected(given, "a Level, a path or an example's name; `Level(text)` reads a text")
    return Level.load(given)
