"""The manual's links lead somewhere, and each reader's pages keep to that reader."""

import re

import pytest

from chickenyard_site.tools import ROOT

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
FOR_PLAYERS = ["playing", "children", "rules", "together", "pad", "coach"]


def prose_of(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose_of(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors_of(target), (path, anchor)


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    paths = (page.relative_to(ROOT).as_posix() for page in PAGES)
    assert [path for path in paths if f"({path})" not in readme] == ["README.md"]


@pytest.mark.parametrize("name", FOR_PLAYERS)
def test_a_players_page_names_no_source_file(name):
    assert re.findall(r"\w+\.(?:py|js|css)\b", prose_of(ROOT / "docs" / f"{name}.md")) == []
