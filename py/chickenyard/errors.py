"""The errors of the public API."""

from .core.errors import BotFailure, IllegalMove, InvalidSave, InvalidSetup, MalformedMove

__all__ = ["BotFailure", "IllegalMove", "InvalidSave", "InvalidSetup", "MalformedMove"]
