"""A correction that no hand could have is questioned, on a finished pad too."""

import pytest

from chickenyard.games import set_up
from chickenyard.games.chickenfoot.rules.pad.sheet import Cell


@pytest.mark.parametrize(
    ("options", "ending"), [({"rounds": 1}, []), ({"play_to": 10}, []), ({}, ["stop"])]
)
def test_a_finished_pad_questions_an_impossible_correction_until_it_is_kept(options, ending):
    pad = set_up("chickenfoot-pad", 1, {"players": 2, **options})
    for entry in ("score 1 0 0", "score 1 1 12", *ending):
        pad.play(entry)
    assert pad.result

    pad.play("score 1 0 999")
    assert pad.view(None).doubted == pad.view(None).next_cell == Cell(1, 0)
    assert not pad.result

    pad.play("confirm")
    assert (pad.result.winners, pad.view(None).people[0].total) == ((1,), 999)
