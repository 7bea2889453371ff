"""What is said of any game, and how lists and sentences are put together."""

from collections.abc import Iterable

from .messages import Catalogue, Composed, Joining, Message, Text, Verbatim

words = Catalogue(
    {
        "language": "English",
        "number.thousands": "{thousands},{units}",
        "date": "{year}-{month}-{day}",
        "list.more": "{others}, {last}",
        "list.and": "{others} and {last}",
        "list.or": "{others} or {last}",
        "sentences": "{first} {second}",
        "quote.huge": "a huge number",
        "quote.list": "a list",
        "colour.0": "Red",
        "colour.1": "Blue",
        "colour.2": "Yellow",
        "colour.3": "Green",
        "colour.4": "Purple",
        "colour.5": "Orange",
        "colour.6": "Pink",
        "colour.7": "Teal",
        "colour.8": "Brown",
        "colour.9": "Lime",
        "colour.10": "Navy",
        "colour.11": "Grey",
        "colour.12": "Plum",
        "level.matched": "Playmate",
        "level.easy": "Beginner",
        "level.medium": "Skilled",
        "level.hard": "Expert",
        "option.players": "Players",
        "preset.classic": "Classic",
        "preset.little-ones": "Little ones",
        "move.not-text": "A move is a short piece of text, not {given}.",
        "move.game-over": "The game is over.",
        "move.too-many": "This game has reached {most} moves, the most it can keep.",
        "move.out-of-turn": "It is not this seat's move, so there is nothing to choose.",
        "rewound.moves": "rewound takes a whole number of moves, not {given}.",
        "sample.no-past": "A sample cannot be saved, linked or rewound: its hidden things are "
        "made up, so no seed and moves lead to it. Use copy() to keep a position.",
        "view.no-seat": "The seats are 0 to {last}, not {given}.",
        "setup.seed": "seed must be a whole number from 0 to {most}, not {given}.",
        "setup.no-game": "There is no game {given}. Try {allowed}.",
        "setup.no-bot": "There is no bot {given}. Try {allowed}.",
        "setup.no-option": "There is no option {given}. Try {allowed}.",
        "setup.range": "from {least} to {most}",
        "setup.missing": "Say how many {name}: {allowed}.",
        "setup.value": "{name} must be {allowed}, not {given}.",
        "setup.value-with": "{name} must be {allowed} with {others}, not {given}.",
        "setup.people": "people must be a list of seat numbers, such as [0].",
        "seats.shape": "seats must be a list with a player and a name for each seat.",
        "seats.count": "seats lists {seats}, but players is {players}.",
        "seats.player": "seats must each be {allowed}, not {given}.",
        "seats.level": "seats must each be human or the name of a level, not {given}.",
        "seats.chicken": "A chicken must be a number from 0 to {most}, not {given}.",
        "seats.helped": "helped must be true or false, not {given}.",
        "seats.rating": "rating must be a whole number from -{most} to {most}, not {given}.",
        "seats.name": "A name must be text of at most {most} characters.",
    },
    name="core",
)


LANGUAGE_CODE = Composed(lambda language: language.code)


def all_of(items: Iterable[object]) -> Text:
    """Join items as in "a, b and c"."""
    others, last = _all_but_last(items)
    return _joining(words("list.and", others=others, last=last)) if others else last


def one_of(items: Iterable[object]) -> Text:
    """Join items as in "a, b or c"."""
    others, last = _all_but_last(items)
    return _joining(words("list.or", others=others, last=last)) if others else last


def _all_but_last(items: Iterable[object]) -> tuple[Text, Text]:
    *rest, last = (each if isinstance(each, Text) else str(each) for each in items)
    others: Text = ""
    for each in rest:
        others = words("list.more", others=others, last=each) if others else each
    return others, last


def _joining(message: Message) -> Joining:
    return Joining(message.catalogue, message.id, message.values)


def large(number: int) -> Text:
    """Write a number with its thousands set apart, as in "20,000"."""
    thousands, units = divmod(number, 1000)
    if not thousands:
        return str(units)
    return words("number.thousands", thousands=large(thousands), units=f"{units:03}")


def date(day: str) -> Text:
    """Write an ISO date such as `2026-12-26` in the reader's way. Other text is unchanged."""
    match day.split("-"):
        case [year, month, day_of_month]:
            return words("date", year=year, month=month, day=day_of_month)
    return day


def recognised(stored: str, among: Iterable[Text]) -> Text:
    """Find the message whose English was stored. Any other text is a person's own words."""
    return next((each for each in among if str(each) == stored), Verbatim(stored))


def together(*sentences: Text) -> Text:
    """Join whole sentences, leaving out the empty ones."""
    whole: Text = ""
    for sentence in filter(None, sentences):
        whole = words("sentences", first=whole, second=sentence) if whole else sentence
    return whole


def quote(value: object) -> Text:
    """Show bad input in a message, however long or odd it is."""
    if isinstance(value, int) and value.bit_length() > 64:
        return words("quote.huge")
    if isinstance(value, list | dict):
        return words("quote.list")
    text = repr(value)
    return text if len(text) <= 42 else text[:40] + "…"
