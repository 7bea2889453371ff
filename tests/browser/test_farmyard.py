"""The places, the yard that answers, the coop, the waiting and the sounds."""

from itertools import combinations
from random import Random

from playwright.sync_api import expect

from chickenyard.core.seats import CHICKENS
from chickenyard.games.chacha.rules.pictures import PICTURE_SETS
from chickenyard.games.chacha.ui.scene import TUNE_STEPS
from chickenyard.screens.coop import PEEPS
from chickenyard_dev.benchmarks import sounds
from chickenyard_dev.benchmarks.waiting import TIMED_VOICE, start_guessing
from chickenyard_dev.browser.driving import autoplay, centre, moves, settle, state, wait_for
from chickenyard_dev.browser.farm import restore_settings, with_chicks
from chickenyard_dev.browser.storage import stored_game
from chickenyard_site.page import art
from chickenyard_site.tools import SITE

from .touching import PHONE, Hand, piece

POND = "game=chacha&preset=little-ones&picture_set=pond&seed=7"
RUNNING = "document.getAnimations().filter((each) => each.playState == 'running').length"
SILHOUETTE = """async ([art, name]) => {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100" width="40"
    height="40" stroke="black" stroke-width="3.2">${art}<use href="#art-${name}"/></svg>`;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(40, 40).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const { data } = canvas.getImageData(0, 0, 40, 40);
  return [...Array(1600).keys()].filter((pixel) => data[4 * pixel + 3] > 127);
}"""


def test_no_two_pictures_of_a_new_set_are_as_alike_in_outline_as_the_farms_closest(new_page):
    page, drawings = new_page(), art(SITE / "art") + art(SITE / "art" / "later")

    def closest(name):
        shapes = [set(page.evaluate(SILHOUETTE, [drawings, each])) for each in PICTURE_SETS[name]]
        assert min(map(len, shapes)) > 300
        return max(len(one & other) / len(one | other) for one, other in combinations(shapes, 2))

    assert max(closest("pond"), closest("winter")) < closest("farm") < 0.85


def test_every_sound_is_audible_short_and_far_from_clipping(new_page):
    rendered = sounds.render(new_page())
    for name, sound in rendered.items():
        assert -20 < sound.peak < -6, name
        assert 0.04 < sound.seconds < (5 if name == "dance" else 1), name
    assert rendered["dance"].seconds > 0.8 * (TUNE_STEPS - 0.5)
    for kind, count in (("cluck", CHICKENS), ("step", TUNE_STEPS), ("peep", PEEPS)):
        assert len({rendered[f"{kind}-{index}"] for index in range(count)}) == count


def test_the_yard_answers_a_touch_with_no_move_and_comes_to_rest(new_page, host):
    page = new_page(PHONE, has_touch=True)
    page.add_init_script(TIMED_VOICE)
    page.goto(f"{host.url}?{POND}&seats=human,human")
    settle(page)
    hand, view = Hand(page), stored_game(page).view(0)
    for name in ("sun", "cloud-0", "cloud-1", "hay", "pond", "coop"):
        hand.tap(centre(piece(page, name)))
        assert piece(page, name).evaluate("(toy) => toy.getAnimations({subtree: true}).length")
    page.wait_for_function("() => !speechSynthesis.speaking")
    for name in ("egg-3", "bubble"):
        hand.tap(centre(piece(page, name)))
    assert page.evaluate("spoken.slice(1)") == [view.ring[3], view.ring[view.target]]
    assert (state(page), moves(page)) == ("your-move", 0)
    page.wait_for_function(f"() => {RUNNING} <= 2")  # The two pointing hands end later.
    page.emulate_media(reduced_motion="reduce")
    hand.tap(centre(piece(page, "sun")))
    assert page.evaluate(RUNNING) == 0
    hand.tap(centre(piece(page, "tile-0")))
    expect(page.locator("html")).to_have_attribute("data-moves", "1")


def test_against_the_playmate_each_flip_is_seen_and_said_and_her_turn_comes_early(new_page, host):
    page = new_page(PHONE)
    page.add_init_script(TIMED_VOICE)
    page.goto(f"{host.url}?{POND}")
    start_guessing(page, flips=3, thinking=1300, seed=1)
    played = page.evaluate("guessed")
    assert min(played["looks"]) > 1150
    assert played["cut_short"] == []
    expect(page.locator('.tile [href="#art-tile-face"]')).to_have_count(0)
    said = [text for text in page.evaluate("spoken") if not text.startswith("Red, find")]
    assert said == [flip.picture for flip in stored_game(page).view(0).history]


def test_the_late_art_comes_after_the_first_move_is_offered_and_is_there_offline(new_page, host):
    page = new_page()
    page.route("**/art-*", lambda _route: None)  # It never comes.
    page.goto(f"{host.url}?game=chacha&picture_set=farm&speed=instant")
    assert autoplay(page, moves=2) == "your-move"

    page = new_page()
    page.goto(f"{host.url}?speed=instant")
    page.get_by_text("Ready to play offline").wait_for()
    page.context.set_offline(True)
    page.goto(f"{host.url}?{POND}&speed=instant")
    settle(page)
    expect(page.locator("#art-duck")).to_have_count(1)


def test_a_table_whose_art_cannot_be_fetched_says_so(new_page, host, complaints):
    page = new_page()
    page.route("**/art-*", lambda route: route.abort())
    page.goto(f"{host.url}?{POND}")
    assert settle(page) == "error"
    page.unroute("**/art-*")
    page.get_by_role("button", name="Try again").click()
    wait_for(page, "your-move")
    expect(page.locator("#art-duck")).to_have_count(1)
    page.close()
    complaints.clear()


def test_a_hundred_chicks_follow_and_feed_and_under_the_lock_lead_only_to_games(
    new_page, host, soak
):
    page = new_page(PHONE, has_touch=True)
    page.goto(host.url)
    assert page.locator("#menu .alive").first.evaluate("(each) => each.getAnimations().length")
    restore_settings(page, {**with_chicks(100), "locked": True})
    page.get_by_role("button", name="The coop").tap()
    chicks, hand = page.locator(".chick"), Hand(page)
    expect(chicks).to_have_count(100)
    home, bowl = centre(chicks.first), centre(page.locator("#feed"))
    page.locator("#feed").tap()
    page.wait_for_function(
        "([x, y]) => { const at = document.querySelector('.chick').getBoundingClientRect();"
        "return Math.hypot(at.x - x, at.y - y) < 110; }",
        arg=bowl,
    )
    expect(page.locator("#run[data-feeding]")).to_be_visible()
    hand.tap((200, 300), slide=(-150, -60))
    expect(page.locator("#run[data-feeding]")).to_have_count(0)
    page.wait_for_function("() => !document.querySelector('.chick').style.translate")
    page.wait_for_function("() => !document.querySelector('.chick').getAnimations().length")
    assert centre(chicks.first) == home

    rng, seen = Random(1), set()
    for _ in range(soak(60, 600)):
        if not page.locator("#coop").count() and state(page) == "menu":
            page.get_by_role("button", name="The coop").click()
        hand.tap((rng.uniform(1, PHONE["width"] - 1), rng.uniform(1, PHONE["height"] - 1)))
        seen.add(page.evaluate("document.querySelector('dialog')?.id ?? ''"))
    assert seen == {"coop", ""}
    assert state(page) != "error"
