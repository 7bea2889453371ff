"""What each trick of start-up saves: the runtime is built without it, and started under Node.

The savings are smaller than a clock's noise, so Valgrind counts instructions.
"""

import gzip
import json
import marshal
import shutil
import tempfile
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from chickenyard.presentation.slots import FIRST_FACTS
from chickenyard_site import archives, python_files, runtime
from chickenyard_site.archives import Files
from chickenyard_site.python_files import SCRIPTS, PythonFiles
from chickenyard_site.tools import run


class Edit(NamedTuple):
    file: str
    old: str
    new: str


START, LOADER = "sitecustomize/__init__.py", "sitecustomize/bundles.py"
DEFERS = "if functions is not None"
BUNDLES = "bundles and deferring"
WITHOUT = {
    BUNDLES: Edit(START, "sys.path.pop(0)", "sys.path[0]"),
    "deferring ours": Edit(LOADER, DEFERS, f"{DEFERS} and module.__name__ == '_colorize'"),
    "deferring _colorize": Edit(LOADER, DEFERS, f"{DEFERS} and module.__name__ != '_colorize'"),
    "compiled patterns": Edit("sitecustomize/patterns.py", "sorted(_met, key=repr)", "()"),
    "stand-ins": Edit(START, "unused.stand_in()", ""),
    "cutting annotations": Edit(
        "precompile.py", "_without_signatures(source)", "ast.parse(source)"
    ),
    "cutting lines": Edit("precompile.py", "    _forget_lines(tree)\n", "    pass\n"),
}
REQUEST = {
    "op": "open",
    "source": {"address": "game=chickenfoot&seats=human,medium&seed=1"},
    "device": {"records": [], "id": "new", "facts": FIRST_FACTS, "settings": {}},
}
OPENING = f"""
from chickenyard.session.seam import Session
def main(folder):
    assert "display" in Session().handle({json.dumps(REQUEST)!r})
"""
# Code is compiled as a browser first compiles it, and nothing runs in the background.
STEADY = ("--single-threaded", "--liftoff-only", "--wasm-lazy-compilation", "--predictable")


def built_with(edit: Edit, folder: Path) -> PythonFiles:
    scripts = shutil.copytree(SCRIPTS, folder / "scripts")
    source = (scripts / edit.file).read_text()
    assert source.count(edit.old) == 1, edit
    (scripts / edit.file).write_text(source.replace(edit.old, edit.new))
    with patch.object(python_files, "SCRIPTS", scripts):
        return python_files.python_files(runtime.node_modules())


def unbundled(files: PythonFiles, folder: Path) -> PythonFiles:
    """With a file for each module, for the usual importers."""
    library, wheel = (archives.unzipped(path.read_bytes()) for path in files)
    header = library["types.pyc"][:16]

    def spread(archive: Files, bundle: str) -> Files:
        modules = {
            name.replace(".", "/") + ("/__init__.pyc" if is_package else ".pyc"): header + code
            for name, (is_package, code, _) in marshal.loads(archive[bundle]).items()
            if code
        }
        return {**modules, bundle: marshal.dumps({})}

    name, version, tag = files.wheel.stem.split("-", 2)
    _, content = archives.wheel(name, version, tag, spread(wheel, "chickenyard.bundle"))
    plain = PythonFiles(folder / files.stdlib.name, folder / files.wheel.name)
    plain.stdlib.write_bytes(archives.zipped(library | spread(library, "library.bundle")))
    plain.wheel.write_bytes(content)
    return plain


def instructions(pyodide: Path, files: PythonFiles, script: Path) -> int:
    counts = script.with_name("counts")
    valgrind = (
        "valgrind",
        "--tool=cachegrind",
        "--cache-sim=no",
        f"--cachegrind-out-file={counts}",
    )
    arguments = (pyodide, files.stdlib, script, script.parent, files.wheel)
    run("count instructions", *valgrind, "node", *STEADY, SCRIPTS / "run.mjs", *arguments)
    return int(counts.read_text().rpartition("summary:")[2])


def size(files: PythonFiles) -> int:
    return sum(len(gzip.compress(path.read_bytes())) for path in files)


def report() -> None:
    if not shutil.which("valgrind"):
        print("tricks: left out, since valgrind is not installed")
        return
    modules = runtime.node_modules()
    pyodide, usual = modules / "pyodide", python_files.python_files(modules)
    with tempfile.TemporaryDirectory() as scratch:
        script = Path(scratch, "opening.py")
        script.write_text(OPENING)
        count = instructions(pyodide, usual, script)
        print(f"until a table is open: {count / 1e6:,.0f} million instructions")
        for name, edit in WITHOUT.items():
            files = built_with(edit, Path(scratch, name))
            if name == BUNDLES:
                files = unbundled(files, Path(scratch))
            more = instructions(pyodide, files, script) / count - 1
            print(f"  without {name}: {more:+.1%}, and {size(files) - size(usual):+,} bytes")
