"""Teach `hard`'s two networks by play, and write their weights. It keeps two cores busy."""

import argparse
import os
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from textwrap import wrap

from chickenyard.games.chickenfoot import ai as bots

LESSONS = {"duel": 1500, "crowd": 2000}


def train(name, scale, folder):
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # NumPy reads this as it is imported
    from . import course

    lessons = max(1, round(LESSONS[name] * scale))

    def report(done, _learner):
        if done % 100 == 0:
            print(f"{name}: {done} of {lessons} lessons", flush=True)

    weights = course.train(name == "duel", lessons, report).encoded()
    file = folder / f"{name}_weights.py"
    file.write_text(as_source(weights))
    print(f"Wrote {file}", flush=True)


def as_source(weights):
    lines = ['"""Made by `python3 build.py train`. `network.py` reads them."""', "", "WEIGHTS = {"]
    for name, (units, encoded) in weights.items():
        lines += [f'    "{name}": (', f"        {units},", '        """']
        lines += [*wrap(encoded, 100), '""",', "    ),"]
    return "\n".join([*lines, "}", ""])


def main():
    parser = argparse.ArgumentParser(prog="build.py train", description=__doc__)
    parser.add_argument("--scale", type=float, default=1, help="times the usual lessons")
    parser.add_argument(
        "--out", type=Path, default=Path(bots.__file__).parent, help="default: the bots' folder"
    )
    options = parser.parse_args()
    if not options.out.is_dir():
        parser.error(f"{options.out} is not a folder")
    with ProcessPoolExecutor() as pool:
        for job in [pool.submit(train, name, options.scale, options.out) for name in LESSONS]:
            job.result()


if __name__ == "__main__":
    main()
