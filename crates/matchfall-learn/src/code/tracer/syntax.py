"""What the text of a solution says about its lines and functions."""

from __future__ import annotations

import ast
import textwrap
from collections.abc import Iterator

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
LOOPS = (ast.For, ast.While)


def blocks(node: ast.AST) -> Iterator[list]:
    """The lists of statements that are directly inside a statement."""
    for field in ("body", "orelse", "finalbody", "handlers", "cases"):
        block = getattr(node, field, None)
        if isinstance(block, list) and block:
            yield block


class Syntax:
    def __init__(self, source: str) -> None:
        # A method that was pasted without its class is still indented.
        self.text = textwrap.dedent(source)
        self.lines = self.text.split("\n")
        self.tree = ast.parse(self.text)
        self.statements: dict[int, ast.stmt] = {}
        """The first statement on each line. The later lines of a long statement have that statement too."""
        self.enclosing: dict[int, list[ast.stmt]] = {}
        """For the first line of each statement, the statements around it in its function, outermost first."""
        self._index(self.tree.body, [])
        self.recursive = self._recursive_functions()

    def _index(self, block: list, around: list[ast.stmt]) -> None:
        for node in block:
            if isinstance(node, ast.stmt):
                inner = [getattr(child[0], "lineno", node.lineno) for child in blocks(node)]
                end = max(min(inner) - 1, node.lineno) if inner else node.end_lineno or node.lineno
                for line in range(node.lineno, end + 1):
                    self.statements.setdefault(line, node)
                self.enclosing.setdefault(node.lineno, around)
            inside = [*around, node] if isinstance(node, ast.stmt) else around
            for child in blocks(node):
                self._index(child, [] if isinstance(node, (*FUNCTIONS, ast.ClassDef)) else inside)

    def _recursive_functions(self) -> set[str]:
        """The names of the functions that may call themselves, directly or through others."""
        uses = {}
        for function in ast.walk(self.tree):
            if isinstance(function, FUNCTIONS):
                names = (
                    getattr(node, "id", None) or getattr(node, "attr", "") for node in ast.walk(function)
                )
                uses[function.name] = set(names)
        for _ in uses:
            for used in uses.values():
                used.update(*[uses[name] for name in used if name in uses])
        return {name for name, used in uses.items() if name in used}

    def first_line(self, line: int) -> int:
        """The line on which the statement at `line` starts."""
        return self.statements[line].lineno if line in self.statements else line

    def outer_loop(self, line: int) -> int | None:
        """The line of the outermost loop that is at or around `line`, in the same function."""
        statement = self.statements.get(line)
        around = [*self.enclosing.get(line, []), statement]
        return next((node.lineno for node in around if isinstance(node, LOOPS)), None)

    def is_code(self, line: int) -> bool:
        """Whether a line does part of the work, and does not only define or import something."""
        statement = self.statements.get(line)
        is_docstring = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
        is_definition = isinstance(
            statement, (*FUNCTIONS, ast.ClassDef, ast.Import, ast.ImportFrom, ast.Nonlocal)
        )
        return statement is not None and not is_docstring and not is_definition
