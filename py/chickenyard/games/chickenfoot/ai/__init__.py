"""Chicken Foot bots. docs/bots.md says how they think."""
