"""Rewrites a solution so that it reports its subscripts, its conditions and the use of its caches.

Python's own tracing gives only lines and calls. It cannot see a read, or a write that changes nothing.
"""

from __future__ import annotations

import ast
import contextlib
import functools
from collections.abc import Callable, Iterator
from types import CodeType, FrameType
from typing import Any

from .running import FILE_NAME

Subscript = tuple[Any, Any, Any, bool]
"""A container, a key, the item, and whether the item was written."""


class _AddProbes(ast.NodeTransformer):
    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        node.value = _call("__probe__", node.value)
        return node

    def _visit_branch(self, node: Any) -> ast.AST:
        self.generic_visit(node)
        node.test = _call("__condition__", node.test)
        return node

    visit_If = visit_While = _visit_branch

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        # A dataclass reads its annotations, so they must stay as they are.
        node.target = self.visit(node.target)
        node.value = node.value and self.visit(node.value)
        return node


def _call(function: str, argument: ast.expr) -> ast.expr:
    return ast.copy_location(ast.Call(ast.Name(function, ast.Load()), [argument], []), argument)


def compile_with_probes(text: str) -> CodeType:
    return compile(ast.fix_missing_locations(_AddProbes().visit(ast.parse(text))), FILE_NAME, "exec")


class Probe:
    """Stands for a container in one subscript, and adds that subscript to a log."""

    __slots__ = ("container", "log")

    def __init__(self, log: list[Subscript], container: Any) -> None:
        self.container = container
        self.log = log

    def __getitem__(self, key: Any) -> Any:
        item = self.container[key]
        self.log.append((self.container, key, item, False))
        return item

    def __setitem__(self, key: Any, item: Any) -> None:
        self.container[key] = item
        self.log.append((self.container, key, item, True))

    def __delitem__(self, key: Any) -> None:
        del self.container[key]


def store_in_cache(frame: FrameType, result: Any) -> None:
    """Stores the result of a cached function that is returning, so that the step of its return shows the new entry."""
    caller = frame.f_back
    if caller and caller.f_globals is globals() and caller.f_code.co_name == "wrapper":
        caller.f_locals["memo"][caller.f_locals["key"]] = result


@contextlib.contextmanager
def visible_caches(memos: dict[str, dict], on_hit: Callable[[Callable, tuple, Any], None]) -> Iterator[dict]:
    """Replaces `cache` and `lru_cache` with a version that keeps its results in `memos`, by the function's name.

    It yields the replacements by name. `on_hit` gets the function, its arguments and the stored result.
    """

    def cache(function: Any) -> Any:
        memo: dict = {}
        memos[function.__name__] = memo
        is_method = getattr(getattr(function, "__code__", None), "co_varnames", ())[:1] == ("self",)

        @functools.wraps(function)
        def wrapper(*arguments: Any, **named: Any) -> Any:
            values = (*arguments[is_method:], *named.values())
            key = values[0] if len(values) == 1 else values
            if key in memo:
                on_hit(function, values, memo[key])
            else:
                memo[key] = function(*arguments, **named)
            return memo[key]

        vars(wrapper).update(cache_clear=memo.clear, cache_info=lambda: len(memo))
        return wrapper

    def lru_cache(maxsize: Any = None, typed: bool = False) -> Any:
        return cache(maxsize) if callable(maxsize) else cache

    replacements = {"cache": cache, "lru_cache": lru_cache}
    originals = {name: getattr(functools, name) for name in replacements}
    vars(functools).update(replacements)
    try:
        yield replacements
    finally:
        vars(functools).update(originals)
