"""Code for a blog post, with a preview."""

from collections.abc import Sequence

from ...core.languages import Language
from ...core.messages import Composed, say
from ...games import game_named
from ...presentation.actions import DownloadPicture
from ...presentation.elements import Dialog, Element
from ...presentation.scene import Scene
from ...presentation.screen import Child, button, group, icon, paragraph, picture, preview
from ...presentation.stills import portrait
from ...storage import links, parameters, posters
from ...storage.facts import Facts
from ..parts import POSTER_SIZE, copy_box
from ..words import words
from .links import Shared, parameters_of, public_address, subject_buttons, warning
from .ways import share

ALLOWED = "clipboard-write; screen-wake-lock; web-share"  # what the frame's buttons need


def of_a_table(facts: Facts, shared: Shared, scene: Scene) -> Dialog:
    game = shared.record.game
    query, fragment = parameters_of(shared.setup), {}
    if shared.subject == "deal":
        query["seed"] = str(game.seed)
    if shared.subject in ("position", "puzzle"):
        query = {
            "game": game.name,
            **({parameters.PUZZLE: "1"} if shared.subject == "puzzle" else {}),
        }
        save = links.write(shared.record).removeprefix(links.MARK)
        fragment = {parameters.SAVE: save}
        if not scene.get("needs_late_art"):  # A poster does not fetch those drawings.
            fragment[parameters.POSTER] = posters.packed(portrait(scene, POSTER_SIZE))
    pictures = [_as_a_picture(game.name, scene)] if fragment else []
    names = bool(fragment) and paragraph(words("link.names"), kind="small")
    code = _code(facts, game.name, query, fragment, pictures)
    return share(facts, shared.record, shared.topic, subject_buttons(shared), names, *code)


def _code(
    facts: Facts,
    game: str,
    query: dict[str, str],
    fragment: dict[str, str],
    beside: Sequence[Element],
) -> list[Child]:
    public = public_address(facts)
    folder = public.rpartition("/")[0] + "/"
    ending = f"?{_joined({**query, 'embed': '1'})}" + (f"#{_joined(fragment)}" if fragment else "")
    data = {"site": folder, **query, **fragment}
    attributes = " ".join(f'data-{name}="{_escaped(value)}"' for name, value in data.items())
    line = f'<script async src="{_escaped(folder)}embed.js" {attributes}></script>'

    def frame(language: Language) -> str:
        name = _escaped(say(game_named(game).title, language))
        return (
            f'<iframe src="{_escaped(public + ending)}" title="{name}" loading="lazy" '
            f'width="100%" height="600" style="border:0" allow="{ALLOWED}"></iframe>'
        )

    boxes = [copy_box("embed-frame", words("embed.frame"), Composed(frame))]
    if facts["base_url"] or not facts["is_single_file"]:
        boxes.insert(0, copy_box("embed-line", words("embed.line"), line))
    trial = preview(facts["address"] + ending, parameters.PREVIEW, tip=words("embed.preview"))
    return [warning(facts, words("embed.local")), *boxes, *beside, trial]


def _as_a_picture(game: str, scene: Scene) -> Element:
    """Buttons that download the position as a picture, for feeds and print."""

    def save(ending: str, media_type: str) -> Element:
        action: DownloadPicture = {
            "do": "download-picture",
            "id": "still",
            "type": media_type,
            "file_name": f"{game}.{ending}",
        }
        return button(action, icon("save"), words("embed.picture", kind=ending.upper()))

    still = picture(
        portrait(scene, POSTER_SIZE),
        POSTER_SIZE,
        id="still",
        kind="picture still",
        data={"ground": scene.get("ground", "")},
    )
    still["attributes"] |= {"width": 3 * POSTER_SIZE[0], "height": 3 * POSTER_SIZE[1]}
    buttons = save("png", "image/png"), save("svg", "image/svg+xml")
    return group(*buttons, group(still, kind="unseen"), kind="row start")


def _joined(pairs: dict[str, str]) -> str:
    return "&".join(f"{name}={value}" for name, value in pairs.items())


def _escaped(text: str) -> str:
    return text.replace("&", "&amp;").replace('"', "&quot;")
