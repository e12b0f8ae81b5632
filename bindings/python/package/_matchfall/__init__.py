"""The compiled engine and the `matchfall` command. It is private.

It stands apart from `matchfall`, so that the command starts without importing Gymnasium.
"""

import signal
import sys

from . import engine


def main() -> int:
    # Python's own handler would never run, since the program does not return to Python until it ends.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return engine.run(sys.argv)
