"""Ways to get a game into a state worth testing."""

import json
from random import Random

from hypothesis import strategies as st

import chickenyard
from chickenyard.games import GAMES
from chickenyard.session.seam import Session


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


class Shim:
    """Talks to a session in JSON, as the page does."""

    def __init__(self, address=None):
        self.session = Session()
        self.table = {"revision": 0}
        if address:
            assert "error" not in self.open(address=address), self.reply

    def ask(self, op, **fields):
        if op != "open":
            fields.setdefault("revision", self.table["revision"])
        self.reply = json.loads(self.session.handle(json.dumps({"op": op, **fields})))
        if "scene" in self.reply:
            self.table = self.reply
        return self.reply

    def open(self, **source):
        return self.ask("open", source=source)

    @property
    def actions(self):
        return [offer["action"] for offer in self.table["scene"]["offers"]]

    @property
    def game(self):
        return chickenyard.loads(self.table["save"])

    def advance(self):
        """A bot's move, or a person's first offer."""
        is_busy = self.table["state"] == "busy"
        reply = self.ask("step") if is_busy else self.ask("act", action=self.actions[0])
        assert "scene" in reply, reply
        return reply

    def advance_until(self, condition):
        while not condition(self.table):
            self.advance()
        return self.table
