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
    return python(folder, "-c", COMMAND, *arguments, typed=typed)


def python(folder, *arguments, typed=""):
    return subprocess.run(
        [sys.executable, *arguments],
        cwd=folder,
        env={**os.environ, "PATH": "", "PYTHONPATH": str(ROOT / "py")},
        input=typed,
        capture_output=True,
        text=True,
    )


def test_the_tutorial_runs(tmp_path):
    tutorial.write_bots(tmp_path)
    first, second, play, *_ = tutorial.COMMANDS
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
            "b.py:B, in seat 0, raised ZeroDivision",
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


def test_the_arena_names_bots_for_their_files(tmp_path):
    for name in ("ann.py", "bob.py"):
        (tmp_path / name).write_text("class Bot:\n def choose(s, view): return view.legal_moves[0]")
    table = run(tmp_path, "arena", "chickenfoot", "ann.py:Bot", "bob.py:Bot", "--matches=2").stdout
    assert [line.split()[0] for line in table.splitlines()[1:]] == ["ann.py:Bot", "bob.py:Bot"]


def test_the_tutorials_tournaments_run(tmp_path):
    tutorial.write_bots(tmp_path)
    done = run(tmp_path, *tutorial.COMMANDS[4], "--set", "rounds=1")
    assert "closest-matches.csv" in done.stdout, done.stderr
    assert " 3 Ann " in python(tmp_path, "league.py").stdout


def test_the_tutorials_agent_learns_to_beat_easy(tmp_path):
    tutorial.write_bots(tmp_path)
    assert python(tmp_path, "learner.py", "400").stderr == ""
    table = run(tmp_path, *tutorial.COMMANDS[5], "--matches", "40").stdout
    _, _won, least, *_ = table.splitlines()[1].split()
    assert float(least.rstrip("%")) > 50
