"""What a finished game leaves on the device beside its result, and what that does to the next."""

from typing import Any

from ..core.game import Game
from ..core.options import GameOptions, Value
from ..games import game_named
from ..games.cards import all_cards
from ..storage import bedtime, chicks, picture_sets
from ..storage.device import Device
from ..storage.ladder import Ladder
from ..storage.saves import GameRecord
from ..storage.stored_games import StoredGame


def finish(entry: StoredGame, record: GameRecord, device: Device) -> None:
    """Call this once, when the last move has been made."""
    definition = game_named(record.game.name)
    bedtime.count_game(device)
    has_people = any(seat.is_person for seat in record.seats)
    if entry["guest"] or not (definition.is_for_children and has_people):
        return
    chicks.hatch(device, record.game)
    if definition.picture_sets:
        picture_sets.count_game(device, definition.picture_sets, record.game)
    if not entry["together"] and (ladder := ladder_of(entry["card"], record.game, device)):
        ladder.count_game(record)


def ladder_of(card_id: str, game: Game[Any], device: Device) -> Ladder | None:
    card = next((card for card in all_cards() if card.id == card_id), None)
    if card and card.card.one_more and _follows_the_menu(game, device):
        return Ladder(device, card)
    return None


def changes_for_the_next(entry: StoredGame, game: Game[Any], device: Device) -> GameOptions:
    """Say how Play again differs from this game.

    It changes as the card would, because under the child lock nobody goes back to the menu.
    """
    changes: dict[str, Value] = {}
    if (sets := game_named(game.name).picture_sets) and _follows_the_menu(game, device):
        changes[sets.option] = picture_sets.current_set(device, sets)
    if ladder := ladder_of(entry["card"], game, device):
        changes[ladder.option] = ladder.number
    return changes


def _follows_the_menu(game: Game[Any], device: Device) -> bool:
    """Tell whether a game is one that may change from one deal to the next.

    The menu never deals the original pictures, so a game with those came from an address or an
    old save. It stays as it is, and so does an embed's.
    """
    sets = game_named(game.name).picture_sets
    is_embed = device.facts["is_embed"]
    return sets is not None and game.options[sets.option] in sets.signposts and not is_embed
