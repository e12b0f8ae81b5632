"""Tests traces against real Python.

Each line of standard input is {"trace": ..., "one_row": listing or null}. The trace's own listing runs under
sys.settrace. The steps must divide the whole run into consecutive segments, such that

- a step's `lines` are the lines of its segment, and its `last_line` is the last line that ran;
- a step's variables and panels equal Python's values at the end of its segment.

`one_row` is a second listing that some problems have. It solves the same problem, but keeps only one row of
the table, in the variable `row`. The trace's panel "row" must show the values of that variable, in order.

The script prints the number of traces, or exits with an error at the first difference.
"""

import copy
import json
import sys
from collections import deque

FILE = "<listing>"


def run(listing, entry, arguments, watched=None):
    """Runs a listing, and returns its answer and a list with one entry for each line that was executed.

    An entry is a line number and the stacks that were seen before the next line started. There are several
    stacks if the line calls a function or returns. A stack is a list with one dictionary of local variables
    per active call, with the innermost call first. If `watched` is given, stacks are stored only for those
    line numbers, which is much faster.
    """
    scope = {}
    exec(compile(listing, FILE, "exec"), scope)  # noqa: S102
    executed = []
    copies = {}

    def watch(frame, event, _):
        # Skip library code, and the frames of lambdas and comprehensions, which have names such as <lambda>.
        if frame.f_code.co_filename != FILE or frame.f_code.co_name.startswith("<"):
            return None
        if executed and (watched is None or executed[-1][0] in watched):
            stack = []
            caller = frame
            while caller.f_code.co_filename == FILE:
                stack.append({name: snapshot(value, copies) for name, value in caller.f_locals.items()})
                caller = caller.f_back
            executed[-1][1].append(stack)
        if event == "line":
            executed.append((frame.f_lineno, []))
        return watch

    sys.settrace(watch)
    try:
        answer = scope[entry](*copy.deepcopy(arguments))
    finally:
        sys.settrace(None)
    return answer, executed


def snapshot(value, copies):
    """Copies a value so that later lines cannot change it. `copies` caches the copies of collections."""
    if isinstance(value, list):
        return [item[:] if isinstance(item, list) else item for item in value]
    if not isinstance(value, (set, dict, deque)):
        return value
    # Copying a large set, dict or deque after every line would be slow. In the listings, every change to one
    # of these also changes its length, so the last copy is still correct if the length is the same.
    # The cache also holds the original, so that Python cannot give its id to another object.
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


def lookup(stack, name):
    """Returns a variable's value in the innermost call that has the variable, or None."""
    return next((call[name] for call in stack if name in call), None)


def panel_matches(panel, stack):
    """Returns whether a panel shows the values that Python has."""
    value = lookup(stack, panel.get("variable"))
    if panel["id"] == "stack":
        # The panel shows only the recursive function, which is the one that has the variable `memo`.
        open_calls = [call for call in reversed(stack) if "memo" in call]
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
        return shown == list(value) and set(positions) == lookup(stack, "seen")

    # Any other panel is a grid. A cell that is shown blank must be 0 in Python.
    cells = [cell for row in value for cell in row]
    # The role "going" marks the tiles that are about to be removed. They must equal the variable `marked`
    # while `find_runs` is active, which is the only time that the stack has a second call.
    marked = {(mark["row"], mark["column"]) for mark in panel["marks"] if mark["role"] == "going"}
    return (
        len(cells) == len(panel["cells"])
        and all(
            values_match(0 if shown is None else shown, cell) for shown, cell in zip(panel["cells"], cells)
        )
        and marked == (stack[0]["marked"] if len(stack) > 1 else set())
    )


def step_matches(step, stack):
    variables = step["state"]["variables"].items()
    return all(values_match(shown, lookup(stack, name)) for name, shown in variables) and all(
        panel_matches(panel, stack) for panel in step["state"]["panels"]
    )


def possible_ends(step, executed, start):
    """Yields each index in `executed` at which a step's segment can end, if the segment starts at `start`."""
    lines = []
    for index in range(start, len(executed)):
        line, stacks = executed[index]
        if line not in lines:
            lines.append(line)
            if lines != step["lines"][: len(lines)]:
                return
        if (
            lines == step["lines"]
            and line == step["last_line"]
            and any(step_matches(step, stack) for stack in stacks)
        ):
            yield index + 1


def drop_consecutive_duplicates(rows):
    """Drops each row that equals the row before it, so that only the changes remain."""
    return [row for index, row in enumerate(rows) if index == 0 or row != rows[index - 1]]


def check(trace, one_row):
    last_lines = {step["last_line"] for step in trace["steps"]}
    answer, executed = run(trace["listing"], trace["entry"], trace["arguments"], last_lines)
    assert trace["answer"] == (None if trace["truncated"] else answer), f"Python returns {answer}"
    # A step may match at several points, so keep every index at which the next segment could start.
    starts = {0}
    rows = []
    for number, step in enumerate(with_full_lists(trace["steps"]), 1):
        starts = {end for start in starts for end in possible_ends(step, executed, start)}
        assert starts, f"no segment of Python's run matches step {number}: {step}"
        rows += [
            [str(cell) for cell in panel["cells"]]
            for panel in step["state"]["panels"]
            if panel["id"] == "row"
        ]
    assert trace["truncated"] or len(executed) in starts, (
        "Python executes more lines after the trace's last step"
    )

    if one_row:
        one_row_answer, executed = run(one_row, trace["entry"], trace["arguments"])
        python_rows = [lookup(stack, "row") for _, stacks in executed for stack in stacks]
        assert one_row_answer == answer, f"the one-row form returns {one_row_answer}"
        assert drop_consecutive_duplicates(rows) == drop_consecutive_duplicates(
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
