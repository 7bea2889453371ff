"""The relays through which a site's players reach each other. See docs/hosting.md."""

import argparse
import re
from collections.abc import Sequence

NONE = "none"
DEFAULT_RELAYS = (
    "wss://relay.damus.io",
    "wss://nos.lol",
    "wss://relay.primal.net",
    "wss://nostr.mom",
    "wss://nostr-pub.wellorder.net",
)
# This is no more than a content security policy can name, so it has no IPv6 address.
_ADDRESS = re.compile(r"(wss?://[a-z0-9.-]+(?::\d{1,5})?)(/[\w./-]*)?", re.ASCII | re.IGNORECASE)


def relay(text: str) -> str:
    """Check one value of `--relay`."""
    if text != NONE and not _ADDRESS.fullmatch(text):
        raise argparse.ArgumentTypeError(
            f"give a relay's address, like wss://relay.example.org, or {NONE}, not {text!r}"
        )
    return text


def chosen(given: Sequence[str]) -> list[str]:
    """Give the relays that these values of `--relay` stand for."""
    return list(dict.fromkeys(each for each in given or DEFAULT_RELAYS if each != NONE))


def origins(relays: Sequence[str]) -> str:
    """Name the relays as a content security policy does."""
    return " ".join(_ADDRESS.sub(r"\1", each) for each in relays)
