"""The set-up form: who plays, and by which rules."""
