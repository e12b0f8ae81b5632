"""Tests of playtests on Dask, with a real scheduler and two worker processes."""

import os
import subprocess
import sysconfig
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import psutil
import pytest
from distributed import Client, KilledWorker

import matchfall
from matchfall._cluster import MAX_TASKS, task_size

# Dask listens on every network interface unless each address is given.
LOOPBACK = ["--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0", "--no-dashboard"]


@contextmanager
def dask_process(folder, *arguments):
    command = [
        Path(sysconfig.get_path("scripts")) / "dask",
        *arguments,
        *LOOPBACK,
        "--scheduler-file",
        "address.json",
    ]
    with subprocess.Popen(command, cwd=folder) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.fixture
def cluster(tmp_path):
    with ExitStack() as stack:
        scheduler = stack.enter_context(dask_process(tmp_path, "scheduler", "--port", "0"))
        worker = ["worker", "--nthreads", "1", "--no-nanny", "--local-directory", "."]
        workers = [stack.enter_context(dask_process(tmp_path, *worker)) for _ in range(2)]
        deadline = time.monotonic() + 120
        while not (tmp_path / "address.json").exists():
            assert scheduler.poll() is None and time.monotonic() < deadline
            time.sleep(0.1)
        client = stack.enter_context(Client(scheduler_file=tmp_path / "address.json", set_as_default=False))
        client.wait_for_workers(2, timeout=120)
        sockets = [
            connection
            for process in [scheduler, *workers]
            for connection in psutil.Process(process.pid).net_connections()
        ]
        assert {socket.laddr.ip for socket in sockets} == {"127.0.0.1"}
        yield client, workers


@pytest.mark.slow
def test_reports_equal_the_local_ones_even_if_a_worker_dies_during_the_run(cluster):
    client, workers = cluster
    progress_counts = []
    levels = ["the-works", "harvest", "harvest"]
    settings = {"games": 30_011, "seed": 2**64 - 1, "max_moves": 60}

    def kill_a_worker_midway(done, total):
        progress_counts.append(done)
        if done > total / 4 and workers[0].poll() is None:
            assert all(client.processing().values()), "both workers should be busy"
            workers[0].kill()
            workers[0].wait()

    reports = matchfall.playtest(levels, client=client, progress=kill_a_worker_midway, **settings)
    local = matchfall.playtest(levels, **settings)
    assert reports == local and reports.to_csv() == local.to_csv()
    assert (
        len(client.nthreads()) == 1
        and progress_counts == sorted(set(progress_counts))
        and progress_counts[-1] == 3 * 30_011
    )


@pytest.mark.slow
@pytest.mark.parametrize("has_attempts_left", [True, False])
def test_a_task_that_dask_gives_up_loses_no_finished_games(cluster, monkeypatch, tmp_path, has_attempts_left):
    client, _ = cluster
    # Dask then gives a task up after one lost worker, as it otherwise does after four.
    client.run_on_scheduler(lambda dask_scheduler: setattr(dask_scheduler, "allowed_failures", 0))
    has_died = tmp_path / "died"

    def die_once(level_json, game_range, **settings):
        if game_range[0] == 0 and not has_died.exists():
            has_died.touch()
            os._exit(1)
        # The worker's copy of this function is not patched.
        return matchfall._cluster.play_range(level_json, game_range, **settings)

    monkeypatch.setattr("matchfall._cluster.play_range", die_once)
    if has_attempts_left:
        reports = matchfall.playtest("harvest", games=160, client=client)
        assert has_died.exists() and reports == matchfall.playtest("harvest", games=160)
    else:
        monkeypatch.setattr("matchfall._cluster.MAX_ATTEMPTS", 1)
        with pytest.raises(KilledWorker) as error:
            matchfall.playtest("harvest", games=160, client=client)
        # A task has 10 games, and a worker holds at most two tasks.
        assert [report.games for report in error.value.finished_reports] in ([140], [150])


@pytest.mark.slow
def test_a_stopped_playtest_leaves_no_tasks_and_the_cluster_still_works(cluster, monkeypatch):
    client, _ = cluster

    def interrupt(*_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        matchfall.playtest("harvest", games=2 * 10**7, bot="random", client=client, progress=interrupt)
    deadline = time.monotonic() + 60
    while client.run_on_scheduler(lambda dask_scheduler: len(dask_scheduler.tasks)):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    for levels in (["harvest"], []):
        assert matchfall.playtest(levels, games=1, client=client) == matchfall.playtest(levels, games=1)

    monkeypatch.setattr("_matchfall.engine.VERSION", "0.0.1")
    with pytest.raises(RuntimeError, match=r"but the client has 0\.0\.1"):
        matchfall.playtest("harvest", client=client)


@pytest.mark.parametrize("bot", ["random", "greedy", "search"])
def test_tasks_are_enough_for_every_thread_and_few_enough_for_the_scheduler(bot):
    for games in (10**3, 10**6, 10**9, 10**12):
        assert 64 <= games / task_size(games, bot, 64) <= MAX_TASKS
