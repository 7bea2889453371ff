"""All that each mode remembers. It goes into every checkpoint, so a new worker loses none of it."""

from typing import Literal, TypedDict

from ...games.definition import FormState


class PlayState(TypedDict):
    name: Literal["play"]


class PadState(TypedDict):
    name: Literal["pad"]
    form_state: FormState


class PuzzleState(TypedDict):
    name: Literal["puzzle"]
    start: int  # the number of moves in the puzzle's position
    shows_answer: bool
    is_played_on: bool


class ReplayState(TypedDict):
    name: Literal["replay"]
    moves: int  # how many are shown


class RetryState(TypedDict):
    name: Literal["retry"]
    real_id: str  # of the stored game that is being tried again
    real_points: list[int]  # what each seat scored there in this round


class AskingState(TypedDict):
    name: Literal["asking"]
    secret: str
    seats: list[int]  # a yes takes these
    held: list[int]  # this device has these at the table already
    is_inviter: bool
    has_relays: bool


ModeState = AskingState | PlayState | PadState | PuzzleState | ReplayState | RetryState
