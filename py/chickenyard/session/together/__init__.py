"""A match on several devices: invitations, messages, and which history wins.

Nothing here knows how a message is sealed or carried. docs/together.md explains the whole.
"""
