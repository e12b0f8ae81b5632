"""Runs playtests, on this machine or on a Dask cluster."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from _matchfall import engine

from . import _arguments, _cluster
from ._agent import Agent, Policy
from ._encoding import Encoding
from ._level import Level, Source, level_label, load_levels
from ._progress import progress_reporter
from ._report import Against, Report, Reports

if TYPE_CHECKING:
    from distributed import Client


def playtest(
    levels: Source | Iterable[Source],
    *,
    games: int = 1000,
    bot: _arguments.Bot | Policy | None = None,
    skill: float | None = None,
    encoding: Encoding | None = None,
    against: Source | Iterable[Source] | None = None,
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
    bot: the bot that plays, by default "greedy". A `skill` from 0 to 1 chooses the bot "casual".
        It may also be a function that takes a batch of observations and a batch of action masks, and returns an action
        for each game. It plays the same seeds as the bots. It sees the moves left, so its games end at the limit.
    encoding: the observations and actions of such a function. By default it is the function's own attribute
        `encoding`, or else `Encoding(levels)`, as in an environment of these levels.
    against: older versions to compare with, on the same seeds: one level for all, a folder with files of the same
        names, or a list with one level for each. The result is in each report's `against`. It needs local games.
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
    if callable(bot) and (skill is not None or client is not None):
        raise ValueError(
            "a function plays on this machine and has no skill, so leave out `skill` and `client`"
        )
    if encoding is not None and not callable(bot):
        raise ValueError("`encoding` is only for a `bot` that is a function")
    if not (bot is None or isinstance(bot, str) or callable(bot)):
        raise _arguments.unexpected(
            bot, "a bot's name or a function; `matchfall.sb3.as_bot` makes one from a model"
        )
    name, skill = _arguments.player("random" if callable(bot) else bot, skill)
    settings = _cluster.Settings(name, _arguments.seed(seed), max_moves, skill)
    all_levels = list(load_levels(levels))
    if against is not None and client is not None:
        raise ValueError("a comparison runs on this machine, so leave out either `against` or `client`")
    old_levels = _old_levels(all_levels, against)
    if against is not None:
        new_levels = (
            level_label(all_levels[index].file, index) for index, old in enumerate(old_levels) if old is None
        )
        _arguments.warn(f"{label}: it has no older version to compare with" for label in new_levels)
    comparisons: dict[int, Against] = {}
    agent = (
        Agent(bot, encoding, [*all_levels, *filter(None, old_levels)])
        if callable(bot) and all_levels
        else None
    )
    player = agent or engine.Report

    def play(index: int, count: int, on_progress: Callable[[int], object] | None) -> engine.Report:
        with _arguments.error_prefix(level_label(all_levels[index].file, index), engine.DealError):
            level, old = all_levels[index]._engine, old_levels[index]
            if old is None:
                return player.play(level, settings, (0, count), threads, on_progress)
            report, old_report, gained, lost = player.compare(
                (level, old._engine), settings, count, threads, on_progress
            )
            comparisons[index] = (old.file or "the old level", old_report, gained, lost)
            return report

    # Play one game of each level first. A level that cannot be dealt then fails at once, and not after the hours
    # that earlier levels may take.
    for index in range(len(all_levels)):
        # A function is not called yet, because it may have a state. With no games, only its encoding is checked.
        play(index, 0 if agent else 1, None)

    finished: dict[int, engine.Report] = {}

    def finished_reports() -> Reports:
        return Reports(
            Report._from_native(finished[index], all_levels[index].file, comparisons.get(index))
            for index in sorted(finished)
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


def _old_levels(levels: list[Level], against: Source | Iterable[Source] | None) -> Sequence[Level | None]:
    """Returns the older version of each level, or `None` if it has none."""
    if against is None:
        return [None] * len(levels)
    old = list(load_levels(against))
    if isinstance(against, str | os.PathLike) and os.path.isdir(against):
        by_path = {Path(level.file or "").relative_to(against).with_suffix("").parts: level for level in old}
        paths = [Path(level.file or "-").with_suffix("").parts for level in levels]
        # The longest end of a level's path that is also a path in the folder.
        return [
            next((by_path[path[at:]] for at in range(len(path)) if path[at:] in by_path), None)
            for path in paths
        ]
    if len(old) not in (1, len(levels)):
        raise ValueError(f"found {len(old)} levels in `against`, expected 1 or {len(levels)}")
    return old * len(levels) if len(old) == 1 else old
