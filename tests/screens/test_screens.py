"""The screens, read as the shim would read them."""

import json

import pytest

from chickenyard.core.options import settle_form
from chickenyard.games import GAMES
from chickenyard.presentation.text import to_json
from chickenyard.screens.startup.page import page

from ..nodes import tagged, text_of, walk
from ..shim import Shim

PAGE = json.loads(to_json(page()))


def form_for(card, draft, page="setup"):
    shim = Shim()
    shim.put_setting(f"setup:{card}", draft)
    return shim.show(page, card=card)


def nests_in(form):
    kinds = [node["attributes"].get("class") for node in walk(form) if "tag" in node]
    return kinds.count("nest"), kinds.count("empty")


@pytest.mark.parametrize("players", [None, *range(2, 14)])
@pytest.mark.parametrize("domino_set", [None, 6, 12, 15])
def test_there_is_a_nest_for_each_seat_and_an_empty_one_while_there_is_room(players, domino_set):
    draft = {"chosen": {"players": players, "domino_set": domino_set}}
    most = settle_form(GAMES["chickenfoot"].options, {"players": 13, "domino_set": domino_set})
    seats = min(players or 2, most["players"])
    assert nests_in(form_for("chickenfoot-0", draft)) == (seats, seats < most["players"])


@pytest.mark.parametrize(
    ("chosen", "preset"),
    [({}, "classic"), ({"rounds": 3, "players": 4}, "quick"), ({"rounds": 4}, "own")],
)
def test_the_form_names_the_preset_in_force(chosen, preset):
    form = form_for("chickenfoot-0", {"chosen": chosen}, "house-rules")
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
    shim.start("chacha-0", **{"setup:chacha-0": draft})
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
def test_a_game_is_stored_under_the_card_that_fits_it(address, card):
    assert Shim(address).entry["card"] == card


def test_rules_with_too_few_seats_keep_as_many_as_fit_and_say_so():
    shim, name = Shim(), "setup:chickenfoot-0"
    draft = {"chosen": {"players": 6, "domino_set": 6}, "seats": [{"name": c} for c in "ABCDEF"]}
    assert "room for only 5 players" in text_of(form_for("chickenfoot-0", draft)["children"])
    assert "room for" not in text_of(form_for("chickenfoot-0", {})["children"])
    shim.start("chickenfoot-0", **{name: draft})
    assert [seat["name"] for seat in shim.setup["seats"]] == list("ABCDE")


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
    shim.facts["address"] = address
    assert ("this device only" in json.dumps(shim.show("link"))) is is_local
    shim.facts["base_url"] = public
    assert shim.link.startswith(f"{public if is_local else address}#save=")


def test_embed_code_holds_only_what_differs_from_the_usual():
    dialog = Shim("game=chickenfoot&seats=human,hard,easy&keep_last=false").show("embed")
    line, frame = (text_of([box]) for box in tagged(dialog, "textarea"))
    assert line == (
        '<script async src="https://a.example/embed.js" data-site="https://a.example/" '
        'data-game="chickenfoot" '
        'data-seats="human,hard,easy" data-keep_last="false"></script>'
    )
    assert "?game=chickenfoot&amp;seats=human,hard,easy&amp;keep_last=false&amp;embed=1" in frame


def test_the_menu_tests_only_values_that_python_stores_for_it():
    shim = Shim()
    shim.ask("menu")
    tested = {name for node in walk(PAGE["templates"]["menu"]) for name in node.get("when", {})}
    assert tested - shim.storage["screens"]["menu"]["on_that_day"].keys() == {"is_offline_ready"}
    assert shim.menu.items() <= PAGE["values"].items()


def test_only_the_four_early_screens_test_or_fill_in_anything():
    shim = Shim("game=chickenfoot&rounds=1").play(999)
    topics = ("about", "settings", "parents", "saved", "record", "more", "scores", "link", "embed")
    screens = [shim.table, shim.show("setup", card="chickenfoot-0"), *map(shim.show, topics)]
    assert [node for node in walk(screens) if node.keys() & {"when", "slot", "refusal"}] == []
    assert list(PAGE["templates"]) == ["loading", "failure", "poster", "menu"]


def test_settings_says_that_the_silent_switch_mutes_the_game():
    assert "silent switch mutes" in text_of(Shim().show("settings")["children"])


def test_the_lock_holds_even_for_a_menu_that_did_not_know_of_it():
    shim = Shim()
    shim.put_setting("locked", True)
    assert "children" not in shim.show("settings")
    assert "table" not in shim.ask("play", card="chickenfoot-0")
    assert "table" in shim.ask("play", card="chacha-0")


@pytest.mark.parametrize("is_framed", [False, True])
@pytest.mark.parametrize("turns", [0, 60, 9999])
@pytest.mark.parametrize("address", ["game=chacha&pictures=6", "game=chickenfoot&rounds=2"])
def test_the_tables_menu_has_at_most_six_items(address, turns, is_framed):
    shim = Shim(f"{address}&seed=1", is_framed=is_framed).play(turns)
    [body] = tagged(shim.show("more"), "div")[-1:]
    assert 3 <= len(tagged(body, "button")) <= 6


@pytest.mark.parametrize(
    ("names", "parts"),
    [
        (["Alexander", "Alexandra"], [["Alexand", "er"], ["Alexand", "ra"]]),
        (["Grandma", "Grandpa", "Mia"], [["Grand", "ma"], ["Grand", "pa"]]),
        (["Ann", "Alf"], []),
    ],
)
def test_names_that_begin_alike_are_split_where_they_differ(names, parts):
    shim = Shim()
    draft = {"chosen": {"players": len(names)}, "seats": [{"name": name} for name in names]}
    shim.start("chacha-1", **{"setup:chacha-1": draft})
    alike = [n for n in tagged(shim.part("seats"), "bdi") if "alike" in n["attributes"]["class"]]
    assert [[text_of([part]) for part in name["children"]] for name in alike] == parts


def test_how_to_play_is_offered_in_a_devices_first_match_only_and_can_be_read_before_it():
    shim = Shim()
    assert text_of(tagged(shim.show("card-lessons", card="chickenfoot-0"), "h3")[:1]) == "The aim"
    shim.start("chickenfoot-0")
    assert "Learn to play" in shim.notice
    shim.play(9).start("chickenfoot-0")
    assert "Learn to play" not in shim.notice
