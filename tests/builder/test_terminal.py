"""`chickenyard arena` and `chickenyard play`, on a machine with no Node."""

import os
import subprocess
import sys

import pytest

import chickenyard
from chickenyard_site.tools import ROOT

from .. import tutorial

COMMAND = "import sys; from chickenyard_site.cli import main; sys.exit(main())"


def run(folder, *arguments, typed=""):
    return subprocess.run(
        [sys.executable, "-c", COMMAND, *arguments],
        cwd=folder,
        env={**os.environ, "PATH": "", "PYTHONPATH": str(ROOT / "py")},
        input=typed,
        capture_output=True,
        text=True,
    )


def test_the_tutorial_runs(tmp_path):
    tutorial.write_bots(tmp_path)
    first, second, play, _serve = tutorial.COMMANDS
    assert "20 matches" in run(tmp_path, *first).stdout
    shortly = ("--set", "rounds=1", "--set", "domino_set=6")
    assert "MonteCarlo" in run(tmp_path, *second, "--matches", "4", *shortly).stdout
    assert "won, with the lowest total" in run(tmp_path, *play, *shortly, typed="0\n" * 60).stdout
    assert len([line for line in "".join(tutorial.BLOCKS[1:]).splitlines() if line]) < 40


def test_a_person_is_told_of_a_slip_and_gets_a_save_on_leaving(tmp_path):
    done = run(
        tmp_path,
        "play",
        "chacha",
        "human",
        "human",
        "--seed=7",
        typed="flop\n99\n3\nflip 2\nquit\n1\n",
    )
    assert "'flop' is not a move" in done.stdout
    assert "last move in the list is [11]" in done.stdout
    assert "Seat 0: flip 3, " in done.stdout
    assert chickenyard.loads(done.stdout.splitlines()[-1]).moves == ("flip 3", "flip 2")


@pytest.mark.parametrize(
    ("source", "arguments", "said"),
    [
        (
            "class B:\n def choose(self, view): return 1 / 0",
            [],
            "B, in seat 0, raised ZeroDivision",
        ),
        ("class B:\n def choose(self, view): return 'pass it'", [], '{"format": "chicken-yard"'),
        ("class B(:", [], "b.py raised SyntaxError"),
        ("class C: pass", [], "no class B with a method choose"),
        ("class B:\n def choose(self, view): pass", ["--set", "rounds=99"], "from 1 to 19"),
    ],
)
def test_the_arena_says_what_is_wrong(tmp_path, source, arguments, said):
    (tmp_path / "b.py").write_text(source)
    done = run(tmp_path, "arena", "chickenfoot", "b.py:B", "easy", "--matches=2", *arguments)
    assert (done.returncode != 0, said in done.stderr) == (True, True), done.stderr
    assert "concurrent" not in done.stderr
