"""How games look to an agent: the planes of an observation, the numbers of the actions, and the reward."""

from __future__ import annotations

import json
from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from _matchfall import engine

from . import _arguments

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from ._level import Source

GoalScale: TypeAlias = Literal["relative", "absolute"]
Reward: TypeAlias = Literal["goals", "score", "win"]

_MAX_SIDE = 16
_PICKLE_VERSION = 1


class Encoding:
    """The observations, actions and rewards that some levels share, so that one network can play them all.

    levels: one item or a list. Each is a `Level`, a dict of its keys, a file, a folder or an example's name.
    shape: the rows and columns of an observation. By default, it is the smallest that holds every level.
    goals: "relative" shows each goal as a share of its amount at the start. "absolute" shows the amount.
    reward: "goals" is the fraction of the goals that a move achieves, plus 1 if the move wins.
        "score" is the points of the move. "win" is 1 for the winning move.
    """

    _engine: engine.Encoding

    def __init__(
        self,
        levels: Source | Iterable[Source],
        *,
        shape: tuple[int, int] | None = None,
        goals: GoalScale = "relative",
        reward: Reward = "goals",
    ) -> None:
        # Levels start games, which have encodings, so that module imports this one.
        from ._level import level_label, load_some_levels

        loaded = load_some_levels(levels)
        if shape is not None:
            if not isinstance(shape, tuple | list) or len(shape) != 2:
                raise _arguments.unexpected(shape, "a shape of (rows, columns)")
            rows, columns = (_arguments.integer(side, "each side of shape", 1, _MAX_SIDE) for side in shape)
            shape = rows, columns
            for index, level in enumerate(loaded):
                if level.shape[0] > rows or level.shape[1] > columns:
                    label = level_label(level.file, index)
                    raise ValueError(
                        f"{label}: found a level of the shape {level.shape}, expected at most {shape}"
                    )
        self._engine = engine.Encoding(
            [level._engine for level in loaded],
            shape,
            _arguments.string(goals, "goals"),
            _arguments.string(reward, "a reward"),
        )

    @classmethod
    def _from_native(cls, native: engine.Encoding) -> Encoding:
        encoding = cls.__new__(cls)
        encoding._engine = native
        return encoding

    @property
    def shape(self) -> tuple[int, int]:
        """The numbers of rows and columns. A smaller board lies at the top left, and the other cells are holes."""
        return self._engine.shape()[1:]

    @cached_property
    def planes(self) -> tuple[str, ...]:
        """The name of each plane of an observation."""
        return tuple(name for name, _ in self._engine.planes())

    @cached_property
    def moves(self) -> tuple[str, ...]:
        """The move that each action stands for: action `i` is `moves[i]`."""
        return tuple(self._engine.actions())

    @property
    def high(self) -> NDArray[np.uint8]:
        """The highest value of each item of an observation. Divide by it to get values from 0 to 1."""
        import numpy as np

        highest = np.array([maximum for _, maximum in self._engine.planes()], dtype=np.uint8)
        return np.tile(highest[:, None, None], self.shape)

    @property
    def goals(self) -> GoalScale:
        return json.loads(self._engine.save())["goals"]

    @property
    def reward(self) -> Reward:
        return json.loads(self._engine.save())["reward"]

    def __repr__(self) -> str:
        sizes = f"{len(self.planes)} planes of {self.shape[0]} by {self.shape[1]}, {len(self.moves)} actions"
        return f"<Encoding: {sizes}, goals={self.goals!r}, reward={self.reward!r}>"

    def __eq__(self, other: object) -> bool:
        return self._engine == other._engine if isinstance(other, Encoding) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._engine.save())

    def __getstate__(self) -> tuple[int, str]:
        return _PICKLE_VERSION, self._engine.save()

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        if state[0] != _PICKLE_VERSION:
            raise ValueError("the encoding was pickled by a later release of matchfall")
        self._engine = engine.Encoding.restore(state[1])


def native_encoding(value: object) -> engine.Encoding | None:
    """Checks an optional argument `encoding`."""
    if value is not None and not isinstance(value, Encoding):
        raise _arguments.unexpected(value, "an Encoding, such as `env.encoding`")
    return None if value is None else value._engine
