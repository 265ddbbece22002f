"""Turns speech into a command."""
