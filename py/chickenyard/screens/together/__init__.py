"""Playing on several devices: the question, the invitations, the players, and how things stand."""
