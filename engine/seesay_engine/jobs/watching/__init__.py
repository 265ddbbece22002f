"""Judges a run of frames: steady, changed, or badly aimed."""
