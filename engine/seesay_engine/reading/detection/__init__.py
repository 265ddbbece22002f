"""Finds where the lines of a picture are, and which way is up."""
