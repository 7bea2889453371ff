"""The network of `bots/network.py` in NumPy, and how it learns: backpropagation, with Adam."""

from base64 import b64encode

import numpy as np

from chickenyard.games.chickenfoot.ai.network import ONE

from .native import compiled
from .selfplay import SUIT_FIGURES, TABLE_FIGURES

SUIT_UNITS, WHOLE_UNITS, DEEP_UNITS = 96, 64, 32
LAYERS = {
    "suit": (TABLE_FIGURES + SUIT_FIGURES, SUIT_UNITS),
    "whole": (TABLE_FIGURES + SUIT_UNITS, WHOLE_UNITS),
    "deep": (WHOLE_UNITS, DEEP_UNITS),
    "worth": (DEEP_UNITS, 1),
}


@compiled
def _pool(suits, context):
    """Add each table's context to its numbers, keep what is positive, and sum over the numbers."""
    pooled = np.zeros_like(context)
    for lay in range(suits.shape[0]):
        for number in range(suits.shape[1]):
            for unit in range(suits.shape[2]):
                output = max(suits[lay, number, unit] + context[lay, unit], np.float32(0))
                suits[lay, number, unit] = output
                pooled[lay, unit] += output
    return pooled


def _through(layer, inputs):
    return inputs @ layer[:-1] + layer[-1]


def _slope(inputs, at_units):
    return np.vstack([inputs.T @ at_units, at_units.sum(axis=0)])


class Learner:
    """A layer has a row of weights for each input, and a last one of biases."""

    def __init__(self, rng):
        self.layers = [
            (0.6 * rng.standard_normal((inputs + 1, units)) / np.sqrt(inputs)).astype(np.float32)
            for inputs, units in LAYERS.values()
        ]
        self.layers[0][:TABLE_FIGURES] *= 0.4  # at first, a number's own figures matter most
        self.layers[0][-1] = -0.2
        self.means = [np.zeros_like(layer) for layer in self.layers]
        self.squares = [np.zeros_like(layer) for layer in self.layers]
        self.steps = 0

    def _outputs(self, suits, tables):
        suit, whole, deep, worth = self.layers
        numbers = suits.reshape(-1, SUIT_FIGURES) @ suit[TABLE_FIGURES:-1]
        numbers = numbers.reshape(len(suits), -1, SUIT_UNITS)
        pooled = np.hstack([tables, _pool(numbers, tables @ suit[:TABLE_FIGURES] + suit[-1])])
        wholes = np.maximum(_through(whole, pooled), 0)
        deeps = np.maximum(_through(deep, wholes), 0)
        return numbers, pooled, wholes, deeps, _through(worth, deeps)

    def judge(self, suits, tables):
        return self._outputs(suits, tables)[-1][:, 0]

    def slopes(self, suits, tables, worths):
        """Of half the mean squared error, for each weight."""
        _, whole, deep, worth = self.layers
        numbers, pooled, wholes, deeps, values = self._outputs(suits, tables)
        at_worth = (values - worths[:, None]) / len(worths)
        at_deep = at_worth * worth[:-1].T * (deeps > 0)
        at_whole = at_deep @ deep[:-1].T * (wholes > 0)
        at_numbers = (at_whole @ whole[TABLE_FIGURES:-1].T)[:, None, :] * (numbers > 0)
        of_context = _slope(tables, np.einsum("lnu->lu", at_numbers))
        of_suits = suits.reshape(-1, SUIT_FIGURES).T @ at_numbers.reshape(-1, SUIT_UNITS)
        return [
            np.vstack([of_context[:-1], of_suits, of_context[-1]]),
            _slope(pooled, at_whole),
            _slope(wholes, at_deep),
            _slope(deeps, at_worth),
        ]

    def learn(self, suits, tables, worths, rate):
        self.steps += 1
        rate *= (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        slopes = self.slopes(suits, tables, worths)
        for layer, slope, mean, square in zip(
            self.layers, slopes, self.means, self.squares, strict=True
        ):
            # The floor keeps an idle unit's figures from sinking to where floats are slow.
            mean += 0.1 * (slope + 1e-20 - mean)
            square += 0.001 * (slope * slope + 1e-20 - square)
            layer -= rate * (mean / (np.sqrt(square) + 1e-8) + 0.003 * layer)

    def encoded(self):
        """As `Network` takes them."""
        weights = {}
        for name, layer in zip(LAYERS, self.layers, strict=True):
            scaled = np.round(layer * ONE)
            assert np.abs(scaled).max() < 2**15, "a weight does not fit in 16 bits"
            weights[name] = (layer.shape[1], b64encode(scaled.astype("<i2").tobytes()).decode())
        return weights
