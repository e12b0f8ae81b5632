"""Writes values and sentences. Everything that comes from the solution passes through here, so it stays plain text."""

from __future__ import annotations

import reprlib
from collections.abc import Iterable
from typing import Any

from .steps import Access, Call

MAX_EXACT_INTEGER = 2**53 - 1

_short = reprlib.Repr()
_short.maxstring = _short.maxother = 40
_short.maxlong = 64
_short.maxlist = _short.maxtuple = _short.maxdeque = 8


def printable(text: str) -> str:
    return "".join(character if character.isprintable() else repr(character)[1:-1] for character in text)


def shorten(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def show(value: Any) -> str:
    """A value as it appears in a sentence."""
    if isinstance(value, int) and value.bit_length() > 1000:
        return "a huge number"
    if isinstance(value, dict):
        value = dict(value)
    return shorten(printable(_short.repr(value)), 70)


def answer_text(answer: Any) -> str:
    """An answer after `as_json`, which turns infinity into a string."""
    return answer if answer in ("inf", "-inf", "nan") else show(answer)


def cell_value(value: Any) -> Any:
    """A value as a trace stores it: null, a number that JavaScript can read exactly, or text."""
    if value is None or (type(value) is int and abs(value) <= MAX_EXACT_INTEGER):
        return value
    return shorten(printable(value), 40) if isinstance(value, str) else show(value)


def place(access: Access) -> str:
    """The expression for an item, such as `dp[1][2]`."""
    if access.container.kind == "table":
        return f"{access.name}[{access.key[0]}][{access.key[1]}]"
    return f"{access.name}[{show(access.key).strip('()')}]"


def with_value(access: Access) -> str:
    return f"{place(access)} = {show(access.value)}"


def call_text(call: Call) -> str:
    # A table that is passed to every call would hide the arguments that differ.
    def is_large(value: Any) -> bool:
        return isinstance(value, list) and (len(value) > 16 or any(isinstance(item, list) for item in value))

    arguments = (name if is_large(value) else show(value) for name, value in call.arguments.items())
    return f"{call.function}({shorten(', '.join(arguments), 60)})"


def listed(parts: Iterable[str], most: int = 4) -> str:
    """Joins distinct phrases, as in `a, b and c`."""
    items = list(dict.fromkeys(parts))
    if len(items) > most:
        items = [*items[: most - 1], f"{len(items) - most + 1} more"]
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def error_text(error: BaseException) -> str:
    return shorten(printable(f"{type(error).__name__}: {error}".rstrip(": ")), 200)
