"""What happens to an address on its way, each as a function of its text."""

import quopri
import textwrap
from urllib.parse import quote


def swap(*pairs):
    def swapped(text):
        for old, new in pairs:
            text = text.replace(old, new)
        return text

    return swapped


def escaped_after_the_path(times):
    def escaped(text):
        cut = min(at for at in (text.find("?"), text.find("#")) if at >= 0) + 1
        rest = text[cut:]
        for _ in range(times):
            rest = quote(rest, safe="").replace("-", "%2d").replace("_", "%5F")
        return text[:cut] + rest

    return escaped


# These still lead a browser to the page.
IN_THE_BAR = {
    "percent": escaped_after_the_path(1),
    "percent twice": escaped_after_the_path(2),
    "amp": swap(("&", "&amp;")),
    "amp twice": swap(("&", "&amp;amp;")),
    "amp, then percent": swap(("&", "&amp%3B")),
    "decimal": swap(("&", "&#38;"), ("-", "&#45;")),
    "wordpress": swap(("&", "&#038;")),
    "hexadecimal": swap(("&", "&#x26;"), ("=", "&#x3D;")),
    "json": swap(("&", "\\u0026"), ("=", "\\u003d")),
    "markdown": swap(("_", "\\_"), ("-", "\\-"), ("&", "\\&")),
    "quoted-printable": swap(("=", "=3D")),
    "invisible": swap(("e", "e\u200b"), ("a", "\u00ada"), ("_", "&shy;_")),
    "tag": lambda text: text + "?utm_source=x",
    "tags": lambda text: text + "&fbclid=a-b_c&si=1&si=2",
    "tag with an address": lambda text: text + "&ref=" + quote("/post?game=x&seed=9", safe=""),
    "full stop": lambda text: text + ".",
    "bracket": lambda text: text + "\u201d).",
}

PASTED = {
    **IN_THE_BAR,
    "sentence": lambda text: f"Ready? Look: <{text}>, it is your move!\nNana",
    "wrapped": lambda text: "\r\n> ".join(textwrap.wrap(text, 30)),
    "soft breaks": lambda text: quopri.encodestring(f"Your move, dear: {text}".encode()).decode(),
    "markdown link": lambda text: f"[{text[:45]}…]({text})",
    "html": lambda text: f'<a href="{text.replace("&", "&amp;")}">Play</a>',
    "google": lambda text: f"https://www.google.com/url?q={quote(text, safe='')}&sa=D&source=docs",
    "safe links": lambda text: (
        "https://eur01.safelinks.protection.outlook.com/"
        f"?url={quote(text, safe='')}&data=05%7C02%7C&sdata=a%2Bb%3D&reserved=0"
    ),
    "two redirects": lambda text: PASTED["safe links"](PASTED["google"](text)),
}
