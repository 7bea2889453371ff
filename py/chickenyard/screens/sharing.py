"""Taking a game elsewhere: as a link. `embedding.py` does it for a blog post."""

import re
from typing import Literal, NamedTuple

from ..core.messages import Text
from ..core.options import spelled, unusual
from ..games import game_named
from ..games.cards import MenuCard
from ..presentation.actions import Action, Subject, Topic, describe, show
from ..presentation.elements import Dialog, Element
from ..presentation.screen import (
    button,
    group,
    icon,
    paragraph,
    qr_code,
)
from ..presentation.slots import Facts, equals, fact, note
from ..storage import links, parameters
from ..storage.saves import GameRecord
from . import rule_sets
from .drafts import Remembered, Setup, choices_of, draft_name, setup_of
from .parts import body, copy_box, dialog
from .words import words

QR_CODE_BYTES = 2952  # The library throws on anything longer.

# Not `urlsplit`: for an IPv6 host it needs `ipaddress`, which the page's Python leaves out.
_LOCAL = re.compile(r"(?!http)|https?://(127\.[\d.]+|\[::1\]|([^/]*\.)?localhost)[:/]")


class Passed(NamedTuple):
    """What a link or an embed is of."""

    topic: Topic
    subject: Subject
    subjects: list[Subject]  # all that could be chosen
    saved: GameRecord

    @property
    def setup(self) -> Setup:
        return Setup(self.saved.game.name, self.saved.game.options, self.saved.seats)

    @property
    def back(self) -> Action | None:
        """Only a review names a position."""
        return describe({"name": "review"}) if "moves" in self.topic else None


def link(site: Facts, passed: Passed) -> Dialog:
    ending = links.write(passed.saved)
    if passed.subject == "puzzle":
        ending = f"?{parameters.PUZZLE}=1{ending}"
    elif passed.subject == "new":
        ending = "?" + "&".join(map("=".join, parameters_of(passed.setup).items()))
    content = _to_pass_on(site, ending, words(f"link.about.{passed.subject}"))
    return dialog("link", words("link"), body(subject_buttons(passed), *content), back=passed.back)


def subject_buttons(passed: Passed) -> Element:
    buttons = [
        button(
            describe({**passed.topic, "subject": subject}),
            words(f"subject.{subject}"),
            is_pressed=subject == passed.subject,
            takes_focus=subject == passed.subject and "subject" in passed.topic,
        )
        for subject in passed.subjects
    ]
    lacks_puzzle = game_named(passed.saved.game.name).coach and "puzzle" not in passed.subjects
    why_not = [paragraph(words("subject.no-puzzle"), kind="small")] if lacks_puzzle else []
    return group(*(buttons if len(buttons) > 1 else []), *why_not, kind="row start choosing")


def parameters_of(setup: Setup) -> dict[str, str]:
    """Of an address that starts such a game."""
    seats = ",".join(game_named(setup.game).stand_in_for(seat.player) for seat in setup.seats)
    options = unusual(game_named(setup.game).options, setup.options)
    return {"game": setup.game, "seats": seats} | {name: spelled(options[name]) for name in options}


def rules_link(site: Facts, card: MenuCard, remembered: Remembered) -> Dialog:
    known = rule_sets.in_force(card, setup_of(card, remembered).options, remembered)
    rules = known or rule_sets.own_set(card, "", choices_of(card, remembered))
    content = _to_pass_on(site, rule_sets.query(card, rules), words("sets.link.text"))
    return dialog("link", words("sets.link"), body(*content), back=show(draft_name(card)))


def _to_pass_on(site: Facts, ending: str, text: Text) -> list[Element]:
    address = public_address(site) + ending
    scan = [qr_code(address, words("link.qr-code")), paragraph(words("link.scan"), kind="small")]
    return [
        paragraph(text),
        *warning(site, words("link.local")),
        copy_box("link-text", words("link.field"), address, share_button("link-text", "url")),
        *(scan if len(address.encode()) <= QR_CODE_BYTES else []),
    ]


def share_button(name: str, part: Literal["url", "text"]) -> Element:
    return button(
        {"do": "copy", "field": name, "part": part, "outcome": note(name)},
        icon("share"),
        words("link.share"),
        kind="primary",
        when=[equals(fact("can_share"), True)],
    )


def _is_local(site: Facts) -> bool:
    return bool(_LOCAL.match(site["address"]))


def public_address(site: Facts) -> str:
    is_private = _is_local(site) or site["is_single_file"]
    return site["base_url"] if is_private and site["base_url"] else site["address"]


def warning(site: Facts, text: Text) -> list[Element]:
    return [paragraph(text, kind="problem")] if _is_local(site) and not site["base_url"] else []
