"""All that the worker knows, and which function carries out each command."""

import traceback

from ..core.errors import BotFailure, IllegalMove, Refusal
from ..core.messages import Text
from ..core.options import unspelled
from ..games.cards import card_named
from ..presentation.commands import (
    Command,
    NewGame,
    Opening,
    ReadFile,
    TableCommand,
    TogetherCommand,
    Topic,
)
from ..presentation.text import MarkedText
from ..screens.setup.house_rules import mistyped
from ..storage import bedtime, saves
from ..storage.device import VOICE_IS_MUTED, Device
from ..storage.drafts import Draft
from ..storage.game_store import scene_key
from ..storage.ladder import Ladder
from ..storage.stored_games import StoredGame
from . import at_table
from .correcting import correct_record
from .dialogs import describe
from .laying import table_for
from .opening import DamagedGame, open_table
from .protocol import SessionState, StoredScene, Update
from .restoring import restore
from .setting_up import change_setup, topic_after
from .table import Table
from .together.opening import has_remote_seats
from .together.post import Post
from .together.table import SharedMatch
from .words import words


class Session:
    """A copy of the device's storage, the table in hand, and the dialog that is open."""

    def __init__(self) -> None:
        self.device = Device()
        self.post = Post(self.device)
        self.table: Table | None = None
        self.removed: list[StoredGame] = []  # the games that Saved can still put back
        self.new_scenes: dict[str, StoredScene] = {}  # for the shim to store
        # These two last for one request. A command may lead to another dialog, or to none.
        self._topic: Topic | None = None
        self._problem: Text = ""

    @property
    def state(self) -> SessionState:
        return {"table": self.table.state if self.table else None, "removed": self.removed}

    def resume(self, state: SessionState) -> None:
        table = state["table"]
        self.table = table and table_for(table, saves.read(table["game"]["save"]), self.device)
        self.removed = state["removed"]

    def answer(self, command: Command, position: str | None, topic: Topic | None) -> Update:
        """Carry out a command, and make the open dialog anew."""
        self._topic, self._problem = topic, ""
        update: Update = {}
        try:
            update = self._carry_out(command, position)
            if self.table and not self.table.is_allowed(self.device):
                self.table, update = None, {"leads_to_menu": True}
            if self._topic:
                dialog = describe(self._topic, self.device, self.table, self.removed, self._problem)
                update["dialog"] = {**dialog, "topic": self._topic}
        except DamagedGame as error:
            update |= {"refusal": error.message, "damaged_game": error.game_id}
        except Refusal as error:
            update["refusal"] = error.message
        return update

    def _carry_out(self, command: Command, position: str | None) -> Update:
        device = self.device
        match command["op"]:
            case "act" | "edit" | "undo" | "hint" | "step" | "think" | "rest":
                return self._at_table(command, position)
            case "replay" | "sort" | "arrange" | "keep-offered-rules" | "full-window":
                return self._at_table(command, None)
            case "new":
                return self._open(command) if self._may_deal(command) else {}
            case "play" | "daily" | "resume" | "address" | "again" | "go-back" | "retry":
                return self._open(command)
            case "change-rules" | "join" | "visit" | "one-more":
                return self._open(command)
            case "hear" | "stand-in" | "come-back" | "take-seat" | "decline-seat" | "leave-table":
                return self._together(command)
            case "paste" | "open-file" | "restore":
                return self._from_saved(command)
            case "menu":
                self.table = None
                device.games.discard_idle_deals()
            case "show":
                self._show(command["topic"])
            case "answer-gate":
                self._topic = {"name": "parents", "answer": command["value"].strip()}
            case "set":
                name, value = command["name"], command["value"]
                device.set(name, value if name == "lang" else unspelled(value))
                if name == "voiceless":
                    device.set(VOICE_IS_MUTED, False)
                return self._redraw()
            case "mute":
                device.mute(command["is_muted"])
                return self._redraw()
            case "games-a-day":
                bedtime.set_limit(device, int(command["value"]))
                return self._redraw()
            case "games-left":
                bedtime.leave_games(device, int(command["value"]))
                return self._redraw()
            case "fix-pictures":
                number = int(command["value"]) if command["value"] else None
                Ladder(device, card_named(command["card"])).fix(number)
                return self._redraw()
            case "refresh":
                return self._redraw()
            case "remove":
                self._remove(command["id"])
            case "put-back":
                self._put_back(command["id"])
            case "clear-record":
                device.results.clear()
                self._topic = {"name": "record"}
            case "remove-result" | "join-names":
                self._topic = correct_record(command, self._topic, device)
            case _:
                change_setup(command, device)
                if self._topic:
                    self._topic = topic_after(command, self._topic, device)
        return {}

    # The table

    def _at_table(self, command: TableCommand, position: str | None) -> Update:
        """A command that cannot be met leaves the table as it was, and shows it again."""
        table, device = self.table, self.device
        if not table or not table.could_be_at(position):
            return {}  # it was meant for a table that has been left
        if not table.is_allowed(device):
            return {}
        if table.catch_up(device) or position not in (None, table.position):
            if command["op"] in ("step", "think", "rest"):
                return self._redraw()
            return self._redraw() | {"toast": MarkedText(words("refused.stale"))}
        if command["op"] == "rest" and table.mode.is_stored and table.has_resting_scene:
            key = scene_key(table.entry["card"], table.entry["embedded"])
            self.new_scenes[key] = at_table.scene_at_rest(table, device)
        try:
            return at_table.carry_out(command, table, device)
        except BotFailure as failure:
            traceback.print_exception(failure)  # in the console, for the bot's author
            raise
        except IllegalMove as error:
            return self._redraw() | {"toast": MarkedText(error.message)}

    def _together(self, command: TogetherCommand) -> Update:
        update = self.post.carry_out(command, self.table)
        if command["op"] == "leave-table":
            self.table = self._topic = None
            return {"leads_to_menu": True}
        # News of another table leaves a game of this device's own alone.
        return update | self._redraw() if isinstance(self.table, SharedMatch) else update

    def _redraw(self) -> Update:
        if not (self.table and self.table.is_allowed(self.device)):
            return {}
        self.table.catch_up(self.device)
        return at_table.shown(self.table, self.device)

    def _may_deal(self, command: NewGame) -> bool:
        """A form with a wrong number stays up, and a game that is in the way brings a question."""
        card = card_named(command["card"])
        is_in_form = self._topic and self._topic["name"] in ("setup", "house-rules")
        draft = Draft(self.device, card)
        if is_in_form and mistyped(draft):
            return False
        if has_remote_seats(draft.setup.seats):
            return True  # A shared match takes no other game's place.
        game = self.device.games.in_the_way(card.id, self.device.facts)
        if game and not game["untouched"] and "discards" not in command:
            self._topic = {"name": "confirm", "card": card.id}
            return False
        return True

    def _open(self, command: Opening) -> Update:
        self.table = open_table(command, self.device, self.table)
        self._topic = None
        if not self.table:
            return {}
        if self.table.position == self.device.facts["cut_short"]:
            self.table.viewer.show_again(self.table.viewer.unshown + 1)
        elif bedtime.is_bedtime(self.device):
            self.table = None
        if not (self.table and self.table.is_allowed(self.device)):
            self.table = None
            return {}
        # A new game shows how it begins.
        is_begun = self.table.match.game.moves or self.table.match.undos
        return at_table.shown(self.table, self.device, "opening", shows_last_move=not is_begun)

    # Dialogs

    def _show(self, topic: Topic) -> None:
        # The first menu after an update is drawn before the lock is known.
        if topic["name"] in ("parents", "coop") or not self.device.is_locked:
            self._topic = topic
        if topic == {"name": "saved"}:
            self.removed = []

    def _from_saved(self, command: Opening) -> Update:
        """Saved stays open to say why a file or a link was refused."""
        try:
            return self._restore(command) if command["op"] == "restore" else self._open(command)
        except Refusal as error:
            if not self._topic:
                raise
            self._topic, self._problem = {"name": "saved"}, error.message
            return {}

    def _restore(self, file: ReadFile) -> Update:
        self._topic = {"name": "saved", "restored": restore(file, self.device)}
        self.device.games.outdate_scenes()
        return self._redraw()

    def _remove(self, game_id: str) -> None:
        if game := self.device.games.get(game_id):
            self.device.games.discard(game)
            self.removed = [*self.removed, game]

    def _put_back(self, game_id: str) -> None:
        for game in self.removed:
            if game["id"] == game_id and not self.device.games.get(game_id):
                self.device.games.keep(game)
        self.removed = [game for game in self.removed if game["id"] != game_id]
