"""A move is called as good as all the others only if none of them has a loss."""

from pathlib import Path

import chickenyard
from chickenyard.games.chickenfoot.ai.review import judge
from chickenyard.games.chickenfoot.ui.coaching.ranking import rank

SAMPLE = Path(__file__).parents[2] / "samples" / "about-as-good.json"
NAMES = ["Ann", "Ben"]


def test_a_move_between_the_best_and_a_losing_one_is_compared_with_the_best():
    game = chickenyard.loads(SAMPLE.read_text())
    view = game.view(game.to_move)
    best, middle, worst = chickenyard.advise(view)
    assert best.loss == middle.loss == 0 < worst.loss
    assert middle.reason == "It is about as good as the best choice."
    assert str(judge(view, middle.move, NAMES).reason) == middle.reason
    assert str(rank(view, NAMES)[1].reason) == middle.reason
