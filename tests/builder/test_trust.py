"""A damaged cache, a build that is cut off, and sources in odd places."""

import itertools
import shutil
import subprocess
from pathlib import Path

import pytest

from chickenyard_site import bytecode, packing, page, runtime, translations
from chickenyard_site.assemble import assemble
from chickenyard_site.cache import cache_folder, cached
from chickenyard_site.output import LEDGER, write_site
from chickenyard_site.tools import ROOT, SITE, BuildError


def become_a_file(folder):
    shutil.rmtree(folder)
    folder.touch()


DAMAGE = {
    "cut short": lambda folder: (folder / "deep/file").write_bytes(b"who"),
    "changed": lambda folder: (folder / "deep/file").write_bytes(b"whale"),
    "lost": lambda folder: (folder / "deep/file").unlink(),
    "renamed": lambda folder: (folder / "deep/file").rename(folder / "deep/other"),
    "emptied": lambda folder: (shutil.rmtree(folder), folder.mkdir()),
    "not a folder": become_a_file,
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_cache_entry_is_made_again_only_when_damaged(damage, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("CHICKENYARD_CACHE", str(tmp_path))
    made = []

    def fill(folder):
        made.append(folder)
        (folder / "deep").mkdir()
        (folder / "deep/file").write_bytes(b"whole")

    (cached("entry", fill) / ".DS_Store").touch()
    DAMAGE[damage](cached("entry", fill))
    assert len(made) == 1
    assert (cached("entry", fill) / "deep/file").read_bytes() == b"whole"
    assert len(made) == 2
    assert "is damaged" in capsys.readouterr().err


def test_truncated_files_in_the_cache_give_the_same_site(site, tmp_path, monkeypatch):
    used = []

    def note_use(name, fill):
        used.append(name)
        return cached(name, fill)

    with monkeypatch.context() as patch:
        for module in (bytecode, packing, runtime, translations):
            patch.setattr(module, "cached", note_use)
        assemble()
    for name in set(used):
        entry = cache_folder() / "build" / name
        shutil.copytree(entry, tmp_path / "build" / name, symlinks=True)
    monkeypatch.setenv("CHICKENYARD_CACHE", str(tmp_path))
    # The smallest file of each kind is the quickest to make again.
    for kind in ("brotli*/packed", "bytecode/*/code"):
        path = min(tmp_path.glob(f"build/{kind}"), key=lambda path: path.stat().st_size)
        path.write_bytes(path.read_bytes()[:20])
    assert assemble() == site


def test_a_wrong_download_stops_the_build_and_is_not_kept(tmp_path, monkeypatch):
    def pip(purpose, *command):
        folder = next(flag for flag in command if flag.startswith("--dest="))
        Path(folder.removeprefix("--dest="), runtime.MICROPIP_WHEEL).write_bytes(b"other")

    monkeypatch.setenv("CHICKENYARD_CACHE", str(tmp_path))
    monkeypatch.setattr(runtime, "run", pip)
    with pytest.raises(BuildError, match="checksum differs"):
        runtime.micropip_wheel()
    assert list(tmp_path.glob("build/*")) == []


def version(number):
    return dict.fromkeys(("index.html", "sw.js", f"runtime/{number}"), b"build %d" % number)


def cut_off(patch, after):
    """Stop half-way through writing a file."""
    writes, write = itertools.count(), Path.write_bytes

    def write_bytes(path, content):
        if next(writes) == after:
            write(path, content[: len(content) // 2])
            raise KeyboardInterrupt
        write(path, content)

    patch.setattr(Path, "write_bytes", write_bytes)


@pytest.mark.parametrize("after", range(5))
@pytest.mark.parametrize("is_first", [True, False])
def test_builds_that_are_cut_off_do_not_block_the_next(after, is_first, tmp_path, monkeypatch):
    if not is_first:
        write_site(version(1), tmp_path)
    for number in (2, 3):
        with monkeypatch.context() as patch:
            cut_off(patch, after)
            with pytest.raises(KeyboardInterrupt):
                write_site(version(number), tmp_path)
    write_site(version(4), tmp_path)
    files = (path for path in tmp_path.rglob("*") if path.is_file() and path.name != LEDGER)
    assert {path.relative_to(tmp_path).as_posix(): path.read_bytes() for path in files} == version(
        4
    )


@pytest.fixture
def sources(tmp_path, monkeypatch):
    """A copy of the page's sources, which the builder then reads."""
    copy = tmp_path / "project"
    shutil.copytree(SITE, copy / "site")
    for name in ("index.html", "package.json"):
        shutil.copy(ROOT / name, copy)
    monkeypatch.setattr(page, "ROOT", copy)
    monkeypatch.setattr(page, "SITE", copy / "site")
    return copy


def test_packages_above_the_sources_stay_out_of_the_bundle(site, sources):
    for name in ("pyodide", "idb", "lean-qr"):
        package = sources.parent / "node_modules" / name
        package.mkdir(parents=True)
        for file in ("index.js", "nano.js", "pyodide.asm.mjs", "pyodide-lock.json"):
            (package / file).write_text("not even JavaScript")
    (sources.parent / "tsconfig.json").write_text(
        '{"compilerOptions": {"paths": {"*": ["./node_modules/idb/index.js"]}}}'
    )
    assert assemble() == site


def test_sources_with_windows_line_ends_give_the_same_site(site, sources):
    for path in sources.rglob("*.*"):
        if path.suffix != ".png":
            path.write_bytes(path.read_bytes().replace(b"\r\n", b"\n").replace(b"\n", b"\r\n"))
    assert assemble() == site


def test_git_keeps_our_line_ends_where_it_would_make_windows_ones(tmp_path):
    names = (".gitattributes", ".ci/run", "site/icons/icon-192.png")
    for name in names:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / name)
    for step in (("init", "-q"), ("add", "."), ("checkout-index", "--all", "--prefix=out/")):
        subprocess.run(["git", "-c", "core.autocrlf=true", *step], cwd=tmp_path, check=True)
    assert b"\r" not in (tmp_path / "out" / names[1]).read_bytes()
    assert (tmp_path / "out" / names[2]).read_bytes() == (ROOT / names[2]).read_bytes()
