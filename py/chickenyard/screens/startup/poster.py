"""An embed's poster, in a blog post. Nothing more is fetched until its button is pressed.

`site/app/poster.js` reads its values from the address. The `game` is "" if it is none of ours.
"""

from ...core.options import settle_form
from ...games import GAMES
from ...games.cards import all_cards, card_for
from ...presentation.elements import Element
from ...presentation.screen import button, group, icon, paragraph, picture, screen, title
from ...presentation.templates import slot, when
from ..parts import CARD_SIZE, POSTER_SIZE
from ..words import words


def poster() -> Element:
    faces = {"": (words("title"), all_cards()[0].card.picture)} | {
        name: (game.title, card_for(game, settle_form(game.options, {})).card.picture)
        for name, game in GAMES.items()
    }
    cards = [when("game", name, picture(layers, CARD_SIZE)) for name, (_, layers) in faces.items()]
    titles = (when("game", name, title(caption)) for name, (caption, _) in faces.items())
    position = picture([], POSTER_SIZE, id="poster-position")
    del position["layers"]  # the shim draws the position into it
    play = button(
        {"do": "begin"},
        icon("play"),
        words("play"),
        id="poster-play",
        kind="primary",
        data={"offer": ""},
    )
    return screen(
        when("has_position", False, group(*cards, id="poster-picture")),
        when("has_position", True, group(position, id="poster-picture", kind="still")),
        when("is_puzzle", True, title(words("puzzle"))),
        *(when("is_puzzle", False, each) for each in titles),
        when("is_damaged", True, paragraph(words("poster.damaged"), kind="problem")),
        play,
        when(
            "is_single_file",
            False,
            paragraph(words("poster.size", total=slot("total_mb")), kind="small"),
        ),
        id="poster",
        kind="screen notice",
    )
