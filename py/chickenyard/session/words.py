"""What the table itself says, whatever the game."""

from ..core.messages import Catalogue

words = Catalogue(
    {
        "address.too-long": "This address is too long: the limit is {most} characters.",
        "address.rules-name": "The name of the rules in this link is damaged. Copy it again.",
        "address.daily": "A deal of the day has its own rules, seats and seed. Leave those out.",
        "address.twice": "The address gives {name} twice.",
        "address.slip": "The address gives {given}. Did you mean {meant}?",
        "seats.count": "seats lists too few or too many: {reason}",
        "curtain.pass": "Pass to {name}.",
        "curtain.lift": "I am {name}: show my hand",
        "undone": "The tile was taken back.",
        "puzzle.none": "This position is no puzzle: there is no choice in it that can be ranked.",
        "puzzle.no-save": "A puzzle needs a position. Make its code with Embed, from a game.",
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
