"""Games a second for a folder of levels: on one thread here, and on two Dask workers of one thread each."""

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
            for where in (None, client):
                start = time.perf_counter()
                reports = matchfall.playtest(folder, games=games, bot=bot, threads=1, client=where)
                runs.append((reports, len(reports) * games / (time.perf_counter() - start)))
            (local, alone), (spread, together) = runs
            assert local == spread
            print(
                f"{bot}: {alone:,.0f} on one thread, {together:,.0f} on two workers, {together / alone:.2f} times"
            )


if __name__ == "__main__":
    main(sys.argv[1])
