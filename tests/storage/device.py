"""A device's stored games, kept as the shim keeps them, with no browser."""

from itertools import count

from chickenyard.storage import links, saves

from ..playing import FACTS, Shim, text_of

CLOCK = count(2_000_000_000_000)


class Device:
    def __init__(self, records=(), is_embed=False, place="a post"):
        self.records = {
            each["id"]: {**each, "problem": bool(each.get("problem"))} for each in records
        }
        self.is_embed = is_embed
        self.place = place if is_embed else None
        self.shim = Shim()
        self.today, self.settings = "2026-12-26", {"record": {}}

    def open(self, id=None, **source):
        device = {
            "id": id or f"id-{next(CLOCK)}",
            "records": list(self.records.values()),
            "facts": {**FACTS, "is_embed": self.is_embed, "place": self.place, "today": self.today},
            "settings": self.settings,
        }
        reply = self.shim.ask("open", source=source, device=device)
        assert "error" not in reply, reply
        self._apply(reply["keeping"]["changes"])
        self.record = reply["keeping"]["record"]
        self._store(is_own=False)
        return reply

    def start(self, card):
        return self.open(start=card)

    def play(self, turns=1, choice=0):
        """So many moves of people's, and on until a person must move again."""
        while self.shim.table["state"] == "busy" or (turns and not self.record["over"]):
            is_own = self.shim.table["state"] == "your-move"
            if is_own:
                self.shim.ask("act", action=self.shim.actions[choice % len(self.shim.actions)])
            else:
                self.shim.ask("step")
            turns -= is_own
            self._store(is_own)
        return self

    def tidy(self):
        changes = self.shim.ask("tidy", records=list(self.records.values()))
        self._apply(changes)
        return changes

    def continues(self, card):
        """The record that the card's Continue opens."""
        offered = (
            each
            for each in self.records.values()
            if each["card"] == card and not (each["over"] or each["guest"] or each["problem"])
        )
        return max(offered, key=lambda each: each["time"], default=None)

    @property
    def link(self):
        return links.write(saves.read(self.record["save"]))

    @property
    def notice(self):
        return text_of(self.shim.panels["keeping"])

    def _apply(self, changes):
        self.records |= {each["id"]: each for each in changes["amend"]}
        for each in changes["remove"]:
            del self.records[each["id"]]

    def _store(self, is_own):
        table = self.shim.table
        if not table["is_kept"]:
            return
        is_changed = table["save"] != self.record["save"]
        self.record = {**self.record, **table["summary"], "save": table["save"], "stamp": "1"}
        self.record["time"] = self.record["time"] or next(CLOCK)
        if is_own:
            is_guest = self.record["guest"] and self.is_embed
            self.record |= {"untouched": False, "guest": is_guest, "time": next(CLOCK)}
        if table["line"] and is_changed and not self.record["guest"]:
            self.settings["record"][self.record["id"]] = {**table["line"], "date": self.today}
        self.records[self.record["id"]] = self.record
