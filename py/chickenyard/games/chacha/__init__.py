"""Chicken Cha Cha Cha, a memory race designed by Klaus Zoch."""

from ..definition import Card, GameDefinition
from .ai import bots
from .rules.options import LITTLE_ONES, OPTIONS, PRESETS
from .rules.race import ChaCha
from .ui.lessons import FULL_CARD_PICTURE, LITTLE_CARD_PICTURE, lessons
from .ui.scene import scene
from .words import words

DEFINITION = GameDefinition(
    title=words("title"),
    game=ChaCha,
    options=OPTIONS,
    presets=PRESETS,
    cards=[
        Card(
            LITTLE_ONES.label,
            words("card.little-ones.tagline"),
            LITTLE_CARD_PICTURE,
            LITTLE_ONES.settings,
        ),
        Card(words("title"), words("card.tagline"), FULL_CARD_PICTURE),
    ],
    bots={
        "matched": bots.Matched,
        "easy": lambda seed, _people: bots.MemoryBot(bots.EASY, seed),
        "medium": lambda seed, _people: bots.MemoryBot(bots.MEDIUM, seed),
        "hard": lambda seed, _people: bots.MemoryBot(bots.HARD, seed),
    },
    default_bot="matched",
    scene=scene,
    lessons=lessons,
    victory=lambda names, _count: words("victory", names=names),
)
