"""Train `hard`'s two networks by play, and write their weights. It keeps two cores busy."""

import argparse
import os
from collections.abc import Mapping
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from textwrap import wrap

from chickenyard.games.chickenfoot import ai

BATCHES = {"duel": 1500, "crowd": 2000}


def train(name: str, scale: float, folder: Path) -> None:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # NumPy reads this as it is imported
    from . import schedule

    batches = max(1, round(BATCHES[name] * scale))

    def report(done: int) -> None:
        if done % 100 == 0:
            print(f"{name}: {done} of {batches} batches", flush=True)

    weights = schedule.train(name == "duel", batches, report).encoded()
    file = folder / f"{name}_weights.py"
    file.write_text(as_source(weights))
    print(f"Wrote {file}", flush=True)


def as_source(weights: Mapping[str, tuple[int, str]]) -> str:
    lines = ['"""Made by `python3 build.py train`. `network.py` reads them."""', "", "WEIGHTS = {"]
    for name, (units, encoded) in weights.items():
        lines += [f'    "{name}": (', f"        {units},", '        """']
        lines += [*wrap(encoded, 100), '""",', "    ),"]
    return "\n".join([*lines, "}", ""])


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py train", description=__doc__)
    parser.add_argument("--scale", type=float, default=1, help="times the usual batches")
    parser.add_argument(
        "--out", type=Path, default=Path(ai.__file__).parent, help="default: the bots' folder"
    )
    options = parser.parse_args()
    if not options.out.is_dir():
        parser.error(f"{options.out} is not a folder")
    with ProcessPoolExecutor() as pool:
        for job in [pool.submit(train, name, options.scale, options.out) for name in BATCHES]:
            job.result()


if __name__ == "__main__":
    main()
