"""`build.py test` on a machine that lacks a program."""

import os
import re
import subprocess
import sys

import pytest

from chickenyard_dev import commands, programs
from chickenyard_site.tools import ROOT

SAMPLE = """
import pytest
from chickenyard_dev import programs

@pytest.fixture
def driver(): programs.provide("webkit")
def test_by_fixture(driver): pass
def test_by_call(): programs.provide("webkit")
def test_with_nothing(): pass
"""


@pytest.fixture
def calls(tmp_path, monkeypatch):
    """What the command runs, on a machine with no WebKit and no way to install it."""
    made = []
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("CHICKENYARD_WEBKIT", raising=False)
    monkeypatch.setattr(commands, "_set_up_environment", lambda: None)
    monkeypatch.setattr(commands, "_call", lambda *command: made.append(command))
    return made


def test_outside_ci_every_check_runs_and_the_rest_is_named(calls, monkeypatch, capsys):
    monkeypatch.delenv("CI", raising=False)
    assert commands.test([]) == 0
    assert len(calls) == len(commands.CHECKS) + 1
    assert re.search(r"Left out: .*webkit", capsys.readouterr().err)


def test_check_runs_every_linter_and_asks_for_no_browser(calls, monkeypatch):
    monkeypatch.setenv("CI", "1")
    assert commands.check([]) == 0
    assert calls[:-1] == list(commands.CHECKS.values())
    assert "--ignore=tests/browser" in calls[-1]


def test_a_soak_runs_everything(calls, monkeypatch):
    monkeypatch.delenv("CI", raising=False)
    assert commands.test(["--soak"]) == 0
    assert calls[:-1] == list(commands.CHECKS.values())
    assert calls[-1][-1] == "--soak"


def test_ci_leaves_out_nothing(calls, monkeypatch):
    monkeypatch.setenv("CI", "1")
    with pytest.raises(programs.Missing):
        commands.test([])
    assert "CI=1 python3 build.py test" in (ROOT / ".ci/run").read_text()


@pytest.mark.parametrize(
    ("ci", "outcome"), [("", "1 passed, 2 skipped"), ("1", "1 failed, 1 passed, 1 error")]
)
def test_a_test_without_its_program_is_skipped_only_outside_ci(ci, outcome, calls, tmp_path):
    (tmp_path / "test_sample.py").write_text(SAMPLE)
    env = {
        "CI": ci,
        "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
        "PYTHONPATH": f"{ROOT}{os.pathsep}{ROOT / 'py'}",
    }
    command = [sys.executable, "-m", "pytest", "-p", "tests.leaving_out", "-rs"]
    done = subprocess.run(
        command, cwd=tmp_path, env={**os.environ, **env}, capture_output=True, text=True
    )
    assert outcome in done.stdout
    assert "The tests need webkit" in done.stdout


def test_the_workflow_has_no_action_from_before_node_24():
    first_on_node_24 = {
        "checkout": 5,
        "setup-node": 5,
        "setup-python": 6,
        "setup-micromamba": 3,
        "configure-pages": 6,
        "upload-pages-artifact": 5,
        "deploy-pages": 5,
    }
    workflow = (ROOT / ".github/workflows/pages.yml").read_text()
    used = re.findall(r"uses: \S+/(\S+)@v(\d+)", workflow)
    assert len(used) == workflow.count("uses:")
    assert [name for name, major in used if int(major) < first_on_node_24[name]] == []
