"""The entry: takes a job as JSON data, and returns the reply. `src/code/job.rs` describes both."""

from __future__ import annotations

import time
import warnings
from functools import cached_property
from types import SimpleNamespace
from typing import Any

from . import comparison, rounds, search, slowness, tables
from .edits import apply
from .narration import narrate
from .panels import Panels
from .recording import MAX_DEPTH, record
from .repair import Trials, spread, try_edits
from .running import Case, Outcome, Stopped, compile_with_ticks, run
from .steps import Departure, Recording
from .suspects import Evidence
from .syntax import Syntax
from .text import cell_value, error_text

MAX_SECONDS = 2
"""A run that needs longer than this counts as one that does not end."""
MAX_SECONDS_FOR_CASES = 0.6
MAX_TICKS_PER_CASE = 60_000
MAX_OTHER_STEPS = 4000
MAX_TICKS_OF_OTHER_RUNS = 1000


class Analysis:
    def __init__(self, job: dict) -> None:
        self.job = job
        self.entry = job["entry"]
        self.syntax = Syntax(job["source"])
        self.code = compile_with_ticks(self.syntax.text)
        self.case = Case(job["arguments"], job["expected"])
        self.outcome = run(self.code, self.entry, self.case, float("inf"), MAX_SECONDS, MAX_DEPTH)
        panels = Panels(job["arguments"], job["pieces"], self.syntax.recursive) if job["wants_steps"] else None
        may_cycle = not self.outcome.is_finished or isinstance(self.outcome.error, RecursionError)
        self.recording = record(self.syntax, self.entry, self.case, job["max_steps"], panels, may_cycle)
        self.evidence = Evidence(self.syntax)

    @cached_property
    def results(self) -> list[tuple[Case, Outcome]]:
        """What the solution does on the input, and on as many of the small cases as there is time for."""
        results = [(self.case, self.outcome)]
        deadline = time.process_time() + MAX_SECONDS_FOR_CASES
        for arguments, expected in self.job["cases"]:
            if time.process_time() > deadline:
                break
            case = Case(arguments, expected)
            results.append((case, run(self.code, self.entry, case, MAX_TICKS_PER_CASE)))
        return results

    @cached_property
    def trials(self) -> Trials:
        return try_edits(self.syntax, self.entry, self.results, self.evidence.scores())

    def _other_runs(self) -> list[Recording]:
        """Runs on other inputs, mostly right ones, which show what the code's values mean."""
        small = sorted(self.results[1:], key=lambda result: result[1].ticks)
        small = [(case, outcome) for case, outcome in small if outcome.ticks < MAX_TICKS_OF_OTHER_RUNS]
        passing = [case for case, outcome in small if outcome.passes(case)]
        failing = [case for case, outcome in small if not outcome.passes(case)]
        cases = spread(passing[len(passing) // 2 :], 4) + spread(failing, 2)
        runs = [record(self.syntax, self.entry, case, MAX_OTHER_STEPS) for case in cases]
        return [each for each in runs if each.outcome.is_finished]

    def _compare_with_truth(self) -> Departure | None:
        names: dict[str, Any] = {}
        exec(self.job["truth"], names)  # noqa: S102
        truth = SimpleNamespace(**names)
        if "rounds" in names:
            return rounds.find(self.recording, truth)
        if "moves" in names:
            return search.find(self.recording, self._other_runs(), truth)
        # An entry of a table that was cut off may still be waiting for its last write.
        if self.recording.outcome.has_answer:
            return tables.find(self.recording, self._other_runs(), truth)
        return None

    def _compare_with_repair(self) -> Departure | None:
        for edit in self.trials.repairs[:1]:
            if "\n" not in edit.text:
                repaired = record(Syntax(apply(edit, self.syntax)), self.entry, self.case, self.job["max_steps"])
                return comparison.find(self.recording, repaired)
        return None

    def departure(self) -> Departure | None:
        """The first wrong step. Its evidence is added as soon as it is known, to guide the search for a repair."""
        steps = self.recording.steps
        endless = slowness.endless(self.recording, self.syntax)
        if self.case.expected is None or self.outcome.passes(self.case) or not steps:
            return None
        if not self.outcome.is_finished and not endless:
            found = slowness.slow(self.recording, self.syntax) if self.job["is_too_slow"] else None
        else:
            found = self._compare_with_truth() or endless
        if not found and self.recording.outcome.error:
            index = max((index for index, step in enumerate(steps) if step.event == "error"), default=len(steps) - 1)
            found = Departure(index, f"Line {steps[index].line} raises {error_text(self.recording.outcome.error)}.")
        if found:
            self.evidence.add_departure(found, self.recording)
        if found and endless and found is not endless:
            found.message += " " + endless.message
        if self.outcome.is_finished and not (found and found.is_sure):
            return self._compare_with_repair() or found
        return found

    def diagnosis(self) -> dict:
        self.evidence.add_coverage(self.code, self.entry, self.results)
        self.evidence.add_trials(self.trials)
        # The edits are made on the text without its common indentation.
        original = self.job["source"].split("\n")
        repairs = []
        for edit in self.trials.repairs:
            old = original[edit.line - 1]
            margin = old[: len(old) - len(self.syntax.lines[edit.line - 1])]
            repairs.append({"line": edit.line, "old": old, "new": margin + edit.text.replace("\n", "\n" + margin)})
        return {"suspects": self.evidence.ranked()[:6], "repairs": repairs}

    def steps(self) -> list[dict]:
        steps = []
        for step in self.recording.steps:
            drawn = {panel.get("variable") for panel in step.panels}
            variables = [(name, cell_value(value)) for name, value in step.variables.items() if name not in drawn]
            fields = {"lines": step.lines, "line": step.line, "depth": step.depth, "variables": variables}
            steps.append({**narrate(step, self.syntax), **fields, "panels": step.panels})
        return steps


def _departure_json(departure: Departure, recording: Recording) -> dict:
    cell = departure.cell
    key = cell and ((0, cell.key) if cell.container.kind == "row" else cell.key)
    is_cell = isinstance(key, tuple) and len(key) == 2 and all(type(index) is int and index >= 0 for index in key)
    return {
        "step": departure.step + 1,
        "line": recording.steps[departure.step].line,
        "message": departure.message,
        "cell": (cell.name, *key) if cell and key and is_cell else None,
    }


def run_job(job: dict) -> dict:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            analysis = Analysis(job)
    except (SyntaxError, ValueError) as error:
        place = f"line {error.lineno}: " if isinstance(error, SyntaxError) else ""
        return {"problem": place + f"it is not valid Python 3: {getattr(error, 'msg', error)}"}
    recording, outcome = analysis.recording, analysis.outcome
    if not recording.steps:
        cause = error_text(outcome.error) if outcome.error else "its function never ran"
        return {"problem": f"it could not be started: {cause}"}
    try:
        departure = analysis.departure()
    except Stopped:
        departure = None
    hint = slowness.endless(recording, analysis.syntax)
    if not hint and not outcome.is_finished:
        hint = slowness.slow(recording, analysis.syntax)
    is_wrong = not outcome.passes(analysis.case)
    return {
        "steps": analysis.steps() if job["wants_steps"] else [],
        "is_complete": recording.outcome.is_finished,
        "answer": [outcome.answer] if outcome.has_answer else [],
        "error": outcome.error and error_text(outcome.error),
        "slowness": hint and hint.message,
        "departure": departure and _departure_json(departure, recording),
        **(analysis.diagnosis() if job["wants_diagnosis"] and is_wrong else {}),
    }
