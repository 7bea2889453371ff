"""Saves and links."""
