"""What crosses the seam. `site/seam.d.ts` is generated from these types.

A reply has two parts. The update is for drawing, and holds nothing that its viewer may not know.
The checkpoint is for storage and for a new worker, and holds everything.
While a table is shared with other devices, a third part says what to send them.
"""

from typing import Literal, NotRequired, TypedDict

from ..core.messages import Text
from ..presentation.commands import Command, Opening, Topic
from ..presentation.elements import Dialog, Element
from ..presentation.scene import Piece, Sound, Stage
from ..presentation.templates import Values
from ..presentation.text import MarkedText
from ..screens.table.notices import Notice
from ..storage.device import Setting
from ..storage.facts import Facts
from ..storage.results import GameResult
from ..storage.stored_games import StoredGame
from .modes.play import Turn
from .modes.states import ModeState
from .together.mail import Mail

Pause = Literal["brief", "short", "look", "long"]


class Ending(TypedDict):
    """What a page that embeds us is told."""

    game: str
    winners: tuple[int, ...]
    moves: int


class TableUpdate(TypedDict):
    # After "move" the cues are played. A "redraw" changes only what stands around the position.
    cause: Literal["opening", "move", "redraw"]
    screen: Element  # what is as it was in the last update comes without its contents
    bar_tools: list[Element]
    stage: Stage
    pieces: list[Piece | str]  # one that is as it was in the last update is just its id
    turn: Turn
    moves: int
    position: str  # a command at the table must bring this back
    pause: Pause  # before the next move, if it plays itself
    window_title: Text
    may_export: bool  # a failure may offer the game as a file
    holds_back: bool  # the browser's Back must not leave this table
    thinker: str  # an added bot that is to move, to be named if Python then fails or hangs


class Bookmark(TypedDict):
    """How a reload comes back to the table."""

    command: Opening
    is_past_link: bool  # a link in the address bar no longer stands for the game


class Update(TypedDict, total=False):
    menu: Values
    leads_to_menu: bool  # the table may no longer be played at. An open dialog stays
    table: TableUpdate
    bookmark: Bookmark
    dialog: Dialog
    toast: MarkedText
    hint: str  # the action whose piece lights up
    ending: Ending
    sound: Sound
    is_worth_keeping: bool  # a person has made their first move, so ask for lasting storage
    address: str  # for a new window
    refusal: Text  # why the command could not be carried out
    damaged_game: str  # the id of a stored game that would not open


class TableState(TypedDict):
    name: str  # the id that its game had on opening. Positions are named after it
    game: StoredGame
    mode: ModeState
    lifted: int | None
    unshown: int
    is_new: bool
    notices: list[Notice]
    bookmark: Bookmark


class SessionState(TypedDict):
    table: TableState | None
    removed: list[StoredGame]  # those that Saved can still put back


class StoredScene(TypedDict):
    """A table at rest, which a return visit draws while Python starts."""

    opens_by: list[Opening]  # the commands that lead to it
    build: str
    language: str
    frame: str
    table: TableUpdate


class StoredMenu(TypedDict):
    """The menu's values, which a return visit draws while Python starts."""

    day: str
    on_that_day: Values
    on_other_days: Values  # bedtime is over by then


class Writes(TypedDict):
    """For each of the browser's object stores, the entries to put. None removes one."""

    games: dict[str, StoredGame | None]
    settings: dict[str, Setting | None]
    results: dict[str, GameResult | None]
    screens: dict[str, StoredScene | StoredMenu | None]  # for use before Python has started


class Checkpoint(TypedDict):
    state: SessionState  # If its game has an empty save, the shim takes that from the writes.
    writes: Writes
    has_migrated: bool  # once these are written, what an earlier release left may be removed


class News(TypedDict):
    """Entries of storage that Python has not seen as they are now. A new worker gets them all."""

    games: dict[str, object]
    settings: dict[str, object]
    results: dict[str, object]


class Request(TypedDict):
    command: Command
    facts: Facts
    news: News
    position: NotRequired[str]  # of the table that the person saw
    dialog: NotRequired[Topic]  # the open one, which the reply makes anew
    resume: NotRequired[SessionState]  # go back to this checkpoint first
    earlier: NotRequired[object]  # what an earlier release has left in storage


class Reply(TypedDict):
    update: Update
    checkpoint: NotRequired[Checkpoint]  # if anything has changed
    mail: NotRequired[Mail]  # for the relay code, once the checkpoint has been stored
