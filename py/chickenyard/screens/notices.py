"""The screens that stand in for a table: loading and failure."""

from typing import TypedDict

from ..presentation.elements import Element
from ..presentation.scene import art
from ..presentation.screen import (
    Child,
    button,
    first,
    group,
    icon,
    paragraph,
    phrase,
    picture,
    progress,
    screen,
    title,
)
from ..presentation.slots import Slot, equals, fact, matches, note, shown
from ..presentation.text import MarkedText
from ..storage.saves import MAX_SIZE
from .parts import save_button
from .words import words


class Sentences(TypedDict):
    """What the shim must be able to say by itself. It supplies the note `detail`."""

    no_webassembly: MarkedText
    damaged: MarkedText
    stalled: MarkedText
    from_disk: MarkedText
    cross_origin: MarkedText
    unreachable: MarkedText
    offline: MarkedText
    unknown: MarkedText
    silent: MarkedText
    stopped: MarkedText
    fault: MarkedText
    set_aside: MarkedText
    unreadable: MarkedText
    too_large: MarkedText
    forked: MarkedText


DETAIL: Slot = {"path": note("detail")}


def sentences() -> Sentences:
    return {
        "no_webassembly": MarkedText(words("failure.no-webassembly")),
        "damaged": MarkedText(words("failure.damaged", file=DETAIL)),
        "stalled": MarkedText(words("failure.stalled")),
        "from_disk": MarkedText(words("failure.from-disk")),
        "cross_origin": MarkedText(words("failure.cross-origin")),
        "unreachable": MarkedText(words("failure.unreachable")),
        "offline": MarkedText(words("failure.offline")),
        "unknown": MarkedText(words("failure.unknown")),
        "silent": MarkedText(words("failure.silent")),
        "stopped": MarkedText(words("failure.stopped")),
        "fault": MarkedText(words("failure.fault", fault=DETAIL)),
        "set_aside": MarkedText(words("failure.set-aside", reason=DETAIL)),
        "unreadable": MarkedText(words("failure.unreadable")),
        "too_large": MarkedText(words("failure.too-large", most=MAX_SIZE // 1_000_000)),
        "forked": MarkedText(words("forked")),
    }


def loading() -> Element:
    received: Slot = {"path": fact("received_mb"), "is_decimal": True}
    total: Slot = {"path": fact("total_mb"), "is_decimal": True}
    running = words("loading.running", received=received, total=total)
    stage = first(
        phrase(running, when=[equals(fact("download"), "running")]),
        phrase(words("loading.done"), when=[equals(fact("download"), "done")]),
        phrase(words("loading.waiting")),
    )
    bar = progress(fact("received_mb"), fact("total_mb"), label=words("loading.waiting"))
    return _notice(
        "loading",
        _mascot(),
        title(words("title")),
        bar,
        paragraph(stage, id="progress-text"),
    )


def failure() -> Element:
    reason: Slot = {"path": fact("failure")}
    can_retry, can_export = ([equals(fact(name), True)] for name in ("can_retry", "can_export"))
    ways_out = group(
        button(
            {"do": "retry"}, icon("again"), words("failure.retry"), kind="primary", when=can_retry
        ),
        save_button(icon("save"), when=can_export),
        button({"do": "menu"}, icon("home"), words("menu")),
        kind="row",
    )
    text = paragraph(reason, id="failure-text", role="alert")
    thinker: Slot = {"path": shown("thinker")}
    is_to_blame = [*can_retry, *can_export, matches(shown("thinker"), ".")]
    blame = paragraph(words("failure.bot", bot=thinker), when=is_to_blame)
    return _notice("failure", _mascot(), title(words("failure")), blame, text, ways_out)


def _notice(name: str, *children: Child) -> Element:
    return screen(*children, id=name, kind="screen notice")


def _mascot() -> Element:
    return picture([art("chick")], kind="mascot")
