"""Pages that hold one module of the shim, and no app."""

from chickenyard_site import runtime
from chickenyard_site.tools import SITE, run


def bundled(entry, *flags):
    """Bundle a script or a style sheet under site/, with all that it imports."""
    esbuild = runtime.node_modules() / "esbuild" / "bin" / "esbuild"
    return run(f"bundle {entry}", "node", esbuild, SITE / entry, "--bundle", *flags).encode()


def site_with(entry, body="", language="en"):
    """Make a site whose page has the exports of one module in `window.module`."""
    page = (
        f"<!doctype html><html lang={language}><meta charset=utf-8><title>Alone</title>"
        f"<link rel=icon href=data:,><script src=module.js></script><body>{body}"
    )
    return {"index.html": page.encode(), "module.js": bundled(entry, "--global-name=module")}
