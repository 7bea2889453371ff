"""The rules of Chicken Cha Cha Cha, a memory race designed by Klaus Zoch."""

import re
from random import Random

from ....core.errors import IllegalMove, MalformedMove
from ....core.game import Game, Result
from ....core.options import GameOptions
from ....core.shuffle import shuffled
from ....core.words import quote
from ..words import words
from .pictures import PICTURE_SETS, dealt_pictures
from .view import ChaChaView, Flip

_FLIP = re.compile(r"\s*flip\s*([0-9]{1,9})\s*", re.IGNORECASE)


class ChaCha(Game[ChaChaView]):
    name = "chacha"

    def __init__(self, options: GameOptions, seed: int) -> None:
        super().__init__(options, seed)
        rng = Random(seed)
        self._picture_set = str(options["picture_set"])
        pictures = dealt_pictures(self._picture_set, int(options["pictures"]), rng)
        self._yard = tuple(shuffled(pictures, rng))
        self._ring = tuple(shuffled(pictures * 2, rng))
        seats = range(self.players)
        self._chickens = [seat * len(self._ring) // self.players for seat in seats]
        self._tails: list[tuple[int, ...]] = [(seat,) for seat in seats]
        self._history: list[Flip] = []
        self._feathers_to_win = int(options["feathers_to_win"])
        self._turn = int(options["starter"])

    @classmethod
    def sampled(cls, view: ChaChaView, seed: int) -> "ChaCha":
        """Build a game at the view's position, shuffling the tiles that nobody has turned."""
        options: GameOptions = {
            "players": len(view.chickens),
            "pictures": view.tiles,
            "starter": view.history[0].seat if view.history else view.to_move or 0,
            "feathers_to_win": view.feathers_to_win,
            "picture_set": view.picture_set,
        }
        game = cls(options, seed)
        seen = dict(enumerate(view.shown_yard)) | {flip.tile: flip.picture for flip in view.history}
        in_play = [picture for picture in PICTURE_SETS[view.picture_set] if picture in view.ring]
        unseen = (each for each in shuffled(in_play, Random(seed)) if each not in seen.values())
        game._yard = tuple(seen.get(tile) or next(unseen) for tile in range(view.tiles))
        game.is_sample, game._ring, game._history = True, view.ring, list(view.history)
        game._chickens, game._tails = list(view.chickens), list(view.tails)
        game._turn = view.history[-1].seat if view.to_move is None else view.to_move
        game._end_if_won(game._turn)
        return game

    def _look_ahead(self) -> tuple[int, tuple[int, ...]]:
        """Find the first free egg clockwise, and the seats that stand in the way."""
        in_the_way = []
        egg = (self._chickens[self._turn] + 1) % len(self._ring)
        while egg in self._chickens:
            in_the_way.append(self._chickens.index(egg))
            egg = (egg + 1) % len(self._ring)
        return egg, tuple(in_the_way)

    def _legal_moves(self) -> list[str]:
        return [f"flip {tile}" for tile in range(len(self._yard))]

    def _play(self, move: str) -> None:
        tile = int(move.removeprefix("flip "))
        if tile >= len(self._yard):
            raise IllegalMove(words("move.no-tile", last=len(self._yard) - 1))
        seat, picture = self._turn, self._yard[tile]
        target, jumped = self._look_ahead()
        wanted = self._ring[target]
        if picture != wanted:
            self._history.append(Flip(seat, tile, picture, wanted))
            self._end_turn()
            return

        self._chickens[seat] = target
        taken = tuple(feather for other in jumped for feather in self._tails[other])
        for other in jumped:
            self._tails[other] = ()
        self._tails[seat] += taken
        self._history.append(Flip(seat, tile, picture, wanted, jumped, len(taken)))
        self._end_if_won(seat)

    def _end_if_won(self, seat: int) -> None:
        held = len(self._tails[seat])
        if held >= self._feathers_to_win:
            reason = words("result") if held == self.players else words("result.enough", held=held)
            self.result = Result((seat,), str(reason))

    def _read(self, text: str) -> str:
        match = _FLIP.fullmatch(text)
        if not match:
            raise MalformedMove(words("move.malformed", given=quote(text)))
        return f"flip {int(match[1])}"

    def _view(self, seat: int | None) -> ChaChaView:
        return ChaChaView(
            seat=seat,
            to_move=self.to_move,
            legal_moves=self._moves_of(seat),
            history=tuple(self._history),
            ring=self._ring,
            chickens=tuple(self._chickens),
            tails=tuple(self._tails),
            target=None if self.result else self._look_ahead()[0],
            feathers_to_win=self._feathers_to_win,
            picture_set=self._picture_set,
        )

    def face_up_view(self) -> ChaChaView:
        return self.view(None)._replace(shown_yard=self._yard)
