"""A match, who sees it and in which mode, behind the one seam that the shim talks to."""
