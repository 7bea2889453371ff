"""Ordinary play. Every other mode is this one, with its own differences."""

from typing import Any, ClassVar, Literal

from ...core.errors import IllegalMove
from ...core.game import Game
from ...core.options import GameOptions
from ...core.words import all_of
from ...games.cards import cards_of
from ...games.definition import FormState, Pace
from ...presentation.elements import Element
from ...presentation.scene import Scene
from ...presentation.screen import Child
from ...screens.table import endings
from ...screens.table.panels import Seated
from ...storage.device import Device
from ...storage.ladder import Ladder
from ..match import Match
from ..viewer import LIFT, Viewer
from ..words import words
from .states import ModeState

Turn = Literal["your-move", "busy", "waiting", "over"]  # as `<html data-state>` gives it


class Play:
    is_stored: ClassVar[bool] = True
    is_contest: ClassVar[bool] = True  # its end is cheered, is recorded, and brings bedtime nearer
    has_home: ClassVar[bool] = True  # a button that leads to the menu

    def __init__(self, viewer: Viewer) -> None:
        self.viewer = viewer

    @property
    def match(self) -> Match:
        return self.viewer.match

    @property
    def state(self) -> ModeState:
        return {"name": "play"}

    @property
    def form_state(self) -> FormState:
        return {}

    # How things stand

    @property
    def game(self) -> Game[Any]:
        """The position that is on the screen."""
        return self.viewer.game

    @property
    def options(self) -> GameOptions:
        return self.game.options

    @property
    def pace(self) -> Pace | None:
        return Pace.CHOSEN if self.viewer.unshown else self.match.pace

    @property
    def turn(self) -> Turn:
        if self.pace is None:
            return "over"
        if self.viewer.unshown or self.match.plays_itself or self.viewer.automatic_move:
            return "busy"
        return "waiting" if self.viewer.acting_seat is None else "your-move"

    @property
    def position(self) -> str:
        """A tap counts only if this is still as it was when the screen was drawn."""
        return f"{self.match.game.move_count}-{self.match.undos}"

    @property
    def keeps_secrets(self) -> bool:
        """Whether the game may not leave the device, because others' hands would go with it."""
        return False

    @property
    def is_calling(self) -> bool:
        """Whether people elsewhere are waiting for a person here."""
        return False

    @property
    def can_hint(self) -> bool:
        return self.match.may_hint(self.viewer.shown_seat) and not self.viewer.unshown

    @property
    def can_undo(self) -> bool:
        return self.viewer.can_undo

    @property
    def can_review(self) -> bool:
        """Only a round whose hands have been shown can be reviewed."""
        return bool(self.match.definition.coach and self.viewer.seats and self.match.round_ends)

    # What a person does

    def act(self, action: str) -> None:
        self.viewer.act(action)

    def edit(self, control: str, value: str) -> None:
        raise IllegalMove(words("refused.stale"))

    # What is shown

    def scene(self) -> Scene:
        viewer, definition = self.viewer, self.match.definition
        scene = definition.scene(self.game.view(viewer.shown_seat), viewer.players)
        if self.turn != "your-move":
            scene["offers"] = []
        elif viewer.is_curtained:
            name = viewer.players[self.game.to_move or 0].name
            scene["prompt"] = words("curtain.pass", name=name)
            lift = words("curtain.lift", name=name)
            scene["offers"] = [{"action": LIFT, "label": lift, "icon": "eye"}]
        elif self.pace is Pace.SHARED:
            scene["offers"] = [definition.shared_offer]
        return self._with_winners(scene)

    def _with_winners(self, scene: Scene) -> Scene:
        if result := self.game.result:
            players = self.viewer.players
            names = all_of(players[seat].name for seat in result.winners)
            scene.pop("emblem", None)
            if "last_move" in scene:
                scene["last_move"] = scene["prompt"]  # how the last round ended
            victory = self.match.definition.victory
            scene["prompt"] = victory(self.game.view(None), names, len(result.winners))
        return scene

    @property
    def spotlight(self) -> tuple[int, ...]:
        """The winners, or else the seat whose turn it is."""
        if self.game.result:
            return self.game.result.winners
        return () if Pace.SHARED in (self.pace, self.match.pace) else (self.game.to_move or 0,)

    def seated(self) -> list[Seated]:
        match, spotlight = self.match, self.spotlight
        bots = {
            seat: match.definition.level_label(level)
            for seat, level in enumerate(match.levels)
            if seat not in match.people
        }
        return [
            Seated(player.name, player.chicken, bots.get(seat), seat in spotlight)
            for seat, player in enumerate(self.viewer.players)
        ]

    @property
    def flags(self) -> list[str]:
        """Names for the style sheet."""
        return []

    def notice(self) -> list[Element]:
        """What this mode always says of itself, above the board."""
        return []

    def form(self) -> list[Element]:
        """What stands in place of the board, if anything."""
        return []

    def ways_on(self, device: Device) -> list[Child]:
        """The buttons that are shown once the game is over."""
        if device.is_locked:
            return [endings.play_again(), self._one_more(device)]
        main_way = endings.daily_result() if self.match.daily else endings.play_again()
        review = self.can_review and endings.review()
        return [main_way, self._one_more(device), review, endings.replay()]

    def _one_more(self, device: Device) -> Child:
        for card in cards_of(self.match.definition):
            if draw := card.card.one_more:
                ladder = Ladder(device, card)
                if ladder.offers_more_after(self.game):
                    return endings.one_more(draw(ladder.number + 1), ladder.number + 1)
        return None
