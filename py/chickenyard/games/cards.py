"""The menu's cards, of all games."""

from typing import Any, NamedTuple

from ..core.errors import InvalidSetup
from ..core.options import GameOptions
from ..core.words import one_of, quote, words
from . import GAMES, PADS
from .definition import Card, GameDefinition


class MenuCard(NamedTuple):
    id: str  # This is stored with games and settings, so a game's cards must keep their order.
    game: GameDefinition[Any]
    card: Card


def cards_of(game: GameDefinition[Any]) -> list[MenuCard]:
    return [MenuCard(f"{game.name}-{index}", game, card) for index, card in enumerate(game.cards)]


def all_cards() -> list[MenuCard]:
    return [card for game in (GAMES | PADS).values() for card in cards_of(game)]


def pads_of(card: MenuCard) -> list[MenuCard]:
    """Return the score pads that go by a card's house rules."""
    return [each for each in all_cards() if each.game.pad and each.game.pad.rules_card == card.id]


def card_named(name: object) -> MenuCard:
    cards = {card.id: card for card in all_cards()}
    if not isinstance(name, str) or name not in cards:
        raise InvalidSetup(words("setup.no-game", given=quote(name), allowed=one_of(cards)))
    return cards[name]


def card_for(game: GameDefinition[Any], options: GameOptions) -> MenuCard:
    """Return the first of a game's cards that fits these options."""
    cards = cards_of(game)
    fitting = (each for each in cards if each.card.options.items() <= options.items())
    return next(fitting, cards[0])
