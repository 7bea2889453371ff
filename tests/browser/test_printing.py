"""A printed scoresheet keeps every number and name whole."""

import json
from pathlib import Path

import pytest

from chickenyard.storage import links, saves
from chickenyard_dev.browser.driving import settle

SAMPLE = Path(__file__).parent.parent / "samples" / "thirteen-on-a-pad.json"
PAPER = {"width": 688, "height": 1000}  # A4, within its margins
SPOILT_WORDS = """(table) => {
  const spoilt = [];
  const walker = document.createTreeWalker(table, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode;
    const cell = text.parentElement.closest("th, td, caption").getBoundingClientRect();
    for (const word of text.data.matchAll(/\\w+/g)) {
      const range = new Range();
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const [box, ...more] = range.getClientRects();
      const isInside = box.left >= cell.left - 1 && box.right <= cell.right + 1;
      if (more.length || !isInside || box.right > innerWidth) spoilt.push(word[0]);
    }
  }
  return spoilt;
}"""


def pad_link(players):
    """Link to the sample, with only its first players."""
    fields = json.loads(SAMPLE.read_text())
    fields["options"]["players"] = players
    fields["seats"], fields["moves"] = fields["seats"][:players], fields["moves"][:players]
    return links.write(saves.read(json.dumps(fields)))


@pytest.mark.parametrize("players", [5, 6, 13])
def test_no_number_or_name_is_broken_or_leaves_its_column(new_page, host, players):
    page = new_page()
    page.goto(f"{host.url}?speed=instant{pad_link(players)}")
    settle(page)
    page.get_by_role("button", name="Print or copy").click()
    table = page.locator("dialog table")
    assert "134" in table.inner_text()
    page.emulate_media(media="print")
    page.set_viewport_size(PAPER)
    assert table.evaluate(SPOILT_WORDS) == []
