"""Running a script in Pyodide, under Node."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from .tools import BUILDER, run

SCRIPTS = BUILDER / "pyodide_side"


class Wheel(NamedTuple):
    name: str
    content: bytes


def run_in_pyodide(
    modules: Path,
    stdlib: bytes,
    script: Path,
    folder: Path,
    wheel: Wheel | None = None,
    seconds: int | None = None,
) -> None:
    """Run a script's `main(folder)`, after installing the wheel just as the page does."""
    with TemporaryDirectory() as scratch:
        library = Path(scratch, "stdlib.zip")
        library.write_bytes(stdlib)
        paths = [modules / "pyodide", library, script, folder]
        if wheel:
            Path(scratch, wheel.name).write_bytes(wheel.content)
            paths.append(Path(scratch, wheel.name))
        run(f"run {script.name} in Pyodide", "node", SCRIPTS / "run.mjs", *paths, seconds=seconds)
