"""A small chart of lines, for a match's totals and a person's trend."""

from collections.abc import Mapping, Sequence

from ..core.messages import Text
from ..presentation.elements import Element
from ..presentation.scene import Layer, Place
from ..presentation.screen import group, picture

SIZE = (320, 130)
_LEFT, _RIGHT, _TOP, _BOTTOM = -122, 148, -53, 42  # These are the edges of the plot.
_MOST_LABELS = 12


def line_chart(
    lines: Mapping[str, Sequence[float]], label: Text, first: int, marked: int | None = None
) -> Element:
    """`lines` has each line's values, by its class name. The steps are numbered from `first`."""
    steps = max(map(len, lines.values()))
    most = max(1, *(max(values) for values in lines.values()))

    def place(step: int, value: float) -> Place:
        x = _LEFT + (_RIGHT - _LEFT) * step / max(steps - 1, 1)
        return Place(round(x, 1), round(_BOTTOM + (_TOP - _BOTTOM) * value / most, 1), scale=0.36)

    layers: list[Layer] = [{"path": f"M{_LEFT} {_TOP}V{_BOTTOM}H{_RIGHT}", "kind": "axis"}]
    if marked is not None:
        start, end = place(marked - first - 1, 0).x, place(marked - first, 0).x
        layers.append({"path": f"M{start} {_TOP}H{end}V{_BOTTOM}H{start}z", "kind": "marked"})
    for value in (0, most):
        layers.append({"text": f"{value:.0f}", "at": place(0, value)._replace(x=_LEFT - 20)})
    for step in range(0, steps, 1 + steps // _MOST_LABELS):
        layers.append({"text": str(first + step), "at": place(step, 0)._replace(y=_BOTTOM + 13)})
    for kind, values in lines.items():
        points = (place(step, value) for step, value in enumerate(values))
        path = "L".join(f"{point.x} {point.y}" for point in points)
        layers.append({"path": f"M{path}", "kind": f"course {kind}"})
    return group(picture(layers, SIZE), kind="chart", role="img", label=label)
