"""Tests of `crush`, `crush_batch`, `zuma` and `explain`."""

import html
import json
import re

import numpy as np
import pandas
import pytest
from support import ROOT, read_cases, run, run_json

import matchfall

INTEGER_DTYPES = [order + kind + size for order in "<>" for kind in "iu" for size in "1248"]


def test_grids_in_every_form_give_the_same_answer_as_the_program():
    rng = np.random.default_rng(1)
    for shape in [(1, 1), (3, 7), (9, 9), (70, 33)]:
        array = rng.integers(0, 4, shape)
        answer = run_json("crush", json.dumps(array.tolist()))
        wide = np.repeat(array, 2, axis=1)
        arrays = [array.astype(kind, order=order) for kind in INTEGER_DTYPES for order in "CF"]
        for grid in [*arrays, wide[:, ::2], array[::-1].copy()[::-1], pandas.DataFrame(array)]:
            settled = matchfall.crush(grid)
            assert vars(settled) | {"grid": settled.grid.tolist()} == answer
            assert settled.grid.dtype == np.asarray(grid).dtype
            assert np.array_equal(grid, array)
        for grid in [array.tolist(), list(array), json.dumps(array.tolist()), (array * 1.0).tolist()]:
            assert vars(matchfall.crush(grid)) == answer


def test_crush_accepts_named_tiles_files_masked_arrays_and_min_run():
    assert matchfall.crush([["a", "b", None], ["c", "c", "c"]]).grid == [[".", ".", "."], ["a", "b", "."]]
    assert vars(matchfall.crush(ROOT / "examples/board.txt")) == run_json(
        "crush", ROOT / "examples/board.txt"
    )
    assert vars(matchfall.crush("AAB/CDB", min_run=2)) == run_json("crush", "AAB/CDB", "--min-run", 2)
    masked = np.ma.array([[1, 1, 1]], mask=[[0, 1, 0]])
    assert (
        matchfall.crush(masked).grid.tolist()
        == matchfall.explain("crush", masked).trace["answer"]
        == [[1, 0, 1]]
    )


def test_skipped_input_gives_a_warning_at_the_callers_line():
    with pytest.warns(matchfall.InputWarning, match="skipped as a title") as warnings:
        matchfall.crush("my grid here\n1 1 1\n2 3 4")
    assert warnings[0].filename == __file__


def test_a_batch_gives_the_same_results_as_single_calls():
    stack = np.random.default_rng(2).integers(1, 4, (6, 5, 40), dtype=np.int16).T
    singles = [matchfall.crush(grid.tolist()) for grid in stack]
    fields = [
        [single.grid for single in singles],
        [single.rounds for single in singles],
        [single.crushed for single in singles],
    ]
    assert matchfall.crush_batch(stack) == matchfall.SettledBatch(*fields) != matchfall.crush_batch(stack[1:])
    assert matchfall.crush_batch(stack.tolist()) == matchfall.SettledBatch(*fields)
    assert matchfall.crush_batch(stack[:0]).grids.shape == (0, 5, 6)


def test_chains_have_the_known_answers():
    for case in read_cases("zuma-traps") + read_cases("zuma-ladder"):
        solution = matchfall.zuma(case["board"], case["hand"])
        assert solution.proven and case["min"] in (None, solution.min)
        assert len(solution.moves) == max(solution.min, 0) and solution.solvable == (solution.min >= 0)
    moves = [move._asdict() for move in matchfall.zuma("RRWWRRBBRR", "WB").moves]
    assert moves == run_json("zuma", "RRWWRRBBRR", "WB")["moves"]
    stopped = matchfall.zuma("RWRWRW", None, memory_limit=0, time_limit=10**400)
    assert (stopped.min, stopped.proven, stopped.limit, stopped.upper) == (
        None,
        False,
        "memory",
        len(stopped.moves),
    )


@pytest.mark.parametrize(
    "problem, inputs, arguments",
    [
        ("zuma", ["WRRBBW", "RB"], ["WRRBBW", "RB"]),
        (488, ["RR", ""], ["RR", ""]),
        ("unique-paths", [3, np.int8(7)], [3, 7]),
        ("falling-path", [np.array([[2, -1], [6, 5]])], ["[[2,-1],[6,5]]"]),
        ("crush", [ROOT / "examples/board.txt"], [ROOT / "examples/board.txt"]),
        ("obstacle-paths", [], []),
    ],
)
def test_an_explanation_matches_the_programs_output(problem, inputs, arguments, tmp_path):
    explanation = matchfall.explain(problem, *inputs)
    command = ["explain", problem, *arguments]
    assert explanation.trace == json.loads(run(*command, "--json", input="").stdout)
    assert str(explanation) == run(*command, input="").stdout.rstrip()
    explanation.save(tmp_path / "page.html")
    framed = re.fullmatch(r'<iframe [^<>]* srcdoc="([^"<]*)"></iframe>', explanation._repr_html_())
    page = run(*command, "--html", "-", input="").stdout
    assert (tmp_path / "page.html").read_text() == html.unescape(framed[1]) == page


@pytest.mark.parametrize(
    "call, command",
    [
        (lambda: matchfall.crush("1 2 3\n4 -5 6"), ["crush", "1 2 3\n4 -5 6"]),
        (lambda: matchfall.zuma("R[R", "R"), ["zuma", "R[R", "R"]),
        (lambda: matchfall.explain("zuma", algorithm="x"), ["explain", "zuma", "-a", "x"]),
        (lambda: matchfall.Level("movse = 3\nboard = 'A'"), ["level", "play", "movse = 3\nboard = 'A'"]),
    ],
)
def test_an_error_has_the_same_message_as_in_the_program(call, command):
    with pytest.raises(ValueError) as error:
        call()
    assert run(*command).stderr.startswith(f"error: {error.value}")


@pytest.mark.parametrize(
    "call, message",
    [
        (lambda: matchfall.crush([[1, 2], [3]]), "row 1: found a row of 1 cell, expected 2"),
        (lambda: matchfall.crush([[1, 2], [3, -4]]), "row 1: found the negative number `-4`"),
        (lambda: matchfall.crush([[float("nan")]]), "found NaN or an infinity"),
        (lambda: matchfall.crush([[object()]]), "expected a number, a string"),
        (lambda: matchfall.crush(np.array([[1, -4]])), "row 0, column 1: found the negative number `-4`"),
        (lambda: matchfall.crush(np.array([[2**63]], np.uint64)), "expected a tile from 0 to 4294967295"),
        (lambda: matchfall.crush(np.ones((2, 2))), "found an array of float64, expected integers"),
        (lambda: matchfall.crush(np.ones((2, 2, 2), int)), "crush_batch takes a stack"),
        (lambda: matchfall.crush(np.ones((0, 2), int)), "at least one row"),
        (lambda: matchfall.crush(None), "found None, expected a grid"),
        (lambda: matchfall.crush("board.csv"), "a file is given as a `pathlib.Path`"),
        (lambda: matchfall.crush("1 1", min_run=1), "min_run as a whole number from 2"),
        (lambda: matchfall.crush_batch([[[1]], [[-1]]]), "grid 1: row 0: found the negative"),
        (
            lambda: matchfall.crush_batch(np.array([[[1]], [[-1]]])),
            "grid 1: row 0, column 0: found the negative",
        ),
        (lambda: matchfall.zuma(["R"], "R"), "expected a board as a string"),
        (lambda: matchfall.zuma("RR", "R", time_limit=float("nan")), "time_limit of 0 seconds or more"),
        (lambda: matchfall.zuma("RR", "R", threads=0), "threads as a whole number from 1"),
        (lambda: matchfall.crush([]), "at least one row"),
        (lambda: matchfall.explain("zuma", "RR", None), "has no unlimited hand"),
        (lambda: matchfall.explain("chess"), "expected"),
        (lambda: matchfall.explain("crush", "1 1", "2 2"), "found 2 inputs, but crush takes only board"),
    ],
)
def test_bad_input_is_a_value_error(call, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        call()
