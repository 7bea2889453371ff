"""What a printed view of Chicken Foot says."""

from .....core.messages import Catalogue

words = Catalogue(
    {
        "turn": "Chicken Foot, round {round} of {rounds}, on {centre}. Seat {seat} is to move.",
        "round-over": "Chicken Foot, round {round} of {rounds}, on {centre}. The round is over.",
        "over": "Chicken Foot. The match is over.",
        "seat": "seat",
        "tiles": "tiles",
        "total": "total",
        "standing": "Tiles: {tiles}. Totals: {totals}. Yard: {yard}.",
        "yard": "Yard: {tiles}",
        "owed": ("{double} needs {count} more tile.", "{double} needs {count} more tiles."),
        "ends": "Open ends: {ends}",
        "end": "{number} on {tile}",
        "hand": "Seat {seat} holds: {tiles}",
    }
)
