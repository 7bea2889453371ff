"""All that the score pad says."""

from .....core.messages import Catalogue

words = Catalogue(
    {
        "title": "Score pad",
        "title.whole": "Chicken Foot score pad",
        "fact.round": "Round",
        "fact.round.value": "{round}/{rounds}",
        "fact.hand": "Tiles each",
        "fact.trains": "Trains",
        "prompt.search": (
            "Find the {double}. Then each player draws {count} tile.",
            "Find the {double}. Then each player draws {count} tiles.",
        ),
        "prompt.draw": "Each player draws {count} tiles. Whoever holds the {double} opens.",
        "prompt.highest": "Each player draws {count} tiles. The highest new double opens.",
        "prompt.opened": "Each player draws {count} tiles. The {double} opens.",
        "prompt.start": "At what score does {name} join?",
        "entered": "{name} scored {points} in round {round}.",
        "entered.start": "{name} joins at {points}.",
        "totals": "Totals",
        "leads": "leads",
        "tabs": "What to show",
        "tab.keypad": "Keypad",
        "tab.tiles": "Tiles",
        "tab.sheet": "Sheet",
        "tab.people": "Players",
        # Entering a score
        "row": "round {round}",
        "row.start": "joins at",
        "enter": "Enter",
        "erase": "Erase",
        "cancel": "Leave it as it is",
        "doubt": "No hand could have {points} in this round. Is it right? If not, enter it again.",
        "doubt.keep": "Keep {points}",
        "start.highest": "Highest: {points}",
        "start.average": "Average: {points}",
        "tiles": "The tiles left in the hand",
        "tiles.none": "None left: 0",
        "tiles.double": "Out on a double: {points}",
        "centre": "Which double opened?",
        # The sheet
        "sheet.help": "Tap a score to correct it.",
        "sheet.start": "Joined at",
        "sheet.cell": "{name}, {row}: {points}",
        "sheet.empty": "no score yet",
        "sheet.leader": "In the lead: {names}.",
        "sheet.print": "Print or copy",
        "sheet.stop": "End the match here",
        "sheet.resume": "Play on",
        # The players
        "people.name": "{name}'s name",
        "people.leave": "{name} leaves",
        "people.stay": "{name} is back",
        "people.left": "left",
        "people.new": "Another player",
        "people.add": "Add",
        "people.full": "These dominoes have room for {most} players.",
        "people.done": "Done",
    }
)
