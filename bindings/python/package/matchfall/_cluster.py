"""Runs a playtest on a Dask cluster.

The games of a playtest are numbered, and each task plays a range of them for one level. A task's report
depends on nothing else, so Dask may run the task anywhere, and run it again if a worker is lost. The partial
reports can be merged in any order, and the result equals a local playtest.
"""

from __future__ import annotations

from collections.abc import Generator
from typing import TYPE_CHECKING, NamedTuple

from _matchfall import engine

from ._arguments import error_prefix, unexpected
from ._level import Level, level_label

if TYPE_CHECKING:
    from distributed import Client, Future

# The next three values are targets, not limits. `task_size` chooses a size that balances them.

# Each task is a few seconds of work, so that progress is visible and a lost worker costs little.
GAMES_PER_TASK = {"random": 200_000, "greedy": 30_000, "search": 1_000, "expert": 20, "casual": 3_000}

# A small playtest gets smaller tasks, so that all threads have work and finish at about the same time.
TASKS_PER_THREAD = 8

# A huge playtest gets larger tasks, because the scheduler keeps every task in memory. Rounding can give
# more tasks than this, and each level needs at least one task.
MAX_TASKS = 50_000

# Dask gives a task up when four workers have died while they ran it. On machines that are often taken away,
# that happens to healthy tasks, so a task is submitted up to this many times.
MAX_ATTEMPTS = 5


class Settings(NamedTuple):
    """The settings that all the games of a playtest share, in the order that the engine expects."""

    bot: str
    seed: int
    max_moves: int | None
    skill: float | None


class Task(NamedTuple):
    """A range of games of one level."""

    level_index: int
    game_range: tuple[int, int]
    attempt: int = 1


def play(
    client: Client, levels: list[Level], settings: Settings, games: int
) -> Generator[tuple[int, engine.Report, int], None, None]:
    """Plays `games` games of each level. Closing the generator cancels the remaining tasks.

    For each finished task, it yields the index of the level, the report and the number of games.
    """
    if not hasattr(client, "nthreads") or client.asynchronous:
        raise unexpected(client, "a `dask.distributed.Client` that is not asynchronous")
    if client.status != "running":
        raise ValueError(f"the Dask client is {client.status}, expected one that is running")
    from distributed import KilledWorker, as_completed

    size = task_size(games * len(levels), settings.bot, sum(client.nthreads().values()))
    tasks_per_level = (games + size - 1) // size
    ranges = [
        (games * part // tasks_per_level, games * (part + 1) // tasks_per_level)
        for part in range(tasks_per_level)
    ]
    level_jsons = [level._engine.json() for level in levels]
    pending: dict[Future[str], Task] = {}
    finished = as_completed(loop=client.loop, with_results=True, raise_errors=False)

    def submit(tasks: list[Task]) -> None:
        futures = client.map(
            play_range,
            [level_jsons[task.level_index] for task in tasks],
            [task.game_range for task in tasks],
            # A worker with another release may not have the class, and must still be able to report its version.
            settings=tuple(settings),
            version=engine.VERSION,
            key="matchfall-playtest",
            # Each task gets a unique key, so that two playtests, or two attempts, never share a task.
            pure=False,
        )
        pending.update(zip(futures, tasks, strict=True))
        finished.update(futures)

    final_error: KilledWorker | None = None
    try:
        submit([Task(index, game_range) for index in range(len(levels)) for game_range in ranges])
        for future, result in finished:
            task = pending.pop(future)
            try:
                with error_prefix(level_label(levels[task.level_index].file, task.level_index)):
                    # If the task failed, `future.result` raises its error.
                    report_text = result if isinstance(result, str) else future.result()
            except KilledWorker as error:
                # The other tasks go on after one has failed for good, so that as few games as possible are missing.
                if task.attempt < MAX_ATTEMPTS and final_error is None:
                    submit([task._replace(attempt=task.attempt + 1)])
                else:
                    final_error = final_error or error
                continue
            finally:
                # Release the result, or Dask would compute it again if its worker were lost.
                future.release()
            start, end = task.game_range
            yield task.level_index, engine.Report.restore(report_text), end - start
    finally:
        for future in pending:
            future.release()
    if final_error is not None:
        raise final_error


def task_size(total_games: int, bot: str, threads: int) -> int:
    """Returns the maximum number of games in one task."""
    even_share = total_games // (TASKS_PER_THREAD * max(threads, 1))
    return max(min(GAMES_PER_TASK[bot], even_share), total_games // MAX_TASKS, 1)


def play_range(
    level_json: str,
    game_range: tuple[int, int],
    settings: tuple[str, int, int | None, float | None],
    version: str,
) -> str:
    """Plays a range of games on a worker, with one thread, and returns the report as a string.

    `game_range` holds the number of the first game, and the number after the last.
    """
    if version != engine.VERSION:
        # The bots of another release may play differently.
        raise RuntimeError(f"a worker has matchfall {engine.VERSION}, but the client has {version}")
    level = engine.Level.of_keys(level_json, None)
    return engine.Report.play(level, settings, games=game_range, threads=1, watch=None).save()
