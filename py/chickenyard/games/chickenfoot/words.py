"""All that Chicken Foot says."""

from ...core.messages import Catalogue, Message

# Each number alone, with its article, and in the plural.
_NUMBERS = (
    ("blank", "a blank", "blanks"),
    ("one", "a one", "ones"),
    ("two", "a two", "twos"),
    ("three", "a three", "threes"),
    ("four", "a four", "fours"),
    ("five", "a five", "fives"),
    ("six", "a six", "sixes"),
    ("seven", "a seven", "sevens"),
    ("eight", "an eight", "eights"),
    ("nine", "a nine", "nines"),
    ("ten", "a ten", "tens"),
    ("eleven", "an eleven", "elevens"),
    ("twelve", "a twelve", "twelves"),
    ("thirteen", "a thirteen", "thirteens"),
    ("fourteen", "a fourteen", "fourteens"),
    ("fifteen", "a fifteen", "fifteens"),
)

words = Catalogue(
    {
        "title": "Chicken Foot",
        "glance": "Round {round} of {rounds}, scores {scores}",
        "card.tagline": "Dominoes, by your house rules",
        **{f"number.{n}": forms[0] for n, forms in enumerate(_NUMBERS)},
        **{f"a-number.{n}": forms[1] for n, forms in enumerate(_NUMBERS)},
        **{f"numbers.{n}": forms[2] for n, forms in enumerate(_NUMBERS)},
        "tile": "{high}-{low}",
        "tile.double": "double {number}",
        # Setting up
        "option.domino_set": "Dominoes",
        "option.domino_set.6": "Double-six",
        "option.domino_set.9": "Double-nine",
        "option.domino_set.12": "Double-twelve",
        "option.domino_set.15": "Double-fifteen",
        "option.trains": "Trains from the centre",
        "option.rounds": "Rounds",
        "option.hand_size": "Tiles in a hand",
        "option.double_blank": "Points for the double blank",
        "option.draw": "When nothing fits",
        "option.draw.one": "Draw one tile",
        "option.draw.until-playable": "Draw until one fits",
        "option.keep_last": "The yard's last tiles",
        "option.keep_last.true": "Are never drawn",
        "option.keep_last.false": "Are drawn too",
        "option.opening": "The centre double",
        "option.opening.search": "Is found before the deal",
        "option.opening.draw": "Comes from a hand, or is drawn for",
        "option.opening.highest": "Is the highest new one in any hand",
        "option.first_move": "Who moves first",
        "option.first_move.finder": "Whoever found the double",
        "option.first_move.next": "The player after them",
        "option.laying": "A tile that fits",
        "option.laying.must": "Must be laid",
        "option.laying.may-keep": "May be kept if just drawn",
        "option.laying.wait": "Must wait if just drawn",
        "option.laying.free": "May be kept by drawing instead",
        "option.blank": "Points for any other blank",
        "option.out_on_double": "Points for going out on a double",
        "option.play_to": "End early at a total of",
        "option.play_to.0": "No limit",
        "preset.traditional": "Traditional",
        "preset.quick": "Quick",
        "preset.family": "Family",
        "switch.numerals": "Dominoes show",
        "switch.numerals.off": "Pips",
        "switch.numerals.on": "Numerals",
        # Refusing a move
        "move.malformed": "{given} is not a move. Write one like '9-4 on 9-9', "
        "or draw, pass or deal.",
        "move.round-over": "This round is over. Deal the next one.",
        "move.round-not-over": "This round is not over yet.",
        "move.not-held": "You do not hold the {tile}.",
        "move.trains-first": (
            "The {double} needs {owed} more train first.",
            "The {double} needs {owed} more trains first.",
        ),
        "move.toes-first": (
            "The {double} needs {owed} more toe first.",
            "The {double} needs {owed} more toes first.",
        ),
        "move.not-open": "The {tile} is not an open end on the table.",
        "move.no-match": "The {tile} does not fit on the {end}, which needs {a_number}.",
        "move.yard-spent": "No more tiles may be drawn from the yard, so pass.",
        "move.drawn": "You have drawn your one tile, so pass.",
        "move.must-draw": "You must draw a tile before you may pass.",
        "move.must-lay": "You hold a tile that fits, so you must lay one.",
        "move.must-wait": "You have drawn, so you may lay no tile until your next turn.",
        "move.lay-or-pass": "You have drawn, and a tile fits, so lay one or pass.",
        "refusal.trains": (
            "The {double} needs {owed} more train first, so only {a_number} fits.",
            "The {double} needs {owed} more trains first, so only {a_number} fits.",
        ),
        "refusal.toes": (
            "The {double} needs {owed} more toe first, so only {a_number} fits.",
            "The {double} needs {owed} more toes first, so only {a_number} fits.",
        ),
        "refusal.no-end": "No open end shows {numbers}.",
        # The table
        "piece.centre": "{tile}, in the centre",
        "piece.laid": "{tile}, on {end}",
        "piece.latest": "{tile}, on {end}, {name}'s latest",
        "piece.slot": "a place for {a_number}",
        "piece.end": "open {number}, on {tile}",
        "piece.ends": ("open {number}, {count} end", "open {number}, {count} ends"),
        "offer.draw": "Draw",
        "offer.pass": "Pass",
        "offer.deal": "Next round",
        "sorted.high": "Sorted by high number.",
        "sorted.low": "Sorted by low number.",
        "sorted.points": "Sorted by points.",
        "sorted.drawn": "Sorted as drawn.",
        "tiles": ("{count} tile", "{count} tiles"),
        "points": ("{count} point", "{count} points"),
        "standing": "{tiles}, {points}",
        "shown.hand": ("{name}: {count} point", "{name}: {count} points"),
        "shown.yard": "The yard, in drawing order",
        "fact.round": "Round {round}/{rounds}",
        "fact.yard": "Yard",
        "fact.yard.kept": "{count} kept",
        "fact.needs": "{double} needs",
        "fact.trains": ("{count} train", "{count} trains"),
        "fact.toes": ("{count} toe", "{count} toes"),
        "sheet.round": "Round",
        "sheet.total": "Total",
        # What has happened, and what is wanted
        "did.lay": "{name} laid {tile} on {end}.",
        "did.find": "{name} found the {double}.",
        "did.draw": "{name} drew a tile.",
        "did.draw-and-pass": "{name} drew and passed.",
        "did.pass": "{name} passed.",
        "callout.foot": "Chicken foot!",
        "callout.last": "{name} has one tile left!",
        "prompt.playing": "{name} is playing.",
        "prompt.draw": "{name}, nothing fits.",
        "prompt.pass": "{name}, you must pass.",
        "prompt.train": "{name}, start a train with {a_number}.",
        "prompt.toe": "{name}, lay a toe with {a_number}.",
        "prompt.lay": "{name}, lay a tile.",
        "dead.ends": "No tile is left for any open end.",
        "dead.foot": "No {numbers} are left for this foot.",
        "dead.foot.one": "Only one {number} is left, so this foot cannot be finished.",
        "dead.foot.two": "Only two {numbers} are left, so this foot cannot be finished.",
        "end.out": "{name} laid the last tile.",
        "end.blocked": "Blocked. {reason}",
        "end.nobody-holds": "Nobody holds {a_number}.",
        "end.nothing-fits": "Nobody holds a tile that fits.",
        "end.points": "Points: {scores}.",
        "end.score": "{name} {points}",
        "result": "the lowest total",
        "victory": (
            "{names} wins with the lowest total!",
            "{names} share the win, with the lowest total!",
        ),
        # Hints
        "hint.draw": "Draw: nothing in your hand fits.",
        "hint.pass": "Pass: nothing fits, and you may not draw.",
        "hint.lay": "Lay the {tile} on {a_number}. {reason}",
        "reason.last": "It is your last tile.",
        "reason.only": "It is the only tile that fits.",
        "reason.blocks": "Too few {numbers} are left to finish this foot, so it blocks the round.",
        "reason.ends": "Too few {numbers} are left to finish this foot, so the round ends there.",
        "reason.holds-all": "You hold all the {numbers} that are left.",
        "reason.drew": "{name} drew on {numbers}, so may have none.",
        "reason.passed": "{name} passed on {numbers}, so may have none.",
        "reason.double": "A double fits only one number, so it is hard to lay later.",
        "reason.opens": "It opens the way for your double {number}.",
        "reason.heaviest": (
            "No tile that fits sheds more than its {count} point.",
            "No tile that fits sheds more than its {count} points.",
        ),
        "reason.follows": "It leaves {a_number} open, and you hold {count} more.",
        "reason.sheds": ("It sheds {count} point.", "It sheds {count} points."),
        # How to play
        "lesson.deal": ("Everybody gets {count} tile.", "Everybody gets {count} tiles."),
        "lesson.opening": "A double lies in the centre, and {trains} trains must start from it "
        "before any train grows.",
        "lesson.lay": "Lay one tile on any open end that it matches. If you can, you must. "
        "Tap the tile and then the end, or drag it there.",
        "lesson.foot": "A double lies crosswise and makes a chicken foot. Nothing else may be laid "
        "until it has three toes.",
        "lesson.draw.one": "If nothing fits, draw one tile from the yard.",
        "lesson.draw.until": "If nothing fits, draw until a tile fits from the yard.",
        "lesson.kept": ("The last tile stays there.", "The last two tiles stay there."),
        "lesson.pass": "Lay the tile if it fits, and otherwise pass.",
        "lesson.score": "A round ends when a hand is empty, or when nobody can play. "
        "You score the pips that you still hold.",
        "lesson.double-blank": "The double blank counts {points}.",
        "lesson.win": (
            "The lowest total after {count} round wins.",
            "The lowest total after {count} rounds wins.",
        ),
    }
)


def number_name(number: int) -> Message:
    return words(f"number.{number}")


def with_article(number: int) -> Message:
    return words(f"a-number.{number}")


def plural(number: int) -> Message:
    return words(f"numbers.{number}")
