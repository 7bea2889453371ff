"""The two screens that stand in for all others: progress, and failure."""

from typing import TypedDict

from ...presentation.commands import show
from ...presentation.elements import Dialog, Element
from ...presentation.scene import art
from ...presentation.screen import (
    Child,
    button,
    group,
    icon,
    paragraph,
    phrase,
    picture,
    progress,
    screen,
    title,
)
from ...presentation.templates import slot, when
from ...presentation.text import MarkedText
from ..parts import backup_button, body, copy_box, dialog
from ..words import words


class Sentences(TypedDict):
    """What the shim must be able to say when Python cannot. It fills the slot `detail`."""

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
    unreadable: MarkedText


def sentences() -> Sentences:
    return {
        "no_webassembly": MarkedText(words("failure.no-webassembly")),
        "damaged": MarkedText(words("failure.damaged", file=slot("detail"))),
        "stalled": MarkedText(words("failure.stalled")),
        "from_disk": MarkedText(words("failure.from-disk")),
        "cross_origin": MarkedText(words("failure.cross-origin")),
        "unreachable": MarkedText(words("failure.unreachable")),
        "offline": MarkedText(words("failure.offline")),
        "unknown": MarkedText(words("failure.unknown")),
        "silent": MarkedText(words("failure.silent")),
        "stopped": MarkedText(words("failure.stopped")),
        "fault": MarkedText(words("failure.fault", fault=slot("detail"))),
        "unreadable": MarkedText(words("failure.unreadable")),
    }


def loading() -> Element:
    return _notice("loading", _mascot(), title(words("title")), *_progress())


def loading_dialog() -> Dialog:
    """Progress once more, in place of a dialog that was asked for before Python started."""
    return dialog("loading-dialog", words("title"), body(group(*_progress(), kind="notice")))


def _progress() -> list[Element]:
    running = words("loading.running", received=slot("received_mb"), total=slot("total_mb"))
    stage = paragraph(
        when("download", "waiting", phrase(words("loading.waiting"))),
        when("download", "running", phrase(running)),
        when("download", "done", phrase(words("loading.done"))),
        id="progress-text",
    )
    return [progress(MarkedText(slot("percent")), 100, label=words("loading.waiting")), stage]


def failure() -> Element:
    retry = button({"do": "retry"}, icon("again"), words("failure.retry"), kind="primary")
    as_file = button(
        {"do": "download-game", "file_name": "chicken-yard.json"}, icon("save"), words("save-file")
    )
    # A sandbox drops downloads without a word, so there the game leaves as a link.
    as_link = button(show({"name": "link"}), icon("link"), words("share.as-link"))
    ways_out = group(
        when("can_retry", True, retry),
        when("has_game", True, when("is_sandboxed", False, as_file)),
        when("has_game", True, when("is_sandboxed", True, as_link)),
        when("is_sandboxed", False, backup_button()),
        button({"do": "menu"}, icon("home"), words("menu")),
        kind="row",
    )
    return _notice(
        "failure",
        _mascot(),
        title(words("failure")),
        when("has_bot", True, paragraph(words("failure.bot", bot=slot("bot")))),
        paragraph(MarkedText(slot("failure")), id="failure-text", role="alert"),
        ways_out,
        when(
            "has_report",
            True,
            copy_box("report", words("failure.report"), MarkedText(slot("report"))),
        ),
    )


def _notice(name: str, *children: Child) -> Element:
    return screen(*children, id=name, kind="screen notice")


def _mascot() -> Element:
    return picture([art("chick")], kind="mascot")
