"""Compressing the runtime ourselves, since hosts differ in what they compress."""

import gzip
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypedDict

from .archives import Files
from .cache import cached
from .tools import digest, run, say

_GZIPPED = {"decoder", "forms", "worker"}  # Brotli's decoder, and what should not wait for it

_BROTLI = """
const { readFileSync, writeFileSync } = require("node:fs");
const { brotliCompressSync, constants } = require("node:zlib");
const params = { [constants.BROTLI_PARAM_LGWIN]: 24 };
writeFileSync("packed", brotliCompressSync(readFileSync("packed"), { params }));
"""
_SLOW_SIZE = 5_000_000


class Download(TypedDict):
    path: str
    size: int
    is_brotli: bool  # around its gzip


def packed(parts: Files) -> tuple[Files, dict[str, Download]]:
    """Each file is named by its contents, so an unchanged one is never fetched again.

    It ends in .bin because some hosts unpack a .br or a .gz on the way.
    """
    with ThreadPoolExecutor() as pool:
        contents = list(pool.map(_compressed, parts, parts.values()))
    files = {}
    downloads = {}
    for name, content in zip(parts, contents, strict=True):
        path = f"runtime/{name}-{digest(content)[:12]}.bin"
        files[path] = content
        downloads[name] = Download(path=path, size=len(content), is_brotli=name not in _GZIPPED)
    return files, downloads


def _compressed(name: str, content: bytes) -> bytes:
    """Inside Brotli is a gzip that only stores, for its checksum. A device keeps that one."""
    if name in _GZIPPED:
        return gzip.compress(content, mtime=0)

    def compress(folder: Path) -> None:
        if len(content) > _SLOW_SIZE:
            say("Compressing Pyodide (once, about 30 seconds)…")
        (folder / "packed").write_bytes(gzip.compress(content, 0, mtime=0))
        run(f"compress the {name}", "node", "--input-type=commonjs", "--eval", _BROTLI, cwd=folder)

    key = digest(_BROTLI.encode(), content)[:16]
    return (cached(f"brotli-{key}", compress) / "packed").read_bytes()
