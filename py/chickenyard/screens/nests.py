"""Seating players by picture: a nest for each seat, and an empty one for the next."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..core.messages import Text
from ..core.options import Value
from ..core.seats import CHICKENS, HUMAN, MAX_NAME_LENGTH, colour
from ..games.cards import MenuCard
from ..presentation.actions import Change, change
from ..presentation.chickens import bird, body
from ..presentation.elements import Element
from ..presentation.scene import Place, art, coat
from ..presentation.screen import (
    Alternative,
    art_address,
    button,
    choice,
    drawing,
    first,
    group,
    icon,
    picture,
    text_field,
    tool,
)
from ..presentation.slots import Condition, Path, Slot, equals, note, setting
from ..presentation.text import MarkedText
from .drafts import HELPED, chosen, of_seat
from .words import words

_PICKING = note("picking")  # the seat whose player is choosing a chicken


class Room(NamedTuple):
    """For how many the rules have room."""

    least: int
    most: int  # under any rules
    fits: Callable[[int], list[Condition] | None]  # when so many fit; None is never


def nests(card: MenuCard, room: Room, chickens: Sequence[int] | None) -> Element:
    """Until Python has settled the seats' `chickens`, the shim reads them from a setting."""
    shown: list[Element] = []
    for seat in range(room.most):
        fits = room.fits(seat + 1)
        if fits is None:
            break
        nest = _Nest(card, seat, room, chickens)
        taken = [*fits, *_at_least(card, room, seat + 1)]
        shown += [nest.taken(taken), nest.picker([*taken, equals(_PICKING, seat)])]
        if seat >= room.least:
            shown.append(nest.empty([*fits, _exactly(card, room, seat)]))
    return group(*shown, id="nests", role="group", label=words("table.players"), data={"quick": ""})


def _at_least(card: MenuCard, room: Room, players: int) -> list[Condition]:
    counts = range(players, room.most + 1)
    return [equals(chosen(card, "players"), *counts)] if players > room.least else []


def _exactly(card: MenuCard, room: Room, players: int) -> Condition:
    counts: list[Value | None] = [players, None] if players == room.least else [players]
    if room.fits(players + 1) is None:
        counts += range(players + 1, room.most + 1)  # those who do not fit are left out
    return equals(chosen(card, "players"), *counts)


class _Nest(NamedTuple):
    card: MenuCard
    seat: int
    room: Room
    chickens: Sequence[int] | None

    def empty(self, when: list[Condition]) -> Element:
        seated = change((chosen(self.card, "players"), self.seat + 1), (self._player, HUMAN))
        nest = picture([art("empty-nest", Place(0, -14))])
        label = words("nest.add")
        return button(seated, nest, icon("add"), kind="empty", label=label, tip=label, when=when)

    def taken(self, when: list[Condition]) -> Element:
        label = MarkedText(words("nest.swap.seat", colour=self._colour))
        swap = tool(change((_PICKING, self.seat)), "swap", words("nest.swap"), label=label)
        done: Element = {
            **swap,
            "action": change((_PICKING, None)),
            "when": [equals(_PICKING, self.seat)],
        }
        return group(
            self._chicken(),
            first(done, swap),
            *self._youngest(),
            group(self._name(), *self._leave(), kind="naming"),
            *([self._level()] if self.card.game.bots else []),
            kind="nest",
            when=when,
        )

    def picker(self, when: list[Condition]) -> Element:
        """A chicken that somebody else has is swapped for this seat's."""

        def option(chicken: int) -> Element:
            changes: list[Change] = [(setting("chickens", self.seat), chicken), (_PICKING, None)]
            if self.chickens:
                holder = self.chickens.index(chicken)
                changes.append((setting("chickens", holder), self.chickens[self.seat]))
            return button(change(*changes), picture([bird(chicken)]), label=colour(chicken))

        options = map(option, range(self.room.most))
        return group(*options, kind="picker", role="group", label=words("nest.swap"), when=when)

    @property
    def _player(self) -> Path:
        return of_seat(self.card, self.seat, "player")

    def _by_chicken(self, say: Callable[[int], Text]) -> Text | Slot:
        if self.chickens:
            return say(self.chickens[self.seat])
        labels = {str(chicken): say(chicken) for chicken in range(CHICKENS)}
        return {
            "path": setting("chickens", self.seat),
            "labels": labels,
            "fallback": say(self.seat),
        }

    @property
    def _colour(self) -> Text | Slot:
        return self._by_chicken(colour)

    def _chicken(self) -> Element:
        game = self.card.game
        levels: list[Value | None] = [*game.bots]
        if game.menu_player(self.seat) != HUMAN:
            levels.append(None)
        is_bot = [equals(self._player, *levels)]
        pictures = [
            picture([art("empty-nest")]),
            drawing(
                self._by_chicken(lambda each: art_address(f"chicken-{body(each)}")),
                self._by_chicken(coat),
            ),
            picture([art("robot", Place(-30, 26, scale=0.42))], when=is_bot),
            picture([art("hand", Place(-38, 6, scale=0.42))], when=[equals(self._player, HELPED)]),
        ]
        if not game.bots:
            return group(*pictures[:2], kind="sitter")
        label = MarkedText(words("nest.is-bot", colour=self._colour))
        to_person, to_bot = (change((self._player, each)) for each in (HUMAN, game.menu_player(1)))
        return first(
            button(to_person, *pictures, kind="sitter", label=label, is_pressed=True, when=is_bot),
            button(to_bot, *pictures, kind="sitter", label=label, is_pressed=False),
        )

    def _youngest(self) -> list[Element]:
        def mark(name: str, label: Text) -> Element:
            path = chosen(self.card, name)
            is_marked = [equals(path, self.seat, *([] if self.seat else [None]))]
            marks = [
                button(
                    change((path, self.seat)),
                    picture([art("hatchling")]),
                    kind="tool youngest",
                    label=MarkedText(words("nest.youngest", colour=self._colour)),
                    tip=label,
                    is_pressed=is_pressed,
                    when=when,
                )
                for is_pressed, when in ((True, is_marked), (False, []))
            ]
            return first(*marks)

        return [mark(each.name, each.label) for each in self.card.game.options if each.names_a_seat]

    def _name(self) -> Element:
        def field(also: list[Change], when: list[Condition]) -> Element:
            path, label = (
                of_seat(self.card, self.seat, "name"),
                MarkedText(words("setup.name", colour=self._colour)),
            )
            return text_field(path, self._colour, MAX_NAME_LENGTH, also, label=label, when=when)

        # Typing a name makes the seat a person, and one who is helped stays so.
        return first(field([], [equals(self._player, HELPED)]), field([(self._player, HUMAN)], []))

    def _leave(self) -> list[Element]:
        """Only the last seat, so that nobody else's changes."""
        if self.seat < self.room.least:
            return []
        fewer: Change = (chosen(self.card, "players"), self.seat)
        marks = [
            chosen(self.card, each.name) for each in self.card.game.options if each.names_a_seat
        ]

        def leave(when: list[Condition], *also: Change) -> Element:
            label = MarkedText(words("nest.leave", colour=self._colour))
            return button(change(fewer, *also), icon("close"), kind="tool", label=label, when=when)

        unmarking = (leave([equals(mark, self.seat)], (mark, None)) for mark in marks)
        is_last = [_exactly(self.card, self.room, self.seat + 1)]
        return [first(*unmarking, leave([]), when=is_last)]

    def _level(self) -> Element:
        game = self.card.game
        people = [Alternative(HUMAN, words("setup.person"))]
        if game.has_helping_hand:
            people.append(Alternative(HELPED, words("setup.helped")))
        bots = [
            Alternative(level, words("setup.bot", level=game.level_label(level)))
            for level in game.bots
        ]
        label = MarkedText(words("setup.player", colour=self._colour))
        return choice(self._player, [*people, *bots], game.menu_player(self.seat), label=label)
