"""Matches a table of win rates to levels."""

from __future__ import annotations

import csv
import io
import os
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, TypeAlias

from _matchfall import engine

from . import _arguments
from ._level import Level

Table: TypeAlias = _arguments.Path | Mapping[Any, Any] | Iterable[Any]


class RatedLevel(NamedTuple):
    level: Level
    label: str
    win_rate: float
    attempts: int | None


def label(level: Level, index: int) -> str:
    """Names a level in a table. A level with no file and no name is known by its place in the list, from 1."""
    return level.file or level.name or f"level {index + 1}"


def rate_levels(table: Table, levels: list[Level], *, is_curve: bool) -> list[RatedLevel]:
    """Returns the levels that the table has a rate for, in their own order."""
    labels = [label(level, index) for index, level in enumerate(levels)]
    if isinstance(table, str | os.PathLike):
        source, keys, is_text = _arguments.existing_path(_arguments.path(table)), labels, False
    elif hasattr(table, "columns") and hasattr(table, "to_csv"):
        source, keys, is_text = table.to_csv(), labels, True
    elif hasattr(table, "items"):
        source, keys, is_text = _to_csv(table.items()), labels, True
    elif isinstance(table, Iterable):
        values = list(table)
        if len(values) != len(levels):
            raise ValueError(f"found {len(values)} rates for {len(levels)} levels, expected one for each")
        # Two levels may have the same name, so their places stand for them.
        keys = [f"item {index}" for index in range(len(levels))]
        source, is_text = _to_csv(zip(keys, values, strict=True)), True
    else:
        raise _arguments.unexpected(table, "a path, a data frame, a dict or a list of rates")
    named = [(key, level._engine) for key, level in zip(keys, levels, strict=True)]
    rates, notes = engine.read_rates(source, is_text, is_curve, named)
    _arguments.warn(notes)
    return [
        RatedLevel(level, name, *rate)
        for level, name, rate in zip(levels, labels, rates, strict=True)
        if rate
    ]


def _to_csv(rows: Iterable[tuple[Any, Any]]) -> str:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows([("level", "win_rate"), *rows])
    return text.getvalue()
