"""Opening a table, and finding its game's place among the stored ones. See docs/saves.md."""

import base64
import re
import zlib
from collections.abc import Sequence
from contextlib import suppress
from operator import itemgetter

from ..core.errors import IllegalMove, InvalidSave, Refusal
from ..core.options import roomier, unusual
from ..core.words import large
from ..games import game_named
from ..games.cards import MenuCard, all_cards, card_named, cards_of
from ..presentation.commands import ChangeRules, Deal, Opening, OpenText, ReadFile, Rewind
from ..screens.table.notices import Notice
from ..storage import addresses, backups, bedtime, daily, links, repairs, saves, sources
from ..storage.addresses import Address
from ..storage.device import Device
from ..storage.drafts import Draft
from ..storage.game_store import closest
from ..storage.memberships import NO_MOVE
from ..storage.picture_sets import choose_set
from ..storage.ratings import rated
from ..storage.saves import GameRecord
from ..storage.stored_games import Relation, StoredGame, is_secret, new_id, summary_of
from ..storage.words import words as storage_words
from .finishing import changes_for_the_next, ladder_of
from .laying import new_entry, passing_table, stored_table
from .match import Match
from .modes import puzzle, retry
from .table import Table
from .together import links as table_links
from .together import opening as together
from .together.shared_table import SharedTable
from .together.table import SharedMatch
from .words import words

_AS_A_PUZZLE = re.compile(r"[?&]puzzle=1\b")


class DamagedGame(Refusal):
    """A stored game would not open, and has been set aside."""

    def __init__(self, reason: InvalidSave, game_id: str) -> None:
        super().__init__(words("set-aside", reason=reason.message))
        self.game_id = game_id


def open_table(command: Opening, device: Device, in_hand: Table | None) -> Table | None:
    """None means that there is nothing to open, so the menu is shown."""
    if bedtime.is_bedtime(device) and command["op"] != "resume":
        return None
    match command["op"]:
        case "play":
            card = card_named(command["card"])
            game = device.games.continued(card.id, device.facts)
            if not device.allows(card.game):
                return None
            return _resume(game, device) if game else _deal_here(card, device)
        case "new":
            card = card_named(command["card"])
            record = sources.from_setup(Draft(device, card).setup)
            if together.has_remote_seats(record.seats):
                return _ask(together.before_inviting(record, device), command, device, card=card.id)
            if discarded := device.games.get(command.get("discards", "")):
                device.games.discard(discarded)
            return _deal(card, record, device)
        case "visit":
            return _visit(command["picture_set"], device)
        case "one-more":
            return _one_more(in_hand, device) if in_hand else None
        case "join":
            return _join(in_hand, device) if in_hand else None
        case "daily":
            return _deal_of_day(command["game"], device.facts["today"], None, device)
        case "resume":
            game = device.games.get(command["id"])
            return _resume(game, device) if game else None
        case "address":
            return _from_page_address(command, device)
        case "paste":
            return _from_text(command, device)
        case "open-file" | "restore":
            return _from_text({"op": "paste", "value": _text_of(command)}, device)
        case "again":
            return _again(in_hand, command["deal"], device) if in_hand else None
        case "change-rules":
            return _by_other_rules(in_hand, command, device) if in_hand else None
        case "go-back" | "retry":
            return _rewind(command, device)


def _resume(game: StoredGame, device: Device, notices: Sequence[Notice] = ()) -> Table:
    try:
        record = saves.read(game["save"]).seated()
    except InvalidSave as reason:
        device.games.keep({**game, "problem": True})
        raise DamagedGame(reason, game["id"]) from None
    # A game that an earlier release has left is taken over by the frame that finds it.
    frame = game["frame"] or (device.facts["frame"] if game["embedded"] else "")
    game = {**game, **summary_of(record), "problem": False, "frame": frame}
    return stored_table(game, record, device, notices)


def _deal_here(card: MenuCard, device: Device) -> Table:
    """A card's own tap asks nothing, so a bot takes each seat that was on another device."""
    return _deal(card, sources.from_setup(Draft(device, card).setup_here), device)


def _deal(card: MenuCard, record: GameRecord, device: Device) -> Table:
    device.games.discard_idle_deals(card.id)
    record = rated(record, device.results.entries.values())
    game = new_entry(record, device) | {"card": card.id, "guest": device.facts["is_embed"]}
    return stored_table(game, record, device)


def _visit(picture_set: str, device: Device) -> Table | None:
    """Play the card that was played last. A game that was begun with these pictures goes on."""
    cards = {card.id: card for card in all_cards() if card.game.picture_sets}
    seen = device.games.seen_from(device.facts)
    own = [game for game in seen if not (game["guest"] or game["untouched"])]
    played = sorted((game for game in own if game["card"] in cards), key=itemgetter("time"))
    card = cards[played[-1]["card"]] if played else next(iter(cards.values()))
    choose_set(device, picture_set)
    for game in reversed(played):
        is_open = game["card"] == card.id and not (game["over"] or game["together"])
        if is_open and picture_set in game["options"].values():
            return _resume(game, device)
    return _deal_here(card, device)


def _one_more(table: Table, device: Device) -> Table:
    game = table.match.game
    ladder = ladder_of(table.entry["card"], game, device)
    if ladder and ladder.offers_more_after(game):
        ladder.rise()
    return _again(table, "new", device)


def _deal_of_day(name: str, day: str, par: object, device: Device) -> Table:
    """A day has one try, so a finished one opens too."""
    definition, is_embed = game_named(name), device.facts["is_embed"]
    card = daily.card_id(definition)
    for game in device.games.seen_from(device.facts):
        if (game["day"], game["card"], game["guest"]) == (day, card, is_embed):
            return _resume(game, device)
    record = sources.of_the_day(name, day, par, Draft(device, cards_of(definition)[0]).setup)
    device.games.discard_idle_deals(card)
    return stored_table(new_entry(record, device) | {"guest": is_embed}, record, device)


def _again(table: Table, deal: Deal, device: Device) -> Table:
    if isinstance(table, SharedMatch) and deal == "new" and (shared := table.shared):
        if shared.latest["id"] == table.entry["id"] and shared.latest["over"]:
            shared.play_again()
        return _resume(shared.latest, device)
    if table.mode.keeps_secrets:
        raise IllegalMove(words("together.secret"))
    before = table.entry
    changes = changes_for_the_next(before, table.match.game, device) if deal == "new" else {}
    record = sources.again(table.match.record, deal, changes)
    if deal == "new":
        record = rated(record, device.results.entries.values())
    game = new_entry(record, device)
    if not before["day"]:
        game["card"] = before["card"]
    if device.facts["is_embed"]:
        # A reload of the post asks for the same address, and must find this game.
        game["address"], game["link"] = before["address"], before["link"]
    return stored_table(game, record, device)


def _by_other_rules(table: Table, command: ChangeRules, device: Device) -> Table:
    """A pad with no score gives way to a new one, which keeps its people and what is typed."""
    table.catch_up(device)  # Another tab may have entered a score.
    before, definition, game = table.entry, table.match.definition, table.match.game
    if not (definition.pad and definition.pad.may_change_rules(game.view(None))):
        return _resume(before, device)
    choices = Draft(device, card_named(before["card"])).choices
    if command["to"] == "roomier":
        choices = dict(unusual(definition.options, game.options))
        if change := roomier(definition.options, choices):
            choices[change[0].name] = change[1]
    record = sources.by_other_rules(table.match.record, choices)
    device.games.discard(before)
    entry: StoredGame = {
        **before,
        **summary_of(record),
        "id": new_id(),
        "form_state": table.mode.form_state,
    }
    return stored_table(entry, record, device)


def _rewind(command: Rewind, device: Device) -> Table | None:
    real = device.games.get(command["id"])
    if not real:
        return None
    if is_secret(real):
        raise IllegalMove(words("together.secret"))
    whole = saves.read(real["save"]).seated()
    record = whole._replace(game=whole.game.rewound(command["moves"]))
    if command["op"] == "go-back":
        return stored_table(new_entry(record, device) | {"link": real["link"]}, record, device)
    state = retry.first_state(Match(whole), real["id"], command["moves"])
    return passing_table(GameRecord(record.game, record.seats), state, command, device)


# Tables on several devices


def _ask(
    question: together.Question, command: Opening, device: Device, card: str = "", address: str = ""
) -> Table | None:
    """Under the child lock, no table is started or joined."""
    if device.is_locked:
        return None
    table = passing_table(question.first_match, question.state, command, device)
    table.entry |= {"card": card or table.entry["card"], "address": address}
    return table


def _join(asking: Table, device: Device) -> Table | None:
    state = asking.mode.state
    if state["name"] != "asking" or device.is_locked:
        return None
    return _resume(together.after_a_yes(state, asking.entry, device).latest, device)


def _by_table_link(command: OpenText, text: str, device: Device) -> Table | None:
    if links.is_in(text, table_links.INVITATION):
        found = together.by_invitation(text, device)
        if isinstance(found, SharedTable):
            return _resume(found.latest, device)
        return _ask(found, command, device)
    shared, sealed = together.by_sent_move(text, device)
    table = _resume(shared.latest, device)
    assert isinstance(table, SharedMatch)
    table.came_with = sealed
    return table


# Addresses, links and files


def _from_page_address(command: OpenText, device: Device) -> Table | None:
    address = command["value"]
    if table_links.is_in(address):
        return _by_table_link(command, address, device)
    if links.is_in(address):
        addresses.check_shims_parameters(repairs.unescaped(address).partition("#save")[0])
        return _from_text(command, device)
    addresses.check_shims_parameters(address)
    return _from_query(address, device) if addresses.asks_for_a_game(address) else None


def _text_of(file: ReadFile) -> str:
    if file["size"] > saves.MAX_SIZE:
        raise InvalidSave(storage_words("too-large", most=large(saves.MAX_SIZE)))
    return saves.decoded(base64.b64decode(file["value"]))


def _from_text(command: OpenText, device: Device) -> Table | None:
    text = saves.decoded(command["value"])
    if f'"{backups.FORMAT}"' in text:
        raise InvalidSave(storage_words("is-backup"))
    if text[:1] in ("{", ""):
        return _from_outside(saves.read(text).seated(), device)
    if table_links.is_in(text):
        return _by_table_link(command, text, device)
    if not links.is_in(text) and (query := addresses.pasted_query(text)):
        return _from_query(query, device)
    record = links.read(text).seated()
    if _AS_A_PUZZLE.search(repairs.unescaped(text)):
        state = puzzle.first_state(record.game.move_count)
        return passing_table(puzzle.for_the_reader(record), state, command, device)
    return _from_outside(record, device)


def _from_query(query: str, device: Device) -> Table | None:
    """An address resumes the unfinished game that it began, or else deals one."""
    address = addresses.read_address(query)
    if address.day is not None:
        return _deal_of_day(address.game, address.day, address.par, device)
    record = sources.from_address(address)
    notices: list[Notice] = []
    if address.rules_name is not None:
        rules = {**address.options, "players": record.game.players}
        notices.append({"kind": "rules", "name": address.rules_name, "rules": rules})
    for game in device.games.unfinished(device.facts):
        if game["embedded"] == device.facts["is_embed"] and _began_from(game, address):
            with suppress(DamagedGame):
                return _resume(game, device, notices)
    if together.has_remote_seats(record.seats):
        again: OpenText = {"op": "address", "value": query}
        return _ask(together.before_inviting(record, device), again, device, address=query)
    return stored_table(new_entry(record, device) | {"address": query}, record, device, notices)


def _began_from(game: StoredGame, address: Address) -> bool:
    with suppress(Refusal):
        return bool(game["address"]) and addresses.read_address(game["address"]) == address
    return False


def _from_outside(record: GameRecord, device: Device) -> Table:
    """A link or a file makes no copy of a game that the device has already."""
    game = new_entry(record, device) | {"untouched": False}
    known = device.games.seen_from(device.facts)
    if device.facts["is_embed"]:
        # Frames in two posts may look alike from inside, so each goes by its own position.
        game["link"] = f"{zlib.crc32(game['save'].encode()):x}"
        for own in device.games.unfinished(device.facts):
            if own["link"] == game["link"] and own["deal"] != game["deal"]:
                return _resume(own, device)  # it was begun with Play again
        known = [each for each in known if each["link"] == game["link"] or not each["frame"]]
    match closest(known, game):
        case Relation.SAME, stored:
            return _resume(stored | {"link": game["link"]}, device)
        case Relation.AHEAD, stored:
            further: Notice = {"kind": "further", "id": stored["id"], "moves": game["moves"]}
            table = _resume(stored | {"link": game["link"]}, device, [further])
            table.bookmark["is_past_link"] = True
            return table
        case Relation.BEHIND, stored:
            later: StoredGame = {**stored, **summary_of(record), "undoable": NO_MOVE}
            return stored_table(later | {"untouched": False, "form_state": {}}, record, device)
        case kin:
            return stored_table(game, record, device, [{"kind": "diverged"}] if kin else [])
