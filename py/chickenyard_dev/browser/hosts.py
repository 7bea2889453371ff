"""Static hosts on loopback, for tests and benchmarks."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from urllib.parse import urlsplit

from chickenyard_site.archives import Files
from chickenyard_site.server import Handler, Host

FOLDER = "family/games/"
AS_PAGES = {"Access-Control-Allow-Origin": "*", "Cache-Control": "max-age=600"}


class Watched(Handler):
    """Logs what it sends, and can misbehave or be a slow line."""

    server: "PagesHost"

    def do_GET(self) -> None:
        host = self.server
        time.sleep(host.round_trip)
        for part, fault in host.faults.items():
            if part in self.path:
                fault(self)
                return
        super().do_GET()

    def send_body(self, body: bytes) -> None:
        host = self.server
        host.log.append((urlsplit(self.path).path, len(body)))
        if not host.bytes_a_second:
            self.wfile.write(body)
            return
        for start in range(0, len(body), 16384):
            chunk = body[start : start + 16384]
            with host.line:  # all connections share it
                host.line_free_at = max(host.line_free_at, time.monotonic() - 0.005)
                host.line_free_at += len(chunk) / host.bytes_a_second
                time.sleep(max(0, host.line_free_at - time.monotonic()))
            self.wfile.write(chunk)


class PagesHost(Host):
    """Holds a site under a sub-path, with the headers of GitHub Pages."""

    def __init__(self, site: Files) -> None:
        super().__init__({}, 0, Watched)
        self.headers = dict(AS_PAGES)
        self.log: list[tuple[str, int]] = []  # each path sent, and its bytes
        self.faults: dict[str, Callable[[Handler], object]] = {}  # by a part of the path
        self.round_trip = self.bytes_a_second = self.line_free_at = 0.0
        self.line = threading.Lock()
        self.deploy(site)

    def deploy(self, site: Files) -> None:
        self.files = {FOLDER + name: content for name, content in site.items()}

    @property
    def url(self) -> str:
        return self.address + FOLDER

    def unplug(self) -> None:
        self.faults[""] = hang_up


def hang_up(handler: Handler) -> None:
    handler.close_connection = True


@contextmanager
def hosting(site: Files) -> Iterator[PagesHost]:
    with PagesHost(site) as host:
        threading.Thread(target=host.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


def post(markup: str) -> bytes:
    """A long blog post with something in it."""
    return (
        f"<!doctype html><title>A post</title><link rel=icon href=data:,><input id=comment>{markup}"
        "<p style='height: 3000px'>More words"
    ).encode()


def sandboxed(address: str, width: int = 600) -> str:
    return f'<iframe sandbox="allow-scripts" src="{address}" width={width} height=560></iframe>'
