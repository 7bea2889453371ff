"""Why an entry cannot go on the pad."""

from .....core.messages import Catalogue

words = Catalogue(
    {
        "usual": "By the number of players",
        "malformed": "{given} is not an entry for a score pad.",
        "full": "This pad is full: it holds {most} entries.",
        "no-person": "The pad has no player {number}.",
        "no-cell": "That player has no score in round {round}.",
        "no-centre": "That double cannot open round {round}.",
        "no-room": "These dominoes have room for {most} players.",
        "too-few": "At least two players must stay.",
        "over": "The match is over.",
        "mid-round": "A match can stop only between two rounds.",
        "long-name": "A name has at most {most} characters.",
    },
    name="pad-rules",
)
