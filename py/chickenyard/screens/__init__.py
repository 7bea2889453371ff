"""Every screen and dialog, as a tree of nodes for the state that holds now."""
