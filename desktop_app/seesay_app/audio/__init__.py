"""Speakers, cues and the screen reader."""
