"""What crosses the seam. `site/seam.d.ts` is generated from these types."""

from typing import Literal, NotRequired, TypedDict

from ..core.messages import Text
from ..core.options import Value
from ..presentation.actions import Deal, Topic
from ..presentation.elements import Dialog
from ..presentation.scene import Piece, Stage
from ..presentation.screen import Panels
from ..presentation.slots import Facts
from ..presentation.text import MarkedText
from ..storage.records import Stored, Summary
from ..storage.results import Line
from ..storage.shelf import Changes

Pause = Literal["brief", "short", "long"]


class Source(TypedDict, total=False):
    """Where a table comes from: one of the first six."""

    settings: dict[str, object]  # with a card: they hold its form
    address: str
    text: str  # a save or a link
    file: str  # the same, as base64 of a file's bytes
    start: str  # a card, for a new game by its form. It needs a `Device`
    daily: str  # a game, for its deal of the day. So does this
    again: Deal  # with a save: its players start afresh
    card: str  # the one that it was started from, if any
    undoable: int | None  # with a stored game: from its summary
    is_exact: bool  # with a save: open this position, though the device has gone beyond it
    trial_of: str  # with a save: the real game's, of which this position is only tried
    is_puzzle: bool  # then `trial_of` is the puzzle's position
    query: str  # with a link: the parameters of its address


class Device(TypedDict):
    """What Python must know to find a game's place among the stored ones."""

    records: list[Stored]
    id: str  # of the stored game to open or, if there is none such, for a new record
    facts: Facts
    settings: dict[str, object]


class Keeping(TypedDict):
    record: Stored  # a new one has no stamp yet
    changes: Changes  # to the others
    is_later: bool  # than the position that was asked for


class InALanguage(TypedDict):
    language: NotRequired[str]  # of the reply. A table changes it only by being opened again


class OpenRequest(InALanguage):
    op: Literal["open"]
    source: Source
    device: NotRequired[Device]
    # A worker that takes over from a dead one is told where that one was, and nothing is stored.
    revision: NotRequired[int]
    lifted: NotRequired[int | None]


class ActRequest(InALanguage):
    op: Literal["act"]
    revision: int
    action: str  # an offer's
    notes: NotRequired[dict[str, Value | None]]


class StepRequest(InALanguage):
    """Make the move that no person needs to."""

    op: Literal["step"]
    revision: int


class UndoRequest(InALanguage):
    op: Literal["undo"]
    revision: int


class ReplayRequest(InALanguage):
    op: Literal["replay"]
    revision: int
    moves: int | None  # None: back to the finished game


class RestRequest(InALanguage):
    """The table as it would open now. The shim stores that, and draws it before Python is up."""

    op: Literal["rest"]
    revision: int


class HintRequest(InALanguage):
    op: Literal["hint"]
    revision: int


class DescribeRequest(InALanguage):
    """It has no revision, so it may be asked while bots are moving."""

    op: Literal["describe"]
    topic: Topic
    facts: Facts
    settings: dict[str, object]


class TidyRequest(InALanguage):
    """Put the stored games in order, with no table in hand."""

    op: Literal["tidy"]
    records: list[Stored]


TableRequest = ActRequest | StepRequest | UndoRequest | ReplayRequest | RestRequest | HintRequest
Request = OpenRequest | DescribeRequest | TidyRequest | TableRequest


class Display(TypedDict):
    """All that is drawn of a table. It comes from one seat's view, and holds no seed."""

    stage: Stage
    pieces: list[Piece | str]  # one that is as it was in the last reply is just its id
    panels: Panels  # only those that have changed
    flags: dict[str, bool]  # for the style sheet
    title: Text
    window_title: Text
    state: Literal["your-move", "busy", "over"]
    moves: int
    pause: Pause  # before the next move, if it plays itself
    thinker: str  # an added bot that is to move, to be named if Python then fails or hangs
    can_undo: bool
    can_hint: bool
    can_review: bool
    has_log: bool
    has_scores: bool


class Ending(TypedDict):
    """What a page that embeds us is told."""

    game: str
    winners: tuple[int, ...]
    moves: int


class Kept(TypedDict):
    """What is stored of a table."""

    save: str
    summary: Summary
    reopening: Source  # with the save, it gives this table again
    is_kept: bool  # a second try, a puzzle and a preview are not
    line: Line | None  # for the family's record


class TableReply(Kept):
    display: Display
    revision: int
    lifted: int | None
    ending: Ending | None
    keeping: NotRequired[Keeping]  # on opening


class HintReply(Kept):
    move: str
    reason: MarkedText


class Refused(TypedDict):
    """The reply to any request that cannot be met. The table is as it was."""

    error: Text


class Replies(TypedDict):
    """The reply to each `op`."""

    open: TableReply
    act: TableReply
    step: TableReply
    undo: TableReply
    replay: TableReply
    rest: TableReply
    hint: HintReply
    describe: Dialog
    tidy: Changes
