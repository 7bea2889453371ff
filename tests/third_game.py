"""A tiny third game, for the tests only: take one egg or two, and the last egg wins."""

from typing import NamedTuple

from chickenyard.core.game import Game, Result
from chickenyard.core.messages import Catalogue
from chickenyard.core.options import Choices, Option, Preset
from chickenyard.errors import IllegalMove
from chickenyard.games.definition import Card, GameDefinition
from chickenyard.presentation.scene import Place, art

words = Catalogue(
    {
        "title": "Last Egg",
        "tagline": "One or two?",
        "players": "Players",
        "eggs": "Eggs in the nest",
        "classic": "Classic",
        "greedy": "a greedy hen",
        "egg": "egg",
        "playing": "playing",
        "prompt": "Take one egg or two.",
        "lesson": "Whoever takes the last of the {eggs} eggs wins.",
        "victory": "{names} wins with the last egg!",
    }
)


class NestView(NamedTuple):
    seat: int | None
    legal_moves: tuple[str, ...]
    history: tuple[str, ...]
    eggs: int


class LastEgg(Game):
    name = "nim"

    def __init__(self, options, seed):
        super().__init__(options, seed)
        self._eggs = options["eggs"]

    def _read(self, text):
        return text.strip()

    def _legal_moves(self):
        return ["1", "2"][: self._eggs]

    def _play(self, move):
        if move not in self._legal_moves():
            raise IllegalMove(words("prompt"))
        self._eggs -= int(move)
        if not self._eggs:
            self.result = Result((self._turn,), "the last egg")
        self._end_turn()

    def _view(self, seat):
        return NestView(seat, self._moves_of(seat), self.moves, self._eggs)


class Greedy:
    def choose(self, view):
        return view.legal_moves[-1]


def scene(view, players):
    def egg(n):
        at = Place(n * 100)
        return {
            "id": f"egg-{n}",
            "kind": "egg",
            "label": words("egg"),
            "face": [art("egg")],
            "at": at,
        }

    return {
        "bounds": (-50, -50, 900, 100),
        "pieces": [egg(n) for n in range(view.eggs)],
        "standings": [{"marks": [], "label": words("playing")} for _ in players],
        "prompt": words("prompt"),
        "offers": [
            {
                "action": move,
                "piece": f"egg-{view.eggs - int(move)}",
            }
            for move in view.legal_moves
        ],
    }


DEFINITION = GameDefinition(
    title=words("title"),
    game=LastEgg,
    options=[
        Option("players", words("players"), lambda: Choices(range(2, 4), None)),
        Option("eggs", words("eggs"), lambda: Choices(range(3, 10), 9)),
    ],
    presets=[Preset("classic", words("classic"), {})],
    cards=[Card(words("title"), words("tagline"), [art("egg")])],
    bots={"greedy": lambda _seed, _people: Greedy()},
    default_bot="greedy",
    scene=scene,
    lessons=lambda options: [{"picture": [art("egg")], "text": words("lesson", **options)}],
    victory=lambda _view, names, _count: words("victory", names=names),
    level_labels={"greedy": words("greedy")},
)
