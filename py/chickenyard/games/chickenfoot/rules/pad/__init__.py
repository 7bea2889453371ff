"""The score pad, for a table with real dominoes. Start at `entries`."""
