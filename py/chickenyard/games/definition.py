"""What a game declares so that the session, the menu and the API can offer it."""

from collections.abc import Callable, Mapping, Sequence, Set
from enum import Enum, auto
from typing import Any, Generic, NamedTuple, Protocol

from ..core.game import Bot, Game, V
from ..core.messages import Text
from ..core.options import GameOptions, Option, Preset, Value
from ..core.printing import Printer
from ..core.seats import HUMAN, Player, Seat
from ..core.words import words
from ..presentation.elements import Element
from ..presentation.scene import Count, Layer, Lesson, Offer, Scene


class Pace(Enum):
    """Who makes the next move at a real table."""

    CHOSEN = auto()  # the seat whose move it is
    FORCED = auto()  # nobody: all can see that there is no choice
    SHARED = auto()  # any person, once everybody has had a look


class Hint(NamedTuple):
    move: str
    reason: Text


class Glance(NamedTuple):
    """How a game stands, for its row in Saved."""

    status: Text = ""
    picture: list[Layer] = []  # 120 by 100


class Face(NamedTuple):
    tagline: Text
    picture: list[Layer]


class Card(NamedTuple):
    """A picture on the menu, one tap from a table."""

    title: Text
    tagline: Text
    picture: list[Layer]  # 300 by 180
    options: GameOptions = {}
    varies: tuple[str, Callable[[Value], Face]] | None = None  # an option, and the face for a value
    # With this, that option rises as a child wins. It draws the button that offers the next value,
    # 130 by 80.
    one_more: Callable[[Value], list[Layer]] | None = None


class PictureSets(NamedTuple):
    """The values of an option that the menu's games take in turn."""

    option: str
    signposts: Mapping[str, Face]  # A child chooses by these, which are 120 by 90.


class Switch(NamedTuple):
    """A line in Settings. While it is on, `<html>` has `data-` and its name, for the styles."""

    name: str
    label: Text
    off: Text
    on: Text


class Verdict(Protocol):
    """How good one choice was, in points. A difference within the noise is 0."""

    @property
    def played(self) -> str: ...

    @property
    def best(self) -> str: ...

    @property
    def loss(self) -> float: ...

    @property
    def gain(self) -> float:
        """How much better the move was than the other choices."""

    @property
    def margin(self) -> float:
        """The lead to expect of the round, before the choice."""

    @property
    def reason(self) -> Text: ...

    @property
    def ranking(self) -> Sequence[tuple[str, float]]:
        """Each of the choices with its loss, the best first."""


class Ranked(NamedTuple):
    """One of a turn's choices."""

    moves: tuple[str, ...]  # they have the same effect
    name: Text
    loss: float
    reason: Text  # for the best choice over this one or, if it loses nothing, for this one


class Coach(NamedTuple, Generic[V]):
    """What a review needs. Each view is the seat's own, just before its move."""

    is_real_choice: Callable[[V], bool]
    judge: Callable[[V, str, Sequence[Text]], Verdict]
    rank: Callable[[V, Sequence[Text]], list[Ranked]]  # the best first
    position: Callable[[V, Sequence[Player], Any], list[Element]]  # given one of `judge`'s verdicts
    move_name: Callable[[V, str], Text]
    round_points: Callable[[V], Sequence[int]]  # of the round that has just ended


class DailyDeal(NamedTuple, Generic[V]):
    """The deal of the day. Links rely on its options and its rival, so those may never change."""

    options: GameOptions
    rival: str
    par_bot: str
    points: Callable[[V], Sequence[int]]


class Library(NamedTuple, Generic[V]):
    """What programs get of a game, beside its rules."""

    view: type[V]
    printer: Printer
    sample: Callable[[V, int], Game[V]]  # given a seed
    scores: Callable[[V], Sequence[int]]  # for an arena's margins; higher is better
    # If weak bots may never end a game, a tournament or an environment stops after so many moves.
    most_moves: int | None = None


FormState = dict[str, str]  # what has been tapped and typed in a form, and not yet entered


class FormChange(NamedTuple):
    form_state: FormState
    entries: list[str]  # the moves to play


class ScorePad(NamedTuple, Generic[V]):
    """What a pad has that a game has not. Its moves are entries, made through a form."""

    rules_card: str  # it goes by that card's house rules
    form: Callable[[V, Sequence[Player], FormState], list[Element]]
    after_edit: Callable[[V, FormState, str, str], FormChange]  # given a control and its value
    after_action: Callable[[V, FormState, str], FormChange]
    roster: Callable[[V, Sequence[Seat]], Sequence[Seat]]  # from those who began
    staying: Callable[[V], Sequence[int]]  # those of the roster who have not left
    may_change_rules: Callable[[V], bool]


class GameDefinition(NamedTuple, Generic[V]):
    title: Text
    game: type[Game[V]]
    options: Sequence[Option]
    presets: Sequence[Preset]
    cards: Sequence[Card]
    # Each level's maker takes a seed, and each person's rating by their seat, if those are known.
    bots: Mapping[str, Callable[[int, Mapping[int, int] | None], Bot[V]]]
    default_bot: str
    scene: Callable[[V, Sequence[Player]], Scene]
    lessons: Callable[[GameOptions], list[Lesson]]
    victory: Callable[[V, Text, int], Text]  # given the winners' names, and how many they are
    glance: Callable[[V, Sequence[Player]], Glance] = lambda _view, _players: Glance()
    switches: Sequence[Switch] = ()
    picture_sets: PictureSets | None = None
    level_labels: Mapping[str, Text] = {}  # for levels other than the usual four
    added_bots: Sequence[str] = ()  # levels whose code is somebody else's
    menu_bot: str = ""  # the menu's, if that is not `default_bot`
    rated_bot: str = ""  # people's results against this level give them a rating, which it heeds
    needs_reading: bool = False  # so the child lock takes its cards off the menu
    hidden_hands: bool = False
    is_played_by_link: bool = False  # its turns are few enough to be sent by hand
    has_helping_hand: bool = False  # its scene heeds `Player.is_helped`
    pace: Callable[[V], Pace] = lambda _view: Pace.CHOSEN
    shared_offer: Offer = {"action": "", "label": ""}  # the button for a `Pace.SHARED` move
    # Undo takes back a move that may be a slip. It stops at one that showed people a secret,
    # which depends on the move and on whether a person made it.
    may_be_slip: Callable[[str], bool] = lambda _move: False
    undo_stops_at: Callable[[str, bool], bool] = lambda _move, _by_person: True
    # This gives the move that a person need not tap, given their view and the switches that are on.
    automatic_move: Callable[[V, Set[str]], str | None] = lambda _view, _switches: None
    totals: Callable[[V], Sequence[tuple[int, int]]] | None = None  # each seat's points and rounds
    log: Callable[[V, Sequence[Text]], list[Text]] | None = None  # the round's moves so far
    counts: Callable[[V, Sequence[Player]], list[Count]] | None = None
    hint: Callable[[V, Sequence[Text]], Hint] | None = None
    coach: Coach[V] | None = None
    daily: DailyDeal[V] | None = None
    library: Library[V] | None = None
    pad: ScorePad[V] | None = None

    @property
    def name(self) -> str:
        return self.game.name

    @property
    def is_for_children(self) -> bool:
        return not (self.needs_reading or self.pad)

    def usual_player(self, seat: int) -> str:
        """Unless told otherwise, one person plays against bots."""
        return self.default_bot if seat else HUMAN

    def menu_player(self, seat: int) -> str:
        return (self.menu_bot or self.default_bot) if seat else HUMAN

    def stand_in_for(self, player: str) -> str:
        """The player itself, unless it is a level that only another site has."""
        return player if player in (HUMAN, *self.bots) else self.default_bot

    def level_label(self, level: str) -> Text:
        return self.level_labels.get(level) or words(f"level.{level}")
