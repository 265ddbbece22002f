"""Draws displays, and trains the networks that find and read them."""
