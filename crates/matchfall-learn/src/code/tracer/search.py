"""Finds the first wrong step of a search for the fewest moves, whose positions are a board and a hand."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

from .steps import Call, Departure, Recording
from .text import answer_text, call_text, count, show

Position = tuple[str, "str | None"]
"""A board and a sorted hand. The hand is None if the code keeps it in a form that is not understood."""

MAX_CHECKED_POSITIONS = 3000


def _is_beside_equal_balls(row: str, at: int) -> bool:
    """Whether the ball at an index has a neighbour of its own colour, or lies between two equal balls."""
    neighbours = row[max(at - 1, 0) : at + 2]
    return len(set(neighbours)) < len(neighbours)


class _Search:
    def __init__(self, run: Recording, truth: Any) -> None:
        self.run = run
        self.truth = truth
        board, hand = run.case.arguments
        self.start = (truth.settle(board), "".join(sorted(hand)))
        self.balls = set(board + hand)
        self.passes = run.outcome.passes(run.case)

    def as_row(self, value: Any) -> str | None:
        """The balls in a string, a list of characters or a dict of counts."""
        if isinstance(value, dict) and all(
            isinstance(key, str) and type(each) is int for key, each in value.items()
        ):
            value = list(Counter(value).elements())
        if isinstance(value, (list, tuple)) and all(
            isinstance(item, str) and len(item) == 1 for item in value
        ):
            value = "".join(value)
        # Many solutions end the board with a sentinel.
        row = value.rstrip("#$ ") if isinstance(value, str) else None
        return row if row is not None and self.balls.issuperset(row) else None

    def as_position(self, value: Any, counts: list[dict] | None = None) -> Position | None:
        parts = re.split(r"[#|,: ]+(?=.)", value) if isinstance(value, str) else value
        if not isinstance(parts, (list, tuple)):
            return None
        rows = [row for row in map(self.as_row, parts) if row is not None]
        hands = rows[1:] or [row for row in map(self.as_row, filter(None, counts or [])) if row is not None]
        return (rows[0], "".join(sorted(hands[0])) if hands else None) if rows else None

    def of_call(self, call: Call) -> Position | None:
        return self.as_position(list(call.arguments.values()), call.counts)

    def returns(self) -> Iterator[tuple[int, Call]]:
        for index, step in enumerate(self.run.steps):
            if step.event == "return" and step.subject:
                yield index, step.subject

    def stored_positions(self) -> Iterator[tuple[int, Position]]:
        """The positions that go into a queue, a set or a memo, or into a recursive call that has a result."""
        searching = {
            call.function for _, call in self.returns() if not isinstance(call.result, (str, list, tuple))
        }
        for index, step in enumerate(self.run.steps):
            found = [
                self.as_position(each.key if each.container.kind == "dict" else each.value)
                for each in step.writes
            ]
            found = [each for each in found if each and each[1] is not None]
            call = step.subject
            is_recursive = call and call.parent and call.parent.function == call.function
            if step.event == "call" and call and call.function in searching and is_recursive:
                found.append(self.of_call(call))
            yield from ((index, position) for position in found if position)

    def removals(self) -> Iterator[tuple[int, Call, str, str]]:
        """The calls of functions from a row to a row, each with its last step and with both rows."""
        calls = [(index, call, self.as_row(call.result)) for index, call in self.returns()]
        for position, (index, call, result) in enumerate(calls):
            rows = [row for row in map(self.as_row, call.arguments.values()) if row is not None]
            if result is None or len(rows) != 1:
                continue
            # A function may remove one run at a time, and be called again on its own result.
            following = [
                each for _, each, _ in calls[position + 1 : position + 2] if each.parent is call.parent
            ]
            is_partial = any(result in map(self.as_row, each.arguments.values()) for each in following)
            if not is_partial or result == rows[0]:
                yield index, call, rows[0], result

    def wrong_removal(self, others: list[_Search]) -> Departure | None:
        """The first wrong call of a function that, in some run, removes the runs from a row."""
        removers = {
            call.function
            for search in (self, *others)
            for _, call, row, result in search.removals()
            if row != result == self.truth.settle(row)
        }
        for index, call, row, result in self.removals():
            if call.function in removers and result != (expected := self.truth.settle(row)):
                message = f"{call_text(call)} returns {show(result)}, but removing every run leaves {show(expected)}."
                steps = [
                    step for step in self.run.steps[call.first_step + 1 : index + 1] if step.call is call
                ]
                return Departure(index, message, None, list(dict.fromkeys(step.line for step in steps[::-1])))
        return None

    def wrong_results(self) -> dict[tuple, list[Departure | None]]:
        """For each function from a position to a number, one entry per call: None if the number is the fewest moves.
        The number may include the moves so far, which are then another argument."""
        results: dict[tuple, list[Departure | None]] = defaultdict(list)
        for index, call in list(self.returns())[:MAX_CHECKED_POSITIONS]:
            position = self.of_call(call)
            if (
                not call.parent
                or not position
                or position[1] is None
                or type(call.result) not in (int, float)
            ):
                continue
            fewest = self.truth.solve(self.truth.settle(position[0]), position[1])
            offsets = {"": 0, **{name: value for name, value in call.arguments.items() if type(value) is int}}
            for name, offset in offsets.items():
                # Any number above the size of the hand can only mean "impossible".
                is_impossible = call.result < 0 or call.result - offset > len(self.start[1])
                is_right = is_impossible if fewest is None else call.result == fewest + offset
                truth = (
                    "cannot clear that board"
                    if fewest is None
                    else f"clears that board in {count(fewest, 'move')}"
                )
                message = f"{call_text(call)} returns {show(call.result)}, but the hand {show(position[1])} {truth}."
                blamed = (
                    []
                    if is_right or fewest is None
                    else self._skipping_lines((position[0], position[1]), index)
                )
                results[call.function, name].append(
                    None if is_right else Departure(index, message, None, blamed)
                )
        return results

    def illegal_position(self) -> Departure | None:
        """The first stored position that no move gives from an earlier one."""
        known: set[Position] = set()
        expanded: set[Position] = set()

        def expand(board: str, hand: str) -> None:
            if (board, hand) not in expanded:
                expanded.add((board, hand))
                for at, ball, inserted, settled, rest in self.truth.moves(board, hand):
                    known.update({(settled, rest), (settled, None)})
                    # Many solutions complete a run with two balls at once.
                    if ball in rest and settled == inserted:
                        after = self.truth.settle(inserted[:at] + ball + inserted[at:])
                        known.update({(after, rest.replace(ball, "", 1)), (after, None)})

        expand(*self.start)
        known.add(self.start)
        for index, (board, hand) in self.stored_positions():
            if hand is None or len(expanded) >= MAX_CHECKED_POSITIONS:
                return None
            # The code may remove the runs later.
            settled = self.truth.settle(board)
            if (settled, hand) not in known:
                hand_text = f" with the hand {show(hand)}" if (settled, None) in known else ""
                message = f"The code reaches the board {show(board)}{hand_text}, which no legal move gives."
                setters = [
                    step.line
                    for step in self.run.steps[max(index - 30, 0) : index]
                    if step.assigned
                    and any(
                        self.as_row(step.variables[name]) == (hand if hand_text else board)
                        for name in step.assigned
                    )
                ]
                return Departure(index, message, None, [*setters[-1:], self.run.steps[index].line])
            expand(settled, hand)
        return None

    def _held_boards(self) -> dict[str, int]:
        """The last step at which some variable holds each board."""
        held = {}
        for index, step in enumerate(self.run.steps):
            values = [*step.variables.values(), *step.call.arguments.values()]
            held.update({row: index for row in map(self.as_row, values) if row is not None})
        return held

    def _best_moves(self, position: tuple[str, str]) -> list[tuple]:
        fewest = self.truth.solve(*position)
        return [
            move
            for move in self.truth.moves(*position)
            if fewest and self.truth.solve(*move[3:]) == fewest - 1
        ]

    def _attempts(self, position: tuple[str, str], end: int) -> list[int]:
        """The steps before `end` at which the variables hold a position and one of its best moves."""
        moves = {move[:2] for move in self._best_moves(position)}
        found = []
        for index, step in enumerate(self.run.steps[:end]):
            values = list(step.variables.values())
            if step.event == "line" and position[0] in map(
                self.as_row, [*values, *step.call.arguments.values()]
            ):
                plain = {value for value in values if type(value) in (int, str)}
                found += [index] * any(at in plain and ball in plain for at, ball in moves)
        return found

    def _skipping_lines(self, position: tuple[str, str], end: int) -> list[int]:
        """The conditions that turned away a best move."""
        steps = [self.run.steps[index] for index in self._attempts(position, end)]
        return list(dict.fromkeys(step.line for step in steps[::-1] if step.condition is not None))[:2]

    def _after_double_move(self, moves: list[tuple], stored: set[Position]) -> tuple[str, str] | None:
        """A stored position that one of the moves and a second best move with the same colour lead to."""
        seconds = (second for move in moves for second in self._best_moves(move[3:]) if second[1] == move[1])
        return next((second[3:] for second in seconds if second[3:] in stored), None)

    def missed_position(self) -> Departure | None:
        """Follows the best solutions for as long as the code holds their boards."""
        held = self._held_boards()
        stored = {(self.truth.settle(board), hand) for _, (board, hand) in self.stored_positions()}
        has_hands = bool(stored) and all(hand is not None for _, hand in stored)
        position, made = self.start, 0
        while moves := self._best_moves(position):
            if not moves[0][3]:
                is_reached = [move for move in moves if move[2] in held or "" in held]
            else:
                is_reached = [
                    move for move in moves if (move[3:] in stored if has_hands else move[3] in held)
                ]
            if not is_reached and (skipped := self._after_double_move(moves, stored)):
                position, made = skipped, made + 2
                continue
            if not is_reached:
                break
            position, made = is_reached[0][3:], made + 1
        else:
            return None
        if position[0] not in held:
            return None
        # A move that joins a run or splits a pair is the easiest to understand.
        at, ball, _, settled, _ = max(moves, key=lambda move: _is_beside_equal_balls(move[2], move[0]))
        attempts = self._attempts(position, len(self.run.steps))
        conditions = [index for index in attempts if self.run.steps[index].condition is not None]
        move = f"inserts {ball} at index {at} of {show(position[0])}"
        result = f"leaves {show(settled)}" if settled else "clears the board"
        message = f"The search never follows move {made + 1} of a best solution, which {move} and {result}."
        index = (conditions or attempts or [held[position[0]]])[-1]
        blamed = self._skipping_lines(position, len(self.run.steps)) or self._choosing_lines(position[0])
        return Departure(index, message, None, blamed)

    def _choosing_lines(self, board: str) -> list[int]:
        """The conditions that run most often while a variable holds the board. They choose the moves to try."""
        steps = (step for step in self.run.steps if step.condition is not None)
        lines = Counter(step.line for step in steps if board in step.variables.values())
        return [line for line, _ in lines.most_common(2)]


def _first_trusted(main: dict[Any, list], others: list[dict[Any, list]]) -> Departure | None:
    """The first wrong call of a function that is right in every passing run, and at least once."""
    found = []
    for function, results in main.items():
        passing = [result for other in others for result in other.get(function, [])]
        if not any(passing) and None in results + passing:
            found += [result for result in results if result][:1]
    return min(found, key=lambda departure: departure.step, default=None)


def find(run: Recording, others: list[Recording], truth: Any) -> Departure | None:
    main = _Search(run, truth)
    if truth.solve(*main.start) != (run.case.expected if run.case.expected >= 0 else None):
        return None
    searches = [_Search(other, truth) for other in others]
    passing = [search for search in searches if search.passes]
    results = main.wrong_results()
    # Only the best way to read each function's number is used.
    for function in {function for function, _ in results}:
        keys = sorted(
            (key for key in results if key[0] == function), key=lambda key: -results[key].count(None)
        )
        for key in keys[1:]:
            del results[key]
    illegal = main.illegal_position()
    if illegal and any(each.illegal_position() for each in passing):
        # The code may keep its positions in a form that is misread.
        illegal.is_sure = False
    candidates = [
        main.wrong_removal(searches),
        _first_trusted(results, [each.wrong_results() for each in passing]),
        illegal,
    ]
    if found := [each for each in candidates if each]:
        return min(found, key=lambda departure: departure.step)
    if not run.outcome.has_answer:
        return None
    if missed := main.missed_position():
        return missed
    if not results and not list(main.stored_positions()):
        return None
    answer, expected = answer_text(run.outcome.answer), show(run.case.expected)
    message = (
        f"The positions of the search are right. But the code returns {answer}, and the answer is {expected}."
    )
    return Departure(len(run.steps) - 1, message, is_sure=False)
