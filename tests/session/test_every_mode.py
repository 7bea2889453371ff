"""In every mode a new worker loses nothing, and no update tells a secret."""

import copy
import itertools
import json

import pytest

import chickenyard
from chickenyard.presentation.text import to_json
from chickenyard.session import laying
from chickenyard.session.display import table_update
from chickenyard.session.modes import mode_for
from chickenyard.session.viewer import Viewer

from .. import shim as shim_module
from ..nodes import walk
from ..shim import Shim
from . import walks


def seen(steps, monkeypatch, after_each_step):
    """All that the player sees and the device stores, with the same ids and times in each run."""
    ids = itertools.count()
    monkeypatch.setattr(laying, "new_id", lambda: f"game-{next(ids)}")
    monkeypatch.setattr(shim_module, "CLOCK", itertools.count(1))
    shim, shown = Shim(), []
    for _ in steps(shim):
        update = {name: part for name, part in shim.update.items() if name != "menu"}
        shown.append(copy.deepcopy([update, shim.menu, shim.storage]))
        after_each_step(shim)
    return shown


@pytest.mark.parametrize("steps", walks.WALKS)
def test_a_worker_that_dies_at_every_step_changes_nothing_for_the_player(steps, monkeypatch):
    usual = seen(steps, monkeypatch, lambda _shim: None)
    troubled = seen(steps, monkeypatch, Shim.kill_worker)
    assert len(usual) == len(troubled) > 2
    for step, (one, other) in enumerate(zip(usual, troubled, strict=True)):
        assert one == other, step


class Disguised:
    """A game with other secrets: its seed, and all that one seat does not see."""

    def __init__(self, game, seat):
        self._real = game
        self._twin = chickenyard.sample(game.view(seat), seed=len(game.moves))
        self.seed = game.seed + 1

    def __getattr__(self, name):
        is_public = name in ("moves", "move_count", "mover", "rewound")
        return getattr(self._real if is_public else self._twin, name)


def update_for(table, device, seats, lifted, is_disguised):
    match = copy.copy(table.match)
    viewer = Viewer(match, seats, lifted)
    if is_disguised:
        match.game = Disguised(match.game, viewer.shown_seat)
    mode = mode_for(viewer, table.mode.state)
    return to_json(table_update(mode, device, "move", table.notices))


# A replay is face up on purpose, and a pad has no secret but its seed.
WITH_SECRETS = [each for each in walks.WALKS if each not in (walks.replay, walks.pad, walks.saved)]


@pytest.mark.parametrize("steps", WITH_SECRETS)
def test_no_viewers_update_changes_when_all_that_it_may_not_know_does(steps):
    shim, compared = Shim(), 0
    for _ in steps(shim):
        session = shim.seam.session
        table, people = session.table, session.table.match.people
        if "table" not in shim.update or table.match.game.result:
            continue
        viewers = [((), None), (people, table.viewer.lifted), *(((seat,), None) for seat in people)]
        for seats, lifted in viewers:
            real, disguised = (
                update_for(table, session.device, seats, lifted, each) for each in (False, True)
            )
            assert real == disguised
            compared += 1
    assert compared > 20


def test_that_comparison_would_notice_a_scene_that_peeks(monkeypatch):
    shim = Shim(walks.SHORT)
    table, device = shim.seam.session.table, shim.seam.session.device
    honest = type(table.mode).scene

    def scene(mode):
        return {**honest(mode), "prompt": str(mode.game.view(1).hand)}

    monkeypatch.setattr(type(table.mode), "scene", scene)
    assert update_for(table, device, (0,), None, False) != update_for(
        table, device, (0,), None, True
    )


@pytest.mark.parametrize("steps", walks.WALKS)
def test_no_update_holds_a_seed_a_save_or_a_link(steps, monkeypatch):
    seed = 7_654_321_987
    monkeypatch.setattr(walks, "SHORT", walks.SHORT.replace("seed=3", f"seed={seed}"))
    shim = Shim()
    for _ in steps(shim):
        # A puzzle's bookmark is the address that the reader came by.
        update = {name: part for name, part in shim.reply["update"].items() if name != "bookmark"}
        text = json.dumps(update)
        assert not any(sign in text for sign in ("seed", "#save=", "chicken-yard\\", str(seed)))
        assert not [node for node in walk(update) if "save" in node]
