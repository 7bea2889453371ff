"""What can be refused. Every message is written for a player to read."""

from .messages import Text, Translatable


class Refusal(ValueError):
    """An error that is written for a player. `str` gives English, and the page translates it."""

    def __init__(self, *args: object) -> None:
        super().__init__(*(str(each) if isinstance(each, Translatable) else each for each in args))
        self.message: Text = args[0] if args and isinstance(args[0], Translatable) else str(self)


class IllegalMove(Refusal):
    """The move is not allowed now. The game has not changed."""

    __module__ = "chickenyard.errors"


class MalformedMove(IllegalMove):
    """The text cannot be read as a move at all."""

    __module__ = "chickenyard.errors"


class InvalidSetup(Refusal):
    """No game or bot can be made from these names and options."""

    __module__ = "chickenyard.errors"

    def __init__(self, *args: object, option: str | None = None) -> None:
        super().__init__(*args)
        self.option = option  # This names the option whose value is wrong, if there is one.


class InvalidSave(Refusal):
    """The text or link does not hold a game that can be opened."""

    __module__ = "chickenyard.errors"


class BotFailure(Refusal):
    """A bot raised an error, or chose a move that is not legal. `save` holds the position."""

    __module__ = "chickenyard.errors"

    def __init__(self, message: object, bot: str = "", save: str = "") -> None:
        super().__init__(message)
        self.bot, self.save = bot, save
