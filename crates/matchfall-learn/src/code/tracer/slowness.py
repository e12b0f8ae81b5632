"""Explains a run that does not end in time."""

from __future__ import annotations

import ast
from collections import Counter

from .steps import Call, Departure, Recording
from .syntax import LOOPS, Syntax
from .text import call_text, count

MIN_REPEATS = 10


def endless(run: Recording, syntax: Syntax) -> Departure | None:
    """The loop or the recursion that is known never to end."""
    if run.cycle is None:
        return None
    last = run.steps[-1]
    if last.event == "call" and last.subject:
        message = (
            f"The recursion never ends: {call_text(last.subject)} calls itself again with the same values."
        )
    else:
        message = f"The loop at line {run.cycle} never ends: it starts a pass with the same values as an earlier pass."
    exits = [line for line, node in syntax.statements.items() if isinstance(node, (ast.Break, ast.Return))]
    guards = [
        node.lineno
        for line in exits
        for node in syntax.enclosing.get(line, [])[-1:]
        if isinstance(node, ast.If)
    ]
    return Departure(len(run.steps) - 1, message, None, [run.cycle, *guards[:2]])


def slow(run: Recording, syntax: Syntax) -> Departure | None:
    """The call that is solved again most often, or else the loop that runs most."""
    solved: dict[str, list[int]] = {}
    for index, step in enumerate(run.steps):
        call = step.subject
        # A call that returns at once, from a memo or a base case, costs nothing.
        if (
            call
            and step.event == "return"
            and any(child.function == call.function for child in call.children)
        ):
            solved.setdefault(call_text(call), []).append(index)
    name, returns = max(solved.items(), key=lambda item: len(item[1]), default=("", []))
    if len(returns) >= MIN_REPEATS:
        message = (
            f"It solves the same call {len(returns):,} times in the first {count(len(run.steps), 'step')}: {name}. "
            "A memo that keeps every result would solve it once."
        )
        call = run.steps[returns[1]].call
        own_steps = [step for step in run.steps[call.first_step : returns[1]] if step.call is call]
        memo_tests = [step.line for step in own_steps if step.condition is not None and step.reads]
        return Departure(call.first_step, message, None, [*memo_tests[-1:], run.steps[call.first_step].line])
    passes = Counter(
        line for step in run.steps for line in step.lines if isinstance(syntax.statements.get(line), LOOPS)
    )
    # An endless loop is usually a `while`, even if a `for` inside it runs more often.
    whiles = [
        line
        for line in passes
        if isinstance(syntax.statements[line], ast.While) and passes[line] >= MIN_REPEATS
    ]
    line = max(whiles or passes, key=passes.__getitem__, default=None)
    if line is None:
        return None
    message = f"The loop at line {line} runs {count(passes[line], 'time')} in the first {count(len(run.steps), 'step')}, and the code goes on."
    return Departure(
        max(index for index, step in enumerate(run.steps) if line in step.lines), message, None, [line]
    )


def too_deep(run: Recording) -> Departure | None:
    """The start of a recursion that goes on until Python's limit."""
    chain = []
    call: Call | None = max(run.steps, key=lambda step: step.depth).call
    while call:
        chain.append(call)
        call = call.parent
    chain.reverse()
    # The recursion runs away from the point where every call comes from the same line.
    lines = [run.steps[call.first_step].line for call in chain]
    start = max((index for index, line in enumerate(lines[:-1]) if line != lines[-2]), default=0)
    calls = chain[start:][:3] if len(chain) - start > MIN_REPEATS else chain[1:4]
    if len(calls) < 3:
        return None
    first, second, third = map(call_text, calls)
    message = (
        f"The recursion never reaches a base case: {first} calls {second}, which calls {third}, and so on."
    )
    steps = run.steps[calls[0].first_step : calls[1].first_step + 1]
    tests = [step.line for step in steps if step.condition is not None]
    return Departure(calls[1].first_step, message, None, [*tests[:2], steps[-1].line])
