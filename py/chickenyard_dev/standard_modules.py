"""Write the list of standard modules that the site ships. Run it after importing a new one."""

import argparse
import ast
from pathlib import Path
from tempfile import TemporaryDirectory

from chickenyard_site import runtime, standard_library, translations
from chickenyard_site.bundles import module_name
from chickenyard_site.python_files import browser_sources, wheel_of
from chickenyard_site.tools import step

REHEARSAL = Path(__file__).with_name("rehearsal.py")
HEADING = "# The site ships only these modules. `python3 build.py modules` writes this file."


def every_import() -> str:
    """Give a script that imports all of our modules, and all that they import, even late."""
    sources = browser_sources()
    lines = {f"import {module_name(path)}" for path in sources}
    for source in sources.values():
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import) or (
                isinstance(node, ast.ImportFrom) and not node.level
            ):
                lines.add(ast.unparse(node))
    return "".join(f"exec({line!r}, {{}})\n" for line in sorted(lines))


def needed() -> set[str]:
    """Name the modules that Pyodide loads to start, to import all of ours, and to play."""
    wheel = wheel_of(translations.added_to(browser_sources()), {})
    script = every_import() + REHEARSAL.read_text("utf-8")
    with TemporaryDirectory() as folder:
        return standard_library.needed_by(runtime.node_modules(), script, Path(folder), wheel)


def main() -> None:
    argparse.ArgumentParser(prog="build.py modules", description=__doc__).parse_args()
    before = standard_library.listed()
    with step("Playing in Pyodide, to see which modules it loads"):
        after = needed()
    standard_library.LIST.write_text("\n".join([HEADING, *sorted(after), ""]), newline="\n")
    print("Added:", ", ".join(sorted(after - before)) or "none")
    print("Removed:", ", ".join(sorted(before - after)) or "none")


if __name__ == "__main__":
    main()
