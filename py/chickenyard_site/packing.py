"""Compressing the runtime ourselves, since hosts differ in what they compress."""

import gzip
from pathlib import Path
from typing import NamedTuple, TypedDict

from .cache import cached
from .tools import digest, run, step

RELAY_CODE, LATE_ART = "relay", "art"
_ON_DEMAND = {RELAY_CODE, LATE_ART}
# These are Brotli's own decoder, and what should not wait for it.
_GZIPPED = {"decoder", "worker", *_ON_DEMAND}

_BROTLI = """
const { readFileSync, writeFileSync } = require("node:fs");
const { brotliCompressSync, constants } = require("node:zlib");
const params = { [constants.BROTLI_PARAM_LGWIN]: 24 };
writeFileSync("packed", brotliCompressSync(readFileSync("packed"), { params }));
"""


class Download(TypedDict):
    path: str
    size: int
    is_brotli: bool  # If so, the Brotli is around a gzip.
    is_on_demand: bool  # If so, Python starts without it, and the progress bar leaves it out.


class PackedFile(NamedTuple):
    download: Download
    content: bytes


def pack(name: str, content: bytes, is_draft: bool) -> PackedFile:
    """Compress a file, and name it by its contents, so that it is never fetched again unchanged.

    The name ends in .bin because some hosts unpack a .br or a .gz on the way.
    """
    is_brotli = not is_draft and name not in _GZIPPED
    if is_brotli:
        packed = _brotli(name, content)
    else:
        packed = gzip.compress(content, 1 if is_draft else 9, mtime=0)
    path = f"runtime/{name}-{digest(packed)[:12]}.bin"
    download = Download(
        path=path, size=len(packed), is_brotli=is_brotli, is_on_demand=name in _ON_DEMAND
    )
    return PackedFile(download, packed)


def _brotli(name: str, content: bytes) -> bytes:
    """Inside Brotli is a gzip that only stores, for its checksum. A device keeps that one."""

    def compress(folder: Path) -> None:
        (folder / "packed").write_bytes(gzip.compress(content, 0, mtime=0))
        command = ("node", "--input-type=commonjs", "--eval", _BROTLI)
        with step(f"Compressing the {name} ({len(content) / 1e6:.1f} MB)"):
            run(f"compress the {name}", *command, cwd=folder)

    key = digest(_BROTLI.encode(), content)[:16]
    return (cached(f"brotli-{key}", compress) / "packed").read_bytes()
