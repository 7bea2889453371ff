"""Why a save, a link, an address or a backup cannot be opened."""

from ..core.messages import Catalogue

words = Catalogue(
    {
        "not-text": "A save is text, not {given}.",
        "not-a-game": "Only a game can be saved, not {given}.",
        "empty": "This save is empty.",
        "too-large": "This is too large for a save, which has at most {most} bytes.",
        "too-many-moves": "This save is too long: it may hold at most {most} moves.",
        "foreign": "This is not a Chicken Yard save.",
        "foreign.binary": "This is not a Chicken Yard save. It is not text, or it is cut short.",
        "foreign.deep": "This is not a Chicken Yard save. It is nested more than {most} deep.",
        "foreign.parts": "This is not a Chicken Yard save. It has more than {most} parts.",
        "cut-short": "This save is cut short: its end is missing.",
        "newer": "This save is from a newer version of Chicken Yard (format {version}). "
        "Reload the page while online, then open it again.",
        "damaged.at": "This save is damaged at line {line}, column {column}.",
        "damaged.number": "This save is damaged: a number in it is far too long.",
        "damaged.version": "This save is damaged: there is no format version {version}.",
        "damaged.missing": "This save is damaged: it has no {name}.",
        "damaged.value": "This save is damaged: {name} cannot be {given}.",
        "setup": "This save's set-up is wrong. {reason}",
        "move": "Move {number}, {move}, cannot be played. {reason}",
        "daily.day": "The day of a deal is a date like 2026-12-26, not {given}.",
        "daily.count": "A day's par and hints are numbers from 0 to {most}, not {given}.",
        "daily.none": "{game} has no deal of the day.",
        "daily.other": "It is not the deal of {day}.",
        "link.none": "This is not a Chicken Yard save, nor a link to a game.",
        "link.too-long": "This is no save, and too long for a link, of at most {most} characters.",
        "link.too-large": "This link is too large: it unpacks to over {most} bytes.",
        "link.damaged": "This link is damaged: some of its letters were changed on the way.",
        "link.cut-short": "This link is cut short. Copy all of it, and try again.",
        "link.no-such-move": "There were {moves} moves to choose from, and it is none of them.",
        "address.too-long": "This address is too long: the limit is {most} characters.",
        "address.rules-name": "The name of the rules in this link is damaged. Copy it again.",
        "address.daily": "A deal of the day has its own rules, seats and seed. Leave those out.",
        "address.twice": "The address gives {name} twice.",
        "address.slip": "The address gives {given}. Did you mean {meant}?",
        "address.value": "{name} must be {allowed}, not {given}.",
        "address.seats": "seats lists too few or too many: {reason}",
        "address.puzzle": "A puzzle needs a position. Make its code with Embed, from a game.",
        "is-backup": "This is a backup, and not one game. Open it with Restore.",
        "backup.is-save": "This is one game, and not a backup. Use “Open a file” for it.",
        "backup.foreign": "This is not a Chicken Yard backup. Nothing was changed.",
        "backup.not-text": "This is not a Chicken Yard backup. It is not text, or it is cut short. "
        "Nothing was changed.",
        "backup.too-large": "This is too large for a backup, which has at most {most} bytes.",
        "backup.cut-short": "This backup is cut short: its end is missing. Nothing was changed.",
        "backup.newer": "This backup is from a newer version of Chicken Yard (format {version}). "
        "Reload the page while online, then restore it again.",
        "backup.damaged.at": "This backup is damaged at line {line}, column {column}. "
        "Nothing was changed.",
        "backup.damaged.part": "This backup is damaged, in its part {part}. Nothing was changed.",
        "backup.damaged.game": "A game in this backup cannot be opened, so nothing was changed. "
        "{reason}",
    },
    name="storage",
)
