"""The bots of Chicken Cha Cha Cha."""
