"""The game in hand: a match in some mode, before this device's viewer, and its stored entry."""

from collections.abc import Sequence

from ..core.errors import IllegalMove, InvalidSave
from ..games.definition import Hint
from ..screens.table.notices import Notice
from ..storage import bedtime, saves
from ..storage.device import Device
from ..storage.saves import GameRecord
from ..storage.stored_games import Relation, StoredGame, new_id, relation, summary_of
from .finishing import finish
from .match import Match
from .modes import mode_for
from .modes.play import Play
from .modes.states import ModeState
from .protocol import Bookmark, TableState, Update
from .review import Reviews
from .viewer import Viewer
from .words import words


def usual_mode(game: StoredGame, record: GameRecord) -> ModeState:
    is_pad = not record.game.lists_moves
    return {"name": "pad", "form_state": game["form_state"]} if is_pad else {"name": "play"}


def resuming(game_id: str, is_past_link: bool) -> Bookmark:
    return {"command": {"op": "resume", "id": game_id}, "is_past_link": is_past_link}


class Table:
    has_resting_scene = True  # A return visit may draw it as it was left, while Python starts.

    def __init__(self, state: TableState, record: GameRecord) -> None:
        """`record` is the game that the state's save holds."""
        self._name = state["name"]
        self.notices = state["notices"]
        self.bookmark = state["bookmark"]
        self._seat(state["game"], record, state["mode"], state["lifted"], state["is_new"])
        self.viewer.show_again(state["unshown"])

    def _seat(
        self,
        game: StoredGame,
        record: GameRecord,
        mode: ModeState,
        lifted: int | None,
        is_new: bool,
    ) -> None:
        self.entry = game
        self.match, seats = self._match_and_seats(record)
        self.viewer = Viewer(self.match, seats, lifted, is_new)
        self.mode = self.usual_mode() if mode["name"] == "play" else mode_for(self.viewer, mode)
        self.reviews: Reviews = {}

    def _match_and_seats(self, record: GameRecord) -> tuple[Match, Sequence[int]]:
        """Make the entry's match, and say which of its seats this device holds."""
        match = Match(record, self.entry["undoable"], self.entry["hinted_at"])
        return match, match.people

    def usual_mode(self) -> Play:
        return Play(self.viewer)

    @property
    def state(self) -> TableState:
        return {
            "name": self._name,
            "game": self.entry,
            "mode": self.mode.state,
            "lifted": self.viewer.lifted,
            "unshown": self.viewer.unshown,
            "is_new": self.viewer.is_new,
            "notices": self.notices,
            "bookmark": self.bookmark,
        }

    @property
    def position(self) -> str:
        return f"{self._name}:{self.mode.position}"

    def could_be_at(self, position: str | None) -> bool:
        """Whether a position is one of this table's, now or earlier."""
        return position is None or position.startswith(f"{self._name}:")

    def is_allowed(self, device: Device) -> bool:
        """At bedtime a game may only show its end."""
        is_too_late = bedtime.is_bedtime(device) and not self.match.game.result
        return device.allows(self.match.definition) and not is_too_late

    def undo(self) -> None:
        if not self.mode.can_undo:
            raise IllegalMove(words("refused.undo"))
        self.viewer.undo()

    def hint(self) -> Hint:
        seat = self.viewer.shown_seat if self.mode.can_hint else None
        return self.match.hint(seat, [player.name for player in self.viewer.players])

    @property
    def rack(self) -> list[str]:
        """The ids of the pieces that people have arranged in this round, in their order."""
        rack = self.entry["rack"]
        return rack if rack and self.entry["rack_of"] == self._round else []

    @property
    def _round(self) -> str:
        deals = self.viewer.game.moves.count(self.match.definition.shared_offer["action"])
        return f"{self.entry['deal']}:{deals}"

    def arrange(self, order: Sequence[str], device: Device) -> None:
        """Give the hand on the screen an order of its own. An empty one lets it be sorted again."""
        hand = {piece["id"] for piece in self.mode.scene().get("hand", [])}
        others = [each for each in self.rack if each not in hand]
        rack = [*others, *(each for each in order if each in hand)]
        self.entry = self.entry | {"rack": rack, "rack_of": self._round}
        if self.mode.is_stored and device.games.get(self.entry["id"]):
            device.games.keep(self.entry)

    def store(self, device: Device, by_person: bool) -> Update:
        """Bring the stored entry up to date, and say what follows from the change."""
        before = self.entry
        self.entry = {
            **before,
            **summary_of(self.match.record),
            "undoable": self.match.undoable,
            "hinted_at": self.match.hinted_at,
            "form_state": self.mode.form_state,
        }
        # A game that another tab has removed comes back only if a person plays on in it.
        if not (self.mode.is_stored and (by_person or device.games.get(before["id"]))):
            return {}
        update: Update = {}
        if self.entry["form_state"] != before["form_state"]:
            self.entry["untouched"] = False
        if self.entry["moves"] != before["moves"]:
            self.bookmark = resuming(before["id"], is_past_link=True)
            update = self._after_persons_move(device) if by_person else {}
        if self.entry["save"] != before["save"]:
            device.write_result(self.entry, self.match.record)
        if self.entry["over"] and not before["over"]:
            self._after_the_end(device)
        device.games.keep(self.entry)
        return update

    def _after_persons_move(self, device: Device) -> Update:
        entry, facts = self.entry, device.facts
        is_newly_ours = (entry["guest"] or entry["untouched"]) and not facts["is_framed"]
        entry["guest"] &= facts["is_embed"]
        entry["untouched"], entry["time"] = False, facts["now"]
        self.notices = []
        return {"is_worth_keeping": is_newly_ours}

    def _after_the_end(self, device: Device) -> None:
        is_for_adults = not (self.match.definition.is_for_children or device.is_locked)
        is_kept_here = not (self.entry["guest"] or device.facts["is_unsaved"])
        if is_for_adults and is_kept_here and not device.preference("reminded"):
            device.set("reminded", True)
            self.notices = [{"kind": "reminder"}]
        if self.mode.is_contest:
            finish(self.entry, self.match.record, device)

    def catch_up(self, device: Device) -> bool:
        """Take over the stored game if another tab has changed it, and say whether one had."""
        stored = device.games.get(self.entry["id"])
        if not self.mode.is_stored or stored is None or stored == self.entry:
            return False
        holds_our_moves = relation(stored, self.entry) in (Relation.SAME, Relation.AHEAD)
        try:
            record = saves.read(stored["save"])
        except InvalidSave:
            record = None
        if record and (holds_our_moves or not device.facts["is_unsaved"]):
            self._seat(stored, record, usual_mode(stored, record), None, self.viewer.is_new)
        else:
            # Moves were shown here that storage does not have, so both games are kept.
            self.entry = {**self.entry, "id": new_id()}
            device.games.keep(self.entry)
            diverged: Notice = {"kind": "diverged"}
            self.notices = [diverged]
        self.bookmark = resuming(self.entry["id"], is_past_link=True)
        return True
