import doctest
import re
from collections import Counter
from itertools import permutations
from random import Random

import pytest

import chickenyard
from chickenyard import IllegalMove, InvalidSave, InvalidSetup, MalformedMove
from chickenyard.core.shuffle import shuffled
from chickenyard_site.tools import ROOT


@pytest.mark.parametrize(
    "page", ["README.md", "docs/api.md", "docs/architecture.md", "docs/environments.md"]
)
def test_the_examples_in_the_docs_run(page):
    blocks = re.findall(r"```pycon\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)
    example = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, page, page, 0)
    outcome = doctest.DocTestRunner().run(example)
    assert outcome.attempted > 0
    assert outcome.failed == 0


def test_errors_are_value_errors():
    assert all(issubclass(error, ValueError) for error in (IllegalMove, InvalidSetup, InvalidSave))
    assert issubclass(MalformedMove, IllegalMove)


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("chess", {}, "no game 'chess'. Try chacha or chickenfoot"),
        ("chacha", {}, "how many players: from 2 to 6"),
        ("chacha", {"players": 7}, "players must be from 2 to 6, not 7"),
        ("chacha", {"players": "2"}, "not '2'"),
        ("chacha", {"players": 2.0}, "not 2.0"),
        ("chacha", {"players": 2, "starter": True}, "starter must be from 0 to 1"),
        ("chacha", {"players": 2, "trains": 4}, "no option 'trains'. Try players, pictures,"),
        ("chacha", {"players": 2, "seed": -1}, "seed must be a whole number from 0"),
        ("chacha", {"players": 2, "seed": 2**53}, "seed must be"),
        ("chacha", {"players": 10**5000}, "not a huge number"),
        ("chacha", {"players": 2, "preset": "x"}, "preset must be classic or little-ones"),
        ("chickenfoot", {"players": 6, "domino_set": 6}, "from 2 to 5 with domino_set=6"),
        ("chickenfoot", {"players": 2, "domino_set": 7}, "6, 9, 12 or 15, not 7"),
        ("chickenfoot", {"players": 2, "domino_set": 6, "trains": 6}, "trains must be from 2 to 5"),
        ("chickenfoot", {"players": 2, "rounds": 20}, "rounds must be from 1 to 19"),
        ("chickenfoot", {"players": 2, "hand_size": 27}, "hand_size must be from 1 to 26"),
        ("chickenfoot", {"players": 2, "keep_last": 1}, "keep_last must be true or false"),
        ("chickenfoot", {"players": 2, "draw": "two"}, "one or until-playable"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_set_up_says_what_is_allowed(name, options, message):
    with pytest.raises(InvalidSetup, match=re.escape(message)):
        chickenyard.new(name, **options)


def test_a_bad_bot_says_what_is_allowed():
    with pytest.raises(InvalidSetup, match="easy, medium, hard or matched"):
        chickenyard.bot("chickenfoot", "expert")
    with pytest.raises(InvalidSetup, match="people must be a list"):
        chickenyard.bot("chacha", "matched", people=0)


@pytest.mark.parametrize("name", ["chacha", "chickenfoot"])
def test_there_is_no_view_of_a_missing_seat_and_no_choice_out_of_turn(name):
    game = chickenyard.new(name, players=2, seed=1)
    with pytest.raises(ValueError, match="seats are 0 to 1"):
        game.view(-1)
    with pytest.raises(IllegalMove, match="not this seat's move"):
        chickenyard.bot(name, "hard").choose(game.view(1 - game.to_move))


def test_without_a_seed_each_game_gets_its_own():
    assert len({chickenyard.new("chacha", players=2).seed for _ in range(5)}) == 5


def chi_squared(counts, cells):
    expected = sum(counts.values()) / len(cells)
    return sum((counts[cell] - expected) ** 2 / expected for cell in cells)


def test_the_shuffle_gives_every_order_equally_often():
    counts = Counter(tuple(shuffled(range(4), Random(seed))) for seed in range(24_000))
    assert chi_squared(counts, list(permutations(range(4)))) < 49.7  # 23 degrees, p = 0.001


def test_the_deal_favours_no_seat_with_any_tile():
    counts = Counter()
    for seed in range(2000):
        view = chickenyard.new("chickenfoot", players=4, seed=seed).face_up_view()
        counts.update((seat, tile) for seat, hand in enumerate(view.shown_hands) for tile in hand)
    assert len(counts) == 4 * 54
    assert chi_squared(counts, list(counts)) < 285  # 215 degrees, p = 0.001
