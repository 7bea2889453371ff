"""What the library says to a programmer."""

from ..core.messages import Catalogue

words = Catalogue(
    {
        "no-view": "This needs a view, such as game.view(0), not {given}.",
        "other-view": "This bot plays {game}, and was given {given}, which is no view of that.",
        "link.site": "A site's address is like 'https://example.org/games/', not {given}.",
        "arena.bots": "bots must be a list, with a level or a bot for each seat.",
        "arena.bot": "{given} is no level, "
        "and no object with a method choose(view), such as MyBot().",
        "arena.matches": "matches must be a whole number from 1 up, not {given}.",
        "arena.progress": "Match {done} of {matches}",
        "arena.raised": "{bot}, in seat {seat}, raised {error}. "
        "This save holds the position:\n{save}",
        "arena.illegal": "{bot}, in seat {seat}, chose {move}. {reason} "
        "This save holds the position:\n{save}",
        "standing": ("{count} match", "{count} matches"),
        "standing.won": "won",
        "standing.interval": "95% interval",
        "standing.range": "{low:.1%} to {high:.1%}",
        "standing.margin": "margin",
        "standing.time": "ms a choice",
        "standing.unfinished": "{count} did not end in {most:,} moves, and count as shared.",
    }
)
