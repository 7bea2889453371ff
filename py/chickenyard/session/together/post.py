"""Carrying out a shared table's commands, and gathering what the relay code must be told."""

from ...core.errors import IllegalMove
from ...presentation.commands import Hear, TogetherCommand
from ...presentation.text import MarkedText
from ...storage.device import Device
from ...storage.stored_games import waits_for_me
from ..protocol import Update
from ..table import Table
from ..words import words
from . import mail
from .mail import Channel, Mail
from .shared_table import find_table
from .table import SharedMatch


class Post:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._farewells: list[Channel] = []

    def carry_out(self, command: TogetherCommand, table: Table | None) -> Update:
        """Give what the update says beside the table, which the caller draws again."""
        if command["op"] == "hear":
            return self._hear(command)
        if not (isinstance(table, SharedMatch) and (shared := table.shared)):
            raise IllegalMove(words("refused.stale"))
        if command["op"] == "leave-table":
            membership = shared.membership
            farewell = shared.leave()
            self._farewells += [mail.channel(membership, farewell)] if membership["seats"] else []
        else:
            table.change_seat(command)
        return {}

    def _hear(self, command: Hear) -> Update:
        shared = find_table(self._device, command["table"])
        if not shared:
            return {}
        was_my_turn = waits_for_me(shared.latest)
        are_taken = [mail.take(self._device, shared, text) for text in command["messages"]]
        mail.note_delivery(self._device, command["table"], shared)
        update: Update = {}
        if waits_for_me(shared.latest) and not was_my_turn:
            update["sound"] = "turn"
        if command["is_from_link"] and not all(are_taken):
            update["toast"] = MarkedText(words("together.damaged"))
        return update

    def take_mail(self, table: Table | None) -> Mail:
        farewells, self._farewells = self._farewells, []
        in_hand, sealed = "", None
        if isinstance(table, SharedMatch):
            in_hand, sealed, table.came_with = table.table_id, table.came_with, None
        return {
            "channels": mail.channels(self._device, in_hand),
            "farewells": farewells,
            "to_unseal": [sealed] if sealed else [],
        }
