"""Named sets of house rules: a game's presets, and the family's own, which are settings."""

import json
import zlib
from collections.abc import Mapping
from typing import NamedTuple, cast

from ..core.messages import Text
from ..core.options import GameOptions, Value, settle_form, spelled
from ..core.seats import CHICKENS, MAX_NAME_LENGTH, printable
from ..core.words import recognised
from . import parameters
from .drafts import Draft

RULE_SETS = "rules:"  # with a game's name after it, the setting that holds the family's sets
OWN = "own"  # as a draft's preset: none of the game's
BASED_ON = "based-on"  # in a draft: the family's set that was last chosen


class RuleSet(NamedTuple):
    key: str
    name: Text
    rules: GameOptions  # what it does not name is as usual, or goes by the number of players


class RuleSets:
    """The sets that one card's form offers."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._game = draft.rules_card.game
        self._setting = RULE_SETS + self._game.name
        self.presets = [RuleSet(*preset) for preset in self._game.presets]

    @property
    def kept(self) -> list[RuleSet]:
        usual_names = [each.name for each in self.presets]
        sets = []
        for key, each in self._stored.items():
            if isinstance(each, dict) and isinstance(each.get("rules"), dict):
                name = printable(str(each.get("name") or ""))[:MAX_NAME_LENGTH]
                rules = {rule: value for rule, value in each["rules"].items() if value is not None}
                sets.append(RuleSet(key, recognised(name, usual_names), rules))
        return sets

    @property
    def in_form(self) -> RuleSet | None:
        """The set that the form shows, choice for choice."""
        choices = self._draft.choices
        shown = self.made_of(choices).rules
        seating = {"players": choices["players"]}
        return next(
            (
                each
                for each in self._all()
                if self.made_of({**each.rules, **seating}).rules == shown
            ),
            None,
        )

    def giving(self, values: GameOptions) -> RuleSet | None:
        """A set that gives a game these options."""
        options = self._game.options
        seating = {each.name: values[each.name] for each in options if not each.is_house_rule}
        wanted = settle_form(options, values)
        return next(
            (
                each
                for each in self._all()
                if settle_form(options, {**each.rules, **seating}) == wanted
            ),
            None,
        )

    def made_of(self, choices: Mapping[str, object], name: Text = "") -> RuleSet:
        """Equal rules get the same key, so a link that is opened twice keeps one set."""
        values = settle_form(self._game.options, choices)
        rules: dict[str, Value] = {}
        for option in self._game.options:
            value, allowed = choices.get(option.name), option.choices_given(values)
            # A number that is usual for tonight's players may not be so for tomorrow's.
            is_telling = value != allowed.default or "players" in option.depends_on
            if option.is_house_rule and is_telling and option.resolve(value, allowed) is not None:
                rules[option.name] = cast(Value, value)
        digest = zlib.crc32(json.dumps(rules, sort_keys=True).encode())
        return RuleSet(f"set-{digest:x}", name, rules)

    def named(self, key: object) -> RuleSet | None:
        return next((each for each in self._all() if each.key == key), None)

    def choose(self, rule_set: RuleSet) -> None:
        """Fill the form in with a set."""
        names = (option.name for option in self._game.options if option.is_house_rule)
        self._draft.choose({name: rule_set.rules.get(name) for name in names})
        is_preset = rule_set in self.presets
        self._draft.set_rules_fields(
            {
                "preset": rule_set.key if is_preset else OWN,
                BASED_ON: None if is_preset else rule_set.key,
            }
        )

    def keep(self, rule_set: RuleSet) -> None:
        self._store(rule_set.key, {"name": str(rule_set.name), "rules": dict(rule_set.rules)})

    def rename(self, key: str, name: str) -> None:
        if isinstance(stored := self._stored.get(key), dict):
            self._store(key, {**stored, "name": name})

    def forget(self, key: str) -> None:
        # The key stays, so that restoring an older backup does not bring the set back.
        self._store(key, None)

    def query(self, rule_set: RuleSet) -> str:
        """An address's parameters that deal a game by these rules, and offer to keep them."""

        def holds_for(players: int) -> bool:
            return self.made_of({**rule_set.rules, "players": players}).rules == rule_set.rules

        name = parameters.packed(str(rule_set.name))
        given = {"game": self._game.name, parameters.RULES_NAME: name}
        given |= {name: spelled(value) for name, value in rule_set.rules.items()}
        given["players"] = str(next(filter(holds_for, range(2, CHICKENS + 1)), 2))
        return "?" + "&".join(f"{name}={value}" for name, value in given.items())

    def _all(self) -> list[RuleSet]:
        """Several sets may have the same rules, so the one that was picked comes first."""
        picked = (self._draft.rules_field(BASED_ON), self._draft.rules_field("preset"))
        return sorted([*self.kept, *self.presets], key=lambda each: each.key not in picked)

    @property
    def _stored(self) -> dict[str, object]:
        stored = self._draft.device.setting(self._setting)
        return stored if isinstance(stored, dict) else {}

    def _store(self, key: str, fields: dict[str, object] | None) -> None:
        self._draft.device.set(self._setting, {**self._stored, key: fields})
