"""Runs a pasted Python solution.

Arguments: our copy of it, the user's directory, the function, the version of Python, and the
token that marks our replies (see judge/program.rs).
"""

from __future__ import annotations

import __future__

import ast
import faulthandler
import os
import sys
import textwrap
import traceback
import types
from collections.abc import Callable
from typing import Any, NoReturn

import snlgen_python2

Solver = Callable[[list[list[int]]], Any]

IMPLIED = (
    "string re datetime collections heapq bisect copy math random statistics itertools"
    " functools operator io sys json typing"
).split()
DEFINITIONS = (ast.ClassDef, ast.FunctionDef, ast.Import, ast.ImportFrom)
READERS = ("input", "raw_input", "stdin", "open")
SORTED = ("SortedList", "SortedDict", "SortedSet")
# The error of each name whose import failed. It matters only if the name is then used.
NOT_IMPORTED: dict[str, ImportError] = {}


def implied_names() -> dict[str, Any]:
    """What LeetCode imports. Built-ins go last, so that `pow` is not `math.pow`."""
    # A real module, since dataclasses and pickle look classes up by their module's name.
    names = vars(sys.modules.setdefault("solution", types.ModuleType("solution")))
    for module in [*IMPLIED, "builtins"]:
        exec(f"from {module} import *", names)
    names.update(
        {module: __import__(module) for module in [*IMPLIED, "array"]}, __name__="solution"
    )
    return names


def mentions(statement: ast.stmt, *names: str) -> bool:
    nodes = list(ast.walk(statement))
    attributes = [node.attr for node in nodes if isinstance(node, ast.Attribute)]
    return any(name in names for name in attributes + [getattr(node, "id", "") for node in nodes])


def is_test_code(statement: ast.stmt, function: str) -> bool:
    """Whether a top-level statement uses the solution, which could hang or leave state."""
    targets = getattr(statement, "targets", [])
    defines = isinstance(statement, DEFINITIONS) or any(mentions(t, function) for t in targets)
    return not defines and mentions(statement, function)


def dedent(source: str) -> str:
    """Undoes the indent of a paste, whose first line may have been copied without it."""
    first, _, rest = source.partition("\n")
    if first.startswith(("import ", "from ")):
        return f"{first}\n{textwrap.dedent(rest)}"
    return textwrap.dedent(source)


def load(path: str, function: str, is_python_2: bool) -> dict[str, Any]:
    """Runs the file a statement at a time, so that broken test code does not stop it."""
    with open(path, encoding="utf-8") as file:
        source = dedent(file.read())
    tree = snlgen_python2.parse(source, path) if is_python_2 else ast.parse(source, path)
    names = implied_names()
    names.update(snlgen_python2.names() if is_python_2 else {}, __file__=path)
    try:
        exec(f"from sortedcontainers import {', '.join(SORTED)}", names)
    except ImportError as error:
        NOT_IMPORTED.update(dict.fromkeys(SORTED, error))
    # Top-level code that reads input finds none, so errors from there on are ignored.
    has_read_input = False
    for statement in tree.body:
        has_read_input |= not isinstance(statement, DEFINITIONS) and mentions(statement, *READERS)
        if is_test_code(statement, function):
            continue
        flags = __future__.annotations.compiler_flag
        code = compile(ast.Module([statement], []), path, "exec", flags)
        try:
            exec(code, names)
        except (Exception, SystemExit) as error:
            is_optional = has_read_input or "Solution" in names or function in names
            if isinstance(error, ImportError):
                for alias in getattr(statement, "names", []):
                    NOT_IMPORTED[alias.asname or alias.name.split(".")[0]] = error
            elif not is_optional:
                raise
    return names


def find(names: dict[str, Any], function: str) -> Solver:
    """A method of Solution, a method pasted without its class, or a plain function."""
    owner, plain = names.get("Solution"), names.get(function)
    if not hasattr(owner, function) and callable(plain):
        if getattr(getattr(plain, "__code__", None), "co_varnames", ())[:1] != ("self",):
            return lambda board: plain(board)
        methods = {name: value for name, value in names.items() if isinstance(value, type(plain))}
        owner = type("Solution", (), methods)
    if owner is None or not hasattr(owner, function):
        sys.exit(f"The file needs a class Solution with a method {function}(self, board).")
    return lambda board: getattr(owner(), function)(board)


def lack(error: Exception, is_python_2: bool) -> str | None:
    """What the machine lacks, if that is what caused the error."""
    if isinstance(error, NameError) and "'" in str(error):
        error = NOT_IMPORTED.get(str(error).split("'")[1], NOT_IMPORTED.get("*", error))
    if isinstance(error, ModuleNotFoundError):
        return f"the module {error.name}; install it with pip, or remove what uses it"
    if isinstance(error, ImportError) and "relative import" in str(error):
        return "its package; import its neighbours by their plain names"
    is_imitation_gap = isinstance(error, SyntaxError) or any(
        sign in str(error) for sign in snlgen_python2.ONLY_IN_3
    )
    if is_python_2 and is_imitation_gap:
        return (
            f"more of Python 2 than the judge imitates ({error}); port that line to Python 3,"
            " or judge a whole program with -- python2 FILE"
        )
    return None


def die(error: Exception) -> NoReturn:
    """Prints the traceback without the driver's frames."""
    frames = traceback.extract_tb(error.__traceback__)
    ours = (__file__, ast.__file__, snlgen_python2.__file__)
    users = [frame for frame in frames if frame.filename not in ours]
    lines = traceback.format_list(users[-5:]) + traceback.format_exception_only(type(error), error)
    os.write(2, "".join(lines).encode(errors="replace"))
    os._exit(1)


def main() -> None:
    path, home, function, version, token = sys.argv[1:]
    # Private copies of stdin and stdout, which the solution can neither read from nor close.
    boards, replies = os.fdopen(os.dup(0)), os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    sys.path.append(home)
    sys.setrecursionlimit(10_000)
    faulthandler.enable()
    try:
        solve = find(load(path, function, version == "2"), function)
        os.write(replies, f"{token} ready\n".encode())
        for size in boards:
            answer = solve([list(map(int, boards.readline().split())) for _ in range(int(size))])
            is_integer = hasattr(answer, "__index__") and not isinstance(answer, bool)
            os.write(replies, f"{token} {int(answer) if is_integer else answer!a:.200}\n".encode())
    except Exception as error:
        if what := lack(error, version == "2"):
            os.write(replies, f"{token} needs {what}\n".encode())
        die(error)


if __name__ == "__main__":
    main()
