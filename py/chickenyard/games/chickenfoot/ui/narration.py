"""Chicken Foot in words: what just happened, and what is wanted now."""

from collections.abc import Sequence

from ....core.messages import Text
from ....core.words import all_of, one_of, together
from ....presentation.scene import Fact, Scoresheet
from ..rules.board import Board
from ..rules.notation import DRAW, PASS
from ..rules.tiles import Tile
from ..rules.view import ChickenFootView
from ..words import number_name, plural, with_article, words


def last_move(view: ChickenFootView, names: Sequence[Text]) -> Text:
    return _said(view, len(view.history) - 1, names)


def log(view: ChickenFootView, names: Sequence[Text]) -> list[Text]:
    events = view.history
    # When a pass follows a draw, one sentence tells of both.
    told = (
        at
        for at in range(len(events))
        if [e.action for e in events[at : at + 2]] != ["draw", "pass"]
    )
    return [_said(view, at, names) for at in told]


def callout(view: ChickenFootView, names: Sequence[Text]) -> Text:
    event = view.history[-1]
    if not event.lay or view.round_is_over:
        return ""
    foot = words("callout.foot") if event.lay.tile.is_double else ""
    last = words("callout.last", name=names[event.seat]) if view.hand_sizes[event.seat] == 1 else ""
    return together(foot, last)


def _said(view: ChickenFootView, at: int, names: Sequence[Text]) -> Text:
    event = view.history[at]
    name = names[event.seat]
    if lay := event.lay:
        return words("did.lay", name=name, tile=lay.tile.written, end=lay.end.tile.written)
    if event.action == "find":
        return _how_found(view, name)
    if event.action == "draw":
        return words("did.draw", name=name)
    drew = view.history[at - 1].action == "draw"
    return words("did.draw-and-pass" if drew else "did.pass", name=name)


def _how_found(view: ChickenFootView, name: Text) -> Text:
    double, draws = view.board.centre.spoken, len(view.history[0].drawn_by)
    if draws:
        return words("did.turn-up", name=name, double=double, count=draws)
    is_search = view.rules.opening == "search"
    return words("did.find" if is_search else "did.hold", name=name, double=double)


def why_not(board: Board, tile: Tile) -> Text:
    """Say why a tile fits nowhere."""
    if not board.owed:
        return words("refusal.no-end", numbers=one_of(map(with_article, dict.fromkeys(tile))))
    return words(
        "refusal.trains" if board.is_opening else "refusal.toes",
        double=board.double.spoken,
        owed=number_name(board.owed),
        count=board.owed,
        a_number=with_article(board.double.high),
    )


def dead_end(view: ChickenFootView) -> Text:
    """Say why the round is bound to block, if everybody can see that it is."""
    if not view.is_bound_to_block:
        return ""
    if not view.board.owed:
        return words("dead.ends")
    number, left = view.board.double.high, view.fitting_tiles_left()
    if left == 1:
        return words("dead.foot.one", number=number_name(number))
    return words("dead.foot.two" if left else "dead.foot", numbers=plural(number))


def prompt(view: ChickenFootView, names: Sequence[Text]) -> Text:
    if view.round_is_over or view.to_move is None:
        return together(_ending(view, names), _limit_reached(view, names))
    if not view.fitting_tiles_left() or (view.is_bound_to_block and not view.lays):
        return dead_end(view)
    return together(_wanted(view, names[view.to_move]), dead_end(view))


def _wanted(view: ChickenFootView, name: Text) -> Text:
    board = view.board
    if not view.legal_moves:
        return words("prompt.playing", name=name)
    if view.legal_moves == (DRAW,):
        return words("prompt.draw", name=name)
    if view.legal_moves == (PASS,):
        return words("prompt.wait" if board.lays(view.hand) else "prompt.pass", name=name)
    or_draw = words("prompt.or-draw") if DRAW in view.legal_moves else ""
    or_pass = words("prompt.or-pass") if PASS in view.legal_moves else ""
    return together(_lay_wanted(board, name), or_draw, or_pass)


def _lay_wanted(board: Board, name: Text) -> Text:
    if not board.owed:
        return words("prompt.lay", name=name)
    a_number = with_article(board.double.high)
    return words("prompt.train" if board.is_opening else "prompt.toe", name=name, a_number=a_number)


def _ending(view: ChickenFootView, names: Sequence[Text]) -> Text:
    if 0 in view.hand_sizes:
        seat = view.hand_sizes.index(0)
        points = view.scores[-1][seat]
        cost = words("end.double", count=points) if points else ""
        return together(words("end.out", name=names[seat]), cost)
    if not view.board.owed:
        return words("end.blocked", reason=words("end.nothing-fits"))
    nobody = words("end.nobody-holds", a_number=with_article(view.board.double.high))
    return words("end.blocked", reason=nobody if view.fitting_tiles_left() else dead_end(view))


def _limit_reached(view: ChickenFootView, names: Sequence[Text]) -> Text:
    limit = view.rules.play_to
    over = [name for name, total in zip(names, view.totals, strict=True) if 0 < limit <= total]
    return words("end.limit", names=all_of(over), limit=limit) if over else ""


def round_points(view: ChickenFootView, names: Sequence[Text]) -> Text:
    pairs = zip(names, view.scores[-1], strict=True)
    scores = all_of(words("end.score", name=name, points=points) for name, points in pairs)
    return words("end.points", scores=scores)


def facts(view: ChickenFootView) -> list[Fact]:
    board, kept = view.board, min(view.rules.kept_tiles, view.yard_size)
    is_spent = kept and view.yard_size == kept
    round_label = words("fact.round", round=view.round + 1, rounds=view.rules.rounds)
    yard = words("fact.yard.kept", count=kept) if is_spent else str(view.yard_size)
    result: list[Fact] = [
        {"label": round_label, "value": board.centre.written},
        {"label": words("fact.yard"), "value": yard},
    ]
    if board.owed:
        owed = words("fact.trains" if board.is_opening else "fact.toes", count=board.owed)
        result.append({"label": words("fact.needs", double=board.double.written), "value": owed})
    return result


def scoresheet(view: ChickenFootView, names: Sequence[Text]) -> Scoresheet:
    rows: list[list[Text]] = [
        [view.centres[index].written, *map(str, scores)] for index, scores in enumerate(view.scores)
    ]
    limit = view.rules.play_to
    total = words("sheet.total-to", limit=limit) if limit else words("sheet.total")
    rows.append([total, *map(str, view.totals)])
    return {"columns": [words("sheet.round"), *names], "rows": rows}
