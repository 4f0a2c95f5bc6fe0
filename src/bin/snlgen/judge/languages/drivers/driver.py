"""Runs a pasted Python solution.

Arguments: our copy of it, the folder of its modules, the function, and `imitated` or `real`.
judge/function.rs says what it reads and prints.

This file also runs on Python 2, so its types are in comments.
"""

import __future__

import ast
import io
import os
import sys
import textwrap
import traceback
import types

IS_PYTHON_3 = sys.version_info[0] >= 3
if IS_PYTHON_3:
    import faulthandler
    from collections.abc import Callable, Iterator  # noqa: F401
    from typing import Any, NoReturn  # noqa: F401

IMPLIED = (
    "string re datetime collections heapq bisect copy math random statistics itertools"
    " functools operator io sys json typing"
).split()
if not IS_PYTHON_3:
    IMPLIED = [module for module in IMPLIED if module not in ("statistics", "typing")]
NODES = """
class ListNode(object):
    def __init__(self, val=0, next=None):
        self.val, self.next = val, next
class TreeNode(object):
    def __init__(self, val=0, left=None, right=None):
        self.val, self.left, self.right = val, left, right
"""
DEFINITIONS = (ast.ClassDef, ast.FunctionDef, ast.Import, ast.ImportFrom)
FUTURES = sum(getattr(__future__, name).compiler_flag for name in __future__.all_feature_names[2:])
READERS = ("input", "raw_input", "stdin", "open")
SORTED = ("SortedList", "SortedDict", "SortedSet")
# What judge/notebook.rs puts after each cell of a notebook.
END_OF_CELL = "# snlgen: end of cell"
# The value of a cell's text. To look it up is faster than `int`.
CELL = {str(value).encode(): value for value in range(-1, 401)}.__getitem__
# The error of each name whose import or assignment failed. It matters if the name is used.
NOT_DEFINED = {}  # type: dict[str, BaseException]
# The errors at the top level that were passed over.
IGNORED = []  # type: list[str]


def implied_names():
    # type: () -> dict[str, Any]
    """What LeetCode supplies. Built-ins go last, so that `pow` is not `math.pow`."""
    # A real module, since dataclasses and pickle look classes up by their module's name.
    names = vars(sys.modules.setdefault("snlgen_copy", types.ModuleType("snlgen_copy")))
    for module in IMPLIED + [int.__module__]:
        exec("from " + module + " import *", names)
    names.update({module: __import__(module) for module in IMPLIED + ["array"]})
    names.update(__name__="snlgen_copy")
    exec(NODES, names)
    try:
        exec("from sortedcontainers import " + ", ".join(SORTED), names)
    except ImportError as error:
        NOT_DEFINED.update(dict.fromkeys(SORTED, error))
    return names


def mentions(statement, *names):
    # type: (ast.AST, *str) -> bool
    nodes = list(ast.walk(statement))
    attributes = [node.attr for node in nodes if isinstance(node, ast.Attribute)]
    return any(name in names for name in attributes + [getattr(node, "id", "") for node in nodes])


def is_test_code(statement, function):
    # type: (ast.stmt, str) -> bool
    """Whether a top-level statement may call the solution, which could hang or leave state."""
    targets = getattr(statement, "targets", [])
    defines = isinstance(statement, DEFINITIONS) or any(mentions(t, function) for t in targets)
    calls = (isinstance(node, ast.Call) for node in ast.walk(statement))
    return not defines and any(calls) and mentions(statement, function)


def dedent(source):
    # type: (str) -> str
    """Undoes the indent of a paste, whose first line may have been copied without it."""
    first, _, rest = source.partition("\n")
    if first.startswith(("import ", "from ")):
        return first + "\n" + textwrap.dedent(rest)
    return textwrap.dedent(source)


def parse(source, path):
    # type: (str, str) -> ast.Module
    # Only a byte order mark makes Python 2 read UTF-8.
    return ast.parse(source if IS_PYTHON_3 else source.encode("utf-8-sig"), path)


def cells(path, function):
    # type: (str, str) -> Iterator[tuple[str, bool]]
    """Each cell with its lines in their places, and whether it is needed. A file is one cell."""
    with io.open(path, encoding="utf-8") as file:
        texts = file.read().split(END_OF_CELL)
    naming = [index for index, text in enumerate(texts) if "def " + function in text]
    lines_before = 0
    for index, text in enumerate(texts):
        yield "\n" * lines_before + dedent(text), index == (naming or [0])[-1]
        lines_before += text.count("\n")


def load(path, function, is_imitated):
    # type: (str, str, bool) -> dict[str, Any]
    names, read = implied_names(), parse
    if is_imitated:
        import snlgen_python2

        read = snlgen_python2.parse
        names.update(snlgen_python2.names())
    names.update(__file__=path)
    for text, is_needed in cells(path, function):
        try:
            run(read(text, path), names, function)
        except (Exception, SystemExit) as error:
            if is_needed or (isinstance(error, ImportError) and is_a_slip(error)):
                raise
            ignore(error)
    return names


def run(tree, names, function):
    # type: (ast.Module, dict[str, Any], str) -> None
    """Runs the code a statement at a time, so that broken test code does not stop it."""
    flags = 0
    # Top-level code that reads input finds none, so errors from there on are ignored.
    has_read_input = False
    for statement in list(tree.body):
        has_read_input |= not isinstance(statement, DEFINITIONS) and mentions(statement, *READERS)
        if is_test_code(statement, function):
            continue
        tree.body = [statement]
        code = compile(tree, names["__file__"], "exec", flags)
        flags |= code.co_flags & FUTURES
        try:
            exec(code, names)
        except (Exception, SystemExit) as error:
            is_optional = has_read_input or "Solution" in names or function in names
            if isinstance(error, ImportError):
                if is_a_slip(error):
                    raise
                forget_import(statement, error, names)
            elif not is_optional:
                raise
            for target in getattr(statement, "targets", []):
                NOT_DEFINED.setdefault(getattr(target, "id", ""), error)
            if not has_read_input:
                ignore(error)


def is_a_slip(error):
    # type: (ImportError) -> bool
    """Whether the import is of a module that we supply, spelt rightly or nearly so."""
    import difflib

    module = getattr(error, "name", None) or str(error).split()[-1]
    # Other libraries have such a name after a prefix, as ujson and mpmath do.
    return any(it[:2] == module[:2] for it in difflib.get_close_matches(module, IMPLIED, 3, 0.8))


def forget_import(statement, error, names):
    # type: (ast.stmt, ImportError, dict[str, Any]) -> None
    """Makes the use of a name that was not imported an error, even if we supply that name."""
    for alias in getattr(statement, "names", []):
        name = alias.asname or alias.name.split(".")[0]
        NOT_DEFINED[name] = error
        names.pop(name, None)


def ignore(error):
    # type: (BaseException) -> None
    if not isinstance(error, SystemExit):
        IGNORED.append(traceback.format_exception_only(type(error), error)[-1])


def find(names, function):
    # type: (dict[str, Any], str) -> Callable[[list[list[int]]], Any]
    """A method of Solution, a method pasted without its class, or a plain function."""
    owner, plain = names.get("Solution"), names.get(function)
    if not hasattr(owner, function) and callable(plain):
        if getattr(getattr(plain, "__code__", None), "co_varnames", ())[:1] != ("self",):
            return lambda board: plain(board)
        methods = {name: value for name, value in names.items() if isinstance(value, type(plain))}
        owner = type("Solution", (), methods)
    if owner is None or not hasattr(owner, function):
        sys.exit("The file needs a class Solution with a method " + function + "(self, board).")
    return lambda board: getattr(owner(), function)(board)


def say(descriptor, text):
    # type: (int, str) -> None
    """Writes after all that the solution has printed."""
    for stream in (sys.__stdout__, sys.__stderr__):
        if stream and not stream.closed:
            stream.flush()
    os.write(descriptor, text.encode("utf-8", "replace") if IS_PYTHON_3 else text)  # type: ignore[arg-type]


def die(error, descriptor):
    # type: (BaseException, int) -> NoReturn
    """Prints the traceback without our own frames. A failed line stands for its missing name."""
    ours = (__file__, ast.__file__.rstrip("c"), __file__.replace("_driver.", "_python2."))
    frames = [frame for frame in traceback.extract_tb(sys.exc_info()[2]) if frame[0] not in ours]
    if isinstance(error, TypeError) and not frames:
        # Our call does not fit its parameters. The judge knows an error only by its traceback.
        frames = list(traceback.extract_tb(sys.exc_info()[2])[-1:])
    if isinstance(error, NameError) and "'" in str(error):
        error = NOT_DEFINED.get(str(error).split("'")[1], NOT_DEFINED.get("*", error))
    if isinstance(error, ImportError) and is_a_slip(error) and "No module" in str(error):
        # This keeps judge/languages/python.rs from taking it for a library that is not installed.
        error = type(error)(str(error) + " (check its spelling)")
    lines = ["\nTraceback (most recent call last):\n"] if frames else []
    lines += traceback.format_list(frames[-5:]) + traceback.format_exception_only(
        type(error), error
    )
    say(descriptor, "".join(lines))
    os._exit(1)


def main():
    # type: () -> None
    path, home, function, dialect = sys.argv[1:]
    sys.argv = [path]
    # Private copies of stdin and stdout, which the solution can neither read from nor close.
    boards, replies = os.fdopen(os.dup(0), "rb"), os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    token = str(boards.readline().decode().strip())
    sys.path.append(home)
    sys.setrecursionlimit(10000)
    if IS_PYTHON_3:
        faulthandler.enable()
    try:
        try:
            solve = find(load(path, function, dialect == "imitated"), function)
        except (ImportError, NameError):
            # As on LeetCode, these are errors of the run, so they wait for the first board.
            say(replies, token + "\n")
            boards.readline()
            raise
        say(replies, token + " " + "".join(IGNORED[:1]).partition("\n")[0][:200] + "\n")
        for size in iter(boards.readline, b""):
            answer = solve([list(map(CELL, boards.readline().split())) for _ in range(int(size))])
            is_integer = hasattr(answer, "__index__") and not isinstance(answer, bool)
            say(
                replies,
                token + " " + (str(int(answer)) if is_integer else repr(answer))[:200] + "\n",
            )
    except Exception as error:
        die(error, replies)


if __name__ == "__main__":
    main()
