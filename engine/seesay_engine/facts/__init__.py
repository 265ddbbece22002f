"""Frozen data: what the recognisers find, and what it adds up to."""
