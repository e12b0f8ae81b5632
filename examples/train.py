"""Trains a policy for matchfall/Level-v0 with NumPy alone, in some seconds. It needs the extra `gym`.

The policy is linear in a few features of each swap, which it takes from the planes. It learns by REINFORCE.
"""

import gymnasium
import numpy as np
from numpy.typing import NDArray

from matchfall.gym import PLANES, LevelVectorEnv

Floats = NDArray[np.float64]
GAMES, RATE, DISCOUNT = 64, 10.0, 0.8

envs = gymnasium.make_vec("matchfall/Level-v0", GAMES)
assert isinstance(envs, LevelVectorEnv)
chance = np.random.default_rng(0)
# For each action, the row and the column of its two cells; and from a cell, two steps in each direction.
places = np.array([[place.split(",") for place in move.split("-")] for move in envs.moves], dtype=int)
rays = np.array([[0, 1], [0, -1], [1, 0], [-1, 0]])[:, None] * np.array([[1], [2]])


def features_of(
    observations: NDArray[np.uint8], games: NDArray[np.intp], actions: NDArray[np.intp]
) -> Floats:
    """The tiles that a swap lines up, whether they make a special, the specials it moves, and how low it is."""
    colours = np.pad(np.einsum("gprc,p->grc", observations[:, :8], np.arange(1, 9)), [(0, 0), (0, 2), (0, 2)])
    specials = observations[:, PLANES.index("row") : PLANES.index("bomb") + 1].sum(axis=1)
    cells, game = places[actions], games[:, None]
    landed = colours[game, cells[:, ::-1, 0], cells[:, ::-1, 1]]
    around = cells[:, :, None, None] + rays
    alike = colours[game[..., None, None], around[..., 0], around[..., 1]] == landed[..., None, None]
    alike &= (around != cells[:, ::-1, None, None]).any(axis=-1)  # The tile has left its own cell.
    lines = alike.cumprod(axis=-1).reshape(-1, 2, 2, 4).sum(axis=-1)
    lined_up = (lines * (lines >= 2)).sum(axis=-1)
    moved = specials[game, cells[..., 0], cells[..., 1]]
    of_cells = [lined_up * (landed <= 2) / 2, lined_up >= 3, lined_up >= 4, moved, cells[..., 0] / 8]
    return np.stack(of_cells, axis=-1).sum(axis=1)


def play(weights: Floats, seed: int) -> tuple[float, Floats]:
    """Plays a game in each environment, and gives the win rate and the gradient."""
    observations, info = envs.reset(seed=seed)
    playing, won, steps = np.ones(GAMES, bool), np.zeros(GAMES, bool), []
    while playing.any():
        legal = info["action_mask"].nonzero()
        features, odds = np.zeros((GAMES, len(places), len(weights))), np.full((GAMES, len(places)), 1e-99)
        features[legal] = features_of(observations, *legal)
        odds[legal] = np.exp(features[legal] @ weights)
        odds /= odds.sum(axis=1, keepdims=True)
        actions = (odds.cumsum(axis=1) > chance.random((GAMES, 1))).argmax(axis=1)
        observations, rewards, terminated, truncated, info = envs.step(actions)
        surprise = features[np.arange(GAMES), actions] - np.einsum("ga,gaf->gf", odds, features)
        steps.append(((rewards - info["is_success"]) * playing, surprise, playing))
        won |= info["is_success"] & playing
        playing = playing & ~(terminated | truncated)

    returns, gradient = np.zeros(GAMES), np.zeros_like(weights)
    for rewards, surprise, playing in reversed(steps):
        returns = rewards + DISCOUNT * returns
        gradient += (returns - returns[playing].mean()) * playing @ surprise / GAMES
    return float(won.mean()), gradient


def win_rate(weights: Floats) -> float:
    """On 1,024 games that training never sees."""
    return float(np.mean([play(weights, 10**9 + GAMES * batch)[0] for batch in range(16)]))


weights = np.zeros(5)
print(f"Random play wins {win_rate(weights):.1%}")
for batch in range(80):
    weights += RATE * play(weights, GAMES * batch)[1]
print(f"The trained policy wins {win_rate(weights):.1%}")
