"""What Chicken Cha Cha Cha looks like."""
