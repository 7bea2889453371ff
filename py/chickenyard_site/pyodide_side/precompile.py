"""Runs in Pyodide: replace the sources in modules.zip with their bytecode."""

import marshal
import zipfile
from importlib.util import MAGIC_NUMBER

# With no source beside it, the rest of a bytecode file's header is never checked.
HEADER = MAGIC_NUMBER + bytes(12)


def main(folder: str) -> None:
    with zipfile.ZipFile(f"{folder}/modules.zip") as archive:
        sources = {name: archive.read(name) for name in archive.namelist() if name.endswith(".py")}
    with zipfile.ZipFile(f"{folder}/modules.zip", "w") as archive:
        for name, source in sources.items():
            code = compile(source, name, "exec", dont_inherit=True, optimize=2)
            archive.writestr(f"{name}c", HEADER + marshal.dumps(code))
