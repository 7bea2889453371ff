"""Chicken Cha Cha Cha, a memory race designed by Klaus Zoch."""

from ...core.printing import Printer
from ..definition import Card, GameDefinition, Library, PictureSets
from .ai import bots
from .rules.options import LITTLE_ONES, OPTIONS, PRESETS
from .rules.race import ChaCha
from .rules.view import ChaChaView
from .ui import printing
from .ui.farmyard import signpost
from .ui.glance import glance
from .ui.lessons import full_card, lessons, little_card, one_more_picture
from .ui.scene import scene, victory
from .words import words

DEFINITION = GameDefinition(
    title=words("title"),
    game=ChaCha,
    options=OPTIONS,
    presets=PRESETS,
    cards=[
        Card(
            LITTLE_ONES.label,
            *little_card(6),
            LITTLE_ONES.options,
            ("pictures", little_card),
            one_more_picture,
        ),
        Card(words("title"), *full_card(12), varies=("pictures", full_card)),
    ],
    bots={
        "matched": bots.Matched,
        "easy": lambda seed, _people: bots.MemoryBot(bots.EASY, seed),
        "medium": lambda seed, _people: bots.MemoryBot(bots.MEDIUM, seed),
        "hard": lambda seed, _people: bots.MemoryBot(bots.HARD, seed),
    },
    default_bot="matched",
    scene=scene,
    glance=glance,
    has_helping_hand=True,
    picture_sets=PictureSets(
        "picture_set", {name: signpost(name) for name in ("farm", "pond", "winter")}
    ),
    lessons=lessons,
    victory=victory,
    library=Library(
        ChaChaView,
        Printer(printing.text, printing.picture),
        ChaCha.sampled,
        lambda view: view.feathers,
        most_moves=1000,
    ),
)
