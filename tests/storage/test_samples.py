"""What players stored must open in every later release. Never edit a sample save or link."""

from pathlib import Path

import pytest

from chickenyard.storage import saves

from .. import playthroughs
from ..shim import Shim

SAMPLES = Path(__file__).parent.parent / "samples"


@pytest.mark.parametrize("name", playthroughs.SETUPS)
def test_a_playthrough_is_as_recorded(name):
    assert playthroughs.record(name) == (SAMPLES / f"{name}.txt").read_text()


@pytest.mark.parametrize("suffix", ["json", "link"])
def test_a_version_1_match_opens_whole(suffix):
    shim = Shim()
    table = shim.open(text=(SAMPLES / f"v1-chickenfoot.{suffix}").read_text())["table"]
    assert [seat["name"] for seat in shim.setup["seats"]] == ["Nana", "Zoë 🐔", ""]
    assert (table["turn"], shim.undo_note) == ("over", "Undo was used 1 time.")
    assert (table["moves"], shim.game.view(0).totals) == (624, (418, 291, 237))


@pytest.mark.parametrize("suffix", ["json", "link"])
def test_a_version_1_race_opens_whole(suffix):
    shim = Shim()
    table = shim.open(text=(SAMPLES / f"v1-chacha.{suffix}").read_text())["table"]
    assert [seat["player"] for seat in shim.setup["seats"]] == ["human", "matched"]
    assert (table["moves"], shim.game.view(0).chickens) == (40, (1, 14))


@pytest.mark.parametrize("suffix", ["json", "link"])
def test_a_version_2_match_opens_whole(suffix):
    shim = Shim()
    table = shim.open(text=(SAMPLES / f"v2-chickenfoot.{suffix}").read_text())["table"]
    view = shim.game.view(0)
    assert (table["turn"], table["moves"], view.totals) == ("over", 905, (622, 515, 456))
    assert [centre.high for centre in view.centres] == [9, 4, 8, 1, 5, 2, 3, 7, 0, 6]


@pytest.mark.parametrize("suffix", ["json", "link"])
def test_a_version_2_race_opens_whole(suffix):
    shim = Shim()
    table = shim.open(text=(SAMPLES / f"v2-chacha.{suffix}").read_text())["table"]
    assert (table["turn"], shim.game.view(0).feathers) == ("over", (0, 1, 1, 3, 0))


@pytest.mark.parametrize("name", ["chacha", "chickenfoot"])
def test_a_sample_of_the_current_version_is_written_again_as_it_was(name):
    text = (SAMPLES / f"v{saves.VERSION}-{name}.json").read_text().strip()
    assert saves.write(saves.read(text)) == text


@pytest.mark.parametrize("name", ["chacha", "chickenfoot"])
def test_a_version_3_game_opens_whole(name):
    text = (SAMPLES / f"v3-{name}.json").read_text()
    assert list(saves.read(text).game.moves) == saves.parse(text)["moves"] != []


def test_a_version_4_race_has_the_pictures_that_it_was_dealt():
    view = saves.read((SAMPLES / "v4-chacha.json").read_text()).game.face_up_view()
    assert view.shown_yard == ("mug", "rabbit", "bell", "sled", "igloo", "present", "fox")
