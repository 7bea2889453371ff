"""The Cha Cha Cha table. It needs no reading, and keeps no trace of earlier flips."""

from collections.abc import Callable, Sequence

from ....core.messages import Words
from ....core.seats import Player
from ....core.words import all_of, together
from ....presentation.scene import Cue, Layer, Piece, Place, Scene, art, chicken, coat
from ..rules.view import ChaChaView, Flip
from ..words import picture_name, words
from . import track
from .track import Track

_TAIL = complex(-24, 4)  # where feathers grow, on a chicken that faces right


def egg_face(picture: str) -> list[Layer]:
    return [art("egg"), art(picture, Place(0, 5, scale=0.62))]


def tile_face(picture: str) -> list[Layer]:
    return [art("tile-face"), art(picture, Place(scale=0.74))]


def scene(view: ChaChaView, players: Sequence[Player]) -> Scene:
    names = [player.name for player in players]
    mover = view.history[-1].seat if view.to_move is None else view.to_move
    result: Scene = {
        "bounds": track.wide(view.tiles).bounds,
        "tall_bounds": track.tall(view.tiles).bounds,
        "pieces": [
            *_paths(view),
            *_eggs(view, mover),
            *_thinker(view, mover),
            *_yard(view),
            *_flock(view, names),
        ],
        "standings": [
            {"marks": [("feather", count)], "label": words("feathers", count=count)}
            for count in view.feathers
        ],
        "prompt": _prompt(view, names[mover]),
        "offers": [
            {"action": move, "piece": f"tile-{tile}"} for tile, move in enumerate(view.legal_moves)
        ],
    }
    if view.history:
        result["cues"] = _cues(view, view.history[-1])
        result["announcement"] = _announcement(view.history[-1], names)
    return result


def _piece(
    view: ChaChaView,
    piece_id: str,
    kind: str,
    label: Words,
    face: list[Layer],
    where: Callable[[Track], Place],
) -> Piece:
    return {
        "id": piece_id,
        "kind": kind,
        "label": label,
        "face": face,
        "at": where(track.wide(view.tiles)),
        "tall_at": where(track.tall(view.tiles)),
    }


def _paths(view: ChaChaView) -> list[Piece]:
    """Each shape of track has its own path, which shrinks to nothing on the other."""

    def path(name: str, own: Track) -> Piece:
        face: list[Layer] = [{"path": own.path}]
        return _piece(view, name, "path", "", face, lambda table: Place(scale=int(table is own)))

    return [path("wide-path", track.wide(view.tiles)), path("tall-path", track.tall(view.tiles))]


def _eggs(view: ChaChaView, mover: int) -> list[Piece]:
    def egg(number: int) -> Piece:
        picture, is_target = view.ring[number], number == view.target

        def where(table: Track) -> Place:
            at = table.eggs[number]
            return Place(at.x, at.y, scale=at.scale * (1.12 if is_target else 1))

        label = words(
            "egg.target" if is_target else "egg", number=number + 1, picture=picture_name(picture)
        )
        halo = [art("halo", kind=f"halo {coat(mover)}")] if is_target else []
        return _piece(view, f"egg-{number}", "egg", label, [*halo, *egg_face(picture)], where)

    target_on_top = sorted(range(len(view.ring)), key=lambda number: number == view.target)
    return [egg(number) for number in target_on_top]


def _yard(view: ChaChaView) -> list[Piece]:
    def tile(number: int) -> Piece:
        label, face = words("tile", number=number + 1), [art("tile-back")]
        if view.shown_yard:
            picture = view.shown_yard[number]
            label = words("tile.face-up", number=number + 1, picture=picture_name(picture))
            face = tile_face(picture)
        return _piece(view, f"tile-{number}", "tile", label, face, lambda t: t.tiles[number])

    return [tile(number) for number in range(view.tiles)]


def _thinker(view: ChaChaView, mover: int) -> list[Piece]:
    """The chicken whose turn it is, large, and the picture that it is thinking of."""
    picture = "trophy" if view.target is None else view.ring[view.target]
    label = words("cup") if view.target is None else words("bubble", picture=picture_name(picture))
    bubble = [art("bubble", kind=coat(mover)), art(picture, Place(scale=0.72))]
    tail = view.tails[mover]
    face = [
        art("feather", _feather(Place(), index, len(tail)), coat(owner))
        for index, owner in enumerate(tail)
    ]
    kind = "thinker dancing" if view.target is None else "thinker"
    return [
        _piece(view, "thinker", kind, "", [*face, chicken(mover)], lambda table: table.thinker),
        _piece(view, "bubble", "bubble", label, bubble, lambda table: table.bubble),
    ]


def _flock(view: ChaChaView, names: Sequence[Words]) -> list[Piece]:
    def perch(table: Track, seat: int) -> Place:
        at = table.eggs[view.chickens[seat]]
        return at._replace(y=at.y - 8, scale=at.scale * 1.08)

    def feather(seat: int, index: int) -> Piece:
        owner, count = view.tails[seat][index], len(view.tails[seat])
        face = [art("feather", kind=coat(owner))]

        def where(table: Track) -> Place:
            return _feather(perch(table, seat), index, count)

        return _piece(view, f"feather-{owner}", "feather", "", face, where)

    def bird(seat: int) -> Piece:
        egg, feathers = view.chickens[seat] + 1, view.feathers[seat]
        label = words("chicken", name=names[seat], egg=egg, count=feathers)
        face = [chicken(seat)]
        return _piece(view, f"chicken-{seat}", "chicken", label, face, lambda t: perch(t, seat))

    seats = range(len(view.chickens))
    feathers = [feather(seat, index) for seat in seats for index in range(view.feathers[seat])]
    return feathers + [bird(seat) for seat in seats]


def _feather(bird: Place, index: int, count: int) -> Place:
    """One feather of a fan, in the tail of a chicken that stands at `bird`."""
    side = -1 if bird.mirrored else 1
    turn = -28 + (index - (count - 1) / 2) * min(26, 90 / count)
    x, y = bird.x + side * _TAIL.real * bird.scale, bird.y + _TAIL.imag * bird.scale
    return Place(round(x, 1), round(y, 1), side * turn, bird.scale, bird.mirrored)


def _prompt(view: ChaChaView, name: Words) -> Words:
    if view.target is None:
        return words("prompt.won", name=name)
    picture = picture_name(view.ring[view.target])
    return words(
        "prompt.find" if view.legal_moves else "prompt.seeking", name=name, picture=picture
    )


def _cues(view: ChaChaView, flip: Flip) -> list[Cue]:
    cues: list[Cue] = [
        {
            "motion": "reveal",
            "piece": f"tile-{flip.tile}",
            "face": tile_face(flip.picture),
            "sound": "hit" if flip.hit else "miss",
        }
    ]
    if flip.hit:
        movers = [f"chicken-{flip.seat}", *(f"feather-{owner}" for owner in view.tails[flip.seat])]
        cues += [{"motion": "leap" if flip.jumped else "hop", "piece": each} for each in movers]
        cues[1]["sound"] = "swoop" if flip.jumped else "tap"
    return cues


def _announcement(flip: Flip, names: Sequence[Words]) -> Words:
    seen = words(
        "flip", name=names[flip.seat], number=flip.tile + 1, picture=picture_name(flip.picture)
    )
    if not flip.jumped:
        return together(seen, words("flip.hit" if flip.hit else "flip.miss"))
    jumped = all_of(names[seat] for seat in flip.jumped)
    return together(seen, words("flip.leap", names=jumped, count=flip.feathers_taken))
