"""Every pair of many bots. This needs processes, so the page is built without it.

`planning` plans the matches, `workers` watches a process for each pair, `referee` plays in that
process, and `ranking` adds it all up.
"""
