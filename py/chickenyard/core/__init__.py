"""What a game is: its protocol, options, seats, the shuffle and messages."""
