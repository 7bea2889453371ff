#!/usr/bin/env python3
"""Serve, build, test or benchmark Chicken Yard. Try `python3 build.py --help`."""

import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 - this is the check that says so
    sys.exit("Chicken Yard needs Python 3.11 or later. This is " + sys.version.split()[0] + ".")

sys.path.insert(0, str(Path(__file__).resolve().parent / "py"))

from chickenyard_dev.commands import COMMANDS
from chickenyard_site.cli import main

sys.exit(main(more_commands=COMMANDS))
