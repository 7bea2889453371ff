"""Seating players by picture: a nest for each seat, and an empty one for the next."""

from typing import Literal

from ...core.messages import Text
from ...core.options import most_players, roomier, settle_form
from ...core.seats import CHICKENS, HUMAN, MAX_NAME_LENGTH, REMOTE, colour
from ...presentation.chickens import bird
from ...presentation.commands import AddSeat, ChooseOption, EditSeat, SeatPart, SetupTopic, show
from ...presentation.elements import Element
from ...presentation.scene import Place, art
from ...presentation.screen import (
    Child,
    button,
    group,
    icon,
    paragraph,
    phrase,
    picture,
    strong,
    text_field,
    tool,
)
from ...storage.drafts import HELPED, Draft, Setup
from ..words import words

Part = Literal["chicken", "player"]


def nests(draft: Draft, topic: SetupTopic) -> list[Child]:
    setup, options = draft.setup, draft.card.game.options
    shown: list[Child] = []
    for index in range(len(setup.seats)):
        nest = _Nest(draft, setup, index, topic)
        shown += [nest.taken(), nest.choices()]
    add: AddSeat = {"op": "add-seat", "card": draft.card.id}
    empty = button(
        add,
        picture([art("empty-nest", Place(0, -14))]),
        icon("add"),
        phrase(words("nest.add")),
        id="empty-nest",
        kind="empty",
        is_guarded=True,
    )
    has_room = len(setup.seats) < most_players(options, draft.choices)
    all_nests = group(
        *shown, has_room and empty, id="nests", role="group", label=words("table.players")
    )
    if has_room or not (change := roomier(options, draft.choices)):
        return [all_nests, None]
    option, value = change
    label = words("nest.roomier", choice=option.label_of(value))
    return [all_nests, button(add, icon("add"), label, is_guarded=True)]


class _Nest:
    def __init__(self, draft: Draft, setup: Setup, index: int, topic: SetupTopic) -> None:
        self.card, self.game = draft.card.id, draft.card.game
        self.people = draft.people
        self.setup, self.index, self.topic = setup, index, topic
        self.seat = setup.seats[index]
        self.player = HELPED if self.seat.is_helped else self.seat.player
        self.chicken = draft.chickens[index]
        self.colour = colour(self.chicken)

    def taken(self) -> Element:
        label = words("setup.name", colour=self.colour)
        name = text_field(
            self._edit("name"), self.seat.name, self.colour, MAX_NAME_LENGTH, label=label
        )
        return group(
            self._sitter(),
            group(self._leave(), *self._youngest(), kind="nest-tools"),
            name,
            bool(self.game.bots) and self._who_plays(),
            kind="nest",
        )

    def choices(self) -> Element | None:
        """The chickens or the players to choose from, if one of the seat's buttons is open."""
        if self.topic.get("choosing") == self._part("chicken"):
            chickens = map(self._chicken_choice, range(CHICKENS))
            return group(*chickens, kind="picker", role="group", label=words("nest.swap"))
        if self.topic.get("choosing") == self._part("player"):
            players = map(self._player_choice, [*self.people, *self.game.bots])
            label = words("setup.player", colour=self.colour)
            return group(*players, kind="picker players", role="group", label=label)
        return None

    def _part(self, part: Part) -> SeatPart:
        return {"seat": self.index, "part": part}

    def _opener(self, part: Part, label: Text, *children: Child) -> Element:
        """A button that opens the choices for a part of the seat, and closes them again."""
        is_open = self.topic.get("choosing") == self._part(part)
        closed: SetupTopic = {"name": "setup", "card": self.card}
        return button(
            show(closed if is_open else {**closed, "choosing": self._part(part)}),
            *children,
            kind=part,
            label=label,
            is_pressed=is_open,
            is_guarded=True,
            takes_focus=self.topic.get("focus") == self._part(part),
        )

    def _edit(self, field: Literal["name"] | Part, value: str = "") -> EditSeat:
        return {
            "op": "edit-seat",
            "card": self.card,
            "seat": self.index,
            "field": field,
            "value": value,
        }

    def _sitter(self) -> Element:
        return self._opener(
            "chicken",
            words("nest.swap.seat", colour=self.colour),
            picture([art("empty-nest")]),
            picture([bird(self.chicken)]),
            self.player in self.game.bots and picture([art("robot", Place(-30, 26, scale=0.42))]),
            self.player == REMOTE and picture([art("phone", Place(-34, 20, scale=0.5))]),
            self.seat.is_helped and picture([art("hand", Place(-38, 6, scale=0.42))]),
        )

    def _who_plays(self) -> Element:
        name = self._player_name(self.player)
        label = words("setup.player.chosen", colour=self.colour, player=name)
        return self._opener("player", label, phrase(name), icon("down"))

    def _chicken_choice(self, chicken: int) -> Element:
        return button(
            self._edit("chicken", str(chicken)),
            picture([bird(chicken)]),
            label=colour(chicken),
            is_pressed=chicken == self.chicken,
            is_guarded=True,
        )

    def _player_choice(self, player: str) -> Element:
        is_explained = player != HUMAN and player not in self.game.level_labels
        return button(
            self._edit("player", player),
            icon({HUMAN: "people", HELPED: "people", REMOTE: "phone"}.get(player, "bot")),
            group(
                strong(self._player_name(player)),
                is_explained and paragraph(words(f"setup.about.{player}"), kind="small"),
            ),
            is_pressed=player == self.player,
            is_guarded=True,
        )

    def _player_name(self, player: str) -> Text:
        people = {
            HUMAN: words("setup.person"),
            HELPED: words("setup.helped"),
            REMOTE: words("setup.remote"),
        }
        return people.get(player) or self.game.level_label(player)

    def _youngest(self) -> list[Element]:
        return [
            button(
                ChooseOption(
                    op="choose-option", card=self.card, option=each.name, value=str(self.index)
                ),
                picture([art("hatchling")]),
                phrase(words("nest.starts")),
                kind="tool youngest",
                label=words("nest.youngest", colour=self.colour),
                tip=each.label,
                is_pressed=self.setup.options[each.name] == self.index,
                is_guarded=True,
            )
            for each in self.game.options
            if each.names_a_seat
        ]

    def _leave(self) -> Element | None:
        if len(self.setup.seats) <= int(settle_form(self.game.options, {})["players"]):
            return None
        return tool(
            {"op": "remove-seat", "card": self.card, "seat": self.index},
            "close",
            words("nest.leave", colour=self.colour),
            is_guarded=True,
        )
