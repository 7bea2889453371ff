"""Which dialog answers each topic."""

from collections.abc import Callable

from ..core.errors import IllegalMove
from ..games.cards import card_named
from ..presentation.elements import Dialog
from ..screens import setup, sharing, table_dialogs
from ..screens.drafts import setup_of
from ..storage import links
from .protocol import DescribeRequest
from .table import Table
from .words import words


def describe(request: DescribeRequest, table_in_hand: Callable[[], Table]) -> Dialog:
    topic, site = request["topic"], request["facts"]
    match topic["name"]:
        case "setup":
            return setup.settled_form(card_named(topic["card"]), request["draft"])
        case "setup-embed":
            return sharing.embed(site, setup_of(card_named(topic["card"]), request["draft"]))
        case "more":
            fragment = links.write(table_in_hand().saved) if site["is_framed"] else ""
            return table_dialogs.more(site["address"] + fragment)
        case "lessons":
            table = table_in_hand()
            return table_dialogs.lessons(table.definition.lessons(table.game.options))
        case "scores":
            table = table_in_hand()
            scene = table.definition.scene(table.game.view(None), table.names)
            if "scoresheet" not in scene:
                raise IllegalMove(words("refused.scores"))
            return table_dialogs.scores(scene["scoresheet"], table.undos)
        case "link":
            return sharing.link(site, links.write(table_in_hand().saved))
        case "embed":
            return sharing.embed(site, table_in_hand().setup)
