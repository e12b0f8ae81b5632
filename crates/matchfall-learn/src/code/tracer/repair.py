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
MAX_SCREENING_TICKS = 3000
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
    syntax: Syntax,
    entry: str,
    results: list[tuple[Case, Outcome]],
    priority: dict[int, float],
    functions: set[str],
) -> Trials:
    """`results` has what the solution does on each case, starting with a case that it fails."""
    failing = [each for each in results if not each[1].passes(each[0])]
    passing = [each for each in results if each[1].passes(each[0])]
    # The quickest failing cases reject most edits at the least cost.
    screen = sorted(failing, key=lambda each: each[1].ticks)[:2]
    screen += [each for each in failing[:1] if each not in screen and each[1].ticks < MAX_SCREENING_TICKS]
    quick = [sorted(group, key=lambda each: each[1].ticks)[: 3 * SAMPLE_SIZE] for group in (failing, passing)]
    samples = [spread(group, SAMPLE_SIZE) for group in quick]
    trials = Trials()
    deadline = time.process_time() + MAX_SECONDS
    for edit in sorted(
        edits(syntax, functions), key=lambda edit: edit.cost - 1.5 * priority.get(edit.line, 0)
    ):
        # Once there is a repair, only a simpler edit is of interest.
        if time.process_time() > deadline or len(trials.repairs) == MAX_REPAIRS:
            break
        if trials.repairs and edit.cost > min(repair.cost for repair in trials.repairs):
            continue
        try:
            code = compile_with_ticks(apply(edit, syntax))
        except SyntaxError:
            continue

        def attempt(result: tuple[Case, Outcome], code: CodeType = code) -> bool | None:
            """Whether the edited code passes a case, or None if it needs much longer than the original."""
            case, original = result
            outcome = run(code, entry, case, 3000 + (10 * original.ticks if original.is_finished else 0), 0.2)
            return outcome.passes(case) if outcome.is_finished else None

        if not any(map(attempt, screen)):
            continue
        mended, kept = ([each for each in map(attempt, sample) if each is not None] for sample in samples)
        gain = sum(mended) / len(samples[0]) - 2 * kept.count(False) / max(len(kept), 1)
        trials.gains[edit.line] = max(trials.gains.get(edit.line, 0), gain)
        is_promising = all(mended + kept) and 2 * len(mended + kept) > sum(map(len, samples))
        if is_promising and False not in map(attempt, failing + passing):
            trials.repairs.append(edit)
    trials.repairs.sort(key=lambda edit: edit.cost)
    return trials
