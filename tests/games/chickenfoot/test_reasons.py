"""Each kind of reason is held against the real rules, the hidden hands, and what follows."""

from collections import Counter
from itertools import permutations

import chickenyard
from chickenyard.games.chickenfoot.ai.choices import distinct_choices
from chickenyard.games.chickenfoot.ai.knowledge import Knowledge
from chickenyard.games.chickenfoot.ai.reasons import reason_for
from chickenyard.games.chickenfoot.rules.board import Lay
from chickenyard.games.chickenfoot.rules.options import LAYINGS
from chickenyard.games.chickenfoot.rules.tiles import Tile
from chickenyard.games.chickenfoot.words import words

from ...playing import play_randomly
from .test_rules import OPENING, table, tiles

NAMES = ["0", "1", "2", "3"]


def number_in(reason):
    named = (reason.values.get(key) for key in ("number", "numbers", "a_number"))
    return next((int(each.id.split(".")[1]) for each in named if each), None)


def count_with(number, pile):
    return sum(number in tile for tile in pile)


def claim_about(reason, game, choice):
    """Whether the reason is true of this choice, or the figure that it gives for it."""
    view, number = game.view(game.to_move), number_in(reason)
    copy = game.rewound(len(game.moves))
    copy.play(str(choice))
    after = copy.view(view.seat)
    lay = choice if isinstance(choice, Lay) else None
    unseen = set(view.tiles_off_the_table()) - set(view.hand)
    ends = {end.number for end in after.board.ends} | after.board.numbers
    exposes = bool(lay) and lay.exposed == number
    double = None if number is None else Tile(number, number)
    kept = tiles(reason.values.get("tile", ""))
    keeps = number is not None and kept and kept[0] in after.hand and number in kept[0]

    def ending():
        while not copy.view(None).round_is_over:
            play_randomly(copy, 1, len(copy.moves))
        return copy.view(None)

    def is_dead_foot():
        toes = count_with(number, after.tiles_off_the_table())
        return bool(lay) and lay.tile == double and toes < 3 and ending().board.double == double

    match reason.id.removeprefix("reason."):
        case "last":
            return not after.hand
        case "penalty":
            return not after.round_is_over and view.hand[0].is_double
        case "no-draw" | "no-pass":
            return len(after.hand) < len(view.hand)
        case "ends":
            return is_dead_foot()
        case "blocks":
            return is_dead_foot() and all(ending().hand_sizes)
        case "blocks-ahead":
            points = view.rules.points
            rival_tiles = (sum(view.hand_sizes) - len(view.hand)) / (game.players - 1)
            theirs = rival_tiles * sum(map(points, unseen)) / len(unseen)
            is_ahead = sum(map(points, after.hand)) < theirs
            return is_dead_foot() and all(ending().hand_sizes) and is_ahead
        case "goes-on":
            return double in after.hand and count_with(number, view.tiles_off_the_table()) <= 3
        case "double":
            return lay.tile.is_double
        case "no-toes":
            return double in after.hand and count_with(number, view.hand) == 1
        case "opens":
            return double in after.hand and number in ends
        case "shuts.blocks" | "shuts.laid":
            return double in unseen and number not in ends
        case "holds-all":
            return exposes and count_with(number, after.hand) and not count_with(number, unseen)
        case "drew" | "passed":
            rival = game.view(int(reason.values["name"]))
            return exposes and count_with(number, rival.hand) <= 1
        case "own-toe":
            return keeps and double in after.hand
        case "toe":
            return keeps and double in unseen
        case "variety":
            return keeps and count_with(number, view.hand) == 1
        case "follows":
            return exposes and count_with(number, after.hand) == reason.values["count"]
        case "sheds":
            return view.rules.points(lay.tile) - view.rules.points(kept[0])
        case "more-toes":
            return count_with(lay.exposed, after.hand)
        case "fitting":
            return sum(not ends.isdisjoint(tile) for tile in after.hand)
        case "tight":
            return sum(not after.board.numbers.isdisjoint(tile) for tile in unseen)


def check_reason(reason, game, better, worse):
    """It must be true of the better choice, and not of the worse."""
    if reason.id == "reason.none":
        return
    claims = [claim_about(reason, game, choice) for choice in (better, worse)]
    if reason.id in ("reason.sheds", "reason.more-toes", "reason.fitting", "reason.tight"):
        other = reason.values.get("fewer", reason.values.get("more", 0))
        assert claims == [reason.values["count"], other], str(reason)
        assert claims[0] != claims[1]
    else:
        assert list(map(bool, claims)) == [True, False], str(reason)


def test_every_kind_of_reason_is_given_is_true_and_sets_the_choices_apart():
    given = Counter()
    for seed in range(160):
        options = {"domino_set": 6, "laying": LAYINGS[seed % 4], "out_on_double": 30, "rounds": 1}
        game = chickenyard.new("chickenfoot", players=2 + seed % 3, seed=seed, **options)
        while not game.result:
            view = game.view(game.to_move)
            known = Knowledge(view)
            for better, worse in permutations(distinct_choices(view), 2):
                reason = reason_for(known, better, [worse], NAMES)
                given[reason.id] += 1
                if given[reason.id] <= 150:
                    check_reason(reason, game, better, worse)
            play_randomly(game, 1, seed + len(game.moves))
    reasons = {name for name in words.english if name.startswith("reason.")}
    # The tests of hints have these.
    assert reasons - set(given) <= {
        "reason.equal",
        "reason.near-best",
        "reason.only",
        "reason.penalty",
    }


def test_praise_must_set_a_move_apart_from_most_of_the_worse_ones():
    view = table(OPENING, ["4-4 5-5 7-7 8-1 4-2 5-2 7-2", "6-1"]).view(0)
    lays = {str(lay.tile): lay for lay in distinct_choices(view)}

    def praise(*worse):
        return reason_for(Knowledge(view), lays["4-4"], [lays[each] for each in worse], NAMES).id

    assert praise("8-1", "5-2", "7-7") == "reason.double"
    assert praise("8-1", "5-5", "7-7") != "reason.double"
    assert praise() == "reason.equal"
