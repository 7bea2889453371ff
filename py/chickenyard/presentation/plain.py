"""Text and pictures that need no page: for a terminal and for a notebook."""

from collections.abc import Iterable, Sequence

from ..core.messages import Text
from .scene import Box

INK, PAPER = "#46291a", "#fffaf0"


def lines(*items: Text) -> str:
    return "\n".join(str(item) for item in items if item)


def columns(rows: Sequence[Sequence[object]]) -> str:
    """The first is aligned left, and the others right."""
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join(
        "  ".join([first.ljust(widths[0]), *map(str.rjust, rest, widths[1:])]).rstrip()
        for first, *rest in cells
    )


def element(name: str, content: str = "", **attributes: object) -> str:
    pairs = "".join(f' {key.replace("_", "-")}="{value}"' for key, value in attributes.items())
    return f"<{name}{pairs}>{content}</{name}>"


def label(text: object, x: float, y: float, size: float, fill: str = INK) -> str:
    """It is centred there."""
    escaped = str(text).replace("&", "&amp;").replace("<", "&lt;")
    return element("text", escaped, x=round(x), y=round(y + 0.35 * size), font_size=size, fill=fill)


def svg(bounds: Box, ground: str, shapes: Iterable[str], captions: Sequence[Text]) -> str:
    left, top, width, height = bounds
    size = max(width / 36, 18)
    whole = height + 1.5 * size * (len(captions) + 0.6)
    parts = [
        element("rect", x=left, y=top, width=width, height=whole, rx=16, fill=PAPER),
        element("rect", x=left, y=top, width=width, height=height, rx=16, fill=ground),
        *shapes,
        *(
            label(caption, left + width / 2, top + height + 1.5 * size * (row + 0.8), round(size))
            for row, caption in enumerate(captions)
        ),
    ]
    return element(
        "svg",
        "".join(parts),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"{left} {top} {width} {whole:.0f}",
        width=round(min(560, 560 * width / whole)),
        font_family="sans-serif",
        text_anchor="middle",
    )
