"""What players stored must open in every later release. Never edit a sample save or link."""

from pathlib import Path

import pytest

from .. import playthroughs
from ..playing import Shim

SAMPLES = Path(__file__).parent.parent / "samples"


@pytest.mark.parametrize("name", playthroughs.SETUPS)
def test_a_playthrough_is_as_recorded(name):
    assert playthroughs.record(name) == (SAMPLES / f"{name}.txt").read_text()


@pytest.mark.parametrize("suffix", ["json", "link"])
def test_a_version_1_match_opens_whole(suffix):
    shim = Shim()
    table = shim.open(text=(SAMPLES / f"v1-chickenfoot.{suffix}").read_text())
    assert [seat["name"] for seat in shim.setup["seats"]] == ["Nana", "Zoë 🐔", ""]
    assert (table["state"], shim.undo_note) == ("over", "Undo was used 1 time.")
    assert (table["moves"], shim.game.view(0).totals) == (624, (418, 291, 237))


@pytest.mark.parametrize("suffix", ["json", "link"])
def test_a_version_1_race_opens_whole(suffix):
    shim = Shim()
    table = shim.open(text=(SAMPLES / f"v1-chacha.{suffix}").read_text())
    assert [seat["player"] for seat in shim.setup["seats"]] == ["human", "matched"]
    assert (table["moves"], shim.game.view(0).chickens) == (40, (1, 14))
