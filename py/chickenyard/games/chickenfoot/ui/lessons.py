"""How to play Chicken Foot, by the house rules in force."""

from cmath import phase, rect
from math import degrees, radians

from ....core.messages import Text
from ....core.options import GameOptions
from ....core.words import together
from ....presentation.chickens import bird
from ....presentation.scene import LESSON_SIZE, Layer, Lesson, Place, art
from ..rules.options import HouseRules
from ..rules.tiles import Tile
from ..words import number_name, words
from . import faces
from .coaching.words import words as coaching_words
from .layout import lay_out
from .layout.geometry import Pose
from .layout.joins import straight
from .layout.tree import place


def _domino(first: int, second: int, at: Place) -> list[Layer]:
    """Draw a domino as layers of a larger picture."""
    offset = rect(faces.HALF / 2 * at.scale, radians(at.turn))
    layers = [art("domino", at)]
    for number, shift in ((first, -offset), (second, offset)):
        here = at._replace(x=round(at.x + shift.real, 1), y=round(at.y + shift.imag, 1))
        layers.append(art(f"pips-{number}", here, f"number-{number}"))
    return layers


def _foot(centre: Place) -> list[Layer]:
    """Draw a train that ends in a foot."""
    train = place(Pose(-2.5, 0), straight(is_double=False))
    foot = place(train.tips[0].pose, straight(is_double=True))
    halves = ((6, 4), (4, 4), (4, 5), (4, 2), (4, 3))
    layers = []
    for (first, second), tile in zip(halves, train.tiles + foot.tiles, strict=True):
        middle = tile.centre * faces.HALF * centre.scale
        x, y = round(centre.x + middle.real, 1), round(centre.y + middle.imag, 1)
        layers += _domino(
            first, second, Place(x, y, round(degrees(phase(tile.along))), centre.scale)
        )
    return layers


def _trains(top: int, count: int) -> list[Layer]:
    """Draw the centre and the first tile of each train, where the table itself would lay them."""
    centre = Tile(top, top)
    tiles = [Tile(top, (top - 1 - train) % top) for train in range(count)]
    layout = lay_out(top, count, ())
    poses = [(centre, layout.centre), *zip(tiles, layout.slots(), strict=True)]
    reach = max(abs(pose.point.imag) for _, pose in poses) + 1.2  # in halves of a tile
    scale = round(LESSON_SIZE[1] / 2 / reach / faces.HALF, 2)
    layers = []
    for tile, pose in poses:
        middle = pose.point * faces.HALF * scale
        at = Place(round(middle.real, 1), round(middle.imag, 1), round(pose.degrees), scale)
        layers += _domino(tile.high, tile.low, at)
    return layers


CARD_PICTURE = [
    art("horizon", Place(0, -34, scale=0.6)),
    *_foot(Place(50, 18, scale=0.64)),
    bird(2, Place(-88, 20, scale=1.15)),
]


def lessons(options: GameOptions) -> list[Lesson]:
    rules = HouseRules.of(options)
    top = rules.domino_set
    centre = _domino(top, top, Place(turn=90, scale=0.9))
    backs = [art("domino-back", Place(x, 0, 80 + x / 5)) for x in (-62, 0, 62)]
    # The example is the tile that shows the family's scoring best.
    counted = Tile(6, 0) if rules.blank else Tile(0, 0) if rules.double_blank else Tile(6, 3)
    points: Layer = {"text": f"= {rules.points(counted)}", "at": Place(62, 0, 0, 1.4)}
    return [
        _lesson(
            words("lesson.aim"),
            [bird(2, Place(-60, 0)), {"text": "0", "at": Place(55, 0, 0, 2)}],
            words("lesson.aim.text"),
        ),
        _lesson(
            words("lesson.starting"),
            [*centre, *(art("domino-back", Place(x, 0, 90 + x / 6, 0.9)) for x in (-92, 92))],
            words("lesson.set", top=number_name(top)),
            words(f"lesson.opening.{rules.opening}", count=rules.hand_size),
            words("lesson.first.finder" if rules.finder_starts else "lesson.first.next"),
        ),
        _lesson(
            words("lesson.laying"),
            _trains(top, rules.trains),
            words("lesson.trains", trains=number_name(rules.trains)),
            words("lesson.free" if rules.draws_freely else "lesson.must"),
        ),
        _lesson(words("lesson.feet"), _foot(Place(scale=0.62)), words("lesson.foot")),
        _lesson(words("lesson.drawing"), backs, *_drawing(rules, options)),
        _lesson(
            words("lesson.scoring"),
            [*_domino(*counted, Place(-62)), points],
            words("lesson.score"),
            words("lesson.double-blank", points=rules.double_blank) if rules.double_blank else "",
            words("lesson.blank", points=rules.blank) if rules.blank else "",
            words("lesson.out-on-double", points=rules.out_on_double)
            if rules.out_on_double
            else "",
        ),
        _lesson(
            words("lesson.winning"),
            [bird(2, Place(-45, 0)), art("trophy", Place(55, 4, scale=0.9))],
            _rounds(rules),
            words("lesson.play-to", points=rules.play_to) if rules.play_to else "",
            words("lesson.win"),
        ),
    ]


def asides() -> list[Lesson]:
    tap = [*_domino(2, 5, Place(-50)), *_domino(5, 3, Place(50)), art("hand", Place(70, 14))]
    learner = [bird(2, Place(-45, 0)), art("robot", Place(56, 4, scale=0.8))]
    steps = (
        _lesson(words("lesson.screen"), tap, words("lesson.tap")),
        _lesson(coaching_words("lesson.title"), learner, coaching_words("lesson")),
    )
    return [{**step, "is_aside": True} for step in steps]


def _lesson(title: Text, picture: list[Layer], *sentences: Text) -> Lesson:
    return {"title": title, "picture": picture, "text": together(*sentences)}


def _drawing(rules: HouseRules, options: GameOptions) -> list[Text]:
    draw = "until" if rules.draw_until_playable else "one"
    kept = words("lesson.kept", count=rules.kept_tiles)
    return [
        words(f"lesson.draw.{draw}"),
        words(f"lesson.drawn.{draw}.{options['laying']}"),
        kept if rules.kept_tiles else words("lesson.none-kept"),
    ]


def _rounds(rules: HouseRules) -> Text:
    count, goes_round = rules.rounds, rules.rounds > rules.domino_set + 1
    if rules.opening == "highest":
        again = words("lesson.rounds.again") if goes_round else ""
        return together(words("lesson.rounds", count=count), again)
    first, last = rules.double_of(0).spoken, rules.double_of(count - 1).spoken
    if count == 1:
        return words("lesson.rounds.one", first=first)
    return words(
        "lesson.rounds.up" if goes_round else "lesson.rounds.down",
        count=count,
        first=first,
        last=last,
    )
