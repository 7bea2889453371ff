"""Every file of the site, by its path."""

from collections.abc import Sequence
from pathlib import Path

from . import page, runtime, translations
from .added_bots import AddedBot, on_the_menu
from .archives import Files
from .packing import packed
from .python_files import PythonFiles, python_files
from .tools import SITE, say

SINGLE_FILE = "chicken-yard.html"
TYPEFACE = "@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2"
BROTLI_DECODER = "brotli-dec-wasm/pkg/brotli_dec_wasm_bg.wasm"
_ONLINE_ONLY = {SINGLE_FILE, "icons/preview.png", ".nojekyll"}


def assemble(base_url: str = "", bots: Sequence[AddedBot] = ()) -> Files:
    modules = runtime.node_modules()
    translations.load()
    python = python_files(modules, bots)
    with on_the_menu(bots):
        return _files(modules, python, base_url)


def _files(modules: Path, python: PythonFiles, base_url: str) -> Files:
    say("Bundling the page…")
    worker = page.bundle(
        modules, "runtime/worker.js", "--format=esm", "--external:node:*", "--external:ws"
    )
    parts = {
        "forms": page.forms(),
        "decoder": (modules / BROTLI_DECODER).read_bytes(),
        "worker": worker.encode(),
        "wasm": (modules / "pyodide" / "pyodide.asm.wasm").read_bytes(),
        "stdlib": python.stdlib.read_bytes(),
        "wheel": python.wheel.read_bytes(),
        "typeface": (modules / TYPEFACE).read_bytes(),
    }
    runtime_files, downloads = packed(parts)
    build: page.Build = {
        "id": "",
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
        **page.manifests(),
        ".nojekyll": b"",
        **{f"icons/{icon.name}": icon.read_bytes() for icon in (SITE / "icons").glob("*.png")},
        **runtime_files,
    }
    offline = {path: files[path] for path in sorted(files) if path not in _ONLINE_ONLY}
    files["sw.js"] = page.service_worker(modules, offline)
    return files
