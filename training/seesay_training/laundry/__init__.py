"""Draws care labels, and trains the networks that find and read their symbols."""
