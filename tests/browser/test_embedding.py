"""In somebody else's page, on another origin."""

from playwright.sync_api import expect

from chickenyard_dev.browser.driving import (
    autoplay,
    centre,
    from_more,
    moves,
    settle,
    share,
    state,
    wait_for,
)
from chickenyard_dev.browser.hosts import sandboxed

CHACHA = "game=chacha&pictures=6&seed=2&speed=instant"
FOOT = "game=chickenfoot&rounds=1&seed=2&speed=instant"


def frame_of(page, index=0):
    frame = page.locator("iframe").nth(index).element_handle().content_frame()
    wait_for(frame, "menu")
    return frame


def press_play(frame):
    frame.frame_element().scroll_into_view_if_needed()
    frame.locator("[data-offer]").click()
    return settle(frame)


def test_a_reader_who_scrolls_past_pays_little_and_starts_nothing(blog, host, site):
    page = blog(sandboxed(f"{host.url}?{CHACHA}&embed=1"))
    frame_of(page)
    page.wait_for_timeout(300)
    assert [path for path, _ in host.log] == ["/family/games/"]
    assert len(site["index.html"]) + len(site["embed.js"]) < 100_000  # even with no compression
    assert page.workers == []
    assert page.evaluate("document.activeElement.tagName") == "BODY"


def test_the_poster_offers_nothing_once_play_has_begun(blog, host):
    frame = frame_of(blog(sandboxed(f"{host.url}?{CHACHA}&embed=1")))
    press_play(frame)
    offers = frame.locator("[data-offer]")
    assert offers.count() == frame.locator("#table-holder [data-offer]:visible").count() > 0


def test_two_narrow_sandboxed_frames_play_apart_and_quietly(blog, host):
    frames = [sandboxed(f"{host.url}?{address}&embed=1", width=320) for address in (CHACHA, FOOT)]
    page = blog("".join(frames))
    one, other = frame_of(page, 0), frame_of(page, 1)
    history = page.evaluate("history.length")
    for frame in (one, other):
        press_play(frame)
        expect(frame.get_by_label("Mute")).to_have_attribute("aria-pressed", "true")
    before = moves(other)
    page.locator("#comment").click()
    assert autoplay(one) == "over"
    assert moves(other) == before
    assert autoplay(other) == "over"
    expect(page.locator("#comment")).to_be_focused()
    assert page.evaluate("history.length") == history


def test_the_wheel_over_the_table_scrolls_the_post(blog, host):
    page = blog(sandboxed(f"{host.url}?{FOOT}&embed=1"))
    frame = frame_of(page)
    press_play(frame)
    page.mouse.move(*centre(frame.locator("#stage")))
    page.mouse.wheel(0, 300)
    page.wait_for_function("scrollY > 0")
    expect(frame.locator("#stage")).to_have_css("touch-action", "pan-y")


def test_a_sandbox_gets_a_link_to_go_on_in_a_full_window(blog, host, complaints):
    page = blog(sandboxed(f"{host.url}?{FOOT}&embed=1"))
    frame = frame_of(page)
    press_play(frame)
    autoplay(frame, moves=10)
    reached = moves(frame)
    from_more(frame, "Go on in a full window")
    page.goto(frame.locator("#share textarea").input_value())
    assert (settle(page), moves(page)) == ("your-move", reached)
    assert "allow-popups" in complaints.pop()


def test_a_host_that_forbids_cross_origin_reads_is_named(blog, host, complaints):
    del host.headers["Access-Control-Allow-Origin"]
    frame = frame_of(blog(sandboxed(f"{host.url}?{CHACHA}&embed=1")))
    assert press_play(frame) == "error"
    expect(frame.locator("#failure-text")).to_contain_text("allows cross-origin reads")
    complaints.clear()


def test_the_single_file_plays_in_a_sandbox_on_such_a_host(blog, host):
    del host.headers["Access-Control-Allow-Origin"]
    frame = frame_of(blog(sandboxed(f"{host.url}chicken-yard.html?{CHACHA}&embed=1")))
    press_play(frame)
    assert autoplay(frame) == "over"


def test_the_dialogs_code_works_as_pasted_and_only_true_endings_are_told(blog, open_table):
    source = open_table("game=chickenfoot&seats=human,easy&domino_set=6&rounds=1")
    share(source, "Embed")
    expect(source.frame_locator("#share iframe").locator("#poster-play")).to_be_visible()
    line, plain = (
        source.get_by_label(name).input_value() for name in ("One line", "A plain frame")
    )
    page = blog(
        f'<div style="width: 400px">{line.replace("data-game", "data-speed=instant data-game")}'
        f"</div>{plain}"
        "<script>ends = []; addEventListener('chickenyard:over', (e) => ends.push(e.detail))"
        "</script>"
    )
    expect(page.locator("iframe")).to_have_count(2)
    frame, neighbour = frame_of(page, 0), frame_of(page, 1)
    assert page.locator("iframe").first.bounding_box()["width"] == 400
    neighbour.evaluate("parent.postMessage({ type: 'chickenyard:over', game: 'forged' }, '*')")
    press_play(frame)
    assert autoplay(frame) == "over"
    page.wait_for_function("ends.length > 0")
    [end] = page.evaluate("ends")
    assert (end["game"], end["moves"]) == ("chickenfoot", moves(frame))
    assert state(neighbour) == "menu"

    with page.context.expect_page() as opened:
        from_more(frame, "Go on in a full window")
    assert (settle(opened.value), moves(opened.value)) == ("over", moves(frame))
