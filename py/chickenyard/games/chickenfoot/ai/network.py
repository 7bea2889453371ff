"""A small neural network that says what a table is worth to the seat that has just laid a tile.

Every number goes through the same first layer, and the results are summed. So what it learns of
sixes holds for twos, and for a set of any size.

It reckons in whole numbers, so that every Python agrees. A row of weights is packed into one long
integer, 64 bits for each unit: one multiplication then does the work of a whole row.
"""

from base64 import b64decode
from collections.abc import Iterable, Iterator, Mapping, Sequence
from struct import Struct, iter_unpack

from .outlook import After, Position, describe, read_hidden

PRECISION = 10  # the bits after the point, in weights and in figures
ONE = 1 << PRECISION
LANE = 64


def _packed(units: Iterable[int]) -> int:
    return sum(unit << LANE * place for place, unit in enumerate(units))


class Layer:
    def __init__(self, units: int, encoded: str) -> None:
        """`encoded` holds 16-bit weights: a row for each input, and a last one of biases."""
        *self._rows, biases = map(_packed, iter_unpack(f"<{units}h", b64decode(encoded)))
        self.biases = biases * ONE
        self._lanes = Struct(f"<{units}q")
        self._tops = _packed([1 << LANE - 1] * units)

    def weigh(self, inputs: Sequence[float], first: int = 0) -> int:
        """What some of the inputs, from the `first` on, add to the units."""
        pairs = zip(inputs, self._rows[first : first + len(inputs)], strict=True)
        return sum([round(size * ONE) * row for size, row in pairs if size])

    def rectified(self, packed: int) -> int:
        """With each negative unit made zero."""
        raised = packed + self._tops  # no unit now borrows from its neighbour
        is_positive = raised & self._tops
        return raised & is_positive - (is_positive >> LANE - 1)

    def outputs(self, rectified: int) -> list[float]:
        units = self._lanes.unpack(rectified.to_bytes(self._lanes.size, "little"))
        return [unit / (ONE * ONE) for unit in units]


class Network:
    def __init__(self, weights: Mapping[str, tuple[int, str]]) -> None:
        self._suit, self._whole, self._deep, self._worth = (
            Layer(*weights[name]) for name in ("suit", "whole", "deep", "worth")
        )

    def judge(self, position: Position, tables: Iterable[After]) -> Iterator[float]:
        """For each table, the margin to be expected of the round, in average tiles."""
        suit, whole, deep, worth = self._suit, self._whole, self._deep, self._worth
        hidden = read_hidden(position)
        # A layer's inputs: the rivals' figures, the table's, and then the numbers'.
        rivals = len(hidden.rivals)
        fixed_context = suit.biases + suit.weigh(hidden.rivals)
        fixed_whole = whole.biases + whole.weigh(hidden.rivals)
        weighed: dict[tuple[object, ...], int] = {}  # most lays leave most numbers alike

        for after in tables:
            numbers, table = describe(position, hidden, after)
            first = rivals + len(table)
            context = fixed_context + suit.weigh(table, rivals)
            pooled = 0
            for unseen, seen in zip(hidden.suits, numbers, strict=True):
                for figures, start in ((unseen, first), (seen, first + len(unseen))):
                    if figures not in weighed:
                        weighed[figures] = suit.weigh(figures, start)
                pooled += suit.rectified(context + weighed[unseen] + weighed[seen])

            total = fixed_whole + whole.weigh([*table, *suit.outputs(pooled)], rivals)
            total = deep.biases + deep.weigh(whole.outputs(whole.rectified(total)))
            yield (worth.biases + worth.weigh(deep.outputs(deep.rectified(total)))) / (ONE * ONE)
