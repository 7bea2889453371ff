"""One person's page of the record: their scores, their rivals, and mending what is wrong."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import permutations
from typing import Any

from ...core.messages import Text
from ...core.words import date, together
from ...games import GAMES
from ...games.definition import GameDefinition
from ...presentation.commands import JoinNames, PersonTopic, RemoveResult, show
from ...presentation.elements import Dialog, Element
from ...presentation.screen import (
    Child,
    button,
    group,
    item,
    listing,
    paragraph,
    subheading,
    table,
    tool,
)
from ...storage.device import Device
from ...storage.results import GameResult, Line, has_played, lines_of, person_key
from ..charts import line_chart
from ..parts import body, dialog, foot
from ..words import words
from .family_record import game_of, shown_name

TREND = 20  # The chart shows so many of the latest matches.
LISTED = 100


def person_record(device: Device, topic: PersonTopic) -> Dialog:
    person = person_key(topic["person"])
    results = sorted(device.results.entries.items(), key=lambda pair: pair[1]["time"])
    own = {
        key: result for key, result in results if result["is_over"] and has_played(result, person)
    }
    content: list[Child] = [not own and paragraph(words("record.empty"))]
    for game in GAMES.values():
        if matches := [result for result in own.values() if game_of(result) is game]:
            content += [subheading(game.title), *_scores(matches, person)]
            content.append(_rivals(game, matches, person))
    content += [*_matches(own, topic), *_other_names([each for _, each in results], topic)]
    back = show({"name": "record"})
    name = shown_name(topic["person"])
    return dialog("person", name, body(*content, scrolls=True), _question(topic, own), back=back)


def _scores(matches: Sequence[GameResult], person: str) -> list[Child]:
    """Matches differ in length, so they are compared by their points a round."""
    lines = [line for match in matches for line in lines_of(match, person) if line["rounds"]]
    if not lines:
        return []
    best = min(lines, key=lambda line: (_a_round(line), -line["rounds"]))
    average = sum(line["points"] for line in lines) / sum(line["rounds"] for line in lines)
    latest = [*map(_a_round, lines[-TREND:])]
    chart = line_chart({"trend": latest}, words("person.trend"), len(lines) - len(latest) + 1)
    said = together(
        words("person.best", score=_score(best)), words("person.average", count=round(average))
    )
    trend = [chart, paragraph(words("person.trend"), kind="small")] if len(lines) > 1 else []
    return [paragraph(said), *trend]


def _a_round(line: Line) -> float:
    return line["points"] / line["rounds"]


def _score(line: Line) -> Text:
    points = words("person.points", count=line["points"])
    return words("person.score", points=points, count=line["rounds"])


def _rivals(game: GameDefinition[Any], matches: Sequence[GameResult], person: str) -> Child:
    """Count how often this person has finished ahead of each other one, and of each level."""
    names: dict[tuple[str, str], Text] = {}
    met, beaten = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
    for match in matches:
        for own in lines_of(match, person)[:1]:
            for line in match["lines"]:
                if line is own or line["rounds"] != own["rounds"]:
                    continue
                level, rival = line["level"], (line["level"], person_key(line["name"]))
                known = game.level_label(level) if level in game.bots else level
                names.setdefault(rival, known or shown_name(line["name"]))
                met[rival] += 1
                beaten[rival] += own["points"] < line["points"]
    rows = [[names[rival], str(count), str(beaten[rival])] for rival, count in met.most_common()]
    columns = [words("person.against"), words("record.matches"), words("person.ahead")]
    return bool(rows) and table(columns, rows)


def _matches(own: Mapping[str, GameResult], topic: PersonTopic) -> list[Child]:
    rows = [_match(key, own[key], topic) for key in reversed(list(own)[-LISTED:])]
    return [subheading(words("record.matches")), listing(*rows, id="results")] if rows else []


def _match(key: str, result: GameResult, topic: PersonTopic) -> Element:
    person, game = person_key(topic["person"]), game_of(result)
    scores = [_score(line) for line in lines_of(result, person) if line["rounds"]]
    has_won = person in map(person_key, result["winners"])
    remove = show({"name": "person", "person": topic["person"], "removing": key})
    return item(
        paragraph(date(result["date"]), ": ", game.title if game else result["game"]),
        paragraph(together(*scores[:1], words("person.won") if has_won else ""), kind="small"),
        tool(remove, "remove", words("person.remove"), is_pressed=topic.get("removing") == key),
    )


def _other_names(results: Sequence[GameResult], topic: PersonTopic) -> list[Child]:
    """Two names that have sat at one table are two people."""
    person = person_key(topic["person"])
    names = {person_key(name): name for result in reversed(results) for name in result["people"]}
    met = {person_key(n) for each in results if has_played(each, person) for n in each["people"]}
    buttons = [
        button(
            show({"name": "person", "person": topic["person"], "joining": name}), shown_name(name)
        )
        for key, name in names.items()
        if key not in met
    ]
    heading = subheading(words("person.same"))
    return [heading, group(*buttons, kind="row start")] if buttons else []


def _question(topic: PersonTopic, own: Mapping[str, GameResult]) -> Element | None:
    name = topic["person"]
    if (key := topic.get("removing", "")) in own:
        asked = words("person.remove.sure", day=date(own[key]["date"]))
        remove: RemoveResult = {"op": "remove-result", "id": key}
        answers = [button(remove, words("person.remove"), is_guarded=True)]
    elif "joining" in topic:
        asked = words("person.join.sure")
        answers = [
            button(JoinNames(op="join-names", old=old, new=new), shown_name(new), is_guarded=True)
            for old, new in permutations((topic["joining"], name))
        ]
    else:
        return None
    no = button(show({"name": "person", "person": name}), words("person.no"))
    return foot(paragraph(asked, role="alert"), *answers, no)
