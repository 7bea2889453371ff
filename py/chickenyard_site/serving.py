"""`serve`: a host that builds the site again whenever one of its sources changes."""

import html
import os
import subprocess
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from http import HTTPStatus
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from .added_bots import AddedBot
from .archives import Files
from .relays import NONE
from .server import Handler, Host
from .tools import BUILDER, IS_INSTALLED, PACKAGE, ROOT, SITE, BuildError, say

_SECONDS_BETWEEN_LOOKS = 0.5
_FAILURE_PAGE = """<!doctype html><html lang="en"><meta charset="utf-8">
<title>The build failed</title><link rel="icon" href="data:,">
<h1>The build failed</h1><pre style="white-space: pre-wrap">{}</pre><p>Put it right, and reload.
"""


class LiveSite:
    """The site as its sources are now, or the reason why they do not build."""

    def __init__(self, base_url: str, bots: Sequence[AddedBot], relays: Sequence[str]) -> None:
        self.files: Files = {}
        self.failure = ""
        self._flags = [f"--base-url={base_url}", *(f"--bot={bot}" for bot in bots)]
        self._flags += [f"--relay={each}" for each in relays or [NONE]]
        self._bots = bots
        self._latest: Files = {}
        self._built_from: dict[Path, tuple[int, int]] = {}
        self._lock = threading.Lock()

    def refresh(self) -> None:
        """Return once the build matches the sources, even if they change again meanwhile."""
        with self._lock:
            while (stamps := self._stamps()) != self._built_from:
                self._build()
                self._built_from = stamps

    def watch(self) -> None:
        """Build as soon as a file is saved, so that a reload has less to wait for."""
        while True:
            time.sleep(_SECONDS_BETWEEN_LOOKS)
            self.refresh()

    def _sources(self) -> Iterator[Path]:
        yield ROOT / "index.html"
        yield ROOT / "package-lock.json"
        yield from (bot.file.path for bot in self._bots)
        for top in (PACKAGE, BUILDER, SITE):
            for folder, _, names in os.walk(top):
                # Python writes the first kind of file as it runs, and editors write the second.
                if "__pycache__" not in folder:
                    yield from (Path(folder, name) for name in names if not name.startswith("."))

    def _stamps(self) -> dict[Path, tuple[int, int]]:
        stamps = {}
        for path in self._sources():
            with suppress(FileNotFoundError):  # An editor may be replacing it just now.
                status = path.stat()
                stamps[path] = (status.st_mtime_ns, status.st_size)
        return stamps

    def _build(self) -> None:
        began = time.monotonic()
        try:
            files = _build_in_a_new_process(self._flags)
        except BuildError as error:
            self.failure = str(error)
            return
        # A page that is still loading may yet ask for the runtime of the build before.
        before = {path: self._latest[path] for path in self._latest if path.startswith("runtime/")}
        self.files, self._latest, self.failure = before | files, files, ""
        say(f"Built in {time.monotonic() - began:.1f} s.")


def _build_in_a_new_process(flags: Sequence[str]) -> Files:
    """The build imports the games, and only a new process is sure to see them as they are now."""
    env = {**os.environ, "PYTHONIOENCODING": "utf-8"}
    if not IS_INSTALLED:
        env["PYTHONPATH"] = str(BUILDER.parent)
    with TemporaryDirectory() as folder:
        # -B writes no .pyc file, which could hide a second edit that came in the same second.
        command = [sys.executable, "-B", "-P", "-m", "chickenyard_site", "build", "--draft"]
        command += [f"--out={folder}", *flags]
        said = []
        with subprocess.Popen(
            command,
            env=env,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
        ) as build:
            for line in build.stderr or ():
                say(line.rstrip())
                said.append(line)
        if build.returncode:
            raise BuildError("".join(said) or f"The build ended with status {build.returncode}.")
        paths = (path for path in Path(folder).rglob("*") if path.is_file())
        return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


class LiveHandler(Handler):
    server: "LiveHost"

    def do_GET(self) -> None:
        site, path = self.server.site, urlsplit(self.path).path
        # The runtime's files are named by their contents, so they are never out of date.
        if not path.startswith("/runtime/"):
            site.refresh()
        if site.failure and path.endswith(("/", ".html")):
            page = _FAILURE_PAGE.format(html.escape(site.failure)).encode()
            self.respond(HTTPStatus.INTERNAL_SERVER_ERROR, {"Content-Type": "text/html"}, page)
        else:
            self.server.files = site.files
            super().do_GET()

    do_HEAD = do_GET


class LiveHost(Host):
    def __init__(self, site: LiveSite, port: int) -> None:
        self.site = site
        super().__init__(site.files, port, LiveHandler)


def _host_near(site: LiveSite, port: int) -> LiveHost:
    """Take the first free port from here on. Saved games belong to a port, so it should repeat."""
    for candidate in range(port, min(port + 20, 65536)):
        with suppress(OSError):
            return LiveHost(site, candidate)
    return LiveHost(site, 0)


def serve(port: int, base_url: str, bots: Sequence[AddedBot], relays: Sequence[str]) -> None:
    site = LiveSite(base_url, bots, relays)
    site.refresh()
    if site.failure:
        raise BuildError("The first build failed, so there is nothing to serve.")
    threading.Thread(target=site.watch, daemon=True).start()
    with _host_near(site, port) as host:
        if port not in (0, host.server_port):
            say(f"Port {port} is not free, so this is on {host.server_port}.")
        print(f"Play at {host.address} (Ctrl+C stops it)", flush=True)
        host.serve_forever()
