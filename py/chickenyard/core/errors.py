"""What can be refused. Every message is written for a player to read."""


class IllegalMove(ValueError):
    """The move is not allowed now. The game is as it was."""

    __module__ = "chickenyard.errors"


class MalformedMove(IllegalMove):
    """The text cannot be read as a move at all."""

    __module__ = "chickenyard.errors"


class InvalidSetup(ValueError):
    """No game or bot can be made from these names and options."""

    __module__ = "chickenyard.errors"


class InvalidSave(ValueError):
    """The text or link does not hold a game that can be opened."""

    __module__ = "chickenyard.errors"


def quote(value: object) -> str:
    """Show bad input in a message, however long or odd it is."""
    if isinstance(value, int) and value.bit_length() > 64:
        return "a huge number"
    if isinstance(value, list | dict):
        return "a list"
    text = repr(value)
    return text if len(text) <= 42 else text[:40] + "…"
