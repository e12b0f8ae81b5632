"""Loads a solution as the judge does, and answers one case a line.

Its arguments are the file, the function's name, and the mark that tells an answer from a debug print.
"""

import inspect
import json
import os
import sys
import textwrap
import threading
import traceback
from collections.abc import Callable
from typing import Any

SUPPLIED = (
    "string re collections heapq bisect copy math random statistics itertools functools operator sys typing"
)


def load(path: str, entry: str) -> Callable[..., Any]:
    scope: dict[str, Any] = {}
    # The built-ins come last, so that `pow` is not the one of `math`.
    for module in [*SUPPLIED.split(), "builtins"]:
        exec(f"from {module} import *", scope)  # noqa: S102
    scope.update(
        {module: sys.modules[module] for module in SUPPLIED.split()}, __name__="solution", xrange=range
    )
    with open(path, encoding="utf-8") as file:
        exec(compile(textwrap.dedent(file.read()), path, "exec"), scope)  # noqa: S102
    if hasattr(scope.get("Solution"), entry):
        return lambda *arguments: getattr(scope["Solution"](), entry)(*arguments)
    if not callable(scope.get(entry)):
        raise NameError(f"found no method Solution.{entry} and no function {entry}")  # noqa: TRY004
    if list(inspect.signature(scope[entry]).parameters)[:1] == ["self"]:
        return lambda *arguments: scope[entry](None, *arguments)
    return scope[entry]


def plain(value: Any) -> Any:
    return value.tolist() if hasattr(value, "tolist") else repr(value)


def serve(path: str, entry: str, mark: str) -> None:
    # A solution that reads its input finds none, and cannot eat the cases.
    cases, answers, sys.stdin = sys.stdin, sys.stdout, open(os.devnull, encoding="utf-8")  # noqa: SIM115
    try:
        solve = load(path, entry)
        print(f"\n{mark}ready", file=answers, flush=True)
        for line in cases:
            answer = json.dumps(solve(*json.loads(line)), default=plain)
            print(f"\n{mark}{answer}", file=answers, flush=True)
    except BaseException as error:  # noqa: BLE001
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename != path:
            frames = frames.tb_next
        answers.flush()
        traceback.print_exception(type(error), error, frames, limit=-200)
        sys.stderr.flush()
        os._exit(1)


if __name__ == "__main__":
    # The judge allows a deep recursion.
    sys.setrecursionlimit(50_000)
    threading.stack_size(256 << 20)
    thread = threading.Thread(target=serve, args=sys.argv[1:])
    thread.start()
    thread.join()
