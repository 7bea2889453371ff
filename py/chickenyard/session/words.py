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
        "together.newer-link": "This invitation is from a newer version of Chicken Yard. "
        "Reload the page while online, then open it again.",
        "together.newer-message": "A game on several devices is from a newer version of Chicken "
        "Yard. Reload the page while online, then try again.",
        "together.damaged": "This move does not belong to the game, which is as it was.",
        "together.damaged-link": "This link is damaged. Ask for it again.",
        "together.no-table": "This is a move in a game that this device has not joined. "
        "Open your invitation first, and then this link again.",
        "together.no-relays": "This site has no relays, so {game} cannot be played on several "
        "devices here.",
        "together.secret": "A game on several devices can be passed on or tried again once it is "
        "over.",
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
