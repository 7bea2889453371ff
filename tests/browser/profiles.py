"""Browser profiles that serve one test after another, so that Pyodide is compiled only once.

Chromium shares compiled WebAssembly among the pages of one process. A profile keeps a page open
that holds it, and `--process-per-site` puts every page on loopback into that page's process.
"""

from urllib.parse import urlsplit

from chickenyard_site import runtime

FLAGS = ["--process-per-site"]
HOLD_THE_CODE = "async () => { window.code = await WebAssembly.compileStreaming(fetch('a.wasm')); }"


def holders_site():
    code = (runtime.node_modules() / "pyodide" / "pyodide.asm.wasm").read_bytes()
    return {"index.html": b"<!doctype html><link rel=icon href=data:,>", "a.wasm": code}


class Profile:
    def __init__(self, browser, holders_address, has_touch):
        self.context = browser.new_context(has_touch=has_touch)
        self._holder = self.context.new_page()
        self._holder.goto(holders_address)
        self._holder.evaluate(HOLD_THE_CODE)
        self._session = self.context.new_cdp_session(self._holder)
        self._origins = set()
        self.context.on("request", self._note_origin)

    def _note_origin(self, request):
        address = urlsplit(request.url)
        if address.scheme == "http":
            self._origins.add(f"http://{address.netloc}")

    def wipe(self):
        """Leave nothing of a test, since a later one's host may get the same port."""
        for page in self.context.pages:
            if page is not self._holder:
                page.close()
        self.context.set_offline(False)
        self.context.unroute_all()
        for origin in self._origins:
            everything = {"origin": origin, "storageTypes": "all"}
            self._session.send("Storage.clearDataForOrigin", everything)
        self._origins.clear()
        self._session.send("Network.clearBrowserCache")
