"""Runs in Pyodide: compile the files of sources.zip into bytecode.zip, and list any problems."""

import ast
import marshal
import zipfile
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER, find_spec
from pathlib import Path

# With no source beside it, the rest of a bytecode file's header is never checked.
HEADER = MAGIC_NUMBER + bytes(12)


def statements_in(node: ast.AST) -> Iterator[ast.AST]:
    """Walk a tree without entering its expressions, which are most of it."""
    yield node
    for field in ("body", "orelse", "finalbody", "handlers", "cases"):
        for child in getattr(node, field, ()):
            yield from statements_in(child)


def remove_signatures(tree: ast.Module) -> None:
    """Annotations are compiled to a second function for each, which nothing in the page calls."""
    for node in statements_in(tree):
        # A decorator may read them, as `singledispatch` does.
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and not node.decorator_list:
            node.returns = None
            for argument in ast.iter_child_nodes(node.args):
                if isinstance(argument, ast.arg):
                    argument.annotation = None


def is_shipped(module: str) -> bool:
    try:
        return module.partition(".")[0] == "chickenyard" or find_spec(module) is not None
    except ModuleNotFoundError:
        return False


def missing_imports(path: str, tree: ast.Module) -> Iterator[str]:
    """Our files are compiled on the library that players get, so what is missing here is there."""
    for node in statements_in(tree):
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            names = [node.module]
        else:
            continue
        for name in names:
            if not is_shipped(name):
                yield (
                    f"{path}, line {node.lineno}, imports {name}, which the site does not ship. "
                    "If it is a standard module, run: python3 build.py modules"
                )


def main(folder: str) -> None:
    problems: list[str] = []
    with (
        zipfile.ZipFile(f"{folder}/sources.zip") as sources,
        zipfile.ZipFile(f"{folder}/bytecode.zip", "w") as bytecode,
    ):
        for path in sources.namelist():
            try:
                tree = ast.parse(sources.read(path), path)
                remove_signatures(tree)
                code = compile(tree, path, "exec", dont_inherit=True, optimize=2)
            except SyntaxError as error:
                problems.append(f"{path}, line {error.lineno}: SyntaxError: {error.msg}")
                continue
            bytecode.writestr(f"{path}c", HEADER + marshal.dumps(code))
            if path.startswith("chickenyard/"):
                problems += missing_imports(path, tree)
    Path(folder, "problems").write_text("\n".join(problems), "utf-8")
