"""The vocabulary of scenes and screens."""
