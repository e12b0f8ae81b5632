"""Trains MaskablePPO on a list of levels, and compares its policy with the bots on the same seeds.

It needs `pip install ".[sb3]"`. Usage: python examples/train_ppo.py [STEPS]
"""

import sys
from typing import Any

import torch
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from stable_baselines3.common.type_aliases import Schedule
from torch import nn

import matchfall
from matchfall.sb3 import LevelVecEnv, as_bot

TRAINING_LEVELS = ["first-steps", "harvest", "two-ponds", "fireworks"]
UNSEEN_LEVELS = ["cherry-drop", "hourglass"]
CHANNELS = 32
COLOURS = 8

# The rows down and the columns to the right of the cells that a tile is compared with.
NEIGHBOURS = [(0, 1), (0, 2), (1, -2), (1, -1), (1, 0), (1, 1), (1, 2), (2, -1), (2, 0), (2, 1)]


class BoardNetwork(nn.Module):
    """Scores each swap from the cells around it, so what it learns in one place holds everywhere."""

    def __init__(self, shape: tuple[int, ...]) -> None:
        super().__init__()
        self.shape = shape
        self.latent_dim_vf = CHANNELS
        self.latent_dim_pi = shape[1] * (shape[2] - 1) + (shape[1] - 1) * shape[2]
        self.body = nn.Sequential(
            nn.Conv2d(shape[0] - COLOURS + len(NEIGHBOURS) + 1, CHANNELS, 3, padding=1),
            nn.ReLU(),
            nn.Conv2d(CHANNELS, CHANNELS, 3, padding=1),
            nn.ReLU(),
        )
        self.sideways = nn.Conv2d(CHANNELS, 1, (1, 2))
        self.downward = nn.Conv2d(CHANNELS, 1, (2, 1))

    def forward(self, features: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        planes = features.reshape(-1, *self.shape)
        colours, (rows, columns) = planes[:, :COLOURS], self.shape[1:]
        # A colour matters only by where it repeats, and by whether a goal needs it.
        padded = nn.functional.pad(colours, (2, 2, 0, 2))
        others = [
            padded[..., down : down + rows, 2 + right : 2 + right + columns] for down, right in NEIGHBOURS
        ]
        first_goal = matchfall.gym.PLANES.index("goal_A")
        others.append(planes[:, first_goal : first_goal + COLOURS].sign())
        repeats = [(colours * other).sum(1, keepdim=True) for other in others]
        cells = self.body(torch.cat([*repeats, planes[:, COLOURS:]], 1))
        logits = torch.cat([self.sideways(cells).flatten(1), self.downward(cells).flatten(1)], 1)
        return logits, cells.mean((2, 3))

    def forward_actor(self, features: torch.Tensor) -> torch.Tensor:
        return self(features)[0]

    def forward_critic(self, features: torch.Tensor) -> torch.Tensor:
        return self(features)[1]


class BoardPolicy(MaskableActorCriticPolicy):
    def _build(self, lr_schedule: Schedule) -> None:
        shape: Any = self.observation_space.shape
        network: Any = BoardNetwork(shape)
        self.mlp_extractor = network
        self.action_net = nn.Identity()
        self.value_net = nn.Linear(CHANNELS, 1)
        self.optimizer = torch.optim.Adam(self.parameters(), lr=lr_schedule(1))


def main() -> None:
    steps = int(sys.argv[1]) if len(sys.argv) > 1 else 300_000
    env = LevelVecEnv(128, TRAINING_LEVELS, shape=(9, 9))
    model = MaskablePPO(
        BoardPolicy, env, n_steps=16, batch_size=256, n_epochs=2, learning_rate=2e-3, gamma=0.5, seed=0
    )
    model.learn(steps)

    # The environments used the seeds from 0 up, so the playtest takes another.
    levels, seed = TRAINING_LEVELS + UNSEEN_LEVELS, 1000
    results = {
        "random": matchfall.playtest(levels, bot="random", seed=seed),
        "PPO": matchfall.playtest(levels, bot=as_bot(model, env.encoding), seed=seed),
        "greedy": matchfall.playtest(levels, bot="greedy", seed=seed),
        "search": matchfall.playtest(levels, bot="search", seed=seed),
    }
    print(" " * 8 + "".join(f"{level:>13}" for level in levels))
    for name, reports in results.items():
        print(f"{name:8}" + "".join(f"{report.win_rate:13.1%}" for report in reports))


if __name__ == "__main__":
    main()
