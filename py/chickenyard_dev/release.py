"""Write the three files of a release: the single file, a zip of the site, and the wheel."""

import argparse
import sys
import zipfile
from collections.abc import Sequence
from pathlib import Path

from chickenyard_site import relays
from chickenyard_site.archives import Files
from chickenyard_site.assemble import SINGLE_FILE, assemble
from chickenyard_site.tools import ROOT, run, step

SITE_ZIP = "chicken-yard-site.zip"


def write_release(site: Files, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / SINGLE_FILE).write_bytes(site[SINGLE_FILE])
    with zipfile.ZipFile(folder / SITE_ZIP, "w") as archive:
        for name, content in sorted(site.items()):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16  # A web server must be allowed to read it.
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    with step("Making the wheel"):
        flags = ("--no-deps", f"--wheel-dir={folder}")
        run("make the wheel", sys.executable, "-m", "pip", "wheel", *flags, ROOT)


def main(arguments: Sequence[str]) -> int:
    """This needs none of the tools for testing, so it runs outside their environment."""
    parser = argparse.ArgumentParser(prog="build.py release", description=__doc__)
    parser.add_argument(
        "--out", type=Path, default=Path("release"), metavar="DIR", help="(default: release)"
    )
    folder = parser.parse_args(arguments).out
    write_release(assemble(relays=relays.DEFAULT_RELAYS), folder)
    print(f"Wrote the release to {folder}")
    return 0
