"""Measures steps per second of the Gymnasium environments, and the speed-up on two threads.

The level is 9 by 9, with six colours and specials. Each step picks a random legal action from the mask. The
time includes that choice and the resets. Each benchmark is repeated, and its fastest run counts.

To compare with another environment, set YARDSTICK to a command that prints its steps per second. That command
is then run in turn with these benchmarks.
"""

import os
import random
import shlex
import subprocess
import time
import zlib
from collections.abc import Callable
from functools import partial

import gymnasium
import numpy as np

import matchfall

REPEATS = 5
LEVEL = matchfall.Level({"board": ["?" * 9] * 9, "colours": 6, "moves": 30, "goals": {"score": 10**9}})


def single_rate(steps: int) -> float:
    env = gymnasium.make("matchfall/Level-v0", level=LEVEL)
    _, info = env.reset(seed=0)
    start = time.perf_counter()
    illegal = 0
    for _ in range(steps):
        _, _, terminated, _, info = env.step(random.choice(info["action_mask"].nonzero()[0]))
        illegal += info["illegal"]
        if terminated:
            _, info = env.reset()
    assert not illegal
    return steps / (time.perf_counter() - start)


def vector_rates(count: int, steps: int, threads: int = 1) -> tuple[float, float, int]:
    """Returns steps per second with and without the choice of actions, and a checksum of the games.

    A step that only resets an environment takes time, but is not counted.
    """
    envs = gymnasium.make_vec("matchfall/Level-v0", count, level=LEVEL, threads=threads)
    rng = np.random.default_rng(0)
    _, info = envs.reset(seed=0)
    start = time.perf_counter()
    in_step = 0.0
    resets = 0
    illegal = 0
    ended = np.zeros(count, bool)
    for _ in range(steps // count):
        mask = info["action_mask"]
        # Give each action a random odd number. It is never 0, so after masking the largest belongs to a legal
        # action.
        noise = rng.bit_generator.random_raw(mask.size // 8).view(np.uint8).reshape(mask.shape) | 1
        resets += int(np.count_nonzero(ended))
        actions = (noise * mask.view(np.uint8)).argmax(axis=1)
        step_start = time.perf_counter()
        observations, _, ended, _, info = envs.step(actions)
        in_step += time.perf_counter() - step_start
        illegal += int(np.count_nonzero(info["illegal"]))
    seconds = time.perf_counter() - start
    assert not illegal
    made = steps // count * count - resets
    return made / seconds, made / in_step, zlib.crc32(observations.tobytes() + info["score"].tobytes())


def vector_rate(count: int) -> float:
    return vector_rates(count, 1_000_000)[0]


def compare_threads(count: int) -> None:
    repeats = [[vector_rates(count, 1_000_000, threads) for threads in (1, 2)] for _ in range(REPEATS)]
    assert all(one[2] == two[2] for one, two in repeats)
    one, two = np.max(repeats, axis=0)[:, :2]
    print(
        f"Two threads, {count:>5,} games: `step` makes {two[1]:,.0f} steps per second, {two[1] / one[1]:.2f} times"
        f" as many as on one. With the choice of actions it is {two[0] / one[0]:.2f}."
    )


def main() -> None:
    runs: dict[str, Callable[[], float]] = {"One environment": partial(single_rate, 200_000)}
    runs |= {f"A vector of {count:,}": partial(vector_rate, count) for count in [16, 256, 4096]}
    if command := os.environ.get("YARDSTICK"):
        runs["The yardstick"] = lambda: float(subprocess.check_output(shlex.split(command)).split()[-1])
    repeats = [{name: run() for name, run in runs.items()} for _ in range(REPEATS)]
    best = {name: max(repeat[name] for repeat in repeats) for name in runs}
    for name, rate in best.items():
        ratio = f"{rate / best['The yardstick']:8,.0f} times the yardstick" if command else ""
        print(f"{name:20}{rate:12,.0f} steps per second{ratio}")
    for count in [64, 256, 1024, 4096]:
        compare_threads(count)


if __name__ == "__main__":
    main()
