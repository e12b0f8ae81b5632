"""Tests that long calls release the GIL and stop on Ctrl-C, and tests of the installed `matchfall` command."""

import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
from support import run

import matchfall

# The signal comes from another thread, which can run only if the call has released the GIL.
INTERRUPT_SCRIPT = """
import random, signal, sys, threading, time
import matchfall
signal.signal(signal.SIGINT, signal.default_int_handler)
random.seed(1)
board = "".join(random.choices("ABCDEFGHIJKLMNOPQRSTUVWXYZ", k=600))
needed = [move.ball for move in matchfall.zuma(board, None).moves]
tight_hand = "".join(needed[30:] + random.choices(board, k=60))
threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
try:
    {call}
except KeyboardInterrupt:
    print("interrupted, and then", matchfall.zuma("RR", "R").min)
"""


@pytest.mark.parametrize(
    "call",
    [
        "matchfall.playtest('the-works', games=10**12)",
        "matchfall.Level.load('the-works').start().solve(memory_limit=10**6)",
        "matchfall.zuma(board, tight_hand)",
    ],
)
def test_an_endless_call_lets_other_threads_run_and_stops_on_ctrl_c(call):
    output = subprocess.check_output(
        [sys.executable, "-c", INTERRUPT_SCRIPT.format(call=call)], text=True, timeout=60
    )
    assert output == "interrupted, and then 1\n"


INSTALLED_COMMAND = [Path(sysconfig.get_path("scripts")) / "matchfall"]
COMMANDS = [pytest.param(INSTALLED_COMMAND, marks=pytest.mark.slow), [sys.executable, "-m", "matchfall"]]


@pytest.mark.parametrize("command", COMMANDS)
def test_the_installed_command_behaves_like_the_native_program(command):
    for arguments in [["zuma", "RRWWRRBBRR", "WB"], ["crush", "[[1],[2,3]]"], ["level", "--help"]]:
        native = run(*arguments)
        installed = subprocess.run(command + arguments, check=False, capture_output=True, text=True)
        assert (installed.returncode, installed.stdout, installed.stderr) == (
            native.returncode,
            native.stdout,
            native.stderr,
        )


@pytest.mark.parametrize("command", COMMANDS)
def test_the_command_can_start_itself_again_to_check_a_solution(command, tmp_path):
    (tmp_path / "paths.py").write_text("def uniquePaths(m, n): return 28")
    arguments = ["check", "62", "paths.py", "--time-limit", "60", "--input", "3", "7"]
    assert subprocess.check_output(command + arguments, cwd=tmp_path, text=True).startswith("Accepted")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send SIGINT to a single process")
@pytest.mark.parametrize("command", COMMANDS)
def test_the_command_stops_on_ctrl_c(command):
    # A test runner in the background ignores SIGINT. The child would inherit that, unless a handler is set here.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*command, "zuma", "--batch"], text=True, **pipes) as batch:
        print("RR R", file=batch.stdin, flush=True)
        assert batch.stdout.readline() == "1\n"
        batch.send_signal(signal.SIGINT)
        assert batch.wait(60) == -signal.SIGINT


def test_an_interrupted_playtest_keeps_its_finished_levels():
    def interrupt_after_one_level(done, _):
        if done >= 10:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt) as error:
        matchfall.playtest(["harvest", "hourglass"], games=10, progress=interrupt_after_one_level)
    assert error.value.finished_reports == matchfall.playtest("harvest", games=10)
