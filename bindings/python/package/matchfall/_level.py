"""Match-three levels: loading, linting and starting them."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from _matchfall import engine

from . import _arguments
from ._encoding import Encoding, native_encoding
from ._game import Game


def examples() -> list[str]:
    """Returns the names of the levels that come with matchfall, from easy to hard."""
    return engine.examples()


def rule_examples() -> list[str]:
    """Returns the names of the example levels that have rules of their own."""
    return engine.rule_examples()


def _is_example(name: str) -> bool:
    return name in examples() or name in rule_examples()


def _rules_text(rules: _arguments.Path | None) -> str | None:
    return None if rules is None else _arguments.path(rules)


@dataclass(frozen=True)
class Finding:
    """A problem that `Level.lint` found. The severity "error" means that the level can never be won."""

    severity: Literal["error", "warning", "note"]
    code: str
    message: str
    cells: list[tuple[int, int]]
    """The (row, column) of each cell that is involved."""


def parse_findings(fields: list[dict[str, Any]]) -> list[Finding]:
    return [
        Finding(
            each["severity"], each["code"], each["message"], [(row, column) for row, column in each["cells"]]
        )
        for each in fields
    ]


class Level:
    """A validated, immutable level. `str(level)` gives the text of its level file.

    Create it from the text of a level file, from the text of a plain grid, or from a dict with the keys of a
    level file. `rules` is the name of a rule set, or the path or the text of a rules file. It replaces the rules
    that the level names.

    >>> level = Level({"board": ["????"] * 4, "moves": 9, "goals": {"collect": {"A": 12}}})
    >>> level.start(seed=7).moves_left
    9
    """

    __slots__ = ("_engine", "_file")
    _engine: engine.Level
    _file: str | None

    def __init__(self, source: str | Mapping[str, Any], *, rules: _arguments.Path | None = None) -> None:
        self._file = None
        if isinstance(source, Mapping):
            self._engine = engine.Level.of_keys(_arguments.to_json(source), _rules_text(rules))
        elif not isinstance(source, str) or _is_example(source) or engine.is_file_name(source):
            raise _arguments.unexpected(
                source, "a level's text or its keys; `Level.load` takes a file or an example"
            )
        else:
            self._engine, notes = engine.Level.read(source, _rules_text(rules))
            _arguments.warn(notes)

    @classmethod
    def load(cls, path: _arguments.Path, *, rules: _arguments.Path | None = None) -> Level:
        """Reads a level file, or a file with a plain grid. If no such file exists, `path` may be one of
        `examples()` or `rule_examples()`.
        """
        name = _arguments.path(path)
        if name.lower().endswith((".xlsx", ".xls", ".ods")):
            raise _arguments.unexpected(
                name, "a level file; `matchfall level import` converts a workbook to level files"
            )
        level, notes = engine.Level.load(
            name if _is_example(name) else _arguments.existing_path(name, "file or example"),
            _rules_text(rules),
        )
        _arguments.warn(notes)
        return cls._from_native(level, name)

    @classmethod
    def _from_native(cls, native: engine.Level, file: str | None) -> Level:
        level = cls.__new__(cls)
        # A file name may not be valid Unicode, but the text of a report must be.
        level._engine = native
        level._file = file and os.fsencode(file).decode(errors="replace")
        return level

    @property
    def name(self) -> str:
        """The level's name, or "" if it has none."""
        return self._engine.name()

    @property
    def file(self) -> str | None:
        """The file or the example that the level was loaded from. `==` ignores it."""
        return self._file

    @property
    def shape(self) -> tuple[int, int]:
        """The numbers of rows and columns."""
        return self._engine.shape()

    @property
    def moves(self) -> int | None:
        """The move limit, or `None` if there is no limit."""
        return self._engine.moves()

    def start(self, seed: int = 0, *, encoding: Encoding | None = None) -> Game:
        """Starts a game. A seed gives the same game on every machine and in every language.

        `encoding` is for the game's `observation`, `action_mask` and `step`. By default, it is `Encoding(level)`.
        """
        return Game._from_native(self._engine.start(_arguments.seed(seed), native_encoding(encoding)))

    def lint(self) -> list[Finding]:
        """Looks for problems, such as goals that cannot be met and cells that never fill."""
        return parse_findings(json.loads(self._engine.lint()))

    def to_dict(self) -> dict[str, Any]:
        """Returns the keys of the level file.

        Use it to make a variant: `Level(level.to_dict() | {"moves": 25})`.
        """
        return json.loads(self._engine.json())

    def __str__(self) -> str:
        return self._engine.toml()

    def __repr__(self) -> str:
        name = f" {self.name!r}" if self.name else ""
        return f"<Level{name}: {self._engine.summary()}>"

    def __eq__(self, other: object) -> bool:
        return self._engine == other._engine if isinstance(other, Level) else NotImplemented

    def __hash__(self) -> int:
        return hash(str(self))

    def __getstate__(self) -> tuple[str, str | None]:
        return self._engine.json(), self._file

    def __setstate__(self, state: tuple[str, str | None]) -> None:
        self._engine = engine.Level.of_keys(state[0], None)
        self._file = state[1]


def level_label(file: str | None, index: int) -> str:
    """Names a level in a message: by its file, with control characters escaped, or else by its index."""
    return repr(file)[1:-1] if file else f"level {index}"


def as_level(source: Level | Mapping[str, Any] | _arguments.Path) -> Level:
    """Converts an argument to a level. A string is a path or the name of an example."""
    if isinstance(source, Level):
        return source
    if isinstance(source, Mapping):
        if any(isinstance(value, Level) for value in source.values()):
            raise ValueError("found a dict of levels, expected one level's keys; `.values()` gives a list")
        return Level(source)
    if not isinstance(source, str | os.PathLike) or "\n" in str(source):
        raise _arguments.unexpected(
            source, "a Level, a path or an example's name; `Level(text)` parses a string"
        )
    return Level.load(source)


Source: TypeAlias = Level | Mapping[str, Any] | _arguments.Path


def load_levels(levels: Source | Iterable[Source]) -> Iterator[Level]:
    """Yields the levels that an argument stands for. A folder gives all of its levels."""
    sources: Iterable[Any] = (
        levels if isinstance(levels, Iterable) and not isinstance(levels, str | bytes | Mapping) else [levels]
    )
    for index, source in enumerate(sources):
        if isinstance(source, str | os.PathLike) and os.path.isdir(source):
            yield from (
                Level._from_native(level, file)
                for file, level in engine.Level.load_folder(_arguments.path(source))
            )
        elif isinstance(source, Mapping):
            with _arguments.error_prefix(level_label(None, index)):
                level = as_level(source)
            yield level
        else:
            yield as_level(source)


def load_some_levels(levels: Source | Iterable[Source]) -> list[Level]:
    """Like `load_levels`, but there must be at least one."""
    loaded = list(load_levels(levels))
    if not loaded:
        raise ValueError("found no levels, expected at least one")
    return loaded
