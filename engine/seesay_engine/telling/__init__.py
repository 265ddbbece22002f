"""Turns facts into sentences and sound, in the listener's language."""
