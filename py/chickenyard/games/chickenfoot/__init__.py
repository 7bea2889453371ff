"""Chicken Foot dominoes."""

from collections.abc import Set

from ...core.printing import Printer
from ...core.seats import HUMAN
from ...presentation.scene import COUNTS
from ..definition import Card, Coach, DailyDeal, GameDefinition, Library, Pace, ScorePad, Switch
from .ai import levels
from .ai.hints import hint
from .ai.review import is_real_choice, judge
from .ai.sampling import sample
from .rules.match import ChickenFoot
from .rules.notation import DEAL, DRAW, PASS
from .rules.options import OPTIONS, PRESETS
from .rules.pad import options as pad_options
from .rules.pad.entries import Pad
from .rules.view import ChickenFootView
from .ui import printing
from .ui.coaching import moments
from .ui.coaching.counts import counts
from .ui.coaching.ranking import rank
from .ui.coaching.words import words as coaching_words
from .ui.glance import glance
from .ui.lessons import CARD_PICTURE, asides, lessons
from .ui.narration import log
from .ui.pad import scene as pad
from .ui.pad.form_state import after_action, after_edit
from .ui.pad.people import may_change_rules, roster, staying
from .ui.pad.words import words as pad_words
from .ui.scene import scene
from .words import words

DRAWS_FOR_ME = "draws-for-me"


def _pace(view: ChickenFootView) -> Pace:
    if view.round_is_over:
        return Pace.SHARED
    return Pace.CHOSEN if view.fitting_tiles_left() else Pace.FORCED


def _automatic_move(view: ChickenFootView, switches: Set[str]) -> str | None:
    """Most people like to draw for themselves, until everybody can see that it is in vain."""
    draws = DRAWS_FOR_ME in switches or view.is_bound_to_block
    is_automatic = view.legal_moves == (PASS,) or (view.legal_moves == (DRAW,) and draws)
    return view.legal_moves[0] if is_automatic else None


def _round_points(view: ChickenFootView) -> tuple[int, ...]:
    return view.scores[-1]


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
    menu_bot="matched",
    rated_bot="matched",
    scene=scene,
    glance=glance,
    lessons=lambda options: [*lessons(options), *asides()],
    victory=lambda _view, names, count: words("victory", names=names, count=count),
    switches=[
        Switch(
            "numerals",
            words("switch.numerals"),
            words("switch.numerals.off"),
            words("switch.numerals.on"),
        ),
        Switch(
            DRAWS_FOR_ME,
            words("switch.draws"),
            coaching_words("switch.off"),
            coaching_words("switch.on"),
        ),
        Switch(
            COUNTS,
            coaching_words("switch"),
            coaching_words("switch.off"),
            coaching_words("switch.on"),
        ),
    ],
    needs_reading=True,
    hidden_hands=True,
    is_played_by_link=True,
    pace=_pace,
    shared_offer={"action": DEAL, "label": words("offer.deal"), "icon": "play"},
    may_be_slip=lambda move: move not in (DRAW, PASS, DEAL),
    undo_stops_at=lambda move, by_person: move == DEAL or (move == DRAW and by_person),
    automatic_move=_automatic_move,
    totals=lambda view: [(total, len(view.scores)) for total in view.totals],
    log=log,
    counts=counts,
    hint=hint,
    coach=Coach(is_real_choice, judge, rank, moments.position, moments.move_name, _round_points),
    library=Library(
        ChickenFootView,
        Printer(printing.text, printing.picture),
        sample,
        lambda view: [-total for total in view.totals],
    ),
    daily=DailyDeal({"players": 2, "rounds": 1}, "medium", "hard", _round_points),
)

PAD = GameDefinition(
    title=pad_words("title.whole"),
    game=Pad,
    options=pad_options.OPTIONS,
    presets=PRESETS,
    cards=[Card(pad_words("title"), pad_words("tagline"), pad.PICTURE)],
    bots={},
    default_bot=HUMAN,
    scene=pad.scene,
    glance=pad.glance,
    lessons=lambda options: lessons(pad_options.for_players(options, int(options["players"]))),
    victory=lambda _sheet, names, count: words("victory", names=names, count=count),
    totals=lambda sheet: [(each.points_played, each.rounds_played) for each in sheet.people],
    pad=ScorePad(
        "chickenfoot-0", pad.form, after_edit, after_action, roster, staying, may_change_rules
    ),
)
