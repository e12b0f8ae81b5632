"""What the tests share. They run on the installed package, and hold it to the program that cargo built."""

import json
import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[3]
PROGRAM = Path(os.environ.get("MATCHFALL", ROOT / "target/debug/matchfall")).resolve()


def run(*arguments, **options):
    return subprocess.run(
        [PROGRAM, *map(str, arguments)], check=False, capture_output=True, text=True, **options
    )


def printed(*arguments):
    return json.loads(run(*arguments, "--json").stdout)


def cases(name):
    return [json.loads(line) for line in (ROOT / f"crates/matchfall/tests/cases/{name}.jsonl").open()]


def code_blocks(page):
    return [part.split("```")[0] for part in (ROOT / page).read_text().split("```python\n")[1:]]


def plain(value):
    """As it would be after a trip through JSON."""
    return json.loads(json.dumps(value))
