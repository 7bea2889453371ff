"""Which dialog answers each topic."""

from collections.abc import Callable

from ..core.errors import IllegalMove
from ..core.options import GameOptions
from ..games.cards import MenuCard, card_for, card_named
from ..presentation.actions import Action, show
from ..presentation.elements import Dialog
from ..screens import daily, embedding, lessons, rule_sets, setup, sharing, table_dialogs
from ..screens.drafts import Remembered, draft_name, rules_card, setup_of
from ..screens.family_record import family_record
from ..storage import links
from ..storage.results import line_of
from .passing_on import passed, poster_of
from .protocol import DescribeRequest
from .review import Reviews, review
from .table import Table
from .words import words


def describe(
    request: DescribeRequest, table_in_hand: Callable[[], Table], reviews: Reviews
) -> Dialog:
    topic, site, settings = request["topic"], request["facts"], request["settings"]
    match topic["name"]:
        case "setup":
            return setup.settled_form(card_named(topic["card"]), settings)
        case "setup-embed":
            card = card_named(topic["card"])
            return embedding.of_a_form(site, setup_of(card, settings), show(draft_name(card)))
        case "setup-rules":
            card = card_named(topic["card"])
            options = setup_of(card, settings).options
            return _our_rules(card, options, settings, back=show(draft_name(card)))
        case "rules-link":
            card = card_named(topic["card"])
            return sharing.rules_link(site, card, settings)
        case "rules":
            table = table_in_hand()
            card = card_for(table.definition, table.game.options)
            return _our_rules(card, table.options_in_force, settings)
        case "more":
            fragment = links.write(table_in_hand().saved) if site["is_framed"] else ""
            return table_dialogs.more(site["address"] + fragment)
        case "lessons":
            table = table_in_hand()
            return lessons.how_to_play(table.definition.lessons(table.options_in_force))
        case "log":
            table = table_in_hand()
            # A bot's next move may be made already, and not yet shown.
            view, log = table.game.rewound(site["moves"]).view(None), table.definition.log
            return table_dialogs.log(log(view, table.names) if log else [])
        case "review":
            return review(table_in_hand(), topic.get("seat"), reviews)
        case "daily":
            table = table_in_hand()
            line = line_of(table.saved)
            if not line or "daily" not in line:
                raise IllegalMove(words("refused.daily"))
            return daily.result(site, table.definition, line["daily"], settings)
        case "record":
            return family_record(settings)
        case "link":
            return sharing.link(site, passed(table_in_hand(), topic, site["moves"]))
        case "embed":
            chosen = passed(table_in_hand(), topic, site["moves"])
            return embedding.of_a_table(site, chosen, poster_of(chosen.saved))


def _our_rules(
    card: MenuCard, options: GameOptions, remembered: Remembered, back: Action | None = None
) -> Dialog:
    known = rule_sets.in_force(card, options, remembered)
    steps, title = card.game.lessons(options), rules_card(card).game.title
    return lessons.our_rules(
        title, known.name if known else "", int(options["players"]), steps, back
    )
