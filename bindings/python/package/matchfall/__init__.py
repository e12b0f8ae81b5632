"""A fast engine, exact solver and explainer for Candy Crush grids, Zuma chains and match-three levels.

>>> import matchfall
>>> matchfall.crush([[2, 1, 3], [1, 1, 1], [4, 1, 5]]).grid
[[0, 0, 0], [2, 0, 3], [4, 0, 5]]
>>> matchfall.zuma("RRWWRRBBRR", "WB").min
2

Bad input raises `ValueError`. If Gymnasium is installed, this import registers `matchfall/Level-v0`.
"""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING

from _matchfall import engine as _engine

from ._arguments import Bot, InputWarning
from ._crush import Settled, SettledBatch, crush, crush_batch
from ._encoding import Encoding
from ._explain import Explanation, explain
from ._game import Game, Hint, Move, Status
from ._games import Games
from ._generate import Puzzle, generate
from ._level import Finding, Level, examples, rule_examples
from ._players import Players, Prediction, fit
from ._playtest import playtest
from ._report import Comparison, Report, Reports, Target
from ._rollouts import Rollouts
from ._search import Insertion, Solution, zuma
from ._tune import Tuning, Tunings, tune

__version__: str = _engine.VERSION

__all__ = [
    "Bot",
    "Comparison",
    "Encoding",
    "Explanation",
    "Finding",
    "Game",
    "Games",
    "Hint",
    "InputWarning",
    "Insertion",
    "Level",
    "Move",
    "Players",
    "Prediction",
    "Puzzle",
    "Report",
    "Reports",
    "Rollouts",
    "Settled",
    "SettledBatch",
    "Solution",
    "Status",
    "Target",
    "Tuning",
    "Tunings",
    "crush",
    "crush_batch",
    "examples",
    "explain",
    "fit",
    "generate",
    "playtest",
    "rule_examples",
    "tune",
    "zuma",
]


if TYPE_CHECKING:
    from . import gym as gym
else:

    def __getattr__(name: str) -> object:
        """Imports `matchfall.gym` on first use, because it needs the optional extra `gym`."""
        if name != "gym":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return _import_module(".gym", __name__)


def _register_environment(name: str) -> None:
    """Registers the environment with Gymnasium, if Gymnasium is installed."""
    try:
        import gymnasium
    except ImportError:
        return
    if name not in gymnasium.registry:
        # Turn off Gymnasium's wrappers, so that users can call `action_masks()` directly. The environment itself
        # checks that `reset` is called first.
        gymnasium.register(
            name,
            entry_point="matchfall.gym:LevelEnv",
            vector_entry_point="matchfall.gym:LevelVectorEnv",
            order_enforce=False,
            disable_env_checker=True,
        )


_register_environment("matchfall/Level-v0")
