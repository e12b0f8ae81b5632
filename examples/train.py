"""Trains a policy for matchfall/Level-v0 in a few seconds, using only NumPy. It needs the optional extra `gym`.

The policy is linear in five features of each swap, which are computed from the observation. It is trained
with the REINFORCE algorithm.
"""

import gymnasium
import numpy as np
from numpy.typing import NDArray

from matchfall.gym import PLANES, LevelVectorEnv

Floats = NDArray[np.float64]
GAMES = 64
LEARNING_RATE = 10.0
DISCOUNT = 0.8

envs = gymnasium.make_vec("matchfall/Level-v0", GAMES)
assert isinstance(envs, LevelVectorEnv)
rng = np.random.default_rng(0)
# For each action, the row and the column of its two cells.
places = np.array([[place.split(",") for place in move.split("-")] for move in envs.moves], dtype=int)
# The offsets of the next two cells in each of the four directions.
offsets = np.array([[0, 1], [0, -1], [1, 0], [-1, 0]])[:, None] * np.array([[1], [2]])


def features_of(
    observations: NDArray[np.uint8], games: NDArray[np.intp], actions: NDArray[np.intp]
) -> Floats:
    """Returns the features of each (game, action) pair.

    They are: how many goal tiles (A or B) the swap lines up, whether it matches at least 4 tiles, whether it
    matches at least 5, how many specials it moves, and how low on the board it is.
    """
    # Each cell's colour from 1 to 8, or 0. The padding makes offsets past any edge read 0.
    colours = np.pad(np.einsum("gprc,p->grc", observations[:, :8], np.arange(1, 9)), [(0, 0), (0, 2), (0, 2)])
    specials = observations[:, PLANES.index("row") : PLANES.index("bomb") + 1].sum(axis=1)
    cells = places[actions]
    game = games[:, None]
    # The colour in each of the two cells after the swap.
    new_colours = colours[game, cells[:, ::-1, 0], cells[:, ::-1, 1]]
    neighbours = cells[:, :, None, None] + offsets
    same_colour = (
        colours[game[..., None, None], neighbours[..., 0], neighbours[..., 1]] == new_colours[..., None, None]
    )
    # The cell that a tile came from no longer has that tile.
    same_colour &= (neighbours != cells[:, ::-1, None, None]).any(axis=-1)
    # For each cell, the number of matching neighbours in its row and in its column.
    line_lengths = same_colour.cumprod(axis=-1).reshape(-1, 2, 2, 4).sum(axis=-1)
    lined_up = (line_lengths * (line_lengths >= 2)).sum(axis=-1)
    moved_specials = specials[game, cells[..., 0], cells[..., 1]]
    cell_features = [
        lined_up * (new_colours <= 2) / 2,
        lined_up >= 3,
        lined_up >= 4,
        moved_specials,
        cells[..., 0] / 8,
    ]
    return np.stack(cell_features, axis=-1).sum(axis=1)


def play(weights: Floats, seed: int) -> tuple[float, Floats]:
    """Plays one game in each environment. Returns the win rate and the policy gradient."""
    observations, info = envs.reset(seed=seed)
    playing = np.ones(GAMES, bool)
    won = np.zeros(GAMES, bool)
    steps = []
    while playing.any():
        legal = info["action_mask"].nonzero()
        features = np.zeros((GAMES, len(places), len(weights)))
        probabilities = np.full((GAMES, len(places)), 1e-99)
        features[legal] = features_of(observations, *legal)
        probabilities[legal] = np.exp(features[legal] @ weights)
        probabilities /= probabilities.sum(axis=1, keepdims=True)
        actions = (probabilities.cumsum(axis=1) > rng.random((GAMES, 1))).argmax(axis=1)
        observations, rewards, terminated, truncated, info = envs.step(actions)
        # The gradient of the log-probability of the chosen action.
        log_gradient = features[np.arange(GAMES), actions] - np.einsum("ga,gaf->gf", probabilities, features)
        steps.append(((rewards - info["is_success"]) * playing, log_gradient, playing))
        won |= info["is_success"] & playing
        playing = playing & ~(terminated | truncated)

    returns = np.zeros(GAMES)
    gradient = np.zeros_like(weights)
    for rewards, log_gradient, playing in reversed(steps):
        returns = rewards + DISCOUNT * returns
        gradient += (returns - returns[playing].mean()) * playing @ log_gradient / GAMES
    return float(won.mean()), gradient


def win_rate(weights: Floats) -> float:
    """Returns the win rate on 1,024 games that are never used for training."""
    return float(np.mean([play(weights, 10**9 + GAMES * batch)[0] for batch in range(16)]))


weights = np.zeros(5)
print(f"Random play wins {win_rate(weights):.1%}")
for batch in range(80):
    weights += LEARNING_RATE * play(weights, GAMES * batch)[1]
print(f"The trained policy wins {win_rate(weights):.1%}")
