"""Who is on the pad: naming people, joining late and leaving early."""

from collections.abc import Sequence

from .....core.messages import Text
from .....core.seats import CHICKENS, MAX_NAME_LENGTH, Player, Seat, chickens_for
from .....presentation.chickens import bird
from .....presentation.commands import act
from .....presentation.elements import Element
from .....presentation.screen import button, group, icon, paragraph, picture, text_field, tool
from ....definition import FormState
from ...rules.pad.sheet import Person, Sheet
from .form_state import ADD, ADD_TYPED, DONE, NEW_NAME, RENAME, edit, name_of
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


def people(sheet: Sheet, players: Sequence[Player], state: FormState) -> list[Element]:
    rows = [
        group(
            picture([bird(player.chicken)]),
            _name_field(
                name_of(index), state, player.name, words("people.name", name=player.name), RENAME
            ),
            _coming_or_going(sheet, index, person, player),
            kind="person gone" if person.has_left else "person",
        )
        for index, (person, player) in enumerate(zip(sheet.people, players, strict=True))
    ]
    return [
        group(*rows, _newcomer(sheet, state), id="people"),
        group(button(act(DONE), words("people.done"), kind="primary"), kind="row wide"),
    ]


def _name_field(
    control: str, state: FormState, placeholder: Text, label: Text, on_enter: str
) -> Element:
    typed = state.get(control, "")
    field = text_field(edit(control), typed, placeholder, MAX_NAME_LENGTH, label=label)
    return {**field, "on_enter": act(on_enter)}


def _has_room(sheet: Sheet) -> bool:
    return sheet.staying < sheet.most_players


def _coming_or_going(sheet: Sheet, index: int, person: Person, player: Player) -> Element | None:
    if sheet.is_over:
        return None
    if person.has_left:
        back = tool(act(f"stay {index}"), "undo", words("people.stay", name=player.name))
        return back if _has_room(sheet) else None
    leave = tool(act(f"leave {index}"), "close", words("people.leave", name=player.name))
    return leave if sheet.staying > 2 else None


def _newcomer(sheet: Sheet, state: FormState) -> Element | None:
    if sheet.is_over or sheet.last_scored_round == sheet.rounds:
        return None
    if not _has_room(sheet) or len(sheet.people) == CHICKENS:
        return paragraph(words("people.full", most=sheet.most_players), kind="small")
    label = words("people.new")
    field = _name_field(NEW_NAME, state, label, label, ADD_TYPED)
    # A new id makes a new field: one that has the focus would keep the last name.
    field["attributes"]["id"] = f"newcomer-{len(sheet.people)}"
    return group(field, button(act(ADD), icon("add"), words("people.add")), kind="person")
