"""Who is on the pad: naming people, joining late and leaving early."""

from collections.abc import Sequence

from .....core.seats import CHICKENS, MAX_NAME_LENGTH, Player, Seat, chickens_for
from .....presentation.chickens import bird
from .....presentation.elements import Element
from .....presentation.screen import group, icon, paragraph, picture, text_field
from .....presentation.slots import note
from ...rules.pad.sheet import Person, Sheet
from .notes import ADD, DONE, KEYPAD, NEW_NAME, PEOPLE, name_of, submit
from .words import words


def roster(sheet: Sheet, seats: Sequence[Seat]) -> list[Seat]:
    chickens = chickens_for([seat.chicken for seat in seats])
    return [
        Seat(name=person.name)
        if person.seat is None
        else Seat(name=person.name or seats[person.seat].name, chicken=chickens[person.seat])
        for person in sheet.people
    ]


def staying(sheet: Sheet) -> list[int]:
    return [index for index, person in enumerate(sheet.people) if not person.has_left]


def people(sheet: Sheet, players: Sequence[Player]) -> list[Element]:
    rows = [
        group(
            picture([bird(player.chicken)]),
            text_field(
                note(name_of(index)),
                player.name,
                MAX_NAME_LENGTH,
                label=words("people.name", name=player.name),
            ),
            *_coming_or_going(sheet, index, person, player),
            kind="person gone" if person.has_left else "person",
        )
        for index, (person, player) in enumerate(zip(sheet.people, players, strict=True))
    ]
    return [
        group(*rows, *_newcomer(sheet), id="people"),
        group(submit(DONE, KEYPAD, words("people.done"), kind="primary"), kind="row wide"),
    ]


def _has_room(sheet: Sheet) -> bool:
    return sheet.staying < sheet.most_players


def _coming_or_going(sheet: Sheet, index: int, person: Person, player: Player) -> list[Element]:
    if sheet.is_over:
        return []
    if person.has_left:
        label = words("people.stay", name=player.name)
        back = submit(f"stay {index}", PEOPLE, icon("undo"), kind="tool", label=label, tip=label)
        return [back] if _has_room(sheet) else []
    label = words("people.leave", name=player.name)
    leave = submit(f"leave {index}", PEOPLE, icon("close"), kind="tool", label=label, tip=label)
    return [leave] if sheet.staying > 2 else []


def _newcomer(sheet: Sheet) -> list[Element]:
    if sheet.is_over or sheet.last_scored_round == sheet.rounds:
        return []
    if not _has_room(sheet) or len(sheet.people) == CHICKENS:
        return [paragraph(words("people.full", most=sheet.most_players), kind="small")]
    label = words("people.new")
    # A new id makes a new field: one that has the focus would keep the last name.
    field = text_field(
        note(NEW_NAME), label, MAX_NAME_LENGTH, label=label, id=f"newcomer-{len(sheet.people)}"
    )
    next_tab = KEYPAD if sheet.last_scored_round else PEOPLE  # a latecomer needs a score
    return [group(field, submit(ADD, next_tab, icon("add"), words("people.add")), kind="person")]
