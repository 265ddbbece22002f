"""Mends the wrong words of a caption."""
