"""Making a device look as if a child had played on it before."""

import json
from typing import Any

from playwright.sync_api import Page

from chickenyard.storage import backups


def with_chicks(count: int) -> dict[str, object]:
    return {f"chick:{looks}": looks for looks in range(count)}


def restore_settings(page: Page, settings: dict[str, object]) -> None:
    """On the menu, restore a backup that holds only these settings."""
    stored = {name: {"value": value, "time": 2**42} for name, value in settings.items()}
    backup: dict[str, Any] = {"format": backups.FORMAT, "version": backups.VERSION}
    backup |= {"games": {}, "results": {}, "settings": stored}
    page.get_by_role("button", name="Saved").click()
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Restore").click()
    content = json.dumps(backup).encode()
    chooser.value.set_files({"name": "b.json", "mimeType": "application/json", "buffer": content})
    page.locator("#restored:not(:empty)").wait_for()
    page.keyboard.press("Escape")
