"""All that stands around the board, and the dialogs of a game in hand."""
