"""Runs playtests, on this machine or on a Dask cluster."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing
from typing import TYPE_CHECKING, Any, TypeAlias

from _matchfall import engine

from . import _arguments, _cluster
from ._level import Level, as_level, level_label
from ._progress import progress_reporter
from ._report import Report, Reports

if TYPE_CHECKING:
    from distributed import Client

Source: TypeAlias = Level | Mapping[str, Any] | _arguments.Path


def playtest(
    levels: Source | Iterable[Source],
    *,
    games: int = 1000,
    bot: _arguments.Bot = "greedy",
    seed: int = 0,
    client: Client | None = None,
    max_moves: int | None = None,
    threads: int | None = None,
    progress: bool | Callable[[int, int], object] | None = None,
) -> Reports:
    """Lets a bot play each level many times, and returns one report per level, in order.

    Use a bot's win rate to compare levels. People will win at a different rate.

    levels: one item or a list. Each is a `Level`, a dict of its keys, a file, a folder or an example's name.
    games: the number of games per level.
    client: a Dask client whose workers play the games. The reports are the same as without it.
    max_moves: games continue up to this many moves, so that a report can show the win rate at other limits.
        The default is twice the level's move limit, or 200 if the level has no limit.
    threads: the number of local threads, by default one per core. It changes only the running time.
    progress: whether to show a progress line, or a function to call as
        `progress(finished_games, total_games)`. By default, the line is shown in a terminal or a notebook.

    If an error or Ctrl-C ends the playtest, the exception's `finished_reports` has the finished games.
    """
    games = _arguments.integer(games, "games", 1, 2**40)
    threads = _arguments.threads(threads)
    max_moves = None if max_moves is None else _arguments.integer(max_moves, "max_moves", 1, 2**32 - 1)
    settings = _cluster.Settings(_arguments.string(bot, "a bot"), _arguments.seed(seed), max_moves)
    all_levels = list(_load_levels(levels))

    def play(index: int, count: int, on_progress: Callable[[int], object] | None) -> engine.Report:
        with _arguments.error_prefix(level_label(all_levels[index].file, index), engine.DealError):
            return engine.Report.play(all_levels[index]._engine, settings, (0, count), threads, on_progress)

    # Play one game of each level first. A level that cannot be dealt then fails at once, and not after the hours
    # that earlier levels may take.
    for index in range(len(all_levels)):
        play(index, 1, None)

    finished: dict[int, engine.Report] = {}

    def finished_reports() -> Reports:
        return Reports(
            Report._from_native(finished[index], all_levels[index].file) for index in sorted(finished)
        )

    try:
        with progress_reporter(progress, games * len(all_levels)) as report_progress:
            if client is None:
                for index in range(len(all_levels)):
                    finished[index] = play(
                        index, games, lambda done: report_progress(games * len(finished) + done)
                    )
                    report_progress(games * len(finished))
            else:
                done = 0
                with closing(_cluster.play(client, all_levels, settings, games)) as parts:
                    for index, part, part_games in parts:
                        finished[index] = finished[index].merged(part) if index in finished else part
                        done += part_games
                        report_progress(done)
    except BaseException as error:
        _attach_reports(error, finished_reports())
        raise
    return finished_reports()


def _attach_reports(error: BaseException, reports: Reports) -> None:
    """Keeps the finished games with the error that ended a playtest, because they may have taken hours."""
    vars(error)["finished_reports"] = reports
    if reports and sys.version_info >= (3, 11):
        games = sum(report.games for report in reports)
        error.add_note(f"The {games:,} games that were finished are in this error's `finished_reports`.")


def _load_levels(levels: Source | Iterable[Source]) -> Iterator[Level]:
    """Yields the levels that the argument of `playtest` stands for. A folder gives all of its levels."""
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
