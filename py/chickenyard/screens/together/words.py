"""What the screens of a table on several devices say."""

from ...core.messages import Catalogue

words = Catalogue(
    {
        # The question
        "ask.invite": "Play on several devices?",
        "ask.join": "You are {name}. Join?",
        "ask.watch": "Show the table on this screen?",
        "ask.take": "Play as {name} on this device too?",
        "ask.take.about": "It plays as {held} already. Everybody will be told.",
        "ask.players": "At the table: {names}.",
        "ask.relays": "Moves pass, sealed, through other people's relays, "
        "which see this device's network address.",
        "ask.links": "Moves pass as links, which you send to each other.",
        "yes.invite": "Yes, invite them",
        "yes.join": "Join",
        "yes.watch": "Watch",
        "yes.take": "Take this seat too",
        "no": "Not now",
        # Invitations
        "invite": "Give each player their own invitation.",
        "invite.done": "Everybody has joined.",
        "invite.on": "To the table",
        "invitation": "Invitation",
        "invitation.for": "For {name}",
        "invitation.about": "Scan it, or send the link. Whoever opens it plays as {name}.",
        "has-joined": "{name} has joined.",
        "onlookers": "Onlookers' link",
        "onlookers.about": "It makes a tablet or a television the table in the middle. "
        "It shows nobody's hand.",
        # How things stand
        "now.connecting": "Connecting…",
        "now.connected": "Connected.",
        "now.your-turn": "It is your turn.",
        "now.between-rounds": "Go on when you are ready.",
        "now.sending": "Sending your move…",
        "now.delivered": "Your move has been delivered.",
        "now.by-link": "Send your move, and open the link that comes back.",
        "now.next-match": "The next game has begun. Play again joins it.",
        "trouble.offline": "This device is offline. Moves will pass once it is online again.",
        "trouble.unreachable": "No relay answers. The game is trying again.",
        "trouble.clock": "The relays refuse moves because this device's clock is wrong. "
        "Set its date and time.",
        "trouble.refused": "The relays refuse this device's moves. The game is trying again.",
        "trouble.busy": "The relays are busy. The game is trying again.",
        "outdated": "Another device has a newer version of Chicken Yard. "
        "Reload this page while online to go on. Nothing is lost.",
        "lost": "Another device moved at the same time, so your last move did not count.",
        "news.took": "The device of {taker} plays as {name} too.",
        "news.stand-in": "A bot plays for {name}.",
        "news.left": "{name} has left.",
        "news.awaited": "{name} has not joined yet.",
        # The players
        "players": "Players and invitations",
        "seat.here": "plays on this device",
        "seat.joined": "has joined",
        "seat.awaited": "has not joined yet",
        "seat.left": "has left",
        "seat.stood-in": "a bot plays this seat",
        "seat.devices": ("on {count} device", "on {count} devices"),
        "stand-in": "Let a bot play",
        "stand-in.stop": "Stop the bot",
        "come-back": "Play myself",
        "leave": "Leave the table",
        "leave.about": "An unfinished game is removed from this device. The others are told if "
        "they can be reached, and can let a bot play for you. "
        "Your invitation brings you back.",
        "leave.stay": "Stay",
        # A move as a link
        "send": "Send my move",
        "send.next": "{name} is next. Send them this link.",
        "send.all": "Send this link to the other players.",
        "send.sealing": "Sealing the link…",
        "send.no-code": "The link can be made once this device has reached the site again.",
    },
    name="together",
)
