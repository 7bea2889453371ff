"""A copy of a game shares nothing that can change, whatever a new game keeps."""

from collections import Counter, deque
from types import SimpleNamespace

import pytest

import chickenyard


@pytest.mark.parametrize(
    ("make", "change"),
    [
        (lambda: {"a": 1}, dict.clear),
        (lambda: {1}, set.clear),
        (lambda: Counter("a"), Counter.clear),
        (lambda: deque([1]), deque.clear),
        (lambda: {"a": [1]}, lambda state: state["a"].clear()),
        (lambda: [None, {"a": 1}], lambda state: state[1].clear()),
        (lambda: [[[1]]], lambda state: state[0][0].clear()),
        (lambda: ([1], [2]), lambda state: state[1].clear()),
        (lambda: SimpleNamespace(hand=[1]), lambda state: state.hand.clear()),
    ],
)
def test_changing_a_copy_leaves_the_original_alone(make, change):
    game = chickenyard.new("chacha", players=2, seed=1)
    game.state = make()
    twin = game.copy()
    assert twin.state == make()
    change(twin.state)
    assert game.state == make() != twin.state
