"""An algorithm's run, for a notebook or a file."""

from __future__ import annotations

import html
import json
import os
from functools import cached_property
from typing import Any

from _matchfall import engine

from . import _arguments as check


class Explanation:
    """A recorded run, which `explain` gives. A notebook shows it as the player, and `print` as a transcript."""

    title: str
    verdict: str
    """A sentence on the answer, and on whether it is right."""
    html: str
    """A whole page that plays with no network."""
    _run: tuple[str, list[str], str | None, int]
    _height: int

    def __init__(self) -> None:
        raise TypeError("an explanation comes from `explain`")

    @classmethod
    def _of(cls, run: tuple[str, list[str], str | None, int], height: int) -> Explanation:
        explanation = cls.__new__(cls)
        explanation._run, explanation._height = run, height
        explanation.title, explanation.verdict, explanation.html, notes = engine.explain(*run, "page")
        check.warn(notes)
        return explanation

    @cached_property
    def trace(self) -> dict[str, Any]:
        """What `matchfall explain --json` prints, with the `answer` and the `steps`."""
        return json.loads(engine.explain(*self._run, "json")[2])

    def save(self, path: check.Path) -> None:
        """Writes the page to a file, which is never left half written."""
        check.save(path, self.html)

    def _repr_html_(self) -> str:
        """The sandbox keeps the page's styles, keys and scripts apart from the notebook's."""
        return (
            f'<iframe title="{html.escape(self.title)}" sandbox="allow-scripts allow-modals" allow="fullscreen"'
            f' style="width: 100%; height: {self._height}px; border: 0" srcdoc="{html.escape(self.html)}"></iframe>'
        )

    def __repr__(self) -> str:
        return f"<Explanation: {self.title}. {self.verdict}>"

    def __str__(self) -> str:
        return engine.explain(*self._run, "text")[2]


def explain(
    problem: str | int,
    *inputs: object,
    algorithm: str | None = None,
    max_steps: int = 20_000,
    height: int = 680,
) -> Explanation:
    """Records an algorithm's run on an input, or on an example if there is none.

    `problem` is "crush", "zuma", "falling-path", "unique-paths" or "obstacle-paths", or its number at LeetCode.
    `inputs` are the judge's arguments: a board and a hand, a number of rows and of columns, or a grid in any form
    that `crush` takes. A longer run is cut after `max_steps`. `height` is that of the player, in pixels.
    """
    name = str(problem) if isinstance(problem, int) else check.text(problem, "a problem")
    algorithm = None if algorithm is None else check.text(algorithm, "an algorithm")
    run = name, [_text(each) for each in inputs], algorithm, check.whole(max_steps, "max_steps", 1, 2**32 - 1)
    return Explanation._of(run, check.whole(height, "height", 100, 10_000))


def _text(given: object) -> str:
    if given is None or isinstance(given, bool):
        # Its name would be read as letters.
        raise check.unexpected(given, "one of the judge's arguments; an explanation has no unlimited hand")
    if not isinstance(given, str | os.PathLike):
        return check.to_json(given)
    text = check.content(given)
    # A blank line would be passed over, and not read as an empty hand.
    return text if text.strip() else '""'
