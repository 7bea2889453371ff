"""From the menu or an address to a winner."""

import re

import pytest
from playwright.sync_api import expect

import chickenyard
from chickenyard_dev.browser.driving import (
    autoplay,
    choose_player,
    click_to_the_end,
    moves,
    seat,
    set_up,
    settle,
    state,
    to_house_rules,
    to_saved,
    wait_for,
)
from chickenyard_dev.browser.storage import stored_game

from ..games.chickenfoot.test_layout import places
from ..playing import play_randomly


def test_a_child_gets_from_the_menu_to_play_again_by_touch(new_page, host):
    page = new_page("tablet", has_touch=True)
    page.goto(f"{host.url}?speed=instant")
    page.get_by_role("button", name=re.compile("^Little ones")).tap()
    assert click_to_the_end(page, lambda offer: offer.tap()) == "over"
    game = stored_game(page)
    assert (game.options["pictures"], len(game.moves)) == (6, moves(page))
    expect(page.locator("#prompt")).to_contain_text(["Red", "Blue"][game.result.winners[0]])
    page.get_by_role("button", name="Play again").tap()
    wait_for(page, "your-move")
    assert moves(page) == 0


def test_a_round_among_people_is_clicked_through_with_the_mouse(open_table):
    page = open_table("game=chickenfoot&seats=human,hard,human&rounds=1&seed=2", size="phone")
    assert click_to_the_end(page) == "over"
    totals = page.locator("#sheet tbody tr").last.locator("td").all_text_contents()
    assert tuple(map(int, totals)) == stored_game(page).view(0).totals


@pytest.mark.parametrize("address", ["game=chickenfoot&seats=human,hard", "game=chacha&players=3"])
def test_a_whole_default_game_reaches_its_winner(open_table, address):
    page = open_table(f"{address}&seed=1")
    assert autoplay(page) == "over"
    assert stored_game(page).result
    assert page.locator("[data-offer]").count() == 0


def test_bots_alone_play_to_the_end(open_table):
    assert state(open_table("game=chickenfoot&seats=easy,medium,hard&rounds=2")) == "over"


def test_a_click_sets_busy_in_its_own_handler(open_table):
    page = open_table("game=chacha")
    after = page.evaluate("""() => {
      document.querySelector("[data-offer]").dispatchEvent(new Event("click", { bubbles: true }));
      return [document.documentElement.dataset.state, document.querySelector("[data-offer]")];
    }""")
    assert after == ["busy", None]


def test_the_curtain_keeps_a_hand_out_of_the_markup(open_table):
    page = open_table("game=chickenfoot&seats=human,human&seed=4")
    autoplay(page, moves=5)
    expect(page.locator("#prompt")).to_have_text(re.compile("Pass to (Red|Blue)"))
    game, markup = stored_game(page), page.locator("main").inner_html()
    held = [tile for hand in game.face_up_view().shown_hands for tile in hand]
    assert not [tile for tile in held if f'"{tile.spoken}' in markup or f'-{tile}"' in markup]
    page.locator("[data-offer]").click()
    settle(page)
    shown = page.locator("#hand .piece").evaluate_all("all => all.map(each => each.ariaLabel)")
    assert sorted(shown) == sorted(str(tile.spoken) for tile in game.view(game.to_move).hand)


def test_the_form_follows_the_declarations_and_is_remembered(menu):
    set_up(menu)
    seat(menu, 3)
    menu.get_by_label("Red's name").fill("Nana")
    choose_player(menu, "Yellow", "Expert")
    to_house_rules(menu)
    menu.get_by_label("Play by").select_option("family")
    hand_size = menu.get_by_label("Tiles in a hand").locator("option:checked")
    expect(hand_size).to_have_text("By the number of players: 14")
    menu.locator("#option-domino_set").select_option("6")
    expect(menu.get_by_label("Trains").locator("option")).to_have_count(5)
    menu.reload()
    set_up(menu)
    menu.get_by_role("button", name="Start", exact=True).click()
    settle(menu)
    options = stored_game(menu).options
    assert (options["players"], options["domino_set"], options["double_blank"]) == (3, 6, 50)
    expect(menu.locator("#seats")).to_contain_text(re.compile("Nana.*the bot Expert"))


@pytest.mark.parametrize(
    "parameter", ["speed=warp", "embed=yes", "seed=abc", "seats=human,wizard", "pictures=99"]
)
def test_a_bad_parameter_is_named_and_leads_to_the_menu(new_page, host, parameter):
    page = new_page()
    page.goto(f"{host.url}?game=chacha&{parameter}")
    wait_for(page, "error")
    expect(page.locator("#failure-text")).to_contain_text(parameter.split("=")[0])
    page.get_by_role("button", name="Menu").click()
    wait_for(page, "menu")


def test_a_flip_stays_up_ignores_taps_and_leaves_no_trace(open_table):
    page = open_table("game=chacha&seats=human,human&seed=1", speed="normal")
    tile = page.locator('[data-piece="tile-3"]')
    face_down = tile.inner_html()
    tile.dblclick()
    tile.locator('[href="#art-tile-face"]').wait_for()
    page.locator('[data-piece="tile-4"]').click()
    settle(page)
    assert stored_game(page).moves == ("flip 3",)
    assert tile.inner_html().replace(' style=""', "") == face_down


def test_a_hint_points_at_a_move_and_undo_takes_it_back(open_table):
    page = open_table("game=chickenfoot&seed=4")
    before = moves(page)
    page.get_by_role("button", name="Hint").click()
    expect(page.locator("#toast")).to_contain_text("Lay the 9-")
    page.locator("#strip [data-offer]").click()
    settle(page)
    assert moves(page) == before + 2
    page.get_by_role("button", name="Undo").click()
    settle(page)
    assert moves(page) == before
    page.get_by_role("button", name="More").click()
    page.get_by_role("button", name="Scoresheet").click()
    expect(page.locator("#scores")).to_contain_text("Undo was used 1 time")


def before_a_nudge():
    """A save, a move of the person's there that makes other tiles shift, and one of those."""
    for seed in range(100):
        game = play_randomly(chickenyard.new("chickenfoot", players=4, seed=seed, rounds=1))
        for count in range(20, len(game.moves)):
            before = game.rewound(count)
            if before.to_move == 0:
                after = places(game.rewound(count + 1).view(0))
                for tile, at in places(before.view(0)).items():
                    if after[tile] != at:
                        return chickenyard.dumps(before), game.moves[count], tile
    raise AssertionError("no nudge was found")


def test_a_nudged_tile_slides_to_its_new_place(open_table):
    save, move, tile = before_a_nudge()
    page = open_table("game=chacha", speed="normal")
    to_saved(page)
    page.get_by_label("Or paste a link").fill(save)
    page.get_by_role("button", name="Open the link").click()
    piece = page.locator(f'[data-piece="table-{tile}"]')
    piece.evaluate("""(piece) => {
      piece.closest(".placed").ontransitionend = (end) => (piece.dataset.slid = end.elapsedTime);
    }""")
    laid, _, end = move.split()
    page.locator(f'[data-piece="hand-{laid}"][data-offer]').click()
    if page.locator("[data-choosing]").count():
        page.locator(f'[data-piece="end-{end}"]').click()
    expect(piece).to_have_attribute("data-slid", "0.5")
