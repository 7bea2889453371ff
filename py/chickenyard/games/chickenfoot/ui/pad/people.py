"""Who is on the pad: naming people, joining late and leaving early."""

from collections.abc import Sequence

from .....core.messages import Text
from .....core.options import roomier
from .....core.seats import CHICKENS, MAX_NAME_LENGTH, Player, Seat, chickens_for
from .....presentation.actions import go
from .....presentation.chickens import bird
from .....presentation.commands import act, show
from .....presentation.elements import Element
from .....presentation.screen import button, group, icon, paragraph, picture, text_field
from ....definition import FormState
from ...rules.pad.entries import Pad
from ...rules.pad.options import OPTIONS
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


def may_change_rules(sheet: Sheet) -> bool:
    return not any(person.scores for person in sheet.people)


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
    rules = button(
        show({"name": "house-rules", "card": f"{Pad.name}-0", "is_for_pad": True}),
        words("people.rules"),
    )
    done = button(act(DONE), words("people.done"), kind="primary")
    return [
        group(*rows, _newcomer(sheet, state), id="people"),
        group(may_change_rules(sheet) and rules, done, kind="row wide"),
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
        label = words("people.stay", name=player.name)
        back = button(act(f"back {index}"), words("people.back"), label=label, is_guarded=True)
        return back if _has_room(sheet) else None
    label = words("people.leave", name=player.name)
    leave = button(act(f"leave {index}"), words("people.leaves"), label=label, is_guarded=True)
    return leave if sheet.staying > 2 else None


def _newcomer(sheet: Sheet, state: FormState) -> Element | None:
    if sheet.is_over or sheet.last_scored_round == sheet.rounds:
        return None
    if not _has_room(sheet) or len(sheet.people) == CHICKENS:
        full = paragraph(words("people.full", most=sheet.most_players), kind="small")
        return group(full, _larger_set(sheet), kind="full")
    label = words("people.new")
    field = _name_field(NEW_NAME, state, label, label, ADD_TYPED)
    # A new id makes a new field: one that has the focus would keep the last name.
    field["attributes"]["id"] = f"newcomer-{len(sheet.people)}"
    return group(field, button(act(ADD), icon("add"), words("people.add")), kind="person")


def _larger_set(sheet: Sheet) -> Element | None:
    change = roomier(OPTIONS, sheet.options)
    if not (change and may_change_rules(sheet)):
        return None
    option, value = change
    label = words("people.roomier", choice=option.label_of(value))
    return button(go({"op": "change-rules", "to": "roomier"}), label, is_guarded=True)
