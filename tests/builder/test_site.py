"""What the build makes."""

import ast
import base64
import gzip
import json
import marshal
import re
import runpy
import subprocess
import sys

import pytest

from chickenyard.presentation.text import to_json
from chickenyard.screens.startup.page import page
from chickenyard_dev import programs
from chickenyard_site import archives, runtime
from chickenyard_site.in_pyodide import SCRIPTS
from chickenyard_site.output import LEDGER, write_site
from chickenyard_site.page import art
from chickenyard_site.python_files import browser_sources
from chickenyard_site.tools import ROOT, SITE, BuildError

from ..shim import FACTS, Shim, new_storage
from ..storage.test_saves import BAD_LINKS, BAD_SAVES
from .test_python_files import in_pyodide
from .unpacking import runtime_file

STOCK_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")


def test_every_error_path_works_with_the_cut_library(tmp_path):
    texts = [text for text, _ in BAD_SAVES + BAD_LINKS if isinstance(text, str)]
    usual = {"facts": FACTS, "news": new_storage()}
    requests = [json.dumps({"command": {"op": "paste", "value": text}, **usual}) for text in texts]
    (tmp_path / "requests").write_text("\n".join(requests))
    script = tmp_path / "script.py"
    script.write_text(
        "from chickenyard.session.seam import Seam\n"
        "def main(folder):\n"
        "    with open(f'{folder}/requests') as lines, open(f'{folder}/replies', 'w') as out:\n"
        "        out.writelines(Seam().handle(line) + '\\n' for line in lines)\n"
    )
    in_pyodide(script, tmp_path)
    replies = [json.loads(line) for line in (tmp_path / "replies").read_text().splitlines()]
    refusals = [reply["update"]["refusal"] for reply in replies]
    assert len(refusals) == len(texts)
    assert refusals[:4] == [Shim().open(text=text)["refusal"] for text in texts[:4]]


def test_the_package_imports_only_the_standard_library():
    stand_ins = runpy.run_path(SCRIPTS / "sitecustomize" / "unused.py")["UNUSED"]
    for path, source in browser_sources().items():
        module = ast.parse(source)
        for node in ast.walk(module):
            if isinstance(node, ast.Import | ast.ImportFrom) and not getattr(node, "level", 0):
                name = getattr(node, "module", node.names[0].name)
                assert name.split(".")[0] in sys.stdlib_module_names, path
                assert name not in stand_ins, path


def test_the_browsers_wheel_holds_no_builder_code(site):
    files = archives.unzipped(runtime_file(site, "runtime/wheel"))
    assert [name for name in files if ".dist-info/" not in name] == ["chickenyard.bundle"]
    modules = marshal.loads(files["chickenyard.bundle"])
    assert {name.partition(".")[0] for name in modules} == {"chickenyard"}


def test_the_sizes_keep_to_their_budgets(site):
    pyodide = runtime.node_modules() / "pyodide"
    baseline = sum(len(gzip.compress((pyodide / name).read_bytes(), 6)) for name in STOCK_FILES)
    baseline += (pyodide / "python_stdlib.zip").stat().st_size
    baseline += runtime.micropip_wheel().stat().st_size
    never_fetched = ("chicken-yard.html", "icons/preview.png")
    ours = sum(len(gzip.compress(site[path], 6)) for path in site if path not in never_fetched)
    assert ours <= 0.68 * baseline
    assert len(site["chicken-yard.html"]) <= 8_000_000


def unpacked(site):
    packed = re.search(r'"packed":"([^"]*)"', site["index.html"].decode())[1]
    return json.loads(gzip.decompress(base64.b64decode(packed)))


def test_all_the_art_that_the_games_name_is_there(site):
    drawings = set(re.findall(r'id="art-([\w-]+)"', unpacked(site)["art"]))
    named = set(
        re.findall(
            r'"art": "([\w-]+)"',
            json.dumps(json.loads(to_json([page(), Shim().show("setup", card="chacha-0")]))),
        )
    )
    for address in (
        "game=chacha&seats=human" + ",easy" * 5,
        "game=chickenfoot&domino_set=15&players=8",
    ):
        shim = Shim(address + "&seed=1")
        replies = [shim.show("lessons"), *(shim.advance() for _ in range(90))]
        named |= set(re.findall(r'"art": "([\w-]+)"', json.dumps(replies)))
    assert len(named) > 35
    late = set(re.findall(r'id="art-([\w-]+)"', art(SITE / "art" / "later")))
    assert named <= drawings | late


@pytest.mark.parametrize("name", ["pages", "release", "test"])
def test_the_workflows_pass_actionlint_and_use_the_playwright_that_is_tested(name):
    workflow = ROOT / ".github" / "workflows" / f"{name}.yml"
    for pin in re.findall(r"playwright==\S+", workflow.read_text()):
        assert f'"{pin}"' in (ROOT / "pyproject.toml").read_text()
    done = subprocess.run([*programs.provide("actionlint"), workflow], capture_output=True)
    assert (done.returncode, done.stdout) == (0, b"")


def test_a_rebuild_removes_only_its_own_unchanged_files(tmp_path):
    (tmp_path / "CNAME").write_text("theirs")
    write_site({"index.html": b"1", "runtime/old": b"1", "edited": b"1"}, tmp_path)
    (tmp_path / "edited").write_text("theirs now")
    write_site({"index.html": b"2"}, tmp_path)
    left = {path.name for path in tmp_path.rglob("*") if path.is_file()}
    assert left == {"CNAME", "edited", "index.html", LEDGER}


def test_a_build_refuses_to_overwrite_somebody_elses_page(tmp_path):
    (tmp_path / "index.html").write_text("theirs")
    with pytest.raises(BuildError, match="in the way"):
        write_site({"embed.js": b"ours", "index.html": b"ours"}, tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["theirs"]
