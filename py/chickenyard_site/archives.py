"""Zip files and wheels whose bytes depend on their contents alone."""

import base64
import hashlib
import io
import zipfile
from collections.abc import Mapping

Files = dict[str, bytes]


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Not compressed: gzip over the whole is smaller, and Python then reads it faster."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return buffer.getvalue()


def unzipped(data: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def wheel(name: str, version: str, tag: str, files: Mapping[str, bytes]) -> tuple[str, bytes]:
    """A wheel's file name, and its bytes."""
    info = f"{name}-{version}.dist-info"
    contents = {
        **files,
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n".encode(),
        f"{info}/WHEEL": f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n".encode(),
    }
    record = [f"{path},sha256={_checksum(data)},{len(data)}\n" for path, data in contents.items()]
    contents[f"{info}/RECORD"] = "".join([*sorted(record), f"{info}/RECORD,,\n"]).encode()
    return f"{name}-{version}-{tag}.whl", zipped(contents)


def _checksum(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
