"""Checking a tournament's arguments, and playing every pair."""

import multiprocessing
import os
import sys
from collections.abc import Mapping
from contextlib import closing
from functools import partial
from itertools import combinations
from math import inf
from typing import Any

from ...core.errors import InvalidSetup
from ...core.game import Bot
from ...core.shuffle import settle_seed
from ...core.words import quote
from ..matches import Entrant, check_matches, entrant_for, with_progress
from .pairings import Pairing, Terms
from .ranking import Ranking
from .tally import Tally
from .words import words
from .workers import play_all

# A forked worker needs nothing pickled, so a bot from a notebook can play. Only Linux forks safely.
USUAL_START = "fork" if sys.platform == "linux" else multiprocessing.get_all_start_methods()[0]


def terms_of(name: str, matches: int, seed: int | None, options: Mapping[str, object]) -> Terms:
    check_matches(matches)
    terms = Terms(name, {"players": 2, **options}, settle_seed(seed), matches + matches % 2)
    if terms.deal(0).players != 2:
        raise InvalidSetup(words("pairs"))
    return terms


def play_tournament(
    terms: Terms,
    bots: Mapping[str, object],
    seconds: float | None,
    cores: int | None,
    start_method: str = USUAL_START,
) -> Ranking:
    has_names = isinstance(bots, Mapping) and all(isinstance(name, str) for name in bots)
    if not has_names or len(bots) < 2:
        raise InvalidSetup(words("bots"))
    if not (cores is None or (type(cores) is int and cores > 0)):
        raise InvalidSetup(words("cores", given=quote(cores)))
    if not (seconds is None or (type(seconds) in (int, float) and seconds > 0)):
        raise InvalidSetup(words("seconds", given=quote(seconds)))
    entrants = [_entrant(terms.game, name, bot) for name, bot in bots.items()]
    play = partial(
        play_all, seconds=seconds or inf, cores=cores or _cores(), start_method=start_method
    )

    # A bot that cannot even be made is found once, and not in each of its matches.
    trials = (Pairing((entrant,), terms._replace(matches=1)) for entrant in entrants)
    broken = {trial.sides[0].name: made.cause for trial, made in play(trials) if made.cause}
    tally, pairings = Tally(terms), []
    for sides in combinations(entrants, 2):
        pair = (sides[0].name, sides[1].name)
        if broken.keys().isdisjoint(pair):
            pairings.append(Pairing(sides, terms))
        else:
            tally.count_walkover(pair, broken)
    with closing(play(pairings)) as results:
        for pairing, played in with_progress(results, len(pairings) * terms.matches):
            tally.count((pairing.sides[0].name, pairing.sides[1].name), played)
    return Ranking(list(bots), tally)


def _entrant(game: str, name: str, given: object) -> Entrant:
    if isinstance(given, type) and hasattr(given, "choose"):
        return Entrant(name, partial(_instance_of, given))
    return entrant_for(game, given)._replace(name=name)


def _instance_of(kind: type[Bot[Any]], _seed: int) -> Bot[Any]:
    return kind()


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
