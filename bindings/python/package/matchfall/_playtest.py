"""Playtests, on this machine or on a cluster."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, TypeAlias

from _matchfall import engine

from . import _arguments as check
from . import _cluster
from ._level import Level, as_level, label
from ._progress import watching
from ._report import Report, Reports

if TYPE_CHECKING:
    from distributed import Client

Source: TypeAlias = Level | Mapping[str, Any] | check.Path


def playtest(
    levels: Source | Iterable[Source],
    *,
    games: int = 1000,
    bot: check.Bot = "greedy",
    seed: int = 0,
    client: Client | None = None,
    max_moves: int | None = None,
    threads: int | None = None,
    progress: bool | Callable[[int, int], object] | None = None,
) -> Reports:
    """Lets a bot play each level many times, and gives a report for each, in order.

    A bot's win rate ranks levels. It is not a human's.

    levels: one or a list, each a `Level`, a dict of its keys, a file, a folder of files, or an example's name.
    client: a Dask client whose workers play the games. The reports are exactly the local ones.
    max_moves: how far games go on, to show what other limits give. It is twice the level's limit by default, or 200.
    threads: those of this machine, one a core by default. They change nothing but the time.
    progress: whether to show a line of progress, or a function to call with the games that are done and all the
        games. By default, a terminal or a notebook shows the line.
    """
    games, threads = check.whole(games, "games", 1, 2**40), check.threads(threads)
    max_moves = None if max_moves is None else check.whole(max_moves, "max_moves", 1, 2**32 - 1)
    settings = check.text(bot, "a bot"), check.seed(seed), max_moves
    all_levels = list(_gather(levels))

    def play(index: int, count: int, watch: Callable[[int], object] | None) -> engine.Report:
        with check.blaming(label(all_levels[index].file, index), engine.DealError):
            return engine.Report.play(all_levels[index]._engine, settings, (0, count), threads, watch)

    # A level that cannot be dealt is then found before the hours that those before it may take.
    for index in range(len(all_levels)):
        play(index, 1, None)

    with watching(progress, games * len(all_levels)) as tell:
        if client is None:
            reports: list[engine.Report] = []
            for index in range(len(all_levels)):
                reports.append(play(index, games, lambda done: tell(games * len(reports) + done)))
                tell(games * len(reports))
        else:
            reports = _cluster.play(client, all_levels, settings, games, tell)
    return Reports(Report._of(report, level.file) for report, level in zip(reports, all_levels, strict=True))


def _gather(levels: Source | Iterable[Source]) -> Iterator[Level]:
    many: Iterable[Any] = (
        levels if isinstance(levels, Iterable) and not isinstance(levels, str | bytes | Mapping) else [levels]
    )
    for index, each in enumerate(many):
        if isinstance(each, str | os.PathLike) and os.path.isdir(each):
            yield from (Level._of(level, file) for file, level in engine.Level.load_folder(check.path(each)))
        elif isinstance(each, Mapping):
            with check.blaming(label(None, index)):
                level = as_level(each)
            yield level
        else:
            yield as_level(each)
