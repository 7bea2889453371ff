"""A match on several devices: invitations, messages, and which history wins.

Nothing here knows how a message is sealed or carried. See docs/shared-tables.md.
"""
