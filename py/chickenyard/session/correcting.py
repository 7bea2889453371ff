"""Mending the family's record."""

from ..games.cards import all_cards
from ..presentation.commands import JoinNames, RemoveResult, Topic
from ..storage.device import Device
from ..storage.drafts import Draft
from ..storage.results import person_key, renamed


def correct_record(command: RemoveResult | JoinNames, topic: Topic | None, device: Device) -> Topic:
    """Give the page of the record to show next."""
    if command["op"] == "join-names":
        _join_names(person_key(command["old"]), command["new"], device)
        return {"name": "person", "person": command["new"]}
    device.results.remove(command["id"])
    if topic and topic["name"] == "person":
        return {"name": "person", "person": topic["person"]}
    return {"name": "record"}


def _join_names(old: str, new: str, device: Device) -> None:
    """The set-ups change too, or the next match would bring the old name back."""
    for key, result in list(device.results.entries.items()):
        device.results.put(key, renamed(result, old, new))
    for card in all_cards():
        draft = Draft(device, card)
        for index, seat in enumerate(draft.setup.seats):
            if person_key(seat.name) == old:
                draft.edit_seat(index, name=new)
