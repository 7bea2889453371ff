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
        "option.laying.wait": "Waits if just drawn",
        "option.laying.free": "May be kept by drawing instead",
        "option.blank": "Points for any other blank",
        "option.out_on_double": "Points for going out on a double",
        "option.play_to": "End early at a total of",
        "option.hand_size.seven-or-fewer": "7, or fewer in a crowd",
        "about.domino_set": "A larger set seats more players, and has more rounds.",
        "about.trains": "So many tiles must lie on the centre before any train grows.",
        "about.opening": "Most printed rules deal first, and whoever holds it opens.",
        "about.first_move": "In many families, laying the double is that player's turn.",
        "about.hand_size": "What is not dealt is the yard, to draw from.",
        "about.draw": "Drawing on makes hands larger and rounds shorter.",
        "about.keep_last": "Keeping one or two back means that nobody can be sure of a hand.",
        "about.laying": "Whether you may hold a tile back, or must wait after drawing.",
        "about.double_blank": "If you are left with it. Many families count 50.",
        "about.blank": "For a tile with one blank half, on top of its pips.",
        "about.out_on_double": "A penalty, for a player whose last tile is a double.",
        "about.rounds": "One for each double, from the top down and then up again.",
        "about.play_to": "After the round in which anybody reaches it. 0 is no limit.",
        "preset.traditional": "Traditional",
        "preset.quick": "Quick",
        "preset.family": "Family",
        "finale.tie": "After all that, it is a tie.",
        "finale.won": ("{name} won by {count} point.", "{name} won by {count} points."),
        "finale.turn.late": (
            "The match turned in round {round}: {name} made up {count} point, and took the lead.",
            "The match turned in round {round}: {name} made up {count} points, and took the lead.",
        ),
        "finale.turn.none": (
            "{name} led from the start, and pulled away most in round {round}, by {count} point.",
            "{name} led from the start, and pulled away most in round {round}, by {count} points.",
        ),
        "switch.draws": "Draw for me when nothing fits",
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
        "sheet.total-to": "Total, to {limit}",
        # What has happened, and what is wanted
        "did.lay": "{name} laid {tile} on {end}.",
        "did.find": "{name} found the {double}.",
        "did.hold": "{name} was dealt the {double}.",
        "did.turn-up": (
            "{name} drew the {double} from the yard.",
            "{name} drew the {double}, the last of {count} draws.",
        ),
        "did.draw": "{name} drew a tile.",
        "did.draw-and-pass": "{name} drew and passed.",
        "did.pass": "{name} passed.",
        "callout.foot": "Chicken foot!",
        "callout.last": "{name} has one tile left!",
        "prompt.playing": "{name} is playing.",
        "prompt.draw": "{name}, nothing fits.",
        "prompt.pass": "{name}, you must pass.",
        "prompt.wait": "{name}, your new tile must wait, so pass.",
        "prompt.or-draw": "You may draw first.",
        "prompt.or-pass": "You may pass instead.",
        "prompt.train": "{name}, start a train with {a_number}.",
        "prompt.toe": "{name}, lay a toe with {a_number}.",
        "prompt.lay": "{name}, lay a tile.",
        "dead.ends": "No tile is left for any open end.",
        "dead.foot": "No {numbers} are left for this foot.",
        "dead.foot.one": "Only one {number} is left, so this foot cannot be finished.",
        "dead.foot.two": "Only two {numbers} are left, so this foot cannot be finished.",
        "end.out": "{name} laid the last tile.",
        "end.double": (
            "Going out on a double costs {count} point.",
            "Going out on a double costs {count} points.",
        ),
        "end.limit": "{names} reached {limit}, which ends the match.",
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
        "hint.wait": "Pass: the tile that you drew must wait until your next turn.",
        "hint.draw-first": "Draw first. {reason}",
        "hint.keep": "Pass. {reason}",
        "hint.lay": "Lay the {tile} on {a_number}. {reason}",
        # Advice in the API
        "advice.better": "{move} is better. {reason}",
        "advice.seat": "Seat {seat}",
        "advice.no-view": "Advice is for a view of Chicken Foot, such as game.view(0).",
        "advice.no-game": "Only a game of Chicken Foot can be reviewed.",
        # Reasons. "It" is the better move.
        "reason.equal": "It is about as good as the other choices.",
        "reason.near-best": "It is about as good as the best choice.",
        "reason.none": "There is no simple reason: it just tends to turn out better.",
        "reason.last": "It is your last tile.",
        "reason.only": "It is the only tile that fits.",
        "reason.penalty": (
            "Going out on a double would cost you {count} point.",
            "Going out on a double would cost you {count} points.",
        ),
        "reason.no-draw": "It gets rid of a tile without taking a new one.",
        "reason.no-pass": "It gets rid of a tile, and passing does not.",
        "reason.blocks": "Too few {numbers} are left to finish this foot, so it blocks the round.",
        "reason.blocks-ahead": "Too few {numbers} are left to finish this foot, "
        "so it blocks the round while you are probably ahead.",
        "reason.ends": "Too few {numbers} are left to finish this foot, so the round ends there.",
        "reason.goes-on": "It holds back your double {number}, whose foot could never be finished "
        "and would end the round.",
        "reason.double": "It unloads a double while you can: a double fits only one number.",
        "reason.no-toes": "It holds back your double {number}, for which you have no toe.",
        "reason.more-toes": (
            "You hold {count} toe for this foot, and {fewer} for your {double}.",
            "You hold {count} toes for this foot, and {fewer} for your {double}.",
        ),
        "reason.opens": "It leaves an end open for your double {number}.",
        "reason.shuts.blocks": (
            "It leaves no end for the double {number}, which you have not seen. "
            "With the {tile} on {end} instead, "
            "its foot blocked the round in {often}% of the playouts, "
            "against {seldom}%: {count} toe is left for it.",
            "It leaves no end for the double {number}, which you have not seen. "
            "With the {tile} on {end} instead, "
            "its foot blocked the round in {often}% of the playouts, "
            "against {seldom}%: {count} toes are left for it.",
        ),
        "reason.shuts.laid": (
            "It leaves no end for the double {number}, which you have not seen. "
            "With the {tile} on {end} instead, "
            "the double {number} was laid in {often}% of the playouts, "
            "against {seldom}%, and you would hold {count} toe for it.",
            "It leaves no end for the double {number}, which you have not seen. "
            "With the {tile} on {end} instead, "
            "the double {number} was laid in {often}% of the playouts, "
            "against {seldom}%, and you would hold {count} toes for it.",
        ),
        "reason.holds-all": "It leaves an end for you alone: you hold all the {numbers} left.",
        "reason.drew": "It leaves {a_number} open. {name} drew on {numbers}, so may have none.",
        "reason.passed": "It leaves {a_number} open. {name} passed on {numbers}, so may have none.",
        "reason.sheds": (
            "It sheds {count} point more than the {tile}.",
            "It sheds {count} points more than the {tile}.",
        ),
        "reason.own-toe": "It keeps the {tile} as a toe for your own double {number}.",
        "reason.toe": "It keeps the {tile} as a toe, in case the double {number} is laid.",
        "reason.variety": "It keeps the {tile}, your only {number}.",
        "reason.fitting": (
            "It leaves you {count} tile that matches an end, rather than {fewer}.",
            "It leaves you {count} tiles that match an end, rather than {fewer}.",
        ),
        "reason.follows": "It leaves {a_number} open, and you hold {count} more.",
        "reason.tight": (
            "It is harder to follow: {count} unseen tile would fit, rather than {more}.",
            "It is harder to follow: {count} unseen tiles would fit, rather than {more}.",
        ),
        # How to play, and Our rules
        "lesson.aim": "The aim",
        "lesson.aim.text": "Be the first to lay all of your tiles. Tiles that you are left with "
        "count against you, and the lowest total wins.",
        "lesson.starting": "Starting a round",
        "lesson.set": "Use a double-{top} set, face down.",
        "lesson.opening.search": (
            "Turn tiles up in turn until the round's double appears, and put it in the centre. "
            "Mix the rest again. Everybody takes {count} tile, and the others are the yard.",
            "Turn tiles up in turn until the round's double appears, and put it in the centre. "
            "Mix the rest again. Everybody takes {count} tiles, and the others are the yard.",
        ),
        "lesson.opening.draw": "Everybody takes {count} tiles, and the others are the yard. "
        "Whoever holds the round's double puts it in the centre. "
        "If nobody does, draw in turn until it appears.",
        "lesson.opening.highest": "Everybody takes {count} tiles, and the others are the yard. "
        "The highest double in any hand that has not yet opened a round goes in the centre. "
        "If nobody holds one, draw in turn until one appears.",
        "lesson.first.finder": "Whoever put it there moves first.",
        "lesson.first.next": "The player after whoever put it there moves first.",
        "lesson.laying": "Laying tiles",
        "lesson.trains": "A train is a line of tiles that leads away from the centre. Ends that "
        "touch show the same number. First, {trains} trains must be started. "
        "After that, lay one tile a turn on any open end that it matches.",
        "lesson.must": "If you can lay a tile, you must.",
        "lesson.free": "You may draw a tile instead, even if one fits.",
        "lesson.feet": "Chicken feet",
        "lesson.foot": "A double lies crosswise. The next three tiles must go on its far side, "
        "and are called its toes. Nothing else may be laid until this chicken foot is whole.",
        "lesson.drawing": "Drawing",
        "lesson.draw.one": "If nothing fits, draw one tile from the yard.",
        "lesson.draw.until": "If nothing fits, draw from the yard until a tile does.",
        "lesson.drawn.one.must": "If it fits, you must lay it. If not, pass.",
        "lesson.drawn.one.may-keep": "If it fits, you may lay it or keep it. If not, pass.",
        "lesson.drawn.one.wait": "That ends your turn, even if it fits.",
        "lesson.drawn.one.free": "After drawing, lay any tile that fits, or pass.",
        "lesson.drawn.until.must": "Then you must lay it.",
        "lesson.drawn.until.may-keep": "Then you may lay it, or keep it and pass.",
        "lesson.drawn.until.wait": "That ends your turn: you may not lay it yet.",
        "lesson.drawn.until.free": "After drawing, lay any tile that fits, or pass.",
        "lesson.kept": (
            "The yard's last tile is never drawn: pass instead.",
            "The yard's last two tiles are never drawn: pass instead.",
        ),
        "lesson.none-kept": "When the yard is empty, pass instead.",
        "lesson.scoring": "Scoring",
        "lesson.score": "A round ends when a hand is empty, or when nobody can lay or draw. "
        "The dots on a tile are its pips, and you score a point for each pip that you still hold.",
        "lesson.double-blank": "The double blank counts {points}.",
        "lesson.blank": "Any other tile with a blank counts {points} more than its pips.",
        "lesson.out-on-double": "If your last tile is a double, you score {points}.",
        "lesson.winning": "Winning",
        "lesson.rounds": ("Play {count} round.", "Play {count} rounds."),
        "lesson.rounds.one": "Play one round, on the {first}.",
        "lesson.rounds.down": "Play {count} rounds, from the {first} down to the {last}.",
        "lesson.rounds.up": "Play {count} rounds, from the {first} down to the double blank, "
        "and up again to the {last}.",
        "lesson.rounds.again": "Once every double has opened a round, all may again.",
        "lesson.play-to": "Stop sooner, after a round that brings anybody to {points} or more.",
        "lesson.win": "The lowest total wins.",
        "lesson.screen": "On the screen",
        "lesson.tap": "Tap a tile and then the end, or drag it there.",
    },
    name="chickenfoot",
)


def number_name(number: int) -> Message:
    return words(f"number.{number}")


def with_article(number: int) -> Message:
    return words(f"a-number.{number}")


def plural(number: int) -> Message:
    return words(f"numbers.{number}")
