"""Bots against bots. Each deal is played from every seat."""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from time import process_time
from typing import Any, NamedTuple, TypeVar

from ..core.errors import BotFailure, IllegalMove, InvalidSetup
from ..core.game import Bot, Game
from ..core.shuffle import SEED_LIMIT, derived_seed, settle_seed
from ..core.words import quote
from ..games import game_named, set_up
from ..storage.saves import dumps
from .players import bot
from .standing import MOST_MOVES, Outcome, Standing
from .words import words

T = TypeVar("T")
Mapper = Callable[[Callable[[int], Outcome], Iterable[int]], Iterable[Outcome]]


class Entrant(NamedTuple):
    """A bot that is made anew, from a seed, for each match."""

    name: str
    make: Callable[[int], Bot[Any]]


def arena(
    name: str,
    bots: Sequence[Bot[Any] | Entrant | str],
    matches: int = 100,
    seed: int | None = None,
    mapper: Mapper = map,
    **options: object,
) -> Standing:
    """Play bots against each other, and return how they stand.

    `matches` is rounded up, so that each deal is played from every seat. Pass a process pool's
    `map` as `mapper` to play in parallel.
    """
    if not isinstance(bots, list | tuple):
        raise InvalidSetup(words("arena.bots"))
    check_matches(matches)
    options = {"players": len(bots), **options}
    first_seed = settle_seed(seed)
    if set_up(name, first_seed, options).players != len(bots):
        raise InvalidSetup(words("arena.bots"))
    entrants = [entrant_for(name, each) for each in bots]
    numbers = range(-(-matches // len(bots)) * len(bots))
    outcomes = mapper(partial(play_match, name, entrants, options, first_seed), numbers)
    return Standing([each.name for each in entrants], list(with_progress(outcomes, len(numbers))))


def check_matches(matches: object) -> None:
    if type(matches) is not int or matches < 1:
        raise InvalidSetup(words("arena.matches", given=quote(matches)))


def play_match(
    name: str,
    entrants: Sequence[Entrant],
    options: Mapping[str, object],
    first_seed: int,
    number: int,
) -> Outcome:
    count = len(entrants)
    deal, shift = divmod(number, count)
    game = set_up(name, (first_seed + deal) % SEED_LIMIT, options)
    seats = [(index + shift) % count for index in range(count)]
    bots: dict[int, Bot[Any]] = {}
    times: list[list[float]] = [[] for _ in seats]
    while (seat := game.to_move) is not None and len(game.moves) < MOST_MOVES:
        view, index = game.view(seat), seats.index(seat)
        entrant = entrants[index]
        try:
            if seat not in bots:
                bots[seat] = entrant.make(derived_seed(game.seed, shift, seat))
            start = process_time()
            move = bots[seat].choose(view)
        except Exception as error:
            cause = f"{type(error).__name__}: {error}"
            said = words("arena.raised", bot=entrant.name, seat=seat, error=cause, save=dumps(game))
            raise BotFailure(said, entrant.name, dumps(game)) from error
        if len(view.legal_moves) > 1:
            times[index].append(process_time() - start)
        _play(game, move, entrant.name)

    winners = game.result.winners if game.result else range(count)
    library = game_named(name).library
    scores = library.scores(game.view(None)) if library else [0] * count
    return Outcome(
        shares=tuple((seat in winners) / len(winners) for seat in seats),
        margins=tuple((count * scores[seat] - sum(scores)) / (count - 1) for seat in seats),
        seconds=tuple(map(sum, times)),
        choices=tuple(map(len, times)),
        longest=tuple(max(each, default=0) for each in times),
        moves=len(game.moves),
        is_finished=bool(game.result),
    )


def _play(game: Game[Any], move: str, name: str) -> None:
    try:
        game.play(move)
    except IllegalMove as error:
        seat, save = game.to_move, dumps(game)
        said = words(
            "arena.illegal", bot=name, seat=seat, move=quote(move), reason=error.message, save=save
        )
        raise BotFailure(said, name, save) from None


def entrant_for(game: str, given: object) -> Entrant:
    if isinstance(given, Entrant):
        return given
    if isinstance(given, str):
        bot(game, given)  # Making the bot now refuses a wrong level before any match is played.
        return Entrant(given, partial(bot, game, given))
    if isinstance(given, type) or not callable(getattr(given, "choose", None)):
        raise InvalidSetup(words("arena.bot", given=quote(given)))
    return Entrant(type(given).__name__, partial(_itself, given))


def _itself(given: Any, _seed: int) -> Any:
    return given


def with_progress(outcomes: Iterable[T], matches: int) -> Iterator[T]:
    """Pass the outcomes on, and show the progress if there is a terminal."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield from outcomes
        return
    line = ""
    try:
        for done, outcome in enumerate(outcomes, 1):
            line = str(words("arena.progress", done=done, matches=matches))
            print(f"\r{line}", end="", file=sys.stderr, flush=True)
            yield outcome
    finally:
        print(f"\r{' ' * len(line)}\r", end="", file=sys.stderr, flush=True)
