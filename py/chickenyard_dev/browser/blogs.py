"""A post that real Hugo or real Jekyll has built, with the files that `blogs/` gives bloggers."""

import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from chickenyard_site.archives import Files
from chickenyard_site.tools import ROOT, run

from .. import programs
from .hosts import hosting

Engine = Literal["hugo", "jekyll"]
ENGINES: tuple[Engine, ...] = ("hugo", "jekyll")
BLOGS = ROOT / "docs" / "blogs"

_THEME = (
    "<!doctype html><html lang=en><meta charset=utf-8><title>A post</title>"
    '<meta name=viewport content="width=device-width"><link rel=icon href="data:,">'
    '<article style="max-width: 680px; margin: auto">{}</article>'
)


def tag(engine: Engine, **arguments: object) -> str:
    """What a blogger writes for one game."""
    named = " ".join(f'{name}="{value}"' for name, value in arguments.items())
    if engine == "hugo":
        return f"{{{{< chickenyard {named} >}}}}"
    return f"{{% include chickenyard.html {named} %}}"


@contextmanager
def published(engine: Engine, markdown: str, games_url: str) -> Iterator[str]:
    """The address of the post, on an origin of its own."""
    if engine == "hugo":
        sources = {
            "config.toml": f'[params]\nchickenyard = "{games_url}"',
            "layouts/_default/single.html": _THEME.format("{{ .Content }}"),
            "content/post.md": f"---\ntitle: A post\n---\n{markdown}",
        }
    else:
        sources = {
            "_config.yml": f'chickenyard: "{games_url}"\npermalink: /:title/',
            "_layouts/post.html": _THEME.format("{{ content }}"),
            "_posts/2020-01-01-post.md": f"---\nlayout: post\n---\n{markdown}",
        }
    with hosting(built(engine, sources)) as blog:
        yield f"{blog.url}post/"


def built(engine: Engine, sources: Mapping[str, str]) -> Files:
    """Every file that the engine makes of these. Hugo minifies them."""
    [program] = programs.provide(engine)
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(BLOGS / engine, Path(scratch, "blog"))
        for name, text in sources.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, "utf-8")
        out = Path(scratch, "out")
        action = "--minify" if engine == "hugo" else "build"
        run(f"build a post with {engine}", program, action, "--destination", out, cwd=folder)
        files = (path for path in out.rglob("*") if path.is_file())
        return {path.relative_to(out).as_posix(): path.read_bytes() for path in files}
