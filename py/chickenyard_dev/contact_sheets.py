"""Sixty domino tables on a sheet, in the page's own art, to be looked over."""

from pathlib import Path

from playwright.sync_api import Browser

from chickenyard.games.chickenfoot.rules.view import ChickenFootView
from chickenyard.games.chickenfoot.ui import faces
from chickenyard.games.chickenfoot.ui.layout import lay_out
from chickenyard.presentation.scene import Place
from chickenyard_site.tools import SITE

from .benchmarks.layout import FIRST_SEED, PLAYERS, played_round

ACROSS, DOWN, SIDE = 10, 6, 300  # tables, and pixels for each
SHARE_LAID = {"early": 0.55, "late": 1}


def write(browser: Browser, folder: Path, domino_set: int, trains: int) -> None:
    options = {"domino_set": domino_set, "trains": trains}
    views = [
        played_round(FIRST_SEED + n, PLAYERS[n % len(PLAYERS)], players=2 + n % 3, **options)
        for n in range(ACROSS * DOWN)
    ]
    art, styles = ((SITE / name).read_text() for name in ("art/dominoes.svg", "styles/art.css"))
    with browser.new_page(viewport={"width": ACROSS * SIDE, "height": DOWN * SIDE}) as page:
        for name, share in SHARE_LAID.items():
            page.set_content(
                f"<style>{styles}</style><body style='margin: 0; display: flex; flex-wrap: wrap'>"
                f"<div hidden>{art}</div>{''.join(_table(view, share) for view in views)}"
            )
            page.screenshot(path=folder / f"double-{domino_set}-{trains}-trains-{name}.png")


def _table(view: ChickenFootView, share: float) -> str:
    laid = view.board.laid[: round(share * len(view.board.laid))]
    layout = lay_out(view.rules.domino_set, view.rules.trains, laid)
    tiles = [faces.on_table(view.board.centre, None, layout.centre)]
    tiles += [faces.on_table(lay.tile, lay, layout.tile(lay.tile)) for lay in laid]
    markup = ""
    for tile in tiles:
        layers = "".join(
            f'<use href="#art-{layer["art"]}" class="{layer.get("kind", "")}" '
            f'transform="{_transform(layer.get("at", Place()))}"/>'
            for layer in tile["face"]
            if "art" in layer
        )
        markup += f'<g transform="{_transform(tile["at"])}">{layers}</g>'
    for lay in laid:
        if gap := layout.gap_before(lay):
            path = faces.connector(lay.tile, gap)["face"][0]["path"]
            markup += f'<path d="{path}" stroke="red" stroke-width="12"/>'
    box = " ".join(map(str, faces.bounds_around(tile.centre for tile in layout.tree.tiles())))
    style = f"width: {SIDE}px; height: {SIDE}px; background: #8fca68; outline: 1px solid #46291a"
    return f'<svg class="picture" viewBox="{box}" style="{style}">{markup}</svg>'


def _transform(at: Place) -> str:
    return f"translate({at.x} {at.y}) rotate({at.turn})"
