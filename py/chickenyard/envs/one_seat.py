"""Gymnasium's environment, in which the agent has one seat and our bots have the others."""

from typing import Any, ClassVar

import gymnasium
import numpy as np
from numpy.typing import NDArray

from ..core.errors import InvalidSetup
from ..core.game import Bot, Game
from ..core.shuffle import SEED_LIMIT, derived_seed
from ..core.words import quote
from ..library.matches import entrant_for
from .encoding import Encoding, Observation
from .episode import RENDER_MODES, Episode, checked_render_mode
from .words import words

MOST_DEALS = 1000  # With one tile each, a bot can win before the agent has had a turn.

Step = tuple[Observation, float, bool, bool, dict[str, Any]]


class OneSeat(gymnasium.Env[Observation, int]):
    encoding: ClassVar[type[Encoding[Any]]]
    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}

    def __init__(
        self,
        opponent: object = "medium",
        seat: int | None = None,
        render_mode: str | None = None,
        **options: object,
    ) -> None:
        """`opponent` is a level or a bot. Without a `seat`, each episode draws one."""
        self.render_mode = checked_render_mode(render_mode)
        self._options, self._wanted_seat = options, seat
        self._opponent = entrant_for(self.encoding.game, opponent)
        self._episode = Episode(self.encoding, options, 0)
        if seat not in (None, *range(self.game.players)):
            raise InvalidSetup(words("seat", last=self.game.players - 1, given=quote(seat)))
        self.seat = seat or 0
        self._bots: dict[int, Bot[Any]] = {}
        self.layout = self._episode.encoding.layout
        self.observation_space: Any = self._episode.encoding.new_observation_space()
        self.action_space: Any = gymnasium.spaces.Discrete(self._episode.encoding.actions)

    @property
    def game(self) -> Game[Any]:
        return self._episode.game

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        for _ in range(MOST_DEALS):
            self._deal(int(self.np_random.integers(SEED_LIMIT)) if seed is None else seed)
            if not self.game.result:
                observation, *_rest, info = self._outcome(reward=0, is_over=False)
                return observation, info
            seed = None
        raise InvalidSetup(words("no-move", count=MOST_DEALS))

    def step(self, action: int) -> Step:
        """An illegal action ends the episode, with a reward of -1."""
        episode = self._episode
        if int(action) not in episode.moves:
            return self._outcome(reward=-1, is_over=True)
        episode.play(episode.moves[int(action)])
        self._let_the_bots_play()
        return self._outcome(episode.reward(self.seat), bool(self.game.result))

    def action_masks(self) -> NDArray[np.bool_]:
        """Stable-Baselines3's `MaskablePPO` asks for the mask by this name."""
        return self._episode.observe(self.seat)["action_mask"].astype(bool)

    def render(self) -> Any:
        """Show what the agent's seat sees."""
        return self._episode.render(self.render_mode, self.seat)

    def _deal(self, seed: int) -> None:
        self._episode = Episode(self.encoding, self._options, seed)
        seats = range(self.game.players)
        if self._wanted_seat is None:
            self.seat = int(self.np_random.integers(len(seats)))
        others = (seat for seat in seats if seat != self.seat)
        self._bots = {seat: self._opponent.make(derived_seed(seed, seat)) for seat in others}
        self._let_the_bots_play()

    def _let_the_bots_play(self) -> None:
        episode = self._episode
        while (seat := self.game.to_move) not in (None, self.seat) and not episode.is_truncated:
            episode.play(self._bots[seat or 0].choose(episode.view))

    def _outcome(self, reward: float, is_over: bool) -> Step:
        if self.render_mode == "human":
            self.render()
        observation = self._episode.observe(self.seat)
        info = {"action_mask": observation["action_mask"].copy()}
        return observation, float(reward), is_over, self._episode.is_truncated, info
