"""Measures how well `matchfall check` explains faulty Python solutions, and how long it takes.

Usage: diagnosis.py PROGRAM [FOLDER [NAME...]]

The folder has one file for each problem, by default those in `tests/solutions`. A solution starts after a line such as
`=== faulty: NAME` or `=== right: NAME`, and each of its faulty lines ends with `# !`.
"""

import json
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

FAULT_MARK = "  # !"


def solutions(folder: Path) -> Iterator[tuple[str, str, str, str]]:
    """The problem, the kind, the name and the code of each solution."""
    for file in sorted(folder.glob("*.txt")):
        parts = re.split(r"^=== (\w+): (.*)\n", file.read_text("utf-8"), flags=re.MULTILINE)
        for kind, name, code in zip(parts[1::3], parts[2::3], parts[3::3]):
            yield file.stem, kind, name, code


def run(program: str, arguments: list[str], code: str) -> dict:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "solution.py")
        path.write_text(code.replace(FAULT_MARK, ""), "utf-8")
        command = [program, *arguments, str(path), "--json"]
        result = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=False)
    return json.loads(result.stdout or sys.exit(result.stderr.decode()))


def main(program: str, folder: str = str(Path(__file__).parents[1] / "tests/solutions"), *names: str) -> None:
    totals: Counter[str] = Counter()
    times = []
    for problem, kind, name, code in solutions(Path(folder)):
        if names and not {problem, kind, name}.issuperset(names):
            continue
        start = time.perf_counter()
        verdict = run(program, ["check", problem, "--seed", "1"], code)
        seconds = time.perf_counter() - start
        totals[kind] += 1
        if kind == "right":
            trace = run(program, ["explain", problem, "--code"], code)
            totals["right, but not accepted"] += verdict["verdict"] != "accepted"
            totals["right, but with a departure"] += bool(verdict["departure"] or trace["departure"])
            print(f"{problem}, {name}: {verdict['verdict']}")
            continue
        faulty = [number for number, line in enumerate(code.split("\n"), 1) if line.endswith(FAULT_MARK)]
        suspects = [suspect["line"] for suspect in verdict["suspects"]]
        results = {
            "departure": bool(verdict["departure"]),
            "first suspect": any(line in faulty for line in suspects[:1]),
            "any suspect": any(line in faulty for line in suspects),
            "repair": bool(verdict["repair"]),
        }
        totals.update(key for key, is_found in results.items() if is_found)
        times.append(seconds)
        missing = "".join(f", no {key}" for key, is_found in results.items() if not is_found)
        print(f"{problem}, {name}: {verdict['verdict']} in {seconds:.1f} s, {suspects} for {faulty}{missing}")
        if verdict["departure"]:
            print("    line {line}: {message}".format(**verdict["departure"]), flush=True)
    print(*(f"{key}: {total}" for key, total in totals.items()), sep="\n")
    if times:
        print(
            f"seconds for a faulty solution: median {statistics.median(times):.1f}, longest {max(times):.1f}"
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
