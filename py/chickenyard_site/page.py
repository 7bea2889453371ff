"""The page: index.html with its script, styles, art and data inside it.

Being one file, a page can never be mixed with parts of another build.
"""

import base64
import gzip
import hashlib
import html
import json
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple, TypedDict

from chickenyard.core.languages import ENGLISH, LANGUAGES, Language
from chickenyard.core.messages import Translatable, say
from chickenyard.presentation.text import MarkedText, in_language
from chickenyard.screens.startup import page as screens
from chickenyard.storage import parameters

from .archives import Files
from .packing import Download
from .tools import ROOT, SITE, digest, run

_HOSTED_ONLY = re.compile(r"<!-- hosted -->.*?<!-- /hosted -->", re.DOTALL)
# It is handed its file, and need not look for it. Its frozen list of errors is never read.
_FOR_THE_DECODER = ("--define:import.meta.url=undefined", "--pure:Object.freeze")


class Build(TypedDict):
    """What the build tells the shim."""

    id: str  # it differs if anything does
    base_url: str
    relays: list[str]
    relay_origins: str  # as a content security policy names them
    downloads: dict[str, Download]
    wheel_name: str
    packed: str  # as gzipped JSON in base64: an embed's poster must stay under 100 KB


class Packed(TypedDict):
    page: str  # a `screens.Page` as JSON, with each text in every language
    art: str
    styles: str
    script: str


class Code(NamedTuple):
    """The first two stand in the page as they are, and unpack the others."""

    loader: str
    opening_styles: str
    script: str
    styles: str
    relay: str  # It is downloaded only when somebody plays on several devices.


def code(modules: Path) -> Code:
    others = ",".join(
        f".chosen:lang({code}) [data-wording]:not([lang={code}])" for code in LANGUAGES
    )
    return Code(
        bundle(modules, "main.js"),
        bundle(modules, "styles/opening.css") + others + "{display:none}",
        bundle(modules, "app/app.js", "--global-name=shim", *_FOR_THE_DECODER),
        bundle(modules, "styles/index.css"),
        bundle(modules, "relay/post.js", "--global-name=relayCode"),
    )


def bundle(modules: Path, entry: str, *flags: str) -> str:
    """One minified script or style sheet, with all that it imports."""
    # esbuild prefers any node_modules above the sources, but looks for an alias from where it runs.
    packages = json.loads((ROOT / "package.json").read_bytes())["dependencies"]
    return run(
        f"bundle {entry}",
        "node",
        modules / "esbuild" / "bin" / "esbuild",
        SITE / entry,
        "--bundle",
        "--minify",
        "--target=chrome112,firefox121,safari16.4",
        "--legal-comments=none",
        "--tsconfig-raw={}",  # nor may a tsconfig.json up there redirect an import
        *(f"--alias:{name}={name}" for name in packages),
        f"--define:TITLES={json.dumps(_in_each_language('title'))}",
        *flags,
        cwd=modules.parent,
    ).strip()


def page(code: Code, build: Build, inlined: Mapping[str, bytes] | None = None) -> bytes:
    """The hosted page or, given the runtime's files to inline, the single file."""
    template = (ROOT / "index.html").read_text("utf-8")
    if inlined:
        template = _HOSTED_ONLY.sub("", template)
    template = re.sub(r"\s+", " ", re.sub(r"<!--.*?-->", "", template, flags=re.DOTALL))
    described = json.dumps(
        screens.page(notices() if inlined else ""),
        default=_by_language,
        separators=(",", ":"),
        ensure_ascii=False,
    )
    styles = code.opening_styles + code.styles  # the first again, in case a host has changed them
    parcel = Packed(page=described, art=art(SITE / "art"), styles=styles, script=code.script)
    packed = _json(parcel)
    build = {**build, "id": digest(packed, repr(build).encode())[:12]}
    build["packed"] = _base64(gzip.compress(packed, mtime=0))
    data = json.dumps(build, separators=(",", ":")).replace("<", "\\u003c")
    files = "".join(
        f'<script type="text/plain" id="{path}">{_base64(content)}</script>'
        for path, content in (inlined or {}).items()
    )
    icon = (SITE / "icons/icon.svg").read_text("utf-8")
    parts = {
        "policy": _policy(code, build["relay_origins"], is_single_file=bool(inlined)),
        "icon": f"data:image/svg+xml;base64,{_base64(icon.encode())}",
        "base_url": html.escape(build["base_url"]),
        "styles": f"<style>{code.opening_styles}</style>",
        "scripts": f'<script type="application/json" id="build">{data}</script>{files}',
        "loaders": _loaders(code.loader),
        **{f"each_{name}": _wordings(name) for name in screens.document_words()},
    }
    return _filled(template.strip(), html.escape, parts)


def _by_language(text: Translatable | MarkedText) -> object:
    said = {code: in_language(text, language) for code, language in LANGUAGES.items()}
    is_wordless = all(each == said[ENGLISH.code] for each in said.values())
    return said[ENGLISH.code] if is_wordless else {"by_language": said}


def _json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False).encode()


def _wordings(name: str) -> str:
    return "".join(
        f'<span data-wording lang="{code}">{html.escape(text, quote=False)}</span>'
        for code, text in _in_each_language(name).items()
    )


def _in_each_language(name: str) -> dict[str, str]:
    words = screens.document_words()[name]
    return {code: say(words, language) for code, language in LANGUAGES.items()}


def _loaders(loader: str) -> str:
    """The policy refuses an inline script that a host has changed by one byte.

    So it stands again in an attribute, which minifiers leave alone, under the same hash.
    Only a module may have its integrity checked there.
    """
    opening = '<script data-cfasync="false"'  # Cloudflare is not to defer it
    # The capital keeps Hugo's minifier from taking it for a script.
    source = f"data:text/JavaScript;base64,{_base64(loader.encode())}"
    checked = f'type="module" src="{source}" integrity="{_integrity(loader.encode())}"'
    return f"{opening}>{loader}</script>{opening} {checked}></script>"


def embed_script(modules: Path) -> bytes:
    names = json.dumps(parameters.names())
    defined = (
        f"--define:NAMES={names}",
        f"--define:IN_FRAGMENT={json.dumps(parameters.IN_THE_FRAGMENT)}",
    )
    return bundle(modules, "embed.js", *defined).encode()


def service_worker(modules: Path, files: Mapping[str, bytes], is_draft: bool) -> bytes:
    checksums = json.dumps({path: _integrity(content) for path, content in files.items()})
    defined = (f"--define:CHECKSUMS={checksums}", f"--define:IS_DRAFT={json.dumps(is_draft)}")
    return bundle(modules, "sw.js", *defined).encode()


def manifests() -> Files:
    template = (SITE / "manifest.json").read_text("utf-8")
    return {
        say(screens.MANIFEST, each): _filled(template, lambda t: json.dumps(t)[1:-1], {}, each)
        for each in LANGUAGES.values()
    }


def notices() -> str:
    """The licences of all that the site ships."""
    texts = (path.read_text("utf-8") for path in sorted((SITE / "licences").glob("*.txt")))
    return f"\n\n{'=' * 72}\n\n".join(text.strip() for text in texts)


def notices_page() -> bytes:
    template = (SITE / "notices.html").read_text("utf-8")
    header = '<h1>{{notices_heading}}</h1><p><a href="index.html">{{notices_back}}</a></p>'
    filled = {code: _filled(header, html.escape, {}, each) for code, each in LANGUAGES.items()}
    headers = "".join(
        f'<header id="{code}" lang="{code}">{text.decode()}</header>'
        for code, text in filled.items()
    )
    return _filled(template, html.escape, {"notices": html.escape(notices()), "headers": headers})


def _filled(
    template: str,
    escape: Callable[[str], str],
    parts: Mapping[str, str],
    language: Language = ENGLISH,
) -> bytes:
    """Each {{name}} is one of the parts, or else one of the document's words."""
    words = {name: escape(say(text, language)) for name, text in screens.document_words().items()}
    return re.sub(r"\{\{(\w+)\}\}", lambda match: {**words, **parts}[match[1]], template).encode()


def art(folder: Path) -> str:
    """Join a folder's drawings into one element."""
    drawings = "".join(path.read_text("utf-8") for path in sorted(folder.glob("*.svg")))
    drawings = re.sub(r"</?svg[^>]*>|<!--.*?-->", "", drawings, flags=re.DOTALL)
    drawings = re.sub(r">\s+<", "><", drawings).strip()
    return f'<defs xmlns="http://www.w3.org/2000/svg">{drawings}</defs>'


def _policy(code: Code, relays: str, is_single_file: bool) -> str:
    def hashed(text: str) -> str:
        return f"'{_integrity(text.encode())}'"

    scripts = " ".join(map(hashed, (code.loader, code.script, code.relay)))
    host = "data:" if is_single_file else "http: https:"
    directives = {
        "default-src": "'none'",
        "script-src": f"{scripts} 'wasm-unsafe-eval'",
        "style-src": hashed(code.opening_styles),
        "img-src": "'self' data:",
        # In a sandbox WebKit lets 'self' match nothing. `download.js` narrows this to our host.
        "connect-src": f"{host} {relays}".strip(),
        "worker-src": "'self' blob: data:",
        "manifest-src": "'self'",
        "frame-src": "'self' file:" if is_single_file else "'self'",
        "base-uri": "'none'",
        "form-action": "'none'",
    }
    return "; ".join(f"{name} {value}" for name, value in directives.items())


def _integrity(content: bytes) -> str:
    return f"sha256-{_base64(hashlib.sha256(content).digest())}"


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()
