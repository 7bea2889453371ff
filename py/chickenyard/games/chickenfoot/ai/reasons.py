"""Why one choice is better than others, in a player's words.

A reason is a fact that the seat can check, which holds of the better choice and not of the worse.
It is the likeliest cause of the difference, and no proof of it.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from ....core.messages import Message, Text
from ..rules.board import TOES, Lay
from ..rules.tiles import Tile
from ..words import number_name, plural, with_article, words
from .appraisal import Appraisal
from .choices import Choice
from .knowledge import Knowledge
from .masks import number_bits
from .rivals import proves_nothing_fits
from .threats import open_numbers, threat

MANY_POINTS = 4  # Shedding this many more points is among the strongest reasons.
TELLING_RATIO = 1.2  # Two counts of tiles that are closer than this ratio explain nothing.


def explain(
    known: Knowledge, appraisal: Appraisal, choice: Choice, names: Sequence[Text]
) -> Message:
    """Say why a choice is good or, if it has a loss, why the best one is better."""
    if appraisal.losses[choice]:
        return reason_for(known, appraisal.best, [choice], names)
    worse = appraisal.worse_than(choice)
    if not worse and any(appraisal.losses.values()):
        # The choice is within the noise of both the best one and a losing one.
        return words("reason.near-best")
    return reason_for(known, choice, worse, names)


def reason_for(
    known: Knowledge, better: Choice, worse: Sequence[Choice], names: Sequence[Text]
) -> Message:
    """Find the most telling fact that sets a choice apart from over half of the worse ones."""
    if not worse:
        return words("reason.equal")
    # Which tile to lay is the harder question, where one may also draw or pass.
    worse = [other for other in worse if isinstance(other, Lay)] or worse
    contrasts = [list(_contrasts(known, better, other, names)) for other in worse]
    support = Counter(point for each in contrasts for point in set(map(_point, each)))
    shared = (
        reason for each in contrasts for reason in each if 2 * support[_point(reason)] > len(worse)
    )
    return next(shared, words("reason.none"))


def _point(reason: Message) -> tuple[str, object]:
    """Reduce a reason to what it says of the better choice, whichever it is compared with."""
    return reason.id, reason.values.get("number")


class _After:
    """The hand and the table as a lay would leave them."""

    def __init__(self, known: Knowledge, lay: Lay) -> None:
        view, masks = known.view, known.masks
        board = view.board.after(lay)
        self.lay, self.tile, self.number = lay, lay.tile, lay.exposed
        self.points = view.rules.points(lay.tile)
        self.hand = [tile for tile in view.hand if tile != lay.tile]
        self.open_numbers = open_numbers(known, lay)
        self.is_owed = board.owed > 0
        self.followers = self.held(lay.exposed)
        self.unseen = (known.unseen & masks.suits[lay.exposed]).bit_count()
        self.is_dead_foot = lay.tile.is_double and self.followers + self.unseen < TOES
        self.fitting = sum(not self.open_numbers.isdisjoint(tile) for tile in self.hand)
        fits = masks.matching[number_bits(board.numbers)]
        self.unseen_fitting = (known.unseen & fits).bit_count()

    def held(self, number: int) -> int:
        return sum(number in tile for tile in self.hand)


def _contrasts(
    known: Knowledge, better: Choice, worse: Choice, names: Sequence[Text]
) -> Iterator[Message]:
    """Yield the facts that favour one choice over another, the most telling first."""
    view = known.view
    if not isinstance(better, Lay):
        if len(view.hand) == 1 and view.hand[0].is_double and view.rules.out_on_double:
            yield words("reason.penalty", count=view.rules.out_on_double)
        elif isinstance(worse, Lay):
            yield from _of_keeping(known, worse.tile, worse.tile)
    elif len(view.hand) == 1:
        yield words("reason.last")
    elif not isinstance(worse, Lay):
        yield words("reason.no-draw" if worse == "draw" else "reason.no-pass")
    else:
        yield from _between_lays(known, _After(known, better), _After(known, worse), names)


def _between_lays(
    known: Knowledge, better: _After, worse: _After, names: Sequence[Text]
) -> Iterator[Message]:
    shed = better.points - worse.points
    sheds = words("reason.sheds", count=shed, tile=worse.tile.written)

    yield from _of_feet(known, better, worse)
    yield from _of_open_doubles(known, better, worse)
    if better.number != worse.number and not better.is_owed:
        yield from _of_lacks(known, better, worse, names)
    if shed >= MANY_POINTS:
        yield sheds
    spent = [number for number in worse.tile if number not in better.tile]
    yield from _of_keeping(known, worse.tile, spent)
    if better.fitting > TELLING_RATIO * worse.fitting:
        yield words("reason.fitting", count=better.fitting, fewer=worse.fitting)
    if better.followers and not worse.followers and not better.tile.is_double:
        number = better.number
        yield words("reason.follows", a_number=with_article(number), count=better.followers)
    if TELLING_RATIO * better.unseen_fitting < worse.unseen_fitting:
        yield words("reason.tight", count=better.unseen_fitting, more=worse.unseen_fitting)
    if shed > 0:
        yield sheds


def _of_feet(known: Knowledge, better: _After, worse: _After) -> Iterator[Message]:
    view = known.view
    if better.is_dead_foot and not worse.is_dead_foot:
        # Only toes can be laid from here on, so a hand can be emptied only if it is all toes.
        rivals = (size for seat, size in enumerate(view.hand_sizes) if seat != view.seat)
        may_go_out = better.followers == len(better.hand) or min(rivals) <= better.unseen
        is_ahead = sum(map(view.rules.points, better.hand)) < known.rival_points
        numbers = plural(better.number)
        if may_go_out:
            yield words("reason.ends", numbers=numbers)
        else:
            yield words("reason.blocks-ahead" if is_ahead else "reason.blocks", numbers=numbers)
    if worse.is_dead_foot and not better.is_dead_foot:
        yield words("reason.goes-on", number=number_name(worse.number))
    if better.tile.is_double and not worse.tile.is_double:
        yield words("reason.double")
    if worse.tile.is_double and not better.tile.is_double and not worse.followers:
        yield words("reason.no-toes", number=number_name(worse.number))
    if better.tile.is_double and worse.tile.is_double and better.followers > worse.followers:
        yield words(
            "reason.more-toes",
            count=better.followers,
            fewer=worse.followers,
            double=worse.tile.spoken,
        )


def _of_open_doubles(known: Knowledge, better: _After, worse: _After) -> Iterator[Message]:
    for number in sorted(better.open_numbers - worse.open_numbers):
        if Tile(number, number) in better.hand:
            yield words("reason.opens", number=number_name(number))
    if found := threat(known, better.lay, worse.lay):
        held = worse.held(found.number)
        unseen = (known.unseen & known.masks.suits[found.number]).bit_count() - 1
        yield words(
            "reason.shuts.blocks" if found.blocks else "reason.shuts.laid",
            number=number_name(found.number),
            tile=worse.tile.written,
            end=with_article(worse.lay.end.number),
            often=found.often,
            seldom=found.seldom,
            count=held + unseen if found.blocks else held,
        )


def _of_lacks(
    known: Knowledge, better: _After, worse: _After, names: Sequence[Text]
) -> Iterator[Message]:
    view, number = known.view, better.number
    if better.followers and not better.unseen and (worse.unseen or not worse.followers):
        yield words("reason.holds-all", numbers=plural(number))
    for event, before in pairwise(reversed(view.history)):
        lacked = number in event.open_numbers and proves_nothing_fits(view.rules, before, event)
        if not lacked or event.seat == view.seat:
            continue
        if known.lacks(event.seat, number) and not known.lacks(event.seat, worse.number):
            yield words(
                "reason.drew" if event.action == "draw" else "reason.passed",
                name=names[event.seat],
                a_number=with_article(number),
                numbers=plural(number),
            )
            return


def _of_keeping(known: Knowledge, tile: Tile, numbers: Sequence[int]) -> Iterator[Message]:
    """Yield what a tile would be good for if it stayed in the hand, going by these numbers."""
    hand = known.view.hand
    for number in () if tile.is_double else numbers:
        double = Tile(number, number)
        toes = sum(number in each for each in hand if each != double)
        if double in hand and toes <= TOES:
            yield words("reason.own-toe", tile=tile.written, number=number_name(number))
        elif known.is_unseen(double) and toes <= TOES:
            yield words("reason.toe", tile=tile.written, number=number_name(number))
        elif toes == 1 and double not in hand:
            yield words("reason.variety", tile=tile.written, number=number_name(number))
