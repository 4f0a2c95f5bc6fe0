"""Runs a pasted Python solution. Arguments: its file, its home directory, the token."""

from __future__ import annotations

import __future__

import ast
import os
import sys
import traceback
import types
from typing import Any, NoReturn

IMPLIED = (
    "string re datetime collections heapq bisect copy math random statistics itertools"
    " functools operator io sys json typing"
).split()
DEFINITIONS = (ast.ClassDef, ast.FunctionDef, ast.Import, ast.ImportFrom)


def implied_names() -> dict[str, Any]:
    """What LeetCode imports. Built-ins go last, so that `pow` is not `math.pow`."""
    # A real module, since dataclasses and pickle look classes up by their module's name.
    names = vars(sys.modules.setdefault("solution", types.ModuleType("solution")))
    for module in [*IMPLIED, "builtins"]:
        exec(f"from {module} import *", names)
    names.update({module: __import__(module) for module in IMPLIED}, __name__="solution")
    return names


def is_test_code(statement: ast.stmt) -> bool:
    """Whether a top-level statement calls the solution, which could hang or leave state."""
    return not isinstance(statement, DEFINITIONS) and any(
        isinstance(node, ast.Attribute) and node.attr == "snakesAndLadders"
        for node in ast.walk(statement)
    )


def load(path: str) -> Any:
    """Runs the file a statement at a time, so that broken test code does not stop it."""
    with open(path, encoding="utf-8") as file:
        statements = ast.parse(file.read(), path).body
    names = implied_names()
    for statement in statements:
        if is_test_code(statement):
            continue
        flags = __future__.annotations.compiler_flag
        code = compile(ast.Module([statement], []), path, "exec", flags)
        try:
            exec(code, names)
        except (Exception, SystemExit) as error:
            if "Solution" not in names and not isinstance(error, ImportError):
                raise
    if not hasattr(names.get("Solution"), "snakesAndLadders"):
        sys.exit("The file needs a class Solution with a method snakesAndLadders(self, board).")
    return names["Solution"]


def die(error: Exception) -> NoReturn:
    """Prints the traceback without the driver's frames."""
    frames = traceback.extract_tb(error.__traceback__)
    users = [frame for frame in frames if frame.filename not in (__file__, ast.__file__)]
    lines = traceback.format_list(users[-5:]) + traceback.format_exception_only(type(error), error)
    os.write(2, "".join(lines).encode(errors="replace"))
    os._exit(1)


def main() -> None:
    path, home, token = sys.argv[1:]
    # Private copies, which the solution can neither read from nor close.
    boards, replies = os.fdopen(os.dup(0)), os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    sys.path.append(home)
    sys.setrecursionlimit(10_000)
    try:
        solution = load(path)
        os.write(replies, f"{token} ready\n".encode())
        for size in boards:
            board = [list(map(int, boards.readline().split())) for _ in range(int(size))]
            answer = solution().snakesAndLadders(board)
            is_integer = hasattr(answer, "__index__") and not isinstance(answer, bool)
            os.write(replies, f"{token} {int(answer) if is_integer else answer!a:.200}\n".encode())
    except Exception as error:
        die(error)


if __name__ == "__main__":
    main()
