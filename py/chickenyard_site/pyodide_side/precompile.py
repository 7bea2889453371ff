"""Runs in Pyodide: replace the sources in modules.zip with their bytecode and functions' names."""

import ast
import marshal
import zipfile
from importlib.util import MAGIC_NUMBER

# With no source beside it, the rest of a bytecode file's header is never checked.
HEADER = MAGIC_NUMBER + bytes(12)


def _without_signatures(source: bytes) -> ast.Module:
    """Annotations are compiled to a second function for each, which nothing here calls.

    They are 3% of start-up, and 40 KB.
    """
    tree = ast.parse(source)
    for node in ast.walk(tree):
        # A decorator may read them, as `singledispatch` does.
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and not node.decorator_list:
            node.returns = None
            for argument in ast.walk(node.args):
                if isinstance(argument, ast.arg):
                    argument.annotation = None
    return tree


def _forget_lines(tree: ast.Module) -> None:
    """They are 150 KB to download. A traceback still names its files and functions."""
    for node in ast.walk(tree):
        if "lineno" in node._attributes:
            vars(node).update(lineno=1, end_lineno=1, col_offset=0, end_col_offset=0)


def _plain_functions(tree: ast.Module) -> list[str]:
    """Those that `sitecustomize/deferred.py` can stand in for until their module has run."""
    plain = {each for each in tree.body if isinstance(each, ast.FunctionDef) and _is_plain(each)}
    rest = (each for each in tree.body if each not in plain)
    others = (
        node for each in rest for node in ([each] if hasattr(each, "name") else ast.walk(each))
    )
    return sorted({each.name for each in plain} - set(map(_name_bound_by, others)))


def _is_plain(function: ast.FunctionDef) -> bool:
    is_generator = any(isinstance(node, ast.Yield | ast.YieldFrom) for node in ast.walk(function))
    return not (function.decorator_list or is_generator)


def _name_bound_by(node: ast.AST) -> str:
    match node:
        case ast.Name(name, ast.Store() | ast.Del()) | ast.FunctionDef(name) | ast.ClassDef(name):
            return name
        case ast.alias(name, alias):
            return alias or name
    return ""


def main(folder: str) -> None:
    with zipfile.ZipFile(f"{folder}/modules.zip") as archive:
        sources = {name: archive.read(name) for name in archive.namelist() if name.endswith(".py")}
    with zipfile.ZipFile(f"{folder}/modules.zip", "w") as archive:
        for name, source in sources.items():
            tree = _without_signatures(source)
            _forget_lines(tree)
            code = compile(tree, name, "exec", dont_inherit=True, optimize=2)
            archive.writestr(f"{name}c", HEADER + marshal.dumps(code))
            archive.writestr(f"{name}c.functions", " ".join(_plain_functions(tree)))
