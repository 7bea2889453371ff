"""The page's side of the seam, in Python: it stores, shows and asks as the shim does."""

import base64
import json
from itertools import count

import chickenyard
from chickenyard.presentation.commands import act
from chickenyard.session.seam import Seam
from chickenyard.storage import links, saves
from chickenyard.storage.facts import NO_FACTS

from .nodes import by_id, tagged, text_of, walk

CLOCK = count(2_000_000_000_000)
FACTS = {**NO_FACTS, "address": "https://a.example/", "today": "2026-12-26"}
DATA = ("games", "settings", "results")
AT_TABLE = ("act", "edit", "step", "think", "rest", "undo", "hint")


def new_storage():
    return {name: {} for name in (*DATA, "screens")}


def whole(node, before):
    """An element that came without its contents keeps those that it has on the page."""
    if not isinstance(node, dict):
        return node
    is_same = isinstance(before, dict) and _identity(before) == _identity(node)
    before = before if is_same else {}
    if "children" in node:
        olds = [*before.get("children", []), *[None] * len(node["children"])]
        return {**node, "children": list(map(whole, node["children"], olds))}
    return {**{key: before[key] for key in ("children", "layers") if key in before}, **node}


def _identity(node):
    return node["tag"], node["attributes"].get("id")


class Shim:
    """One tab. Tabs that are given the same storage are on one device."""

    def __init__(self, opening=None, storage=None, earlier=None, **facts):
        self.storage = new_storage() if storage is None else storage
        self.facts = {**FACTS, **facts}
        self.earlier = earlier
        self.state = {"table": None, "removed": []}
        self.table = self.dialog = None
        self.menu = {}
        self.mail = None
        self.kill_worker()
        if opening:
            assert "refusal" not in self.open(address=opening), self.update

    def kill_worker(self):
        self.seam, self._known = Seam(), None

    # Asking

    def ask(self, op, **fields):
        """Send a command, and give the update. Its table is made whole."""
        request = {"command": {"op": op, **fields}, "facts": {**self.facts, "now": next(CLOCK)}}
        if op in AT_TABLE:
            request["position"] = request["command"].pop("position", self.table["position"])
        elif self.dialog:
            request["dialog"] = self.dialog["topic"]
        if self._known is None:
            request["resume"] = self.state
        if self.earlier:
            request["earlier"] = self.earlier
        self.reply = json.loads(self.seam.handle(json.dumps({**request, "news": self._news()})))
        self._store(self.reply.get("checkpoint"))
        self.mail = self.reply.get("mail", self.mail)
        self.update = self._shown(self.reply["update"], op)
        return self.update

    def _news(self):
        known = self._known or new_storage()
        return {
            name: {
                key: self.storage[name].get(key)
                for key in known[name] | self.storage[name]
                if known[name].get(key) is not self.storage[name].get(key)
            }
            for name in DATA
        }

    def _store(self, checkpoint):
        if checkpoint:
            self.state = checkpoint["state"]
            if (table := self.state["table"]) and not table["game"]["save"]:
                table["game"] = checkpoint["writes"]["games"][table["game"]["id"]]
            self.earlier = None if checkpoint["has_migrated"] else self.earlier
            for name, entries in checkpoint["writes"].items():
                self.storage[name] |= entries
                for key in (key for key in entries if entries[key] is None):
                    del self.storage[name][key]
        self._known = {name: dict(self.storage[name]) for name in DATA}

    def _shown(self, update, op):
        update = dict(update)
        self.menu = update.get("menu", self.menu)
        if op not in AT_TABLE:
            self.dialog = update.get("dialog")
        if table := update.get("table"):
            before = self.table or {"screen": None, "pieces": []}
            known = {piece["id"]: piece for piece in before["pieces"]}
            pieces = [known[each] if isinstance(each, str) else each for each in table["pieces"]]
            screen = whole(table["screen"], before["screen"])
            self.table = update["table"] = {**table, "screen": screen, "pieces": pieces}
        return update

    def open(self, address=None, text=None, file=None):
        """From the address bar, or as if pasted or picked with no dialog to show a refusal."""
        self.dialog = None
        if address is not None:
            return self.ask("address", value=address if address[:1] in "?#" else f"?{address}")
        return self.ask("paste", value=text) if file is None else self.send_file("open-file", file)

    def send_file(self, op, data):
        return self.ask(op, value=base64.b64encode(data).decode(), size=len(data))

    def start(self, card, **settings):
        for name, value in settings.items():
            self.put_setting(name, value)
        self.dialog = None
        return self.ask("new", card=card, discards="")

    def put_setting(self, name, value):
        self.storage["settings"][name] = {"value": value, "time": 1}

    def show(self, name, **topic):
        """The dialog, or the update if it was refused."""
        self.dialog = None
        return self.ask("show", topic={"name": name, **topic}).get("dialog", self.update)

    def do(self, action, **fields):
        """Carry out a control's action."""
        if "do" in action:
            self.dialog, action = None, action["command"]
        return self.ask(**{**action, **fields})

    def press(self, label, nth=0):
        """A button of the open dialog, or else of the table."""
        found = [
            node
            for node in tagged(self.dialog or self.table, "button")
            if label in (text_of([node]), node["attributes"].get("aria-label"))
        ]
        return self.do(found[nth]["action"])

    # Playing

    @property
    def actions(self):
        buttons = (
            node["action"]
            for node in tagged(self.table["screen"], "button")
            if node["attributes"].get("data-needs-turn") == "offer"
        )
        return [offer["action"] for offer in (*buttons, *self.table["stage"]["offers"])]

    def advance(self, choice=0):
        """A bot's move, or one of a person's offers. Give the table."""
        if self.table["turn"] == "busy":
            self.ask("step")
        else:
            self.ask(**act(self.actions[choice % len(self.actions)]))
        assert self.update["table"]["cause"] == "move", self.update
        return self.table

    def advance_until(self, condition):
        while not condition(self.table):
            self.advance()
        return self.table

    def play(self, turns=1, choice=0):
        """So many moves of people's, and on until a person must move again."""
        while self.table["turn"] == "busy" or (turns and self.table["turn"] != "over"):
            turns -= self.table["turn"] == "your-move"
            self.advance(choice)
        return self

    # Reading the screen

    def part(self, name):
        """The children of one of the table's elements."""
        return by_id(self.table["screen"], name)["children"]

    def has_flag(self, name):
        return f"data-{name}" in self.table["screen"]["attributes"]

    @property
    def can_undo(self):
        return "action" in by_id(self.table["screen"], "undo")

    @property
    def prompt(self):
        return text_of(self.part("prompt"))

    @property
    def notice(self):
        return text_of(self.part("keeping"))

    @property
    def toast(self):
        return text_of([self.update.get("toast", [])])

    @property
    def link(self):
        link = text_of(tagged(self.show("link"), "textarea"))
        self.dialog = None
        return link

    @property
    def undo_note(self):
        return text_of(tagged(self.show("scores"), "caption"))

    # Reading storage

    @property
    def entry(self):
        return self.state["table"]["game"]

    @property
    def save(self):
        return self.entry["save"]

    @property
    def setup(self):
        return json.loads(self.save)

    @property
    def game(self):
        return chickenyard.loads(self.save)

    @property
    def fragment(self):
        return links.write(saves.read(self.save))

    @property
    def games(self):
        return self.storage["games"]

    def continued(self, card):
        """The id of the game that a tap on the card continues, in another tab."""
        tab = Shim(storage=json.loads(json.dumps(self.storage)))
        tab.ask("menu")
        return tab.menu[f"{card}.begun"] and tab.ask("play", card=card) and tab.entry["id"]

    def backup(self):
        [action] = [node for node in walk(self.show("saved")) if node.get("do") == "back-up"]
        return json.dumps(
            {**action["header"], **{name: self.storage[name] for name in DATA}}
        ).encode()

    def restore(self, data):
        """Give what Saved then says."""
        self.show("saved")
        dialog = self.send_file("restore", data)["dialog"]
        return text_of([by_id(dialog, "open-error"), by_id(dialog, "restored")])


def embed(frame="a post", storage=None, **facts):
    return Shim(storage=storage, is_embed=True, is_framed=True, frame=frame, **facts)
