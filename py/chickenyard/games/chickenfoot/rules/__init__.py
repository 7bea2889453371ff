"""The rules of Chicken Foot. Start at `match`."""
