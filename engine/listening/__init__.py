"""Turns sound into a command."""
