"""A view of Cha Cha Cha as text, and as a picture that needs none of the page's art."""

from .....core.messages import Text
from .....presentation.plain import INK, PAPER, columns, element, label, lines, svg
from .....presentation.scene import Place
from ...rules.view import ChaChaView
from ...words import picture_name
from ..track import tracks
from .words import words

_COATS = ("#ee5445", "#4596e6", "#e0a800", "#2f9e55", "#9b6ad6", "#f08a24")
_GRASS, _TILE, _GLOW = "#8fca68", "#efc47c", "#ffe04a"


def text(view: ChaChaView) -> str:
    seats = [
        [words("seat"), words("egg"), words("feathers")],
        *zip(range(len(view.chickens)), view.chickens, view.feathers, strict=True),
    ]
    yard = words("yard", pictures=" ".join(view.shown_yard)) if view.shown_yard else ""
    return lines(_heading(view), columns(seats), _last_flip(view), yard)


def picture(view: ChaChaView) -> str:
    track = tracks(view.tiles)[0]
    shapes = []
    for egg, (name, at) in enumerate(zip(view.ring, track.eggs, strict=True)):
        if egg in view.chickens:
            seat = view.chickens.index(egg)
            shapes += [_disc(at, 36, _COATS[seat]), label(seat, at.x, at.y, 40, PAPER)]
        else:
            shapes += [_disc(at, 36, _GLOW if egg == view.target else PAPER)]
            shapes += [label(picture_name(name), at.x, at.y, 17)]
    for tile, place in enumerate(track.tiles):
        # A printed yard has no coop beside it, so its tiles are centred.
        at = place._replace(x=place.x - track.shape.yard[0])
        face, size = (picture_name(view.shown_yard[tile]), 17) if view.shown_yard else (tile, 32)
        shapes += [_disc(at, 38, _TILE), label(face, at.x, at.y, size)]
    right, bottom = track.shape.half_width + 50, track.shape.half_height + 50
    standing = words("standing", feathers=", ".join(map(str, view.feathers)))
    captions = [_heading(view), standing, *filter(None, [_last_flip(view)])]
    return svg((-right, -bottom, 2 * right, 2 * bottom), _GRASS, shapes, captions)


def _disc(at: Place, radius: int, fill: str) -> str:
    return element("circle", cx=at.x, cy=at.y, r=radius, fill=fill, stroke=INK, stroke_width=2)


def _heading(view: ChaChaView) -> Text:
    if view.target is None:
        return words("over", seat=view.history[-1].seat)
    wanted = picture_name(view.ring[view.target])
    return words("turn", seat=view.to_move, picture=wanted, tiles=view.tiles)


def _last_flip(view: ChaChaView) -> Text:
    if not view.history:
        return ""
    flip = view.history[-1]
    return words("last", seat=flip.seat, tile=flip.tile, picture=picture_name(flip.picture))
