"""Confirms in real Python what questions claim. Each line of standard input is a question or a bare claim."""

import copy
import json
import re
import sys


def perform(code, entry, arguments, watch=None):
    """Returns what a call gives, or what is watched, and how often it calls `go`."""
    scope, seen, calls = {}, [], []
    exec(compile(code, "<code>", "exec"), scope)  # noqa: S102

    def trace(frame, event, _):
        if event == "call" and frame.f_code.co_name == "go":
            calls.append(1)
        if watch and event == "line" and (frame.f_code.co_name, frame.f_lineno) == (entry, watch["line"]):
            seen.append(copy.deepcopy(frame.f_locals[watch["variable"]]))
        return trace if watch else None

    sys.settrace(trace)
    answer = scope[entry](*copy.deepcopy(arguments))
    sys.settrace(None)
    return seen[watch["visit"] - 1] if watch else answer, len(calls)


def confirm(code, run):
    value, calls = perform(code, run["entry"], run["arguments"], run.get("watch"))
    assert value == json.loads(run["gives"]), f"Python gives {value}"
    assert calls == run.get("calls", calls), f"Python makes {calls} calls"
    return value


def repaired(code, option):
    number, text = re.fullmatch(r"Line (\d+): (.*)", option).groups()
    lines = code.split("\n")
    lines[int(number) - 1] = re.match(" *", lines[int(number) - 1])[0] + text
    return "\n".join(lines)


def right_options(question):
    """Which options Python finds right."""
    code, options, runs = question["code"], question["options"], question["runs"]
    given = {}
    exec(question["prompt"].split("\n\n")[1], {}, given)  # noqa: S102
    entry, arguments = re.search(r"def (\w+)", code)[1], list(given.values())
    if question["kind"] == "predict-output":
        return [json.loads(option) == perform(code, entry, arguments)[0] for option in options]
    if question["kind"] == "predict-state":
        return [json.loads(option) == confirm(code, runs[question["answer"]]) for option in options]
    if question["kind"] == "find-bug":
        got, truth = map(json.loads, re.findall("`(.*?)`", question["prompt"]))
        assert perform(code, entry, arguments)[0] == got != truth
        return [perform(repaired(code, option), entry, arguments)[0] == truth for option in options]
    truth = perform(code, entry, arguments)[0]
    return [confirm(code, run) == truth and "calls" not in run for run in runs]


if __name__ == "__main__":
    lines = sys.stdin.readlines()
    for line in lines:
        item = json.loads(line)
        try:
            if "kind" in item:
                assert right_options(item) == [index == item["answer"] for index in range(4)]
            else:
                confirm(item["code"], item)
        except AssertionError as fault:
            sys.exit(f"{fault}: {line}")
    print(len(lines))
