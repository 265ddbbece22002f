"""Checks captions against their pictures."""
