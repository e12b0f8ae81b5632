"""Tries small edits on small cases. An edit that mends many cases points at the faulty line, even if it is no repair."""

from __future__ import annotations

import time
from dataclasses import dataclass, field
from types import CodeType

from .edits import Edit, apply, edits
from .running import Case, Outcome, compile_with_ticks, run
from .syntax import Syntax

MAX_SECONDS = 2.0
MAX_REPAIRS = 4
SAMPLE_SIZE = 12
"""An edit is scored on this many failing cases, and as many passing ones."""


@dataclass
class Trials:
    repairs: list[Edit] = field(default_factory=list)
    """The edits that pass every small case, the likeliest first."""
    gains: dict[int, float] = field(default_factory=dict)
    """For each line, the best share of failing cases that an edit mends, less the share of passing ones it breaks."""


def spread(items: list, most: int) -> list:
    """At most `most` items, evenly spaced, and ending with the last."""
    return items[::-1][:: -(-len(items) // most)][::-1] if items else []


def try_edits(
    syntax: Syntax, entry: str, results: list[tuple[Case, Outcome]], priority: dict[int, float], functions: set[str]
) -> Trials:
    """`results` has what the solution does on each case, starting with a case that it fails."""
    failing = [each for each in results if not each[1].passes(each[0])]
    passing = [each for each in results if each[1].passes(each[0])]
    # The quickest failing cases reject most edits at the least cost.
    screen = sorted(failing, key=lambda each: each[1].ticks)[:2] + failing[:1]
    samples = spread(failing, SAMPLE_SIZE), spread(passing, SAMPLE_SIZE)
    trials = Trials()
    deadline = time.process_time() + MAX_SECONDS
    for edit in sorted(edits(syntax, functions), key=lambda edit: edit.cost - 1.5 * priority.get(edit.line, 0)):
        # Once there is a repair, only a simpler edit is of interest.
        if time.process_time() > deadline or len(trials.repairs) == MAX_REPAIRS:
            break
        if trials.repairs and edit.cost > min(repair.cost for repair in trials.repairs):
            continue
        try:
            code = compile_with_ticks(apply(edit, syntax))
        except SyntaxError:
            continue

        def passes(result: tuple[Case, Outcome], code: CodeType = code) -> bool:
            case, original = result
            max_ticks = 3000 + (30 * original.ticks if original.is_finished else 0)
            return run(code, entry, case, max_ticks, 0.2).passes(case)

        if not any(map(passes, screen)):
            continue
        mended = sum(map(passes, samples[0])) / len(samples[0])
        broken = sum(not passes(each) for each in samples[1]) / max(len(samples[1]), 1)
        trials.gains[edit.line] = max(trials.gains.get(edit.line, 0), mended - 2 * broken)
        if mended == 1 and broken == 0 and all(map(passes, failing + passing)):
            trials.repairs.append(edit)
    trials.repairs.sort(key=lambda edit: edit.cost)
    return trials
