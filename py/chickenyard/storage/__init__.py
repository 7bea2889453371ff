"""Saves, links, and what is stored beside them."""
