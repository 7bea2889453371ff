"""The PettingZoo and Gymnasium environments."""

import re
import subprocess
import sys
import zlib
from random import Random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from hypothesis import given
from hypothesis import strategies as st
from pettingzoo.test import api_test, render_test, seed_test

import chickenyard
from chickenyard.envs import chacha_v0, chickenfoot_v0
from chickenyard_site.python_files import browser_sources
from chickenyard_site.tools import ROOT

from .playing import games

MODULES = {"chacha": chacha_v0, "chickenfoot": chickenfoot_v0}
IDS = {"chacha": "chickenyard.envs:ChaCha-v0", "chickenfoot": "chickenyard.envs:ChickenFoot-v0"}
every_game = pytest.mark.parametrize("name", MODULES)
# PettingZoo spares only its own games, by name, its remarks on observations that have a mask.
pytestmark = pytest.mark.filterwarnings("ignore:Observation.*(NumPy array|probably should be)")


def any_legal(observation, rng):
    return rng.choice(np.flatnonzero(observation["action_mask"]))


def play_out(env, seed):
    """Give each step's agent, observation and reward."""
    env.reset(seed=seed)
    rng, steps = Random(seed), []
    for agent in env.agent_iter():
        observation, reward, is_over, is_truncated, _ = env.last()
        steps.append((agent, observation, reward))
        env.step(None if is_over or is_truncated else any_legal(observation, rng))
    return steps


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("chacha", {}),
        ("chacha", {"players": 4, "preset": "little-ones", "picture_set": "pond"}),
        ("chickenfoot", {"rounds": 2}),
        ("chickenfoot", {"players": 5, "preset": "traditional", "laying": "free", "rounds": 2}),
    ],
)
def test_the_libraries_own_tests_pass(name, options):
    api_test(MODULES[name].env(**options), num_cycles=300)
    seed_test(lambda: MODULES[name].env(**options), num_cycles=100)
    render_test(lambda **mode: MODULES[name].env(**mode, **options))
    check_env(gymnasium.make(IDS[name], opponent="easy", **options).unwrapped)


@every_game
@given(data=st.data())
def test_an_observation_is_in_its_space_and_the_same_whatever_is_hidden(name, data):
    game, kind = data.draw(games(name)), MODULES[name].raw_env.encoding
    seat = data.draw(st.integers(0, game.players - 1))
    encoding, seen = kind.of(game.view(seat)), []
    for world in (game, *(chickenyard.sample(game.view(seat), seed) for seed in (1, 2))):
        env = MODULES[name].raw_env(**game.options)
        env._episode.game = world
        env._episode._note_the_position()
        seen.append(env.observe(f"player_{seat}"))
    assert all(np.array_equal(each[part], seen[0][part]) for each in seen for part in each)
    assert encoding.new_observation_space().contains(seen[0])


@given(data=st.data())
def test_the_actions_are_the_legal_moves_that_differ(data):
    game = data.draw(games("chickenfoot"))
    view = game.view(game.to_move)
    moves = chickenfoot_v0.ChickenFootEncoding.of(view).moves_in(view)
    assert set(moves.values()) <= set(view.legal_moves)
    plain = {"draw", "pass"} & set(view.legal_moves)
    assert len(moves) == len({(lay.tile, lay.end.number) for lay in view.lays}) + len(plain)


@pytest.mark.parametrize("players", [2, 3])
def test_only_the_end_is_rewarded_and_the_game_is_the_one_of_that_seed(players):
    env = chickenfoot_v0.env(players=players, rounds=2)
    steps, game = play_out(env, 7), env.unwrapped.game
    assert {reward for *_, reward in steps[:-players]} == {0}
    last = {agent: reward for agent, _, reward in steps[-players:]}
    assert (last[f"player_{game.result.winners[0]}"], sum(last.values())) == (1, 0)
    assert chickenyard.loads(chickenyard.dumps(game)).seed == 7


@pytest.mark.parametrize(
    ("name", "checksum"), [("chacha", 2552826628), ("chickenfoot", 3294199911)]
)
def test_version_0_never_changes(name, checksum):
    steps = play_out(MODULES[name].env(players=3, preset="little-ones"), 1)
    numbers = [[*map(int, np.concatenate([*each.values()]))] for _, each, _ in steps]
    assert zlib.crc32(repr(numbers).encode()) == checksum


@every_game
def test_the_docs_give_the_parts_in_their_order(name):
    section = (ROOT / "docs/environments.md").read_text().split(f"### `{name}_v0`")[1]
    parts = re.findall(r"^\| `(\w+)` \|", section.split("\n#")[0], re.MULTILINE)
    assert parts == list(MODULES[name].raw_env().layout)


def test_a_race_that_nobody_wins_is_truncated():
    env = chacha_v0.env()
    env.reset(seed=1)
    for _ in range(1000):
        env.step(0)
    assert env.last()[1:4] == (0, False, True)


def test_gymnasium_plays_the_other_seats_and_punishes_an_illegal_action():
    env = gymnasium.make(IDS["chickenfoot"], opponent="medium", rounds=1, render_mode="ansi")
    rewards, seats, rng = [], set(), Random(1)
    for seed in range(30):
        (observation, _), is_over = env.reset(seed=seed), False
        seats.add(env.unwrapped.seat)
        assert f"Seat {env.unwrapped.seat} holds" in env.render()
        while not is_over:
            observation, reward, is_over, _, _ = env.step(any_legal(observation, rng))
        rewards.append(reward)
    assert (seats, max(rewards), sum(rewards) < 0) == ({0, 1}, 1, True)
    mask = env.reset(seed=1)[1]["action_mask"]
    assert env.step(np.argmin(mask))[1:3] == (-1, True)


@every_game
def test_a_policy_is_a_bot(name):
    class Last(MODULES[name].PolicyBot):
        def act(self, observation):
            return np.flatnonzero(observation["action_mask"])[-1]

    ranking = chickenyard.tournament(name, {"last": Last, "easy": "easy"}, 2, preset="little-ones")
    assert (ranking.forfeits, sum(ranking.shares)) == ((), 1)


def test_the_page_and_the_plain_package_do_without_all_this():
    assert [path for path in browser_sources() if "envs" in path or "tournaments" in path] == []
    without_packages = (sys.executable, "-S", "-c")
    script = "import chickenyard; print('plain'); import chickenyard.envs"
    done = subprocess.run([*without_packages, script], cwd=ROOT / "py", capture_output=True)
    assert (done.stdout, b'pip install ".[rl]"' in done.stderr) == (b"plain\n", True)
