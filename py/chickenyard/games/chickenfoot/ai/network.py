"""A small neural network that gives a table's value to the seat that has just laid a tile.

Every number goes through the same first layer, and the results are summed. So what it learns of
sixes holds for twos, and for a set of any size.

It computes in integers, so that every Python agrees. A row of weights is packed into one long
integer, 64 bits for each unit: one multiplication then does the work of a whole row.
"""

from base64 import b64decode
from collections.abc import Iterable, Iterator, Mapping, Sequence
from struct import Struct, iter_unpack

from .features import Afterstate, Features, Position, afterstate_features, hidden_features

PRECISION = 10  # Weights and features have this many bits after the binary point.
ONE = 1 << PRECISION
LANE = 64


def _packed(units: Iterable[int]) -> int:
    return sum(unit << LANE * place for place, unit in enumerate(units))


class Layer:
    def __init__(self, units: int, encoded: str) -> None:
        """Read a layer from 16-bit weights: a row for each input, and a last row of biases."""
        *self._rows, biases = map(_packed, iter_unpack(f"<{units}h", b64decode(encoded)))
        self.biases = biases * ONE
        self._lanes = Struct(f"<{units}q")
        self._tops = _packed([1 << LANE - 1] * units)

    def weigh(self, inputs: Sequence[float], first: int = 0) -> int:
        """Return what these inputs add to the units. They begin at the input numbered `first`."""
        pairs = zip(inputs, self._rows[first : first + len(inputs)], strict=True)
        return sum([round(size * ONE) * row for size, row in pairs if size])

    def rectified(self, packed: int) -> int:
        """Return the packed units, with each negative one made zero."""
        raised = packed + self._tops  # After this, no unit borrows from its neighbour.
        is_positive = raised & self._tops
        return raised & is_positive - (is_positive >> LANE - 1)

    def outputs(self, rectified: int) -> list[float]:
        units = self._lanes.unpack(rectified.to_bytes(self._lanes.size, "little"))
        return [unit / (ONE * ONE) for unit in units]


class Network:
    def __init__(self, weights: Mapping[str, tuple[int, str]]) -> None:
        self._layers = [Layer(*weights[name]) for name in ("suit", "table", "hidden", "value")]

    def evaluate(self, position: Position, afterstates: Iterable[Afterstate]) -> Iterator[float]:
        """Estimate the round's margin from each afterstate, measured in average tiles."""
        suit, table, hidden, value = self._layers
        fixed = hidden_features(position)
        # The inputs are the rivals' features, then the table's, and then the numbers'.
        rivals = len(fixed.rivals)
        fixed_context = suit.biases + suit.weigh(fixed.rivals)
        fixed_total = table.biases + table.weigh(fixed.rivals)
        # Most lays leave most numbers unchanged, so their sums are cached.
        weighed: dict[Features, int] = {}

        for after in afterstates:
            numbers, overall = afterstate_features(position, fixed, after)
            first = rivals + len(overall)
            context = fixed_context + suit.weigh(overall, rivals)
            pooled = 0
            for unseen, seen in zip(fixed.suits, numbers, strict=True):
                for features, start in ((unseen, first), (seen, first + len(unseen))):
                    if features not in weighed:
                        weighed[features] = suit.weigh(features, start)
                pooled += suit.rectified(context + weighed[unseen] + weighed[seen])

            total = fixed_total + table.weigh([*overall, *suit.outputs(pooled)], rivals)
            total = hidden.biases + hidden.weigh(table.outputs(table.rectified(total)))
            total = value.biases + value.weigh(hidden.outputs(hidden.rectified(total)))
            yield total / (ONE * ONE)
