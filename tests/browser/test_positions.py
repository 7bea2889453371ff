"""A position in a blog post: its poster, its picture, and as a puzzle."""

import re
from xml.etree import ElementTree

import pytest
from PIL import Image
from playwright.sync_api import expect

import chickenyard
from chickenyard.storage import links
from chickenyard_dev.browser.blogs import ENGINES, published, tag
from chickenyard_dev.browser.driving import autoplay, moves, settle, share
from chickenyard_dev.browser.hosts import hosting, post, sandboxed
from chickenyard_dev.browser.storage import stored_games

from .test_embedding import CHACHA, frame_of, press_play
from .test_house_rules import button
from .touching import link_to, piece, played

POSITION = played(20, rounds=1, seed=3)


def embed_dialog(new_page, host):
    page = new_page()
    page.goto(f"{host.url}?speed=instant{link_to(POSITION)}")
    settle(page)
    share(page, "Embed")
    return page


def puzzle_code(new_page, host):
    """The script line, and the frame's address."""
    page = embed_dialog(new_page, host)
    button(page, "As a puzzle").click()
    expect(page.locator("#embed-line")).to_contain_text("data-puzzle")
    address = re.search('src="([^"]*)"', page.locator("#embed-frame").input_value())[1]
    line = page.locator("#embed-line").input_value()
    page.close()
    return line, address


def solve(frame):
    """With a wrong try first."""
    view = POSITION.view(0)
    drawn = frame.locator('#poster use[href="#art-domino"]')
    expect(drawn).to_have_count(1 + len(view.board.laid) + len(view.hand))
    press_play(frame)
    best, *_, worst = chickenyard.advise(view)
    for advice, verdict in ((worst, "behind the best"), (best, "nothing is better")):
        tile, _, end = advice.move.split()
        frame.page.wait_for_timeout(1200)  # a quicker tap on the same spot would be a repeat
        piece(frame, f"hand-{tile}").click()
        if frame.locator("[data-selected]:not([data-taken])").count():
            piece(frame, f"end-{end}").dispatch_event("click")
        expect(frame.locator("#keeping")).to_contain_text(verdict)
        button(frame, "Back to the position").click()
        expect(frame.locator("#keeping")).to_contain_text("What would you play?")
        settle(frame)


def test_a_puzzle_is_solved_in_the_strictest_sandbox(blog, new_page, host):
    _, address = puzzle_code(new_page, host)
    host.log.clear()
    frame = frame_of(blog(sandboxed(address, width=320)))
    assert [path for path, _ in host.log] == ["/family/games/"]
    solve(frame)


def test_the_picture_downloads_and_the_preview_stores_nothing(new_page, host):
    page = embed_dialog(new_page, host)
    button(page, "This position").click()
    files = {}
    for kind in ("PNG", "SVG"):
        with page.expect_download() as download:
            button(page, f"Picture as {kind}").click()
        files[kind] = download.value.path()
    image = Image.open(files["PNG"]).convert("RGB")
    assert image.size == (1200, 900)
    assert {(0x62, 0xAD, 0x62), (0xFF, 0xFA, 0xF0)} <= {c for _, c in image.getcolors(10**6)}
    drawing = ElementTree.parse(files["SVG"]).getroot()
    used = {each.get("href")[1:] for each in drawing.iterfind("{*}use")}
    assert "art-domino" in used
    assert used <= {each.get("id") for each in drawing.iter()}

    before, preview = stored_games(page), frame_of(page)
    press_play(preview)
    autoplay(preview, moves=len(POSITION.moves) + 3)
    assert stored_games(page) == before


def test_a_poster_knows_its_game_and_names_what_is_wrong_in_its_code(blog, host):
    markup = links.packed('[{"text":"<script>","at":[0,0,0,1,false],"kind":""}]')
    endings = [
        f"embed=1{link_to(POSITION)}",
        f"embed=1&game=chickenfoot{link_to(POSITION)}&poster={markup}",
        "embed=1&game=chickenfoot&opening=drew",
        "embed=1&game=chacha&pictues=6",
    ]
    page = blog("".join(sandboxed(f"{host.url}?{ending}") for ending in endings))
    bare, forged, value, name = (frame_of(page, index) for index in range(4))
    expect(bare.locator("#poster h1")).to_have_text("Chicken Foot")
    expect(bare.locator('#poster use[href="#art-domino"]').first).to_be_attached()
    expect(bare.locator("#poster .problem")).to_have_count(0)
    expect(forged.locator("#poster .problem")).to_contain_text("picture in this embed's code")
    expect(forged.locator("#poster text")).to_have_count(0)
    for frame, said in ((value, "draw or highest, not 'drew'"), (name, "Did you mean pictures?")):
        assert press_play(frame) == "error"
        expect(frame.locator("#failure-text")).to_contain_text(said)


def test_two_equal_embeds_each_keep_their_own_game(blog, host):
    page = blog(f'<iframe src="{host.url}?{CHACHA}&embed=1" width="600" height="500"></iframe>' * 2)
    first = frame_of(page)
    press_play(first)
    autoplay(first, moves=6)
    reached = moves(first)
    page.reload()
    frames = [frame_of(page, index) for index in (0, 1)]
    assert [press_play(frame) and moves(frame) for frame in frames] == [reached, 0]


def test_posts_on_another_origin_each_keep_their_own_game(new_page, host):
    line = f'<script src="{host.url}embed.js" data-game="chacha" data-speed="instant"></script>'
    page = new_page()
    with hosting({"one.html": post(line), "other.html": post(line)}) as blog:
        reached = []
        for name in ("one", "other", "one"):
            page.goto(f"{blog.url}{name}.html")
            frame = frame_of(page)
            press_play(frame)
            reached.append(moves(frame))
            autoplay(frame, moves=4)
    assert reached[:2] == [0, 0]
    assert reached[2] >= 4


@pytest.mark.parametrize("engine", ENGINES)
def test_a_puzzle_is_solved_in_a_built_post(engine, new_page, host):
    line, _ = puzzle_code(new_page, host)
    arguments = dict(re.findall(r'data-(game|puzzle|save|poster)="([^"]*)"', line))
    with published(engine, tag(engine, **arguments), host.url) as address:
        page = new_page()
        page.goto(address)
        solve(frame_of(page))
