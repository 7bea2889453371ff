"""Saves, links and addresses, and all that a device stores: games, settings and results."""
