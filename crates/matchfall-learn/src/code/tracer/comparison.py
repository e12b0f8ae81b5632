"""Finds where a run parts from the run of its repaired code. This needs no knowledge of what the values mean."""

from __future__ import annotations

from .steps import Departure, Recording, Step
from .text import call_text, listed, place, show, with_value


def _effects(step: Step) -> dict[str, str]:
    effects = {name: show(step.variables[name]) for name in step.assigned}
    effects.update({place(each): show(each.value) for each in step.writes if each.key is not None})
    added = [each for each in step.writes if each.key is None]
    if added:
        effects[f"what {added[0].name} gets"] = listed(show(each.value) for each in added)
    if step.subject and step.event == "return":
        effects[f"the result of {call_text(step.subject)}"] = show(step.subject.result)
    elif step.subject and step.event == "call":
        effects["the call"] = call_text(step.subject)
    if step.condition is not None:
        effects["the condition"] = str(step.condition).lower()
    return effects


def find(run: Recording, repaired: Recording) -> Departure | None:
    for index, (step, right) in enumerate(zip(run.steps, repaired.steps)):
        actual, expected = _effects(step), _effects(right)
        name = next((name for name in actual if expected.get(name, actual[name]) != actual[name]), None)
        if step.line == right.line and name:
            # A final answer counts only if there are values before it.
            if index == len(run.steps) - 1 and index < 2:
                return None
            subject = name[0].upper() + name[1:] if name.startswith(("the ", "what ")) else name
            message = f"{subject} is {actual[name]}, but should be {expected[name]}, as a run of the corrected code shows."
            if step.reads:
                message += f" It came from {listed(map(with_value, step.reads))}."
            cell = next((each for each in step.writes if each.key is not None and place(each) == name), None)
            return Departure(index, message, cell, expected=expected[name])
        extra = [name for name in actual if name not in expected and not name.startswith(("the ", "what "))]
        if step.line == right.line and extra:
            cell = next(
                (each for each in step.writes if each.key is not None and place(each) == extra[0]), None
            )
            return Departure(index, f"This step changes {listed(extra)}, which it should leave alone.", cell)
        if step.line != right.line or actual != expected:
            wanted = listed(
                (f"{name} to {value}" for name, value in expected.items() if not name.startswith("the ")), 2
            )
            action = f"set {wanted}" if wanted else f"go to line {right.line}"
            return Departure(
                index, f"Line {step.line} runs now. In its place, the corrected code would {action}."
            )
    return None
