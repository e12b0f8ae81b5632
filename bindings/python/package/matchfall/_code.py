"""Traces a user's own code, which may be a file, a function or a class."""

from __future__ import annotations

import ast
import dis
import inspect
import os
import subprocess
import sys
import sysconfig
import tempfile
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from types import CodeType, FunctionType, ModuleType

from . import _arguments

MAX_FILE_BYTES = 1 << 20

_LIBRARY_FOLDERS = (
    sysconfig.get_path("stdlib"),
    sysconfig.get_path("purelib"),
    sysconfig.get_path("platlib"),
)
_DATA = (int, float, str, list, tuple, dict, set)


@dataclass(frozen=True)
class Code:
    name: str
    content: bytes

    @classmethod
    def of(cls, code: object, entry: str) -> Code:
        """`entry` is the name that the judge calls."""
        if isinstance(code, str) and ("\n" in code or code.startswith(("def ", "class "))):
            return cls("solution.py", code.encode())
        if isinstance(code, str | os.PathLike):
            with open(code, "rb") as file:
                return cls(Path(code).name, file.read(MAX_FILE_BYTES + 1))
        owner, method = _owner_and_method(code)
        name = getattr(owner, "__name__", "")
        if not name.isidentifier():
            raise ValueError("a lambda cannot be traced: define the function with `def`")
        parts: dict[str, str] = {}
        _add_definition(name, owner, parts)
        # The judge calls one name, so code with another name gets a last line that connects the two.
        if method and (name, method) != ("Solution", entry):
            parts[""] = f"{entry} = {name}().{method}\n"
        elif name not in (entry, "Solution"):
            parts[""] = f"{'Solution' if isinstance(owner, type) else entry} = {name}\n"
        return cls(f"{name}.py", "\n".join(parts.values()).encode())

    def run(self, problem: str, text: str, max_steps: int, view: str) -> tuple[str, str]:
        """Returns what the program prints with the flag `view`, and the HTML page.

        It is a separate program, because it may have to end all its descendants.
        """
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, self.name).write_bytes(self.content)
            page = Path(folder, "page.html")
            flags = [
                f"--code={Path(folder, self.name)}",
                f"--max-steps={max_steps}",
                f"--html={page}",
                "--quiet",
                view,
            ]
            result = subprocess.run(
                [sys.executable, "-m", "matchfall", "explain", problem, "-", *flags],
                input=text,
                capture_output=True,
                encoding="utf-8",
                env={**os.environ, "PYTHON": sys.executable, "NO_COLOR": "1"},
                check=False,
            )
            if not page.exists():
                messages = result.stderr.replace(folder + os.sep, "")
                raise ValueError(messages.strip().removeprefix("error: "))
            return result.stdout, page.read_text("utf-8")


def _owner_and_method(code: object) -> tuple[object, str | None]:
    """A method as its class and its name, or else the function or the class itself."""
    inner = inspect.unwrap(code) if callable(code) else None
    function = getattr(inner, "__func__", inner)
    if not isinstance(function, FunctionType | type):
        raise _arguments.unexpected(code, "a function, a class or the path of a Python file")
    class_name = function.__qualname__.rpartition(".")[0]
    owner = (
        type(code.__self__)
        if inspect.ismethod(code)
        else getattr(function, "__globals__", {}).get(class_name)
    )
    if not isinstance(owner, type):
        return code, None
    try:
        inspect.signature(owner).bind()
    except TypeError:
        raise ValueError(
            f"`{owner.__name__}` needs arguments, but a solution's class must take none"
        ) from None
    return owner, function.__name__


def _add_definition(name: str, value: object, parts: dict[str, str]) -> None:
    """Adds the source that defines `name`, after the source of the global names that it uses."""
    if name in parts:
        return
    inner = inspect.unwrap(value) if callable(value) else value
    module = sys.modules.get(getattr(inner, "__module__", None) or "")
    file = getattr(module, "__file__", None) or ""
    is_library = module and module.__name__ != "__main__" and (not file or file.startswith(_LIBRARY_FOLDERS))
    if isinstance(value, ModuleType):
        parts[name] = f"import {value.__name__} as {name}\n".replace(f" {name} as {name}", f" {name}")
    elif module and is_library and getattr(module, getattr(value, "__name__", ""), None) is value:
        original = getattr(value, "__name__", name)
        parts[name] = f"from {module.__name__} import {original}{f' as {name}' * (name != original)}\n"
    elif isinstance(inner, FunctionType | type):
        # A recursive function uses its own name, so the name is taken before the others are added.
        parts[name] = ""
        source = _source(inner)
        for function in _functions(inner):
            cells = zip(function.__code__.co_freevars, function.__closure__ or ())
            scope = {**function.__globals__, **{each: cell.cell_contents for each, cell in cells}}
            used = {*_global_names(compile(source, "", "exec")), *function.__code__.co_freevars} - {
                "__class__"
            }
            for each in sorted(used & scope.keys() - {"__name__"}):
                _add_definition(each, scope[each], parts)
        del parts[name]
        is_renamed = inner.__name__ not in (name, "<lambda>")
        parts[name] = source + f"{name} = {inner.__name__}\n" * is_renamed
    else:
        parts[name] = f"{name} = {_literal(name, value)}\n"


def _functions(value: FunctionType | type) -> list[FunctionType]:
    members = vars(value).values() if isinstance(value, type) else [value]
    return [function for each in members if isinstance(function := inspect.unwrap(each), FunctionType)]


def _global_names(code: CodeType) -> Iterator[str]:
    yield from (
        each.argval for each in dis.get_instructions(code) if each.opname in ("LOAD_GLOBAL", "LOAD_NAME")
    )
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _global_names(constant)


def _source(value: FunctionType | type) -> str:
    try:
        return textwrap.dedent(inspect.getsource(value))
    except (OSError, TypeError):
        if inspect.isfunction(value):
            raise ValueError(
                f"the source of `{value.__name__}` is not available: save it in a file"
            ) from None
    # A notebook keeps the source of methods, but not of their class.
    methods = [textwrap.indent(_source(function), "    ") for function in _functions(value)]
    constants = {
        name: each for name, each in vars(value).items() if isinstance(each, _DATA) and name[:2] != "__"
    }
    fields = [f"    {name} = {_literal(name, each)}\n" for name, each in constants.items()]
    return f"class {value.__name__}:\n" + "\n".join(fields + methods)


def _literal(name: str, value: object) -> str:
    if isinstance(value, float):
        return f'float("{value}")'
    try:
        ast.literal_eval(repr(value))
    except (ValueError, SyntaxError):
        raise ValueError(
            f"the code uses `{name}`, whose value cannot be copied: save the code in a file"
        ) from None
    return repr(value)
