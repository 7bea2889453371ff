"""Cha Cha Cha as a four-year-old plays it: real touches, at normal speed."""

import json

import pytest
from playwright.sync_api import expect

from chickenyard_dev.browser.driving import (
    autoplay,
    centre,
    choose_player,
    from_more,
    moves,
    seat,
    set_up,
    settle,
    state,
    to_house_rules,
    wait_for,
    wait_for_the_camera,
)
from chickenyard_dev.browser.hosts import FOLDER
from chickenyard_dev.browser.storage import stored_game, stored_games

from .touching import PHONE, REST, Hand, piece

A = "game=chacha&preset=little-ones&seed=7&seats=human,human"

# A browser here has no voices of its own.
VOICES = """
  window.spoken = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  const voices = [
    { name: "remote", lang: "en-US", localService: false, default: true },
    { name: "german", lang: "de-DE", localService: true },
    { name: "local", lang: "en-GB", localService: true },
  ];
  const speak = ({ text, voice }) => text && spoken.push([voice.name, text]);
  Object.defineProperty(window, "speechSynthesis", {
    value: { getVoices: () => voices, speak, cancel() {} },
  });
"""


def flips(page):
    settle(page)
    return [int(move[5:]) for move in stored_game(page).moves]


def test_whatever_a_small_hand_means_as_a_tap_is_one(touch_table):
    page = touch_table(A, PHONE)
    hand, wanted = Hand(page), []

    def tile(number):
        wanted.append(number)
        return centre(piece(page, f"tile-{number}"))

    def check():
        expect(page.locator("html")).to_have_attribute("data-moves", str(len(wanted)))
        assert flips(page) == wanted

    for number, slide in ((0, (16, 0)), (1, (0, 24)), (2, (40, 0))):
        hand.tap(tile(number), slide=slide)
        check()
    hand.tap(tile(3), held=1500)
    check()
    box = piece(page, "tile-4").bounding_box()
    hand.tap((tile(4)[0], box["y"] + box["height"] + 8))  # just beside it
    check()
    for thumb in ((12, 690), (12, 400), centre(piece(page, "tile-5"))):
        hand.down(thumb, finger=1)
        hand.tap(tile(0), slide=(6, 6))
        check()
        hand.up(finger=1)
        page.wait_for_timeout(200)
        check()
    # Two fingers at once flip one tile.
    hand.down(tile(1))
    hand.down(centre(piece(page, "tile-2")), finger=1)
    hand.up()
    hand.up(finger=1)
    check()


def test_the_menu_and_play_again_take_such_taps_too(new_page, host):
    page = new_page(PHONE, has_touch=True)
    page.goto(f"{host.url}?speed=instant")
    hand = Hand(page)
    wait_for(page, "menu")
    hand.down((20, 20), finger=1)
    hand.tap(centre(page.locator('[data-card="chacha-0"]')), slide=(5, 20))
    assert autoplay(page) == "over"
    hand.tap(centre(page.locator("#again")), slide=(20, 5))
    wait_for(page, "your-move")
    hand.tap(centre(page.get_by_role("button", name="Menu")), slide=(0, 16))
    wait_for(page, "menu")


@pytest.mark.parametrize("way", ["finger", "key"])
def test_drumming_never_plays_the_next_persons_turn(touch_table, way):
    page = touch_table(A, PHONE)
    hand, tile = Hand(page), piece(page, "tile-0")
    spot = centre(tile)
    tile.focus()
    for _ in range(12):
        hand.tap(spot) if way == "finger" else page.keyboard.press("Enter")
        page.wait_for_timeout(300)
    assert flips(page) == [0]
    expect(page.locator("#prompt")).to_contain_text("Blue")
    page.wait_for_timeout(REST)
    hand.tap(spot)
    expect(page.locator("html")).to_have_attribute("data-moves", "2")


def test_those_who_stored_instant_see_their_flips(new_page, host):
    page = new_page(PHONE, has_touch=True)
    page.add_init_script(f"localStorage.setItem('chicken-yard:/{FOLDER}speed', '\"instant\"')")
    page.goto(f"{host.url}?{A}")
    settle(page)
    piece(page, "tile-0").tap()
    piece(page, "tile-0").locator('[href="#art-tile-face"]').wait_for()
    from_more(page, "Settings")
    expect(page.get_by_label("Speed").locator("option")).to_have_text(["Slow", "Normal", "Fast"])
    expect(page.get_by_label("Speed")).to_have_value("fast")


def test_by_keyboard_sound_starts_the_focus_stays_and_a_move_is_asked_for_once_keys_work(
    touch_table,
):
    page = touch_table(A, PHONE)
    page.evaluate("""() => {
      window.asked = [];
      new MutationObserver((changes) => {
        const nodes = changes.flatMap(({ addedNodes }) => [...addedNodes]);
        if (nodes.some((node) => node.textContent.includes(", find the")))
          asked.push(document.documentElement.dataset.state);
      }).observe(document.querySelector("[aria-live]"), { childList: true });
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (time) {
        window.hasSounded = true;
        start.call(this, time);
      };
      window.blurs = 0;
      addEventListener("focusout", () => blurs++);
    }""")
    view = stored_game(page).face_up_view()
    right = piece(page, f"tile-{view.shown_yard.index(view.ring[view.target])}")
    right.focus()
    page.keyboard.press("Enter")
    assert len(flips(page)) == 1
    expect(right).to_be_focused()
    assert page.evaluate("[asked, blurs, window.hasSounded]") == [["your-move"], 0, True]


def test_the_first_game_points_the_way_and_a_voice_on_the_device_names_things(new_page, host):
    page = new_page(PHONE, has_touch=True)
    page.add_init_script(VOICES)
    page.goto(f"{host.url}?{A}")
    settle(page)
    expect(page.locator(".guide")).to_have_count(2)
    piece(page, "tile-0").tap()
    flips(page)
    view = stored_game(page).view(1)
    said = ["Red, find the carrot.", view.history[0].picture]
    said.append(f"Blue, find the {view.ring[view.target]}.")
    assert page.evaluate("spoken") == [["local", text] for text in said]


def test_an_embed_has_no_voice_until_it_is_asked_for(new_page, host):
    page = new_page(PHONE, has_touch=True)
    page.add_init_script(VOICES)
    page.goto(f"{host.url}?{A}&embed=1")
    page.get_by_role("button", name="Play").tap()
    settle(page)
    page.get_by_role("button", name="Mute").click()
    piece(page, "tile-0").tap()
    flips(page)
    assert page.evaluate("spoken") == []
    from_more(page, "Settings")
    page.get_by_label("Voice").select_option("On")
    page.keyboard.press("Escape")
    piece(page, "tile-1").tap()
    flips(page)
    assert len(page.evaluate("spoken")) == 2


def test_a_chicken_blinks_and_flaps_when_touched_and_makes_no_move(touch_table):
    page = touch_table(A, PHONE)
    Hand(page).tap(centre(piece(page, "chicken-1")))
    running = page.evaluate("document.getAnimations().map((each) => each.animationName)")
    assert {"blink", "flap"} <= set(running)
    assert (state(page), moves(page)) == ("your-move", 0)
    assert page.evaluate("[...document.fonts].map((font) => font.status)") == ["loaded"]


def test_six_are_told_apart_and_tiles_take_a_finger(touch_table):
    page = touch_table("game=chacha&seats=human,easy,human,easy,easy,human", PHONE)
    for width, height in ((568, 320), (320, 568), (390, 720), (1024, 768)):
        page.set_viewport_size({"width": width, "height": height})
        wait_for_the_camera(page)
        octagon = page.locator(".tile").first.bounding_box()["width"] * 0.92
        assert octagon >= 44, width
        for name in page.locator("#seats .name").all():
            assert name.evaluate("(e) => e.clientWidth >= Math.max(e.scrollWidth, 14)"), width
        expect(page.locator('#seats [href="#art-robot"]')).to_have_count(3)
        expect(page.locator('.chicken [href="#art-robot"]')).to_have_count(3)
        assert page.locator("#stage").bounding_box()["width"] > 0.96 * width


def test_players_are_seated_by_picture_and_a_card_shows_what_it_deals(menu):
    def button(name):
        return menu.get_by_role("button", name=name, exact=True)

    set_up(menu, "Little ones")
    seat(menu, 4)
    choose_player(menu, "Yellow", "Playmate")
    menu.get_by_label("Blue's name").fill("Nana")
    expect(button("Who plays Blue: Person")).to_be_visible()
    button("Green is the youngest, and goes first").click()
    button("Take Green away").click()
    expect(button("Red is the youngest, and goes first")).to_have_attribute("aria-pressed", "true")
    button("Blue is the youngest, and goes first").click()
    choose_player(menu, "Blue", "Person, with help")
    button("Choose another chicken for Red").click()
    button("Yellow").click()
    expect(button("Choose another chicken for Yellow")).to_be_focused()
    to_house_rules(menu)
    menu.get_by_label("Play by").select_option("classic")
    button("Players").click()
    menu.locator("#nests").wait_for()
    menu.keyboard.press("Escape")
    card = menu.locator('[data-card="chacha-0"]')
    expect(card).to_contain_text("12 pictures")
    expect(card.locator('[href^="#art-tile-"]')).to_have_count(12)
    card.click()
    settle(menu)
    save = json.loads(stored_games(menu)[0]["save"])
    assert (save["options"]["starter"], save["options"]["pictures"]) == (1, 12)
    assert save["seats"] == [
        {"player": "human", "name": "", "chicken": 2},
        {"player": "human", "name": "Nana", "helped": True},
        {"player": "matched", "name": "", "chicken": 0},
    ]
    # Nobody has moved, so nothing is asked.
    button("Menu").click()
    button("New game: Little ones").click()
    button("Start").click()
    assert (settle(menu), len(stored_games(menu))) == ("your-move", 1)
    assert stored_game(menu).seed != save["seed"]
