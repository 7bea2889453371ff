"""Taking a game elsewhere: as a link, or as code for a blog post."""

import re

from ..core.messages import Words
from ..core.options import spelled, unusual
from ..games import game_named
from ..presentation.elements import Dialog, Element
from ..presentation.screen import (
    button,
    field,
    group,
    icon,
    paragraph,
    phrase,
    preview,
    qr_code,
    text_box,
)
from ..presentation.slots import Facts, Slot, equals, fact, note
from .drafts import Setup
from .parts import body, dialog
from .words import words

QR_CODE_BYTES = 2953  # what the largest holds

# Not `urlsplit`: for an IPv6 host it needs `ipaddress`, which the page's Python leaves out.
_LOCAL = re.compile(r"(?!http)|https?://(127\.[\d.]+|\[::1\]|([^/]*\.)?localhost)[:/]")


def link(site: Facts, fragment: str) -> Dialog:
    address = _public_address(site) + fragment
    share = button(
        {"do": "share", "field": "link-text", "outcome": note("link-text")},
        icon("share"),
        words("link.share"),
        kind="primary",
        when=[equals(fact("can_share"), True)],
    )
    scan = [qr_code(address, words("link.qr-code")), paragraph(words("link.scan"), kind="small")]
    content = body(
        paragraph(words("link.text")),
        *_warning(site, words("link.local")),
        _copy_box("link-text", words("link.field"), address, share),
        *(scan if len(address.encode()) <= QR_CODE_BYTES else []),
    )
    return dialog("link", words("link"), content)


def embed(site: Facts, setup: Setup) -> Dialog:
    game, public = game_named(setup.game), _public_address(site)
    seats = ",".join(seat.player for seat in setup.seats)
    given = {"game": game.name, "seats": seats, **unusual(game.options, setup.options)}
    pairs = [(name, spelled(value)) for name, value in given.items()]
    query = "?" + "".join(f"{name}={value}&" for name, value in pairs) + "embed=1"
    attributes = " ".join(f'data-{name}="{value}"' for name, value in pairs)
    script = f"{public.rpartition('/')[0]}/embed.js"
    line = f'<script async src="{_escaped(script)}" {attributes}></script>'
    name = _escaped(str(game.title))
    frame = (
        f'<iframe src="{_escaped(public + query)}" title="{name}" loading="lazy" '
        'width="100%" height="600" style="border:0" allow="screen-wake-lock"></iframe>'
    )
    boxes = [_copy_box("embed-frame", words("embed.frame"), frame)]
    if site["base_url"] or not site["is_single_file"]:
        boxes.insert(0, _copy_box("embed-line", words("embed.line"), line))
    trial = preview(site["address"] + query, tip=words("embed.preview"))
    content = body(*_warning(site, words("embed.local")), *boxes, trial)
    return dialog("embed", words("embed"), content)


def _escaped(text: str) -> str:
    return text.replace("&", "&amp;").replace('"', "&quot;")


def _is_local(site: Facts) -> bool:
    return bool(_LOCAL.match(site["address"]))


def _public_address(site: Facts) -> str:
    is_private = _is_local(site) or site["is_single_file"]
    return site["base_url"] if is_private and site["base_url"] else site["address"]


def _warning(site: Facts, text: Words) -> list[Element]:
    return [paragraph(text, kind="problem")] if _is_local(site) and not site["base_url"] else []


def _copy_box(name: str, label: Words, text: str, *beside: Element) -> Element:
    outcomes: dict[str, Words] = {
        "copied": words("copy.copied"),
        "selected": words("copy.selected"),
    }
    outcome: Slot = {"path": note(name), "labels": outcomes}
    copy = button({"do": "copy", "field": name, "outcome": note(name)}, icon("copy"), words("copy"))
    row = group(*beside, copy, phrase(outcome, role="status"), kind="row start")
    return group(
        field(label, text_box(name, rows=3, fixed_text=text), kind="stack"), row, kind="stack"
    )
