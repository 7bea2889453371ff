"""The scene: what a game says of its table, for one seat."""

from typing import Literal, NamedTuple, NotRequired, TypeAlias, TypedDict

from ..core.messages import Text

Box = tuple[float, float, float, float]  # left, top, width, height
COUNTS = "counts"  # the switch that shows them
PILE = "pile"  # its id, as a cue's source

Sound: TypeAlias = str  # This names one of the tunes in `site/art/sounds.js`.


class Place(NamedTuple):
    """Where a centre lies. The turn is clockwise, in degrees."""

    x: float = 0
    y: float = 0
    turn: float = 0
    scale: float = 1
    mirrored: bool = False


class Layer(TypedDict, total=False):
    """One coat of a face: a drawing from `site/art`, or text, or an SVG path."""

    art: str
    text: str
    path: str
    at: Place
    kind: str  # class names for the style sheet


class Piece(TypedDict):
    id: str  # the same from scene to scene, so that the shim can show what moved
    kind: str
    label: Text  # spoken; empty for decoration
    face: list[Layer]
    size: NotRequired[tuple[float, float]]  # outside the table; 100 by 100 unless given
    at: NotRequired[Place]
    other_places: NotRequired[list[Place]]  # one for each of the scene's `other_bounds`
    sound: NotRequired[Sound]  # it makes this when it is touched
    speech: NotRequired[Text]  # the voice says this when it is touched
    refusal: NotRequired[Text]  # why it cannot be played now
    ranks: NotRequired[list[int]]  # its rank in each of the scene's `hand_orders`


class Offer(TypedDict):
    """Something the player may do now: a button, a piece, or a piece and then a target."""

    action: str
    label: NotRequired[Text]  # a button's
    piece: NotRequired[str]
    targets: NotRequired[list[str]]  # any one of these completes the move
    icon: NotRequired[str]
    is_by_the_pile: NotRequired[bool]  # its button stands apart from all the others


class Cue(TypedDict):
    """What just happened to a piece."""

    motion: Literal["reveal", "hop", "leap", "arrive", "carry", "pulse"]
    piece: str
    face: NotRequired[list[Layer]]  # reveal: shown for a while. carry: what travels to the piece
    source: NotRequired[str]  # arrive, carry: the piece, seat or pile that it comes from
    sound: NotRequired[Sound]
    speech: NotRequired[Text]  # reveal: for the voice
    # reveal: the game waits only so many milliseconds, while the piece stays up for a whole look
    goes_on_after: NotRequired[int]
    delay: NotRequired[int]  # milliseconds. A tap skips cues that have one


class Standing(TypedDict):
    """How one seat is doing."""

    marks: list[tuple[str, int]]  # an icon and a count each
    rack: NotRequired[int]  # how many pieces it holds face down
    label: Text


class Fact(TypedDict):
    label: Text
    value: Text


class Count(TypedDict):
    """Something that everybody could have counted."""

    picture: list[Layer]  # 56 by 110
    label: Text


class ShownHand(TypedDict):
    title: Text
    pieces: list[Piece]


class Scoresheet(TypedDict):
    columns: list[Text]
    rows: list[list[Text]]  # the last one holds the totals
    caption: NotRequired[Text]


class Finale(TypedDict):
    """How a match went, once it is over."""

    totals: list[list[int]]  # each seat's, at the start and after each round
    turning_round: int  # from 1. It is 0 if there was none
    story: Text


class Stage(TypedDict):
    """What the shim needs of a scene, beside its pieces, to draw the board and take input."""

    bounds: Box
    offers: list[Offer]
    other_bounds: NotRequired[list[Box]]  # other arrangements, for screens of other shapes
    focus: NotRequired[Box]  # what matters now, for when the whole would be too small to read
    movable: NotRequired[bool]  # the player may pan and zoom
    hand: NotRequired[list[Piece]]
    strip: NotRequired[list[Piece]]  # finger-sized stand-ins for targets on the table
    cues: NotRequired[list[Cue]]
    announcement: NotRequired[Text]  # the move just made, for a screen reader
    request: NotRequired[Text]  # the prompt, for a screen reader, once input is taken
    speech: NotRequired[Text]  # for the voice, once the move has been shown
    fanfare: NotRequired[Sound]  # for the game's end, in place of the usual one
    needs_late_art: NotRequired[bool]  # it has to wait for the drawings in `site/art/later`


class Scene(Stage):
    """A stage and its pieces, and what `screens/table` shows around the board."""

    pieces: list[Piece]  # from the bottom up
    standings: list[Standing]
    prompt: Text
    facts: NotRequired[list[Fact]]
    ground: NotRequired[str]  # the place that the style sheet colours the table for
    hand_orders: NotRequired[list[Text]]  # what is said on changing to each
    last_move: NotRequired[Text]
    callout: NotRequired[Text]  # called out as the move is made
    pile: NotRequired[list[Layer]]  # what is left to draw, 100 by 60
    shown_hands: NotRequired[list[ShownHand]]
    scoresheet: NotRequired[Scoresheet]
    emblem: NotRequired[list[Layer]]  # beside the prompt, in place of the mover's chicken
    is_spoken: NotRequired[bool]  # its players may not read, so the voice says the prompt
    is_hurried: NotRequired[bool]  # what comes next matters little, so it goes by quickly
    finale: NotRequired[Finale]
    is_scored: NotRequired[bool]  # a round has just been added to the scoresheet


LESSON_SIZE = (300, 170)  # of its picture


class Lesson(TypedDict):
    """One illustrated step of How to play. The picture is 300 by 120."""

    picture: list[Layer]
    text: Text
    title: NotRequired[Text]
    is_aside: NotRequired[bool]  # it is no rule, so Our rules leaves it out


def art(name: str, at: Place | None = None, kind: str = "") -> Layer:
    layer: Layer = {"art": name}
    if at:
        layer["at"] = at
    if kind:
        layer["kind"] = kind
    return layer


def seat_id(seat: int) -> str:
    return f"seat-{seat}"


def coat(chicken: int) -> str:
    """The class that gives a drawing a chicken's colour."""
    return f"coat-{chicken}"
