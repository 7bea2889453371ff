"""Each game's hidden state and invariants, for the shared properties."""

from collections import Counter

from chickenyard.games.chickenfoot.rules.tiles import full_set


def stir_chacha(game, _seat, rng):
    seen = {flip.tile for flip in game.view(None).history}
    hidden = [tile for tile in range(len(game._yard)) if tile not in seen]
    yard = list(game._yard)
    for tile, other in zip(hidden, rng.sample(hidden, len(hidden)), strict=True):
        yard[tile] = game._yard[other]
    game._yard = tuple(yard)


def stir_chickenfoot(game, seat, rng):
    piles = [game._yard]
    if not game.view(seat).round_is_over:
        piles += [hand for other, hand in enumerate(game._hands) if other != seat]
    hidden = [tile for pile in piles for tile in pile]
    rng.shuffle(hidden)
    for pile in piles:
        pile[:] = [hidden.pop() for _ in pile]


def check_chacha(game):
    view = game.face_up_view()
    assert sorted(owner for tail in view.tails for owner in tail) == list(range(game.players))
    assert len(set(view.chickens)) == game.players
    assert Counter(view.ring) == dict.fromkeys(view.shown_yard, 2)
    assert len(view.shown_yard) == game.options["pictures"]


def check_chickenfoot(game):
    view = game.face_up_view()
    held = [tile for hand in view.shown_hands for tile in hand]
    laid = [view.board.centre, *(lay.tile for lay in view.board.laid)]
    assert sorted([*held, *laid, *view.shown_yard]) == list(full_set(game.options["domino_set"]))


# Reshuffle all that a seat cannot see.
STIR = {"chacha": stir_chacha, "chickenfoot": stir_chickenfoot}
# Assert that nothing has been made or lost.
CHECK_CONSERVED = {"chacha": check_chacha, "chickenfoot": check_chickenfoot}
# Every well-formed move, legal or not.
MOVES = {
    "chacha": [f"flip {tile}" for tile in range(14)],
    "chickenfoot": [
        "draw",
        "pass",
        "deal",
        *(f"{tile} on {other}" for tile in full_set(15) for other in full_set(15)),
    ],
}
