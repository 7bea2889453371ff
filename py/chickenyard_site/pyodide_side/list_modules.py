"""Runs in Pyodide: run the `main` of script.py, and then list the modules that are loaded."""

import json
import sys
from pathlib import Path
from typing import Any


def main(folder: str) -> None:
    script: dict[str, Any] = {"__name__": "script"}
    exec(compile(Path(folder, "script.py").read_bytes(), "script.py", "exec"), script)
    script["main"](folder)

    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    # Built-in modules, frozen ones and stand-ins have no location, and need no file.
    loaded = [spec.name for spec in specs if spec and spec.has_location]
    Path(folder, "loaded.json").write_text(json.dumps(loaded))
