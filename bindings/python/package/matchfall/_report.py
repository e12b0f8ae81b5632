"""The results of a playtest."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass
from typing import Any, SupportsIndex, TypeAlias, overload

from _matchfall import engine

from . import _arguments
from ._level import Finding, Level, level_label, parse_findings

# The older level's file and report, and the seeds that only the new level and only the old level won.
Against: TypeAlias = tuple[str, engine.Report, int, int]


@dataclass(frozen=True)
class Comparison:
    """How a level differs from an older version that was played on the same seeds."""

    file: str
    wins: int
    win_rate: float
    """The win rate of the older version."""
    gained: int
    """The number of seeds that only the new version won."""
    lost: int
    change: float
    """The new win rate minus the old one."""
    interval: tuple[float, float]
    beyond_noise: bool
    """Whether the 95% interval of the change excludes 0."""


@dataclass(frozen=True)
class Target:
    """The move limit that gives a chosen win rate, returned by `Report.target`."""

    wanted: float
    """The win rate that was asked for."""
    moves: int | None
    """The lowest move limit that reaches that rate, or `None` if no limit up to `max_moves` does."""
    win_rate: float
    """The win rate at the limit `moves`, or at `max_moves` if `moves` is `None`."""
    between: tuple[int | None, int | None]
    """The lowest limit whose confidence interval reaches the rate, and the lowest whose interval is all above it."""
    max_moves: int


@dataclass(frozen=True, init=False, eq=False, repr=False)
class Report:
    """How hard one level is for a bot. The fields are the same as in `matchfall level test --json`.

    Two reports are equal if their level, settings and counts are equal. It does not matter which file the
    level came from, or where the games ran.
    """

    file: str | None
    name: str
    bot: _arguments.Bot
    seed: int
    games: int
    wins: int
    win_rate: float
    interval: tuple[float, float]
    """The 95% confidence interval of the win rate."""
    limit: int
    """The number of moves within which a game had to be won."""
    max_moves: int
    moves_played: int
    win_rate_by_limit: list[float]
    """Item n is the win rate with a limit of n moves. It is empty if a function played."""
    scores: dict[str, int]
    winning_scores: dict[str, int] | None
    failed_goals: list[dict[str, Any]]
    losses: dict[str, int]
    shuffles: int
    shuffled_games: int
    leftovers: dict[str, list[list[int]]]
    lost_game: dict[str, Any] | None
    findings: list[Finding]
    caveats: list[str]

    def __init__(self) -> None:
        raise TypeError("a report comes from `playtest` or `Report.restore(text)`")

    @classmethod
    def _from_native(cls, native: engine.Report, file: str | None, against: Against | None = None) -> Report:
        report = cls.__new__(cls)
        fields = json.loads(native.json(against))
        fields |= {"interval": tuple(fields["interval"]), "findings": parse_findings(fields["findings"])}
        vars(report).update(fields, file=file, _native=native, _against=against)
        return report

    @property
    def _engine(self) -> engine.Report:
        """The engine's report. It is not a dataclass field, so that a data frame gets no column for it."""
        return vars(self)["_native"]

    @property
    def level(self) -> Level:
        """The level that was tested."""
        return Level._from_native(self._engine.level(), self.file)

    @property
    def stars(self) -> list[dict[str, Any]]:
        """For each star of the level, its score and the wins that earned it."""
        return vars(self).get("stars", [])

    @property
    def skill(self) -> float | None:
        """The skill of the bot "casual", or `None` for another bot."""
        return vars(self).get("skill")

    @property
    def against(self) -> Comparison | None:
        """The comparison with an older version, if `playtest` was given one."""
        fields = vars(self).get("against")
        return fields and Comparison(**fields | {"interval": tuple(fields["interval"])})

    def target(self, rate: float) -> Target:
        """Finds the move limit that gives a win rate, such as 0.4."""
        fields = json.loads(self._engine.target(self._checked_target(rate)))
        return Target(**fields | {"between": tuple(fields["between"])})

    def _checked_target(self, rate: float) -> float:
        if self.bot == "agent":
            raise ValueError(
                "a function sees the moves left, so its report has no win rate for another limit"
            )
        return _arguments.rate(rate)

    def to_dict(self) -> dict[str, Any]:
        """Returns the fields as a dict that can be written as JSON."""
        return asdict(self) | {name: vars(self)[name] for name in ("skill", "against") if name in vars(self)}

    def save(self) -> str:
        """Returns the report, without `file` or `against`, as one line of text that every later release can read."""
        return self._engine.save()

    @classmethod
    def restore(cls, saved: str) -> Report:
        """Recreates a report from the text that `save` returned."""
        return cls._from_native(engine.Report.restore(_arguments.string(saved, "a saved report")), None)

    def __str__(self) -> str:
        return self._engine.text(self.file or "-", vars(self)["_against"])

    def __repr__(self) -> str:
        return (
            f"<Report {self.name or self.file or ''!r}: {self.wins:,} of {self.games:,} {self.bot} games won>"
        )

    def __eq__(self, other: object) -> bool:
        return self._engine == other._engine if isinstance(other, Report) else NotImplemented

    def __hash__(self) -> int:
        return hash((self.name, self.seed, self.games, self.wins, self.moves_played))

    def __getstate__(self) -> tuple[Any, ...]:
        if self.against is None:
            return self.save(), self.file
        file, old, gained, lost = vars(self)["_against"]
        return self.save(), self.file, file, old.save(), gained, lost

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        saved, file, *old = state
        against = (old[0], engine.Report.restore(old[1]), old[2], old[3]) if old else None
        vars(self).update(vars(self._from_native(engine.Report.restore(saved), file, against)))


class Reports(list[Report]):
    """A list of reports that prints as a table. `pandas.DataFrame(reports)` has one row per report."""

    def to_csv(
        self, path: _arguments.Path | None = None, *, target: float | None = None, force: bool = False
    ) -> str:
        """Returns the CSV that `matchfall level test --csv` prints, and writes it to `path` if that is given.

        An existing file that is read-only or is not such a CSV raises `FileExistsError`, unless `force` is true.
        """
        return self._render("csv", path, target, force)

    def to_html(
        self, path: _arguments.Path | None = None, *, target: float | None = None, force: bool = False
    ) -> str:
        """Returns an offline HTML page with plots and heat maps, and writes it to `path` if that is given.

        An existing file that is read-only or is not a web page raises `FileExistsError`, unless `force` is true.
        """
        return self._render("page", path, target, force)

    def _render(self, view: str, path: _arguments.Path | None, target: float | None, force: bool) -> str:
        reports = [(report.file or "-", report._engine, vars(report)["_against"]) for report in self]
        for report in self:
            target = None if target is None else report._checked_target(target)
        text = engine.write_reports(reports, None if target is None else _arguments.rate(target), view)
        if path is not None:
            _arguments.save(path, text, view, force)
        return text

    @overload
    def __getitem__(self, index: SupportsIndex) -> Report: ...
    @overload
    def __getitem__(self, index: slice) -> Reports: ...
    def __getitem__(self, index: SupportsIndex | slice) -> Report | Reports:
        return Reports(super().__getitem__(index)) if isinstance(index, slice) else super().__getitem__(index)

    def __add__(self, other: list[Report]) -> Reports:  # type: ignore[override]
        return Reports(super().__add__(other))

    def copy(self) -> Reports:
        return Reports(self)

    def __repr__(self) -> str:
        if not self:
            return "Reports([])"
        lines = [self._render("table", None, None, False)]
        for index, report in enumerate(self):
            problems = [f"{finding.severity}: {finding.message}" for finding in report.findings]
            messages = problems + [f"note: {caveat}" for caveat in report.caveats]
            lines += [f"{level_label(report.file, index)}: {message}" for message in messages]
        return "\n".join(lines)
