"""Ways to get a game into a state worth testing."""

from random import Random

from hypothesis import strategies as st

import chickenyard
from chickenyard.games import GAMES


def play_randomly(game, moves=10**6, seed=0):
    rng = Random(seed)
    for _ in range(moves):
        if game.result:
            break
        game.play(rng.choice(game.legal_moves()))
    return game


@st.composite
def games(draw, name, most_moves=250):
    """A game with any of its declared options, some way into random play."""
    options = {}
    for option in GAMES[name].options:
        options[option.name] = draw(st.sampled_from(option.choices_given(options).values))
    game = chickenyard.new(name, seed=draw(st.integers(0, 2**53 - 1)), **options)
    return play_randomly(game, draw(st.integers(0, most_moves)), draw(st.integers(0, 999)))
