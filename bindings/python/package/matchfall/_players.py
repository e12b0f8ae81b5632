"""Fits the bots to the win rates of a game's real players."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from _matchfall import engine

from . import _arguments
from ._level import Source, as_level, load_levels
from ._progress import progress_reporter
from ._rates import Table, rate_levels


@dataclass(frozen=True)
class Prediction:
    """What a fitted model says of one level, returned by `Players.predict`."""

    win_rate: float
    interval: tuple[float, float]
    """The players' rate is inside this interval in about 95% of levels like those that the model was fitted on."""
    is_extrapolated: bool
    """Whether no fitted level was as hard or as easy for the bots. The interval may then be too narrow."""
    win_rate_by_limit: list[float] = field(repr=False)
    """Item n is the win rate with a limit of n moves."""


class Players:
    """A model of a game's players, from `fit` or `Players.load`. `str(players)` gives the text of its file."""

    def __init__(self, text: str) -> None:
        fields, self._summary = engine.describe_players(_arguments.string(text, "a model's file"))
        self._text = text
        self.error: dict[str, float] = json.loads(fields)["error"]
        """The mean error on unseen levels of the `model`, of the raw `greedy` bot, and of a `constant`."""
        self.results: list[dict[str, Any]] = []
        """After `fit`: each level's `file`, `win_rate`, `predicted` rate and `greedy` rate. A file has none."""

    @classmethod
    def load(cls, path: _arguments.Path) -> Players:
        """Reads the file that `save` or `matchfall level fit --save` wrote."""
        name = _arguments.existing_path(_arguments.path(path))
        with _arguments.error_prefix(name):
            return cls(engine.read_text(name))

    def save(self, path: _arguments.Path, *, force: bool = False) -> None:
        """Writes the model's file. Another kind of file raises `FileExistsError`, unless `force` is true."""
        _arguments.save(path, self._text, "players", force)

    def predict(self, level: Source, *, seed: int = 0, threads: int | None = None) -> Prediction:
        """Lets the bots play a level, and returns the players' predicted win rate."""
        native = as_level(level)._engine
        fields = json.loads(
            engine.predict(self._text, native, _arguments.seed(seed), _arguments.threads(threads))
        )
        return Prediction(**{"is_extrapolated": False} | fields | {"interval": tuple(fields["interval"])})

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return self._summary

    def __getstate__(self) -> tuple[str, list[dict[str, Any]]]:
        return self._text, self.results

    def __setstate__(self, state: tuple[str, list[dict[str, Any]]]) -> None:
        vars(self).update(vars(Players(state[0])), results=state[1])


def fit(
    rates: Table,
    levels: Source | Iterable[Source],
    *,
    games: int = 400,
    seed: int = 0,
    threads: int | None = None,
    progress: bool | Callable[[int, int], object] | None = None,
) -> Players:
    """Fits a model that predicts the players' win rates from the bots' results, as `matchfall level fit` does.

    rates: the path of a table, a data frame with the same columns, a dict from each level's name or number to its
        rate, or a list with one rate for each level.
    levels: as in `playtest`. At least 10 of them must have a rate.
    progress: as in `playtest`, but it counts levels.
    """
    games = _arguments.integer(games, "games", 1, 1_000_000)
    seed, threads = _arguments.seed(seed), _arguments.threads(threads)
    rated = rate_levels(rates, list(load_levels(levels)), is_curve=False)
    observations = []
    with progress_reporter(progress, len(rated), "levels") as report_progress:
        for level, label, win_rate, attempts in rated:
            with _arguments.error_prefix(label):
                profile = json.loads(engine.profile(level._engine, games, seed, threads))
            observations.append(
                {"file": label, "win_rate": win_rate, "attempts": attempts, "profile": profile}
            )
            report_progress(len(observations))
    text, results = engine.fit(json.dumps(observations), games)
    players = Players(text)
    players.results = json.loads(results)
    return players
