"""What Python describes, read as the shim would read it."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chickenyard.core.options import settle_form
from chickenyard.games import GAMES
from chickenyard.games.cards import all_cards, card_named
from chickenyard.presentation.slots import Facts
from chickenyard.presentation.text import to_json
from chickenyard.screens.page import forms, page
from chickenyard.session.protocol import Display
from chickenyard.storage.records import Stored

from ..playing import Shim, tagged, text_of, walk

PAGE = json.loads(to_json(page()))
PAGE["dialogs"] |= json.loads(to_json(forms()))


def read(scope, path):
    for key in path:
        scope = scope.get(key) if isinstance(scope, dict) else None
    return scope


def holds(node, scope):
    return all(read(scope, each["path"]) in each["values"] for each in node.get("when", []))


def shown(node, scope):
    """The tree with its conditions decided."""
    if not isinstance(node, dict):
        return node
    if not holds(node, scope):
        return []
    if "first" in node:
        return next((shown(each, scope) for each in node["first"] if holds(each, scope)), [])
    return {**node, "children": [shown(each, scope) for each in node.get("children", [])]}


def nests_in(form):
    kinds = [node["attributes"].get("class") for node in walk(form) if "tag" in node]
    return kinds.count("nest"), kinds.count("empty")


def option_fields(form):
    controls = tagged(form, "select") + tagged(form, "input")
    fields = {node["attributes"].get("id"): node for node in controls}
    return {name: node for name, node in fields.items() if name not in (None, "option-preset")}


@pytest.mark.parametrize(
    "card", [card for card in all_cards() if not card.game.pad], ids=lambda card: card.id
)
@given(data=st.data())
def test_the_form_that_the_build_made_agrees_with_the_settled_one(card, data):
    most_players = 13 if card.game.name == "chickenfoot" else 6
    values = st.none() | st.integers(0, most_players) | st.sampled_from(["until-playable", "draw"])
    draft = {"chosen": {option.name: data.draw(values) for option in card.game.options}}
    name = f"setup:{card.id}"
    scope = {"settings": {name: draft}}
    unsettled = shown(PAGE["dialogs"][name], scope)
    settled = shown(Shim().describe("setup", card.id, draft), scope)
    assert option_fields(unsettled) == option_fields(settled)
    assert len(option_fields(settled)) == sum(each.is_house_rule for each in card.game.options)


@pytest.mark.parametrize("players", [None, *range(2, 14)])
@pytest.mark.parametrize("domino_set", [None, 6, 12, 15])
def test_there_is_a_nest_for_each_seat_and_an_empty_one_while_there_is_room(players, domino_set):
    draft, name = {"chosen": {"players": players, "domino_set": domino_set}}, "setup:chickenfoot-0"
    most = settle_form(GAMES["chickenfoot"].options, {"players": 13, "domino_set": domino_set})
    seats = min(players or 2, most["players"])
    for form in (PAGE["dialogs"][name], Shim().describe("setup", "chickenfoot-0", draft)):
        nests = nests_in(shown(form, {"settings": {name: draft}}))
        assert nests == (seats, seats < most["players"])


@pytest.mark.parametrize(
    ("chosen", "preset"),
    [({}, "classic"), ({"rounds": 3, "players": 4}, "quick"), ({"rounds": 4}, "own")],
)
def test_the_form_names_the_preset_in_force(chosen, preset):
    form = Shim().describe("setup", "chickenfoot-0", {"chosen": chosen})
    [field] = [n for n in tagged(form, "select") if n["attributes"].get("id") == "option-preset"]
    assert field["value"] == preset


@pytest.mark.parametrize(
    "draft",
    [
        None,
        [],
        {"chosen": 5, "seats": "x"},
        {"seats": [None, {"player": ["wizard"], "name": None}]},
    ],
)
def test_a_damaged_draft_gives_the_cards_own_game(draft):
    shim = Shim()
    shim.open(card="chacha-0", draft=draft)
    assert shim.setup["options"].items() >= {"players": 2, "pictures": 6, "starter": 0}.items()
    assert [seat["player"] for seat in shim.setup["seats"]] == ["human", "matched"]


@pytest.mark.parametrize(
    ("address", "card"),
    [
        ("game=chacha", "chacha-1"),
        ("game=chacha&pictures=6", "chacha-0"),
        ("game=chacha&preset=little-ones", "chacha-0"),
        ("game=chacha&preset=little-ones&pictures=8", "chacha-1"),
        ("game=chickenfoot&preset=little-ones", "chickenfoot-0"),
    ],
)
def test_the_poster_shows_the_card_that_the_game_is_stored_under(address, card):
    parameters = dict(pair.split("=") for pair in address.split("&"))
    picture = tagged(shown(PAGE["screens"]["poster"], {"address": parameters}), "svg")[0]
    assert picture["layers"] == json.loads(to_json(card_named(card).card.picture))
    assert Shim(address).table["summary"]["card"] == card


def test_rules_with_too_few_seats_keep_as_many_as_fit_and_say_so():
    shim, name = Shim(), "setup:chickenfoot-0"
    draft = {"chosen": {"players": 6, "domino_set": 6}, "seats": [{"name": c} for c in "ABCDEF"]}
    for form in (PAGE["dialogs"][name], shim.describe("setup", "chickenfoot-0", draft)):
        assert "room for only 5 players" in text_of([shown(form, {"settings": {name: draft}})])
        assert "room for" not in text_of([shown(form, {})])
    shim.open(card="chickenfoot-0", draft=draft)
    assert [seat["name"] for seat in shim.setup["seats"]] == list("ABCDE")


def test_every_path_and_dialog_that_a_screen_names_exists():
    known = {
        "facts": Facts.__annotations__,
        "settings": PAGE["defaults"],
        "record": Stored.__annotations__,
        "display": Display.__annotations__,
    }
    paths = [node["path"] for node in walk(PAGE) if "path" in node and node["path"][0] in known]
    assert {root for root, *_ in paths} == set(known)
    assert [path for path in paths if path[1] not in known[path[0]]] == []
    pads_form = Shim().describe("setup", "chickenfoot-pad-0")
    opened = {node["dialog"] for node in walk([PAGE, pads_form]) if node.get("do") == "show"}
    assert opened == set(PAGE["dialogs"])


@pytest.mark.parametrize(
    ("address", "is_local"),
    [
        ("http://localhost:8000/", True),
        ("http://[::1]/", True),
        ("file:///games/chicken-yard.html", True),
        ("https://localhost.example.org/", False),
        ("https://example.org/a.localhost/", False),
    ],
)
def test_a_link_from_this_device_warns_or_leads_to_the_public_site(address, is_local):
    shim, public = Shim("game=chacha"), "https://games.example/"
    assert ("this device only" in json.dumps(shim.describe("link", address=address))) is is_local
    link = text_of(tagged(shim.describe("link", address=address, base_url=public), "textarea"))
    assert link.startswith(f"{public if is_local else address}#save=")


def test_embed_code_holds_only_what_differs_from_the_usual():
    dialog = Shim("game=chickenfoot&seats=human,hard,easy&keep_last=false").describe("embed")
    line, frame = (text_of([box]) for box in tagged(dialog, "textarea"))
    assert line == (
        '<script async src="https://a.example/embed.js" data-site="https://a.example/" '
        'data-game="chickenfoot" '
        'data-seats="human,hard,easy" data-keep_last="false"></script>'
    )
    assert "?game=chickenfoot&amp;seats=human,hard,easy&amp;keep_last=false&amp;embed=1" in frame
