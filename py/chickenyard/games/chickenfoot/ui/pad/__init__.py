"""The score pad as people see it. Start at `scene`."""
