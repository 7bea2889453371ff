"""The menu: a card for each way to play. It needs no reading, and shows before Python has started.

`menu` is a template, which the build makes once. `menu_values` says how it stands on a device.
"""

from ...core.languages import Language
from ...core.messages import Text, say
from ...core.options import Value, settle_form
from ...core.seats import players_at, read_seats
from ...core.words import all_of
from ...games.cards import MenuCard, all_cards, pads_of
from ...games.definition import Face
from ...presentation.actions import go
from ...presentation.commands import Topic, show
from ...presentation.elements import Element
from ...presentation.scene import art
from ...presentation.screen import (
    button,
    footer,
    group,
    header,
    icon,
    paragraph,
    phrase,
    picture,
    screen,
    title,
)
from ...presentation.templates import Values, slot, when
from ...presentation.text import MarkedText
from ...storage import saves
from ...storage.bedtime import is_bedtime
from ...storage.device import Device
from ...storage.drafts import Draft
from ...storage.game_store import is_continued
from ...storage.stored_games import StoredGame, waits_for_me
from ..coop import way_in
from ..parents import bedtime, padlock
from ..parts import CARD_SIZE
from ..words import words


def menu_values(device: Device) -> Values:
    facts = device.facts
    values: Values = {
        "locked": device.is_locked,
        "bedtime": is_bedtime(device),
        "embed": facts["is_embed"],
    }
    unfinished = device.games.unfinished(facts)
    waiting = {game["id"] for game in unfinished if not game["untouched"]}
    for card in all_cards():
        begun = next((game for game in unfinished if is_continued(game, card.id, facts)), None)
        values[f"{card.id}.begun"] = bool(begun)
        values |= _of_shared_match(card, begun, device.language)
        if begun and not card.game.pad:
            waiting.discard(begun["id"])
        if card.card.varies:
            # A card shows what a tap on it gives: the game that is begun, or what it would deal.
            chosen = begun["options"] if begun else Draft(device, card).choices
            options = settle_form(card.game.options, chosen)
            values[f"{card.id}.face"] = options[card.card.varies[0]]
            if sets := card.game.picture_sets:
                values[f"{card.id}.ground"] = options[sets.option]
    # Saved counts the unfinished games that no card continues.
    return values | {
        "waiting": len(waiting),
        "has-waiting": bool(waiting) and not facts["is_embed"],
    }


def before_checking(values: Values) -> Values:
    """On the next visit a move may have come, and nobody can know until Python has started."""
    unsure = (name for name in values if name.endswith(".turn") and values[name] == "theirs")
    return {**values, **dict.fromkeys(unsure, "checking")}


def _of_shared_match(card: MenuCard, game: StoredGame | None, language: Language) -> Values:
    """A card that continues a shared match says with whom, and whose turn it is."""
    turn = names = ""
    if game and (membership := game["together"]):
        fields = saves.parse(game["save"])["seats"]
        players = players_at(read_seats(None, fields, len(fields)))
        others = [
            player.name
            for seat, player in enumerate(players)
            if player.is_person and seat not in membership["seats"]
        ]
        if others:
            turn = "mine" if waits_for_me(game) else "theirs"
            names = say(all_of(others), language)
    return {f"{card.id}.turn": turn, f"{card.id}.with": names}


def menu() -> Element:
    cards = (_card(card) for card in all_cards() if not card.game.pad)
    waiting = when(
        "has-waiting", True, phrase(MarkedText(slot("waiting")), kind="count", is_decoration=True)
    )
    buttons = group(
        button(show({"name": "saved"}), icon("open"), words("menu.saved"), waiting),
        button(show({"name": "settings"}), icon("settings"), words("settings")),
        button(show({"name": "parents"}), icon("lock"), words("parents")),
        kind="row",
    )
    offline = when("is_offline_ready", True, phrase(words("menu.offline")))
    below = footer(
        _if_unlocked(buttons),
        when("locked", True, padlock()),
        paragraph(offline, id="offline", kind="small", role="status"),
    )
    return screen(
        header(
            picture([art("logo")]),
            title(words("title")),
            when("embed", False, when("bedtime", False, way_in())),
        ),
        when("bedtime", False, group(*cards, id="cards")),
        when("bedtime", False, below),
        when("bedtime", True, bedtime()),
        id="menu",
        kind="screen",
    )


def _if_unlocked(node: Element) -> Element:
    return when("locked", False, node)


def _card(card: MenuCard) -> Element:
    begun, name = f"{card.id}.begun", card.card.title
    turn, names = f"{card.id}.turn", slot(f"{card.id}.with")
    my_turn, their_turn = words("menu.my-turn", names=names), words("menu.their-turn", names=names)
    checking = words("menu.checking", names=names)
    pictures = [picture(card.card.picture, CARD_SIZE)]
    taglines = [phrase(card.card.tagline, kind="small")]
    if faces := _faces(card).items():
        face = f"{card.id}.face"
        pictures = [when(face, value, picture(each.picture, CARD_SIZE)) for value, each in faces]
        taglines = [when(face, value, phrase(each.tagline, kind="small")) for value, each in faces]
    # The tap is the same either way, so it is right even while the word on the card is not.
    main = button(
        go({"op": "play", "card": card.id}),
        *pictures,
        phrase(name, kind="title"),
        *(when(turn, "", tagline) for tagline in taglines),
        when(turn, "mine", phrase(MarkedText(my_turn), kind="small turn")),
        when(turn, "theirs", phrase(MarkedText(their_turn), kind="small")),
        when(turn, "checking", phrase(MarkedText(checking), kind="small")),
        when(begun, True, phrase(icon("play"), words("menu.continue"), kind="go")),
        when(begun, False, phrase(icon("play"), words("play"), kind="go")),
        kind="play",
        data={"card": card.id, "ground": MarkedText(slot(f"{card.id}.ground"))},
    )
    # With a game begun, the set-up is the way to another, so its button says that.
    set_up = (
        when(begun, is_begun, _card_tool({"name": "setup", "card": card.id}, word, name))
        for is_begun, word in ((False, words("menu.setup")), (True, words("menu.new")))
    )
    more = _card_tool({"name": "card-more", "card": card.id}, words("table.more"), name)
    has_more = bool(card.game.daily or pads_of(card))
    tools = group(*set_up, has_more and when("embed", False, more), kind="card-tools")
    whole = group(main, _if_unlocked(tools), kind="card")
    return _if_unlocked(whole) if card.game.needs_reading else whole


def _faces(card: MenuCard) -> dict[Value, Face]:
    """The card's face for each value of the option that it shows, if it shows one."""
    if not card.card.varies:
        return {}
    name, face_for = card.card.varies
    option = next(each for each in card.game.options if each.name == name)
    choices = option.choices_given(settle_form(card.game.options, {}))
    return {value: face_for(value) for value in choices.values}


def _card_tool(topic: Topic, word: Text, card: Text) -> Element:
    return button(show(topic), word, label=words("menu.of-card", word=word, card=card))
