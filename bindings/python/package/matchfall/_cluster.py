"""A playtest's games on a Dask cluster.

A task plays a range of one level's numbered games. Its report depends on nothing else, so Dask may run it anywhere,
and again if a worker is lost, and the parts merge in any order into exactly the whole.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from _matchfall import engine

from . import _arguments as check
from ._level import Level, label

if TYPE_CHECKING:
    from distributed import Client

# A few seconds of work, so that progress shows and a lost worker costs little.
GAMES_PER_TASK = {"random": 200_000, "greedy": 30_000, "search": 1_000}

# A small playtest is cut finer, so that every thread has work and all end together.
TASKS_PER_THREAD = 8

# A vast one is cut coarser, since the scheduler holds every task in memory.
MAX_TASKS = 50_000


def play(
    client: Client,
    levels: list[Level],
    settings: tuple[str, int, int | None],
    games: int,
    tell: Callable[[int], object],
) -> list[engine.Report]:
    if not hasattr(client, "nthreads") or client.asynchronous:
        raise check.unexpected(client, "a `dask.distributed.Client` that is not asynchronous")
    if client.status != "running":
        raise ValueError(f"the Dask client is {client.status}, expected one that is running")
    from distributed import as_completed

    size = task_size(games * len(levels), settings[0], sum(client.nthreads().values()))
    parts = -(-games // size)
    ranges = [(games * part // parts, games * (part + 1) // parts) for part in range(parts)]
    texts = [level._engine.json() for level in levels]
    tasks = [(index, numbers) for index in range(len(levels)) for numbers in ranges]
    futures = client.map(
        play_range,
        [texts[index] for index, _ in tasks],
        [numbers for _, numbers in tasks],
        settings=settings,
        version=engine.VERSION,
        key="matchfall-playtest",
        pure=False,
    )
    waiting, reports, done = dict(zip(futures, tasks, strict=True)), dict[int, engine.Report](), 0
    try:
        for future, saved in as_completed(futures, loop=client.loop, with_results=True, raise_errors=False):
            index, (start, end) = waiting.pop(future)
            if not isinstance(saved, str):
                with check.blaming(label(levels[index].file, index)):
                    saved = future.result()
            # Dask would else compute it again if its worker were lost.
            future.release()
            part = engine.Report.restore(saved)
            reports[index] = reports[index].merged(part) if index in reports else part
            done += end - start
            tell(done)
    finally:
        for future in waiting:
            future.release()
    return [reports[index] for index in range(len(levels))]


def task_size(all_games: int, bot: str, threads: int) -> int:
    """The most games in a task."""
    even_share = all_games // (TASKS_PER_THREAD * max(threads, 1))
    return max(min(GAMES_PER_TASK[bot], even_share), all_games // MAX_TASKS, 1)


def play_range(
    level: str, numbers: tuple[int, int], settings: tuple[str, int, int | None], version: str
) -> str:
    """Runs on a worker, on the one thread that Dask gave it."""
    if version != engine.VERSION:
        # Another release's bots may play otherwise.
        raise RuntimeError(f"a worker has matchfall {engine.VERSION}, but the client has {version}")
    return engine.Report.play(engine.Level.of_keys(level), settings, numbers, 1, None).save()
