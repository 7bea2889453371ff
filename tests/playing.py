"""Ways to get a game into a state worth testing."""

import json
from random import Random

from hypothesis import strategies as st

import chickenyard
from chickenyard.games import GAMES
from chickenyard.presentation.slots import FIRST_FACTS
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


FACTS = {**FIRST_FACTS, "address": "https://a.example/"}


def text_of(nodes):
    """What a list of nodes reads as."""
    runs = (run for node in nodes if isinstance(node, list) for run in node)
    own = "".join(run if isinstance(run, str) else run.get("verbatim", "") for run in runs)
    inner = (text_of(node.get("children", [])) for node in nodes if isinstance(node, dict))
    return " ".join(filter(None, [own, *inner]))


def walk(value):
    """Every object in a reply."""
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from walk(each)


def tagged(reply, tag):
    return [node for node in walk(reply) if node.get("tag") == tag]


class Shim:
    """Talks to a session in JSON, as the page does."""

    def __init__(self, address=None):
        self.session = Session()
        self.table = {"revision": 0}
        self.panels = {}
        if address:
            assert "error" not in self.open(address=address), self.reply

    def ask(self, op, **fields):
        """A table's reply is given flat, with its display's fields beside its own."""
        if op != "open":
            fields.setdefault("revision", self.table["revision"])
        self.reply = json.loads(self.session.handle(json.dumps({"op": op, **fields})))
        if "display" in self.reply:
            self.reply |= self.reply.pop("display")
            self.table = self.reply
            self.panels |= self.reply["panels"]
        return self.reply

    def open(self, **source):
        if "draft" in source:
            source["settings"] = {f"setup:{source['card']}": source.pop("draft")}
        return self.ask("open", source=source)

    def describe(self, name, card="", draft=None, **facts):
        topic = {"name": name, "card": card}
        settings = {f"setup:{card}": draft}
        return self.ask(
            "describe",
            topic=topic,
            facts={**FACTS, "moves": self.table.get("moves", 0), **facts},
            settings=settings,
        )

    @property
    def link(self):
        return text_of(tagged(self.describe("link"), "textarea"))

    @property
    def prompt(self):
        return text_of(self.panels["words"][:1])

    @property
    def undo_note(self):
        return text_of(tagged(self.panels["scoresheet"], "caption"))

    @property
    def setup(self):
        return json.loads(self.table["save"])

    @property
    def actions(self):
        buttons = self.panels["curtain-button"] + self.panels["offer-buttons"]
        buttons = [each for each in buttons if "data-offer" in each["attributes"]]
        offers = [button["action"] for button in buttons] + self.table["stage"]["offers"]
        return [offer["action"] for offer in offers]

    @property
    def game(self):
        return chickenyard.loads(self.table["save"])

    def advance(self):
        """A bot's move, or a person's first offer."""
        is_busy = self.table["state"] == "busy"
        reply = self.ask("step") if is_busy else self.ask("act", action=self.actions[0])
        assert "stage" in reply, reply
        return reply

    def advance_until(self, condition):
        while not condition(self.table):
            self.advance()
        return self.table
