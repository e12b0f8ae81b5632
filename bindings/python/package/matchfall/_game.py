"""A game: one level being played with one seed."""

from __future__ import annotations

import json
from collections.abc import Sequence, Sized
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, SupportsIndex, TypeAlias, cast

from _matchfall import engine

from . import _arguments
from ._encoding import Encoding, native_encoding
from ._rollouts import Rollouts, roll_out
from ._search import Solution, parse_solution

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Move: TypeAlias = str | Sequence[Sequence[int]] | Sequence[int]
Status: TypeAlias = Literal["playing", "won", "lost"]


@dataclass(frozen=True)
class Hint:
    """A suggested move, returned by `Game.hint`."""

    move: str
    text: str
    """A sentence that says what is known about the move."""


class Game:
    """A level being played. `Level.start` creates a game, and `print` draws it.

    A move is a string such as "2,0-3,0", or two (row, column) pairs such as `((2, 0), (3, 0))`. A tap is "2,0" or
    `(2, 0)`. Rows and columns count from 0 at the top left.
    """

    __slots__ = ("_engine",)
    _engine: engine.Game

    def __init__(self) -> None:
        raise TypeError("a game comes from `level.start(seed)` or `Game.restore(text)`")

    @classmethod
    def _from_native(cls, native: engine.Game) -> Game:
        game = cls.__new__(cls)
        game._engine = native
        return game

    def play(self, move: Move | Hint) -> None:
        """Makes a move and runs its whole cascade. An illegal move raises `ValueError` and changes nothing."""
        self._engine.play(_move_text(move))

    def play_with_events(self, move: Move | Hint) -> list[dict[str, Any]]:
        """Makes a move like `play`, and returns the events that it caused, for example to animate them."""
        return json.loads(self._engine.play_with_events(_move_text(move)))

    def copy(self) -> Game:
        """Returns an independent copy. The same moves bring the same new tiles in both games."""
        return self._from_native(self._engine.copy())

    def with_seed(self, seed: int) -> Game:
        """Returns a copy with the same board but different future tiles.

        An agent can look ahead on such a copy without learning which tiles the real game will bring.
        """
        return self._from_native(self._engine.with_seed(_arguments.seed(seed)))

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
        """The number of moves left, or `None` if the level has no move limit."""
        return self._engine.moves_left()

    @property
    def board(self) -> list[str]:
        """One string per row, with the signs of a level file. `state` has the other layers."""
        return self.state["board"]

    @property
    def goals(self) -> dict[str, Any]:
        """What remains to be done for each goal."""
        return self.state["goals"]

    @property
    def state(self) -> dict[str, Any]:
        """Everything that a player can see, as `matchfall level play --json` prints it."""
        return json.loads(self._engine.json())

    @property
    def encoding(self) -> Encoding:
        """What the game's observations, actions and rewards are. A game from an environment has that one's."""
        return Encoding._from_native(self._engine.encoding())

    def observation(self) -> NDArray[np.uint8]:
        """Returns what an environment would show, as an array of the shape (planes, rows, columns)."""
        _arguments.require_numpy()
        return self._engine.observation()

    def action_mask(self) -> NDArray[np.bool_]:
        """Returns `True` for each legal action."""
        _arguments.require_numpy()
        return self._engine.mask().view(bool)

    def step(self, action: SupportsIndex) -> float:
        """Takes an action, and returns its reward. As in an environment, an illegal one changes nothing and earns 0."""
        return self._engine.step(action)

    def rollouts(
        self,
        count: int = 1,
        *,
        seed: int,
        bot: _arguments.Bot | None = None,
        skill: float | None = None,
        max_moves: int | None = None,
        threads: int | None = 1,
    ) -> Rollouts:
        """Lets a bot play on from here `count` times. The game does not change.

        seed: it decides the new tiles and the bot's choices, so the rollouts learn nothing of this game's future.
        bot: by default "random". A `skill` from 0 to 1 chooses the bot "casual".
        max_moves: the most moves of a rollout. By default it plays to the end, or 200 moves if there is no limit.
        threads: `None` is one per core. It changes only the running time.
        """
        return roll_out(
            [self._engine],
            is_batch=False,
            count=count,
            seed=seed,
            bot=bot,
            skill=skill,
            max_moves=max_moves,
            threads=threads,
        )

    def bot_move(self, bot: _arguments.Bot | None = None, *, skill: float | None = None) -> str | None:
        """Returns the move that a bot would make, or `None` if the game is over. Bots cannot see future tiles.

        The default bot is "greedy". A `skill` from 0 to 1 chooses the bot "casual".
        """
        return self._engine.bot_move(*_arguments.player(bot, skill))

    def hint(
        self, *, time_limit: float | None = 0.1, memory_limit: float | None = None, threads: int | None = None
    ) -> Hint | None:
        """Returns a good move, or `None` if the game is over.

        The search knows the tiles that this seed will bring. The limits are the same as for `zuma`.
        """
        hint = self._engine.copy().hint(_arguments.search_limits(time_limit, memory_limit, threads))
        return Hint(*hint) if hint else None

    def solve(
        self,
        *,
        time_limit: float | None = None,
        memory_limit: float | None = None,
        threads: int | None = None,
    ) -> Solution[str]:
        """Finds the fewest moves that win from this position.

        The search knows the tiles that this seed will bring. The limits are the same as for `zuma`.
        """
        # Search on a copy, so that another thread can keep playing this game.
        return parse_solution(
            self._engine.copy().solve(_arguments.search_limits(time_limit, memory_limit, threads)), str
        )

    def save(self) -> str:
        """Returns the game as one line of text. The text includes the level, and every later release can read
        it.
        """
        return self._engine.save()

    @classmethod
    def restore(cls, saved: str, *, encoding: Encoding | None = None) -> Game:
        """Recreates a game from the text that `save` returned.

        That text has no encoding, and the restored game's relative goals and rewards count from this position. A pickle
        keeps both.
        """
        saved = _arguments.string(saved, "a saved game")
        return cls._from_native(engine.Game.restore(saved, native_encoding(encoding), []))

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

    def __getstate__(self) -> tuple[str, Encoding, list[int]]:
        return self.save(), self.encoding, self._engine.initial_amounts()

    def __setstate__(self, state: str | tuple[str, Encoding, list[int]]) -> None:
        # A pickle of version 1 is only the saved game.
        saved, encoding, initial_amounts = (state, None, []) if isinstance(state, str) else state
        self._engine = engine.Game.restore(saved, native_encoding(encoding), initial_amounts)


def _move_text(move: Move | Hint) -> str:
    if isinstance(move, str):
        return move
    if isinstance(move, Hint):
        return move.move
    try:
        first, second = move
        if (
            isinstance(first, SupportsIndex)
            and isinstance(second, SupportsIndex)
            and not isinstance(first, Sized)
        ):
            return f"{first},{second}"
        (row, column), (to_row, to_column) = cast("Sequence[Sequence[int]]", move)
    except (TypeError, ValueError):
        raise _arguments.unexpected(
            move, 'a move such as "2,0-3,0" or ((2, 0), (3, 0)), or a tap such as (2, 0)'
        ) from None
    return f"{row},{column}-{to_row},{to_column}"
