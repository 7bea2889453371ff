"""A position as a puzzle: the reader takes the seat that is to move. It is never stored."""

from functools import cached_property

from ...core.errors import IllegalMove, InvalidSetup
from ...core.seats import HUMAN
from ...games import game_named
from ...games.definition import Pace, Ranked
from ...presentation.elements import Element
from ...presentation.scene import Scene
from ...presentation.screen import Child
from ...screens.table import puzzle as screen
from ...storage.device import Device
from ...storage.saves import GameRecord
from ..viewer import Viewer
from ..words import words
from .play import Play, Turn
from .states import PuzzleState


def is_puzzle(record: GameRecord) -> bool:
    """Whether the seat to move has a choice that the game can rank."""
    coach, seat = game_named(record.game.name).coach, record.game.to_move
    return bool(coach and seat is not None and coach.is_real_choice(record.game.view(seat)))


def is_a_tie(puzzle: GameRecord) -> bool:
    """Whether no choice is better than another."""
    game, coach = puzzle.game, game_named(puzzle.game.name).coach
    assert coach
    return not any(each.loss for each in coach.rank(game.view(game.to_move), [""] * game.players))


def for_the_reader(record: GameRecord) -> GameRecord:
    """Bots take the other people's seats, so that no other hand is ever shown."""
    if not is_puzzle(record):
        raise InvalidSetup(words("puzzle.none"))
    bot, seats = game_named(record.game.name).default_bot, []
    for index, seat in enumerate(record.seated().seats):
        other = bot if seat.is_person else seat.player
        seats.append(seat._replace(player=HUMAN if index == record.game.to_move else other))
    return GameRecord(record.game, tuple(seats))


def first_state(moves: int) -> PuzzleState:
    return {"name": "puzzle", "start": moves, "shows_answer": False, "is_played_on": False}


class Puzzle(Play):
    is_stored = is_contest = has_home = False

    def __init__(self, viewer: Viewer, state: PuzzleState) -> None:
        super().__init__(viewer)
        self._state = state

    @property
    def state(self) -> PuzzleState:
        return self._state

    @cached_property
    def _ranking(self) -> list[Ranked]:
        coach, start = self.match.definition.coach, self.game.rewound(self._state["start"])
        assert coach
        return coach.rank(start.view(start.to_move), [each.name for each in self.viewer.players])

    @property
    def _is_judging(self) -> bool:
        """Whether play waits for the reader to see how their move ranks."""
        return not self._state["is_played_on"] and self.game.move_count > self._state["start"]

    @property
    def pace(self) -> Pace | None:
        return Pace.SHARED if self._is_judging else self.match.pace

    @property
    def turn(self) -> Turn:
        return "your-move" if self._is_judging else super().turn

    @property
    def can_hint(self) -> bool:
        return self._state["is_played_on"] and super().can_hint

    @property
    def can_undo(self) -> bool:
        return self.match.undoable > self._state["start"] and super().can_undo

    @property
    def can_review(self) -> bool:
        return False

    def act(self, action: str) -> None:
        if action == screen.ANSWER:
            self._state = {**self._state, "shows_answer": True}
        elif action == screen.START_AGAIN:
            self.match.rewind(self._state["start"])
            self._state = first_state(self._state["start"])
        elif not self._is_judging:
            super().act(action)
        elif action == screen.PLAY_ON:
            self._state = {**self._state, "is_played_on": True}
        else:
            raise IllegalMove(words("refused.turn"))

    def scene(self) -> Scene:
        scene = super().scene()
        if self._is_judging:
            scene["offers"] = [screen.PLAYING_ON]
            scene["prompt"], scene["last_move"] = scene.get("last_move", ""), ""
        return scene

    @property
    def flags(self) -> list[str]:
        return ["puzzle", "judging"] if self._is_judging else ["puzzle"]

    def notice(self) -> list[Element]:
        if self._state["is_played_on"]:
            return screen.played_on() if self.pace else []
        chosen = None
        if self._is_judging:
            move = self.game.moves[self._state["start"]]
            chosen = next(each for each in self._ranking if move in each.moves)
        return screen.notice(self._ranking, chosen, self._state["shows_answer"])

    def ways_on(self, device: Device) -> list[Child]:
        return [screen.way_back()]
