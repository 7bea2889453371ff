"""Seating players by picture: a nest for each seat, and an empty one for the next."""

from typing import Literal

from ...core.messages import Text
from ...core.options import settle_form
from ...core.seats import CHICKENS, HUMAN, MAX_NAME_LENGTH, colour
from ...presentation.chickens import bird
from ...presentation.commands import ChooseOption, EditSeat, SetupTopic, show
from ...presentation.elements import Element
from ...presentation.scene import Place, art
from ...presentation.screen import Child, button, choice, group, icon, picture, text_field, tool
from ...storage.drafts import HELPED, Draft, Setup
from ..words import words


def nests(draft: Draft, room: int, picking: int | None) -> Element:
    """`room` is the most players that the rules allow."""
    setup = draft.setup
    shown: list[Child] = []
    for index in range(len(setup.seats)):
        nest = _Nest(draft, setup, index)
        shown += [nest.taken(picking == index), picking == index and nest.picker()]
    label = words("nest.add")
    empty = button(
        {"op": "add-seat", "card": draft.card.id},
        picture([art("empty-nest", Place(0, -14))]),
        icon("add"),
        kind="empty",
        label=label,
        tip=label,
    )
    shown.append(len(setup.seats) < room and empty)
    return group(*shown, id="nests", role="group", label=words("table.players"), data={"quick": ""})


class _Nest:
    def __init__(self, draft: Draft, setup: Setup, index: int) -> None:
        self.card, self.game = draft.card.id, draft.card.game
        self.setup, self.index = setup, index
        self.seat = setup.seats[index]
        self.chicken = draft.chickens[index]
        self.colour = colour(self.chicken)

    def taken(self, is_picking: bool) -> Element:
        topic: SetupTopic = {"name": "setup", "card": self.card}
        swap = tool(
            show(topic if is_picking else {**topic, "picking": self.index}),
            "swap",
            words("nest.swap"),
            label=words("nest.swap.seat", colour=self.colour),
        )
        label = words("setup.name", colour=self.colour)
        name = text_field(
            self._edit("name"), self.seat.name, self.colour, MAX_NAME_LENGTH, label=label
        )
        return group(
            self._sitter(),
            swap,
            *self._youngest(),
            group(name, self._leave(), kind="naming"),
            bool(self.game.bots) and self._level(),
            kind="nest",
        )

    def picker(self) -> Element:
        options = (
            button(self._edit("chicken", str(each)), picture([bird(each)]), label=colour(each))
            for each in range(CHICKENS)
        )
        return group(*options, kind="picker", role="group", label=words("nest.swap"))

    def _edit(self, field: Literal["player", "name", "chicken"], value: str = "") -> EditSeat:
        return {
            "op": "edit-seat",
            "card": self.card,
            "seat": self.index,
            "field": field,
            "value": value,
        }

    def _sitter(self) -> Element:
        is_bot = not self.seat.is_person
        pictures = (
            picture([art("empty-nest")]),
            picture([bird(self.chicken)]),
            is_bot and picture([art("robot", Place(-30, 26, scale=0.42))]),
            self.seat.is_helped and picture([art("hand", Place(-38, 6, scale=0.42))]),
        )
        if not self.game.bots:
            return group(*pictures, kind="sitter")
        other = self._edit("player", HUMAN if is_bot else self.game.menu_player(1))
        label = words("nest.is-bot", colour=self.colour)
        return button(other, *pictures, kind="sitter", label=label, is_pressed=is_bot)

    def _youngest(self) -> list[Element]:
        return [
            button(
                ChooseOption(
                    op="choose-option", card=self.card, option=each.name, value=str(self.index)
                ),
                picture([art("hatchling")]),
                kind="tool youngest",
                label=words("nest.youngest", colour=self.colour),
                tip=each.label,
                is_pressed=self.setup.options[each.name] == self.index,
            )
            for each in self.game.options
            if each.names_a_seat
        ]

    def _leave(self) -> Element | None:
        """Only the last seat can be taken away, so that nobody else's changes."""
        least = int(settle_form(self.game.options, {})["players"])
        if not least <= self.index == len(self.setup.seats) - 1:
            return None
        label = words("nest.leave", colour=self.colour)
        return tool({"op": "remove-seat", "card": self.card}, "close", label)

    def _level(self) -> Element:
        labels: dict[str, Text] = {HUMAN: words("setup.person")}
        if self.game.has_helping_hand:
            labels[HELPED] = words("setup.helped")
        for level in self.game.bots:
            labels[level] = words("setup.bot", level=self.game.level_label(level))
        chosen = HELPED if self.seat.is_helped else self.seat.player
        label = words("setup.player", colour=self.colour)
        return choice(self._edit("player"), labels, chosen, label=label)
