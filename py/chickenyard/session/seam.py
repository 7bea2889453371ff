"""The shim's one entry point: a JSON request in, a JSON reply out. See docs/architecture.md."""

import json

from ..presentation.templates import Values
from ..presentation.text import to_json
from ..screens.menu.cards import before_checking, menu_values
from ..storage.migrations import read_earlier
from ..storage.parameters import PREVIEW
from .protocol import Reply, Request, SessionState, Update, Writes
from .restoring import merge
from .session import Session
from .together.mail import Mail


class Seam:
    def __init__(self) -> None:
        self.session = Session()
        # What the shim was last given, so that it gets only what has changed.
        self._menu: Values = {}
        self._state: SessionState | None = None
        self._mail: Mail | None = None

    def handle(self, text: str) -> str:
        request: Request = json.loads(text)
        self._receive(request)
        command, position = request["command"], request.get("position")
        update = self.session.answer(command, position, request.get("dialog"))
        reply = self._reply(request, update)
        if (mail := self.session.post.take_mail(self.session.table)) != self._mail:
            self._mail = reply["mail"] = mail
        return to_json(reply, self.session.device.language)

    def _receive(self, request: Request) -> None:
        device, news = self.session.device, request["news"]
        device.facts = request["facts"]
        device.settings.receive(news["settings"])
        if device.facts["frame"] != PREVIEW:
            device.games.receive(news["games"])
            device.results.receive(news["results"])
            if "earlier" in request:
                merge(read_earlier(request["earlier"], device.facts["today"]), device)
        if "resume" in request:
            self.session.resume(request["resume"])
            self._menu, self._state, self._mail = {}, None, None

    def _reply(self, request: Request, update: Update) -> Reply:
        device, state, writes = self.session.device, self.session.state, self._take_writes()
        is_news = any(request["news"].values()) or request["command"]["op"] in ("menu", "refresh")
        has_changed = is_news or writes["games"] or writes["settings"]
        if (has_changed or not self._menu) and (menu := menu_values(device)) != self._menu:
            self._menu = update["menu"] = menu
            if not device.facts["is_embed"]:
                stored = before_checking(menu)
                writes["screens"]["menu"] = {
                    "day": device.facts["today"],
                    "on_that_day": stored,
                    "on_other_days": {**stored, "bedtime": False},
                }
        has_migrated = "earlier" in request
        if device.facts["frame"] == PREVIEW:
            writes |= {"games": {}, "results": {}, "screens": {}}
            has_migrated = False
        if state == self._state and not any(writes.values()) and not has_migrated:
            return {"update": update}
        self._state = state
        return {
            "update": update,
            "checkpoint": {
                "state": _without_a_second_save(state, writes),
                "writes": writes,
                "has_migrated": has_migrated,
            },
        }

    def _take_writes(self) -> Writes:
        session, device = self.session, self.session.device
        new_scenes, session.new_scenes = session.new_scenes, {}
        return {
            "games": device.games.take_changes(),
            "settings": device.settings.take_changes(),
            "results": device.results.take_changes(),
            "screens": {**dict.fromkeys(device.games.take_outdated_scenes()), **new_scenes},
        }


def _without_a_second_save(state: SessionState, writes: Writes) -> SessionState:
    """A long match's save is most of a reply, so it is left out here if the writes hold it."""
    table = state["table"]
    if table and writes["games"].get(table["game"]["id"]) == table["game"]:
        return {**state, "table": {**table, "game": {**table["game"], "save": ""}}}
    return state
