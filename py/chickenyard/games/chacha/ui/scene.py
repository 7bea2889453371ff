"""The Cha Cha Cha table. It needs no reading, and keeps no trace of earlier flips unless asked."""

from collections.abc import Sequence
from functools import lru_cache

from ....core.messages import Text
from ....core.seats import Player
from ....core.words import all_of, together
from ....presentation.chickens import portrait, within
from ....presentation.scene import Cue, Piece, Place, Scene, art, coat
from ..rules.view import ChaChaView, Flip
from ..words import picture_name, words
from .farmyard import FARMYARD, GROUNDS, farmyard
from .flock import flock
from .helping import faded_tiles, guide
from .party import party
from .pieces import egg_face, piece, tile_face
from .track import Track, tracks

TUNE_STEPS = 6  # `site/art/sounds.js` has a tune of so many steps.
BRISK = 400  # So many milliseconds after a tile has turned up, brisk play goes on.


def scene(view: ChaChaView, players: Sequence[Player]) -> Scene:
    mover = view.history[-1].seat if view.to_move is None else view.to_move
    names = [player.name for player in players]
    bounds, *other_bounds = (track.bounds for track in tracks(view.tiles))
    is_party = view.target is None and not view.shown_yard
    ground = GROUNDS[view.picture_set]
    result: Scene = {
        "bounds": bounds,
        "other_bounds": other_bounds,
        "pieces": [
            *farmyard(view.tiles, ground),
            *_eggs(view),
            *(party(view, players, mover) if is_party else _middle(view, players, mover)),
        ],
        "standings": [
            {"marks": [("feather", count)], "label": _feathers(view, count)}
            for count in view.feathers
        ],
        "prompt": _prompt(view, names, mover),
        "offers": [
            {"action": move, "piece": f"tile-{tile}"} for tile, move in enumerate(view.legal_moves)
        ],
        "is_spoken": True,
        "ground": ground.name,
        "needs_late_art": ground is not FARMYARD,
        "fanfare": "dance",
    }
    if is_party:
        result["last_move"] = ""
    if view.history:
        result["cues"] = _cues(view, view.history[-1], players)
        result["is_hurried"] = True  # The flip has been waited for already.
        result["announcement"] = _announcement(view.history[-1], names)
    return result


def victory(view: ChaChaView, names: Text, _winners: int) -> Text:
    held = max(view.feathers)
    if held == len(view.feathers):
        return words("victory", names=names)
    return words("victory.enough", names=names, held=held)


def _feathers(view: ChaChaView, count: int) -> Text:
    if count < view.feathers_to_win < len(view.feathers):
        return words("feathers.of", held=count, wanted=view.feathers_to_win)
    return words("feathers", count=count)


def _middle(view: ChaChaView, players: Sequence[Player], mover: int) -> list[Piece]:
    """Make the pieces of a game in progress: the coop, tiles, chickens, target and guide."""
    player = players[mover]
    faded = faded_tiles(view, player) if view.legal_moves else set()
    shown = dict(enumerate(view.shown_yard))
    return [
        *_coop(view, player),
        *(_tile(view.tiles, tile, shown.get(tile), tile in faded) for tile in range(view.tiles)),
        *flock(view, players),
        *_target(view, player),
        *(guide(view, player) if view.legal_moves else []),
    ]


def _eggs(view: ChaChaView) -> list[Piece]:
    is_party = view.target is None and not view.shown_yard
    sat_on = () if is_party else view.chickens
    return [
        _egg(view.tiles, number, picture, number == view.target, number in sat_on)
        for number, picture in enumerate(view.ring)
    ]


@lru_cache(maxsize=100)
def _egg(tiles: int, number: int, picture: str, is_target: bool, is_sat_on: bool) -> Piece:
    def where(track: Track) -> Place:
        return track.eggs[number]._replace(mirrored=False)

    name = picture_name(picture)
    label = words("egg.target" if is_target else "egg", number=number + 1, picture=name)
    face = [art("empty-nest")] if is_sat_on else egg_face(picture)
    egg = piece(tiles, f"egg-{number}", "egg", face, where, label)
    return egg if is_sat_on else {**egg, "speech": name}


def _target(view: ChaChaView, mover: Player) -> list[Piece]:
    """Draw the target egg again above the chickens, so that none of them hides it."""
    target = view.target
    if target is None:
        return []

    def where(track: Track) -> Place:
        return within(track.eggs[target], 0, 0, 1.04)._replace(mirrored=False)

    # The halo is a new piece after each flip, so that it closes in on the egg anew.
    halo = [art("halo", kind=coat(mover.chicken))]
    return [
        piece(view.tiles, f"halo-{len(view.history)}", "halo", halo, where),
        piece(view.tiles, "target", "target", egg_face(view.ring[target]), where),
    ]


@lru_cache(maxsize=40)
def _tile(tiles: int, number: int, picture: str | None, is_faded: bool) -> Piece:
    label = words("tile.faded" if is_faded else "tile", number=number + 1)
    face = [art("tile-back", kind="faded" if is_faded else "")]
    if picture:
        label = words("tile.face-up", number=number + 1, picture=picture_name(picture))
        face = tile_face(picture)
    return piece(tiles, f"tile-{number}", "tile", face, lambda track: track.tiles[number], label)


def _coop(view: ChaChaView, mover: Player) -> list[Piece]:
    """Draw the coop, from whose window the chicken to move shows the picture that it needs."""
    picture = "trophy" if view.target is None else view.ring[view.target]
    label = words("cup") if view.target is None else words("bubble", picture=picture_name(picture))
    colour = coat(mover.chicken)
    coop = [art("coop", kind=colour), *portrait(mover.chicken, Place(-2, 15, 0, 1.08)), art("sill")]
    bubble = [art("bubble", kind=colour), art(picture, Place(scale=0.72))]
    base = map(art, GROUNDS[view.picture_set].under_the_coop)
    house = piece(view.tiles, "coop", "toy wobbles", [*base, *coop], lambda track: track.shape.coop)
    wanted = piece(view.tiles, "bubble", "bubble", bubble, lambda track: track.shape.bubble, label)
    if view.target is not None:
        wanted["speech"] = picture_name(picture)
    return [{**house, "sound": "knock"}, wanted]


def _prompt(view: ChaChaView, names: Sequence[Text], mover: int) -> Text:
    name = names[mover]
    if view.target is None:
        return words("prompt.chicks", names=all_of([*names[:mover], *names[mover + 1 :]]))
    picture = picture_name(view.ring[view.target])
    return words(
        "prompt.find" if view.legal_moves else "prompt.seeking", name=name, picture=picture
    )


def _cues(view: ChaChaView, flip: Flip, players: Sequence[Player]) -> list[Cue]:
    reveal: Cue = {
        "motion": "reveal",
        "piece": f"tile-{flip.tile}",
        "face": tile_face(flip.picture),
        "sound": f"step-{(view.run - 1) % TUNE_STEPS}" if flip.hit else "miss",
        "speech": picture_name(flip.picture),
    }
    # Between two people's flips the game waits, so that a stray tap takes nobody's turn.
    people = {seat for seat, player in enumerate(players) if player.is_person}
    if view.to_move is not None and (len(people) < 2 or not {flip.seat, view.to_move} <= people):
        reveal["goes_on_after"] = BRISK
    cues = [reveal]
    if flip.hit:
        movers = [f"chicken-{flip.seat}", *(f"feather-{owner}" for owner in view.tails[flip.seat])]
        cues += [{"motion": "leap" if flip.jumped else "hop", "piece": each} for each in movers]
        cues[1]["sound"] = "swoop" if flip.jumped else "tap"
    return cues


def _announcement(flip: Flip, names: Sequence[Text]) -> Text:
    seen = words(
        "flip", name=names[flip.seat], number=flip.tile + 1, picture=picture_name(flip.picture)
    )
    if not flip.jumped:
        return together(seen, words("flip.hit" if flip.hit else "flip.miss"))
    jumped = all_of(names[seat] for seat in flip.jumped)
    return together(seen, words("flip.leap", names=jumped, count=flip.feathers_taken))
