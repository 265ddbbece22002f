"""Checks the alt text of a website, and mends it in the source files."""
