"""`chickenyard arena` and `chickenyard play`. Neither needs Node."""

import argparse
import traceback
from concurrent.futures import ProcessPoolExecutor
from typing import Any

import chickenyard
from chickenyard.core.options import Value, unspelled
from chickenyard.core.seats import HUMAN
from chickenyard.games import GAMES

from .bot_files import BotFile, level_or_file, names_of
from .tools import say

_CLEAR_SCREEN = "\x1b[2J\x1b[3J\x1b[H"


def add_game_arguments(command: argparse.ArgumentParser) -> None:
    command.add_argument("game", choices=GAMES)
    command.add_argument("--seed", type=int, help="for the deal (default: a random one)")
    command.add_argument(
        "--set",
        type=_option,
        action="append",
        default=[],
        metavar="OPTION=VALUE",
        help="a house rule or a preset, such as rounds=3; it may be given several times",
    )


def add_arguments(arena: argparse.ArgumentParser, play: argparse.ArgumentParser) -> None:
    add_game_arguments(arena)
    add_game_arguments(play)
    bots = "a level, such as medium or random, or FILE.py:Class"
    arena.add_argument("seats", nargs="+", type=level_or_file, metavar="BOT", help=bots)
    arena.add_argument("--matches", type=int, default=100, help="(default: 100)")
    play.add_argument(
        "seats",
        nargs="*",
        type=level_or_file,
        metavar="SEAT",
        help=f"human, {bots} (default: human, and the game's usual bot)",
    )


def arena(options: argparse.Namespace) -> int:
    names = names_of([each for each in options.seats if isinstance(each, BotFile)])
    bots = [
        chickenyard.Entrant(names[each], each.make) if isinstance(each, BotFile) else each
        for each in options.seats
    ]
    pool = ProcessPoolExecutor()
    try:
        rules = dict(options.set)
        print(
            chickenyard.arena(options.game, bots, options.matches, options.seed, pool.map, **rules)
        )
    except chickenyard.BotFailure as failure:
        # From another process, the cause is the text of all tracebacks, with the bot's own first.
        own, is_chained, _ = str(failure.__cause__).partition("The above exception")
        say((own.lstrip('"\n') if is_chained else "") + str(failure))
        return 1
    finally:
        pool.shutdown(cancel_futures=True)
    return 0


def play(options: argparse.Namespace) -> int:
    definition = GAMES[options.game]
    seats = options.seats or [HUMAN, definition.default_bot]
    game = chickenyard.new(
        options.game, options.seed, **{**dict(options.set), "players": len(seats)}
    )
    people = [seat for seat, player in enumerate(seats) if player == HUMAN]
    bots = {
        seat: _bot(options.game, player, (game.seed + seat) % 2**53, people)
        for seat, player in enumerate(seats)
        if player != HUMAN
    }
    shares_a_screen = definition.hidden_hands and len(people) > 1
    try:
        while (seat := game.to_move) is not None:
            if seat not in bots:
                _persons_turn(game, seat, shares_a_screen)
            elif not _bots_turn(game, seat, bots[seat]):
                return 1
    except EOFError:
        print(f"\nThis save holds the game so far:\n{chickenyard.dumps(game)}")
        return 0
    assert game.result
    winners = " and ".join(map(str, game.result.winners))
    print(f"\n{game}\nSeat {winners} won, with {game.result.reason}.")
    return 0


def _option(text: str) -> tuple[str, Value]:
    name, equals, value = text.partition("=")
    if not equals or name in ("seed", "matches", "mapper", "bots"):
        raise argparse.ArgumentTypeError(f"give a house rule like rounds=3, not {text!r}")
    return name, unspelled(value)


def _bot(game: str, player: str | BotFile, seed: int, people: list[int]) -> chickenyard.Bot[Any]:
    if isinstance(player, BotFile):
        return player.make(seed)
    return chickenyard.bot(game, player, seed, people or None)


def _bots_turn(game: chickenyard.Game[Any], seat: int, bot: chickenyard.Bot[Any]) -> bool:
    if game.legal_moves() == ["deal"]:
        print(f"\n{game}\n")
    try:
        game.play(bot.choose(game.view(seat)))
    except Exception:
        say(f"{traceback.format_exc()}The bot in seat {seat} failed. This save holds the position:")
        say(chickenyard.dumps(game))
        return False
    _tell(game, seat)
    return True


def _persons_turn(game: chickenyard.Game[Any], seat: int, shares_a_screen: bool) -> None:
    if shares_a_screen:
        input(f"Pass the keyboard to seat {seat}, and press Enter.")
    while game.to_move == seat:
        moves = game.legal_moves()
        print(f"\n{game.view(seat)}")
        print("   ".join(f"[{number}] {move}" for number, move in enumerate(moves)))
        answer = input("Your move, or its number, or quit: ").strip()
        if answer.lower() == "quit":
            raise EOFError
        numbered = {str(number): move for number, move in enumerate(moves)}
        if answer.isdecimal() and answer not in numbered:
            print(f"The last move in the list is [{len(moves) - 1}].")
            continue
        try:
            game.play(moves[0] if len(moves) == 1 and not answer else numbered.get(answer, answer))
        except chickenyard.IllegalMove as refusal:
            print(refusal)
            continue
        if shares_a_screen and game.to_move != seat:
            print(_CLEAR_SCREEN, end="")
        _tell(game, seat)


def _tell(game: chickenyard.Game[Any], seat: int) -> None:
    picture = getattr(game.view(None).history[-1], "picture", None)
    print(f"Seat {seat}: {game.moves[-1]}" + (f", {picture}" if picture else ""))
