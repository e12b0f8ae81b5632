"""What a playtest found."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass
from typing import Any, SupportsIndex, overload

from _matchfall import engine

from . import _arguments as check
from ._level import Finding, Level, findings, label


@dataclass(frozen=True)
class Target:
    """The move limit for a wanted win rate."""

    wanted: float
    moves: int | None
    """The least limit that reaches it, if any up to `max_moves` does."""
    win_rate: float
    """At that limit, or else at `max_moves`."""
    between: tuple[int | None, int | None]
    """The least limit whose interval reaches the rate, and the least whose interval is wholly above it."""
    max_moves: int


@dataclass(frozen=True, init=False, eq=False, repr=False)
class Report:
    """How hard one level is for a bot. The fields are those of `matchfall level test --json`.

    Two are equal if the level, the settings and every count are, wherever the level came from and the games ran.
    """

    file: str | None
    name: str
    bot: check.Bot
    seed: int
    games: int
    wins: int
    win_rate: float
    interval: tuple[float, float]
    """That of the win rate, at 95%."""
    limit: int
    """The moves within which a game had to be won."""
    max_moves: int
    moves_played: int
    win_rate_by_limit: list[float]
    """Item n is the rate with n moves allowed."""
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
    def _of(cls, native: engine.Report, file: str | None) -> Report:
        report, fields = cls.__new__(cls), json.loads(native.json())
        fields |= {"interval": tuple(fields["interval"]), "findings": findings(fields["findings"])}
        vars(report).update(fields, file=file, _native=native)
        return report

    @property
    def _engine(self) -> engine.Report:
        """It is no field, so that a table has no column for it."""
        return vars(self)["_native"]

    @property
    def level(self) -> Level:
        """The level that was tested."""
        return Level._of(self._engine.level(), self.file)

    def target(self, rate: float) -> Target:
        """The limit on moves that gives a win rate, such as 0.4."""
        fields = json.loads(self._engine.target(check.rate(rate)))
        return Target(**fields | {"between": tuple(fields["between"])})

    def to_dict(self) -> dict[str, Any]:
        """Its fields, ready for JSON."""
        return asdict(self)

    def save(self) -> str:
        """All of the report but its `file`, as one line of text that opens in every later release."""
        return self._engine.save()

    @classmethod
    def restore(cls, saved: str) -> Report:
        """The report that `save` wrote."""
        return cls._of(engine.Report.restore(check.text(saved, "a saved report")), None)

    def __str__(self) -> str:
        return self._engine.text(self.file or "-")

    def __repr__(self) -> str:
        return (
            f"<Report {self.name or self.file or ''!r}: {self.wins:,} of {self.games:,} {self.bot} games won>"
        )

    def __eq__(self, other: object) -> bool:
        return self._engine == other._engine if isinstance(other, Report) else NotImplemented

    def __hash__(self) -> int:
        return hash((self.name, self.seed, self.games, self.wins, self.moves_played))

    def __getstate__(self) -> tuple[str, str | None]:
        return self.save(), self.file

    def __setstate__(self, state: tuple[str, str | None]) -> None:
        vars(self).update(vars(self._of(engine.Report.restore(state[0]), state[1])))


class Reports(list[Report]):
    """A list of reports, which shows as a table. `pandas.DataFrame(reports)` has a row for each."""

    def to_csv(self, path: check.Path | None = None, *, target: float | None = None) -> str:
        """What `matchfall level test --csv` prints. With a `path`, it is also written there."""
        return self._write("csv", path, target)

    def to_html(self, path: check.Path | None = None, *, target: float | None = None) -> str:
        """One offline page, with plots and heat maps. With a `path`, it is also written there."""
        return self._write("page", path, target)

    def _write(self, view: str, path: check.Path | None, target: float | None) -> str:
        reports = [(report.file or "-", report._engine) for report in self]
        text = engine.write_reports(reports, None if target is None else check.rate(target), view)
        if path is not None:
            check.save(path, text)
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
        lines = [self._write("table", None, None)]
        for index, report in enumerate(self):
            faults = [f"{finding.severity}: {finding.message}" for finding in report.findings]
            remarks = faults + [f"note: {caveat}" for caveat in report.caveats]
            lines += [f"{label(report.file, index)}: {remark}" for remark in remarks]
        return "\n".join(lines)
