"""What a message's marks mean. Each function makes some marks, or reads them.

| kind | its token |
|---|---|
| `joined`, `left`, `took` | the holder, which is a device's name at this table |
| `stand-in`, `back` | a count. A bot plays a seat while some `stand-in` has no `back` to match |
| `hint` | the match's number and the move's, as in `2:17` |
"""

from collections.abc import Iterable

from .messages import Mark, MarkKind, Message


def by_holder(kind: MarkKind, seats: Iterable[int], holder: str) -> set[Mark]:
    return {Mark(kind, seat, holder) for seat in seats}


def stand_in(message: Message, seat: int) -> set[Mark]:
    """Two people who ask at once make the same mark, so one `back` undoes both."""
    return {Mark("stand-in", seat, str(len(_tokens(message, "back", seat))))}


def back(message: Message, seat: int) -> set[Mark]:
    return {Mark("back", seat, token) for token in _tokens(message, "stand-in", seat)}


def hint(message: Message, seat: int) -> set[Mark]:
    """Asking again in the same position makes the same mark."""
    return {Mark("hint", seat, f"{message.number}:{len(message.moves)}")}


def without_old_hints(marks: Iterable[Mark], number: int) -> frozenset[Mark]:
    """Drop the hints of earlier matches, so that a table's messages do not grow for ever."""
    return frozenset(
        mark for mark in marks if mark.kind != "hint" or mark.token.startswith(f"{number}:")
    )


def holders(message: Message, seat: int) -> set[str]:
    """The devices that hold a seat now."""
    return _tokens(message, "joined", seat) - _tokens(message, "left", seat)


def has_left(message: Message, seat: int) -> bool:
    return bool(_tokens(message, "joined", seat)) and not holders(message, seat)


def has_heard_others(message: Message, holder: str) -> bool:
    return any(mark.kind == "joined" and mark.token != holder for mark in message.marks)


def stood_in(message: Message) -> set[int]:
    """The seats for which a bot moves."""
    asked = (mark for mark in message.marks if mark.kind == "stand-in")
    return {mark.seat for mark in asked if mark._replace(kind="back") not in message.marks}


def hints(message: Message, seat: int) -> int:
    return len(_tokens(message, "hint", seat))


def sharing_a_device(message: Message, seat: int) -> list[int]:
    """The seats whose device has taken this seat as well, and so can see its hand."""
    takers = _tokens(message, "took", seat)
    joined = (mark for mark in message.marks if mark.kind == "joined" and mark.token in takers)
    return sorted({mark.seat for mark in joined} - {seat})


def _tokens(message: Message, kind: MarkKind, seat: int) -> set[str]:
    return {mark.token for mark in message.marks if (mark.kind, mark.seat) == (kind, seat)}
