"""The small edits that may repair a solution. Each changes one line, or adds one."""

from __future__ import annotations

import ast
import copy
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from .syntax import FUNCTIONS, Syntax

OTHER_OPERATORS: dict[type, list[type]] = {
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.LtE],
    ast.Eq: [ast.NotEq, ast.GtE, ast.LtE],
    ast.NotEq: [ast.Eq, ast.Gt],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.Add: [ast.Sub, ast.Mult],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add],
    ast.Div: [ast.FloorDiv],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.BitAnd: [ast.BitOr],
}
OTHER_NAMES = {"min": "max", "max": "min", "any": "all", "all": "any", "pop": "popleft", "sum": "min"}

MAX_MISSING_STATEMENTS = 8

# The cost of an edit says how far-fetched it is. Cheap edits are tried first, and preferred.
SLIP, CHANGE, REWRITE = range(3)


@dataclass(frozen=True)
class Edit:
    line: int
    text: str
    """The new line. It has a line break if the edit adds a line."""
    cost: int


def _with(node: Any, **fields: Any) -> str:
    changed = copy.copy(node)
    vars(changed).update(fields)
    return ast.unparse(changed)


def _is_number(node: ast.AST) -> bool:
    operand = node.operand if isinstance(node, ast.UnaryOp) else node
    return isinstance(operand, ast.Constant) and type(operand.value) in (int, float)


def _operator_edits(node: ast.AST) -> Iterator[tuple[str, int]]:
    if isinstance(node, ast.Compare):
        for index, operator in enumerate(node.ops):
            for other in OTHER_OPERATORS.get(type(operator), []):
                yield _with(node, ops=[*node.ops[:index], other(), *node.ops[index + 1 :]]), SLIP
        sides = [node.left, *node.comparators]
        if sum(isinstance(side, ast.Subscript) for side in sides) > 1:
            absolute = ast.Name("abs")
            sides = [
                ast.Call(absolute, [side], []) if isinstance(side, ast.Subscript) else side for side in sides
            ]
            yield _with(node, left=sides[0], comparators=sides[1:]), CHANGE
    if isinstance(node, (ast.BinOp, ast.BoolOp, ast.AugAssign)):
        for other in OTHER_OPERATORS.get(type(node.op), []):
            yield _with(node, op=other()), SLIP
    if isinstance(node, ast.BinOp):
        yield ast.unparse(node.left), SLIP if _is_number(node.right) else CHANGE
        yield ast.unparse(node.right), CHANGE
        yield _with(node, left=node.right, right=node.left), CHANGE
        row = node.left.elts[0] if isinstance(node.left, ast.List) and len(node.left.elts) == 1 else None
        if isinstance(row, (ast.BinOp, ast.List, ast.Name)) and isinstance(node.op, ast.Mult):
            yield f"[{ast.unparse(row)} for _ in range({ast.unparse(node.right)})]", SLIP
    if isinstance(node, ast.BoolOp):
        for index in range(len(node.values)):
            yield _with(node, values=[*node.values[:index], *node.values[index + 1 :]]), CHANGE
    if isinstance(node, ast.UnaryOp) and not _is_number(node):
        yield ast.unparse(node.operand), SLIP


def _value_edits(node: ast.AST, role: str, names: list[str]) -> Iterator[tuple[str, int]]:
    """`role` is the field of the parent that holds the node."""
    if not isinstance(node, ast.expr) or isinstance(getattr(node, "ctx", None), ast.Store):
        return
    text = ast.unparse(node)
    if isinstance(node, ast.Constant) and isinstance(node.value, bool):
        yield str(not node.value), SLIP
    elif _is_number(node):
        number = ast.literal_eval(node)
        yield from ((repr(other), SLIP) for other in (number + 1, number - 1))
        yield from ((other, CHANGE) for other in ("0", "-1", "None", "float('inf')"))
    elif isinstance(node, ast.Name) and node.id in names:
        yield from ((other, CHANGE if len(other) <= len(text) + 1 else REWRITE) for other in names)
    elif isinstance(node, ast.Name) and node.id in OTHER_NAMES:
        yield OTHER_NAMES[node.id], SLIP
    elif isinstance(node, ast.Attribute) and node.attr in OTHER_NAMES:
        yield _with(node, attr=OTHER_NAMES[node.attr]), SLIP
    elif isinstance(node, ast.Call):
        if text in ("float('inf')", "float('-inf')"):
            yield "0", CHANGE
        if text.startswith("range(") and role == "iter":
            yield f"reversed({text})", CHANGE
            yield from [(f"range(1, {text[6:]}", SLIP)] * (len(node.args) == 1)
        if text.startswith("len("):
            yield f"{text[:-1]}[0])", SLIP
        if text.startswith(("min(", "max(")) and len(node.args) > 1:
            yield " + ".join(map(ast.unparse, node.args)), CHANGE
        yield from ((ast.unparse(argument), CHANGE) for argument in node.args[:1])
        if isinstance(node.func, ast.Attribute) and node.func.attr in ("replace", "sub"):
            yield f"{text[:-1]}, 1)", SLIP
    if (
        _is_number(node)
        or not isinstance(node, (ast.Name, ast.BinOp, ast.Call, ast.Subscript))
        or role == "func"
    ):
        return
    if role in ("slice", "lower", "upper", "args", "comparators", "elts", "result"):
        yield from ((f"{text} {change}", SLIP if role != "elts" else CHANGE) for change in ("+ 1", "- 1"))
    if role in ("lower", "slice"):
        yield f"max({text}, 0)", CHANGE
    if isinstance(node, ast.Subscript) and role in ("left", "comparators", "result", "operand"):
        yield f"abs({text})", CHANGE
    if role == "result" and isinstance(node, ast.Subscript):
        yield f"min({ast.unparse(node.value)})", CHANGE
    if role == "result" and isinstance(node, (ast.Name, ast.Subscript)):
        yield from ((form.format(text), CHANGE) for form in ("{}[:]", "[row[:] for row in {}]", "min({})"))


def _condition_edits(test: ast.expr) -> Iterator[tuple[str, int]]:
    text = ast.unparse(test)
    yield f"not ({text})", CHANGE
    is_either = isinstance(test, ast.BoolOp) and isinstance(test.op, ast.Or)
    # A common omission is the test that a cell is not empty, or that an index is not negative.
    parts = [node for node in ast.walk(test) if isinstance(node, (ast.Name, ast.Subscript))]
    for part in list(dict.fromkeys(map(ast.unparse, parts)))[:8]:
        yield f"{part} and {f'({text})' if is_either else text}", CHANGE
        yield f"{part} < 0 or {text}", REWRITE


def _statement_edits(node: ast.AST) -> Iterator[tuple[str, int]]:
    if isinstance(node, (ast.Break, ast.Continue)):
        yield "continue" if isinstance(node, ast.Break) else "break", SLIP
    if isinstance(node, ast.AugAssign):
        yield f"{ast.unparse(node.target)} = {ast.unparse(node.value)}", SLIP
    if isinstance(node, ast.Assign) and len(node.targets) == 1:
        yield from (
            (f"{ast.unparse(node.targets[0])} {sign}= {ast.unparse(node.value)}", SLIP) for sign in "+|"
        )
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
        yield f"return {ast.unparse(node)}", CHANGE
    if isinstance(node, (ast.Assign, ast.AugAssign, ast.Expr, ast.Return, ast.Break, ast.Continue)):
        yield "pass", CHANGE


def _line_edits(statement: ast.stmt, text: str, syntax: Syntax) -> Iterator[tuple[str, int]]:
    code = text.lstrip()
    indent = text[: len(text) - len(code)]
    for old, new in (("elif ", "if "), ("if ", "while "), ("if ", "elif "), ("while ", "if ")):
        if code.startswith(old):
            yield indent + new + code[len(old) :], SLIP if old == "elif " else CHANGE
    if (
        isinstance(statement, FUNCTIONS)
        and statement.name in syntax.recursive
        and not statement.decorator_list
    ):
        yield f"{indent}@cache\n{text}", CHANGE
    around = syntax.enclosing.get(statement.lineno, [])
    if around and statement.end_lineno == statement.lineno == around[-1].end_lineno:
        yield text[: around[-1].col_offset] + code, SLIP


def _swaps(text: str, names: list[str]) -> Iterator[tuple[str, int]]:
    """The line with two of its variables exchanged, such as the rows and the columns."""
    words = re.split(r"(\w+)", text)
    for first, second in combinations([name for name in names if name in words][:6], 2):
        yield "".join({first: second, second: first}.get(word, word) for word in words), CHANGE


def _missing_statements(function: ast.AST) -> list[str]:
    """Statements that may have been left out: a reset or a flag from elsewhere, or the undoing of a change."""
    found = []
    for node in ast.walk(function):
        target = node.targets[0] if isinstance(node, ast.Assign) else getattr(node, "target", None)
        if isinstance(node, ast.Assign) and not any(
            isinstance(part, ast.Subscript) for part in ast.walk(node)
        ):
            found += [ast.unparse(node)] * (len(ast.unparse(node.value)) <= len("False"))
        if isinstance(node, (ast.Assign, ast.AugAssign)) and isinstance(target, ast.Subscript):
            found += [f"{ast.unparse(target)} = 0", f"return {ast.unparse(target)}"]
        if (
            isinstance(node, ast.AugAssign)
            and isinstance(node.op, (ast.Add, ast.Sub))
            and _is_number(node.value)
        ):
            found.append(_with(node, op=ast.Sub() if isinstance(node.op, ast.Add) else ast.Add()))
    return list(dict.fromkeys(found))[:MAX_MISSING_STATEMENTS]


def _insertions(statement: ast.stmt, missing: list[str], syntax: Syntax) -> Iterator[Edit]:
    """Adds a line before or after a statement."""
    first, last = statement.lineno, statement.end_lineno or statement.lineno
    indent = syntax.lines[first - 1][: statement.col_offset]
    if indent.strip() or not syntax.is_code(first):
        return
    for text in missing:
        yield Edit(first, f"{indent}{text}\n{syntax.lines[first - 1]}", REWRITE)
        yield Edit(last, f"{syntax.lines[last - 1]}\n{indent}{text}", REWRITE)


def _parts(node: ast.AST, role: str = "") -> Iterator[tuple[ast.AST, str]]:
    """A statement and its expressions, each with its role. Nested statements and annotations are left out."""
    yield node, role
    for name, value in ast.iter_fields(node):
        is_result = name == "value" and isinstance(node, (ast.Assign, ast.Return, ast.AnnAssign))
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, (ast.expr, ast.comprehension, ast.keyword)) and name not in (
                "annotation",
                "returns",
            ):
                yield from _parts(child, "result" if is_result else name)


def _local_names(function: ast.AST) -> list[str]:
    nodes = list(ast.walk(function))
    stored = [node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)]
    names = [node.arg for node in nodes if isinstance(node, ast.arg)] + stored
    return [name for name in dict.fromkeys(names) if name not in ("self", "_")]


def edits(syntax: Syntax, functions: set[str]) -> list[Edit]:
    """The edits within the functions that have these names."""
    found: dict[tuple[int, str], int] = {}
    for function in ast.walk(syntax.tree):
        if not isinstance(function, FUNCTIONS) or function.name not in functions:
            continue
        names, missing = _local_names(function), _missing_statements(function)
        for statement in (node for node in ast.walk(function) if isinstance(node, ast.stmt)):
            line = syntax.lines[statement.lineno - 1]
            if syntax.statements.get(statement.lineno) is statement:
                for text, cost in (*_line_edits(statement, line, syntax), *_swaps(line, names)):
                    found.setdefault((statement.lineno, text), cost)
                for edit in _insertions(statement, missing, syntax):
                    found.setdefault((edit.line, edit.text), edit.cost)
            for node, role in _parts(statement):
                if isinstance(node, (ast.expr, ast.stmt)) and node.lineno == node.end_lineno:
                    changes = [
                        *_operator_edits(node),
                        *_value_edits(node, role, names),
                        *_statement_edits(node),
                    ]
                    if role in ("test", "ifs") and isinstance(node, ast.expr):
                        changes += _condition_edits(node)
                    # Python counts columns in bytes.
                    encoded = syntax.lines[node.lineno - 1].encode()
                    before, after = (
                        encoded[: node.col_offset].decode(),
                        encoded[node.end_col_offset :].decode(),
                    )
                    for text, cost in changes:
                        found.setdefault((node.lineno, before + text + after), cost)
    return [Edit(line, text, cost) for (line, text), cost in found.items() if text != syntax.lines[line - 1]]


def apply(edit: Edit, syntax: Syntax) -> str:
    return "\n".join([*syntax.lines[: edit.line - 1], edit.text, *syntax.lines[edit.line :]])
