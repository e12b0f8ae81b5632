"""Tunes levels to the win rates that a designer wants."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from _matchfall import engine

from . import _arguments
from ._level import Level, Source, load_levels
from ._players import Players
from ._progress import progress_reporter
from ._rates import Table, rate_levels

MAX_LIMIT = 1000


@dataclass(frozen=True)
class Tuning:
    """One tuned level. The fields other than `level` are the same as in `matchfall level tune --json`."""

    level: Level
    """The level with its new values."""
    file: str
    name: str
    target: float
    reached: bool
    before: dict[str, Any]
    after: dict[str, Any]
    """The `moves` and `colours` of the tuned level, and its `win_rate` and `interval` on fresh seeds."""
    changes: list[dict[str, Any]]
    stars: list[int]
    values: dict[str, Any] = field(repr=False)
    caveats: list[str]

    def to_dict(self) -> dict[str, Any]:
        """Returns the fields other than `level`, as a dict that can be written as JSON."""
        return {name: value for name, value in vars(self).items() if name != "level"}


class Tunings(list[Tuning]):
    """A list of tuned levels that prints as a table."""

    def to_csv(self, path: _arguments.Path | None = None, *, force: bool = False) -> str:
        """Returns the CSV that `matchfall level tune --csv` prints, and writes it to `path` if that is given."""
        return self._render("values", path, force)

    def to_html(self, path: _arguments.Path | None = None, *, force: bool = False) -> str:
        """Returns a page with the curve before and after, and writes it to `path` if that is given."""
        return self._render("page", path, force)

    def _render(self, view: str, path: _arguments.Path | None, force: bool) -> str:
        text = engine.write_tunings(json.dumps([tuning.to_dict() for tuning in self]), view)
        if path is not None:
            _arguments.save(path, text, view, force)
        return text

    def __repr__(self) -> str:
        return self._render("table", None, False) if self else "Tunings([])"


def tune(
    levels: Source | Iterable[Source],
    *,
    target: float | None = None,
    curve: Table | None = None,
    bot: _arguments.Bot | None = None,
    skill: float | None = None,
    players: Players | _arguments.Path | None = None,
    games: int | None = None,
    seed: int = 0,
    tolerance: float = 0.04,
    limits: tuple[int, int] | None = None,
    only_moves: bool = False,
    threads: int | None = None,
    progress: bool | Callable[[int, int], object] | None = None,
) -> Tunings:
    """Finds the values that give each level a win rate, as `matchfall level tune` does. It changes no file.

    target: the win rate for every level.
    curve: a rate for each level, in any form that `fit` takes.
    players: a fitted model or its file. It takes the place of `bot`, `skill` and `games`.
    limits: the lowest and the highest move limit to choose from.
    progress: as in `playtest`, but it counts levels.
    """
    if (target is None) == (curve is None):
        raise ValueError("expected either a target or a curve")
    if players is not None and (bot, skill, games) != (None, None, None):
        raise ValueError(
            "with players, the model decides the bots and their games, so leave out bot, skill and games"
        )
    settings = {
        "bot": None if bot is None else _arguments.string(bot, "a bot"),
        "skill": _arguments.skill(skill),
        "players": None
        if players is None
        else str(players if isinstance(players, Players) else Players.load(players)),
        "games": None if games is None else _arguments.integer(games, "games", 1, 2**40),
        "seed": _arguments.seed(seed),
        "tolerance": _arguments.rate(tolerance),
        "limits": None if limits is None else _checked_limits(limits),
        "only_moves": bool(only_moves),
        "threads": _arguments.threads(threads),
    }
    all_levels = list(load_levels(levels))
    table = [_arguments.rate(target)] * len(all_levels) if curve is None else curve
    rated = rate_levels(table, all_levels, is_curve=True) if all_levels else []
    tunings = Tunings()
    with progress_reporter(progress, len(rated), "levels") as report_progress:
        for level, label, wanted, _ in rated:
            with _arguments.error_prefix(label, engine.DealError):
                native, fields = engine.tune(label, level._engine, wanted, settings)
            tunings.append(Tuning(Level._from_native(native, level.file), **json.loads(fields)))
            report_progress(len(tunings))
    return tunings


def _checked_limits(limits: object) -> tuple[int, int]:
    if not isinstance(limits, tuple | list) or len(limits) != 2:
        raise _arguments.unexpected(limits, "limits such as (15, 40)")
    low = _arguments.integer(limits[0], "the lowest limit", 1, MAX_LIMIT)
    return low, _arguments.integer(limits[1], "the highest limit", low, MAX_LIMIT)
