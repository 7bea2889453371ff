"""A family's own sets of house rules: named, kept among the settings, and sent as an address."""

import json
import zlib
from collections.abc import Mapping
from typing import Any, NamedTuple, cast

from ..core.messages import Text
from ..core.options import GameOptions, Value, settle_form, spelled
from ..core.seats import CHICKENS, MAX_NAME_LENGTH, printable
from ..core.words import recognised
from ..games.cards import MenuCard
from ..games.definition import GameDefinition
from ..presentation.actions import Change
from ..presentation.slots import Path, setting
from ..storage import parameters
from .drafts import Remembered, chosen, of_rules, rules_card, rules_draft

OWN = "own"  # as a draft's preset: none of the game's
BASED_ON = "based-on"  # in a draft: the kept set that was last chosen


class RuleSet(NamedTuple):
    """A preset, or one of the family's."""

    key: str
    name: Text
    rules: GameOptions  # what it does not name is as usual


def sets_name(game: GameDefinition[Any]) -> str:
    return f"rules:{game.name}"


def of_set(card: MenuCard, key: str, *within: str) -> Path:
    return setting(sets_name(rules_card(card).game), key, *within)


def presets(card: MenuCard) -> list[RuleSet]:
    return [RuleSet(*preset) for preset in card.game.presets]


def kept_sets(card: MenuCard, remembered: Remembered) -> list[RuleSet]:
    stored = remembered.get(sets_name(rules_card(card).game))
    usual_names = [each.name for each in presets(card)]
    sets = []
    for key, each in stored.items() if isinstance(stored, dict) else ():
        if isinstance(each, dict) and isinstance(each.get("rules"), dict):
            name = printable(str(each.get("name") or ""))[:MAX_NAME_LENGTH]
            rules = {rule: value for rule, value in each["rules"].items() if value is not None}
            sets.append(RuleSet(key, recognised(name, usual_names), rules))
    return sets


def own_set(card: MenuCard, name: Text, choices: Mapping[str, object]) -> RuleSet:
    """Equal rules get the same key, so a link that is opened twice keeps one set."""
    options = rules_card(card).game.options
    settings = settle_form(options, choices)
    rules: dict[str, Value] = {}
    for option in options:
        value, allowed = choices.get(option.name), option.choices_given(settings)
        # A number that is usual for tonight's players may not be so for tomorrow's.
        is_telling = value != allowed.default or "players" in option.depends_on
        is_valid = option.resolve(value, allowed) is not None
        if option.is_house_rule and is_telling and is_valid:
            rules[option.name] = cast(Value, value)
    digest = zlib.crc32(json.dumps(rules, sort_keys=True).encode())
    return RuleSet(f"set-{digest:x}", name, rules)


def in_force(card: MenuCard, settings: GameOptions, remembered: Remembered) -> RuleSet | None:
    """One that gives these settings to so many players. Of several, the one that was picked."""
    draft = rules_draft(card, remembered)
    picked = (draft.get(BASED_ON), draft.get("preset"))
    candidates = [*kept_sets(card, remembered), *presets(card)]
    candidates.sort(key=lambda each: each.key not in picked)
    options = rules_card(card).game.options
    seating = {each.name: settings[each.name] for each in options if not each.is_house_rule}
    wanted = settle_form(options, settings)
    fitting = (
        each for each in candidates if settle_form(options, {**each.rules, **seating}) == wanted
    )
    return next(fitting, None)


def choosing(card: MenuCard, rule_set: RuleSet, is_kept: bool) -> list[Change]:
    rules = (option.name for option in card.game.options if option.is_house_rule)
    return [
        *((chosen(card, rule), rule_set.rules.get(rule)) for rule in rules),
        (of_rules(card, "preset"), OWN if is_kept else rule_set.key),
        (of_rules(card, BASED_ON), rule_set.key if is_kept else None),
    ]


def storing(card: MenuCard, rule_set: RuleSet) -> list[Change]:
    key = rule_set.key
    return [
        (of_set(card, key, "name"), str(rule_set.name)),
        (of_set(card, key, "rules", "players"), None),  # so that a set of no rules exists too
        *((of_set(card, key, "rules", rule), value) for rule, value in rule_set.rules.items()),
        *choosing(card, rule_set, is_kept=True),
    ]


def query(card: MenuCard, rule_set: RuleSet) -> str:
    """It deals a game by these rules to as few as they allow, and offers to keep them."""
    game = rules_card(card).game

    def holds_for(players: int) -> bool:
        with_them = {**rule_set.rules, "players": players}
        return own_set(card, "", with_them).rules == rule_set.rules

    players = next(filter(holds_for, range(2, CHICKENS + 1)), 2)
    given = {"game": game.name, parameters.RULES_NAME: parameters.packed(str(rule_set.name))}
    given |= {name: spelled(value) for name, value in rule_set.rules.items()}
    given["players"] = str(players)
    return "?" + "&".join(f"{name}={value}" for name, value in given.items())
