"""A static host on loopback. Like GitHub Pages, it compresses and allows cross-origin reads."""

import gzip
import sys
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from urllib.parse import unquote, urlsplit

from .archives import Files
from .tools import digest

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".wasm": "application/wasm",
    ".png": "image/png",
    ".zip": "application/zip",
}
_ALREADY_SMALL = (".png", ".zip", ".bin")


@lru_cache(maxsize=64)
def _prepared(content: bytes, compress: bool) -> tuple[bytes, str]:
    """The body, and its entity tag."""
    return gzip.compress(content, 6) if compress else content, f'W/"{digest(content)[:16]}"'


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: "Host"

    def do_GET(self) -> None:
        path = unquote(urlsplit(self.path).path)
        name = (path + "index.html" if path.endswith("/") else path).removeprefix("/")
        content = self.server.files.get(name)
        if content is None:
            self.respond(HTTPStatus.NOT_FOUND, {"Content-Type": "text/plain"}, b"Not found")
            return
        suffix = PurePosixPath(name).suffix
        compress = suffix not in _ALREADY_SMALL and "gzip" in self.headers.get(
            "Accept-Encoding", ""
        )
        body, tag = _prepared(content, compress)
        headers = {"Content-Type": _TYPES.get(suffix, "application/octet-stream"), "ETag": tag}
        if self.headers.get("If-None-Match") == tag:
            self.respond(HTTPStatus.NOT_MODIFIED, headers, b"")
        else:
            encoding = {"Content-Encoding": "gzip"} if compress else {}
            self.respond(HTTPStatus.OK, headers | encoding, body)

    do_HEAD = do_GET

    def respond(self, status: HTTPStatus, headers: dict[str, str], body: bytes) -> None:
        self.send_response(status)
        for name, value in {**self.server.headers, **headers}.items():
            self.send_header(name, value)
        if status != HTTPStatus.NOT_MODIFIED:
            self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.command != "HEAD":
            self.send_body(body)

    def send_body(self, body: bytes) -> None:
        self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """Stay quiet: the address is all that a player needs to see."""


class Host(ThreadingHTTPServer):
    allow_reuse_address = sys.platform != "win32"  # there, it would share a busy port
    request_queue_size = 64

    def __init__(self, files: Files, port: int, handler: type[Handler] = Handler) -> None:
        self.files = files
        self.headers = {"Access-Control-Allow-Origin": "*", "Cache-Control": "no-cache"}
        super().__init__(("127.0.0.1", port), handler)

    @property
    def address(self) -> str:
        return f"http://127.0.0.1:{self.server_port}/"

    def handle_error(self, request: object, client_address: object) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a closed tab is no fault
            raise
