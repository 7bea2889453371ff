"""One screen at a match: its seats, its curtain, its language, and what it was last sent."""

from collections.abc import Sequence, Set
from itertools import chain, repeat
from typing import Any

from ..core.errors import IllegalMove
from ..core.game import Game
from ..core.languages import ENGLISH, Language
from ..core.seats import Player, players_at
from ..games.definition import Pace
from ..presentation.elements import Element, Node
from ..presentation.scene import Piece
from ..presentation.text import MarkedText
from ..screens.table.table_screen import DROP
from .match import Match
from .words import words

LIFT = "lift the curtain"


class Viewer:
    def __init__(
        self, match: Match, seats: Sequence[int], lifted: int | None = None, is_new: bool = False
    ) -> None:
        """A viewer with no seats is an onlooker. One that `is_new` is shown how to play."""
        self.match = match
        self.seats = tuple(seats)
        self.lifted = lifted  # the seat that has lifted the curtain, for this turn
        self.is_new = is_new
        self.switches: Set[str] = frozenset()  # those that are on, on its device
        self._earlier: Game[Any] | None = None  # the position shown, if the match is ahead of it
        self._language = ENGLISH
        self._sent_screen: Element | None = None
        self._sent_pieces: dict[str, Piece] = {}

    @property
    def players(self) -> list[Player]:
        players = players_at(self.match.record.roster, are_new=self.is_new)
        return [
            player if seat in self.seats else player._replace(is_new=False)
            for seat, player in enumerate(players)
        ]

    # A screen may be behind its match, and then shows the moves that it has missed, one by one

    @property
    def game(self) -> Game[Any]:
        """The position that is on the screen."""
        return self._earlier or self.match.game

    @property
    def unshown(self) -> int:
        return self.match.game.move_count - self._earlier.move_count if self._earlier else 0

    def show_again(self, moves: int) -> None:
        """Go back by so many moves, on the screen only."""
        game = self.match.game
        self._earlier = game.rewound(game.move_count - moves) if moves else None

    def follow(self, match: Match, unshown: int) -> None:
        """Take the match as another device has left it, with so many moves still to be shown."""
        self.match = match
        self.show_again(unshown)
        if unshown:
            self.lifted = None

    def step(self) -> None:
        """Show the next move: one that has been made already, or else one that needs no tap.

        Moves that everybody can see are forced go by all at once.
        """
        was_forced = self.is_forced
        self._one_step()
        while was_forced and self.is_forced:
            self._one_step()

    @property
    def is_forced(self) -> bool:
        pace = self.match.definition.pace
        return not self.game.result and pace(self.game.view(None)) is Pace.FORCED

    def _one_step(self) -> None:
        if move := self.automatic_move:
            self.act(move)
        elif not self._earlier:
            self.match.step()
        elif self.unshown == 1:
            self._earlier = None
        else:
            self._earlier.play(self.match.game.moves[-self.unshown])

    # Whose turn it is, and whose hand may be seen

    @property
    def acting_seat(self) -> int | None:
        """The seat of this screen's that may move now, if any."""
        return None if self._earlier else next(filter(self.match.may_act, self.seats), None)

    @property
    def _has_curtain(self) -> bool:
        return self.match.definition.hidden_hands and len(self.seats) > 1

    @property
    def _chooser(self) -> int | None:
        return self.acting_seat if self.match.pace is Pace.CHOSEN else None

    @property
    def is_curtained(self) -> bool:
        return self._has_curtain and self._chooser not in (None, self.lifted)

    @property
    def shown_seat(self) -> int | None:
        """The seat whose view may be on the screen. None is an onlooker's."""
        if len(self.seats) == 1:
            return self.seats[0]
        return None if self.is_curtained else self._chooser

    @property
    def automatic_move(self) -> str | None:
        """The move of a person here that plays itself, since they have no other."""
        if self._chooser is None or self.is_curtained:
            return None
        return self.match.definition.automatic_move(self.game.view(self._chooser), self.switches)

    @property
    def can_drop_curtain(self) -> bool:
        return self._has_curtain and self.shown_seat is not None

    @property
    def can_undo(self) -> bool:
        return self.match.undoing_seat in self.seats and not self._earlier

    # Moving

    def act(self, action: str) -> None:
        """Do what a person at this screen asked."""
        if action == DROP and self.can_drop_curtain:
            self.lifted = None
        elif not self.is_curtained:
            self.match.act(self.acting_seat, action)
            if self._chooser != self.lifted:
                self.lifted = None
        elif action == LIFT:
            self.lifted = self._chooser
            self.match.forgo_undo()  # the device has changed hands
        else:
            raise IllegalMove(words("refused.curtain"))

    def undo(self) -> None:
        self.match.undo(self.match.undoing_seat if self.can_undo else None)
        self.lifted = None

    # Sending only what has changed

    def use_language(self, language: Language) -> None:
        """After a change of language, the next update is a whole one."""
        if language is not self._language:
            self._language, self._sent_screen, self._sent_pieces = language, None, {}

    def changed_pieces(self, pieces: Sequence[Piece]) -> list[Piece | str]:
        """A piece that is as it was last sent becomes just its id."""
        sent, self._sent_pieces = self._sent_pieces, {piece["id"]: piece for piece in pieces}
        return [piece["id"] if sent.get(piece["id"]) == piece else piece for piece in pieces]

    def changed_screen(self, screen: Element) -> Element:
        """An element that is as it was last sent goes without its contents."""
        sent, self._sent_screen = self._sent_screen, screen
        return _abridged(screen, sent)


def _abridged(node: Element, sent: Node | None) -> Element:
    if not isinstance(sent, dict) or _identity(sent) != _identity(node):
        return node  # the shim makes a new element for it
    shorter = node.copy()
    if node == sent:
        shorter.pop("children", None)
        shorter.pop("layers", None)
    elif children := node.get("children"):
        pairs = zip(children, chain(sent.get("children", []), repeat(None)), strict=False)
        shorter["children"] = [
            child if isinstance(child, MarkedText) else _abridged(child, before)
            for child, before in pairs
        ]
    return shorter


def _identity(node: Element) -> tuple[str, object]:
    return node["tag"], node["attributes"].get("id")
