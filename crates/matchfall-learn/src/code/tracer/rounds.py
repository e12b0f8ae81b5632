"""Finds the first wrong step of a game that removes tiles and lets the rest fall, round after round.

The code's rounds are found from its boards, and not from its loops: a round is right if some grid reaches the true board.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from .steps import Access, Departure, Recording
from .text import count, show

Cell = tuple[int, int]


def _where(cell: Cell) -> str:
    return f"row {cell[0]}, column {cell[1]}"


class _Boards:
    """Replays the grids of a run that have the board's size."""

    def __init__(self, run: Recording) -> None:
        self.run = run
        self.start = run.case.arguments[0]
        self.size = (len(self.start), len(self.start[0]))
        self.grids: dict[Any, list[list]] = {}
        self.latest = self.start
        writes = [each for step in run.steps for each in step.writes if each.container.kind == "table"]
        made = {each.container for each in writes if each.is_creation}
        self.masks = made - {each.container for each in writes if each.value not in (0, 1, -1)}
        """The grids that only mark cells."""

    def is_board(self, write: Access) -> bool:
        items = write.container.items
        if write.container.kind != "table" or (len(items), len(items[0])) != self.size:
            return False
        return write.key[0] < self.size[0] and write.key[1] < self.size[1] and not self.is_mask(write)

    def is_mask(self, write: Access) -> bool:
        return isinstance(write.value, bool) or write.container in self.masks

    def replay(self) -> Iterator[tuple[int, list[Access]]]:
        """Yields each step with the changes that it makes to a board, after `latest` has become that board."""
        for index, step in enumerate(self.run.steps):
            changes = []
            for write in filter(self.is_board, step.writes):
                grid = self.grids.setdefault(write.container, [row[:] for row in self.latest])
                row, column = write.key
                if grid[row][column] != write.value:
                    changes.append(write)
                grid[row][column] = write.value
                self.latest = grid
            yield index, changes

    def marked_cell(self, write: Access) -> Cell | None:
        """The cell that a write marks in a set, a list or a grid of flags."""
        is_flag = write.container.kind == "table" and write.value in (1, -1) and self.is_mask(write)
        cell = write.key if is_flag else write.value
        if not is_flag and write.container.kind not in ("set", "queue"):
            return None
        if not (
            isinstance(cell, (tuple, list)) and len(cell) == 2 and all(type(index) is int for index in cell)
        ):
            return None
        return cell[0] % self.size[0], cell[1] % self.size[1]


def _is_tile(value: Any) -> bool:
    return bool(value) and not (isinstance(value, int) and value < 0)


def find(run: Recording, truth: Any) -> Departure | None:
    rounds = truth.rounds(*run.case.arguments)
    boards = _Boards(run)
    done, start = 0, 0
    falling_lines = set()
    for index, changes in boards.replay():
        if any(_is_tile(write.value) for write in changes):
            falling_lines.add(run.steps[index].line)
        if changes and done + 1 < len(rounds) and boards.latest == rounds[done + 1][0]:
            done, start = done + 1, index + 1
    board, going = rounds[done]
    name = (
        f"In round {done + 1}" if going else f"After {count(done, 'round')}, the board has no run left. But"
    )

    # The round is replayed again: first the marking and removing, and then the fall.
    boards = _Boards(run)
    marked: dict[Cell, int] = {}
    fall: list[tuple[int, Access]] = []
    after_fall = board
    for index, changes in boards.replay():
        step = run.steps[index]
        if index < start:
            continue
        is_fall = step.line in falling_lines or any(write.is_creation for write in changes)
        marks = [(cell, write) for write in step.writes if (cell := boards.marked_cell(write))]
        is_negated = [write for write in changes if write.value and not _is_tile(write.value)]
        if fall and (marks or is_negated):
            break
        if changes and (is_fall or fall):
            fall += [(index, write) for write in changes]
        else:
            marks += [(write.key, write) for write in changes]
        if changes:
            after_fall = [row[:] for row in boards.latest]
        for cell, write in marks:
            if cell not in going:
                what = "is not in a run" if board[cell[0]][cell[1]] else "is empty"
                message = f"{name}{',' if going else ''} the code marks or removes the cell at {_where(cell)}, which {what}."
                return Departure(index, message, write, _conditions_before(run, index))
            marked.setdefault(cell, index)
    if not run.outcome.is_finished and not run.cycle:
        return None

    missed = sorted(going - set(marked))
    if missed and (marked or not fall):
        index = fall[0][0] if fall else len(run.steps) - 1
        if run.outcome.error and not fall:
            return None
        moment = "the tiles start to fall" if fall else "the code ends"
        message = f"{name}, the tile at {_where(missed[0])} is in a run, but is not removed before {moment}."
        return Departure(index, message, None, _lines_that_missed(run, start, index, missed, going))
    if going and not run.outcome.error:
        return _wrong_fall(
            run, name, rounds[done + 1][0], after_fall, fall, max(marked.values(), default=start)
        )
    if run.outcome.has_answer and not fall:
        message = f"The board is right after every round. But the code returns {show(run.outcome.answer)}."
        return Departure(len(run.steps) - 1, message)
    if fall and not going:
        return Departure(
            fall[0][0], f"{name} the code changes the cell at {_where(fall[0][1].key)}.", fall[0][1]
        )
    return None


def _wrong_fall(
    run: Recording, name: str, expected: list, actual: list, fall: list[tuple[int, Access]], last_mark: int
) -> Departure | None:
    cells = [(row, column) for row in reversed(range(len(expected))) for column in range(len(expected[0]))]
    cell = next(
        ((row, column) for row, column in cells if actual[row][column] != expected[row][column]), None
    )
    if cell is None:
        return None
    in_column = [each for each in fall if each[1].key[1] == cell[1]]
    writes = [each for each in fall if each[1].key == cell] or in_column or fall
    if not writes:
        # Nothing moved, so the board is wrong when the code starts again or returns.
        later = enumerate(run.steps[last_mark + 1 :], last_mark + 1)
        entry = run.steps[0].call.function
        ends = (index for index, step in later if step.subject and step.subject.function == entry)
        values = f"still holds {show(actual[cell[0]][cell[1]])}, but should hold {show(expected[cell[0]][cell[1]])}"
        return Departure(
            next(ends, last_mark), f"{name}, no tile falls. The cell at {_where(cell)} {values}."
        )
    index, write = writes[-1]
    values = f"holds {show(actual[cell[0]][cell[1]])} after the fall, but should hold {show(expected[cell[0]][cell[1]])}"
    marked_cell = Access(write.name, cell, None, write.container)
    return Departure(index, f"{name}, the cell at {_where(cell)} {values}.", marked_cell)


def _conditions_before(run: Recording, index: int) -> list[int]:
    """The line of the condition that let a step run, and the step's own line."""
    conditions = [step.line for step in run.steps[max(index - 8, 0) : index + 1] if step.condition]
    return [*conditions[-1:], run.steps[index].line]


def _lines_that_missed(
    run: Recording, start: int, end: int, missed: list[Cell], going: set[Cell]
) -> list[int]:
    """The conditions that looked at a run and turned it down. There are none if the code stopped too early."""
    steps = [step for step in run.steps[start:end] if step.condition is not None]
    # A condition that looks for a run compares cells, so it reads more than one.
    scores: dict[int, int] = {}
    for step in steps:
        cells = {each.key for each in step.reads if each.container.kind == "table"}
        if len(cells) > 1 and missed[0] in cells and not step.condition:
            scores[step.line] = max(
                scores.get(step.line, 0), len(cells.intersection(missed)) + (cells <= going)
            )
    return sorted(scores, key=lambda line: -scores[line])[:2]
