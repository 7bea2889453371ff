"""The errors of the public API."""

from .core.errors import IllegalMove, InvalidSave, InvalidSetup, MalformedMove

__all__ = ["IllegalMove", "InvalidSave", "InvalidSetup", "MalformedMove"]
