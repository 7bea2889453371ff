"""Play on several devices, each a browser profile of its own, through real relays on loopback."""

import base64
import json

import pytest
from playwright.sync_api import expect

from chickenyard_dev.browser.driving import (
    from_more,
    invite,
    join,
    moves,
    say_yes,
    start_autoplay,
    state,
    to_saved,
    wait_for,
)
from chickenyard_dev.browser.relays import Faults

from .conftest import SHORT_FOOT, SHORT_RACE

# Sets the clock wrong by as many minutes as `window.skew` says.
WRONG_CLOCK = "{ const now = Date.now; Date.now = () => now() + (window.skew ?? 0) * 60_000; }"


@pytest.fixture
def family(new_page, shared_host):
    """Gives the inviter's page, and one for each remote seat."""

    def seat(game, seats="human,remote"):
        first = new_page("phone")
        pages = [first]
        for link in invite(first, f"{shared_host.url}?{game}&seats={seats}&speed=instant"):
            pages.append(new_page("phone"))
            join(pages[-1], link)
        return pages

    return seat


def notice(page):
    return expect(page.locator("#keeping"))


def play_to_the_end(pages):
    for page in pages:
        start_autoplay(page)
    for page in pages:
        wait_for(page, "over", timeout=240_000)
    assert len({moves(page) for page in pages}) == 1
    assert len({page.locator("#seats").text_content() for page in pages}) == 1


def take_a_turn(page):
    wait_for(page, "your-move")
    play_on(page)


def play_on(page):
    """Play until another device is to move."""
    while True:
        page.wait_for_selector("html:not([data-state=busy])", state="attached")
        if state(page) != "your-move":
            return
        page.locator("[data-offer]").first.dispatch_event("click")


def sees_the_moves_of(page, mover):
    expect(page.locator("html")).to_have_attribute("data-moves", str(moves(mover)), timeout=60_000)


@pytest.mark.slow
@pytest.mark.parametrize("game", [SHORT_FOOT, SHORT_RACE])
def test_four_devices_finish_although_most_relays_fail(family, relays, complaints, game):
    limited = Faults(rate=(8, 3))
    kinds = [Faults(is_dead=True), Faults(hangs=True), Faults(drops=True), limited, limited]
    for relay, faults in zip(relays, kinds, strict=True):
        relay.faults = faults
    play_to_the_end(family(game, "human,remote,remote,remote"))
    complaints[:] = [each for each in complaints if "WebSocket" not in each]


def test_nothing_is_fetched_or_contacted_before_a_yes(new_page, shared_host, relays):
    page = new_page()
    page.goto(f"{shared_host.url}?{SHORT_FOOT}&seats=human,remote")
    page.get_by_text("Ready to play offline").wait_for(state="attached")
    expect(page.locator("#asking")).to_contain_text("network address")
    assert not any("runtime/relay" in path for path, _ in shared_host.log)
    assert [relay.visits for relay in relays] == [0] * 5
    with page.expect_websocket():
        say_yes(page)
    assert any("runtime/relay" in path for path, _ in shared_host.log)


def test_a_move_a_day_arrives_although_the_mover_is_gone_and_leaving_ends_contact(
    family, shared_host, relays
):
    first, second = family(SHORT_RACE)
    second.goto("about:blank")
    take_a_turn(first)
    notice(first).to_contain_text("Your move has been delivered.")
    played = moves(first)
    first.goto("about:blank")

    second.goto(f"{shared_host.url}?speed=instant")
    second.get_by_text("Your turn, with Red").click()
    wait_for(second, "your-move")
    assert moves(second) == played
    assert second.title().startswith("Your turn")
    from_more(second, "Players and invitations")
    second.get_by_role("button", name="Leave the table").click()
    second.locator("#leave").get_by_role("button", name="Leave the table").click()
    wait_for(second, "menu")
    while any(relay.clients for relay in relays):
        second.wait_for_timeout(100)

    first.go_back()
    notice(first).to_contain_text("Blue has left.")
    first.get_by_role("button", name="Let a bot play").click()
    wait_for(first, "your-move")
    assert moves(first) > played


def test_devices_that_reload_or_go_offline_catch_up(family, relays, complaints):
    first, second = family(SHORT_RACE)
    for page in (first, second):
        wait_for(page, "your-move")
        page.locator("[data-offer]").first.dispatch_event("click")
        page.reload()
        page.locator("#table[data-together]").wait_for()
        play_on(page)
    wait_for(first, "your-move")
    first.context.set_offline(True)
    for relay in relays:
        relay.hang_up()
    take_a_turn(first)
    notice(first).to_contain_text("This device is offline.")
    first.context.set_offline(False)
    sees_the_moves_of(second, first)
    take_a_turn(second)
    sees_the_moves_of(first, second)
    complaints[:] = [each for each in complaints if "WebSocket" not in each]


def test_play_goes_on_when_the_relays_forget_and_a_clock_is_ten_minutes_out(
    family, shared_host, relays
):
    first, second = family(SHORT_RACE)
    first.evaluate(f"window.skew = 10; {WRONG_CLOCK}")
    second.goto("about:blank")
    take_a_turn(first)
    notice(first).to_contain_text("Your move has been delivered.")
    for relay in relays:
        relay.forget()
    second.go_back()
    sees_the_moves_of(second, first)
    first.evaluate("window.skew = -4")
    take_a_turn(second)
    take_a_turn(first)
    sees_the_moves_of(second, first)


def test_the_page_names_a_wrong_clock_and_silent_relays_and_loses_no_move(
    family, relays, complaints
):
    first, second = family(SHORT_RACE)
    first.evaluate(f"window.skew = 300; {WRONG_CLOCK}")
    take_a_turn(first)
    notice(first).to_contain_text("clock is wrong")
    first.evaluate("window.skew = 0")
    sees_the_moves_of(second, first)

    for relay in relays:
        relay.faults = Faults(is_dead=True)
        relay.hang_up()
    take_a_turn(second)
    notice(second).to_contain_text("No relay answers.")
    for relay in relays:
        relay.faults = Faults()
    sees_the_moves_of(first, second)
    complaints[:] = [each for each in complaints if "WebSocket" not in each]


def test_one_seat_on_two_devices_has_one_history(new_page, shared_host, relays):
    first, one, other = pages = [new_page("phone") for _ in range(3)]
    [link] = invite(first, f"{shared_host.url}?{SHORT_RACE}&seats=remote,human&speed=instant")
    for page in (one, other):
        join(page, link)
        wait_for(page, "your-move")
    for relay in relays:
        relay.faults = Faults(delay=1)
    one.locator("[data-offer]").first.dispatch_event("click")
    other.locator("[data-offer]").last.dispatch_event("click")
    while not (told := [page for page in pages if page.get_by_text("did not count").count()]):
        first.wait_for_timeout(100)
    assert told in ([one], [other])
    [winner] = {one, other} - set(told)
    play_on(winner)
    for page in pages:
        sees_the_moves_of(page, winner)


def test_relays_read_nothing_and_a_waiting_table_sends_nothing(family, relays, shared_host):
    first, second = family(SHORT_RACE)
    take_a_turn(first)
    sees_the_moves_of(second, first)
    notice(first).to_contain_text("Your move has been delivered.")
    first.wait_for_timeout(1500)
    sent = sum(len(relay.received) for relay in relays)
    first.wait_for_timeout(11_000)  # This is longer than any device waits to repeat another.
    assert sum(len(relay.received) for relay in relays) == sent

    one_table = [event for relay in relays for event in relay.events]
    [link] = invite(first, f"{shared_host.url}?{SHORT_FOOT}&seats=human,remote&speed=instant")
    join(second, link)
    notice(second).not_to_contain_text("Connecting")
    events = [event for relay in relays for event in relay.events]
    keys = {event["pubkey"] for event in events}
    tags = [{str(each["tags"]) for each in events if each["pubkey"] == key} for key in keys]
    assert len(keys) == 2 > len({event["pubkey"] for event in one_table})
    assert not tags[0] & tags[1]
    for event in events:
        assert [name for name, _ in event["tags"]] == ["d"]
        readable = json.dumps(event).encode() + base64.b64decode(event["content"])
        assert not any(word in readable for word in (b"chacha", b"moves", b"joined", b"human"))


def test_an_onlooker_has_no_hand_and_no_controls(family, new_page):
    first, second = family(SHORT_FOOT)
    from_more(first, "Players and invitations")
    first.get_by_role("button", name="Onlookers' link").click()
    table = new_page()
    join(table, first.locator("[data-onlookers]").get_attribute("data-onlookers"))
    first.keyboard.press("Escape")
    wait_for(table, "waiting")
    assert second.locator("[data-piece^=hand-]").count()
    assert not table.locator("[data-piece^=hand-], [data-offer]").count()
    play_to_the_end([first, second, table])


def test_with_no_relays_moves_travel_as_links(new_page, host):
    first, second = new_page("phone"), new_page("phone")
    [invitation] = invite(first, f"{host.url}?{SHORT_FOOT}&seats=human,remote&speed=instant")
    join(second, invitation)
    mover, other = (first, second) if state(first) == "your-move" else (second, first)
    for is_pasted in (False, True):
        take_a_turn(mover)
        mover.get_by_role("button", name="Send my move").click()
        link = mover.locator("#send-move textarea").input_value()
        mover.keyboard.press("Escape")
        if is_pasted:
            to_saved(other)
            other.locator("#saved").get_by_role("textbox").fill(link)
            other.get_by_role("button", name="Open the link").click()
        else:
            other.goto(link.replace("#", "?speed=instant#"))
        sees_the_moves_of(other, mover)
        mover, other = other, mover
