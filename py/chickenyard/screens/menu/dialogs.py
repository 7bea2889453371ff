"""The menu's two small dialogs: About, and the question before a game is given up."""

from ...core.messages import Composed
from ...presentation.actions import go
from ...presentation.elements import Dialog
from ...presentation.screen import button, icon, link, paragraph, preformatted
from ...presentation.templates import slot
from ...presentation.text import MarkedText
from ...storage.device import Device
from ...storage.facts import Facts
from ..parts import body, dialog, foot
from ..words import words


def confirm(device: Device, card: str) -> Dialog:
    game = device.games.continued(card, device.facts)
    keep = go({"op": "play", "card": card})
    anew = go({"op": "new", "card": card, "discards": game["id"] if game else ""})
    answers = foot(
        button(keep, icon("play"), words("confirm.keep"), kind="primary", takes_focus=True),
        button(anew, icon("again"), words("confirm.anew")),
    )
    question = paragraph(words("confirm.text"), kind="body")
    return dialog("confirm", words("confirm"), question, answers)


def about(facts: Facts) -> Dialog:
    download = link("chicken-yard.html", words("about.download"), is_download=True)
    notices_page = Composed(lambda language: f"notices.html#{language.code}")
    rest = [
        paragraph(download if facts["is_online"] else words("about.offline")),
        paragraph(link(notices_page, words("notices"))),
    ]
    if facts["is_single_file"]:
        # It has nothing beside it to link to, so the build puts the licences into the page.
        rest = [preformatted(MarkedText(slot("licences")), id="notices")]
    text = [paragraph(words("about.text")), paragraph(words("about.credit"))]
    return dialog("about", words("about"), body(*text, *rest, scrolls=True))
