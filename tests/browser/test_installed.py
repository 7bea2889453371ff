"""`pip install`, and then the `chickenyard` command far from any checkout."""

import os
import re
import shutil
import socket
import subprocess
import sys

import pytest

import chickenyard
from chickenyard_dev.browser.driving import autoplay
from chickenyard_site.tools import ROOT

from .. import tutorial

SCRIPTS = "env/Scripts" if os.name == "nt" else "env/bin"
CLEAN_ENV = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def run(*command, cwd):
    return subprocess.check_output(command, cwd=cwd, env=CLEAN_ENV, text=True)


def git_url(folder):
    """A repository of the working tree, so that what is tested need not be committed."""
    leave_out = shutil.ignore_patterns(".git", ".venv", "node_modules", ".*_cache", "dist")
    copy = shutil.copytree(ROOT, folder / "repository", ignore=leave_out)
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.org")
    for step in (("init", "-q"), ("add", "."), (*author, "commit", "-qm", "Test")):
        run("git", *step, cwd=copy)
    return f"git+{copy.as_uri()}"


def wheel(folder):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", ROOT, cwd=folder)
    return next(folder.glob("*.whl"))


@pytest.mark.parametrize("source", [wheel, git_url])
@pytest.mark.own_profile
def test_the_installed_command_builds_and_serves_a_game(source, site, new_page, tmp_path):
    run(sys.executable, "-m", "venv", "env", cwd=tmp_path)
    run(tmp_path / SCRIPTS / "pip", "install", source(tmp_path), cwd=tmp_path)
    command = tmp_path / SCRIPTS / "chickenyard"
    assert run(command, "--version", cwd=tmp_path) == f"chickenyard {chickenyard.__version__}\n"
    assert "{serve,build,arena,play,tournament}" in run(command, "--help", cwd=tmp_path)
    assert list(tmp_path.glob("env/**/site-packages/chickenyard/py.typed"))
    tutorial.write_bots(tmp_path)
    assert "20 matches" in run(command, *tutorial.COMMANDS[0], cwd=tmp_path)
    assert " 1 " in run(command, *tutorial.COMMANDS[4], "--set", "rounds=1", cwd=tmp_path)
    assert not list(tmp_path.glob("env/**/site-packages/numpy"))
    run(tmp_path / SCRIPTS / "pip", "install", "--no-compile", "chickenyard[rl]", cwd=tmp_path)
    run(tmp_path / SCRIPTS / "python", "learner.py", "5", cwd=tmp_path)
    assert "learner" in run(command, *tutorial.COMMANDS[5], "--matches=2", cwd=tmp_path)
    run(command, "build", "--out", "out", "--relay", "none", cwd=tmp_path)
    assert (tmp_path / "out/index.html").read_bytes() == site["index.html"]

    with socket.create_server(("127.0.0.1", 0)) as busy:
        serve = [command, "serve", f"--port={busy.getsockname()[1]}"]
        options = {"cwd": tmp_path, "env": CLEAN_ENV, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen(serve, **options) as server:
            try:
                address = re.search(r"http://\S+", server.stdout.readline())[0]
                page = new_page()
                response = page.goto(f"{address}?game=chacha&pictures=6&seed=2&speed=instant")
                assert response.headers["access-control-allow-origin"] == "*"
                assert autoplay(page) == "over"
                page.context.close()
            finally:
                server.terminate()
