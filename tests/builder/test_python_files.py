"""The Python that goes to the browser, run in Pyodide with the library that players get."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from chickenyard.games import GAMES
from chickenyard_dev import standard_modules
from chickenyard_site import bytecode, runtime, standard_library
from chickenyard_site.bundles import module_name
from chickenyard_site.in_pyodide import run_in_pyodide
from chickenyard_site.python_files import browser_sources, python_files
from chickenyard_site.tools import PACKAGE, ROOT, BuildError

from .. import playthroughs

EVERY_NAME = """
import json, sys

def main(folder):
    ours = {name: each for name, each in sys.modules.items() if name.split(".")[0] == "chickenyard"}
    report = {name: sorted(n for n in vars(ours[name]) if not n.startswith("__")) for name in ours}
    with open(f"{folder}/report", "w") as file:
        json.dump(report, file)
"""
A_FAULT = """
import json, traceback
import chickenyard

def main(folder):
    try:
        chickenyard.new("no such game")
    except chickenyard.InvalidSetup:
        with open(f"{folder}/report", "w") as file:
            json.dump(traceback.format_exc(), file)
"""


def in_pyodide(script, folder):
    modules = runtime.node_modules()
    files = python_files(modules)
    run_in_pyodide(modules, files.stdlib, script, folder, files.wheel)


def reports_of(script, folder):
    """Run a script in Pyodide and then natively, and give what it reported each time."""
    (folder / "script.py").write_text(script)
    in_pyodide(folder / "script.py", folder)
    in_the_browser = json.loads((folder / "report").read_text())
    call = f"import script; script.main({str(folder)!r})"
    paths = f"import sys; sys.path[:0] = {[str(folder), str(PACKAGE.parent)]!r}"
    subprocess.run([sys.executable, "-c", f"{paths}; {call}"], check=True)
    return in_the_browser, json.loads((folder / "report").read_text())


def compile_ours(sources):
    modules = runtime.node_modules()
    return bytecode.compiled(modules, python_files(modules).stdlib, sources, "a sample")


def test_the_list_of_standard_modules_is_true():
    assert standard_library.listed() == standard_modules.needed(), "run: python3 build.py modules"


def test_the_rehearsal_needs_no_module_that_was_cut(tmp_path):
    in_pyodide(standard_modules.REHEARSAL, tmp_path)
    assert (tmp_path / "rehearsed").read_text().split() == list(GAMES)


def test_every_module_is_shipped_and_runs_as_it_does_natively(tmp_path):
    in_the_browser, natively = reports_of(standard_modules.every_import() + EVERY_NAME, tmp_path)
    assert natively.keys() == set(map(module_name, browser_sources()))
    assert in_the_browser == natively


def test_a_traceback_names_our_files_and_lines(tmp_path):
    in_the_browser, natively = (
        re.findall(r'chickenyard/([\w/]+\.py)", line (\d+)', text.replace("\\", "/"))
        for text in reports_of(A_FAULT, tmp_path)
    )
    assert len(natively) > 1
    assert in_the_browser == natively


def test_the_playthroughs_replay_in_pyodide(tmp_path):
    in_pyodide(Path(playthroughs.__file__), tmp_path)
    for name in playthroughs.SETUPS:
        recorded = ROOT / "tests" / "samples" / f"{name}.txt"
        assert (tmp_path / recorded.name).read_text() == recorded.read_text()


def test_a_module_that_is_not_shipped_stops_the_build_and_names_the_command():
    sources = {
        "chickenyard/late.py": b"import json\ndef f():\n    from wsgiref.util import FileWrapper",
        "chickenyard/broken.py": b"\n\n\nreturn 1",
    }
    with pytest.raises(BuildError) as caught:
        compile_ours(sources)
    broken, late = str(caught.value).splitlines()
    assert late.startswith("chickenyard/late.py, line 3, imports wsgiref.util")
    assert late.endswith("python3 build.py modules")
    assert broken.startswith("chickenyard/broken.py, line 4: SyntaxError")


def test_only_an_edited_file_is_compiled_and_the_bytes_are_those_of_a_clean_build(
    tmp_path, monkeypatch, capsys
):
    modules = runtime.node_modules()
    stdlib = python_files(modules).stdlib
    sources = browser_sources()
    all_at_once = bytecode.compiled(modules, stdlib, sources, "the games")
    monkeypatch.setenv("CHICKENYARD_CACHE", str(tmp_path))
    some = dict(sorted(sources.items())[::-8])
    bytecode.compiled(modules, stdlib, dict(list(some.items())[1:]), "the games")
    capsys.readouterr()
    assert bytecode.compiled(modules, stdlib, some, "the games").items() <= all_at_once.items()
    assert f"(1 of {len(some)} files)" in capsys.readouterr().err
