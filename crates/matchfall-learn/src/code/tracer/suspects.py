"""Ranks the lines that may hold the fault. No single method is reliable, so their evidence is added up."""

from __future__ import annotations

import ast
import math
import sys
from collections import Counter, defaultdict
from types import CodeType, FrameType
from typing import Any

from .repair import Trials, spread
from .running import FILE_NAME, Case, Outcome, run
from .steps import Departure, Recording
from .syntax import FUNCTIONS, LOOPS, Syntax

MAX_COVERED_CASES = 15
MAX_COVERED_TICKS = 3000


class Evidence:
    def __init__(self, syntax: Syntax) -> None:
        self.syntax = syntax
        self._reasons: dict[int, dict[str, float]] = defaultdict(dict)

    def add(self, line: int, weight: float, reason: str) -> None:
        if weight > 0:
            self._reasons[line][reason] = max(weight, self._reasons[line].get(reason, 0))

    def scores(self) -> dict[int, float]:
        return {line: sum(reasons.values()) for line, reasons in self._reasons.items()}

    def ranked(self) -> list[dict]:
        """The lines with their strongest reasons, the likeliest first."""
        scores = self.scores()
        lines = sorted(scores, key=lambda line: (-scores[line], line))
        return [
            {"line": line, "reason": max(self._reasons[line], key=self._reasons[line].__getitem__)}
            for line in lines
        ]

    def add_departure(self, departure: Departure, recording: Recording) -> None:
        step = recording.steps[departure.step]
        weight = 1 if departure.is_sure else 0.6
        for rank, line in enumerate(departure.blamed[:4]):
            self.add(line, weight * 0.9 / (1 + rank / 2), "It leads to the first wrong step.")
        if step.line not in departure.blamed:
            self.add(
                step.line,
                weight * (0.5 if departure.blamed else 0.8),
                "The first wrong step is on this line.",
            )
        for line in {step.line, *departure.blamed[:1]}:
            for rank, node in enumerate(self.syntax.enclosing.get(line, [])[::-1]):
                role = "Its loop" if isinstance(node, LOOPS) else "Its condition"
                self.add(
                    node.lineno,
                    weight * 0.3 / (1 + rank),
                    f"{role} decides whether the first wrong step runs.",
                )
        for line in self._sources(departure.step, recording):
            self.add(line, weight * 0.35, "It sets a value that the first wrong step uses.")

    def _sources(self, index: int, recording: Recording) -> set[int]:
        """The lines that last set the variables and the items that a step uses."""
        step = recording.steps[index]
        statement = self.syntax.statements.get(step.line)
        used = getattr(statement, "test", None) or getattr(statement, "iter", None) or statement
        names = {node.id for node in ast.walk(used) if isinstance(node, ast.Name)} if used else set()
        items = {(each.container, repr(each.key)) for each in step.reads}
        lines = set()
        for earlier in recording.steps[max(index - 500, 0) : index][::-1]:
            set_names = names.intersection(earlier.assigned) if earlier.call is step.call else set()
            set_items = items.intersection((each.container, repr(each.key)) for each in earlier.writes)
            if set_names or set_items:
                lines.add(earlier.line)
                names, items = names - set_names, items - set_items
        return lines - {step.line}

    def add_coverage(self, code: CodeType, entry: str, results: list[tuple[Case, Outcome]]) -> None:
        """Adds the Ochiai score, which is high for a line that runs in failing cases and not in passing ones."""
        quick = [each for each in results if each[1].ticks < MAX_COVERED_TICKS]
        failing = spread([case for case, outcome in quick if not outcome.passes(case)], MAX_COVERED_CASES)
        passing = spread([case for case, outcome in quick if outcome.passes(case)], MAX_COVERED_CASES)
        failed, passed = (
            Counter(line for case in cases for line in _lines_run(code, entry, case))
            for cases in (failing, passing)
        )
        for line in filter(self.syntax.is_code, failed):
            score = failed[line] / math.sqrt(len(failing) * (failed[line] + passed[line]))
            is_telling = passed[line] < len(passing) / 2
            reason = (
                "It runs more often in failing cases than in passing ones."
                if is_telling
                else "It runs in the failing cases."
            )
            self.add(self.syntax.first_line(line), 0.3 * score**2, reason)

    def add_trials(self, trials: Trials) -> None:
        def weight(line: int) -> float:
            # A cache in front of a function hides many faults, and is seldom where they are.
            return 0.15 if isinstance(self.syntax.statements.get(line), FUNCTIONS) else 1

        for line, gain in trials.gains.items():
            self.add(
                line,
                weight(line) * 1.2 * max(gain, 0) ** 2,
                "A small change to this line mends many of the failing cases.",
            )
        for rank, edit in enumerate(trials.repairs):
            self.add(
                edit.line,
                weight(edit.line) * 2 / (1 + rank),
                "A small change to this line mends every small case.",
            )

    def add_shared_state(self) -> None:
        """Adds the lines that make something once, which every call then shares."""
        tree = self.syntax.tree
        classes = [node for node in tree.body if isinstance(node, ast.ClassDef)]
        for node in [*tree.body, *(node for owner in classes for node in owner.body)]:
            if isinstance(node, (ast.Assign, ast.AnnAssign)) and node.value:
                is_container = not isinstance(node.value, (ast.Constant, ast.Tuple))
                self.add(
                    node.lineno,
                    0.8 if is_container else 0.3,
                    "It runs only once, so every call shares its value.",
                )
            if isinstance(node, FUNCTIONS):
                for default in node.args.defaults:
                    is_container = isinstance(default, (ast.Dict, ast.List, ast.Call))
                    self.add(
                        default.lineno,
                        is_container,
                        "A default value is made only once, so every call shares it.",
                    )
                for decorator in node.decorator_list:
                    is_cache = "cache" in ast.unparse(decorator)
                    self.add(
                        decorator.lineno,
                        0.5 * is_cache,
                        "This cache keeps its results from one case to the next.",
                    )


def _lines_run(code: CodeType, entry: str, case: Case) -> set[int]:
    lines = set()

    def trace(frame: FrameType, _event: str, _argument: Any) -> Any:
        if frame.f_code.co_filename != FILE_NAME:
            return None
        lines.add(frame.f_lineno)
        return trace

    earlier = sys.gettrace()
    sys.settrace(trace)
    try:
        run(code, entry, case, MAX_COVERED_TICKS)
    finally:
        sys.settrace(earlier)
    return lines
