"""The rules of Chicken Cha Cha Cha. Start at `race`."""
