"""Devices at a shared table, with the relay code's part played by the test."""

import json
import random

from chickenyard.presentation.commands import act

from ..nodes import walk
from ..shim import Shim

FOOT = "game=chickenfoot&domino_set=6&rounds=2&seed=3"
CHACHA = "game=chacha&pictures=6&feathers_to_win=2&seed=3"


class Phone(Shim):
    def __init__(self, opening=None, storage=None, **facts):
        super().__init__(opening, storage, **{"has_relays": True, **facts})

    @property
    def channels(self):
        return self.mail["channels"]

    @property
    def message(self):
        """What this device would post now."""
        [channel] = self.channels.values()
        return channel["message"]

    def hear(self, *messages, state="delivered", is_from_link=False):
        """A message is its own seal here."""
        [table] = self.channels
        report = {"state": state, "message": self.message, "sealed": self.message}
        self.facts["reports"] = {table: report}
        return self.ask("hear", table=table, messages=messages, is_from_link=is_from_link)

    def say_yes(self):
        self.ask("join")
        return self

    def invitation(self, seat=None):
        topic = {} if seat is None else {"seat": seat}
        name = "data-onlookers" if seat is None else "data-invitation"
        [link] = [node[name] for node in walk(self.show("invitation", **topic)) if name in node]
        self.dialog = None
        return link

    def go_on(self, choice=0):
        """Take one step if there is any, and say whether there was."""
        if self.table["turn"] not in ("busy", "your-move"):
            return False
        self.advance(choice)
        return True

    def watch(self):
        while self.table["turn"] == "busy":
            self.ask("step")

    def move(self, choice=0):
        self.watch()
        self.ask(**act(self.actions[choice]))

    def reload(self):
        game_id = self.entry["id"]
        self.state, self.facts["reports"] = {"table": None, "removed": []}, {}
        self.kill_worker()
        self.ask("resume", id=game_id)

    @property
    def stored(self):
        return json.dumps(self.storage)


def inviter(address=FOOT, seats="human,remote", **facts):
    phone = Phone(f"{address}&seats={seats}", **facts).say_yes()
    phone.advance()  # This leads on from the invitations to the table.
    return phone


def guest(link, **facts):
    phone = Phone(**facts)
    phone.open(text=link)
    return phone.say_yes()


def family(address=FOOT, seats="human,remote", **facts):
    """The inviter, and a device for each remote seat. All have heard of each other."""
    first = inviter(address, seats, **facts)
    remote = [seat for seat, player in enumerate(seats.split(",")) if player == "remote"]
    phones = [first, *(guest(first.invitation(seat), **facts) for seat in remote)]
    exchange(phones)
    return phones


def exchange(phones):
    """Pass messages until nobody has anything new to say."""
    said = None
    while said != (said := [phone.message for phone in phones]):
        for phone in phones:
            phone.hear(*said)


def play_until(phones, condition):
    chance = random.Random(1)
    while not condition():
        steps = [phone.go_on(chance.randrange(100)) for phone in phones]
        assert any(steps)
        exchange(phones)


def play_to_the_end(phones):
    play_until(phones, lambda: all(phone.table["turn"] == "over" for phone in phones))


def until_a_choice(phones, phone):
    """Play on until this device has several moves to choose from, and the others have seen all."""
    play_until(phones, lambda: phone.table["turn"] == "your-move" and len(phone.actions) > 1)
    for each in phones:
        each.watch()
