"""What every game is: a set-up, a seed, and the moves played so far."""

from abc import ABC, abstractmethod
from copy import deepcopy
from functools import cache
from random import Random
from types import MappingProxyType, NoneType
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, Self, TypeVar

from .errors import IllegalMove, InvalidSave, MalformedMove
from .options import GameOptions
from .printing import as_svg, as_text
from .words import large, quote, words

MAX_MOVES = 250_000  # Play stops where loading does, so every game can be loaded again.
MAX_MOVE_LENGTH = 200


class View(Protocol):
    """A view holds all that one seat may know, and no more. It is immutable."""

    @property
    def seat(self) -> int | None: ...

    @property
    def legal_moves(self) -> tuple[str, ...]: ...

    @property
    def history(self) -> tuple[object, ...]: ...


V = TypeVar("V", bound=View)
V_contra = TypeVar("V_contra", bound=View, contravariant=True)


class Result(NamedTuple):
    winners: tuple[int, ...]
    reason: str  # The reason is always in English.


class Bot(Protocol[V_contra]):
    def choose(self, view: V_contra) -> str:
        """Return a legal move, which depends only on the view and the bot's own arguments."""


def moves_to_choose_from(view: View) -> tuple[str, ...]:
    if not view.legal_moves:
        raise IllegalMove(words("move.out-of-turn"))
    return view.legal_moves


@cache
def _is_immutable(kind: type) -> bool:
    """Tell whether copies of a game may share values of this type.

    Named tuples are trusted: the rules replace one, and never change what it holds.
    """
    is_named_tuple = issubclass(kind, tuple) and kind is not tuple
    return is_named_tuple or issubclass(kind, int | float | str | bytes | frozenset | NoneType)


def _unshared(value: Any) -> object:
    """Copy all that is mutable in a value. `deepcopy` alone would be far slower."""
    kind: type = type(value)
    if _is_immutable(kind):
        return value
    if kind is list or kind is tuple:
        is_flat = all(map(_is_immutable, set(map(type, value))))
        return value[:] if is_flat else kind(map(_unshared, value))
    if kind is dict:
        return {key: _unshared(each) for key, each in value.items()}
    if kind is Random:
        twin = Random.__new__(Random)  # This skips the seeding, which the state replaces anyway.
        twin.setstate(value.getstate())
        return twin
    return deepcopy(value)


class Game(ABC, Generic[V]):
    """A game in play. A subclass supplies the rules; this class keeps the record."""

    name: ClassVar[str]
    # A game with too many possible moves for `legal_moves` sets this to False.
    lists_moves: ClassVar[bool] = True

    def __init__(self, options: GameOptions, seed: int) -> None:
        self._options = dict(options)
        self.seed = seed
        self.players = int(options["players"])
        self.result: Result | None = None
        # A sample begins in the middle, so its seed and moves cannot rebuild it.
        self.is_sample = False
        self._turn = 0
        self._moves: list[str] = []
        self._movers: list[int] = []

    def __repr__(self) -> str:
        return f"<{self.name}: players={self.players}, seed={self.seed}, moves={len(self._moves)}>"

    def __str__(self) -> str:
        return as_text(self.view(None))

    def _repr_svg_(self) -> str | None:
        return as_svg(self.view(None))

    def copy(self) -> Self:
        """Return a copy that can be played on without changing this game."""
        # These three are known to be flat, and looking through a long game's moves takes time.
        state: dict[str, object] = {
            "_options": self._options.copy(),
            "_moves": self._moves.copy(),
            "_movers": self._movers.copy(),
        }
        for name, value in vars(self).items():
            if name not in state:
                state[name] = _unshared(value)
        twin = object.__new__(type(self))
        vars(twin).update(state)
        return twin

    __copy__ = copy

    @property
    def options(self) -> GameOptions:
        """The value of every option, including those left at their defaults."""
        return MappingProxyType(self._options)

    @property
    def moves(self) -> tuple[str, ...]:
        return tuple(self._moves)

    @property
    def move_count(self) -> int:
        """This is `len(moves)`, without the copy that a long match makes costly."""
        return len(self._moves)

    def mover(self, move_index: int) -> int:
        """Return the seat that made the move at this index of `moves`."""
        return self._movers[move_index]

    def rewound(self, moves: int = 0) -> Self:
        """Return a new game with the same deal, and only this many of the moves played."""
        if self.is_sample:
            raise InvalidSave(words("sample.no-past"))
        if not (moves is None or hasattr(moves, "__index__")):
            raise TypeError(str(words("rewound.moves", given=quote(moves))))
        game = type(self)(self._options, self.seed)
        for move in self._moves[:moves]:
            game.play(move)
        return game

    @property
    def to_move(self) -> int | None:
        """The seat whose move it is, or None when the game is over."""
        return None if self.result else self._turn

    def legal_moves(self) -> list[str]:
        return [] if self.result else self._legal_moves()

    def play(self, move: str) -> None:
        """Play a move, or raise `IllegalMove` and change nothing."""
        if not isinstance(move, str) or len(move) > MAX_MOVE_LENGTH:
            raise MalformedMove(words("move.not-text", given=quote(move)))
        move = self._read(move)
        self._refuse_if_closed()
        mover = self._turn
        self._play(move)
        self._moves.append(move)
        self._movers.append(mover)

    def view(self, seat: int | None) -> V:
        """Return what a seat may know. The seat None is an onlooker, who sees no secrets."""
        if seat is not None and (type(seat) is not int or not 0 <= seat < self.players):
            raise ValueError(str(words("view.no-seat", last=self.players - 1, given=quote(seat))))
        return self._view(seat)

    def face_up_view(self) -> V:
        """Return an onlooker's view with everything turned up, to replay a finished game."""
        return self.view(None)

    def _refuse_if_closed(self) -> None:
        if self.result:
            raise IllegalMove(words("move.game-over"))
        if len(self._moves) >= MAX_MOVES:
            raise IllegalMove(words("move.too-many", most=large(MAX_MOVES)))

    def _moves_of(self, seat: int | None) -> tuple[str, ...]:
        return tuple(self.legal_moves()) if seat == self._turn else ()

    def _end_turn(self) -> None:
        self._turn = (self._turn + 1) % self.players

    @abstractmethod
    def _read(self, text: str) -> str:
        """Return the move in its usual spelling, or raise `MalformedMove`."""

    @abstractmethod
    def _legal_moves(self) -> list[str]: ...

    @abstractmethod
    def _play(self, move: str) -> None:
        """Carry out a well-spelled move, or raise `IllegalMove` before changing anything."""

    @abstractmethod
    def _view(self, seat: int | None) -> V: ...
