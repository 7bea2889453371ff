"""All that Chicken Cha Cha Cha says."""

from ...core.messages import Catalogue, Message

_PICTURES = """
    sun apple fish tree butterfly carrot pig moon house snail tractor flower
    duck frog boat turtle dragonfly umbrella bucket rainbow crab worm kite strawberry
    snowman mitten sled star candle bell owl fox mug igloo present rabbit
"""

words = Catalogue(
    {
        "title": "Chicken Cha Cha Cha",
        "card.tagline": "The memory race, {pictures} pictures",
        "card.little-ones.tagline": "Cha Cha Cha, {pictures} pictures",
        "option.pictures": "Pictures to remember",
        "option.starter": "The youngest starts",
        "option.feathers_to_win": "Feathers to win",
        "about.pictures": "Fewer suit small children.",
        "about.feathers_to_win": "With many players, fewer make a shorter game.",
        "option.picture_set": "Pictures",
        "set.farm": "Play on the farm",
        "set.pond": "Play by the pond",
        "set.winter": "Play in the snow",
        **{f"picture.{name}": name for name in _PICTURES.split()},
        "move.malformed": "{given} is not a move. Write one like 'flip 3'.",
        "move.no-tile": "The yard has no such tile. Moves go from flip 0 to flip {last}.",
        "glance": "Feathers {feathers}",
        "result": "all the feathers",
        "result.enough": "{held} feathers",
        "victory": "{names} wins with all the feathers!",
        "victory.enough": "{names} wins with {held} feathers!",
        "feathers": ("{count} feather", "{count} feathers"),
        "feathers.of": "{held} of {wanted} feathers",
        "egg": "egg {number}, {picture}",
        "egg.target": "egg {number}, {picture}, the target",
        "tile": "tile {number}",
        "tile.faded": "tile {number}, not this one",
        "tile.face-up": "tile {number}, {picture}",
        "bubble": "to find: {picture}",
        "cup": "the winner's cup",
        "chicken": (
            "{name}'s chicken, on egg {egg}, with {count} feather",
            "{name}'s chicken, on egg {egg}, with {count} feathers",
        ),
        "prompt.find": "{name}, find the {picture}.",
        "prompt.seeking": "{name} seeks the {picture}.",
        "prompt.chicks": "And a baby chick for {names}. Well played!",
        "prize.cup": "{name}'s chicken dances with the cup",
        "prize.chick": "{name}'s chicken dances with a baby chick",
        "flip": "{name} turned tile {number}: {picture}.",
        "flip.hit": "A match!",
        "flip.miss": "No match.",
        "flip.leap": (
            "A leap over {names} takes {count} feather!",
            "A leap over {names} takes {count} feathers!",
        ),
        "lesson.aim": "Win the other chickens' tail feathers by leaping over them. "
        "To hop forward, remember where the pictures lie.",
        "lesson.target": "Look at the first free egg in front of your chicken. Its picture hides "
        "under one of the {tiles} tiles in the yard.",
        "lesson.hit": "Tap a tile. If it shows that picture, you hop onto the egg and go again.",
        "lesson.miss": "If not, it is the next player's turn. The tiles never change places, so "
        "watch everybody's flips.",
        "lesson.leap": "Leap over chickens to take their tail feathers. Whoever holds all "
        "{feathers} feathers wins.",
        "lesson.leap.enough": "Leap over chickens to take their tail feathers. Whoever first holds "
        "{feathers} of them wins.",
        "lesson.bots": "Bots see only what you see, and forget things too. The Playmate adapts: "
        "it plays about as well as the people have in this game, and with a small child it makes "
        "silly mistakes on purpose.",
    },
    name="chacha",
)


def picture_name(picture: str) -> Message:
    return words(f"picture.{picture}")
