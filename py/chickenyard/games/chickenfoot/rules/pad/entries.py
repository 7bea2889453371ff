"""A pad is kept as a game is. Its moves are entries, and a correction is one more.

docs/saves.md lists them.
"""

import re

from .....core.errors import IllegalMove, MalformedMove
from .....core.game import Game, Result
from .....core.options import GameOptions
from .....core.seats import CHICKENS, MAX_NAME_LENGTH, printable
from .....core.words import large, quote
from ...words import words as game_words
from ..tiles import Tile
from .sheet import Cell, Person, Sheet
from .words import words

MAX_ENTRIES = 2000
DIGITS = 4  # A score has at most this many digits.

_ENTRY = re.compile(
    rf"score \d\d? \d\d? \d{{1,{DIGITS}}}|centre \d\d? \d\d?|(leave|stay|back) \d\d?"
    r"|name \d\d? .+|join( .+)?|confirm|stop|resume",
    re.ASCII,
)


class Pad(Game[Sheet]):
    name = "chickenfoot-pad"
    lists_moves = False

    def __init__(self, options: GameOptions, seed: int) -> None:
        super().__init__(options, seed)
        self._sheet = Sheet(self.options, tuple(map(Person, range(self.players))))

    def _read(self, text: str) -> str:
        entry = printable(text)
        if not _ENTRY.fullmatch(entry):
            raise MalformedMove(words("malformed", given=quote(text)))
        return entry

    def _refuse_if_closed(self) -> None:
        """Refuse entries only when the pad is full, since a finished pad can be corrected."""
        if len(self._moves) >= MAX_ENTRIES:
            raise IllegalMove(words("full", most=large(MAX_ENTRIES)))

    def _legal_moves(self) -> list[str]:
        return []

    def _view(self, _seat: int | None) -> Sheet:
        return self._sheet

    def _play(self, move: str) -> None:
        sheet = self._sheet = after(self._sheet._replace(latest=None), move)
        self.result = Result(sheet.leaders, str(game_words("result"))) if sheet.is_over else None


def after(sheet: Sheet, entry: str) -> Sheet:
    match entry.split(" "):
        case ["score", row, person, points]:
            return _scored(sheet, Cell(int(row), int(person)), int(points))
        case ["centre", round_number, number]:
            return _opened(sheet, int(round_number), Tile(int(number), int(number)))
        case ["name", person, *name]:
            renamed = _person(sheet, int(person))._replace(name=_name(name))
            return _with(sheet, int(person), renamed)
        case ["join", *name]:
            _check_room(sheet, columns=len(sheet.people) + 1)
            newcomer = Person(None, _name(name), first_round=sheet.last_scored_round + 1)
            return sheet._replace(people=(*sheet.people, newcomer))
        case ["leave", person]:
            return _left(sheet, int(person))
        case ["stay", person]:  # This undoes `leave`, and so asks for each round since.
            _check_room(sheet, columns=len(sheet.people))
            return _with(sheet, int(person), _person(sheet, int(person))._replace(last_round=None))
        case ["back", person]:
            return _come_back(sheet, int(person))
        case ["stop"]:
            if not may_stop(sheet):
                raise IllegalMove(words("mid-round"))
            return sheet._replace(is_stopped=True)
        case ["resume"]:
            return sheet._replace(is_stopped=False)
    return sheet  # The entry is `confirm`, after which the last score is no longer questioned.


def may_stop(sheet: Sheet) -> bool:
    return sheet.round > 1 and sheet.is_between_rounds


def _scored(sheet: Sheet, cell: Cell, points: int) -> Sheet:
    person = _person(sheet, cell.person)
    last_row = min(max(sheet.round, sheet.last_scored_round), sheet.rounds)
    if cell.row > last_row or not person.may_score(cell.row):
        raise IllegalMove(words("no-cell", round=cell.row))
    person = person._replace(scores={**person.scores, cell.row: points})
    return _with(sheet, cell.person, person)._replace(latest=cell)


def _opened(sheet: Sheet, round_number: int, double: Tile) -> Sheet:
    if round_number != sheet.round or double not in sheet.doubles_wanted(round_number):
        raise IllegalMove(words("no-centre", round=round_number))
    return sheet._replace(centres={**sheet.centres, round_number: double})


def _left(sheet: Sheet, index: int) -> Sheet:
    """Mark a person as having left, or remove them if they never played a round."""
    person = _person(sheet, index)
    if sheet.staying <= 2:
        raise IllegalMove(words("too-few"))
    if last_round := max(person.scores, default=0):
        return _with(sheet, index, person._replace(last_round=last_round))
    return _with(sheet, index)


def _come_back(sheet: Sheet, index: int) -> Sheet:
    """Let a person who had left play again, from the first round that has no score yet."""
    _check_room(sheet, columns=len(sheet.people))
    person = _person(sheet, index)
    if person.last_round is None:
        return sheet
    missed = range(person.last_round + 1, sheet.last_scored_round + 1)
    return _with(
        sheet, index, person._replace(last_round=None, sat_out=person.sat_out.union(missed))
    )


def _check_room(sheet: Sheet, columns: int) -> None:
    if sheet.is_over:
        raise IllegalMove(words("over"))
    if sheet.staying >= sheet.most_players or columns > CHICKENS:
        raise IllegalMove(words("no-room", most=sheet.most_players))


def _person(sheet: Sheet, index: int) -> Person:
    if index >= len(sheet.people):
        raise IllegalMove(words("no-person", number=index))
    return sheet.people[index]


def _with(sheet: Sheet, index: int, *person: Person) -> Sheet:
    return sheet._replace(people=(*sheet.people[:index], *person, *sheet.people[index + 1 :]))


def _name(parts: list[str]) -> str:
    name = " ".join(parts)
    if len(name) > MAX_NAME_LENGTH:
        raise IllegalMove(words("long-name", most=MAX_NAME_LENGTH))
    return name
