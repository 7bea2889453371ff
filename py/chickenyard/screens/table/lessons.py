"""How to play, and Our rules: the same lessons, to learn from and to print."""

from collections.abc import Iterable

from ...core.messages import Text
from ...presentation.actions import Action
from ...presentation.commands import show
from ...presentation.elements import Dialog, Element
from ...presentation.scene import LESSON_SIZE, Lesson
from ...presentation.screen import button, group, icon, paragraph, picture, subheading
from ...storage.facts import Facts
from ..parts import body, dialog, foot, print_button
from ..words import words


def how_to_play(lessons: list[Lesson]) -> Dialog:
    to_print = button(show({"name": "rules"}), icon("print"), words("our-rules"))
    content = body(*_steps(lessons), scrolls=True)
    return dialog("lessons", words("lessons"), content, foot(to_print))


def before_a_game(lessons: list[Lesson], back: Action) -> Dialog:
    return dialog("lessons", words("lessons"), body(*_steps(lessons), scrolls=True), back=back)


def our_rules(
    facts: Facts,
    game: Text,
    name: Text,
    players: int,
    lessons: list[Lesson],
    back: Action | None = None,
) -> Dialog:
    """`name` is that of the preset or the family's set, if the rules are one."""
    caption = words("our-rules.for", game=game, players=players)
    if name:
        caption = words("our-rules.named", game=game, players=players, name=name)
    rules = _steps(lesson for lesson in lessons if not lesson.get("is_aside"))
    content = body(paragraph(caption), *rules, scrolls=True)
    return dialog("our-rules", words("our-rules"), content, foot(print_button(facts)), back=back)


def _steps(lessons: Iterable[Lesson]) -> list[Element]:
    return [
        group(
            picture(lesson["picture"], LESSON_SIZE),
            group(*map(subheading, filter(None, [lesson.get("title")])), paragraph(lesson["text"])),
            kind="lesson",
        )
        for lesson in lessons
    ]
