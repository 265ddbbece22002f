"""Turns the pixels of one line into words."""
