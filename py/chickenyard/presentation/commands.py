"""What a screen can ask of Python. Each command is one type, tagged by its `op`.

A field, a list or a file picker puts what was typed or chosen into its command's `value`.
`session/session.py` says which function carries out each command.
"""

from typing import Literal, NotRequired, TypedDict

Deal = Literal["new", "same"]
Subject = Literal["position", "puzzle", "deal", "new"]  # of a link or an embed


class SeatPart(TypedDict):
    """One of the two buttons of a seat in the set-up form."""

    seat: int
    part: Literal["chicken", "player"]


# Dialogs. A topic names one, and holds all of its passing state, so Python need remember none.


class PlainTopic(TypedDict):
    name: Literal["about", "settings", "coop"]


class TableTopic(TypedDict):
    name: Literal["more", "lessons", "rules", "scores", "log", "daily"]


class CardTopic(TypedDict):
    name: Literal["confirm", "card-more", "card-lessons"]
    card: str


class SetupTopic(TypedDict):
    name: Literal["setup"]
    card: str
    choosing: NotRequired[SeatPart]  # its choices are shown
    focus: NotRequired[SeatPart]  # it has just been chosen, or added


class HouseRulesTopic(TypedDict):
    name: Literal["house-rules", "rules-to-print", "rules-link"]
    card: str
    is_for_pad: NotRequired[bool]  # the rules are for the score pad that is open
    is_naming: NotRequired[bool]  # they have just been kept, and wait for their name


class ParentsTopic(TypedDict):
    name: Literal["parents"]
    answer: NotRequired[str]  # what has been typed at the gate


class SavedTopic(TypedDict):
    name: Literal["saved"]
    card: NotRequired[str]  # only that card's games are listed
    rows: NotRequired[int]  # how many games to list
    restored: NotRequired[int]  # how many games a backup has just brought


class RecordTopic(TypedDict):
    name: Literal["record"]
    is_clearing: NotRequired[bool]


class PersonTopic(TypedDict):
    name: Literal["person"]
    person: str  # a name in the record
    removing: NotRequired[str]  # the id of a result that is about to be removed
    joining: NotRequired[str]  # another name, which is about to become this one


class ReviewTopic(TypedDict):
    name: Literal["review"]
    seat: NotRequired[int]
    round: NotRequired[int]  # from 0. Without it, the one that was scored last
    choice: NotRequired[int]  # from 0. Without it, the round's summary


class SharingTopic(TypedDict):
    name: Literal["link", "file", "embed"]
    subject: NotRequired[Subject]
    moves: NotRequired[int]  # of a position other than the one on the screen


class TogetherTopic(TypedDict):
    name: Literal["players", "invitation", "send-move", "leave"]
    seat: NotRequired[int]  # whose invitation it is. Without one, it is the onlookers'


Topic = (
    PlainTopic
    | TableTopic
    | CardTopic
    | SetupTopic
    | HouseRulesTopic
    | ParentsTopic
    | SavedTopic
    | RecordTopic
    | PersonTopic
    | ReviewTopic
    | SharingTopic
    | TogetherTopic
)


class Show(TypedDict):
    op: Literal["show"]
    topic: Topic


# Getting to a table


class PlayCard(TypedDict):
    """Continue the card's game, or deal one if it has none."""

    op: Literal["play"]
    card: str


class NewGame(TypedDict):
    """Deal a game by the card's set-up. If an unfinished one is in the way, Python asks first."""

    op: Literal["new"]
    card: str
    discards: NotRequired[str]  # the id of the game that a person has agreed to give up


class Visit(TypedDict):
    """Play with the set of pictures that a child has chosen."""

    op: Literal["visit"]
    picture_set: str


class PlayDaily(TypedDict):
    op: Literal["daily"]
    game: str


class Resume(TypedDict):
    op: Literal["resume"]
    id: str


class OpenText(TypedDict):
    """Open the page's own address, or a save, link or address that was pasted."""

    op: Literal["address", "paste"]
    value: str


class ReadFile(TypedDict):
    """Open a save, or restore a backup."""

    op: Literal["open-file", "restore"]
    value: str  # the file's bytes in base64; empty if it is too large to be worth reading
    size: int


class PlayAgain(TypedDict):
    op: Literal["again"]
    deal: Deal


class OneMore(TypedDict):
    """Play again, with the one picture more that has been offered."""

    op: Literal["one-more"]


class Rewind(TypedDict):
    """Play on from an earlier move of a stored game: in a copy, or in a retry that is not kept."""

    op: Literal["go-back", "retry"]
    id: str
    moves: int


class ChangeRules(TypedDict):
    """Give a pad that has no score yet the form's house rules, or a larger set of dominoes."""

    op: Literal["change-rules"]
    to: Literal["form", "roomier"]


class Join(TypedDict):
    """Say yes to the question that comes before a table on several devices."""

    op: Literal["join"]


Opening = (
    PlayCard
    | NewGame
    | Visit
    | PlayDaily
    | Resume
    | OpenText
    | ReadFile
    | PlayAgain
    | OneMore
    | Rewind
    | ChangeRules
    | Join
)


# At the table


class Act(TypedDict):
    op: Literal["act"]
    action: str  # an offer's


class EditForm(TypedDict):
    """A key or a field of a table that is a form, as the score pad is."""

    op: Literal["edit"]
    control: str
    value: str


class Replay(TypedDict):
    op: Literal["replay"]
    value: str  # the move to show, or so many on or back as in "+1"; empty to end the replay


class Arrange(TypedDict):
    op: Literal["arrange"]
    pieces: list[str]  # the ids of the hand's pieces, in their new order


class AtTable(TypedDict):
    op: Literal[
        "step",  # make the move that no person needs to
        "think",  # choose that move, while the last one is being shown
        "rest",  # store the scene for a return visit
        "undo",
        "hint",
        "sort",
        "keep-offered-rules",
        "full-window",  # give an address at which the game goes on
    ]


TableCommand = Act | EditForm | Replay | Arrange | AtTable


# On several devices


class SeatCommand(TypedDict):
    op: Literal[
        "stand-in",  # have a bot move for the seat
        "come-back",  # stop that bot
        "take-seat",  # which a backup has brought
        "decline-seat",
    ]
    seat: int


class LeaveTable(TypedDict):
    op: Literal["leave-table"]


class Hear(TypedDict):
    """The relay code has messages for a table, or only a new report of it."""

    op: Literal["hear"]
    table: str
    messages: list[str]  # unsealed. A link that would not unseal gives an empty one
    is_from_link: bool


TogetherCommand = SeatCommand | LeaveTable | Hear


# The set-up form


class ChooseOption(TypedDict):
    op: Literal["choose-option"]
    card: str
    option: str
    value: str


class EditSeat(TypedDict):
    op: Literal["edit-seat"]
    card: str
    seat: int
    field: Literal["player", "name", "chicken"]
    value: str


class AddSeat(TypedDict):
    """If the table is full, this also changes the rule that limits it."""

    op: Literal["add-seat"]
    card: str


class RemoveSeat(TypedDict):
    op: Literal["remove-seat"]
    card: str
    seat: int


class UseRules(TypedDict):
    op: Literal["choose-rules", "keep-rules", "forget-rules"]
    card: str
    value: str  # the key of a set of rules. To keep the form's rules, that of the set to replace


class NameRules(TypedDict):
    op: Literal["name-rules"]
    card: str
    key: str
    value: str


SetupCommand = ChooseOption | EditSeat | AddSeat | RemoveSeat | UseRules | NameRules


# Everything else


class SetPreference(TypedDict):
    op: Literal["set"]
    name: str
    value: str


class Mute(TypedDict):
    op: Literal["mute"]
    is_muted: bool


class LimitGames(TypedDict):
    """Set the number of games until bedtime: for every day, or for the rest of this one."""

    op: Literal["games-a-day", "games-left"]
    value: str


class FixPictures(TypedDict):
    op: Literal["fix-pictures"]
    card: str
    value: str  # their number, or empty to let it rise and fall


class AnswerGate(TypedDict):
    op: Literal["answer-gate"]
    value: str


class RemoveGame(TypedDict):
    op: Literal["remove", "put-back"]
    id: str


class RemoveResult(TypedDict):
    op: Literal["remove-result"]
    id: str


class JoinNames(TypedDict):
    """Make two names in the record one."""

    op: Literal["join-names"]
    old: str
    new: str


class PlainCommand(TypedDict):
    op: Literal[
        "menu",  # leave the table
        "refresh",  # something that is stored has changed, or could not be stored
        "clear-record",
    ]


Command = (
    Opening
    | TableCommand
    | TogetherCommand
    | SetupCommand
    | Show
    | SetPreference
    | Mute
    | LimitGames
    | FixPictures
    | AnswerGate
    | RemoveGame
    | RemoveResult
    | JoinNames
    | PlainCommand
)


def show(topic: Topic) -> Show:
    return {"op": "show", "topic": topic}


def act(action: str) -> Act:
    return {"op": "act", "action": action}
