"""PettingZoo's AEC environment, in which an agent plays each seat."""

from random import Random
from typing import Any, ClassVar

from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils import wrappers

from ..core.game import Game
from ..core.shuffle import SEED_LIMIT
from .encoding import Encoding, Observation, move_for
from .episode import RENDER_MODES, Episode, checked_render_mode

TurnTakingEnv = AECEnv[str, Observation, int | None]


class TurnTaking(TurnTakingEnv):
    encoding: ClassVar[type[Encoding[Any]]]

    def __init__(self, render_mode: str | None = None, **options: object) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.render_mode = checked_render_mode(render_mode)
        self._options, self._seeds = options, Random()
        self._episode = Episode(self.encoding, options, 0)
        encoding = self._episode.encoding
        self.layout = encoding.layout
        self.possible_agents = [f"player_{seat}" for seat in range(self.game.players)]
        self.observation_spaces: dict[str, spaces.Space[Any]] = {
            agent: encoding.new_observation_space() for agent in self.possible_agents
        }
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(encoding.actions) for agent in self.possible_agents
        }

    @property
    def game(self) -> Game[Any]:
        return self._episode.game

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is None:
            seed = self._seeds.randrange(SEED_LIMIT)
        else:
            self._seeds.seed(int(seed))
        self._episode = Episode(self.encoding, self._options, seed)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._go_on()

    def observe(self, agent: str) -> Observation:
        return self._episode.observe(self.possible_agents.index(agent))

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        assert action is not None
        episode = self._episode
        episode.play(move_for(action, episode.moves))
        if self.game.result:
            self.rewards = {agent: episode.reward(seat) for seat, agent in enumerate(self.agents)}
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        elif episode.is_truncated:
            self.truncations = dict.fromkeys(self.agents, True)
        self._go_on()

    def _go_on(self) -> None:
        self.agent_selection = self.possible_agents[self.game.to_move or 0]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """Show what an onlooker sees."""
        return self._episode.render(self.render_mode, None)

    def close(self) -> None:
        """There is nothing to release. PettingZoo asks for this method all the same."""


def metadata_for(name: str) -> dict[str, Any]:
    return {"name": name, "render_modes": RENDER_MODES, "is_parallelizable": False}


def wrapped(raw: TurnTaking) -> TurnTakingEnv:
    """Add the guards that PettingZoo's own board games have."""
    env: TurnTakingEnv = wrappers.TerminateIllegalWrapper(raw, illegal_reward=-1)
    return wrappers.OrderEnforcingWrapper(wrappers.AssertOutOfBoundsWrapper(env))
