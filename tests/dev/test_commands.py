"""The checkout's own commands."""

import subprocess
import sys

from chickenyard_site.tools import BUILDER, PACKAGE, ROOT


def test_build_py_lists_every_command_with_only_the_standard_library():
    without_site_packages = (sys.executable, "-I", "-S")
    text = subprocess.check_output([*without_site_packages, ROOT / "build.py", "--help"], text=True)
    commands = "serve,build,arena,play,tournament,"
    commands += "test,check,release,bench,pictures,types,modules,words,relay,train"
    assert f"{{{commands}}}" in text


def test_nothing_that_is_installed_imports_the_tools():
    files = [*BUILDER.rglob("*.py"), *PACKAGE.rglob("*.py")]
    assert files
    assert [file for file in files if "chickenyard_dev" in file.read_text()] == []
