"""`chickenyard tournament`: every bot in a folder against every other."""

import argparse
import multiprocessing
import os
from pathlib import Path

from chickenyard import Entrant, InvalidSetup
from chickenyard.library.linking import check_site
from chickenyard.library.round_robin import USUAL_MATCHES
from chickenyard.library.tournaments.planning import play_tournament, terms_of

from .bot_files import BotFile
from .terminal import add_game_arguments
from .tools import say

SECONDS = 2


def add_arguments(command: argparse.ArgumentParser) -> None:
    add_game_arguments(command)
    command.add_argument(
        "folder",
        type=Path,
        help="each FILE.py in it is a bot, unless its name begins with _. Bots are trusted code",
    )
    command.add_argument("levels", nargs="*", metavar="LEVEL", help="such as medium, to play too")
    command.add_argument(
        "--matches", type=int, default=USUAL_MATCHES, help="for each pair (default: %(default)s)"
    )
    command.add_argument(
        "--seconds",
        type=float,
        default=SECONDS,
        help="the time limit for a move (default: %(default)s)",
    )
    command.add_argument("--cores", type=int, help="how many to use (default: all)")
    command.add_argument(
        "--out",
        type=Path,
        default=Path("results"),
        metavar="DIR",
        help="the folder for the CSV files (default: results)",
    )
    command.add_argument(
        "--site", metavar="URL", help="a site's address, for links to each pair's closest match"
    )


def tournament(options: argparse.Namespace) -> int:
    # All that can be refused is tried before the long part.
    terms = terms_of(options.game, options.matches, options.seed, dict(options.set))
    if options.site is not None:
        check_site(options.site)
    bots = _bots_in(options.folder, options.levels) | {level: level for level in options.levels}
    if len(bots) < 2:
        raise InvalidSetup(f"A tournament needs two bots. Add one to {options.folder}, or a level.")
    options.out.mkdir(parents=True, exist_ok=True)

    ranking = play_tournament(terms, bots, options.seconds, options.cores, _start_method())
    print(ranking)
    print("Wrote", ", ".join(map(str, ranking.write(options.out, options.site))))
    return 0


def _bots_in(folder: Path, levels: list[str]) -> dict[str, object]:
    if not folder.is_dir():
        raise InvalidSetup(f"There is no folder {folder}.")
    bots: dict[str, object] = {}
    for path in sorted(folder.iterdir()):
        if path.name.startswith(("_", ".")):
            continue
        if path.suffix.lower() == ".py" and path.is_file():
            name = path.name if path.stem in (*levels, *bots) else path.stem
            bots[name] = Entrant(name, BotFile(path.resolve()).make)
        else:
            say(f"Left out, since it is no Python file: {path.name}")
    if not bots:
        raise InvalidSetup(f"There is no bot in {folder}. Each must be a file like ann.py.")
    return bots


def _start_method() -> str:
    """Workers come from a fresh Python, so a set of strings has one order in every run."""
    os.environ["PYTHONHASHSEED"] = "0"
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return "spawn"
    multiprocessing.set_forkserver_preload(["__main__", __name__])
    return "forkserver"
