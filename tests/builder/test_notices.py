"""The notices name what the site ships, and nothing else."""

import html
import json
import marshal

import pytest

from chickenyard_site import archives, runtime
from chickenyard_site.tools import ROOT

from .unpacking import runtime_file

# A sign of it in the runtime's files, and what the notices must then hold.
COMPONENTS = {
    b"mimalloc": "Microsoft Corporation, Daan Leijen",
    b"compressPackage": "Pierre Curto",  # MiniLZ4, whose own name is minified away
    b"hiwire": "hiwire, in Pyodide, under the Mozilla",
    b"asyncio/events.py": "MagicStack Inc.",
    b"ZSTD_": "Neither the name Facebook, nor Meta",
    b"_zstd": "Ma Lin and contributors",
    b"BZ2_": "Julian R Seward",
    b"expat": "Thai Open Source Software Center",
    b"libmpdec": "Stefan Krah",
    b"Hacl": "HACL* Contributors",
    b"brotli-decompressor": "Dropbox, Inc.",
    b"/rustc/": "The Rust Project Developers",
    b"dlmalloc-": "dlmalloc, the Rust port",
    b"StackFrame": "Eric Wendelin",
}


@pytest.fixture(scope="module")
def notices(site):
    return html.unescape(site["notices.html"].decode())


def test_what_is_built_into_the_runtime_has_its_notice(site, notices):
    shipped = b"".join(runtime_file(site, path) for path in site if path.startswith("runtime/"))
    for sign, notice in COMPONENTS.items():
        assert sign in shipped
        assert notice in notices
    assert "cereal" not in notices


def test_micropips_own_libraries_are_named_only_if_they_are_shipped(site, notices):
    def vendored(paths):
        return {path.split("/")[2] for path in paths if path.startswith("micropip/_vendored/")}

    stdlib = runtime_file(site, "runtime/stdlib")
    shipped = marshal.loads(archives.unzipped(stdlib)["library.bundle"])
    offered = vendored(archives.unzipped(runtime.micropip_wheel().read_bytes()))
    named = {name for name in offered if name in notices}
    assert named == vendored(name.replace(".", "/") for name in shipped)


def test_each_bundled_package_has_its_own_licence_text(notices):
    packages = json.loads((ROOT / "package.json").read_bytes())["dependencies"]
    assert f"Pyodide {packages.pop('pyodide')}," in notices
    assert f"micropip {runtime.MICROPIP_VERSION}," in notices
    del packages["esbuild"]  # it only builds
    for name in packages:
        licence = max((runtime.node_modules() / name).glob("LICENSE*")).read_text("utf-8")
        assert " ".join(licence.split()) in " ".join(notices.split()), name
