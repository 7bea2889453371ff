"""Both games as environments for learning agents. See docs/environments.md.

Importing this registers the Gymnasium ones. It is never in the browser.
"""

from .words import words

try:
    import gymnasium
    import pettingzoo  # noqa: F401
except ModuleNotFoundError as missing:
    raise ModuleNotFoundError(str(words("missing", name=missing.name)), name=missing.name) from None

from . import chacha_v0, chickenfoot_v0

__all__ = ["chacha_v0", "chickenfoot_v0"]

gymnasium.register("ChaCha-v0", f"{chacha_v0.__name__}:AgainstBots")
gymnasium.register("ChickenFoot-v0", f"{chickenfoot_v0.__name__}:AgainstBots")
