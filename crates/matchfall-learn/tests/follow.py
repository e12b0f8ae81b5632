"""Holds traces to real Python.

Each line of standard input is {"trace": ..., "one_row": listing or null}. The listing runs under
sys.settrace, and the steps must cut that run into stretches, with nothing left over, such that

- a step's `lines` are the lines of its stretch, and its `last_line` is the last of them;
- its variables and panels equal Python's at the end of its stretch.
"""

import copy
import json
import sys
from collections import deque

FILE = "<listing>"


def run(listing, entry, arguments, watched=None):
    """Returns the answer, and each line that ran with what the open calls held from then to the next.

    With `watched`, only those lines have what the calls held, which is much quicker.
    """
    scope = {}
    exec(compile(listing, FILE, "exec"), scope)  # noqa: S102
    events, copies = [], {}

    def watch(frame, event, _):
        if frame.f_code.co_filename != FILE or frame.f_code.co_name.startswith("<"):
            return None
        if events and (watched is None or events[-1][0] in watched):
            calls, caller = [], frame
            while caller.f_code.co_filename == FILE:
                calls.append({name: frozen(value, copies) for name, value in caller.f_locals.items()})
                caller = caller.f_back
            events[-1][1].append(calls)
        if event == "line":
            events.append((frame.f_lineno, []))
        return watch

    sys.settrace(watch)
    try:
        answer = scope[entry](*copy.deepcopy(arguments))
    finally:
        sys.settrace(None)
    return answer, events


def frozen(value, copies):
    if isinstance(value, list):
        return [item[:] if isinstance(item, list) else item for item in value]
    if not isinstance(value, (set, dict, deque)):
        return value
    # No line changes one of these and keeps its length, so most copies can be shared.
    if id(value) not in copies or len(copies[id(value)][1]) != len(value):
        copies[id(value)] = value, value.copy()
    return copies[id(value)][1]


def whole(series, before, is_grid=False):
    if isinstance(series, list):
        return [cell for row in series for cell in row] if is_grid else series
    items = (before + [None] * series["length"])[: series["length"]]
    for index, item in series["changes"]:
        items[index] = item
    return items


def rebuilt(steps):
    """The steps with every list whole, as docs/trace-format.md describes."""
    before = {}
    for step in steps:
        for panel in step["state"]["panels"]:
            for field in {"cells", "marks", "entries"} & panel.keys():
                key = panel["id"], field
                before[key] = panel[field] = whole(panel[field], before.get(key), field == "cells")
        yield step


def same(shown, value):
    # Large numbers and inf are shown as text.
    return shown == value or (isinstance(shown, str) and shown == str(value))


def lookup(calls, name):
    return next((call[name] for call in calls if name in call), None)


def draws(panel, calls):
    value = lookup(calls, panel.get("variable"))
    if panel["id"] == "stack":
        open_calls = [call for call in reversed(calls) if "memo" in call]
        return len(open_calls) == len(panel["entries"]) and all(
            (entry["board"], entry["hand"]) == (call["board"], call["hand"])
            and same(entry.get("value"), call.get("best"))
            for entry, call in zip(panel["entries"], open_calls)
        )
    if "variable" not in panel:
        return True
    if value is None:
        return False
    if panel["type"] == "balls":
        return panel["balls"] == value
    if panel["id"] == "memo":
        shown = {(entry["board"], entry["hand"]): entry["value"] for entry in panel["entries"]}
        return list(shown) == list(value) and all(same(shown[key], value[key]) for key in shown)
    if panel["id"] == "queue":
        positions = [(entry["board"], entry["hand"]) for entry in panel["entries"]]
        waiting = [entry for entry in panel["entries"] if entry["status"] == "waiting"]
        shown = [(entry["board"], entry["hand"], int(entry["label"].split()[0])) for entry in waiting]
        return shown == list(value) and set(positions) == lookup(calls, "seen")

    cells = [cell for row in value for cell in row]
    going = {(mark["row"], mark["column"]) for mark in panel["marks"] if mark["role"] == "going"}
    return (
        len(cells) == len(panel["cells"])
        and all(same(0 if shown is None else shown, cell) for shown, cell in zip(panel["cells"], cells))
        and going == (calls[0]["marked"] if len(calls) > 1 else set())
    )


def shows(step, calls):
    variables = step["state"]["variables"].items()
    return all(same(shown, lookup(calls, name)) for name, shown in variables) and all(
        draws(panel, calls) for panel in step["state"]["panels"]
    )


def ends(step, events, start):
    """Where the stretch of a step may end, if it starts at `start`."""
    lines = []
    for index in range(start, len(events)):
        line, states = events[index]
        if line not in lines:
            lines.append(line)
            if lines != step["lines"][: len(lines)]:
                return
        if (
            lines == step["lines"]
            and line == step["last_line"]
            and any(shows(step, calls) for calls in states)
        ):
            yield index + 1


def changes_of(rows):
    return [row for index, row in enumerate(rows) if index == 0 or row != rows[index - 1]]


def check(trace, one_row):
    last_lines = {step["last_line"] for step in trace["steps"]}
    answer, events = run(trace["listing"], trace["entry"], trace["arguments"], last_lines)
    assert trace["answer"] == (None if trace["truncated"] else answer), f"Python returns {answer}"
    starts, rows = {0}, []
    for number, step in enumerate(rebuilt(trace["steps"]), 1):
        starts = {end for start in starts for end in ends(step, events, start)}
        assert starts, f"Python does not do step {number}: {step}"
        rows += [
            [str(cell) for cell in panel["cells"]]
            for panel in step["state"]["panels"]
            if panel["id"] == "row"
        ]
    assert trace["truncated"] or len(events) in starts, "Python runs on after the last step"

    if one_row:
        same_answer, events = run(one_row, trace["entry"], trace["arguments"])
        held = [lookup(calls, "row") for _, states in events for calls in states]
        assert same_answer == answer, f"the one-row form returns {same_answer}"
        assert changes_of(rows) == changes_of([list(map(str, row)) for row in held if row]), (
            "the one row differs"
        )


if __name__ == "__main__":
    count = 0
    for text in sys.stdin:
        case = json.loads(text)
        try:
            check(**case)
        except AssertionError as fault:
            sys.exit(f"{case['trace']['arguments']}: {fault}")
        count += 1
    print(count)
