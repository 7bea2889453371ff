"""In the browser, a module of ours runs only once it is used."""

import json
import os
import runpy
import subprocess
import sys
from fnmatch import fnmatch
from types import ModuleType

import pytest

from chickenyard_site.python_files import SCRIPTS
from chickenyard_site.tools import PACKAGE

from .test_site import in_pyodide

FIRST_MOVE = """
import json, sys
from chickenyard.presentation.slots import FIRST_FACTS
from chickenyard.session.seam import Session

def main(folder):
    session, device = Session(), {"records": [], "id": "new", "facts": FIRST_FACTS, "settings": {}}
    source = {"address": "game=%s&seats=human,medium&seed=1"}
    request = {"op": "open", "source": source, "device": device}
    table = json.loads(session.handle(json.dumps(request)))
    action = table["display"]["stage"]["offers"][0]["action"]
    request = {"op": "act", "revision": table["revision"], "action": action}
    assert json.loads(session.handle(json.dumps(request)))["display"]["moves"] == 1
    ours = [name for name in sys.modules if name.startswith("chickenyard")]
    have_run = [name for name in ours if "__builtins__" in vars(sys.modules[name])]
    with open(f"{folder}/report", "w") as report:
        json.dump(have_run, report)
"""
NOT_FOR_A_FIRST_MOVE = (
    "library.*",
    "*.ai.*_weights",
    "*.ai.coach",
    "*.ai.hints",
    "*.ai.review",
    "*.ai.search",
    "*.ui.coaching.moments",
    "*.ui.pad.scor*",
    "*.ui.printing",
    "screens.family_record",
    "screens.setup",
    "screens.sharing",
    "session.dialogs",
    "storage.links",
)
# Runs each module that importing the seam names, and each that those name, and lists their names.
EVERY_NAME = """
import json, sys
import chickenyard.session.seam

def ours():
    return {name: each for name, each in sys.modules.items() if name.split(".")[0] == "chickenyard"}

def names_in(module):
    hasattr(module, "anything")
    return sorted(name for name in vars(module) if not name.startswith("__"))

def main(folder):
    report = {}
    while report.keys() != ours().keys():
        report = {name: names_in(module) for name, module in ours().items()}
    with open(f"{folder}/report", "w") as file:
        json.dump({name: names_in(module) for name, module in ours().items()}, file)
"""


def report_of(script, folder):
    (folder / "script.py").write_text(script)
    in_pyodide(folder / "script.py", folder)
    return json.loads((folder / "report").read_text())


def modules_like(pattern, names):
    return [name for name in names if fnmatch(name, f"chickenyard.{pattern}")]


@pytest.mark.parametrize(("game", "other"), [("chacha", "chickenfoot"), ("chickenfoot", "chacha")])
def test_a_first_move_runs_only_what_it_needs(game, other, tmp_path):
    have_run = report_of(FIRST_MOVE % game, tmp_path)
    assert f"chickenyard.games.{game}.ui.scene" in have_run
    paths = (path.relative_to(PACKAGE.parent).with_suffix("") for path in PACKAGE.rglob("*.py"))
    names = [".".join(path.parts).removesuffix(".__init__") for path in paths]
    for pattern in (*NOT_FOR_A_FIRST_MOVE, f"games.{other}.ui.scene"):
        assert modules_like(pattern, names), pattern
        assert modules_like(pattern, have_run) == []


def test_every_module_that_the_seam_can_reach_is_shipped_and_runs_as_it_does_natively(tmp_path):
    in_the_browser = report_of(EVERY_NAME, tmp_path)
    subprocess.run(
        [sys.executable, "-c", f"{EVERY_NAME}\nmain('.')"],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(PACKAGE.parent)},
        check=True,
    )
    natively = json.loads((tmp_path / "report").read_text())
    assert len(natively) > 100
    assert in_the_browser == natively


def test_a_function_runs_its_module_when_it_is_called_and_then_is_the_real_one(monkeypatch):
    defer = runpy.run_path(SCRIPTS / "sitecustomize" / "deferred.py")["defer"]
    module, runs = ModuleType("sums"), []
    source = "BASE = 100\ndef add(one, other=2, *, more=3): return BASE + one + other + more"
    defer(module, lambda: runs.append(exec(source, vars(module))), ["add"], {"sums.inner"})
    add = module.add
    monkeypatch.setitem(sys.modules, "sums.inner", ModuleType("sums.inner"))
    assert module.inner is sys.modules["sums.inner"]
    assert not runs
    assert [add(1, more=0), add(1), module.BASE] == [103, 106, 100]
    assert len(runs) == 1
    assert add.__code__ is module.add.__code__
