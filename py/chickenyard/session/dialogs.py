"""Which dialog answers each topic."""

from collections.abc import Sequence

from ..core.errors import IllegalMove
from ..core.messages import Text
from ..core.options import GameOptions
from ..games.cards import card_for, card_named
from ..presentation.actions import Action
from ..presentation.commands import (
    HouseRulesTopic,
    ReviewTopic,
    SharingTopic,
    TableTopic,
    Topic,
    show,
)
from ..presentation.elements import Dialog
from ..screens import parents
from ..screens.coop import coop
from ..screens.menu import dialogs as menu_dialogs
from ..screens.menu.settings import settings
from ..screens.saved.family_record import family_record
from ..screens.saved.games import saved
from ..screens.saved.person_record import person_record
from ..screens.setup.form import players_page, rules_page
from ..screens.sharing import daily, embedding, files, links
from ..screens.table import dialogs as table_dialogs
from ..screens.table import lessons, scoresheet
from ..storage.device import Device
from ..storage.drafts import Draft
from ..storage.results import result_of
from ..storage.rule_sets import RuleSets
from ..storage.stored_games import StoredGame
from .review import review
from .sharing import scene_to_show, shared
from .table import Table
from .together import dialogs as together
from .words import words


def describe(
    topic: Topic, device: Device, table: Table | None, removed: Sequence[StoredGame], problem: Text
) -> Dialog:
    """`problem` is why the last command was refused, for Saved to show."""
    facts = device.facts
    match topic["name"]:
        case "about":
            return menu_dialogs.about(facts)
        case "confirm":
            return menu_dialogs.confirm(device, topic["card"])
        case "settings":
            return settings(device)
        case "coop":
            return coop(device)
        case "parents":
            return parents.parents(device, topic.get("answer", ""))
        case "saved":
            return saved(device, topic, removed, problem)
        case "record":
            return family_record(device, topic.get("is_clearing", False))
        case "person":
            return person_record(device, topic)
        case "card-more":
            return menu_dialogs.more(device, card_named(topic["card"]))
        case "card-lessons":
            draft = Draft(device, card_named(topic["card"]))
            back = show({"name": "card-more", "card": topic["card"]})
            return lessons.before_a_game(draft.card.game.lessons(draft.options), back)
        case "setup":
            return players_page(Draft(device, card_named(topic["card"])), topic)
        case "house-rules" | "rules-to-print" | "rules-link":
            return _of_house_rules(topic, Draft(device, card_named(topic["card"])))
    if not table:
        raise IllegalMove(words("refused.stale"))
    if topic["name"] in ("link", "file", "embed") and table.mode.keeps_secrets:
        raise IllegalMove(words("together.secret"))
    match topic["name"]:
        case "players" | "invitation" | "send-move" | "leave":
            return together.describe(topic, device, table)
    return _of_table(topic, device, table)


def _of_house_rules(topic: HouseRulesTopic, draft: Draft) -> Dialog:
    back = show({**topic, "name": "house-rules", "is_naming": False})
    match topic["name"]:
        case "house-rules":
            return rules_page(draft, topic)
        case "rules-to-print":
            return _our_rules(draft, draft.options, back)
        case "rules-link":
            return links.rules_link(draft, back)


def _of_table(
    topic: TableTopic | ReviewTopic | SharingTopic, device: Device, table: Table
) -> Dialog:
    facts, mode, definition = device.facts, table.mode, table.match.definition
    match topic["name"]:
        case "more":
            has_scores = "scoresheet" in mode.scene()
            return table_dialogs.more(
                facts,
                table.match.record,
                has_scores,
                mode.can_review,
                is_secret=mode.keeps_secrets,
                is_shared=bool(table.entry["together"]),
            )
        case "scores":
            if not (sheet := mode.scene().get("scoresheet")):
                raise IllegalMove(words("refused.stale"))
            return scoresheet.scores(facts, definition.title, sheet, table.match.undos)
        case "rules":
            return _our_rules(Draft(device, card_for(definition, mode.game.options)), mode.options)
        case "lessons":
            return lessons.how_to_play(definition.lessons(mode.options))
        case "log":
            names = [player.name for player in table.viewer.players]
            return table_dialogs.log(
                definition.log(mode.game.view(None), names) if definition.log else []
            )
        case "review":
            real_id = None if mode.keeps_secrets else table.entry["id"]
            return review(mode, topic, table.reviews).advanced(real_id, topic.get("choice"))
        case "daily":
            result = result_of(table.match.record, facts, None)
            if not result or "daily" not in result:
                raise IllegalMove(words("refused.daily"))
            return daily.result(device, definition, result["daily"])
        case "file":
            return files.of_a_table(facts, table.match.record, topic)
        case "link":
            return links.link(facts, shared(mode, topic))
        case "embed":
            chosen = shared(mode, topic)
            return embedding.of_a_table(facts, chosen, scene_to_show(chosen.record))


def _our_rules(draft: Draft, options: GameOptions, back: Action | None = None) -> Dialog:
    known, steps = RuleSets(draft).giving(options), draft.card.game.lessons(options)
    title, name = draft.rules_card.game.title, known.name if known else ""
    return lessons.our_rules(draft.device.facts, title, name, int(options["players"]), steps, back)
