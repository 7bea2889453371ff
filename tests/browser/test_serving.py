"""`serve`, as somebody uses it who edits the sources and reloads."""

import threading
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from chickenyard_dev.project_copy import ProjectCopy
from chickenyard_site.server import Host

READY = "Ready to play offline"


@pytest.fixture
def project(tmp_path):
    return ProjectCopy(tmp_path / "project")


def mark_the_page(project, mark):
    project.replace("index.html", "<main", f'<p id="{mark}"></p><main')


@pytest.mark.own_profile
def test_each_kind_of_edit_shows_on_the_next_reload(project, new_page):
    with project.serving() as address:
        page = new_page()
        page.goto(address)
        page.get_by_text(READY).wait_for()

        project.replace("py/chickenyard/screens/words.py", READY, "Ready for the train")
        project.replace("py/chickenyard/locales/de.po", 'msgstr "Hühnerhof"', 'msgstr "Stall"')
        project.append("site/styles/index.css", "body { outline-color: rgb(1, 2, 3) }")
        project.append("site/main.js", "window.isEdited = true;")
        project.append("site/art/new.svg", '<svg><g id="art-new"></g></svg>')
        mark_the_page(project, "edited")
        page.reload()
        assert page.locator("#edited").count() == 1
        page.get_by_text("Ready for the train").wait_for()
        expect(page.locator("body")).to_have_css("outline-color", "rgb(1, 2, 3)")
        assert page.evaluate("window.isEdited")
        assert page.locator("#art-new").count() == 1
        page.goto(f"{address}?lang=de")
        expect(page).to_have_title("Stall")
        page.context.close()


def test_an_added_bot_is_tried_again_when_its_file_changes(project):
    bot = project.root / "mine.py"
    bot.write_text("class Mine:\n    def choose(self, view): return view.legal_moves[0]\n")
    with project.serving(f"--bot=chacha:mine={bot}:Mine") as address:
        project.replace("mine.py", "view.legal_moves[0]", "'nonsense'")
        with pytest.raises(HTTPError) as caught:
            urlopen(address)
        with caught.value as response:
            assert "is not a move" in response.read().decode()


@pytest.mark.own_profile
def test_a_syntax_error_is_shown_and_the_server_lives_on(project, new_page, complaints, tmp_path):
    terminal = tmp_path / "terminal"
    with terminal.open("wb") as output, project.serving(stderr=output) as address:
        page = new_page()
        page.goto(address)
        page.get_by_text(READY).wait_for()
        for path in ("py/chickenyard/core/game.py", "site/main.js"):
            project.append(path, "\n)) <oops>\n")
            assert page.reload().status == 500
            for shown in (page.inner_text("pre"), terminal.read_text("utf-8")):
                assert path.rpartition("/")[2] in shown
                assert ")) <oops>" in shown
            project.replace(path, "\n)) <oops>\n", "")
        page.reload()
        page.get_by_text(READY).wait_for()
        page.context.close()
    complaints.clear()


@pytest.mark.own_profile
def test_the_service_worker_of_a_published_build_does_not_hide_an_edit(project, site, new_page):
    page = new_page()
    with Host(site, 0) as earlier:
        threading.Thread(target=earlier.serve_forever, daemon=True).start()
        earlier.headers["Connection"] = "close"  # Or the browser would go on talking to this one.
        page.goto(earlier.address)
        page.get_by_text(READY).wait_for()
        earlier.shutdown()
    mark_the_page(project, "edited")
    with project.serving(port=earlier.server_port) as address:
        assert address == earlier.address
        page.reload()
        page.locator("#edited").wait_for(state="attached")
        page.context.close()
