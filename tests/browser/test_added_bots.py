"""A site that was built with `--bot`."""

import pytest
from playwright.sync_api import expect

from chickenyard_dev.browser.driving import autoplay, choose_player, moves, set_up, to_house_rules
from chickenyard_dev.browser.hosts import hosting
from chickenyard_dev.browser.storage import stored_game
from chickenyard_site.added_bots import added_bot
from chickenyard_site.assemble import assemble
from chickenyard_site.tools import BuildError

from .. import tutorial
from .test_house_rules import button

# They pass the build's games, which have two seats.
MOODY = """
class Raises:
    def choose(self, view):
        from fractions import Fraction  # the site has no other use for it

        return view.legal_moves[int(Fraction(0, 3 - view.rules.players))]


class Hangs:
    def choose(self, view):
        while view.rules.players == 3:
            pass
        return view.legal_moves[0]
"""
HURRY = """
const wait = setTimeout;
window.setTimeout = (act, time) => {
  const isBusy = document.documentElement.dataset.state === "busy";
  return wait(act, isBusy ? Math.min(time, 9000) : time);
};
"""


@pytest.mark.slow
def test_an_added_bot_plays_on_the_page_and_is_named_if_it_fails(new_page, tmp_path):
    (tmp_path / "moody.py").write_text(MOODY)
    bots = [
        f"carlo={tutorial.write_bots(tmp_path)}:MonteCarlo",
        f"raises={tmp_path}/moody.py:Raises",
        f"hangs={tmp_path}/moody.py:Hangs",
    ]
    site = assemble(bots=[added_bot(f"chickenfoot:{each}") for each in bots], is_draft=True)
    page = new_page()
    (tmp_path / "single.html").write_bytes(site["chicken-yard.html"])
    page.goto(f"{(tmp_path / 'single.html').as_uri()}?speed=instant")
    set_up(page)
    choose_player(page, "Blue", "carlo")
    to_house_rules(page)
    page.get_by_label("Play by").select_option("Little ones")
    page.locator("#option-rounds").select_option("1")
    button(page, "Start").click()
    assert autoplay(page) == "over"

    with hosting(site) as host:
        table = f"{host.url}?game=chickenfoot&seed=1&speed=instant&seats=human,easy,"
        page.goto(table + "raises")
        assert autoplay(page) == "error"
        expect(page.locator("#failure")).to_contain_text("the bot “raises”. Your game is kept")
        expect(page.locator("#failure")).to_contain_text("ZeroDivisionError")
        assert len(stored_game(page).moves) == moves(page)

        # The second try's minute would be most of this test.
        page.add_init_script(HURRY)
        page.goto(table + "hangs")
        assert autoplay(page) == "error"
        expect(page.locator("#failure")).to_contain_text("the bot “hangs”")


def test_the_build_refuses_bots_that_cannot_run_and_says_why(tmp_path):
    sources = {
        "numpy": "class B:\n def choose(self, view):\n  import numpy",
        "socket": "import socket\nclass B: pass",
        "illegal": "class B:\n def choose(self, view): return 'flip 1'",
        "syntax": "class B(:",
    }
    for name, source in sources.items():
        (tmp_path / f"{name}.py").write_text(source)
    with pytest.raises(BuildError) as caught:
        assemble(
            bots=[added_bot(f"chickenfoot:{n}={tmp_path}/{n}.py:B") for n in sources], is_draft=True
        )
    for reason in ("named 'numpy'", "socket does not work", "is not a move", "SyntaxError"):
        assert reason in str(caught.value)
