"""One table for any game: seats, bots, the curtain, undo and replay, behind one seam."""
