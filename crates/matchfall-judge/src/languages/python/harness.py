"""Loads a Python solution as LeetCode does. Then reads one case per line, and prints one answer per line.

The arguments are the solution's file, the name of the function to call, and a prefix for each answer.
The prefix distinguishes the answers from the solution's debug output.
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

# LeetCode imports these modules, and everything in them, for every solution.
IMPORTED_MODULES = (
    "string re collections heapq bisect copy math random statistics itertools functools operator sys typing"
)


def load_solution(path: str, entry: str) -> Callable[..., Any]:
    """Runs the file, and returns its method or function that is named `entry`."""
    scope: dict[str, Any] = {}
    # The built-ins come last, so that `math.pow` does not replace the built-in `pow`.
    for module in [*IMPORTED_MODULES.split(), "builtins"]:
        exec(f"from {module} import *", scope)  # noqa: S102
    scope.update({module: sys.modules[module] for module in IMPORTED_MODULES.split()})
    scope.update(__name__="solution", xrange=range)
    with open(path, encoding="utf-8") as file:
        exec(compile(textwrap.dedent(file.read()), path, "exec"), scope)  # noqa: S102
    if hasattr(scope.get("Solution"), entry):
        return lambda *arguments: getattr(scope["Solution"](), entry)(*arguments)
    if not callable(scope.get(entry)):
        raise NameError(f"found no method Solution.{entry} and no function {entry}")  # noqa: TRY004
    # A method may have been pasted without its class.
    if list(inspect.signature(scope[entry]).parameters)[:1] == ["self"]:
        return lambda *arguments: scope[entry](None, *arguments)
    return scope[entry]


def to_serialisable(value: Any) -> Any:
    """Converts a value that JSON does not support, such as a NumPy array."""
    return value.tolist() if hasattr(value, "tolist") else repr(value)


def answer_cases(path: str, entry: str, prefix: str) -> None:
    cases = sys.stdin
    answers = sys.stdout
    # The solution gets an empty standard input, so that it cannot consume the cases.
    sys.stdin = open(os.devnull, encoding="utf-8")  # noqa: SIM115
    try:
        solve = load_solution(path, entry)
        print(f"\n{prefix}ready", file=answers, flush=True)
        for line in cases:
            answer = json.dumps(solve(*json.loads(line)), default=to_serialisable)
            print(f"\n{prefix}{answer}", file=answers, flush=True)
    except BaseException as error:  # noqa: BLE001
        # The traceback starts in the solution's file, without the frames of this harness.
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename != path:
            frames = frames.tb_next
        answers.flush()
        traceback.print_exception(type(error), error, frames, limit=-200)
        sys.stderr.flush()
        os._exit(1)


if __name__ == "__main__":
    # LeetCode allows deep recursion. That needs a large stack, which only a new thread can be given.
    sys.setrecursionlimit(50_000)
    threading.stack_size(256 << 20)
    thread = threading.Thread(target=answer_cases, args=sys.argv[1:])
    thread.start()
    thread.join()
