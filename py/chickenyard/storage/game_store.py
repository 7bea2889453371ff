"""All the games that a device keeps, and which of them is offered. See docs/saves.md."""

from collections.abc import Iterable

from .collection import Collection
from .facts import Facts
from .stored_games import (
    Relation,
    StoredGame,
    Summary,
    is_idle_deal,
    is_secret,
    read_stored_game,
    relation,
    waits_for_me,
)


class GameStore(Collection[StoredGame]):
    def __init__(self) -> None:
        super().__init__(read_stored_game)
        self._outdated_scenes: set[str] = set()  # by key

    def keep(self, game: StoredGame) -> None:
        if game != self.get(game["id"]):
            self._outdated_scenes.add(scene_key(game["card"], game["embedded"]))
            self.put(game["id"], game)

    def discard(self, game: StoredGame) -> None:
        self._outdated_scenes.add(scene_key(game["card"], game["embedded"]))
        self.remove(game["id"])

    def outdate_scenes(self) -> None:
        """Call this when a preference changes, since scenes were drawn for the old one."""
        games = self.entries.values()
        self._outdated_scenes |= {scene_key(game["card"], game["embedded"]) for game in games}

    def take_outdated_scenes(self) -> set[str]:
        keys, self._outdated_scenes = self._outdated_scenes, set()
        return keys

    def discard_idle_deals(self, card: str = "") -> None:
        """Discard the guests in which nothing was played, and such deals of this card too."""
        untouched = [game for game in self.entries.values() if game["untouched"]]
        for game in filter(is_idle_deal, untouched):
            if game["guest"] or game["card"] == card:
                self.discard(game)

    def seen_from(self, facts: Facts) -> list[StoredGame]:
        """The games that can be opened. An embed sees only its own, and never the family's."""
        games = [game for game in self.entries.values() if not game["problem"]]
        return [game for game in games if _is_in_frame(game, facts)] if facts["is_embed"] else games

    def unfinished(self, facts: Facts) -> list[StoredGame]:
        """Those with more to play or to see, in the order in which a card would continue them."""
        games = (game for game in self.seen_from(facts) if not game["over"] or waits_for_me(game))
        return sorted(games, key=_urgency, reverse=True)

    def continued(self, card: str, facts: Facts) -> StoredGame | None:
        """The game that a card's Continue opens."""
        return next(
            (game for game in self.unfinished(facts) if is_continued(game, card, facts)), None
        )

    def in_the_way(self, card: str, facts: Facts) -> StoredGame | None:
        """The game that a new deal would give up. A shared match is never given up like that."""
        games = (game for game in self.unfinished(facts) if not game["together"])
        return next((game for game in games if is_continued(game, card, facts)), None)


def _urgency(game: StoredGame) -> tuple[bool, bool, bool, int]:
    """A shared match comes first if it waits for me, and last if it waits for somebody else."""
    return waits_for_me(game), not game["together"], game["over"], game["time"]


def is_continued(game: StoredGame, card: str, facts: Facts) -> bool:
    """A game that was only opened takes over no card. In an embed, every game is a guest."""
    return game["card"] == card and game["guest"] == facts["is_embed"]


def closest(games: Iterable[StoredGame], other: Summary) -> tuple[Relation, StoredGame] | None:
    """The game of the same deal that is nearest to the other, and how it stands to that."""
    same_deal = (game for game in games if game["deal"] == other["deal"] and not is_secret(game))
    kin = [(relation(game, other), game) for game in same_deal]
    return min(kin, key=lambda pair: (pair[0].value, -pair[1]["moves"]), default=None)


def scene_key(card: str, is_embedded: bool) -> str:
    """One scene is stored for each card, so scenes never pile up."""
    return f"{card}:embed" if is_embedded else card


def _is_in_frame(game: StoredGame, facts: Facts) -> bool:
    if not (game["embedded"] and game["guest"]):
        return False
    if game["frame"]:
        return game["frame"] == facts["frame"]
    return game["place"] in ("", facts["frame"], facts["frame_position"])
