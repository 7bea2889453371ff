"""A copy of the project's sources, which tests and benchmarks may edit, build and serve."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from chickenyard_site.archives import Files
from chickenyard_site.cache import cache_folder
from chickenyard_site.tools import ROOT, BuildError


class ProjectCopy:
    def __init__(self, root: Path, cache: Path | None = None) -> None:
        """The copy shares the usual cache, unless it is given one of its own."""
        self.root = root
        self._env = {**os.environ, "CHICKENYARD_CACHE": str(cache or cache_folder())}
        for name in ("py", "site"):
            shutil.copytree(ROOT / name, root / name, ignore=shutil.ignore_patterns("__pycache__"))
        for name in ("build.py", "index.html", "package.json", "package-lock.json"):
            shutil.copy(ROOT / name, root)

    def append(self, path: str, text: str) -> None:
        with (self.root / path).open("a", encoding="utf-8") as file:
            file.write(text)

    def replace(self, path: str, old: str, new: str) -> None:
        text = (self.root / path).read_text("utf-8")
        if old not in text:
            raise ValueError(f"{path} does not hold {old!r}")
        (self.root / path).write_text(text.replace(old, new), "utf-8")

    def build(self, stderr: int | None = None) -> Files:
        out = self.root / "out"
        command = [sys.executable, str(self.root / "build.py"), "build", f"--out={out}"]
        subprocess.run(command, env=self._env, stdout=subprocess.DEVNULL, stderr=stderr, check=True)
        paths = (path for path in out.rglob("*") if path.is_file())
        return {path.relative_to(out).as_posix(): path.read_bytes() for path in paths}

    @contextmanager
    def serving(
        self, *flags: str, port: int = 0, stderr: int | IO[bytes] | None = None
    ) -> Iterator[str]:
        """Run `serve`, and give the address that it prints."""
        command = [sys.executable, str(self.root / "build.py"), "serve", f"--port={port}"]
        with subprocess.Popen(
            [*command, *flags], env=self._env, stdout=subprocess.PIPE, stderr=stderr, text=True
        ) as server:
            try:
                assert server.stdout
                address = re.search(r"http://\S+", server.stdout.readline())
                if not address:
                    raise BuildError("serve ended without printing an address.")
                yield address[0]
            finally:
                server.terminate()
