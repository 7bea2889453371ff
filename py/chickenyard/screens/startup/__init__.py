"""What the build puts into the page, for the time before Python has started."""
