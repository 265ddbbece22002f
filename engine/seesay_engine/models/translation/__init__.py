"""Translates text with Argos packs, offline."""
