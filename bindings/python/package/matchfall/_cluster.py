"""Runs a playtest on a Dask cluster.

The games of a playtest are numbered, and each task plays a range of them for one level. A task's report
depends on nothing else, so Dask may run the task anywhere, and run it again if a worker is lost. The partial
reports can be merged in any order, and the result equals a local playtest.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from _matchfall import engine

from ._arguments import error_prefix, unexpected
from ._level import Level, level_label

if TYPE_CHECKING:
    from distributed import Client

# The next three values are targets, not limits. `task_size` chooses a size that balances them.

# Each task is a few seconds of work, so that progress is visible and a lost worker costs little.
GAMES_PER_TASK = {"random": 200_000, "greedy": 30_000, "search": 1_000}

# A small playtest gets smaller tasks, so that all threads have work and finish at about the same time.
TASKS_PER_THREAD = 8

# A huge playtest gets larger tasks, because the scheduler keeps every task in memory. Rounding can give
# more tasks than this, and each level needs at least one task.
MAX_TASKS = 50_000


class Settings(NamedTuple):
    """The settings that all the games of a playtest share, in the order that the engine expects."""

    bot: str
    seed: int
    max_moves: int | None


def play(
    client: Client,
    levels: list[Level],
    settings: Settings,
    games: int,
    on_progress: Callable[[int], object],
) -> list[engine.Report]:
    """Returns one report per level.

    `games` is the number of games per level. `on_progress` receives the number of finished games.
    """
    if not hasattr(client, "nthreads") or client.asynchronous:
        raise unexpected(client, "a `dask.distributed.Client` that is not asynchronous")
    if client.status != "running":
        raise ValueError(f"the Dask client is {client.status}, expected one that is running")
    from distributed import as_completed

    size = task_size(games * len(levels), settings.bot, sum(client.nthreads().values()))
    tasks_per_level = (games + size - 1) // size
    ranges = [
        (games * part // tasks_per_level, games * (part + 1) // tasks_per_level)
        for part in range(tasks_per_level)
    ]
    level_jsons = [level._engine.json() for level in levels]
    tasks = [(index, game_range) for index in range(len(levels)) for game_range in ranges]
    futures = client.map(
        play_range,
        [level_jsons[index] for index, _ in tasks],
        [game_range for _, game_range in tasks],
        # A worker with another release may not have the class, and must still be able to report its version.
        settings=tuple(settings),
        version=engine.VERSION,
        key="matchfall-playtest",
        # Each task gets a unique key, so that two playtests never share a task.
        pure=False,
    )
    pending = dict(zip(futures, tasks, strict=True))
    reports = dict[int, engine.Report]()
    done = 0
    try:
        for future, report_text in as_completed(
            futures, loop=client.loop, with_results=True, raise_errors=False
        ):
            index, (start, end) = pending.pop(future)
            if not isinstance(report_text, str):
                # The task failed, so `result` raises its error.
                with error_prefix(level_label(levels[index].file, index)):
                    report_text = future.result()
            # Release the result, or Dask would compute it again if its worker were lost.
            future.release()
            part = engine.Report.restore(report_text)
            reports[index] = reports[index].merged(part) if index in reports else part
            done += end - start
            on_progress(done)
    finally:
        for future in pending:
            future.release()
    return [reports[index] for index in range(len(levels))]


def task_size(total_games: int, bot: str, threads: int) -> int:
    """Returns the maximum number of games in one task."""
    even_share = total_games // (TASKS_PER_THREAD * max(threads, 1))
    return max(min(GAMES_PER_TASK[bot], even_share), total_games // MAX_TASKS, 1)


def play_range(
    level_json: str, game_range: tuple[int, int], settings: tuple[str, int, int | None], version: str
) -> str:
    """Plays a range of games on a worker, with one thread, and returns the report as a string.

    `game_range` holds the number of the first game, and the number after the last.
    """
    if version != engine.VERSION:
        # The bots of another release may play differently.
        raise RuntimeError(f"a worker has matchfall {engine.VERSION}, but the client has {version}")
    level = engine.Level.of_keys(level_json)
    return engine.Report.play(level, settings, games=game_range, threads=1, watch=None).save()
