"""Every screen and dialog, described for the shim. `page.py` gathers those that the build makes."""
