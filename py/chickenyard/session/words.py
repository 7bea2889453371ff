"""What the table itself says, whatever the game."""

from ..core.messages import Catalogue

words = Catalogue(
    {
        "curtain.pass": "Pass to {name}.",
        "curtain.lift": "I am {name}: show my hand",
        "set-aside": "{reason} It has been set aside, in Saved games.",
        "undone": "The tile was taken back.",
        "puzzle.none": "This position is no puzzle: there is no choice in it that can be ranked.",
        "refused.stale": "The table has moved on.",
        "refused.turn": "It is not your move.",
        "refused.curtain": "Lift the curtain first.",
        "refused.bot": "The bot failed, with {cause}",
        "refused.step": "No bot is to move.",
        "refused.review": "There is no round to review yet.",
        "refused.daily": "This is not a deal of the day.",
        "refused.hint": "There is no hint just now.",
        "refused.undo": "There is nothing to take back.",
        "refused.replay": "Only a finished game can be replayed.",
    },
    name="session",
)
