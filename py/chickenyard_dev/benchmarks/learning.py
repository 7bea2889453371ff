"""The environments' steps a second beside Connect Four's, and a tournament of thirty bots."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

from pettingzoo.classic.connect_four import connect_four

from chickenyard.envs import chacha_v0, chickenfoot_v0
from chickenyard.games import GAMES

STEPS = 20_000
SIMPLE_BOT = """
import random

class Bot:
    def choose(self, view):
        return random.choice(view.legal_moves)
"""


def steps_a_second(env: Any) -> float:
    """Play random legal actions, in the loop that PettingZoo's own guide gives."""
    steps, start = 0, perf_counter()
    while steps < STEPS:
        env.reset(seed=steps)
        for agent in env.agent_iter():
            observation, _, is_over, is_truncated, _ = env.last()
            is_done, mask = is_over or is_truncated, observation["action_mask"]
            env.step(None if is_done else env.action_space(agent).sample(mask))
            steps += not is_done
    return steps / (perf_counter() - start)


def report_environments() -> None:
    baseline = steps_a_second(connect_four.env())  # type: ignore[no-untyped-call]
    print(f"connect_four_v3: {baseline:,.0f} steps a second")
    for module in (chacha_v0, chickenfoot_v0):
        rate = steps_a_second(module.env())
        print(f"{module.__name__}: {rate:,.0f}, which is {rate / baseline:.2f} of that")


def report_tournaments() -> None:
    with TemporaryDirectory() as folder:
        for number in range(30):
            Path(folder, f"pupil{number}.py").write_text(SIMPLE_BOT)
        for game in GAMES:
            command = ["-m", "chickenyard_site", "tournament", game, folder, "--out", folder]
            start = perf_counter()
            subprocess.run([sys.executable, *command], check=True, stdout=subprocess.DEVNULL)
            print(f"thirty random bots at {game}: {perf_counter() - start:.0f} s")
