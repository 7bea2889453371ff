"""What a tournament says."""

from ...core.messages import Catalogue

words = Catalogue(
    {
        "bots": "bots must be a dict of two or more, like {{'Ann': Ann, 'medium': 'medium'}}.",
        "pairs": "A tournament is played in pairs, so players must be 2.",
        "cores": "cores must be a whole number from 1 up, not {given}.",
        "seconds": "seconds must be a number above 0, not {given}.",
        "raised": "It raised {error}.",
        "raised.at": "It raised {error} ({file}, line {line}).",
        "illegal": "It chose the illegal move {move}. {reason}",
        "not-text": "It chose an illegal move: a {kind}, and not text such as str(lay) gives.",
        "prints": "It printed without end.",
        "exits": "It exited, or crashed Python.",
        "too-slow": "It ran past the time limit of {seconds:g} s for a move.",
        "given-up": "{cause} That had happened twice in a row, so this match was not played.",
        "unmade": "It could not be loaded. {cause}",
        "forfeited": (
            "{bot} forfeited {count} match, against {opponent}. {cause}",
            "{bot} forfeited {count} matches, the first against {opponent}. {cause}",
        ),
        "position": "This save holds the position: {save}",
        "cross": "Each row's wins over each column, in {matches} matches:",
        "ranking": "ranking",
        "won": "won",
        "interval": "95% interval",
        "range": "{low:.1%} to {high:.1%}",
        "forfeits": "forfeits",
        "seed": "The seed was {seed}.",
        "unfinished": (
            "{count} match did not end, and counts as shared.",
            "{count} matches did not end, and count as shared.",
        ),
    }
)
