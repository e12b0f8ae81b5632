"""Reports the progress of a playtest, to a callback or as a line on standard error."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta

from . import _arguments

# The time between two updates of the line. Work that finishes sooner shows no line.
UPDATE_SECONDS = 0.5
BAR_WIDTH = 20


@contextmanager
def progress_reporter(progress: object, total: int, unit: str = "games") -> Iterator[Callable[[int], object]]:
    """Yields a function to call with the number of finished games. `progress` is the argument of `playtest`."""
    if progress is None:
        progress = sys.stderr is not None and (sys.stderr.isatty() or "ipykernel" in sys.modules)
    if callable(progress):
        yield lambda done: progress(done, total)
    elif progress is False:
        yield lambda done: None
    elif progress is True:
        line = ProgressLine(total, unit)
        try:
            yield line.show
        finally:
            line.end()
    else:
        raise _arguments.unexpected(progress, "progress as True, False or a function")


class ProgressLine:
    """A progress bar on one line. It is left in place at the end, because a notebook cannot erase a line."""

    def __init__(self, total: int, unit: str) -> None:
        self.total = total
        self.unit = unit
        # The length of the longest text so far, which is 0 until the line is first shown.
        self.width = 0
        self.start = self.last_update = time.monotonic()

    def show(self, done: int) -> None:
        now = time.monotonic()
        is_finished = done == self.total
        is_too_soon = now - self.last_update < UPDATE_SECONDS
        # A line that is already visible always gets the final update.
        if is_too_soon and not (is_finished and self.width):
            return
        bar = ("█" * (BAR_WIDTH * done // self.total)).ljust(BAR_WIDTH, "·")
        text = f"{bar} {done:,} of {self.total:,} {self.unit}"
        if done:
            # This is the total time at the end, and otherwise an estimate of the time left.
            seconds = (now - self.start) * (1 if is_finished else self.total / done - 1)
            duration = timedelta(seconds=round(min(seconds, 1e9)))
            text += f" in {duration}" if is_finished else f", {duration} left"
        self.last_update = now
        self.width = max(self.width, len(text))
        print(f"\r{text:{self.width}}", end="", file=sys.stderr, flush=True)

    def end(self) -> None:
        if self.width:
            print(file=sys.stderr, flush=True)
