"""What a release gives somebody who has no tools."""

from zipfile import ZipFile

import pytest

from chickenyard_dev import smoke
from chickenyard_dev.browser.driving import autoplay, invite, settle, share
from chickenyard_dev.browser.hosts import hosting
from chickenyard_dev.release import SITE_ZIP, write_release
from chickenyard_site.archives import unzipped
from chickenyard_site.assemble import SINGLE_FILE

PUBLIC = "https://nana.example/games/"


@pytest.fixture(scope="module")
def release(site, tmp_path_factory):
    folder = tmp_path_factory.mktemp("release")
    write_release(site, folder)
    return folder


def uploaded(release):
    """A file manager hides names that begin with a dot, so those are left behind."""
    files = unzipped((release / SITE_ZIP).read_bytes())
    return {name: content for name, content in files.items() if not name.startswith(".")}


def test_the_zip_and_the_single_file_play(release, browser, new_page):
    assert sorted(path.suffix for path in release.iterdir()) == [".html", ".whl", ".zip"]
    with hosting(uploaded(release)) as host:
        assert smoke.unfinished_games(browser, host.url) == []
    page = new_page(offline=True)
    page.goto(f"{(release / SINGLE_FILE).as_uri()}?{smoke.GAMES[0]}&speed=instant")
    assert autoplay(page) == "over"
    assert page.locator("#art-duck").count() == 1


def test_the_check_before_deploying_fails_on_a_site_that_does_not_play(site, browser):
    with hosting({name: site[name] for name in site if "wheel" not in name}) as host:
        assert smoke.unfinished_games(browser, host.url) == list(smoke.GAMES)


def test_github_takes_the_files_through_its_web_page_and_jekyll_passes_them_on(release):
    files = uploaded(release)
    with ZipFile(release / SITE_ZIP) as archive:
        assert {entry.external_attr >> 16 & 0o777 for entry in archive.infolist()} == {0o644}
    assert len(files) <= 100
    assert max(map(len, files.values())) < 25_000_000
    assert not [name for name in files if "/_" in f"/{name}" or files[name].startswith(b"---")]


def test_an_uploaded_site_makes_links_invitations_and_embed_code_for_its_own_address(
    release, browser
):
    files = uploaded(release)

    def answer(route):
        """Nothing leaves this machine: the test itself stands in for the public host."""
        name = route.request.url.removeprefix(PUBLIC).split("?")[0] or "index.html"
        route.fulfill(body=files[name], content_type="text/html" if ".html" in name else "")

    with browser.new_context(service_workers="block") as context:
        context.route("**", answer)
        page = context.new_page()
        page.goto(f"{PUBLIC}?game=chickenfoot&seed=1&speed=instant")
        settle(page)
        for way, wanted in (("Link", f"{PUBLIC}#save="), ("Embed", f'src="{PUBLIC}embed.js"')):
            share(page, way)
            assert wanted in page.locator("#share textarea").first.input_value()
            assert page.locator("#share .problem").count() == 0
            page.keyboard.press("Escape")
        [invitation] = invite(page, f"{PUBLIC}?game=chickenfoot&seats=human,remote&speed=instant")
        assert invitation.startswith(f"{PUBLIC}#join=")
