"""The commands, as people run them."""

import os
import subprocess
import sys

import pytest

from chickenyard_dev import programs
from chickenyard_site import relays
from chickenyard_site.tools import ROOT, BuildError


def build_py(*arguments, **env):
    command = [sys.executable, ROOT / "build.py", *arguments]
    return subprocess.run(command, env={**os.environ, **env}, capture_output=True, text=True)


def test_a_missing_node_is_named(tmp_path):
    done = build_py("serve", PATH=str(tmp_path))
    assert done.returncode == 1
    assert "needs Node 20 or later" in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.skipif(os.name == "nt", reason="its stand-in for Node is a shell script")
def test_an_old_node_is_named(tmp_path):
    for name in ("node", "npm"):
        (tmp_path / name).write_text("#!/bin/sh\necho v18.1.0\n")
        (tmp_path / name).chmod(0o755)
    assert "This is Node v18.1.0" in build_py("build", PATH=str(tmp_path)).stderr


def test_a_bad_base_url_is_explained():
    assert "like https://example.org" in build_py("build", "--base-url", "example.org").stderr


def test_a_browser_that_may_not_be_installed_gets_its_command(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("CHICKENYARD_WEBKIT", raising=False)
    with pytest.raises(BuildError, match="sudo apt-get install -y webkit2gtk-driver"):
        programs.provide("webkit")


@pytest.mark.parametrize("given", ["relay.example.org", "https://a.example", "wss://a.example;x"])
def test_a_bad_relay_is_explained(given):
    assert "like wss://relay.example.org" in build_py("build", "--relay", given).stderr


def test_given_relays_replace_the_usual_ones():
    own = "wss://a.example/nostr"
    assert len(relays.chosen([])) == 5
    assert relays.chosen([own, own]) == [own]
    assert relays.chosen(["none"]) == []
    assert relays.origins([own, "ws://127.0.0.1:7"]) == "wss://a.example ws://127.0.0.1:7"
