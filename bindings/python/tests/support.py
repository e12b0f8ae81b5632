"""Helpers for the tests, which compare the installed package with the program that cargo built."""

import json
import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[3]
PROGRAM = Path(os.environ.get("MATCHFALL", ROOT / "target/debug/matchfall")).resolve()


def run(*arguments, **options):
    """Runs the program, and returns the completed process."""
    return subprocess.run(
        [PROGRAM, *map(str, arguments)], check=False, capture_output=True, text=True, **options
    )


def run_json(*arguments):
    """Runs the program with `--json`, and returns its parsed output."""
    return json.loads(run(*arguments, "--json").stdout)


def read_cases(name):
    """Reads a file of stored test cases from the crate `matchfall`."""
    return [json.loads(line) for line in (ROOT / f"crates/matchfall/tests/cases/{name}.jsonl").open()]


def code_blocks(page, marker="python"):
    """Returns the Python code blocks of a Markdown page."""
    return [part.split("```")[0] for part in (ROOT / page).read_text().split(f"```{marker}\n")[1:]]


def json_round_trip(value):
    """Writes a value as JSON and reads it back, which turns tuples into lists."""
    return json.loads(json.dumps(value))
