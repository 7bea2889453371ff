"""Which dialog answers each topic."""

from collections.abc import Callable

from ..games.cards import card_named
from ..presentation.elements import Dialog
from ..screens import setup, sharing, table_dialogs
from ..screens.drafts import setup_of
from ..storage import links
from .protocol import DescribeRequest
from .table import Table


def describe(request: DescribeRequest, table_in_hand: Callable[[], Table]) -> Dialog:
    topic, site = request["topic"], request["facts"]
    match topic["name"]:
        case "setup":
            return setup.settled_form(card_named(topic["card"]), request["settings"])
        case "setup-embed":
            return sharing.embed(site, setup_of(card_named(topic["card"]), request["settings"]))
        case "more":
            fragment = links.write(table_in_hand().saved) if site["is_framed"] else ""
            return table_dialogs.more(site["address"] + fragment)
        case "lessons":
            table = table_in_hand()
            return table_dialogs.lessons(table.definition.lessons(table.game.options))
        case "log":
            table = table_in_hand()
            # A bot's next move may be made already, and not yet shown.
            view, log = table.game.rewound(site["moves"]).view(None), table.definition.log
            return table_dialogs.log(log(view, table.names) if log else [])
        case "link":
            return sharing.link(site, links.write(table_in_hand().saved))
        case "embed":
            return sharing.embed(site, table_in_hand().setup)
