"""Taking a game elsewhere as a link. `embedding.py` does it for a blog post."""

import re
from typing import NamedTuple

from ...core.messages import Text
from ...core.options import spelled, unusual
from ...games import game_named
from ...presentation.actions import Action
from ...presentation.commands import SharingTopic, Subject, show
from ...presentation.elements import Dialog, Element
from ...presentation.screen import Child, button, group, paragraph, qr_code
from ...storage import links, parameters
from ...storage.drafts import Draft, Setup
from ...storage.facts import Facts
from ...storage.rule_sets import RuleSets
from ...storage.saves import GameRecord
from ..parts import body, copy_box, dialog
from ..words import words
from .ways import share

QR_CODE_BYTES = 2952  # the most that `lean-qr/nano` takes

# Not `urlsplit`: for an IPv6 host it needs `ipaddress`, which the page's Python leaves out.
_LOCAL = re.compile(r"(?!http)|https?://(127\.[\d.]+|\[::1\]|([^/]*\.)?localhost)[:/]")


class Shared(NamedTuple):
    """What a link or an embed is of."""

    topic: SharingTopic
    subject: Subject
    subjects: list[Subject]  # all that could be chosen
    record: GameRecord
    is_a_tie: bool = False  # It is a puzzle in which no move is better than another.

    @property
    def setup(self) -> Setup:
        return Setup(self.record.game.name, self.record.game.options, self.record.seats)


def link(facts: Facts, shared: Shared) -> Dialog:
    ending = links.write(shared.record)
    if shared.subject == "puzzle":
        ending = f"?{parameters.PUZZLE}=1{ending}"
    elif shared.subject == "new":
        ending = "?" + "&".join(map("=".join, parameters_of(shared.setup).items()))
    return share(
        facts,
        shared.record,
        shared.topic,
        subject_buttons(shared),
        paragraph(words(f"link.about.{shared.subject}")),
        shared.subject != "new" and paragraph(words("link.names"), kind="small"),
        *_to_pass_on(facts, ending),
    )


def subject_buttons(shared: Shared) -> Element:
    buttons = [
        button(
            show({**shared.topic, "subject": subject}),
            words(f"subject.{subject}"),
            is_pressed=subject == shared.subject,
        )
        for subject in shared.subjects
    ]
    lacks_puzzle = game_named(shared.record.game.name).coach and "puzzle" not in shared.subjects
    why_not = [paragraph(words("subject.no-puzzle"), kind="small")] if lacks_puzzle else []
    tie = shared.is_a_tie and paragraph(words("subject.tie"), kind="problem")
    return group(*(buttons if len(buttons) > 1 else []), *why_not, tie, kind="row start choosing")


def parameters_of(setup: Setup) -> dict[str, str]:
    """The parameters of an address that starts such a game."""
    seats = ",".join(game_named(setup.game).stand_in_for(seat.player) for seat in setup.seats)
    options = unusual(game_named(setup.game).options, setup.options)
    return {"game": setup.game, "seats": seats} | {name: spelled(options[name]) for name in options}


def rules_link(draft: Draft, back: Action) -> Dialog:
    sets = RuleSets(draft)
    query = sets.query(sets.in_form or sets.made_of(draft.choices))
    content = body(paragraph(words("sets.link.text")), *_to_pass_on(draft.device.facts, query))
    return dialog("share", words("sets.link"), content, back=back)


def _to_pass_on(facts: Facts, ending: str) -> list[Child]:
    address = public_address(facts) + ending
    scan = [qr_code(address, words("link.qr-code")), paragraph(words("link.scan"), kind="small")]
    return [
        warning(facts, words("link.local")),
        link_box("link-text", facts, address),
        *(scan if len(address.encode()) <= QR_CODE_BYTES else []),
    ]


def link_box(name: str, facts: Facts, address: str) -> Element:
    return copy_box(name, words("link.field"), address, "url" if facts["can_share"] else None)


def _is_local(facts: Facts) -> bool:
    return bool(_LOCAL.match(facts["address"]))


def public_address(facts: Facts) -> str:
    is_private = _is_local(facts) or facts["is_single_file"]
    return facts["base_url"] if is_private and facts["base_url"] else facts["address"]


def warning(facts: Facts, text: Text) -> Child:
    """Show the text if the site has no address that another device can reach."""
    return _is_local(facts) and not facts["base_url"] and paragraph(text, kind="problem")
