"""The game in hand, when it is a shared match. It follows what `SharedTable` has stored."""

from collections.abc import Sequence

from ...core.errors import IllegalMove
from ...games.definition import Hint
from ...presentation.commands import SeatCommand
from ...storage import saves
from ...storage.device import Device
from ...storage.memberships import table_id
from ...storage.saves import GameRecord
from ...storage.stored_games import StoredGame
from ..match import Match
from ..modes.play import Play
from ..modes.together import Together
from ..protocol import TableState, Update
from ..table import Table, resuming
from ..words import words
from . import marks
from .histories import shared_moves
from .mail import Sealed
from .shared_table import SharedTable, change_membership, find_table, membership_of

MOST_MISSED = 60  # A device that is further behind skips to the last so many moves.


def moves_to_show(game: StoredGame) -> int:
    return min(game["moves"] - membership_of(game)["seen"], MOST_MISSED)


class SharedMatch(Table):
    has_resting_scene = False  # Another device may move at any time.

    def __init__(self, state: TableState, record: GameRecord, device: Device) -> None:
        self._device = device
        self.table_id = table_id(membership_of(state["game"])["secret"])
        self.came_with: Sealed | None = None  # This is a move that opened the table as a link.
        super().__init__(state, record)

    @property
    def shared(self) -> SharedTable | None:
        """None means that this device has no place at the table any more."""
        return find_table(self._device, self.table_id)

    def _stood_in(self) -> set[int]:
        shared = self.shared
        return marks.stood_in(shared.message) if shared else set()

    def _match_and_seats(self, record: GameRecord) -> tuple[Match, Sequence[int]]:
        return Match(record, stood_in=self._stood_in()), membership_of(self.entry)["seats"]

    def usual_mode(self) -> Play:
        return Together(self.viewer, self._device, self.entry["id"])

    def is_allowed(self, device: Device) -> bool:
        is_on_device = device.games.get(self.entry["id"]) or self.shared
        return bool(is_on_device) and super().is_allowed(device)

    def store(self, device: Device, by_person: bool) -> Update:
        shared, has_moved = self.shared, self.match.game.move_count > self.entry["moves"]
        is_first_move = has_moved and membership_of(self.entry)["moved_at"] < 0
        if shared and has_moved:
            shared.move(self.match.record)
        change_membership(device, self.entry["id"], seen=self.viewer.game.move_count)
        self.catch_up(device)
        return {"is_worth_keeping": is_first_move and not device.facts["is_framed"]}

    def hint(self) -> Hint:
        hint, seat, shared = super().hint(), self.viewer.shown_seat, self.shared
        if shared and seat is not None:
            shared.add_marks(marks.hint(shared.message, seat))
        return hint

    def change_seat(self, command: SeatCommand) -> None:
        shared, seat = self.shared, command["seat"]
        if not shared or not self.match.seats[seat].is_person:
            raise IllegalMove(words("refused.stale"))
        match command["op"]:
            case "stand-in":
                shared.add_marks(marks.stand_in(shared.message, seat))
            case "come-back":
                shared.add_marks(marks.back(shared.message, seat))
            case "take-seat" if seat in shared.membership["offered"]:
                shared.take_seats(shared.membership["offered"])
            case "decline-seat":
                change_membership(self._device, shared.latest["id"], offered=[])
        self.catch_up(self._device)

    def catch_up(self, device: Device) -> bool:
        """Follow what is stored.

        New moves wait to be shown, so the screen and a tap on it stay good. That is why this
        never reports a change.
        """
        stored, shared = device.games.get(self.entry["id"]), self.shared
        is_watching = not (self.viewer.seats or self.viewer.unshown)
        if shared and shared.latest is not stored and (is_watching or not stored):
            latest = shared.latest
            self._seat(latest, saves.read(latest["save"]), {"name": "play"}, None, False)
            self.viewer.show_again(moves_to_show(latest))
            self.bookmark = resuming(latest["id"], is_past_link=True)
        elif stored:
            self._follow(stored)
        return False

    def _follow(self, stored: StoredGame) -> None:
        self.entry, self.viewer.seats = stored, tuple(membership_of(stored)["seats"])
        stood_in, record = self._stood_in(), self.match.record
        if stored["save"] != saves.write(record):
            record = saves.read(stored["save"])
        elif stood_in == self.match.stood_in:
            return
        shown = shared_moves(self.viewer.game.moves, record.game.moves)
        if shown < self.viewer.game.move_count:
            self.reviews = {}
        self.match = Match(record, stood_in=stood_in)
        self.viewer.follow(self.match, min(record.game.move_count - shown, MOST_MISSED))
