"""What the environments say to a programmer."""

from ..core.messages import Catalogue

words = Catalogue(
    {
        "missing": "The environments need {name}. Install this package with its extra: "
        'pip install ".[rl]".',
        "render-mode": "render_mode must be ansi, human or None, not {given}.",
        "seat": "seat must be from 0 to {last}, or None for any, not {given}.",
        "illegal": "The action {action} is not legal now. The action_mask says which are.",
        "no-move": "The bots won {count} games in a row before this seat could move.",
    }
)
