"""Follows the containers of a running solution, and finds what each line changes in them."""

from __future__ import annotations

from collections import deque
from itertools import islice
from typing import Any

SCALARS = (int, float, str, type(None))
MAX_COPIED_ITEMS = 64

Change = tuple[Any, Any, Any]
"""A key, its new value and its old value."""


def snapshot(value: Any, depth: int = 3) -> Any:
    """A copy that later changes do not reach. A large container is not copied, since that would take too long."""
    if isinstance(value, SCALARS) or depth == 0:
        return value
    if type(value).__module__ == "numpy" and getattr(value, "ndim", 1) == 0:
        return value.item()
    if isinstance(value, (list, tuple, deque)) and len(value) <= MAX_COPIED_ITEMS:
        items = [snapshot(item, depth - 1) for item in value]
        return tuple(items) if isinstance(value, tuple) else items
    if isinstance(value, dict) and len(value) <= MAX_COPIED_ITEMS:
        return {key: snapshot(item, depth - 1) for key, item in value.items()}
    return set(value) if isinstance(value, set) and len(value) <= MAX_COPIED_ITEMS else value


def is_array(value: Any) -> bool:
    return type(value).__name__ == "ndarray" and value.ndim in (1, 2) and value.size > 0


def kind_of(value: Any) -> str | None:
    """`table`, `row`, `dict`, `set` or `queue`, or None for a value that is not a container."""
    if isinstance(value, (list, deque)):
        if not value or (isinstance(value[0], SCALARS) and isinstance(value[-1], SCALARS)):
            return "row"
        is_table = all(
            isinstance(row, list) and (not row or isinstance(row[0], SCALARS))
            for row in (value[0], value[-1])
        )
        return "table" if is_table and isinstance(value, list) else "queue"
    if isinstance(value, (dict, set)):
        return "dict" if isinstance(value, dict) else "set"
    return ("row", "table")[value.ndim - 1] if is_array(value) else None


def is_same(first: Any, second: Any) -> bool:
    try:
        return first is second or bool(first == second)
    except Exception:  # noqa: BLE001
        # The items may be arrays, or objects with a comparison of their own.
        return False


def has_shared_rows(watched: Watched) -> bool:
    rows = watched.value
    return watched.kind == "table" and isinstance(rows, list) and len(set(map(id, rows))) < len(rows)


class Watched:
    """A container, with a copy of its items as they were after the last line."""

    def __init__(self, value: Any, kind: str) -> None:
        self.value = value
        self.kind = kind
        self.items: Any = {} if kind in ("dict", "set") else []
        self.last_used = 0
        """The number of the last step that read or changed it."""

    def update(self) -> tuple[list[Change], list[Change]]:
        """Brings the copy up to date. Returns the items that are new or changed, and those that are gone."""
        value = self.value.tolist() if is_array(self.value) else self.value
        if self.kind == "set":
            return self._update_set(value)
        if self.kind == "queue":
            return self._update_queue(list(value))
        if is_same(self.items, list(value) if isinstance(value, deque) else value):
            return [], []
        if self.kind == "dict":
            return self._update_dict(value)
        if self.kind == "row":
            old, self.items = self.items, list(value)
            return _compare_rows(old, self.items)
        return self._update_table(value)

    def _update_table(self, rows: list) -> tuple[list[Change], list[Change]]:
        changed: list[Change] = []
        del self.items[len(rows) :]
        self.items += [[] for _ in range(len(rows) - len(self.items))]
        for index, row in enumerate(rows):
            if isinstance(row, list) and not is_same(row, self.items[index]):
                cells, _ = _compare_rows(self.items[index], row)
                changed += [((index, column), new, old) for column, new, old in cells]
                self.items[index] = row[:]
        return changed, []

    def _update_dict(self, value: dict) -> tuple[list[Change], list[Change]]:
        old = self.items
        # A memo usually gains a key at its end, and then the earlier keys need no slow comparison.
        added = list(islice(reversed(value), max(len(value) - len(old), 0)))[::-1]
        if added and not any(key in old for key in added):
            old.update({key: snapshot(value[key]) for key in added})
            changed = [(key, old[key], None) for key in added]
            if is_same(old, value):
                return changed, []
        else:
            changed = []
        self.items = {key: snapshot(item) for key, item in value.items()}
        changed += [
            (key, item, old.get(key))
            for key, item in self.items.items()
            if key not in old or not is_same(item, old[key])
        ]
        return changed, [(key, item, None) for key, item in old.items() if key not in value]

    def _update_set(self, value: set) -> tuple[list[Change], list[Change]]:
        if len(value) == len(self.items):
            return [], []
        # The copy is a dict, which keeps the order in which the items came.
        added = sorted(value.difference(self.items), key=repr)
        gone = (
            [item for item in self.items if item not in value]
            if len(self.items) + len(added) > len(value)
            else []
        )
        for item in gone:
            del self.items[item]
        self.items.update(dict.fromkeys(added))
        return [(None, item, None) for item in added], [(None, item, None) for item in gone]

    def _update_queue(self, items: list) -> tuple[list[Change], list[Change]]:
        old, self.items = self.items, items
        if is_same(old, items):
            return [], []
        if is_same(old, items[: len(old)]):
            return [(None, snapshot(item), None) for item in items[len(old) :]], []
        if is_same(old[1:], items):
            return [], [(None, snapshot(old[0]), None)]
        old_ids, ids = set(map(id, old)), set(map(id, items))
        added = [(None, snapshot(item), None) for item in items if id(item) not in old_ids]
        return added, [(None, snapshot(item), None) for item in old if id(item) not in ids]


def _compare_rows(old: list, new: list) -> tuple[list[Change], list[Change]]:
    changed = [
        (index, item, old[index] if index < len(old) else None)
        for index, item in enumerate(new)
        if index >= len(old) or not is_same(item, old[index])
    ]
    return changed, [(index, old[index], None) for index in range(len(new), len(old))]
