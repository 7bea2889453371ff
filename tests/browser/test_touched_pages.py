"""Hosts that minify our files, or add to them."""

import re

import pytest
from playwright.sync_api import expect

from chickenyard_dev.browser import blogs
from chickenyard_dev.browser.driving import autoplay
from chickenyard_dev.browser.hosts import FOLDER

from .test_hosting import UPDATE

GAME = "?game=chacha&pictures=6&seed=2&speed=instant"
ADDED = b'<script>document.title = "theirs"</script><div>Hosted for free</div></body>'


def with_newlines(page):
    return re.sub(rb"(</script>|</style>)", rb"\n\1", page)


def minified(site):
    """By Hugo's minifier, which rewrites markup, styles, scripts and JSON."""
    names = ["index.html", "notices.html", "manifest.json", "embed.js", "sw.js"]
    layout = "".join(
        f'{{{{ (resources.Get "ours/{name}" | minify).RelPermalink }}}}' for name in names
    )
    sources = {f"assets/ours/{name}": site[name].decode() for name in names}
    files = blogs.built("hugo", {**sources, "config.toml": "", "layouts/index.html": layout})
    return {name: files[f"ours/{name.replace('.', '.min.')}"] for name in names}


def added_to(site):
    pages = ("index.html", "notices.html")
    touched = {name: with_newlines(site[name]).replace(b"</body>", ADDED) for name in pages}
    return {**touched, "icons/icon-192.png": site["icons/icon-192.png"] + b"\0"}


@pytest.mark.parametrize("touch", [minified, added_to])
def test_a_touched_site_plays_offline_and_keeps_its_policy(touch, new_page, host, site, complaints):
    touched = touch(site)
    assert touched["index.html"] != site["index.html"]
    host.deploy(site | touched)
    page = new_page()
    page.goto(host.url)
    page.get_by_text("Ready to play offline").wait_for()
    assert any("Content Security Policy" in each for each in complaints)
    expect(page).to_have_title("Chicken Yard")
    expect(page.locator("body")).to_have_css("background-color", "rgb(253, 243, 220)")
    expect(page.locator("#changed")).to_be_hidden()

    # What the host has touched is not trusted over what it sends now.
    host.deploy(site)
    assert page.reload().body() == site["index.html"]
    host.unplug()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(host.url + GAME)
    assert autoplay(page, moves=4) == "your-move"
    complaints.clear()


def test_an_update_takes_no_other_builds_page_and_no_changed_runtime(
    menu, host, second_site, site, complaints
):
    wheel = next(path for path in second_site if "runtime/wheel" in path)
    for wrong in ({"index.html": site["index.html"]}, {wheel: second_site[wheel] + b"\n"}):
        menu.evaluate("caches.keys().then(([name]) => caches.delete(name))")
        menu.context.new_cdp_session(menu).send("Network.clearBrowserCache")
        host.deploy(second_site | wrong)
        assert menu.evaluate(UPDATE) == "redundant"
    complaints.clear()


BREAKAGES = {
    "deferred": lambda page: page.replace(b"<script ", b'<script type="text/later" '),
    "all changed": lambda page: re.sub(rb' src="data:[^"]*"', b"", with_newlines(page)),
    "data wrapped": lambda page: page.replace(b'"packed":"', b'"packed":"\n'),
}


@pytest.mark.parametrize("breakage", BREAKAGES)
def test_a_page_that_cannot_start_says_why(breakage, browser, host, site):
    host.files[f"{FOLDER}index.html"] = BREAKAGES[breakage](site["index.html"])
    with browser.new_page() as page:
        page.goto(host.url)
        expect(page.get_by_role("alert")).to_contain_text("script was changed or blocked")
        if breakage != "all changed":  # which has lost its styles too
            expect(page.locator("#waiting")).to_be_hidden()


def test_the_single_file_says_what_to_do_where_scripts_are_off(new_page, site, tmp_path):
    single = tmp_path / "chicken-yard.html"
    single.write_bytes(site[single.name])
    page = new_page(java_script_enabled=False)
    page.goto(single.as_uri())
    assert "open the site's address in a browser" in page.locator("noscript p").inner_text()
    expect(page.locator("#changed")).to_have_css("display", "none")
