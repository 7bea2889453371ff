"""What Chicken Foot looks like, and what it says."""
