"""A class's bots, some of them broken, through the command and through the API."""

import csv
import random
import re

import pytest

import chickenyard
from chickenyard import InvalidSetup

from ..shim import Shim
from .test_terminal import run

SHORT = ("--set", "rounds=1", "--set", "domino_set=6", "--seed=1")
SITE = "https://example.org/games/"


def bot_that(line):
    """It does this at its first move after the fourth event of a round."""
    return f"""import os, random, sys
class Bot:
    def choose(self, view):
        if len(view.history) > 4:
            {line}
        return random.choice(list(set(view.legal_moves)))
"""


FAULTS = {
    "raises": (bot_that("1 / 0"), r"ZeroDivisionError.*\(raises.py, line 5\)"),
    "cheats": (bot_that("return '9-9 on 9-9'"), "illegal move '9-9 on 9-9'"),
    "forgets": (bot_that("return None"), "illegal move: a NoneType"),
    "chatters": (bot_that("while True: print('x' * 99)"), "printed without end"),
    "asks": (bot_that("input()"), "EOFError"),
    "leaves": (bot_that("sys.exit()"), "exited"),
    "crashes": (bot_that("os._exit(0)"), "exited, or crashed"),
    "loops": (bot_that("while True: pass"), "time limit of 1 s"),
    "typo": ("class Bot(:", r"could not be loaded.*SyntaxError.*typo.py, line 1"),
    "imports": ("import no_such_thing", "could not be loaded.*ModuleNotFoundError"),
    "two": ("class A:\n choose = 1\nclass B:\n choose = 2", r"several bots \(A, B\)"),
    "empty": ("", "has no class with a method choose"),
}


def folder_of(tmp_path, files):
    (tmp_path / "class").mkdir()
    for name, source in files.items():
        (tmp_path / "class" / f"{name}.py").write_text(source, "utf-8")
    return tmp_path


def table(folder, name):
    with (folder / "results" / f"{name}.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize("name", FAULTS)
def test_a_broken_bot_forfeits_with_its_cause_and_position_and_the_rest_go_on(tmp_path, name):
    source, cause = FAULTS[name]
    folder = folder_of(tmp_path, {name: source, "_helper": "1 / 0"})
    arguments = ("class", "easy", "medium", "--matches=4", "--seconds=1", *SHORT)
    done = run(folder, "tournament", "chickenfoot", *arguments)
    assert (done.returncode, done.stderr) == (0, "")
    assert re.search(f"{name} forfeited 8 matches.*{cause}", done.stdout)
    ranking = table(folder, "ranking")
    assert (ranking[-1]["bot"], ranking[-1]["won"]) == (name, "0.0")
    assert sum(float(row["won"]) for row in ranking) == 1.5
    position = chickenyard.loads(table(folder, "forfeits")[0]["save"])
    assert len(position.moves) >= 4 if "Bot:" in source else not position.moves


def test_a_bot_that_hangs_once_forfeits_only_that_match(tmp_path):
    once = "if not os.path.exists('hung'): open('hung', 'w'); __import__('time').sleep(60)"
    folder = folder_of(tmp_path, {"ann": bot_that(once)})
    run(folder, "tournament", "chickenfoot", "class", "easy", "--seconds=1", *SHORT)
    assert [row["match"] for row in table(folder, "forfeits")] == ["1"]


def test_any_number_of_cores_gives_one_result_and_names_stay_text(tmp_path):
    names = ["=cmd", "007", "Zoë, B", "easy", "random"]
    folder = folder_of(
        tmp_path, dict.fromkeys(names, bot_that("sys.stdout.reconfigure(); print(view)"))
    )
    arguments = ("tournament", "chickenfoot", "class", "easy", "--site", SITE, *SHORT)
    outputs = [
        (run(folder, *arguments, f"--cores={cores}").stdout, table(folder, "closest-matches"))
        for cores in (1, 3)
    ]
    assert outputs[0] == outputs[1]
    written = {"'=cmd", "'007", "Zoë, B", "easy.py", "easy", "random"}
    assert {row["bot"] for row in table(folder, "ranking")} == written
    assert set(table(folder, "cross-table")[0]) == {"", *written}
    assert len(outputs[0][1]) == 15
    shim = Shim()
    assert shim.open(text=outputs[0][1][0]["link"])["table"]["turn"] == "over"
    assert {seat["name"] for seat in shim.setup["seats"]} == {"007", "=cmd"}


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["nowhere"], "no folder nowhere"),
        (["."], "no bot in ."),
        (["class"], "needs two bots"),
        (["class", "hrad"], "no bot 'hrad'"),
        (["class", "easy", "--site", "example.org"], "site's address"),
        (["class", "easy", "--set", "players=3"], "played in pairs"),
        (["class", "easy", "--seconds=0"], "above 0"),
    ],
)
def test_the_command_says_what_is_wrong(tmp_path, arguments, said):
    done = run(folder_of(tmp_path, {"ann": bot_that("pass")}), "tournament", "chacha", *arguments)
    assert (done.returncode, said in done.stderr) == (1, True), done.stderr


def test_a_program_enters_classes_objects_and_levels_and_each_pair_has_the_same_deals():
    class First:
        def choose(self, view):
            return view.legal_moves[0]

    class Careless:
        def choose(self, view):
            return random.choice([*view.legal_moves * 60, "oops"])

    bots = {"Ann": First, "Bob": First(), "Cy": Careless, "medium": "medium"}
    one, other = (
        chickenyard.tournament("chickenfoot", bots, matches=19, seed=1, cores=cores, rounds=2)
        for cores in (1, 2)
    )
    assert (str(one), one.links(SITE)) == (str(other), other.links(SITE))
    assert (one.matches, one.names[0], one.wins["Ann"]["Bob"]) == (20, "medium", 10)
    assert one.wins["Ann"]["medium"] == one.wins["Bob"]["medium"]
    assert {forfeit.bot for forfeit in one.forfeits} == {"Cy"}
    assert 0 < len(one.forfeits) < 60
    assert all(low < s < high for s, (low, high) in zip(one.shares, one.intervals, strict=True))
    stuck = chickenyard.tournament("chacha", {"Ann": First, "Bob": First}, matches=2, seed=1)
    assert (stuck.shares, stuck.unfinished) == ((0.5, 0.5), 2)
    with pytest.raises(InvalidSetup, match="dict of two or more"):
        chickenyard.tournament("chacha", ["easy", "hard"])


def test_a_file_in_capitals_plays_and_any_other_is_named(tmp_path):
    folder = folder_of(tmp_path, {})
    (folder / "class/Gus.PY").write_text(bot_that("pass").replace("Bot", "Gus"), "utf-8-sig")
    (folder / "class/bob.py.txt").write_text("")
    done = run(folder, "tournament", "chickenfoot", "class", "easy", *SHORT)
    assert done.stderr == "Left out, since it is no Python file: bob.py.txt\n"
    assert {row["bot"]: row["forfeits"] for row in table(folder, "ranking")}["Gus"] == "0"


def test_an_earlier_runs_links_do_not_stay_beside_new_results(tmp_path):
    ranking = chickenyard.tournament("chickenfoot", {"a": "easy", "b": "easy"}, 2, rounds=1)
    ranking.write(tmp_path, SITE)
    assert sorted(ranking.write(tmp_path)) == sorted(tmp_path.iterdir())
