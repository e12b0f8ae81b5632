"""Tests of `explain` on a user's own code."""

import math
import pickle
from collections import defaultdict
from functools import cache

import pytest

import matchfall

STEPS = ((1, 0), (0, 1))


@cache
def paths_to(row, column):
    if min(row, column) < 0:
        return 0
    return 1 if row == column == 0 else sum(paths_to(row - down, column - right) for down, right in STEPS)


def count(m, n):
    return math.floor(paths_to(m - 1, n - 1))


class Paths:
    def wrong(self, m, n):
        ways = defaultdict(lambda: 1)
        for r in range(1, m):
            for c in range(1, n):
                ways[r, c] = ways[r - 1, c] + ways[r - 1, c - 1]
        return ways[m - 1, n - 1]


def test_a_function_is_traced_with_the_helpers_constants_and_modules_that_it_uses():
    run = matchfall.explain(62, 3, 4, code=count)
    assert (run.trace["answer"], run.trace["departure"]) == (10, None)
    assert "def paths_to" in run.trace["listing"]
    assert "Call tree" in str(pickle.loads(pickle.dumps(run)))


@pytest.mark.parametrize("method", [Paths().wrong, Paths.wrong])
def test_a_method_gets_its_first_wrong_step(method):
    run = matchfall.explain("unique-paths", 3, 3, code=method)
    assert run.trace["departure"]["message"].startswith("ways[1, 2] is 2, but should be 3")
    assert f'data-step="{run.trace["departure"]["step"]}"' in run.html


def test_a_file_and_its_text_give_the_same_steps(tmp_path):
    text = "def findMinStep(board, hand): return -1"
    (tmp_path / "-mine.py").write_text(text)
    runs = [matchfall.explain("zuma", "RRB", "", code=code) for code in (text, tmp_path / "-mine.py")]
    assert runs[0].trace["steps"] == runs[1].trace["steps"]
    assert runs[1].trace["listing"] == text


def test_code_that_cannot_be_traced_raises_an_error_with_the_cause():
    for code, cause in [(lambda m, n: 1, "lambda"), ("def uniquePaths(:\n", "line 1 is not valid")]:
        with pytest.raises(ValueError, match=cause):
            matchfall.explain(62, code=code)
    with pytest.raises(ValueError, match="a function"):
        matchfall.explain(62, code=5)
