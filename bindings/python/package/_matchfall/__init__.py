"""The compiled engine and the entry point of the `matchfall` command. This package is private.

It is separate from `matchfall`, so that the command starts without importing Gymnasium.
"""

import signal
import sys

from . import engine


def main() -> int:
    """Runs the command line, and returns its exit code."""
    # Let Ctrl-C end the process. Python's own handler would never run, because the Rust code does not return to
    # Python until the command ends.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    # A new process must find this same package, and not a user's file in the current folder.
    path = [str(folder) for folder in sys.path]
    script = f"import sys; sys.path[:] = {path!a}; import _matchfall; sys.exit(_matchfall.main())"
    return engine.run(sys.argv, [sys.executable, "-c", script])
