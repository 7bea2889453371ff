"""What helps a learner: the positions of a review, and what everybody could count."""
