"""The menu, and the dialogs that open from it."""
