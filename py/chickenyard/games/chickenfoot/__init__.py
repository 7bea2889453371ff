"""Chicken Foot dominoes."""

from ...core.seats import HUMAN
from ..definition import Card, GameDefinition, Pace, ScorePad, Switch
from .ai import levels
from .ai.hints import hint
from .rules.match import ChickenFoot
from .rules.notation import DEAL, DRAW, PASS
from .rules.options import OPTIONS, PRESETS
from .rules.pad import options as pad_options
from .rules.pad.entries import Pad
from .rules.view import ChickenFootView
from .ui.glance import glance
from .ui.lessons import CARD_PICTURE, lessons, on_the_screen
from .ui.narration import log
from .ui.pad import scene as pad
from .ui.pad.notes import entries
from .ui.pad.people import roster
from .ui.pad.words import words as pad_words
from .ui.scene import scene
from .words import words


def _pace(view: ChickenFootView) -> Pace:
    if view.round_is_over:
        return Pace.SHARED
    return Pace.CHOSEN if view.fitting_tiles_left() else Pace.FORCED


DEFINITION = GameDefinition(
    title=words("title"),
    game=ChickenFoot,
    options=OPTIONS,
    presets=PRESETS,
    cards=[Card(words("title"), words("card.tagline"), CARD_PICTURE)],
    bots={
        "easy": lambda seed, _people: levels.Player(levels.easy, seed),
        "medium": lambda seed, _people: levels.Player(levels.medium, seed),
        "hard": lambda seed, _people: levels.Player(levels.hard, seed),
        "matched": lambda seed, people: levels.Player(levels.matched(people), seed),
    },
    default_bot="medium",
    scene=scene,
    glance=glance,
    lessons=lambda options: [*lessons(options), on_the_screen()],
    victory=lambda _view, names, count: words("victory", names=names, count=count),
    switches=[
        Switch(
            "numerals",
            words("switch.numerals"),
            words("switch.numerals.off"),
            words("switch.numerals.on"),
        )
    ],
    hidden_hands=True,
    pace=_pace,
    shared_offer={"action": DEAL, "label": words("offer.deal"), "icon": "play"},
    may_be_slip=lambda move: move not in (DRAW, PASS, DEAL),
    undo_stops_at=lambda move, by_person: move == DEAL or (move == DRAW and by_person),
    log=log,
    hint=hint,
)

PAD = GameDefinition(
    title=pad_words("title.whole"),
    game=Pad,
    options=pad_options.OPTIONS,
    presets=PRESETS,
    cards=[Card(pad_words("title"), "", pad.PICTURE)],
    bots={},
    default_bot=HUMAN,
    scene=pad.scene,
    glance=pad.glance,
    lessons=lambda options: lessons(pad_options.for_players(options, int(options["players"]))),
    victory=lambda _sheet, names, count: words("victory", names=names, count=count),
    pad=ScorePad("chickenfoot-0", pad.form, entries, roster, lambda sheet: sheet.staying),
)
