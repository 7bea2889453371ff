"""Carrying out a change to the set-up form."""

from ..core.options import most_players, roomier, unspelled
from ..core.seats import HUMAN
from ..games.cards import card_named
from ..presentation.commands import EditSeat, SetupCommand, SetupTopic, Topic
from ..storage.device import Device
from ..storage.drafts import Draft
from ..storage.rule_sets import RuleSets


def change_setup(command: SetupCommand, device: Device) -> None:
    draft = Draft(device, card_named(command["card"]))
    sets = RuleSets(draft)
    match command["op"]:
        case "choose-option":
            typed = command["value"].strip()
            draft.choose({command["option"]: unspelled(typed) if typed else None})
        case "edit-seat":
            _edit_seat(command, draft)
        case "add-seat":
            _add_seat(draft)
        case "remove-seat":
            draft.remove_seat(command["seat"])
        case "choose-rules":
            if chosen := sets.named(command["value"]):
                sets.choose(chosen)
        case "keep-rules":
            _keep_rules(draft, sets, replacing=command["value"])
        case "name-rules":
            sets.rename(command["key"], command["value"])
        case "forget-rules":
            sets.forget(command["value"])


def topic_after(command: SetupCommand, topic: Topic, device: Device) -> Topic:
    """Close the choices that were open, and keep the focus where the person is working."""
    card = command["card"]
    if topic["name"] == "house-rules":
        return {**topic, "is_naming": command["op"] == "keep-rules" and not command["value"]}
    last = len(Draft(device, card_named(card)).setup.seats) - 1
    form: SetupTopic = {"name": "setup", "card": card}
    if command["op"] == "add-seat":
        form["focus"] = {"seat": last, "part": "chicken"}
    elif command["op"] == "remove-seat":
        form["focus"] = {"seat": min(command["seat"], last), "part": "chicken"}
    elif command["op"] == "edit-seat" and command["field"] != "name":
        form["focus"] = {"seat": command["seat"], "part": command["field"]}
    return form


def _add_seat(draft: Draft) -> None:
    options, players = draft.card.game.options, len(draft.setup.seats)
    if players == most_players(options, draft.choices) and (
        change := roomier(options, draft.choices)
    ):
        option, value = change
        draft.choose({option.name: value})
    draft.choose({"players": players + 1})
    if len(draft.setup.seats) > players:
        draft.edit_seat(players, player=HUMAN)


def _edit_seat(command: EditSeat, draft: Draft) -> None:
    seat, value, seats = command["seat"], command["value"], draft.setup.seats
    match command["field"]:
        case "chicken":
            draft.choose_chicken(seat, int(value))
        case "player":
            draft.edit_seat(seat, player=value)
        case "name":
            draft.edit_seat(seat, name=value)
            if seat < len(seats) and seats[seat].player in draft.card.game.bots:
                draft.edit_seat(seat, player=HUMAN)  # whoever is given a name is a person


def _keep_rules(draft: Draft, sets: RuleSets, replacing: str) -> None:
    """The new set takes the name of the one that it replaces, or of one with the same rules."""
    new = sets.made_of(draft.choices)
    if old := sets.named(replacing or new.key):
        sets.forget(old.key)
        new = new._replace(name=old.name)
    sets.keep(new)
    sets.choose(new)
