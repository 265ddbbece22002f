"""Writes a sentence about a photograph, and checks its nouns."""
