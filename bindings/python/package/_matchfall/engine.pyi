"""The types of the compiled module, whose source is in bindings/python/src.

Structured results are returned as JSON strings. "Notes" are the parser's messages about the input, which the
package turns into warnings.
"""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias, final

import numpy as np
from numpy.typing import NDArray

# The time limit in seconds, the memory limit in bytes, and the number of threads. `None` is the default.
_Limits: TypeAlias = tuple[float | None, int | None, int | None]
# For each episode: the saved game, the seed of its series of games, its index in the series, and its step count.
_Saved: TypeAlias = list[tuple[str, int, int, int]]
_Settings: TypeAlias = tuple[str | None, int, int | None, float | None]
_Against: TypeAlias = tuple[str, Report, int, int]

__all__ = [
    "VERSION",
    "DealError",
    "Encoding",
    "Episodes",
    "Game",
    "Level",
    "Report",
    "colours",
    "crush_arrays",
    "crush_rows",
    "crush_text",
    "describe_players",
    "examples",
    "explain",
    "fit",
    "generate",
    "is_file_name",
    "mask_games",
    "observe_games",
    "planes",
    "predict",
    "profile",
    "read_problem",
    "read_rates",
    "read_text",
    "roll_out",
    "rule_examples",
    "run",
    "save_text",
    "step_games",
    "tune",
    "write_reports",
    "write_tunings",
    "zuma",
]

VERSION: str

def run(arguments: Sequence[str], own_command: Sequence[str]) -> int:
    """Runs the command line, and returns its exit code. The first argument is the program's name.

    `own_command` starts the program again in a new process.
    """

def is_file_name(text: str) -> bool:
    """Whether a string looks like a file name, and not like input."""

def read_text(path: str) -> str:
    """Reads a text file as the command line does."""

def save_text(path: str, text: str, view: str, force: bool) -> None:
    """Writes a text file atomically."""

def crush_text(text: str, min_run: int, is_list: bool) -> tuple[str, list[str]]:
    """Parses and settles a grid. Returns the result as JSON, and the notes.

    If `is_list` is true, each line is one row of a Python list, and an error names the row.
    """

def crush_rows(rows: object, min_run: int) -> tuple[list[list[int]], int, int] | None:
    """Settles a list of rows. Returns the rows, the number of rounds and the number of tiles crushed.

    Returns `None` unless the input is a rectangle of integer tiles.
    """

def crush_arrays(stack: NDArray[np.uint32], min_run: int) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """Settles a stack of grids in place. Returns the rounds and the tiles crushed for each grid."""

def zuma(board: str, hand: str | None, limits: _Limits) -> str:
    """Solves a Zuma board, and returns the solution as JSON."""

def read_problem(problem: str, inputs: list[str]) -> tuple[str, str, str, list[str]]: ...
def explain(
    problem: str, inputs: Sequence[str], algorithm: str | None, max_steps: int, view: str
) -> tuple[str, str, str, list[str]]:
    """Records a trace. Returns its title, its verdict, the rendered view and the notes.

    `view` is "page", "json" or "text".
    """

def colours() -> dict[str, str]:
    """The theme's colours as `#rrggbb`, by name."""

def examples() -> list[str]:
    """The names of the example levels."""

def rule_examples() -> list[str]:
    """The names of the example levels with rules of their own."""

def planes() -> list[tuple[str, int]]:
    """The name and the maximum value of each plane of an observation."""

def generate(settings: dict[str, Any], limits: _Limits) -> tuple[Level, list[str]]:
    """Makes a puzzle. Returns the level and a shortest solution."""

def read_rates(
    table: str, is_text: bool, is_curve: bool, levels: Sequence[tuple[str, Level]]
) -> tuple[list[tuple[float, int | None] | None], list[str]]:
    """Reads a table of rates from a path, or from its text. Returns each level's rate and attempts, and the notes."""

def profile(level: Level, games: int, seed: int, threads: int | None) -> str:
    """What the bots show about a level, as JSON."""

def fit(observations: str, games: int) -> tuple[str, str]:
    """Fits a model to a JSON list. Returns the model's file, and each level's result as JSON."""

def describe_players(file: str) -> tuple[str, str]:
    """The fields of a model's file as JSON, and its summary."""

def predict(players: str, level: Level, seed: int, threads: int | None) -> str:
    """A model's prediction for a level, as JSON."""

def tune(file: str, level: Level, target: float, settings: dict[str, Any]) -> tuple[Level, str]:
    """The tuned level, and the result as JSON."""

def write_tunings(levels: str, view: str) -> str:
    """Renders a JSON list of tuned levels. `view` is "page", "values" or "table"."""

def write_reports(
    reports: Sequence[tuple[str, Report, _Against | None]], target: float | None, view: str
) -> str:
    """Renders reports, each paired with its file name. `view` is "page", "csv" or "table"."""

class DealError(ValueError):
    """A game of a playtest could not be dealt."""

@final
class Level:
    """A validated level."""
    @staticmethod
    def read(text: str, rules: str | None) -> tuple[Level, list[str]]:
        """Parses a level file's text. Returns the level and the notes."""
    @staticmethod
    def of_keys(json: str, rules: str | None) -> Level:
        """Builds a level from a JSON object with the keys of a level file."""
    @staticmethod
    def load(path: str, rules: str | None) -> tuple[Level, list[str]]:
        """Loads a file or an example. Returns the level and the notes."""
    @staticmethod
    def load_folder(path: str) -> list[tuple[str, Level]]:
        """Loads each level in a folder, paired with its file name."""
    def signs(self) -> str:
        """Every sign that the level's rules allow, as JSON."""
    def name(self) -> str: ...
    def shape(self) -> tuple[int, int]: ...
    def moves(self) -> int | None: ...
    def summary(self) -> str: ...
    def toml(self) -> str: ...
    def json(self) -> str: ...
    def lint(self) -> str:
        """The findings as JSON."""
    def start(self, seed: int, encoding: Encoding | None) -> Game: ...

@final
class Game:
    """A game in progress. A `step` is a move such as "2,0-3,0"."""
    @staticmethod
    def restore(saved: str, encoding: Encoding | None, initial_amounts: Sequence[int]) -> Game: ...
    def encoding(self) -> Encoding: ...
    def initial_amounts(self) -> list[int]:
        """The amount of each goal from which relative goals and rewards count."""
    def observation(self) -> NDArray[np.uint8]: ...
    def mask(self) -> NDArray[np.int8]: ...
    def step(self, action: object) -> float: ...
    def save(self) -> str: ...
    def copy(self) -> Game: ...
    def with_seed(self, seed: int) -> Game: ...
    def play(self, step: str) -> None: ...
    def play_with_events(self, step: str) -> str:
        """Makes a move, and returns its events as JSON."""
    def legal(self) -> list[str]: ...
    def status(self) -> str: ...
    def score(self) -> int: ...
    def seed(self) -> int: ...
    def moves_made(self) -> int: ...
    def moves_left(self) -> int | None: ...
    def json(self) -> str: ...
    def text(self, is_coloured: bool) -> str: ...
    def bot_move(self, bot: str | None, skill: float | None) -> str | None: ...
    def hint(self, limits: _Limits) -> tuple[str, str] | None:
        """A good move and a sentence about it, or `None` if the game is over."""
    def solve(self, limits: _Limits) -> str:
        """The shortest win as JSON."""

@final
class Report:
    """The results of a playtest of one level."""
    @staticmethod
    def play(
        level: Level,
        settings: _Settings,
        games: tuple[int, int],
        threads: int | None,
        watch: Callable[[int], object] | None,
    ) -> Report:
        """Plays the games whose numbers are in the half-open range `games`.

        `settings` is the bot, the seed, `max_moves` and the skill. `watch` gets the number of finished games.
        """
    @staticmethod
    def play_with_agent(
        level: Level,
        settings: _Settings,
        games: int,
        encoding: Encoding,
        function: Callable[[NDArray[np.uint8], NDArray[np.int8], int], NDArray[np.int64]],
    ) -> tuple[Report, list[bool]]:
        """Lets a function play, which also gets the number of finished games. Returns whether each was won too."""
    @staticmethod
    def compare(
        levels: tuple[Level, Level],
        settings: _Settings,
        games: int,
        threads: int | None,
        watch: Callable[[int], object] | None,
    ) -> tuple[Report, Report, int, int]:
        """Plays a new and an old level. Returns their reports, and the seeds that only each one won."""
    @staticmethod
    def restore(saved: str) -> Report: ...
    def save(self) -> str: ...
    def merged(self, other: Report) -> Report:
        """Combines the reports of two ranges of games from the same playtest."""
    def level(self) -> Level: ...
    def target(self, wanted: float) -> str:
        """The move limit that gives the win rate `wanted`, as JSON."""
    def json(self, against: _Against | None) -> str: ...
    def text(self, file: str, against: _Against | None) -> str: ...

@final
class Encoding:
    """The planes, actions and reward of some levels."""
    def __new__(
        cls, levels: Sequence[Level], shape: tuple[int, int] | None, goals: str, reward: str
    ) -> Encoding: ...
    @staticmethod
    def restore(json: str) -> Encoding: ...
    def save(self) -> str: ...
    def shape(self) -> tuple[int, int, int]: ...
    def planes(self) -> list[tuple[str, int]]: ...
    def actions(self) -> list[str]:
        """The move of each action."""

def observe_games(games: Sequence[Game]) -> NDArray[np.uint8]: ...
def mask_games(games: Sequence[Game]) -> NDArray[np.int8]: ...
def step_games(games: Sequence[Game], actions: NDArray[np.int64]) -> NDArray[np.float64]: ...
def roll_out(
    games: Sequence[Game], settings: tuple[str | None, float | None, int, int, int | None, int | None]
) -> tuple[NDArray[np.float64], NDArray[np.bool_], NDArray[np.int64]]:
    """Returns each rollout's reward, win and moves. `settings` is the bot, skill, seed, count, moves and threads."""

@final
class Episodes:
    """The state of one or many Gymnasium environments. It is empty until the first reset."""
    def __new__(
        cls,
        levels: Sequence[Level],
        labels: Sequence[str] | None,
        encoding: Encoding,
        settings: tuple[int, int | None, str, int],
    ) -> Episodes:
        """`settings` is `max_steps`, `max_episode_steps`, the autoreset mode and the threads."""
    def __len__(self) -> int: ...
    def reset(self, seeds: Sequence[int | None], chosen: Sequence[bool] | None) -> None:
        """Starts one episode per chosen seed. An episode with no seed starts the next game of its series."""
    def level(self, index: int) -> int: ...
    def first_ended(self) -> int | None: ...
    def game(self, index: int) -> Game: ...
    def save(self) -> _Saved: ...
    def restore(self, saved: _Saved) -> None: ...
    def masks(self) -> NDArray[np.int8]:
        """One row per episode, with 1 for each legal action."""
    def see_one(self, is_illegal: bool) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        """The observation and the info of the first episode, without a step."""
    def step_one(self, action: object) -> tuple[NDArray[np.uint8], float, bool, bool, dict[str, Any]]:
        """Steps the first episode, and returns what `Env.step` returns."""
    def step_all(
        self, actions: NDArray[np.int64] | None
    ) -> tuple[NDArray[np.uint8], NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], dict[str, Any]]:
        """Steps every episode, and returns what `VectorEnv.step` returns. With no actions, it only observes.

        An episode that has ended ignores its action and starts its next game.
        """
