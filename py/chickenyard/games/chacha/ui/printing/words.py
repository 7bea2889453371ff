"""What a printed view of Cha Cha Cha says."""

from .....core.messages import Catalogue

words = Catalogue(
    {
        "turn": "Chicken Cha Cha Cha. Seat {seat} must find the {picture}, among {tiles} tiles.",
        "over": "Chicken Cha Cha Cha. Seat {seat} has won.",
        "seat": "seat",
        "egg": "egg",
        "feathers": "feathers",
        "standing": "Feathers: {feathers}.",
        "last": "Seat {seat} last turned tile {tile}: {picture}.",
        "yard": "Yard: {pictures}",
    }
)
