"""A level being played."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias, cast

from _matchfall import engine

from . import _arguments as check
from ._search import Solution, solution

Move: TypeAlias = str | Sequence[Sequence[int]]
Status: TypeAlias = Literal["playing", "won", "lost"]


@dataclass(frozen=True)
class Hint:
    """A good move."""

    move: str
    text: str
    """A sentence that says how good it is known to be."""


class Game:
    """A level being played, which `Level.start` gives. `print` draws it.

    A move is a string such as "2,0-3,0", or two places such as `((2, 0), (3, 0))`. Rows and columns count from 0 at
    the top left.
    """

    __slots__ = ("_engine",)
    _engine: engine.Game

    def __init__(self) -> None:
        raise TypeError("a game comes from `level.start(seed)` or `Game.restore(text)`")

    @classmethod
    def _of(cls, native: engine.Game) -> Game:
        game = cls.__new__(cls)
        game._engine = native
        return game

    def play(self, move: Move | Hint) -> None:
        """Makes a move, with all that follows from it. An illegal one raises `ValueError`, and changes nothing."""
        self._engine.play(_written(move))

    def play_with_events(self, move: Move | Hint) -> list[dict[str, Any]]:
        """Makes a move, and tells what happened, for a view to animate."""
        return json.loads(self._engine.play_with_events(_written(move)))

    def copy(self) -> Game:
        """A game that goes on by itself from here, with the same tiles to come."""
        return self._of(self._engine.copy())

    def with_seed(self, seed: int) -> Game:
        """A copy with another future. An agent that looks ahead on it learns nothing that a player could not see."""
        return self._of(self._engine.with_seed(check.seed(seed)))

    @property
    def legal(self) -> list[str]:
        """The legal moves, row by row. There are none once the game is over."""
        return self._engine.legal()

    @property
    def status(self) -> Status:
        return cast(Status, self._engine.status())

    @property
    def score(self) -> int:
        return self._engine.score()

    @property
    def seed(self) -> int:
        return self._engine.seed()

    @property
    def moves_made(self) -> int:
        return self._engine.moves_made()

    @property
    def moves_left(self) -> int | None:
        """It is `None` if the level has no limit."""
        return self._engine.moves_left()

    @property
    def board(self) -> list[str]:
        """The rows, in the level file's signs. `state` has the other layers."""
        return self.state["board"]

    @property
    def goals(self) -> dict[str, Any]:
        """What is left of each."""
        return self.state["goals"]

    @property
    def state(self) -> dict[str, Any]:
        """All that a player sees, as `matchfall level play --json` prints it."""
        return json.loads(self._engine.json())

    def bot_move(self, bot: check.Bot = "greedy") -> str | None:
        """The move of a bot, which does not see the tiles to come. It is `None` once the game is over."""
        return self._engine.bot_move(check.text(bot, "a bot"))

    def hint(
        self, *, time_limit: float | None = 0.1, memory_limit: float | None = None, threads: int | None = None
    ) -> Hint | None:
        """A good move, found with the tiles that this seed will bring. It is `None` once the game is over."""
        hint = self._engine.copy().hint(check.limits(time_limit, memory_limit, threads))
        return Hint(*hint) if hint else None

    def solve(
        self,
        *,
        time_limit: float | None = None,
        memory_limit: float | None = None,
        threads: int | None = None,
    ) -> Solution[str]:
        """The fewest moves that win from here, with the tiles that this seed will bring. The limits are `zuma`'s."""
        # On a copy, so that another thread may play on meanwhile.
        return solution(self._engine.copy().solve(check.limits(time_limit, memory_limit, threads)), str)

    def save(self) -> str:
        """All of the game as one line of text, which needs no level file and opens in every later release."""
        return self._engine.save()

    @classmethod
    def restore(cls, saved: str) -> Game:
        """The game that `save` wrote."""
        return cls._of(engine.Game.restore(check.text(saved, "a saved game")))

    def __str__(self) -> str:
        return self._engine.text(False)

    def __repr__(self) -> str:
        return f"<Game: {self.status}, seed={self.seed}, moves_made={self.moves_made}, score={self.score}>"

    def __eq__(self, other: object) -> bool:
        return self._engine == other._engine if isinstance(other, Game) else NotImplemented

    def __copy__(self) -> Game:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()

    def __getstate__(self) -> str:
        return self.save()

    def __setstate__(self, saved: str) -> None:
        self._engine = engine.Game.restore(saved)


def _written(move: Move | Hint) -> str:
    if isinstance(move, str):
        return move
    if isinstance(move, Hint):
        return move.move
    try:
        (row, column), (to_row, to_column) = move
    except (TypeError, ValueError):
        raise check.unexpected(move, 'a move such as "2,0-3,0" or ((2, 0), (3, 0))') from None
    return f"{row},{column}-{to_row},{to_column}"
