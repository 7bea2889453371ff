"""What is said to a learner."""

from .....core.messages import Catalogue

words = Catalogue(
    {
        "hand": "The hand at the time",
        "move.lay": "the {tile} on {a_number}",
        "move.draw": "a draw",
        "move.pass": "a pass",
        "switch": "Count the dominoes for me",
        "switch.off": "Off",
        "switch.on": "On",
        "count": "{numbers}: {left} not yet laid",
        "count.lacks": "{numbers}: {left} not yet laid. None is held by {names}",
        "lesson.title": "Learning",
        "lesson": "After each round, Review shows the choices that mattered. Settings can count "
        "the dominoes for you: under each number, how many are not yet laid, and the chicken of "
        "anybody who has shown that they hold none. The Playmate is a bot that plays about "
        "as well as the people do, and tries not to block a round.",
    },
    name="coaching",
)
