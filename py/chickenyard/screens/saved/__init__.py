"""Saved games, the backup, and the family's record."""
