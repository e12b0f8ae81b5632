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
            line.end()
    else:
        raise check.unexpected(progress, "progress as True, False or a function")


class Line:
    """It stays once the work ends, since a notebook cannot take a line back."""

    def __init__(self, total: int) -> None:
        self.total, self.width = total, 0
        self.start = self.last = time.monotonic()

    def show(self, done: int) -> None:
        now, is_over = time.monotonic(), done == self.total
        if not done or now - self.last < REST and not (is_over and self.width):
            return
        seconds = (now - self.start) * (1 if is_over else self.total / done - 1)
        span = timedelta(seconds=round(min(seconds, 1e9)))
        bar = ("█" * (BAR_WIDTH * done // self.total)).ljust(BAR_WIDTH, "·")
        text = f"{bar} {done:,} of {self.total:,} games" + (f" in {span}" if is_over else f", {span} left")
        self.last, self.width = now, max(self.width, len(text))
        print(f"\r{text:{self.width}}", end="", file=sys.stderr, flush=True)

    def end(self) -> None:
        if self.width:
            print(file=sys.stderr, flush=True)
