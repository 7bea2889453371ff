"""Play on several devices. This screen may be behind the match, and takes its own time."""

import zlib

from ...core.errors import IllegalMove
from ...games.definition import Pace
from ...presentation.elements import Element
from ...presentation.scene import Scene
from ...presentation.screen import Child
from ...screens.table import endings
from ...screens.table.panels import Seated
from ...screens.together import invitations, status
from ...screens.together.standing import Standing
from ...storage.device import Device
from ...storage.memberships import Membership, table_id
from ..together import marks
from ..together.shared_table import SharedTable, change_membership, find_table, membership_of
from ..together.standing import contact, invitation, standing
from ..viewer import Viewer
from ..words import words
from .play import Play, Turn


class Together(Play):
    def __init__(self, viewer: Viewer, device: Device, game_id: str) -> None:
        super().__init__(viewer)
        self._device = device
        self._game_id = game_id

    @property
    def _membership(self) -> Membership:
        return membership_of(self._device.games.entries[self._game_id])

    @property
    def _shared(self) -> SharedTable | None:
        return find_table(self._device, table_id(self._membership["secret"]))

    @property
    def _standing(self) -> Standing:
        return standing(self.viewer, self._device, self._game_id)

    # How things stand

    @property
    def keeps_secrets(self) -> bool:
        return not self.match.game.result

    @property
    def pace(self) -> Pace | None:
        return None if self.game.result else self.match.definition.pace(self.game.view(None))

    @property
    def turn(self) -> Turn:
        if self._is_inviting:
            return "your-move"
        if self.viewer.unshown:
            # Somebody else has dealt, and people here may still be reading the scoresheet.
            return "your-move" if self.pace is Pace.SHARED and self.viewer.seats else "busy"
        if self.pace is None:
            return "over"
        if self.viewer.acting_seat is None or self._is_arriving:
            return "waiting"
        return "busy" if self.viewer.automatic_move else "your-move"

    @property
    def _is_inviting(self) -> bool:
        return self._membership["is_inviting"] and not self._device.is_locked

    @property
    def _is_arriving(self) -> bool:
        """An invitation holds no moves, so a newcomer waits to hear how far the match has come."""
        membership = self._membership
        is_connecting = contact(self._device, table_id(membership["secret"])) == "connecting"
        if membership["is_inviter"] or not is_connecting or not (shared := self._shared):
            return False
        return not marks.has_heard_others(shared.message, membership["holder"])

    @property
    def position(self) -> str:
        """Two histories of one length can differ, so this depends on the moves themselves."""
        return f"{zlib.crc32(','.join(self.game.moves).encode()):x}"

    @property
    def is_calling(self) -> bool:
        return self._membership["is_my_turn"] and not self._is_arriving

    @property
    def can_hint(self) -> bool:
        return super().can_hint and self.turn == "your-move" and not self._is_inviting

    @property
    def can_undo(self) -> bool:
        return False  # A move is sent as soon as it is made.

    # What a person does

    def act(self, action: str) -> None:
        if self._is_inviting and action == invitations.TO_THE_TABLE:
            change_membership(self._device, self._game_id, is_inviting=False)
        elif self.turn != "your-move" or self._is_inviting:
            raise IllegalMove(words("refused.turn"))
        elif self.viewer.unshown:
            self.viewer.step()
        else:
            super().act(action)

    # What is shown

    def scene(self) -> Scene:
        if self._is_inviting:
            onlookers = self.match.definition.scene(self.game.view(None), self.viewer.players)
            return invitations.scene_while_inviting(onlookers, self._standing)
        scene = super().scene()
        if not self.viewer.seats:
            scene.pop("hand", None)
        return scene

    @property
    def spotlight(self) -> tuple[int, ...]:
        if self._is_inviting or self.pace is Pace.SHARED:
            return ()
        return self.game.result.winners if self.game.result else (self.game.to_move or 0,)

    def seated(self) -> list[Seated]:
        return status.at_the_seats(super().seated(), self._standing)

    @property
    def flags(self) -> list[str]:
        return ["together", *([] if self.viewer.seats else ["onlooker"])]

    def notice(self) -> list[Element]:
        if self._is_inviting:
            return status.while_inviting(self._standing)
        return status.notice(self._standing, has_buttons=not self._device.is_locked)

    def form(self) -> list[Element]:
        shared = self._shared
        if not (shared and self._is_inviting):
            return []
        how = self._standing
        links = {seat: invitation(shared, seat) for seat in how.awaited}
        return invitations.at_the_start(how, self._device.facts, links)

    def ways_on(self, device: Device) -> list[Child]:
        if not self.viewer.seats:
            return []
        again = bool(self._shared) and endings.play_again()
        if device.is_locked:
            return [again]
        return [again, self.can_review and endings.review(), endings.replay()]
