"""The network of `ai/network.py` in NumPy, and how it learns: backpropagation, with Adam."""

from base64 import b64encode

import numpy as np

from chickenyard.games.chickenfoot.ai.network import ONE

from .compiling import Floats, compiled

SUIT_FEATURES, TABLE_FEATURES = 33, 38
SUIT_UNITS, TABLE_UNITS, HIDDEN_UNITS = 96, 64, 32
LAYERS = {
    "suit": (TABLE_FEATURES + SUIT_FEATURES, SUIT_UNITS),
    "table": (TABLE_FEATURES + SUIT_UNITS, TABLE_UNITS),
    "hidden": (TABLE_UNITS, HIDDEN_UNITS),
    "value": (HIDDEN_UNITS, 1),
}


@compiled
def _pool(suits: Floats, context: Floats) -> Floats:
    """Add each table's context to its numbers, keep what is positive, and sum over the numbers."""
    pooled = np.zeros_like(context)
    for lay in range(suits.shape[0]):
        for number in range(suits.shape[1]):
            for unit in range(suits.shape[2]):
                output = max(suits[lay, number, unit] + context[lay, unit], np.float32(0))
                suits[lay, number, unit] = output
                pooled[lay, unit] += output
    return pooled


def _affine(layer: Floats, inputs: Floats) -> Floats:
    biases: Floats = layer[-1]
    return inputs @ layer[:-1] + biases


def _gradient(inputs: Floats, at_units: Floats) -> Floats:
    return np.vstack([inputs.T @ at_units, at_units.sum(axis=0)])


class Model:
    """A layer has a row of weights for each input, and a last one of biases."""

    def __init__(self, rng: np.random.Generator) -> None:
        self.layers: list[Floats] = [
            (0.6 * rng.standard_normal((inputs + 1, units)) / np.sqrt(inputs)).astype(np.float32)
            for inputs, units in LAYERS.values()
        ]
        self.layers[0][:TABLE_FEATURES] *= 0.4  # at first, a number's own features matter most
        self.layers[0][-1] = -0.2
        self.means = [np.zeros_like(layer) for layer in self.layers]
        self.squares = [np.zeros_like(layer) for layer in self.layers]
        self.steps = 0

    def _forward(self, suits: Floats, tables: Floats) -> tuple[Floats, ...]:
        suit, table, hidden, value = self.layers
        suit_out = suits.reshape(-1, SUIT_FEATURES) @ suit[TABLE_FEATURES:-1]
        suit_out = suit_out.reshape(len(suits), -1, SUIT_UNITS)
        pooled = np.hstack([tables, _pool(suit_out, tables @ suit[:TABLE_FEATURES] + suit[-1])])
        table_out = np.maximum(_affine(table, pooled), 0)
        hidden_out = np.maximum(_affine(hidden, table_out), 0)
        return suit_out, pooled, table_out, hidden_out, _affine(value, hidden_out)

    def evaluate(self, suits: Floats, tables: Floats) -> Floats:
        return self._forward(suits, tables)[-1][:, 0]

    def gradients(self, suits: Floats, tables: Floats, targets: Floats) -> list[Floats]:
        """Of half the mean squared error, for each weight."""
        _, table, hidden, value = self.layers
        suit_out, pooled, table_out, hidden_out, values = self._forward(suits, tables)
        at_value = (values - targets[:, None]) / np.float32(len(targets))
        at_hidden = at_value * value[:-1].T * (hidden_out > 0)
        at_table = at_hidden @ hidden[:-1].T * (table_out > 0)
        at_suits = (at_table @ table[TABLE_FEATURES:-1].T)[:, None, :] * (suit_out > 0)
        of_context = _gradient(tables, np.einsum("lnu->lu", at_suits))
        of_suits = suits.reshape(-1, SUIT_FEATURES).T @ at_suits.reshape(-1, SUIT_UNITS)
        return [
            np.vstack([of_context[:-1], of_suits, of_context[-1]]),
            _gradient(pooled, at_table),
            _gradient(table_out, at_hidden),
            _gradient(hidden_out, at_value),
        ]

    def learn(self, suits: Floats, tables: Floats, targets: Floats, rate: float) -> None:
        self.steps += 1
        rate *= (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        gradients = self.gradients(suits, tables, targets)
        for layer, gradient, mean, square in zip(
            self.layers, gradients, self.means, self.squares, strict=True
        ):
            # The floor keeps an idle unit's moments from sinking to where floats are slow.
            mean += 0.1 * (gradient + 1e-20 - mean)
            square += 0.001 * (gradient * gradient + 1e-20 - square)
            layer -= rate * (mean / (np.sqrt(square) + 1e-8) + 0.003 * layer)

    def encoded(self) -> dict[str, tuple[int, str]]:
        """As `Network` takes them."""
        weights = {}
        for name, layer in zip(LAYERS, self.layers, strict=True):
            scaled = np.round(layer * ONE)
            assert np.abs(scaled).max() < 2**15, "a weight does not fit in 16 bits"
            weights[name] = (layer.shape[1], b64encode(scaled.astype("<i2").tobytes()).decode())
        return weights
