"""Builds and serves the Chicken Yard site. None of this is sent to a browser."""
