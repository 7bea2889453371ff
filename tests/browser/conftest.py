from contextlib import ExitStack
from functools import cache
from itertools import count

import pytest
from playwright.sync_api import expect, sync_playwright

from chickenyard_dev.browser.driving import SIZES, chromium_options, settle, wait_for_the_camera
from chickenyard_dev.browser.hosts import hosting, post
from chickenyard_dev.browser.relays import running_relays
from chickenyard_site.assemble import assemble

from . import profiles

expect.set_options(timeout=30_000)

SHORT_FOOT = "game=chickenfoot&domino_set=6&rounds=1&hand_size=4&seed=3"
SHORT_RACE = "game=chacha&pictures=6&feathers_to_win=2&seed=3"


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def browser(playwright):
    options = chromium_options()
    options["args"] += profiles.FLAGS
    with playwright.chromium.launch(**options) as launched:
        yield launched


@pytest.fixture(scope="session")
def profile_for(browser):
    """Gives the profile for a test's first, second or later device."""
    with hosting(profiles.holders_site()) as server:
        yield cache(lambda _device, has_touch: profiles.Profile(browser, server.url, has_touch))


@pytest.fixture
def host(site):
    with hosting(site) as running:
        yield running


@pytest.fixture(scope="session")
def relays_and_their_site():
    with running_relays(5) as relays:
        yield relays, assemble(relays=[relay.address for relay in relays])


@pytest.fixture
def relays(relays_and_their_site):
    """Five sound relays on loopback, which hold nothing."""
    for relay in relays_and_their_site[0]:
        relay.reset()
    return relays_and_their_site[0]


@pytest.fixture
def shared_host(relays, relays_and_their_site):
    """It has a site that was built with those relays."""
    with hosting(relays_and_their_site[1]) as running:
        yield running


@pytest.fixture
def complaints():
    """Console errors. A test that provokes some clears the list."""
    return []


@pytest.fixture
def new_page(browser, profile_for, complaints, request):
    """Makes pages, each a device of its own. An error, or a request to another host, fails."""
    devices, faults, undo = count(), [], ExitStack()

    def note_message(message):
        if message.type == "error":
            complaints.append(message.text)

    def note_request(sent):
        if sent.url.startswith("http") and not sent.url.startswith("http://127.0.0.1:"):
            faults.append(sent.url)

    def note_error(error):
        faults.append(str(error.error))

    def context_with(has_touch=False, **options):
        if options or request.node.get_closest_marker("own_profile"):
            return undo.enter_context(browser.new_context(has_touch=has_touch, **options))
        profile = profile_for(next(devices), has_touch)
        undo.callback(profile.wipe)
        return profile.context

    def make(size="laptop", **options):
        context = context_with(**options)
        listeners = {"console": note_message, "weberror": note_error, "request": note_request}
        for event, listener in listeners.items():
            context.on(event, listener)
            undo.callback(context.remove_listener, event, listener)
        page = context.new_page()
        page.set_viewport_size(SIZES[size] if isinstance(size, str) else size)
        return page

    with undo:
        yield make
    assert faults == []
    assert complaints == []


@pytest.fixture
def open_table(new_page, host):
    def go(address, speed="instant", **options):
        page = new_page(**options)
        page.goto(f"{host.url}?{address}&speed={speed}")
        settle(page)
        return page

    return go


@pytest.fixture
def touch_table(new_page, host):
    """At normal speed, on a touch screen, from an address or a link's fragment."""

    def go(where, size, **options):
        page = new_page(size, has_touch=True, **options)
        page.goto(host.url + (where if where.startswith("#") else f"?{where}"))
        settle(page)
        wait_for_the_camera(page)
        return page

    return go


@pytest.fixture
def menu(new_page, host):
    """The menu, once Python and the offline copy are ready."""
    page = new_page()
    page.goto(f"{host.url}?speed=instant")
    page.get_by_text("Ready to play offline").wait_for()
    return page


@pytest.fixture
def blog(new_page):
    with hosting({}) as server:

        def publish(markup):
            server.deploy({"index.html": post(markup)})
            page = new_page()
            page.goto(server.url)
            return page

        yield publish
