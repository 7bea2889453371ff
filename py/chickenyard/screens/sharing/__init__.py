"""Passing a game on: as a link, as a result, or in a blog post."""
