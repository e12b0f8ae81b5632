"""Steps a second of the Gymnasium environments, on 9 by 9 with six colours and specials, on one thread.

Each step picks a random legal action from the mask, and that and the resets are timed too. If YARDSTICK names a
command that prints another environment's steps a second, the two take turns. The fastest turn of each counts.
"""

import os
import random
import shlex
import subprocess
import time
from collections.abc import Callable
from functools import partial

import gymnasium
import numpy as np

import matchfall

TURNS = 5
LEVEL = matchfall.Level({"board": ["?" * 9] * 9, "colours": 6, "moves": 30, "goals": {"score": 10**9}})


def single(steps: int) -> float:
    env = gymnasium.make("matchfall/Level-v0", level=LEVEL)
    _, info = env.reset(seed=0)
    start, illegal = time.perf_counter(), 0
    for _ in range(steps):
        _, _, terminated, _, info = env.step(random.choice(info["action_mask"].nonzero()[0]))
        illegal += info["illegal"]
        if terminated:
            _, info = env.reset()
    assert not illegal
    return steps / (time.perf_counter() - start)


def vector(count: int, steps: int) -> float:
    """A step that only resets an environment takes time, but is not counted."""
    envs, chance = gymnasium.make_vec("matchfall/Level-v0", count, level=LEVEL), np.random.default_rng(0)
    _, info = envs.reset(seed=0)
    start, resets, illegal, ended = time.perf_counter(), 0, 0, np.zeros(count, bool)
    for _ in range(steps // count):
        mask = info["action_mask"]
        # Odd numbers, so that each legal action's is above an illegal one's 0.
        noise = chance.bit_generator.random_raw(mask.size // 8).view(np.uint8).reshape(mask.shape) | 1
        resets += int(np.count_nonzero(ended))
        _, _, ended, _, info = envs.step((noise * mask.view(np.uint8)).argmax(axis=1))
        illegal += int(np.count_nonzero(info["illegal"]))
    assert not illegal
    return (steps // count * count - resets) / (time.perf_counter() - start)


def main() -> None:
    runs: dict[str, Callable[[], float]] = {"One environment": partial(single, 200_000)}
    runs |= {f"A vector of {count:,}": partial(vector, count, 1_000_000) for count in [16, 256, 4096]}
    if command := os.environ.get("YARDSTICK"):
        runs["The yardstick"] = lambda: float(subprocess.check_output(shlex.split(command)).split()[-1])
    turns = [{name: run() for name, run in runs.items()} for _ in range(TURNS)]
    best = {name: max(turn[name] for turn in turns) for name in runs}
    for name, rate in best.items():
        ratio = f"{rate / best['The yardstick']:8,.0f} times the yardstick" if command else ""
        print(f"{name:20}{rate:12,.0f} steps a second{ratio}")


if __name__ == "__main__":
    main()
