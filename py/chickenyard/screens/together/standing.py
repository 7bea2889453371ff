"""All that the screens of a shared table are told of it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from ...core.messages import Text
from ...core.seats import Player
from ...core.words import all_of
from ...storage.facts import RelayState
from ...storage.memberships import Membership

# "gone" means that this device has no place at the table any more.
Contact = RelayState | Literal["no-relays", "offline", "gone"]


class Presence(NamedTuple):
    """How it stands with the person in one seat."""

    devices: int
    has_left: bool
    is_stood_in: bool
    hints: int
    seen_by: Sequence[int]  # The device of these seats has taken this one as well.


class Standing(NamedTuple):
    players: Sequence[Player]
    people: Mapping[int, Presence]  # by seat
    membership: Membership
    contact: Contact
    to_move: int | None  # This is None between rounds, and at the end.
    is_over: bool
    is_outdated: bool
    has_next_match: bool
    is_played_by_link: bool

    @property
    def awaited(self) -> list[int]:
        """The seats that nobody has joined yet."""
        return [seat for seat, each in self.people.items() if not (each.devices or each.has_left)]

    def may_invite(self, seat: int | None) -> bool:
        """A guest can show only their own invitation, for another device, and the onlookers'."""
        is_ours = self.membership["is_inviter"] or seat in self.membership["seats"]
        return seat is None or (seat in self.people and is_ours)

    def names(self, seats: Iterable[int]) -> Text:
        return all_of(self.players[seat].name for seat in seats)
