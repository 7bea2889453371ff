"""Every file of the site, by its path."""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor

from . import page, runtime, translations
from .added_bots import AddedBot, on_the_menu
from .archives import Files
from .packing import LATE_ART, RELAY_CODE, PackedFile, pack
from .python_files import python_files
from .relays import origins
from .tools import SITE, require_node

SINGLE_FILE = "chicken-yard.html"
TYPEFACE = "@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2"
BROTLI_DECODER = "brotli-dec-wasm/pkg/brotli_dec_wasm_bg.wasm"
_FOR_THE_WORKER = ("--format=esm", "--external:node:*", "--external:ws")
_ONLINE_ONLY = {SINGLE_FILE, "icons/preview.png", ".nojekyll"}


def assemble(
    base_url: str = "",
    bots: Sequence[AddedBot] = (),
    is_draft: bool = False,
    relays: Sequence[str] = (),
) -> Files:
    """Build the site. A draft skips Brotli, and its service worker asks the host first."""
    require_node()
    # The slow steps are other programs, so threads let them run side by side.
    with ThreadPoolExecutor() as pool:
        micropip = pool.submit(runtime.micropip_wheel)
        languages = pool.submit(translations.load)
        modules = runtime.node_modules()
        micropip.result()
        languages.result()

        parts: dict[str, Future[PackedFile]] = {}

        def add_part(name: str, content: bytes) -> None:
            parts[name] = pool.submit(pack, name, content, is_draft)

        compiling = pool.submit(python_files, modules, bots)
        add_part("wasm", (modules / "pyodide" / "pyodide.asm.wasm").read_bytes())
        add_part("decoder", (modules / BROTLI_DECODER).read_bytes())
        add_part("typeface", (modules / TYPEFACE).read_bytes())
        add_part("worker", page.bundle(modules, "runtime/worker.js", *_FOR_THE_WORKER).encode())
        add_part(LATE_ART, page.art(SITE / "art" / "later").encode())
        code = page.code(modules)
        add_part(RELAY_CODE, code.relay.encode())
        python = compiling.result()
        add_part("stdlib", python.stdlib)
        add_part("wheel", python.wheel.content)
        packed = {name: part.result() for name, part in parts.items()}

    runtime_files = {download["path"]: content for download, content in packed.values()}
    build: page.Build = {
        "id": "",
        "base_url": base_url,
        "relays": list(relays),
        "relay_origins": origins(relays),
        "downloads": {name: part.download for name, part in packed.items()},
        "wheel_name": python.wheel.name,
        "packed": "",
    }
    with on_the_menu(bots):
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
    left_out = {*_ONLINE_ONLY, packed[RELAY_CODE].download["path"]}
    offline = {path: files[path] for path in sorted(files) if path not in left_out}
    files["sw.js"] = page.service_worker(modules, offline, is_draft)
    return files
