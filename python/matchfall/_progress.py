"""A line on standard error that shows how far a playtest is."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta

from . import _arguments as check

# In seconds. Work that ends sooner shows nothing.
REST = 0.5
BAR_WIDTH = 20


@contextmanager
def watching(progress: object, total: int) -> Iterator[Callable[[int], object]]:
    """Gives the function to tell how many games are done."""
    if progress is None:
        progress = sys.stderr is not None and (sys.stderr.isatty() or "ipykernel" in sys.modules)
    if callable(progress):
        yield lambda done: progress(done, total)
    elif progress is False:
        yield lambda done: None
    elif progress is True:
        line = Line(total)
        try:
            yield line.show
        finally:
            line.clear()
    else:
        raise check.unexpected(progress, "progress as True, False or a function")


class Line:
    def __init__(self, total: int) -> None:
        self.total, self.width = total, 0
        self.start = self.last = time.monotonic()

    def show(self, done: int) -> None:
        now = time.monotonic()
        if now - self.last < REST or not done:
            return
        left = timedelta(seconds=round(min((now - self.start) * (self.total / done - 1), 1e9)))
        bar = ("█" * (BAR_WIDTH * done // self.total)).ljust(BAR_WIDTH, "·")
        text = f"{bar} {done:,} of {self.total:,} games, {left} left"
        self.last, self.width = now, max(self.width, len(text))
        print(f"\r{text:{self.width}}", end="", file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self.width:
            print(f"\r{'':{self.width}}\r", end="", file=sys.stderr, flush=True)
