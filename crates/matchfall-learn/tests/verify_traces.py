"""Tests traces against real Python.

Each line of standard input is {"trace": ..., "one_row": listing or null}. The listing runs under
sys.settrace. The steps must divide the whole run into consecutive segments, such that

- a step's `lines` are the lines of its segment, and its `last_line` is the last line that ran;
- a step's variables and panels equal Python's values at the end of its segment.

The script prints the number of traces, or exits with an error at the first difference.
"""

import copy
import json
import sys
from collections import deque

FILE = "<listing>"


def run(listing, entry, arguments, watched=None):
    """Runs a listing, and returns its answer and one event for each line that ran.

    An event is a line number and a list of the states that were seen before the next line started. A state
    is a list of the local variables of each active call, with the innermost call first. If `watched` is
    given, states are stored only for those lines, which is much faster.
    """
    scope = {}
    exec(compile(listing, FILE, "exec"), scope)  # noqa: S102
    events = []
    copies = {}

    def watch(frame, event, _):
        if frame.f_code.co_filename != FILE or frame.f_code.co_name.startswith("<"):
            return None
        if events and (watched is None or events[-1][0] in watched):
            calls = []
            caller = frame
            while caller.f_code.co_filename == FILE:
                calls.append({name: snapshot(value, copies) for name, value in caller.f_locals.items()})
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


def snapshot(value, copies):
    """Copies a value so that later lines cannot change it. `copies` caches the copies of collections."""
    if isinstance(value, list):
        return [item[:] if isinstance(item, list) else item for item in value]
    if not isinstance(value, (set, dict, deque)):
        return value
    # In the listings, every change to such a collection changes its length, so a copy can often be reused.
    if id(value) not in copies or len(copies[id(value)][1]) != len(value):
        copies[id(value)] = value, value.copy()
    return copies[id(value)][1]


def full_list(stored, before, is_grid=False):
    """Returns a full, flat list, given a step's stored list and the full list of the previous step."""
    if isinstance(stored, list):
        return [cell for row in stored for cell in row] if is_grid else stored
    items = (before + [None] * stored["length"])[: stored["length"]]
    for index, item in stored["changes"]:
        items[index] = item
    return items


def with_full_lists(steps):
    """Yields the steps with every list in full, as docs/reference/trace-format.md describes."""
    before = {}
    for step in steps:
        for panel in step["state"]["panels"]:
            for field in {"cells", "marks", "entries"} & panel.keys():
                key = panel["id"], field
                before[key] = panel[field] = full_list(panel[field], before.get(key), field == "cells")
        yield step


def values_match(shown, value):
    # Large numbers and inf are shown as text.
    return shown == value or (isinstance(shown, str) and shown == str(value))


def lookup(calls, name):
    """Returns a variable's value in the innermost call that has the variable, or None."""
    return next((call[name] for call in calls if name in call), None)


def panel_matches(panel, calls):
    """Returns whether a panel shows the values that Python has."""
    value = lookup(calls, panel.get("variable"))
    if panel["id"] == "stack":
        open_calls = [call for call in reversed(calls) if "memo" in call]
        return len(open_calls) == len(panel["entries"]) and all(
            (entry["board"], entry["hand"]) == (call["board"], call["hand"])
            and values_match(entry.get("value"), call.get("best"))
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
        return list(shown) == list(value) and all(values_match(shown[key], value[key]) for key in shown)
    if panel["id"] == "queue":
        positions = [(entry["board"], entry["hand"]) for entry in panel["entries"]]
        waiting = [entry for entry in panel["entries"] if entry["status"] == "waiting"]
        shown = [(entry["board"], entry["hand"], int(entry["label"].split()[0])) for entry in waiting]
        return shown == list(value) and set(positions) == lookup(calls, "seen")

    cells = [cell for row in value for cell in row]
    marked = {(mark["row"], mark["column"]) for mark in panel["marks"] if mark["role"] == "going"}
    return (
        len(cells) == len(panel["cells"])
        and all(
            values_match(0 if shown is None else shown, cell) for shown, cell in zip(panel["cells"], cells)
        )
        and marked == (calls[0]["marked"] if len(calls) > 1 else set())
    )


def step_matches(step, calls):
    variables = step["state"]["variables"].items()
    return all(values_match(shown, lookup(calls, name)) for name, shown in variables) and all(
        panel_matches(panel, calls) for panel in step["state"]["panels"]
    )


def possible_ends(step, events, start):
    """Yields each event index at which a step's segment can end, if the segment starts at `start`."""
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
            and any(step_matches(step, calls) for calls in states)
        ):
            yield index + 1


def without_repeats(rows):
    return [row for index, row in enumerate(rows) if index == 0 or row != rows[index - 1]]


def check(trace, one_row):
    last_lines = {step["last_line"] for step in trace["steps"]}
    answer, events = run(trace["listing"], trace["entry"], trace["arguments"], last_lines)
    assert trace["answer"] == (None if trace["truncated"] else answer), f"Python returns {answer}"
    # A step may match at several events, so keep every index at which the next segment could start.
    starts = {0}
    rows = []
    for number, step in enumerate(with_full_lists(trace["steps"]), 1):
        starts = {end for start in starts for end in possible_ends(step, events, start)}
        assert starts, f"Python does not do step {number}: {step}"
        rows += [
            [str(cell) for cell in panel["cells"]]
            for panel in step["state"]["panels"]
            if panel["id"] == "row"
        ]
    assert trace["truncated"] or len(events) in starts, "Python runs on after the last step"

    if one_row:
        same_answer, events = run(one_row, trace["entry"], trace["arguments"])
        python_rows = [lookup(calls, "row") for _, states in events for calls in states]
        assert same_answer == answer, f"the one-row form returns {same_answer}"
        assert without_repeats(rows) == without_repeats(
            [list(map(str, row)) for row in python_rows if row]
        ), "the one-row panel differs from Python's row"


if __name__ == "__main__":
    count = 0
    for text in sys.stdin:
        case = json.loads(text)
        try:
            check(**case)
        except AssertionError as error:
            sys.exit(f"{case['trace']['arguments']}: {error}")
        count += 1
    print(count)
