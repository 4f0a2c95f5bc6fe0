"""As much of Python 2 as solutions use, on Python 3."""

from __future__ import annotations

import ast
import builtins
import functools
import itertools
import queue
import re
import sys
from collections.abc import Callable
from typing import Any

RENAMED = {
    "iteritems": "items",
    "iterkeys": "keys",
    "itervalues": "values",
    "has_key": "__contains__",
    "maxint": "maxsize",
    "izip": "snlgen_izip",
}


def divide(left: Any, right: Any) -> Any:
    return left // right if isinstance(left, int) and isinstance(right, int) else left / right


def listed(function: Callable[..., Any]) -> Callable[..., list[Any]]:
    return lambda *arguments: list(function(*arguments))


def names() -> dict[str, Any]:
    """The built-ins that Python 3 dropped or changed."""
    sys.modules["Queue"] = queue
    vars(itertools)["snlgen_izip"] = zip
    eager = {name: listed(getattr(builtins, name)) for name in ("range", "map", "filter", "zip")}
    return eager | {
        "xrange": range,
        "long": int,
        "unicode": str,
        "raw_input": input,
        "reduce": functools.reduce,
        "cmp": lambda left, right: (left > right) - (left < right),
        "snlgen_divide": divide,
    }


class Rewriter(ast.NodeTransformer):
    def __init__(self, floors: bool) -> None:
        self.floors = floors

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        node.attr = RENAMED.get(node.attr, node.attr)
        return self.generic_visit(node)

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        if not (self.floors and isinstance(node.op, ast.Div)):
            return node
        call = ast.Call(ast.Name("snlgen_divide", ast.Load()), [node.left, node.right], [])
        return ast.copy_location(call, node)

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        if not isinstance(node.op, ast.Div):
            return self.generic_visit(node)
        value = ast.parse(ast.unparse(node.target), mode="eval").body
        quotient = ast.copy_location(ast.BinOp(value, ast.Div(), node.value), node)
        return self.generic_visit(ast.copy_location(ast.Assign([node.target], quotient), node))


def parse(source: str, path: str) -> ast.Module:
    """Parses Python 2. A print statement becomes a bare tuple, so it prints nothing."""
    source = re.sub(r"(?m)(^|[:;])([ \t]*)print[ \t]+(?![(=])(>>)?", r"\1\2(), ", source)
    tree = ast.parse(source.expandtabs(8), path)
    Rewriter(floors=not re.search(r"__future__.*\bdivision", source)).visit(tree)
    return ast.fix_missing_locations(tree)
