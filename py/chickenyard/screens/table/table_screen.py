"""The table's screen: a scene's words and figures, around the regions that the board fills."""

from collections.abc import Sequence
from typing import NamedTuple

from ...core.messages import Text
from ...presentation.chickens import bird
from ...presentation.commands import Command, act, show
from ...presentation.elements import Element
from ...presentation.scene import PILE, Count, Scene, coat
from ...presentation.screen import (
    Child,
    button,
    disabled,
    group,
    icon,
    item,
    listing,
    paragraph,
    phrase,
    picture,
    region,
    screen,
    strong,
    title,
    tool,
)
from ...storage.device import Device
from ..coop import hatching
from ..parents import bedtime, padlock
from ..words import words
from . import panels, scoresheet
from .panels import Seated

FEW_PLAYERS = 4  # more are a crowd, for which there is less room
DROP = "drop the curtain"

_CONFETTI = group(*(phrase(kind=coat(flake % 6)) for flake in range(30)), id="confetti")


class Surroundings(NamedTuple):
    """All that a table's screen shows beside its scene."""

    title: Text
    players: Sequence[Seated]
    undos: int
    flags: Sequence[str]  # for the style sheet
    unsaved: Sequence[Child]
    notices: Sequence[Child]
    counts: Sequence[Count]
    form: Sequence[Element]  # it stands in place of the board
    beside_offers: Sequence[Element]
    ways_on: Sequence[Child]
    new_chick: int | None  # the looks of the one that this game has hatched
    has_home: bool
    has_record: bool
    is_curtained: bool
    can_drop_curtain: bool
    can_undo: bool
    can_hint: bool
    is_bedtime: bool


def table_screen(scene: Scene, around: Surroundings) -> Element:
    players, sheet, hands = around.players, scene.get("scoresheet"), scene.get("shown_hands", [])
    scores = sheet and not around.form and scoresheet.as_table(sheet, around.undos)
    is_running = sheet and len(sheet["rows"]) > 1 and not hands and len(players) <= FEW_PLAYERS
    seats = (
        panels.seat_card(seat, players, standing)
        for seat, standing in enumerate(scene["standings"])
    )
    turned_up: list[Child] = []
    if hands:
        totals = sheet and scene.get("is_scored") and panels.totals(sheet, players)
        finale = "finale" in scene and panels.finale(scene["finale"], players, around.has_record)
        turned_up = [totals, finale, group(*map(panels.shown_hand, hands), kind="hands"), scores]
    flags = {
        "hand": "hand" in scene,
        "curtain": around.is_curtained,
        "sheet": hands,
        "movable": scene.get("movable"),
        "form": around.form,
        "crowd": len(players) > FEW_PLAYERS,
    }
    raised = [*around.flags, *(name for name in flags if flags[name])]
    return screen(
        title(around.title, kind="unseen"),
        _bar(scene, around.has_home),
        _above(around),
        listing(*seats, id="seats", label=words("table.players")),
        group(*(_offer_buttons(scene, False) if around.is_curtained else []), id="curtain"),
        group(
            *([scores] if is_running else []),
            id="running-scores",
            role="group",
            label=words("table.scores"),
            scrolls=True,
        ),
        _stage(scene, around.new_chick),
        _prompt(scene, around),
        _tools(around),
        group(
            region("hand", role="group", label=words("table.hand")),
            group(*turned_up, id="sheet", role="group", label=words("table.sheet"), scrolls=True),
            id="tray",
        ),
        bool(around.form) and group(*around.form, id="form"),
        around.is_bedtime and bedtime(),
        id="table",
        kind="screen",
        data={**dict.fromkeys(raised, ""), "ground": scene.get("ground", "")},
    )


def bar_tools(device: Device, is_bedtime: bool, is_spoken: bool) -> list[Element]:
    """These are sent apart from the frame, so that Mute answers while a move is being shown."""
    if device.is_locked or is_bedtime:
        return [padlock()]
    has_voice = is_spoken and not device.preference("voiceless")
    is_muted = bool(device.preference("muted")) and not has_voice
    mute: Command = {"op": "mute", "is_muted": not is_muted}
    return [
        tool(mute, "muted" if is_muted else "sound", words("table.mute"), is_pressed=is_muted),
        tool(show({"name": "lessons"}), "help", words("lessons")),
        tool(show({"name": "more"}), "more", words("table.more")),
    ]


def _bar(scene: Scene, has_home: bool) -> Element:
    facts = (
        item(phrase(each["label"]), " ", strong(each["value"])) for each in scene.get("facts", [])
    )
    return group(
        has_home and tool({"do": "menu"}, "home", words("menu")),
        listing(*facts, id="facts"),
        region("bar-tools", kind="bar-tools"),
        id="bar",
    )


def _above(around: Surroundings) -> Element:
    counts = (
        item(phrase(picture(each["picture"], (56, 110)), role="img", label=each["label"]))
        for each in around.counts
    )
    kept = group(
        bool(around.unsaved) and group(*around.unsaved, id="unsaved"),
        group(*around.notices, id="keeping"),
        id="kept",
        role="status",
    )
    return group(kept, bool(around.counts) and listing(*counts, id="counts"), id="above")


def _stage(scene: Scene, new_chick: int | None) -> Element:
    callout = scene.get("callout")
    return group(
        group("pile" in scene and picture(scene["pile"], (100, 60)), id=PILE, is_decoration=True),
        region("lens", role="group", label=words("table.board")),
        _CONFETTI,
        group(callout and paragraph(callout), id="callout", is_decoration=True),
        tool({"do": "fit", "shows_all": True}, "fit", words("table.fit"), id="fit"),
        tool({"do": "fit", "shows_all": False}, "follow", words("table.follow"), id="follow"),
        new_chick is not None and hatching(new_chick),
        id="stage",
    )


def _prompt(scene: Scene, around: Surroundings) -> Element:
    lit = [[bird(player.chicken)] for player in around.players if player.is_in_spotlight]
    emblems = [scene["emblem"]] if "emblem" in scene else lit
    said = group(
        paragraph(scene["prompt"], id="prompt"),
        paragraph(scene.get("last_move", ""), id="last-move"),
        id="words",
    )
    offers = [] if around.is_curtained else [*around.beside_offers, *_offer_buttons(scene, False)]
    return group(
        group(*_offer_buttons(scene, True), id="pile-actions"),
        group(*map(picture, emblems), id="spotlight", is_decoration=True),
        group(said, region("toast", role="status"), id="speech"),
        group(*offers, id="actions"),
        group(*around.ways_on, id="ending"),
        id="say",
    )


def _offer_buttons(scene: Scene, by_the_pile: bool) -> list[Element]:
    """The offers that are no piece. Draw and Pass stand apart, so a double tap never makes both."""
    has_pieces = any("piece" in offer for offer in scene["offers"])
    return [
        button(
            act(offer["action"]),
            icon(offer.get("icon", "play")),
            offer["label"],
            id=f"offer-{offer['action'].replace(' ', '-')}",
            kind="" if has_pieces else "primary",
            needs_turn="offer",
        )
        for offer in scene["offers"]
        if "piece" not in offer and offer.get("is_by_the_pile", False) == by_the_pile
    ]


def _tools(around: Surroundings) -> Element:
    def if_allowed(command: Command, name: str, label: Text, is_allowed: bool) -> Element:
        if is_allowed:
            return tool(command, name, label, id=name, needs_turn="tool")
        return disabled(tool(command, name, label, id=name))

    return group(
        region("strip", role="group", label=words("table.strip")),
        around.can_drop_curtain and tool(act(DROP), "hide", words("table.hide"), needs_turn="tool"),
        if_allowed({"op": "undo"}, "undo", words("table.undo"), around.can_undo),
        if_allowed({"op": "hint"}, "hint", words("table.hint"), around.can_hint),
        tool({"op": "sort"}, "sort", words("table.sort"), id="sort"),
        id="tools",
    )
