"""Measures games per second for a folder of levels: on one local thread, and on two Dask workers with one thread
each.
"""

import sys
import time
from typing import Literal

from distributed import Client

import matchfall

GAMES: dict[Literal["random", "greedy", "search"], int] = {"random": 20_000, "greedy": 5_000, "search": 200}


def main(folder: str) -> None:
    with Client(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    ) as client:
        matchfall.playtest(folder, games=1, client=client)
        for bot, games in GAMES.items():
            runs = []
            for run_client in (None, client):
                start = time.perf_counter()
                reports = matchfall.playtest(folder, games=games, bot=bot, threads=1, client=run_client)
                runs.append((reports, len(reports) * games / (time.perf_counter() - start)))
            (local_reports, local_rate), (cluster_reports, cluster_rate) = runs
            assert local_reports == cluster_reports
            rates = f"{local_rate:,.0f} on one thread, {cluster_rate:,.0f} on two workers"
            print(f"{bot}: {rates}, {cluster_rate / local_rate:.2f} times")


if __name__ == "__main__":
    main(sys.argv[1])
