"""Every file of the site, by its path."""

import zlib
from collections.abc import Sequence
from pathlib import Path

from . import page, runtime
from .added_bots import AddedBot, on_the_menu
from .archives import Files
from .cache import cached
from .python_files import PythonFiles, python_files
from .tools import SITE, digest, say

SINGLE_FILE = "chicken-yard.html"
TYPEFACE = "@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2"
_MEMORY_LEVEL = 6
_ONLINE_ONLY = {SINGLE_FILE, "icons/preview.png", ".nojekyll"}


def assemble(base_url: str = "", bots: Sequence[AddedBot] = ()) -> Files:
    modules = runtime.node_modules()
    python = python_files(modules, bots)
    with on_the_menu(bots):
        return _files(modules, python, base_url)


def _files(modules: Path, python: PythonFiles, base_url: str) -> Files:
    say("Bundling the page…")
    worker = page.bundle(
        modules, "runtime/worker.js", "--format=esm", "--external:node:*", "--external:ws"
    )
    parts = {
        "worker": worker.encode(),
        "wasm": (modules / "pyodide" / "pyodide.asm.wasm").read_bytes(),
        "stdlib": python.stdlib.read_bytes(),
        "wheel": python.wheel.read_bytes(),
        "typeface": (modules / TYPEFACE).read_bytes(),
    }
    runtime_files, downloads = _packed(parts)
    build: page.Build = {
        "base_url": base_url,
        "downloads": downloads,
        "wheel_name": python.wheel.name,
        "packed": "",
    }
    code = page.code(modules)
    files = {
        "index.html": page.page(code, build),
        SINGLE_FILE: page.page(code, build, inlined=runtime_files),
        "embed.js": page.embed_script(modules),
        "notices.html": page.notices_page(),
        "manifest.json": page.manifest(),
        ".nojekyll": b"",
        **{f"icons/{icon.name}": icon.read_bytes() for icon in (SITE / "icons").glob("*.png")},
        **runtime_files,
    }
    offline = {path: files[path] for path in sorted(files) if path not in _ONLINE_ONLY}
    files["sw.js"] = page.service_worker(modules, offline)
    return files


def _packed(parts: Files) -> tuple[Files, dict[str, page.Download]]:
    """Gzip the runtime ourselves, since hosts differ in what they compress.

    Each file is named by its contents, so an unchanged one is never fetched again. It ends in
    .bin because some hosts unpack a .gz on the way.
    """
    files = {}
    downloads: dict[str, page.Download] = {}
    for name, content in parts.items():
        packed = _gzipped(content)
        path = f"runtime/{name}-{digest(packed)[:12]}.bin"
        files[path] = packed
        downloads[name] = {"path": path, "size": len(packed), "sha256": digest(packed)}
    return files, downloads


def _gzipped(content: bytes) -> bytes:
    def compress(folder: Path) -> None:
        # Less memory means shorter blocks, which suit WebAssembly better.
        packer = zlib.compressobj(9, wbits=16 + zlib.MAX_WBITS, memLevel=_MEMORY_LEVEL)
        (folder / "packed").write_bytes(packer.compress(content) + packer.flush())

    return (cached(f"gzip{_MEMORY_LEVEL}-{digest(content)[:16]}", compress) / "packed").read_bytes()
